"""What applies while a field of ours is empty."""

from Acquisition import aq_inner
from Acquisition import aq_parent
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors.newsvalues import NO_VALUES
from collective.newssitemap.behaviors.newsvalues import OPEN_ACCESS
from collective.newssitemap.behaviors.vocabularies import language_label
from collective.newssitemap.behaviors.vocabularies import short_labels
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.sections import sections_of
from dataclasses import replace
from typing import Any
from ZPublisher.HTTPRequest import HTTPRequest


# From a field's name to the value that it sets
VALUES = {
    "publication_name": "name",
    "publication_language": "language",
    "public_url": "public_url",
    "news_access": "access",
    "news_section_name": "name",
    "news_section_language": "language",
    "news_section_access": "access",
}


def hint(field: Any, context: Any, request: HTTPRequest, adding: bool = False) -> str:
    """The text for an empty field. While `adding`, the context is the container."""
    name = VALUES.get(field.__name__)
    if name is None:
        return ""
    settings = read_settings()
    if field.interface is ISettings:
        settings = replace(settings, defaults=NO_VALUES)
    if name == "public_url":
        return read_addresses(request, settings, ()).root_url
    is_own_section = field.interface is ISection and not adding
    sections = sections_of(aq_parent(aq_inner(context)) if is_own_section else context)
    levels = [*(section.values for section in sections), settings.defaults]
    value = next(filter(None, (getattr(level, name) for level in levels)), "")
    if name == "name":
        return value or settings.site_title
    if name == "access":
        return say(
            _("The default: ${value}"), value=short_labels([value or OPEN_ACCESS])
        )
    if value:
        return say(_("The default: ${value}"), value=language_label(value))
    return say(_("Each article's own, else the site's"))
