"""All of ours leaves the catalog, for a store on the site."""

from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.dates import versioning
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.store import scan
from collective.newssitemap.upgrades import column
from plone import api
from Products.GenericSetup.tool import SetupTool


# Of profiles 1000 and 1001, and of profile 1002
INDEXES = {
    *("news_sitemap_date", "news_sitemap_section"),
    *("news_sitemap_records", "news_sitemap_access"),
}


def upgrade(setup: SetupTool) -> None:
    """Add the new settings, clear the catalog of ours, and fill the store by a scan.

    Articles, sections and the present settings stay as they are.
    """
    portal = api.portal.get()
    registry = api.portal.get_tool("portal_registry")
    # Registering a record again would reset a value that is no longer on offer.
    present = [name for name in ISettings.names() if f"{PREFIX}.{name}" in registry]
    registry.registerInterface(ISettings, omit=present, prefix=PREFIX)

    # The database names the modifier's class by its old module.
    versioning.remove_modifier()
    versioning.add_modifier()

    catalog = api.portal.get_tool("portal_catalog")
    for name in INDEXES.intersection(catalog.indexes()):
        catalog.delIndex(name)
    column.schedule_removal(portal)
    scan.schedule(portal)
