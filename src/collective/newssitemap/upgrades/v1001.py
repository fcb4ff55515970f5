"""Keyed records without the workflow history, and three new settings."""

from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.catalog import versioning
from collective.newssitemap.catalog.record import COLUMN
from collective.newssitemap.catalog.record import DATE_INDEX
from collective.newssitemap.catalog.record import SECTION_INDEX
from collective.newssitemap.catalog.reindex import index_articles
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.install import robots
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.permissions import VIEW_STATUS
from plone import api
from Products.GenericSetup.tool import SetupTool


def upgrade(setup: SetupTool) -> None:
    """Articles, sections and the present settings stay as they are."""
    registry = api.portal.get_tool("portal_registry")
    # Registering a record again would reset a value that is no longer on offer.
    present = [name for name in ISettings.names() if f"{PREFIX}.{name}" in registry]
    registry.registerInterface(ISettings, omit=present, prefix=PREFIX)

    action = api.portal.get_tool("portal_actions").object.get("news_sitemap_status")
    if action is not None:
        action.permissions = tuple({*action.permissions, VIEW_STATUS})

    versioning.add_modifier()
    robots.narrow_stock_rules()

    catalog = api.portal.get_tool("portal_catalog")
    # Section values now count only on a type that has the behavior.
    sections = catalog.unrestrictedSearchResults({SECTION_INDEX: True})
    enable_behavior(SECTION_BEHAVIOR, {brain.portal_type for brain in sections})

    # A new column is the quickest way to be rid of every old record.
    catalog.delColumn(COLUMN)
    catalog.addColumn(COLUMN)
    catalog.clearIndex(DATE_INDEX)
    index_articles()
