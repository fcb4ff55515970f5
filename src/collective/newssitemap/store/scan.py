"""Finds the recent articles and the sections: at install, and when a setting changes.

The catalog keeps no time of a transition, so each article is read. On a busy site,
a transaction that long would lose every conflict. So the change is committed first,
and from then on editors write their own records. The scan follows in the same
request. It only reads, and then writes what it found in short transactions.
"""

from collections.abc import Callable
from collections.abc import Iterator
from collective.newssitemap import behaviors
from collective.newssitemap import tree
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.current import history_of
from collective.newssitemap.errors import log_errors
from collective.newssitemap.store import record
from collective.newssitemap.store import rows
from collective.newssitemap.store import writer
from collective.newssitemap.times import now
from collective.newssitemap.times import seconds
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityFTI
from plone.registry.interfaces import IRecordModifiedEvent
from Products.CMFCore.interfaces import ICatalogTool
from Products.CMFCore.interfaces import IIndexQueueProcessor
from Products.CMFCore.utils import getToolByName
from Products.CMFPlone.CatalogTool import CatalogTool
from Products.ZCatalog.ProgressHandler import ZLogHandler
from typing import Any
from zope.component import adapter
from zope.component import queryUtility
from zope.component.hooks import site
from zope.interface import implementer
from zope.lifecycleevent.interfaces import IObjectModifiedEvent

import transaction


READ_AT_ONCE = 1000
WRITTEN_AT_ONCE = 50
ATTEMPTS = 50


class Scheduled(dict[CatalogTool, bool]):
    """By catalog, whether a reader in this transaction has yet to scan for itself."""


def schedule(catalog: CatalogTool) -> None:
    """Scan once this transaction is committed, however often that is asked for."""
    catalog._catalog._p_changed = True  # See `RetryAfterSetup`.
    scheduled = writer.of_this_transaction(Scheduled)
    if catalog not in scheduled:
        after_commit(catalog, _scan)
    scheduled[catalog] = True


def catch_up(catalog: CatalogTool) -> None:
    """For a reader: bring the store up to date with its own transaction."""
    writer.flush()
    scheduled, store = writer.of_this_transaction(Scheduled), writer.store_of(catalog)
    if scheduled.get(catalog) and store is not None:
        scheduled[catalog] = False
        _write(catalog, list(_find(catalog)))
        store.is_complete = True


def after_commit(catalog: CatalogTool, work: Callable[[CatalogTool], None]) -> None:
    """Do long work once this transaction is committed. See `in_a_transaction`."""

    def hook(is_committed: bool) -> None:
        if is_committed and tree.is_committed(catalog):
            with tree.as_committed(catalog) as own, site(tree.site_around(own)):
                work(own)
            catalog._p_jar.newTransaction(None)  # So that a script sees the result

    transaction.get().addAfterCommitHook(hook)


def in_a_transaction(catalog: CatalogTool, step: Callable[..., Any], *args: Any) -> Any:
    """Commit one short step of the work of `after_commit`, and retry on a conflict."""
    manager = catalog._p_jar.transaction_manager
    return manager.run(lambda: step(catalog, *args), ATTEMPTS)


@implementer(IIndexQueueProcessor)
class RetryAfterSetup:
    """An edit that began before the change and ends after it would be missed by both.

    So an edit depends on the catalog's list of indexes, and Zope retries it if that
    has changed in the meantime. This writes nothing.
    """

    def begin(self) -> None:
        """Called each time that a transaction has something to index."""
        tool = queryUtility(ICatalogTool)
        if tool is not None and tree.is_committed(tool._catalog):
            tool._p_jar.readCurrent(tool._catalog)

    def _nothing_to_do(self, *args: object, **options: object) -> None:
        pass

    index = reindex = unindex = commit = abort = _nothing_to_do


@adapter(IRecordModifiedEvent)
def follow_settings(event: IRecordModifiedEvent) -> None:
    """The types say who has a record, and the states go into its date."""
    name = event.record.__name__
    is_ours = name in (settings.TYPES_SETTING, settings.STATES_SETTING)
    if not is_ours or (portal := settings.site_of(event.record)) is None:
        return
    old, new = set(event.oldValue or ()), set(event.newValue or ())
    if name == settings.TYPES_SETTING:
        with site(portal):
            enable_behavior(behaviors.ARTICLE_BEHAVIOR, sorted(new - old))
    if new - old or (name == settings.STATES_SETTING and new != old):
        schedule(portal.portal_catalog)


@adapter(IDexterityFTI, IObjectModifiedEvent)
def follow_behaviors(fti: Any, event: IObjectModifiedEvent) -> None:
    """Values are read through the behaviors, so they come and go with them."""
    changed = {getattr(each, "attribute", "") for each in event.descriptions or ()}
    catalog = getToolByName(fti, "portal_catalog", None)
    if "behaviors" in changed and catalog is not None:
        found = rows.Rows(catalog)
        for path in found.recent_paths() + [each.path for each in found.sections()]:
            writer.schedule_path(catalog, path)


def _scan(catalog: CatalogTool) -> None:
    if writer.store_of(catalog) is None:
        return
    rids = list(_find(catalog))
    for start in range(0, len(rids), WRITTEN_AT_ONCE):
        in_a_transaction(catalog, _write, rids[start : start + WRITTEN_AT_ONCE])
    in_a_transaction(catalog, _finish)


def _find(catalog: CatalogTool) -> Iterator[int]:
    """The catalog's ids of the items that need a record, or are sections."""
    types = settings.stored_list(catalog, settings.TYPES_SETTING) or ()
    states = {"", *(settings.stored_list(catalog, settings.STATES_SETTING) or ())}
    others = types_with(behaviors.SECTION_BEHAVIOR)
    root, since = catalog.getPhysicalRoot(), now() - writer.RECENT
    progress = ZLogHandler(READ_AT_ONCE)
    progress.init(
        "Reading articles for the news sitemap", len(catalog), savepoint=False
    )
    # The results of a query would keep every brain in memory.
    for count, brain in enumerate(catalog.getAllBrains(), 1):
        is_article = brain.portal_type in types
        if is_article or brain.is_folderish or brain.portal_type in others:
            item = tree.item_below(root, brain.getPath())
            is_published = (brain.review_state or "") in states
            if isinstance(item, DexterityContent) and (
                record.has_section_values(item)
                or (is_article and not (is_published and _is_archived(item, since)))
            ):
                yield brain.getRID()
        progress.report(count)
        if count % READ_AT_ONCE == 0:
            catalog._p_jar.cacheGC()
    progress.finish()


def _is_archived(article: DexterityContent, since: int) -> bool:
    """Whether a published article is sure to be older. Plain cases are told quickly."""
    with log_errors(article):
        stored, history = tracking.stored(article), history_of(article)
        times = (
            stored.dating.since if stored else seconds(article.modified),
            seconds(article.effective),
            history[-1].time if history else None,
        )
        is_quiet = all(not time or time < since for time in times)
        if is_quiet and not article.expiration_date and tree.is_public(article):
            return True
        dating = tracking.read(CurrentValues(article)).dating
        return not dating.is_waiting and (dating.published or 0) < since
    return False


def _write(catalog: CatalogTool, rids: list[int]) -> None:
    for rid in rids:
        writer.write(catalog, rid)


def _finish(catalog: CatalogTool) -> None:
    if (store := writer.store_of(catalog)) is not None:
        store.is_complete = True
