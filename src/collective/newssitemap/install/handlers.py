"""The handlers of the two profiles."""

from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import disable_behavior
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.dates import versioning
from collective.newssitemap.install import backup
from collective.newssitemap.install import robots
from collective.newssitemap.store import scan
from plone import api
from plone.base.interfaces import INonInstallable
from plone.dexterity.utils import resolveDottedName
from Products.CMFCore.interfaces import IFolderish
from Products.GenericSetup.interfaces import IProfileImportedEvent
from Products.GenericSetup.tool import SetupTool
from zope.component import adapter
from zope.interface import implementer


# With Volto, pages are the folders.
SECTION_TYPES = ("Folder", "LRF", "Subsite", "Document")
PROFILES_THAT_BRING_TYPES = ("plone.volto:default", "plone.app.multilingual:default")


@implementer(INonInstallable)
class HiddenProfiles:
    """Keeps the Add-ons panel to one entry."""

    def getNonInstallableProfiles(self) -> list[str]:
        """The profiles that the panel does not offer."""
        return [f"{PREFIX}:uninstall"]


def post_install(setup: SetupTool) -> None:
    """Make the sitemap work at once."""
    _enable_behaviors()
    versioning.add_modifier()
    backup.restore()
    robots.install()
    scan.schedule(api.portal.get_tool("portal_catalog"))


def pre_uninstall(setup: SetupTool) -> None:
    """Leave nothing that needs the package, and lose nothing."""
    if not is_installed(setup):
        return
    backup.save()
    robots.uninstall()
    versioning.remove_modifier()
    disable_behavior(ARTICLE_BEHAVIOR)
    disable_behavior(SECTION_BEHAVIOR)


@adapter(IProfileImportedEvent)
def catch_up(event: IProfileImportedEvent) -> None:
    """Installed after us, these add-ons bring folder types or a new robots.txt."""
    profile = (event.profile_id or "").removeprefix("profile-")
    if (
        profile in PROFILES_THAT_BRING_TYPES
        and event.full_import
        and is_installed(event.tool)
    ):
        _enable_behaviors()
        robots.install()


def _enable_behaviors() -> None:
    types = api.portal.get_tool("portal_types")
    folders = [
        name
        for name in SECTION_TYPES
        if name in types
        and IFolderish.implementedBy(resolveDottedName(types[name].klass))
    ]
    enable_behavior(ARTICLE_BEHAVIOR, ["News Item"])
    enable_behavior(SECTION_BEHAVIOR, folders)
