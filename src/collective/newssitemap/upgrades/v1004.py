"""A store that knows what it was read for."""

from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.store import scan
from plone import api
from Products.GenericSetup.interfaces import IBeforeProfileImportEvent
from Products.GenericSetup.tool import SetupTool
from zope.annotation.interfaces import IAnnotations
from zope.component import adapter


# The new store has another key, so an instance with the old code cannot damage it.
OLD_STORE = f"{PREFIX}.store"


def upgrade(setup: SetupTool) -> None:
    """Replace the store by a scan. It held nothing that the content does not have."""
    portal = api.portal.get()
    IAnnotations(portal).pop(OLD_STORE, None)
    scan.schedule(portal)


@adapter(IBeforeProfileImportEvent)
def before_uninstall(event: IBeforeProfileImportEvent) -> None:
    """Remove the old store from a site that is uninstalled without the step."""
    if (event.profile_id or "").removeprefix("profile-") == f"{PREFIX}:uninstall":
        IAnnotations(tree.site_around(event.tool)).pop(OLD_STORE, None)
