"""Renews the records of the items that a transaction touched, before it commits.

Plone's own reindexing is not enough. A transition or a script names some indexes
only, and an importer sets dates and history after the item was indexed.
"""

from collective.newssitemap.catalog.content import item_at
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.catalog.datelog import log_change
from collective.newssitemap.catalog.indexing import active_site
from collective.newssitemap.catalog.indexing import has_record
from collective.newssitemap.catalog.indexing import write_record
from collective.newssitemap.catalog.publicationdate import same_minute
from collective.newssitemap.catalog.record import COLUMN
from collective.newssitemap.catalog.times import seconds
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import is_installed
from plone.dexterity.content import DexterityContent
from Products.CMFCore.indexing import processQueue
from Products.CMFCore.utils import getToolByName
from Products.CMFPlone.CatalogTool import CatalogTool
from typing import NamedTuple

import transaction


class Touched(NamedTuple):
    """An item's catalog, and the Publishing Date that was last seen on it."""

    catalog: CatalogTool
    date: int | None


def schedule(item: DexterityContent) -> None:
    """Have an item's record renewed, if the add-on is about that item."""
    if not is_installed(item) or not has_record(item):
        return
    touched, path = _touched(), path_of(item)
    if not touched:
        transaction.get().addBeforeCommitHook(renew)
    if path not in touched:
        # The catalog still holds the date from before this transaction.
        catalog = getToolByName(item, "portal_catalog")
        metadata = (
            {} if catalog.getrid(path) is None else catalog.getMetadataForUID(path)
        )
        touched[path] = Touched(
            catalog, seconds(metadata.get("effective", item.effective))
        )


def log_date(article: DexterityContent, chosen: bool = False) -> None:
    """Log a change of the Publishing Date now, when its time and cause are known."""
    schedule(article)
    touched, path = _touched(), path_of(article)
    log_change(article, touched[path].date, chosen)
    touched[path] = touched[path]._replace(date=seconds(article.effective))


def renew() -> None:
    """Do what is scheduled. Readers call this too, to see their own changes."""
    processQueue()
    touched = _touched()
    while touched:
        for path, (catalog, date) in list(touched.items()):
            is_catalogued = (
                COLUMN in catalog.schema() and catalog.getrid(path) is not None
            )
            if is_catalogued and (item := item_at(catalog, path)) is not None:
                with active_site(item):
                    # No change, no write: a catalog rebuild touches every article.
                    if not same_minute(date, seconds(item.effective)) and is_article(
                        item
                    ):
                        log_date(item)
                    write_record(item)
            del touched[path]


def _touched() -> dict[str, Touched]:
    current = transaction.get()
    try:
        return current.data(Touched)
    except KeyError:
        current.set_data(Touched, {})
        return current.data(Touched)
