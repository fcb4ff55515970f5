"""Gives our behaviors to Plone's types, unless an administrator switched them off."""

from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import disable_behavior
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.controlpanel import settings
from plone import api
from plone.dexterity.interfaces import IDexterityFTI
from plone.dexterity.utils import resolveDottedName
from Products.CMFCore.interfaces import IFolderish
from zope.annotation.interfaces import IAnnotations


ARTICLE_TYPES = ("News Item",)
# With Volto, pages are the folders.
SECTION_TYPES = ("Folder", "LRF", "Subsite", "Document")

# From the behavior's name to types' names
SWITCHED_OFF_KEY = f"{settings.PREFIX}.switched_off"


def note_switched_off() -> None:
    """Note the types that lack a behavior which an install would give them."""
    portal = api.portal.get()
    chosen_types = settings.stored_list(portal, settings.TYPES_SETTING) or ()
    expected = {
        ARTICLE_BEHAVIOR: {*ARTICLE_TYPES, *chosen_types} & {*portal.portal_types},
        SECTION_BEHAVIOR: {*_folder_types()},
    }
    IAnnotations(portal)[SWITCHED_OFF_KEY] = {
        behavior: sorted(names - {*types_with(behavior)})
        for behavior, names in expected.items()
    }


def enable_behaviors() -> None:
    """Switch the behaviors on, and off again where `note_switched_off` found them so.

    Call this after restoring the settings, because choosing a type switches one on too.
    """
    enable_behavior(ARTICLE_BEHAVIOR, ARTICLE_TYPES)
    enable_behavior(SECTION_BEHAVIOR, _folder_types())
    switched_off = IAnnotations(api.portal.get()).pop(SWITCHED_OFF_KEY, {})
    for behavior, names in switched_off.items():
        for name in types_with(behavior):
            if name in names:
                disable_behavior(behavior, name)


def _folder_types() -> list[str]:
    """Return those of the `SECTION_TYPES` that are folders in this site."""
    portal_types = api.portal.get_tool("portal_types")
    names = []
    for name in SECTION_TYPES:
        fti = portal_types.get(name)
        if not IDexterityFTI.providedBy(fti):
            continue
        if IFolderish.implementedBy(resolveDottedName(fti.klass)):
            names.append(name)
    return names
