from collective.newssitemap.listing.catalog import COLUMN
from plone.restapi.interfaces import IJSONSummarySerializerMetadata
from zope.interface import implementer


@implementer(IJSONSummarySerializerMetadata)
class HiddenColumn:
    """The record holds the workflow history, which is not for visitors."""

    def blocklisted_attributes(self) -> set[str]:
        return {COLUMN}
