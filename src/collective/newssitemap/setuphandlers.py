from collections.abc import Iterable
from collective.newssitemap import robots
from collective.newssitemap.listing.catalog import SECTION_INDEX
from collective.newssitemap.listing.indexing import refresh
from collective.newssitemap.settings import ARTICLE_BEHAVIOR
from collective.newssitemap.settings import is_installed
from collective.newssitemap.settings import PREFIX
from collective.newssitemap.settings import SECTION_BEHAVIOR
from DateTime import DateTime
from plone import api
from plone.base.interfaces import INonInstallable
from plone.dexterity.interfaces import IDexterityFTI
from plone.dexterity.utils import resolveDottedName
from Products.CMFCore.interfaces import IFolderish
from Products.GenericSetup.interfaces import IProfileImportedEvent
from Products.GenericSetup.tool import SetupTool
from Products.ZCatalog.ProgressHandler import ZLogHandler
from zope.annotation.interfaces import IAnnotations
from zope.component import adapter
from zope.interface import implementer

import transaction


# The catalog keeps no time of a transition. So that an approval in the last 48 hours
# is found without waking the archive, install looks at what was edited before it.
LOOK_BACK_DAYS = 14
SAVEPOINT_EVERY = 1000

# With Volto, pages are the folders.
SECTION_TYPES = ("Folder", "LRF", "Subsite", "Document")
PROFILES_THAT_BRING_TYPES = ("plone.volto:default", "plone.app.multilingual:default")

# Between uninstall and reinstall: the UIDs of the sections, as plain strings.
SECTIONS_KEY = f"{PREFIX}.sections"


@implementer(INonInstallable)
class HiddenProfiles:
    def getNonInstallableProfiles(self) -> list[str]:
        return [f"{PREFIX}:uninstall"]


def post_install(setup: SetupTool) -> None:
    _enable_behaviors()
    robots.install()
    _index_recent_items()


def pre_uninstall(setup: SetupTool) -> None:
    if not is_installed():
        return
    robots.uninstall()
    ours = (ARTICLE_BEHAVIOR, SECTION_BEHAVIOR)
    for fti in api.portal.get_tool("portal_types").objectValues():
        if IDexterityFTI.providedBy(fti) and set(ours) & set(fti.behaviors):
            kept = [name for name in fti.behaviors if name not in ours]
            fti.manage_changeProperties(behaviors=kept)
    search = api.portal.get_tool("portal_catalog").unrestrictedSearchResults
    if sections := [brain.UID for brain in search({SECTION_INDEX: True})]:
        IAnnotations(api.portal.get())[SECTIONS_KEY] = sections


@adapter(IProfileImportedEvent)
def catch_up(event: IProfileImportedEvent) -> None:
    """Installed after us, these add-ons bring folder types or a new robots.txt."""
    profile = (event.profile_id or "").removeprefix("profile-")
    if profile in PROFILES_THAT_BRING_TYPES and event.full_import and is_installed():
        _enable_behaviors()
        robots.install()


def enable_behavior(behavior: str, type_names: Iterable[str]) -> None:
    types = api.portal.get_tool("portal_types")
    for fti in map(types.get, type_names):
        if IDexterityFTI.providedBy(fti) and behavior not in fti.behaviors:
            fti.manage_changeProperties(behaviors=[*fti.behaviors, behavior])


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


def _index_recent_items() -> None:
    portal = api.portal.get()
    search = portal.portal_catalog.unrestrictedSearchResults
    recently = {"query": DateTime() - LOOK_BACK_DAYS, "range": "min"}
    found = [search(modified=recently), search(effective=recently)]
    if sections := IAnnotations(portal).pop(SECTIONS_KEY, None):
        found.append(search(UID=sections))
    paths = sorted({brain.getPath() for brains in found for brain in brains})

    progress = ZLogHandler(SAVEPOINT_EVERY)
    progress.init("Indexing recent items for the news sitemap", len(paths))
    for count, path in enumerate(paths, 1):
        item = portal.unrestrictedTraverse(path, None)
        # A stale catalog entry may name nothing, or something acquired.
        if item is not None and "/".join(item.getPhysicalPath()) == path:
            refresh(item)
        progress.report(count)
        if count % SAVEPOINT_EVERY == 0:
            transaction.savepoint(optimistic=True)
    progress.finish()
