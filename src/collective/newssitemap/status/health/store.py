"""Checks that the add-on's own data is up to date."""

from collective.newssitemap.i18n import _
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.store import scan
from functools import partial
from plone import api


def _pending_upgrade(site: Site) -> Problems:
    link = site.links.control_panel("prefs_install_products_form")
    is_waiting = site.sitemaps.obstacle is Reason.NEEDS_UPGRADE
    return Problems(site.sitemaps.urls if is_waiting else [], link)


def _unfinished_scan(site: Site) -> Problems:
    is_waiting = site.sitemaps.obstacle is Reason.NOT_READY
    start = partial(scan.schedule, api.portal.get_tool("portal_catalog"))
    return Problems(site.sitemaps.urls if is_waiting else [], repair=start)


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
        name="scan",
        find=_unfinished_scan,
        failing=_("The add-on has not read all articles yet"),
        remedy=_(
            "On a large site this takes some minutes, and Google is asked to come "
            "back. If the server was stopped in that time, start again."
        ),
        button=_("Read the articles"),
        can_always_repair=True,
    ),
]
