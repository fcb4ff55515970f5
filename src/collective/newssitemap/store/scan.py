"""Finds the recent articles and the sections: at install, and when a setting changes.

The catalog keeps no time of a transition, so each article is read. On a busy site,
a transaction that long would lose every conflict. So the change is committed first,
together with the fact that a scan is due, and from then on editors write their own
records. The scan follows in the same request. It only reads, and then writes what it
found in short transactions. If it is interrupted, it stays due.
"""

from collective.newssitemap import behaviors
from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.dates import tracking
from collective.newssitemap.errors import log_errors
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.store import record
from collective.newssitemap.store import rows
from collective.newssitemap.store import writer
from collective.newssitemap.store.trees import RECENT
from collective.newssitemap.store.trees import ScanReport
from collective.newssitemap.store.trees import Scope
from collective.newssitemap.store.trees import Store
from collective.newssitemap.times import now
from dataclasses import dataclass
from plone.dexterity.content import DexterityContent
from Products.CMFPlone.Portal import PloneSite
from Products.ZCatalog.ProgressHandler import ZLogHandler
from typing import Any
from zope.event import notify


READ_AT_ONCE = 1000


@dataclass
class ScanStartedEvent:
    """Sent before a scan. Other long work that must be resumed can go along."""

    portal: PloneSite


class Scheduled:
    """The sites that are due for a scan in this transaction."""

    def __init__(self) -> None:
        self.after_the_commit: set[PloneSite] = set()
        self.for_a_script: set[PloneSite] = set()  # See `catch_up`.


def schedule(context: Any) -> None:
    """Scan the site once this transaction is committed, however often that is asked."""
    portal = tree.site_around(context)
    store = Store.of(portal) or Store.create(portal)
    scope = Scope.of(portal)
    if store.scope.site_path != scope.site_path:
        _write_under_the_new_path(portal, store)
    store.request_scan(scope)
    scheduled = database.of_this_transaction(Scheduled)
    if portal not in scheduled.after_the_commit:
        database.after_commit(portal, _scan)
    scheduled.after_the_commit.add(portal)
    scheduled.for_a_script.add(portal)


def follow_the_site(portal: PloneSite) -> None:
    """Schedule a scan if the site is not what its store was read for."""
    store = Store.of(portal)
    if store is not None and store.scope != Scope.of(portal):
        schedule(portal)


def catch_up(context: Any) -> None:
    """Scan now, if this transaction has asked for a scan.

    This is for a script or a test that changes a setting and then asks what is listed.
    The scan after the commit is still due, since this one cannot see other editors.
    """
    portal = tree.site_around(context)
    scheduled = database.of_this_transaction(Scheduled)
    if portal not in scheduled.for_a_script:
        return
    scheduled.for_a_script.remove(portal)
    writer.flush()
    store = Store.of(portal)
    if store is not None and not rows.missing_in_catalog(portal):
        for path in find_paths(portal, store):
            writer.write(portal, path)
        store.finish_scan(store.last_scan, store.scan_report)
        store.request_scan(store.scope)


def find_paths(portal: PloneSite, store: Store) -> list[str]:
    """Return the paths that need a record or are sections, or that are stored so."""
    paths = store.paths()
    catalog = portal["portal_catalog"]
    article_types = settings.stored_list(portal, settings.TYPES_SETTING) or ()
    types = {*article_types, *types_with(behaviors.SECTION_BEHAVIOR)}
    root = portal.getPhysicalRoot()
    progress = ZLogHandler(READ_AT_ONCE)
    progress.init("Reading articles for the news sitemap", len(catalog), False)
    # The results of a query would keep every brain in memory.
    for count, brain in enumerate(catalog.getAllBrains(), 1):
        if brain.portal_type in types or brain.is_folderish:
            path = brain.getPath()
            if _needs_writing(root, path, brain.portal_type in article_types):
                paths.add(path)
        progress.report(count)
        if count % READ_AT_ONCE == 0:
            portal._p_jar.cacheGC()
    progress.finish()
    return sorted(paths)


def _write_under_the_new_path(portal: PloneSite, store: Store) -> None:
    """Keep the items of a renamed site, whose catalog still has the old paths."""
    old, new = store.scope.site_path, tree.path_of(portal)
    for path in store.paths():
        if is_within(path, old):
            writer.schedule(portal, new + path.removeprefix(old), may_change_item=False)


def _scan(portal: PloneSite) -> None:
    store = Store.of(portal)
    if store is None or rows.missing_in_catalog(portal):
        return
    number = store.last_scan
    notify(ScanStartedEvent(portal))
    search = portal["portal_catalog"].unrestrictedSearchResults
    read = sum(len(search(portal_type=name)) for name in store.scope.types)
    corrected = writer.write_in_steps(portal, find_paths(portal, store))
    database.commit_step(portal, store.finish_scan, number, ScanReport(read, corrected))


def _needs_writing(root: Any, path: str, is_article: bool) -> bool:
    with log_errors(path):
        item = tree.item_below(root, path)
        if not isinstance(item, DexterityContent):
            return False
        if record.has_section_values(item):
            return True
        return is_article and not tracking.is_older(item, now() - RECENT)
    return True  # The writer stores that it cannot be read.
