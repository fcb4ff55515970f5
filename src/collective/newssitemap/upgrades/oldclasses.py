"""The classes that a database names until the step to 1003 has removed them."""

from collective.newssitemap.dates.versioning import RetainDates
from OFS.SimpleItem import SimpleItem
from Products.PluginIndexes.interfaces import IPluggableIndex
from types import ModuleType
from zope.interface import implementer

import sys


@implementer(IPluggableIndex)
class RetiredIndex(SimpleItem):
    """Stands in for the two catalog indexes of profile 1002, and does nothing."""

    def _nothing(self, *args: object, **options: object) -> tuple[()]:
        return ()

    def _zero(self, *args: object, **options: object) -> int:
        return 0

    clear = unindex_object = getEntryForObject = _nothing
    getIndexSourceNames = getIndexQueryNames = _nothing
    index_object = numObjects = indexSize = _zero


OLD_MODULES: dict[str, dict[str, type]] = {
    "collective.newssitemap.catalog.store": {
        "RecordStore": RetiredIndex,
        "AccessWatcher": RetiredIndex,
    },
    "collective.newssitemap.catalog.versioning": {"RetainDateLog": RetainDates},
}


def register_old_names() -> None:
    """Let ZODB import the classes under the names that it has stored."""
    for name, classes in OLD_MODULES.items():
        module = sys.modules.setdefault(name, ModuleType(name))
        vars(module).update(classes)
