"""The fields whose values a new translation takes from its original.

They are not language-independent, because the translator may change them. Keywords
and a section's name, language and public URL belong to one language.
"""

from collections.abc import Container
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.tree import own_value
from copy import copy
from plone.dexterity.content import DexterityContent
from zope.interface import alsoProvides
from zope.interface import Interface


class ICopiedField(Interface):
    """Marks a field that starts with the original's value."""


COPIED_FIELDS = (
    IArticle.get("news_exclude"),
    IArticle.get("news_access"),
    IArticle.get("news_genres"),
    IArticle.get("news_stock_tickers"),
    ISection.get("news_section_exclude"),
    ISection.get("news_section_access"),
    ISection.get("news_section_genres"),
)
for copied_field in COPIED_FIELDS:
    alsoProvides(copied_field, ICopiedField)


def copy_values(
    original: DexterityContent, translation: DexterityContent, entered: Container[str]
) -> None:
    """Give a new translation its original's values, except for the entered fields."""
    if not is_installed(translation):
        return
    for field in COPIED_FIELDS:
        name = field.__name__
        value = own_value(original, name)
        if value and name not in entered:
            setattr(translation, name, copy(value))
            translation.reindexObject()
