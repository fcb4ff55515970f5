"""Checks that the add-on's own data is up to date."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status.differences import Behind
from collective.newssitemap.status.differences import Comparison
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Level
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.links import may
from collective.newssitemap.store import scan
from collective.newssitemap.store.processor import is_queue_disabled
from collective.newssitemap.store.trees import Store
from plone import api
from Products.CMFCore.permissions import ManagePortal


CATALOG_IS_BEHIND = _("Plone's catalog does not agree with these articles")
REBUILD = _(
    "There may be more of them. A user with the Manager role presses “Clear and "
    "Rebuild” on the Advanced tab of portal_catalog, in Zope's management interface."
)


def scan_sentence() -> str:
    """Return what *Read the articles again* has done, once its scan has ended."""
    store = Store.of(api.portal.get())
    if store is None or store.is_scan_due:
        return say(_("The add-on has not read all articles yet"))
    text = _("Articles read: ${read}. Corrected in the sitemap: ${corrected}.")
    return say(text, **store.scan_report._asdict())


def _pending_upgrade(site: Site) -> Problems:
    link = site.links.control_panel("prefs_install_products_form")
    is_waiting = site.sitemaps.obstacle is Reason.NEEDS_UPGRADE
    return Problems(site.sitemaps.urls if is_waiting else [], link)


def _other_catalog(site: Site) -> Problems:
    return Problems(site.sitemaps.rows.missing_in_catalog)


def _unfinished_scan(site: Site) -> Problems | None:
    if site.sitemaps.obstacle in (Reason.NEEDS_UPGRADE, Reason.OTHER_CATALOG):
        return None
    urls = site.sitemaps.urls if site.sitemaps.rows.is_scan_due else []
    return Problems(urls, repair=_read_again)


def _unreadable_items(site: Site) -> Problems:
    paths = site.sitemaps.rows.unreadable_paths()
    urls = [site.request.physicalPathToURL(path) for path in paths]
    return Problems(urls, repair=_read_again)


def _differing_articles(site: Site) -> Problems | None:
    """Compare the articles with their records, and with the catalog's indexes."""
    if site.sitemaps.obstacle or site.sitemaps.rows.is_scan_due:
        return None
    found = Comparison(site.sitemaps).differences()
    urls = [site.request.physicalPathToURL(path) for path in found]
    if Behind.CATALOG not in found.values():
        return Problems(urls, repair=_read_again)
    catalog, link = api.portal.get_tool("portal_catalog"), None
    if not site.links.volto and may(catalog, ManagePortal):
        url = f"{catalog.absolute_url()}/manage_catalogAdvanced"
        link = Link(say(_("Open the catalog")), url)
    return Problems(urls, link, remedy=REBUILD, title=CATALOG_IS_BEHIND)


def _disabled_queue(site: Site) -> Problems:
    return Problems(["CATALOG_OPTIMIZATION_DISABLED"] if is_queue_disabled() else [])


def _read_again() -> None:
    scan.schedule(api.portal.get())


CHECKS = [
    Check(
        name="upgrade",
        find=_pending_upgrade,
        failing=_("The add-on waits for its upgrade step"),
        remedy=_(
            "A user with the Manager role upgrades it in the Add-ons panel. Until "
            "then, Google is asked to come back."
        ),
    ),
    Check(
        name="catalog",
        find=_other_catalog,
        failing=_("The add-on cannot read this site's catalog"),
        remedy=_(
            "It needs these parts of Plone's standard catalog, and it does not work "
            "with plone.pgcatalog. A developer must restore them."
        ),
    ),
    Check(
        name="scan",
        find=_unfinished_scan,
        failing=_("The add-on has not read all articles yet"),
        remedy=_(
            "On a large site this takes some minutes, and until then articles may be "
            "missing. If the server was stopped in that time, start again."
        ),
        button=_("Read the articles again"),
        can_always_repair=True,
    ),
    Check(
        name="unreadable",
        find=_unreadable_items,
        failing=_("Some items cannot be read"),
        remedy=_(
            "They are not listed. A developer finds the error in the server's log. "
            "When it is mended, read the articles again."
        ),
        button=_("Read the articles again"),
    ),
    Check(
        name="store",
        find=_differing_articles,
        failing=_("The sitemap does not agree with these articles"),
        remedy=_(
            "A script or an instance with old code has changed them, and there may be "
            "more of them. Read the articles again."
        ),
        passing=_("The add-on's records agree with the site"),
        button=_("Read the articles again"),
    ),
    Check(
        name="queue",
        find=_disabled_queue,
        failing=_("The server runs without Plone's indexing queue"),
        remedy=_(
            "The add-on misses a change by a script that only reindexes. Remove this "
            "variable from the server's environment, or read the articles again after "
            "such a script."
        ),
        level=Level.ADVICE,
    ),
]
