"""Mends the lists of texts that earlier releases let a form store in the settings."""

from collective.newssitemap.behaviors import validators
from collective.newssitemap.behaviors.entries import tidy_entries
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.interfaces import ISettings
from plone import api


def remove() -> None:
    """Remove the empty entries, and give each agency an entry of its own.

    Articles need nothing: their behavior leaves empty entries out when it reads.
    """
    registry = api.portal.get_tool("portal_registry")
    for name in ISettings.names():
        stored = registry.get(f"{PREFIX}.{name}")
        tidy = tidy_entries(ISettings.get(name), stored)
        if name == "agencies" and tidy:
            tidy = _one_agency_each(tidy)
        if tidy != stored:
            registry[f"{PREFIX}.{name}"] = tidy


def _one_agency_each(entries: list[str]) -> list[str]:
    """Split the entries that match nothing, and that the form would now refuse."""
    names = []
    for entry in entries:
        names += validators.names_in(entry, validators.is_creator)
    return list(dict.fromkeys(names))
