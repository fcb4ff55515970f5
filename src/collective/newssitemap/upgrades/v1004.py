"""A store that knows what it was read for, and an icon that Google may fetch."""

from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.install import robots
from collective.newssitemap.store import scan
from collective.newssitemap.upgrades import emptyentries
from plone import api
from Products.GenericSetup.interfaces import IBeforeProfileImportEvent
from Products.GenericSetup.tool import SetupTool
from zope.annotation.interfaces import IAnnotations
from zope.component import adapter


# The new store has another key, so an instance with the old code cannot damage it.
OLD_STORE = f"{PREFIX}.store"


def upgrade(setup: SetupTool) -> None:
    """Mend robots.txt and the lists in the settings, and replace the store by a scan.

    The store held nothing that the content does not have.
    """
    robots.narrow_stock_rules()
    emptyentries.remove()
    portal = api.portal.get()
    IAnnotations(portal).pop(OLD_STORE, None)
    scan.schedule(portal)


@adapter(IBeforeProfileImportEvent)
def before_uninstall(event: IBeforeProfileImportEvent) -> None:
    """Remove the old store from a site that is uninstalled without the step."""
    if (event.profile_id or "").removeprefix("profile-") == f"{PREFIX}:uninstall":
        IAnnotations(tree.site_around(event.tool)).pop(OLD_STORE, None)
