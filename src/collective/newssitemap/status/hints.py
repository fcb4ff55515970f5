"""What applies while a field of ours is empty."""

from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.behaviors import vocabularies
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.verdict import inherited
from collective.newssitemap.listing.verdict import sections_of
from dataclasses import replace
from typing import Any
from ZPublisher.HTTPRequest import HTTPRequest


# From a field's name to the value that it sets
VALUES = {
    "publication_name": "name",
    "publication_language": "language",
    "public_url": "public_url",
    "news_access": "access",
    "news_genres": "genres",
    "news_exclude": "exclude",
    "news_section_name": "name",
    "news_section_language": "language",
    "news_section_access": "access",
    "news_section_genres": "genres",
    "news_section_exclude": "exclude",
}


def hints(field: Any, folder: Any, request: HTTPRequest) -> dict[str, str]:
    """Return a field's `placeholder`, or for checkboxes its longer `description`.

    The field inherits from the folder and from what lies above. No section is named,
    because the viewer may not be allowed to see it.
    """
    name = VALUES.get(field.__name__)
    if name is None:
        return {}
    text = _what_applies(name, field, folder, request)
    if not text:
        return {}
    if name in ("genres", "exclude"):
        return {"description": f"{say(field.description)} {text}".strip()}
    return {"placeholder": text}


def _what_applies(name: str, field: Any, folder: Any, request: HTTPRequest) -> str:
    """Return the hint for the value of this name, or "" if there is none to give."""
    settings = read_settings()
    if field.interface is ISettings:
        settings = replace(settings, defaults=newsvalues.NO_VALUES)
    value, _origin = inherited(name, sections_of(folder), settings)
    match name:
        case "public_url":
            addresses = read_addresses(request, settings, ())
            return "" if addresses.is_guess else addresses.root_url
        case "name":
            return value
        case "exclude":
            message = _("A section above it is excluded, so it is excluded already.")
            return say(message) if value else ""
        case "language" if not value:
            return say(_("Each article's own, else the site's"))
        case "language":
            label = vocabularies.language_label(value)
        case "genres":
            label = vocabularies.short_labels(value or [newsvalues.NO_GENRE])
        case _:
            label = vocabularies.short_labels([value or newsvalues.OPEN_ACCESS])
    return say(_("The default: ${value}"), value=label)
