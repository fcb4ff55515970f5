"""Renews many records: at install, and when a setting that they depend on changes."""

from collections.abc import Iterable
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.catalog import renewal
from collective.newssitemap.catalog.content import item_at
from collective.newssitemap.catalog.indexing import indexed_date
from collective.newssitemap.catalog.indexing import RECENT
from collective.newssitemap.catalog.record import DATE_INDEX
from collective.newssitemap.catalog.record import SECTION_INDEX
from collective.newssitemap.catalog.times import as_datetime
from collective.newssitemap.catalog.times import now
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.controlpanel.settings import STATES_RECORD
from collective.newssitemap.controlpanel.settings import TYPES_RECORD
from plone import api
from plone.dexterity.interfaces import IDexterityContent
from plone.dexterity.interfaces import IDexterityFTI
from plone.registry.interfaces import IRecordModifiedEvent
from Products.ZCatalog.ProgressHandler import ZLogHandler
from typing import Any
from zope.component import adapter
from zope.lifecycleevent.interfaces import IObjectModifiedEvent


BATCH_SIZE = 1000


def index_articles() -> None:
    """Give a record to each recent article, and renew those of the sections.

    The catalog keeps no time of a transition, so each published article is read.
    """
    portal, settings = api.portal.get(), read_settings()
    catalog, since = portal.portal_catalog, now() - RECENT
    _schedule(_recent_and_sections())
    progress = ZLogHandler(BATCH_SIZE)
    progress.init("Looking for recent articles for the news sitemap", len(catalog))
    # The results of a query would keep every brain in memory.
    for count, brain in enumerate(catalog.getAllBrains(), 1):
        is_published = (
            not brain.review_state or brain.review_state in settings.published_states
        )
        if is_published and brain.portal_type in settings.portal_types:
            item = item_at(portal, brain.getPath())
            if (
                IDexterityContent.providedBy(item)
                and (indexed_date(item) or 0) >= since
            ):
                renewal.schedule(item)
        progress.report(count)
        if count % BATCH_SIZE == 0:
            portal._p_jar.cacheGC()
    renewal.renew()
    progress.finish()


def index_by_uid(uids: list[str]) -> None:
    """Give a record to items that no index of ours knows."""
    if uids:
        catalog = api.portal.get_tool("portal_catalog")
        _schedule(catalog.unrestrictedSearchResults(UID=uids))


@adapter(IRecordModifiedEvent)
def follow_settings(event: IRecordModifiedEvent) -> None:
    """The types say who has a record, and the states go into its date."""
    name = event.record.__name__
    if name not in (TYPES_RECORD, STATES_RECORD):
        return
    old, new = set(event.oldValue or ()), set(event.newValue or ())
    if name == TYPES_RECORD:
        enable_behavior(ARTICLE_BEHAVIOR, sorted(new - old))
    if new - old or (name == STATES_RECORD and new != old):
        index_articles()


@adapter(IDexterityFTI, IObjectModifiedEvent)
def follow_behaviors(fti: Any, event: IObjectModifiedEvent) -> None:
    """Values are read through the behaviors, so they come and go with them."""
    changed = {getattr(each, "attribute", "") for each in event.descriptions or ()}
    if "behaviors" in changed and is_installed(fti):
        _schedule(_recent_and_sections(portal_type=fti.getId()))


def _recent_and_sections(**query: str) -> list[Any]:
    search = api.portal.get_tool("portal_catalog").unrestrictedSearchResults
    recent = {"query": as_datetime(now() - RECENT), "range": "min"}
    return [
        *search({DATE_INDEX: recent, **query}),
        *search({SECTION_INDEX: True, **query}),
    ]


def _schedule(brains: Iterable[Any]) -> None:
    portal = api.portal.get()
    for brain in brains:
        if IDexterityContent.providedBy(item := item_at(portal, brain.getPath())):
            renewal.schedule(item)
