"""The values that a new translation starts with.

The fields are not language-independent, because the translator may change them.
Keywords and a section's name, language and public URL belong to one language.
"""

from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Container
from collections.abc import Sequence
from collective.newssitemap import tree
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.behaviors.newsvalues import NewsValues
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.controlpanel.settings import Settings
from collective.newssitemap.listing.verdict import inherited
from collective.newssitemap.listing.verdict import sections_of
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.store.record import read_article
from collective.newssitemap.store.record import Section
from collective.newssitemap.store.record import SECTION_PREFIX
from plone.dexterity.content import DexterityContent
from zope import schema
from zope.interface import alsoProvides
from zope.interface import Interface


ARTICLE_PREFIX = "news_"


class ICopiedField(Interface):
    """Marks a field that `first_values` may fill."""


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


def first_values(
    original: DexterityContent, folder: DexterityContent
) -> dict[str, object]:
    """Return the values that a translation in this folder starts with, by field.

    It gets the original's own values. It also gets the exclusion, access and genres
    that reach the original in another way, where the folder would not give the same.
    """
    settings, sections = read_settings(), sections_of(original)
    given = _given_by(sections_of(folder), settings)
    values: dict[str, object] = {}
    if ISection(original, None) is not None:
        wanted = _given_by(sections, settings)
        values |= _missing(wanted, given, SECTION_PREFIX)
        # A section's values also apply to the section itself, if it is an article.
        given = wanted._replace(exclude=wanted.exclude or given.exclude)
    if is_article(original):
        wanted = _applying_to(original, sections, settings)
        values |= _missing(wanted, given, ARTICLE_PREFIX)
    return values | _own_values(original)


def copy_values(
    original: DexterityContent, translation: DexterityContent, entered: Container[str]
) -> None:
    """Give a new translation its first values, except for the entered fields."""
    folder = aq_parent(aq_inner(translation))
    for name, value in first_values(original, folder).items():
        if name not in entered:
            setattr(translation, name, value)
            translation.reindexObject()


def _own_values(item: DexterityContent) -> dict[str, object]:
    """Return the copied fields that are not empty on the item."""
    values = {}
    for field in COPIED_FIELDS:
        value = tree.own_value(item, field.__name__)
        if isinstance(field, schema.List):
            value = newsvalues.items(value)  # A script may have stored a text.
        if value:
            values[field.__name__] = value
    return values


def _given_by(sections: Sequence[Section], settings: Settings) -> NewsValues:
    """Return what an item with empty fields gets from its sections and the site."""
    return NewsValues(
        exclude=inherited("exclude", sections, settings)[0],
        access=inherited("access", sections, settings)[0],
        genres=inherited("genres", sections, settings)[0],
    )


def _applying_to(
    article: DexterityContent, sections: Sequence[Section], settings: Settings
) -> NewsValues:
    """Return what applies to an article, wherever it comes from."""
    path, public = tree.path_of(article), tree.is_public(article)
    verdict = Verdict(path, public, read_article(article), sections, settings)
    return NewsValues(
        # The translator may translate a Tag or drop it, so the field has to say it.
        exclude=verdict.value("exclude")[0] or bool(verdict.excluded_tags),
        access=verdict.value("access")[0],
        genres=verdict.value("genres")[0],
    )


def _missing(wanted: NewsValues, given: NewsValues, prefix: str) -> dict[str, object]:
    """Return the fields that must be set to get the wanted values, not the given."""
    values: dict[str, object] = {}
    if wanted.exclude and not given.exclude:
        values[f"{prefix}exclude"] = True
    access = wanted.access or newsvalues.OPEN_ACCESS
    if access != (given.access or newsvalues.OPEN_ACCESS):
        values[f"{prefix}access"] = access
    genres = wanted.genres or [newsvalues.NO_GENRE]
    if set(genres) != set(given.genres or [newsvalues.NO_GENRE]):
        values[f"{prefix}genres"] = list(genres)
    return values
