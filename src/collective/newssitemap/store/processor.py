"""Hears of changed content, and tells the writer of the items that matter.

It listens to CMFCore's indexing queue. Maintenance of the catalog, such as reindexing
an index, does not pass through that queue.
"""

from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Sequence
from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.dates import tracking
from collective.newssitemap.errors import log_errors
from collective.newssitemap.store import record
from collective.newssitemap.store import scan
from collective.newssitemap.store import writer
from collective.newssitemap.store.trees import RECENT
from collective.newssitemap.store.trees import Store
from collective.newssitemap.times import now
from OFS.interfaces import IObjectWillBeMovedEvent
from plone.app.contenttypes.interfaces import IImage
from plone.dexterity.content import DexterityContent
from Products.CMFCore import CatalogTool
from Products.CMFCore.indexing import getQueue
from Products.CMFCore.interfaces import IActionSucceededEvent
from Products.CMFCore.interfaces import IIndexQueueProcessor
from typing import Any
from zope.interface import implementer
from zope.lifecycleevent.interfaces import IObjectMovedEvent


SECURITY_INDEXES = {"allowedRolesAndUsers"}


@implementer(IIndexQueueProcessor)
class QueueProcessor:
    """Only takes note, because importers and scripts go on changing an indexed item."""

    def begin(self) -> None:
        """Note the items that were changed, before Plone's indexing can change more.

        That registers image scales on each item that has none, which is no edit.
        Neither are new permissions, which *Update security settings* gives to all.
        """
        portals = set()
        for _operation, item, indexes, _update_metadata in getQueue().getState():
            if isinstance(item, DexterityContent):
                portals.add(tree.site_around(item))
                if database.is_changed(item) and set(indexes or ()) != SECURITY_INDEXES:
                    _note(item)
        for portal in portals - {None}:
            scan.follow_the_site(portal)

    def index(self, item: Any, attributes: Sequence[str] | None = None) -> None:
        """Do the same as `reindex`."""
        self.reindex(item, attributes)

    def reindex(
        self,
        item: Any,
        attributes: Sequence[str] | None = None,
        update_metadata: bool = True,
    ) -> None:
        """Note an item that was not changed, if the store may be wrong about it."""
        if isinstance(item, DexterityContent) and _is_affected(item, attributes or ()):
            _note(item)

    def unindex(self, item: Any) -> None:
        """Do nothing. Not every move comes here, so `note_move` hears of them."""

    def commit(self) -> None:
        """Do nothing. The writer takes part in the transaction by itself."""

    def abort(self) -> None:
        """Do nothing."""


def is_queue_disabled() -> bool:
    """Return whether the server runs with CATALOG_OPTIMIZATION_DISABLED."""
    return bool(CatalogTool.CATALOG_OPTIMIZATION_DISABLED)


def note_move(
    item: DexterityContent, event: IObjectWillBeMovedEvent | IObjectMovedEvent
) -> None:
    """Note the path of an item that is added, moved or deleted, before and after.

    The queue keeps only the last of two moves, and some add-ons move without it.
    """
    is_whole_site = tree.site_around(aq_parent(aq_inner(event.object))) is None
    if not is_whole_site:
        _note(item)


def note_without_the_queue(item: DexterityContent, event: object) -> None:
    """Note an item that is edited or published while the queue is disabled."""
    portal = tree.site_around(item)
    if portal is None or not is_queue_disabled():
        return
    _note(item)
    scan.follow_the_site(portal)
    if IActionSucceededEvent.providedBy(event) and Store.of(portal) is not None:
        # A folder's transition can open the items in it, and fill in their dates.
        search = portal["portal_catalog"].unrestrictedSearchResults
        for brain in search(path=tree.path_of(item)):
            writer.schedule(portal, brain.getPath())


def _note(item: DexterityContent) -> None:
    portal = tree.site_around(item)
    if portal is not None:
        writer.schedule(portal, tree.path_of(item))


def _is_affected(item: DexterityContent, indexes: Sequence[str]) -> bool:
    """Return whether the store may be wrong about an item.

    A whole archive passes through here when a folder is shared or the catalog is
    rebuilt, so this must be quick.
    """
    portal = tree.site_around(item)
    if portal is None:
        return False
    path = tree.path_of(item)
    if writer.is_unwritten(portal, path):
        return True
    store = Store.of(portal)
    if store is None:
        return False
    if IImage.providedBy(item) and _has_other_access(store, item, path):
        return True
    stored = store.article(path)
    if stored is not None:
        date, _record = stored
        return date is not None or tree.is_public(item)
    # It may have come into the site without an event.
    if store.has_section(path) or record.has_section_values(item):
        return True
    if set(indexes) == SECURITY_INDEXES:
        return False
    with log_errors(item):
        return is_article(item) and not tracking.is_older(item, now() - RECENT)
    return True  # The writer stores that it cannot be read.


def _has_other_access(store: Store, image: DexterityContent, path: str) -> bool:
    stored = store.image(path)
    if stored is None:
        return False
    return record.ImageRecord.load(stored).viewable != tree.anonymous_may("View", image)
