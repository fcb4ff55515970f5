"""Renews the records of the items that a transaction touched, before it commits.

Plone's own reindexing is not enough. A transition or a script names some indexes
only, and an importer sets dates and history after the item was indexed.
"""

from collective.newssitemap.catalog.content import item_at
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.catalog.datelog import log_change
from collective.newssitemap.catalog.indexing import active_site
from collective.newssitemap.catalog.indexing import has_record
from collective.newssitemap.catalog.indexing import write_indexes
from collective.newssitemap.catalog.indexing import write_record
from collective.newssitemap.catalog.publicationdate import same_minute
from collective.newssitemap.catalog.record import COLUMN
from collective.newssitemap.catalog.times import seconds
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import is_installed
from dataclasses import dataclass
from plone.dexterity.content import DexterityContent
from Products.CMFCore.indexing import processQueue
from Products.CMFCore.utils import getToolByName
from Products.CMFPlone.CatalogTool import CatalogTool

import transaction


@dataclass
class Touched:
    """What is known of an item in this transaction."""

    catalog: CatalogTool
    date: int | None  # The Publishing Date that was last seen on it
    reread: bool = False  # Whether the record may miss something


def schedule(item: DexterityContent) -> None:
    """Have an item's record and indexes renewed, if the add-on is about that item."""
    if touched := notice(item):
        touched.reread = True


def notice(item: DexterityContent) -> Touched | None:
    """Have its indexes renewed. That is enough where Plone writes the record."""
    touched, path = _touched(), path_of(item)
    if path not in touched and is_installed(item) and has_record(item):
        if not touched:
            transaction.get().addBeforeCommitHook(renew)
        catalog = getToolByName(item, "portal_catalog")
        date = item.effective
        if catalog.getrid(path) is not None:
            # The catalog still holds the date from before this transaction.
            date = catalog.getMetadataForUID(path).get("effective", date)
        touched[path] = Touched(catalog, seconds(date))
    return touched.get(path)


def log_date(article: DexterityContent, chosen: bool = False) -> None:
    """Log a change of the Publishing Date now, when its time and cause are known."""
    if touched := notice(article):
        log_change(article, touched.date, chosen)
        touched.date = seconds(article.effective)


def renew() -> None:
    """Do what is scheduled. Readers call this too, to see their own changes."""
    processQueue()
    touched = _touched()
    while touched:
        for path, each in list(touched.items()):
            # Since it was noticed, it may have moved, or the add-on may have gone.
            is_there = (
                COLUMN in each.catalog.schema()
                and each.catalog.getrid(path) is not None
            )
            if is_there and (item := item_at(each.catalog, path)) is not None:
                with active_site(item):
                    _renew(item, each)
            del touched[path]


def _renew(item: DexterityContent, touched: Touched) -> None:
    # No change, no write to the article: a catalog rebuild touches them all.
    if not same_minute(touched.date, seconds(item.effective)) and is_article(item):
        log_date(item)
        touched.reread = True
    if touched.reread:
        write_record(touched.catalog, item)
    write_indexes(touched.catalog, item)


def _touched() -> dict[str, Touched]:
    current = transaction.get()
    try:
        return current.data(Touched)
    except KeyError:
        current.set_data(Touched, {})
        return current.data(Touched)
