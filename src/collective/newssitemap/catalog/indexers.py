"""Notices each reindexing, and gives the catalog our column and indexes."""

from collections.abc import Sequence
from collective.newssitemap.catalog import renewal
from collective.newssitemap.catalog.indexing import active_site
from collective.newssitemap.catalog.indexing import has_section_values
from collective.newssitemap.catalog.indexing import indexed_date
from collective.newssitemap.catalog.indexing import read_record
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.indexer import indexer
from Products.CMFCore.interfaces import IIndexQueueProcessor
from typing import Any
from zope.interface import implementer


@indexer(IDexterityContent)
def record(item: DexterityContent) -> str | None:
    """The column. Without an indexing queue, this is where a change is noticed."""
    with active_site(item):
        renewal.notice(item)
        found = read_record(item)
    return found and found.dump()


@indexer(IDexterityContent)
def date(item: DexterityContent) -> int | None:
    """The publication date. None keeps an item out of the index."""
    with active_site(item):
        return indexed_date(item)


@indexer(IDexterityContent)
def section(item: DexterityContent) -> bool | None:
    """True for sections. None keeps an item out of the index."""
    return has_section_values(item) or None


@implementer(IIndexQueueProcessor)
class ReindexingWithoutMetadata:
    """Notices a reindexing that does not ask for the column, as sharing does."""

    def reindex(
        self, item: Any, attributes: Sequence[str] = (), update_metadata: int = 1
    ) -> None:
        """Have the record renewed."""
        if not update_metadata and IDexterityContent.providedBy(item):
            renewal.schedule(item)

    def _nothing_to_do(self, *args: object) -> None:
        pass

    index = unindex = begin = commit = abort = _nothing_to_do
