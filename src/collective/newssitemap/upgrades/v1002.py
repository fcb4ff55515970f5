"""Narrower rules in robots.txt, and a log of the migration."""

from collective.newssitemap import database
from collective.newssitemap.install import robots
from collective.newssitemap.store import scan
from collective.newssitemap.upgrades import migrationlog
from plone import api
from Products.CMFPlone.Portal import PloneSite
from Products.GenericSetup.tool import SetupTool


def upgrade(setup: SetupTool) -> None:
    """Mend robots.txt and the log. The next step adds settings and renews the store."""
    robots.narrow_stock_rules()
    migrationlog.upgrade()

    # Only a scan tells which lines of robots.txt still have their section.
    portal = api.portal.get()
    scan.schedule(portal)
    database.after_commit(portal, _drop_stale_lines)


def _drop_stale_lines(portal: PloneSite) -> None:
    database.commit_step(portal, robots.drop_stale_sitemaps)
