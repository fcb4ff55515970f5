"""Which content types have the behaviors."""

from collections.abc import Iterable
from plone import api
from plone.dexterity.interfaces import IDexterityFTI


def types_with(behavior: str) -> list[str]:
    """Return the names of the types that have a behavior."""
    types = api.portal.get_tool("portal_types").objectItems()
    return [name for name, fti in types if behavior in getattr(fti, "behaviors", ())]


def enable_behavior(behavior: str, type_names: Iterable[str]) -> None:
    """Give a behavior to those of the types that exist."""
    types = api.portal.get_tool("portal_types")
    for type_name in type_names:
        fti = types.get(type_name)
        if IDexterityFTI.providedBy(fti) and behavior not in fti.behaviors:
            fti.manage_changeProperties(behaviors=[*fti.behaviors, behavior])


def disable_behavior(behavior: str, *type_names: str) -> None:
    """Take a behavior from these types, or else from all."""
    types = api.portal.get_tool("portal_types")
    for type_name in type_names or types_with(behavior):
        fti = types[type_name]
        kept = [name for name in fti.behaviors if name != behavior]
        fti.manage_changeProperties(behaviors=kept)
