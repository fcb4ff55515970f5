"""Fields, settings and their values, in the words of the forms."""

from collections.abc import Mapping
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.behaviors.vocabularies import LABELS
from collective.newssitemap.behaviors.vocabularies import short_labels
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from plone import api
from typing import Any
from zope.globalrequest import getRequest
from zope.i18n import translate
from zope.schema.interfaces import IChoice


EMPTY = _("empty")
# The fields of a Sitemap object
OLD_LABELS = {
    "portalTypes": _("Content types"),
    "states": _("Review states"),
    "blackout_list": _("Blackout entries"),
}


def label(field: Any) -> str:
    """The title of a schema's field."""
    return translate(field.title, context=getRequest())


def shown(field: Any, value: object) -> str:
    """A value of a field, with the titles of its choices."""
    if isinstance(value, bool):
        return say(_("Yes") if value else _("No"))
    choice = getattr(field, "value_type", field)
    names = items(value)
    if IChoice.providedBy(choice):
        vocabulary = choice.bind(api.portal.get()).vocabulary
        names = [_title(vocabulary, name) for name in names]
    return ", ".join(names) or say(EMPTY)


def article_values(values: Mapping[str, object]) -> str:
    """Values of the Google News tab, each after its label."""
    pairs = ((IArticle.get(name), value) for name, value in values.items())
    return "; ".join(f"{label(field)}: {shown(field, value)}" for field, value in pairs)


def _title(vocabulary: Any, name: str) -> str:
    if name not in vocabulary:
        return name
    title = vocabulary.getTerm(name).title or name
    if title == LABELS.get(name):
        return short_labels([name])
    return translate(title, context=getRequest())
