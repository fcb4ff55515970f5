"""The one writer of records. It runs before the commit, once for each item.

A transaction only notes which items were reindexed. All else is read from
persistent state, which a rollback to a savepoint puts right.
"""

from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.errors import log_errors
from collective.newssitemap.store import record
from collective.newssitemap.times import now
from plone.dexterity.content import DexterityContent
from Products.CMFCore.indexing import processQueue
from Products.CMFPlone.CatalogTool import CatalogTool
from typing import Any
from typing import TypeVar
from zope.component.hooks import site

import transaction


STORE = "news_sitemap_records"
# The status page looks this far back, and so records must.
RECENT = 7 * 24 * 60 * 60

Kind = TypeVar("Kind")


class Pending:
    """The items of one transaction, each as its catalog and its id there."""

    def __init__(self) -> None:
        # True if the item itself may have changed, and not only what is read of it
        self.touched: dict[tuple[CatalogTool, int], bool] = {}
        self.unwritten: set[tuple[CatalogTool, int]] = set()


def store_of(catalog: CatalogTool) -> Any:
    """The site's `RecordStore`, or None."""
    return catalog._catalog.indexes.get(STORE)


def schedule(catalog: CatalogTool, rid: int, changed: bool = True) -> None:
    """Have an item's record written. If it has `changed`, also its dates."""
    pending, key = of_this_transaction(Pending), (catalog, rid)
    if not pending.touched:
        transaction.get().addBeforeCommitHook(_before_commit)
    pending.touched[key] = changed or pending.touched.get(key, False)
    pending.unwritten.add(key)


def schedule_path(catalog: CatalogTool, path: str) -> None:
    """Have a record written again, without touching the item or its dates."""
    if (rid := catalog.getrid(path)) is not None:
        schedule(catalog, rid, changed=False)


def flush() -> None:
    """Write now. Readers call this, to see the changes of their own transaction."""
    processQueue()
    pending = of_this_transaction(Pending)
    while pending.unwritten:
        catalog, rid = key = pending.unwritten.pop()
        with site(tree.site_around(catalog)):
            write(catalog, rid, pending.touched[key])


def write(catalog: CatalogTool, rid: int, changed: bool = False) -> None:
    """Make the store agree with an item. Its site must be the active one."""
    # Since it was noted, it may have gone, or the add-on may have.
    store, path = store_of(catalog), catalog._catalog.paths.get(rid)
    item = tree.item_at(catalog, path) if path and store is not None else None
    if item is None:
        return
    was_asleep = item._p_changed is None
    if isinstance(item, DexterityContent):
        if tree.is_committed(item):
            item._p_jar.readCurrent(item)  # Somebody may be editing it.
        found = _read(item, changed)
        date = 0 if not found or found.waiting else found.published or 0
        # An old article needs no record, unless it is an Image that others may show.
        if found and (found.is_image or not 0 < date < now() - RECENT):
            store.set_record(rid, (rid, path, found.dump()), date)
        else:
            store.set_record(rid, None)
        store.set_section(rid, record.read_section(item))
    if was_asleep:
        item._p_deactivate()  # A rebuild would keep the whole site in memory.


def _read(item: DexterityContent, changed: bool) -> record.ArticleRecord | None:
    if not is_article(item):
        return record.read_image(item)
    look = None
    if changed:
        with log_errors(item):
            tracking.update(look := CurrentValues(item))
    return record.read_article(item, look)


def _before_commit() -> None:
    pending = of_this_transaction(Pending)
    # A rollback may have undone what was written for a reader.
    pending.unwritten.update(pending.touched)
    flush()
    pending.touched.clear()


def of_this_transaction(kind: type[Kind]) -> Kind:
    """The one instance of a class that lasts as long as the transaction."""
    current = transaction.get()
    try:
        return current.data(kind)
    except KeyError:
        current.set_data(kind, kind())
        return current.data(kind)
