"""Which items have a record, and how it is written."""

from collections.abc import Mapping
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors.newsvalues import as_text
from collective.newssitemap.behaviors.newsvalues import own_value
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.catalog.content import read_article
from collective.newssitemap.catalog.content import read_image
from collective.newssitemap.catalog.content import read_section
from collective.newssitemap.catalog.datelog import read_publication_date
from collective.newssitemap.catalog.datelog import read_state
from collective.newssitemap.catalog.record import COLUMN
from collective.newssitemap.catalog.record import DATE_INDEX
from collective.newssitemap.catalog.record import Record
from collective.newssitemap.catalog.record import SECTION_INDEX
from collective.newssitemap.catalog.record import UnreadableRecord
from collective.newssitemap.catalog.times import now
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import STATES_RECORD
from collective.newssitemap.controlpanel.settings import stored_list
from contextlib import AbstractContextManager
from contextlib import nullcontext
from plone.app.contenttypes.interfaces import IImage
from plone.dexterity.content import DexterityContent
from Products.CMFCore.interfaces import IIndexableObject
from Products.CMFCore.utils import getToolByName
from Products.CMFPlone.CatalogTool import CatalogTool
from zope.component.hooks import getSite
from zope.component.hooks import site
from zope.interface import implementer


# The status page looks this far back, and so records must.
RECENT = 7 * 24 * 60 * 60
# A DateIndex ends in the year 4000. This is in 3000.
LATEST_INDEXED = 32_503_680_000


@implementer(IIndexableObject)
class _Indexable:
    """An item with known index values, so that no indexer works them out again."""

    def __init__(self, item: DexterityContent, values: Mapping[str, object]) -> None:
        vars(self).update(values)
        self._item = item

    def __getattr__(self, name: str) -> object:
        return getattr(self._item, name)


def has_record(item: DexterityContent) -> bool:
    """Whether the add-on is about this item."""
    return is_article(item) or IImage.providedBy(item) or has_section_values(item)


def has_section_values(item: DexterityContent) -> bool:
    """Also true while its type lacks the behavior, so that it can be found again."""
    return any(own_value(item, name) for name in ISection.names())


def read_record(item: DexterityContent) -> Record | None:
    """The record that the catalog should hold for an item."""
    if is_article(item):
        return read_article(item)
    if IImage.providedBy(item):
        return read_image(item)
    if has_section_values(item):
        return Record(title=as_text(item.Title()), section=read_section(item))
    return None


def indexed_date(item: DexterityContent) -> int | None:
    """The publication date of an article, for the index."""
    if not is_article(item):
        return None
    states = stored_list(item, STATES_RECORD) or ()
    published, _basis = read_publication_date(item, read_state(item), states)
    return _for_index(published)


def write_record(catalog: CatalogTool, item: DexterityContent) -> None:
    """Bring the column up to date. That is costly: Plone renews all metadata then."""
    path, record = path_of(item), read_record(item)
    stored = catalog.getMetadataForUID(path)[COLUMN] or None
    # Sharing a folder must not give a record to each article of its archive.
    is_recent = record and (record.published or 0) >= now() - RECENT
    is_wanted = stored or is_recent or has_section_values(item)
    if is_wanted and stored != (record and record.dump()):
        # One cheap index is named, because none would mean all.
        catalog.catalog_object(item, path, [SECTION_INDEX])


def write_indexes(catalog: CatalogTool, item: DexterityContent) -> None:
    """Make our indexes agree with the record, and give one to its linked images."""
    path = path_of(item)
    try:
        record = Record.load(catalog.getMetadataForUID(path)[COLUMN])
    except UnreadableRecord:
        record = Record()  # It has none.
    values = {
        DATE_INDEX: _for_index(record.published),
        SECTION_INDEX: has_section_values(item) or None,
    }
    catalog.catalog_object(
        _Indexable(item, values), path, list(values), update_metadata=False
    )
    uids = list(record.linked_images)
    for brain in catalog.unrestrictedSearchResults(UID=uids) if uids else ():
        if not isinstance(brain[COLUMN], str):  # It is from before install.
            catalog.catalog_object(
                brain._unrestrictedGetObject(), brain.getPath(), [SECTION_INDEX]
            )


def active_site(item: DexterityContent) -> AbstractContextManager[None]:
    """Indexing can happen at commit, when no site is active, and adapters need one."""
    if getSite() is not None:
        return nullcontext()
    return site(getToolByName(item, "portal_url").getPortalObject())


def _for_index(published: int | None) -> int | None:
    return published and min(published, LATEST_INDEXED)
