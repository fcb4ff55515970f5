"""A permission, the modifier, and sections that count by their behavior."""

from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.dates import versioning
from collective.newssitemap.permissions import VIEW_STATUS
from collective.newssitemap.times import now
from collective.newssitemap.upgrades.earlierdates import FIRST_RULE_UNTIL
from plone import api
from Products.GenericSetup.tool import SetupTool


def upgrade(setup: SetupTool) -> None:
    """Add what version 1001 brought. Later steps add settings and renew the store."""
    action = api.portal.get_tool("portal_actions").object.get("news_sitemap_status")
    if action is not None:
        action.permissions = tuple({*action.permissions, VIEW_STATUS})

    versioning.add_modifier()
    setattr(api.portal.get(), FIRST_RULE_UNTIL, now())

    # Section values now count only on a type that has the behavior.
    catalog = api.portal.get_tool("portal_catalog")
    if "news_sitemap_section" in catalog.indexes():
        sections = catalog.unrestrictedSearchResults(news_sitemap_section=True)
        enable_behavior(SECTION_BEHAVIOR, {brain.portal_type for brain in sections})
