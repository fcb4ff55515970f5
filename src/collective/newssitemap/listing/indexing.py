"""Keeps the catalog's record and indexes in step with the content."""

from collections.abc import Sequence
from collective.newssitemap.listing.catalog import Slot
from collective.newssitemap.listing.dates import publication_date
from collective.newssitemap.listing.record import is_view_denied
from collective.newssitemap.listing.record import Packed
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


@indexer(IDexterityContent)
def record(item: DexterityContent) -> Packed:
    return read_record(item).pack()


@indexer(IDexterityContent)
def date(item: DexterityContent) -> int:
    return _latest_date(item)


@indexer(IDexterityContent)
def section(item: DexterityContent) -> bool | None:
    """None keeps an item out of the index."""
    return any(read_section(item)) or None


def refresh(item: DexterityContent) -> None:
    """Renew the record and our indexes, leaving the modification date alone."""
    slot = Slot(getToolByName(item, "portal_catalog"), item)
    if slot.exists:
        slot.store(read_record(item).pack())
        slot.index(_latest_date(item), any(read_section(item)))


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
        if catalog is None or not (slot := Slot(catalog, item)).exists:
            return
        if update_metadata:
            slot.index(_latest_date(item), any(read_section(item)))
        elif is_view_denied(item) != slot.view_denied:
            refresh(item)

    def _nothing_to_add(self, *args: object) -> None:
        pass

    index = unindex = begin = commit = abort = _nothing_to_add


@adapter(IDexterityContent, IObjectMovedEvent)
def finish_move(item: DexterityContent, event: IObjectMovedEvent) -> None:
    """The indexing queue remembers one old path per item.

    After a second move, as in api.content.move with an id, the first path would
    stay in the catalog, and in the sitemap.
    """
    if item is event.object and event.oldName and event.newName:
        processQueue()


def _latest_date(item: DexterityContent) -> int:
    """The latest that its publication date can be, whatever the settings.

    To be listed, its present state must count as published, and any further
    published state can only make the date earlier.
    """
    return publication_date(read_dates(item), {read_state(item)})[0]
