"""Keeps what uninstall removes, as plain values on the site, for a reinstall."""

from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.behaviors.entries import tidy_entries
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.install import robots
from collective.newssitemap.interfaces import ISettings
from plone import api
from typing import Any
from zope.annotation.interfaces import IAnnotations
from zope.schema.interfaces import IChoice


SETTINGS_KEY = f"{PREFIX}.settings"  # From the field's name to its value
BEHAVIORS_KEY = f"{PREFIX}.behaviors"  # From the behavior's name to types' names
SECTION_LINES_KEY = f"{PREFIX}.section_lines"  # The addresses of sections' sitemaps


def save() -> None:
    """Store the settings, the types with our behaviors, and the sections' lines."""
    portal = api.portal.get()
    registry = portal.portal_registry
    annotations = IAnnotations(portal)
    annotations[SETTINGS_KEY] = {
        name: registry[f"{PREFIX}.{name}"]
        for name in ISettings.names()
        if f"{PREFIX}.{name}" in registry
    }
    annotations[BEHAVIORS_KEY] = {
        behavior: types_with(behavior)
        for behavior in (ARTICLE_BEHAVIOR, SECTION_BEHAVIOR)
    }
    annotations[SECTION_LINES_KEY] = robots.section_lines()


def restore_settings() -> None:
    """Put back the settings and the behaviors that `save` has stored, if any."""
    portal = api.portal.get()
    registry = portal.portal_registry
    annotations = IAnnotations(portal)
    for behavior, types in annotations.pop(BEHAVIORS_KEY, {}).items():
        enable_behavior(behavior, types)
    for name, value in annotations.pop(SETTINGS_KEY, {}).items():
        if value != registry[f"{PREFIX}.{name}"]:
            tidy = tidy_entries(ISettings.get(name), value)
            registry[f"{PREFIX}.{name}"] = _still_offered(name, tidy)


def restore_section_lines() -> None:
    """Put the sections' lines that `save` has stored back into robots.txt."""
    annotations = IAnnotations(api.portal.get())
    robots.restore_section_lines(annotations.pop(SECTION_LINES_KEY, []))


def _still_offered(name: str, value: Any) -> Any:
    """Return a setting without the types or states that have left the site."""
    choice: Any = getattr(ISettings.get(name), "value_type", None)
    if not value or not IChoice.providedBy(choice):
        return value
    vocabulary = choice.bind(api.portal.get()).vocabulary
    return [each for each in value if each in vocabulary]
