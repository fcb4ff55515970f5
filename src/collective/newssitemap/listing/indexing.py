"""Keeps the catalog's record and indexes in step with the content."""

from collections.abc import Sequence
from collective.newssitemap.listing.catalog import DATE_INDEX
from collective.newssitemap.listing.catalog import has_additions
from collective.newssitemap.listing.catalog import SECTION_INDEX
from collective.newssitemap.listing.catalog import stored_view_denied
from collective.newssitemap.listing.dates import publication_date
from collective.newssitemap.listing.record import is_view_denied
from collective.newssitemap.listing.record import read_dates
from collective.newssitemap.listing.record import read_record
from collective.newssitemap.listing.record import read_section
from collective.newssitemap.listing.record import read_state
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.indexer import indexer
from Products.CMFCore.indexing import processQueue
from Products.CMFCore.interfaces import IIndexQueueProcessor
from Products.CMFCore.utils import getToolByName
from typing import Any
from zope.component import adapter
from zope.interface import implementer
from zope.lifecycleevent.interfaces import IObjectMovedEvent


INDEXES = [DATE_INDEX, SECTION_INDEX]


@indexer(IDexterityContent)
def record(item: DexterityContent) -> tuple[Any, ...]:
    return read_record(item).pack()


@indexer(IDexterityContent)
def date(item: DexterityContent) -> int:
    """The latest that its publication date can be.

    To be listed, its present state must count as published, and any further
    published state can only make the date earlier.
    """
    return publication_date(read_dates(item), {read_state(item)})[0]


@indexer(IDexterityContent)
def section(item: DexterityContent) -> bool:
    if not any(read_section(item)):
        raise AttributeError("Only sections with settings belong in the index")
    return True


def refresh(item: DexterityContent) -> None:
    """Renew the record and our indexes, leaving the modification date alone."""
    getToolByName(item, "portal_catalog").catalog_object(item, idxs=INDEXES)


@adapter(IDexterityContent, IObjectMovedEvent)
def finish_move(item: DexterityContent, event: IObjectMovedEvent) -> None:
    """The indexing queue remembers one old path per item.

    After a second move, as in api.content.move with an id, the first path would
    stay in the catalog, and in the sitemap.
    """
    if item is event.object and event.oldName and event.newName:
        processQueue()


@implementer(IIndexQueueProcessor)
class PartialReindexing:
    """Completes a reindex that names some indexes only.

    Transitions, workflow changes, sharing and importers all do that, and not all
    of them fire an event. They all pass through the indexing queue.
    """

    def reindex(
        self, item: Any, attributes: Sequence[str] = (), update_metadata: int = 1
    ) -> None:
        if not attributes or not IDexterityContent.providedBy(item):
            return
        catalog = getToolByName(item, "portal_catalog", None)
        if catalog is None or not has_additions(catalog):
            return
        path = "/".join(item.getPhysicalPath())
        if update_metadata:
            catalog.catalog_object(item, path, idxs=INDEXES, update_metadata=False)
        elif is_view_denied(item) != stored_view_denied(catalog, path):
            refresh(item)

    def _nothing_to_add(self, *args: object) -> None:
        pass

    index = unindex = begin = commit = abort = _nothing_to_add
