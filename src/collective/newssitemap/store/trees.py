"""The records in date order, as an index of the catalog.

As an index, the store follows a rebuild, a move and a deletion. Unlike a column, it
is added without rewriting a row, and visitors cannot read it. No query uses it.
The database names both classes while the add-on is installed.
"""

from Acquisition import aq_parent
from BTrees.IOBTree import IOBTree
from BTrees.LLBTree import LLBTree
from BTrees.LOBTree import LOBTree
from collections.abc import Sequence
from collective.newssitemap.store import writer
from collective.newssitemap.store.record import Section
from collective.newssitemap.times import now
from OFS.SimpleItem import SimpleItem
from Products.PluginIndexes.interfaces import IPluggableIndex
from Products.PluginIndexes.interfaces import ITransposeQuery
from typing import Any
from zope.interface import implementer


ACCESS_INDEX = "allowedRolesAndUsers"

# The catalog's id of an item, its path, and its record as text
Stored = tuple[int, str, str]


@implementer(IPluggableIndex, ITransposeQuery)
class AccessWatcher(SimpleItem):
    """Hears when an item's permissions are reindexed, and holds nothing.

    The catalog calls an `ITransposeQuery` index along with those that it names. This
    is apart from the store so that sharing a folder need not read its archive.
    """

    def __init__(self, id: str) -> None:
        self.id = id
        self.clear()

    def getIndexNames(self) -> Sequence[str]:
        """The indexes along with which the catalog calls this one."""
        return [ACCESS_INDEX]

    def index_object(self, rid: int, item: Any, threshold: object = None) -> int:
        """Permissions bear only on an item that is recent or has no date yet."""
        catalog = aq_parent(self)
        store = catalog.indexes.get(writer.STORE)
        if store is not None and store.is_current(rid):
            writer.schedule(aq_parent(catalog), rid)
        return 0

    def make_query(self, query: Any) -> Any:
        """Leave each query as it is."""
        return query

    def _nothing(self, *args: object) -> tuple[()]:
        return ()

    def _no_count(self) -> int:
        return 0

    clear = unindex_object = getEntryForObject = _nothing
    getIndexSourceNames = getIndexQueryNames = _nothing
    numObjects = indexSize = _no_count


class RecordStore(AccessWatcher):
    """Hears of each other reindexing, however partial. Only the writer fills it."""

    # False until a scan has found the sections and the articles from before it
    is_complete = False

    def clear(self) -> None:  # type: ignore[override]
        """Forget all, as before a rebuild."""
        self._records = LOBTree()  # By `_key`
        self._keys = LLBTree()  # By the catalog's id
        self._sections = IOBTree()  # Likewise

    def getIndexNames(self) -> Sequence[str]:
        """The indexes along with which the catalog calls this one."""
        return [name for name in aq_parent(self).indexes if name != ACCESS_INDEX]

    def index_object(self, rid: int, item: Any, threshold: object = None) -> int:
        """Only take note: importers and scripts go on changing an indexed item."""
        writer.schedule(aq_parent(aq_parent(self)), rid)
        return 0

    def unindex_object(self, rid: int) -> None:  # type: ignore[override]
        """Forget an item that was deleted or moved."""
        self.set_record(rid, None)
        self.set_section(rid, None)

    def set_record(self, rid: int, stored: Stored | None, date: int = 0) -> None:
        """Keep a record under its date, or drop it. No change, no write."""
        old, new = self._keys.get(rid), stored and _key(date, rid)
        if old != new:
            if old is not None:
                del self._records[old], self._keys[rid]
            if new is not None:
                self._keys[rid] = new
        if stored and self._records.get(new) != stored:
            self._records[new] = stored

    def set_section(self, rid: int, section: Section | None) -> None:
        """Keep a section as plain tuples, or drop it."""
        plain = section and (section.path, section.title, tuple(section.values))
        if plain is None:
            self._sections.pop(rid, None)
        elif self._sections.get(rid) != plain:
            self._sections[rid] = plain

    def get(self, rid: int) -> Stored | None:
        """What is kept of an item."""
        key = self._keys.get(rid)
        return None if key is None else self._records[key]

    def since(self, time: int) -> list[Stored]:
        """At least the articles that are published then or later, oldest first."""
        return list(self._records.values(_key(time)))

    def sections(self) -> list[tuple[Any, ...]]:
        """The fields of each `Section`."""
        return list(self._sections.values())

    def is_current(self, rid: int) -> bool:
        """Whether an item has a record that is recent or has no date."""
        key = self._keys.get(rid)
        return key is not None and not _key(60) <= key < _key(now() - writer.RECENT)


def _key(date: int, rid: int = -(2**31)) -> int:
    """The minute and the id, which has 32 bits and a sign, in one number of 64."""
    minute = min(max(date // 60, 0), 2**31 - 1)
    return (minute << 32) + rid + 2**31
