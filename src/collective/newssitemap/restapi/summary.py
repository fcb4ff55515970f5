"""Keeps our catalog column out of search results."""

from collective.newssitemap.catalog.record import COLUMN
from plone.restapi.interfaces import IJSONSummarySerializerMetadata
from zope.interface import implementer


@implementer(IJSONSummarySerializerMetadata)
class HiddenColumn:
    """The record's format is ours to change, so it is no part of the API."""

    def blocklisted_attributes(self) -> set[str]:
        """Left out even if a request asks for all metadata."""
        return {COLUMN}
