"""The handlers of the two profiles."""

from collections.abc import Container
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import disable_behavior
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.controlpanel.settings import PROFILE
from collective.newssitemap.dates import versioning
from collective.newssitemap.install import backup
from collective.newssitemap.install import contenttypes
from collective.newssitemap.install import robots
from collective.newssitemap.store import rows
from collective.newssitemap.store import scan
from collective.newssitemap.store.trees import Store
from plone import api
from plone.base.interfaces import INonInstallable
from Products.GenericSetup.events import BaseProfileImportEvent
from Products.GenericSetup.interfaces import IBeforeProfileImportEvent
from Products.GenericSetup.interfaces import IProfileImportedEvent
from Products.GenericSetup.tool import SetupTool
from zExceptions import BadRequest
from zope.component import adapter
from zope.interface import implementer


PROFILES_THAT_BRING_TYPES = ("plone.volto:default", "plone.app.multilingual:default")


@implementer(INonInstallable)
class HiddenProfiles:
    """Keeps the Add-ons panel to one entry."""

    def getNonInstallableProfiles(self) -> list[str]:
        """Return the profiles that the panel does not offer."""
        return [f"{PREFIX}:uninstall"]


def pre_install(setup: SetupTool) -> None:
    """Refuse a site whose catalog the add-on cannot read."""
    missing = rows.missing_in_catalog(api.portal.get())
    if missing:
        raise BadRequest(
            f"{PREFIX} needs Plone's standard catalog, but this site's portal_catalog "
            f"lacks: {', '.join(missing)}. It does not work with plone.pgcatalog."
        )


def post_install(setup: SetupTool) -> None:
    """Make the sitemap work at once, with what an earlier uninstall has kept."""
    versioning.add_modifier()
    backup.restore_settings()
    contenttypes.enable_behaviors()
    robots.install()
    backup.restore_section_lines()
    scan.schedule(api.portal.get())


def pre_uninstall(setup: SetupTool) -> None:
    """Remove all that needs the package, and keep plain copies for a reinstall."""
    if not is_installed(setup):
        return
    backup.save()
    contenttypes.note_switched_off()
    robots.uninstall()
    versioning.remove_modifier()
    Store.remove(api.portal.get())
    disable_behavior(ARTICLE_BEHAVIOR)
    disable_behavior(SECTION_BEHAVIOR)


@adapter(IBeforeProfileImportEvent)
def before_profile_import(event: IBeforeProfileImportEvent) -> None:
    """Note what is switched off, before an import that ends by switching it on."""
    if _imports_one_of([PROFILE, *PROFILES_THAT_BRING_TYPES], event):
        contenttypes.note_switched_off()


@adapter(IProfileImportedEvent)
def after_profile_import(event: IProfileImportedEvent) -> None:
    """Set up the folder types and the robots.txt that a later add-on has brought."""
    if _imports_one_of(PROFILES_THAT_BRING_TYPES, event):
        contenttypes.enable_behaviors()
        robots.install()


def _imports_one_of(profiles: Container[str], event: BaseProfileImportEvent) -> bool:
    """Return whether one of the profiles is imported whole, into a site of ours."""
    profile = (event.profile_id or "").removeprefix("profile-")
    return profile in profiles and event.full_import and is_installed(event.tool)
