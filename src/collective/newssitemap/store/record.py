"""All that a sitemap needs to know of an item, so that a fetch need not load it."""

from Acquisition import aq_base
from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Iterable
from collective.newssitemap import tree
from collective.newssitemap.articledata.adapter import ImageLink
from collective.newssitemap.articledata.pictures import Picture
from collective.newssitemap.articledata.pictures import read_picture
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.behaviors.newsvalues import NewsValues
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.images import replaced_at
from collective.newssitemap.errors import log_errors
from itertools import pairwise
from plone.app.contenttypes.interfaces import IImage
from plone.app.contenttypes.interfaces import ILink
from plone.base.defaultpage import is_default_page
from plone.dexterity.content import DexterityContent
from typing import Any
from typing import NamedTuple
from zope.interface import directlyProvidedBy

import json


WORKING_COPY = "plone.app.iterate.interfaces.IWorkingCopy"
ARTICLE_VALUES = ("genres", "access", "keywords", "stock_tickers", "exclude")
DECODER = json.JSONDecoder()
SECTION_PREFIX = "news_section_"
SECTION_FIELDS = frozenset(ISection.names())


class Section(NamedTuple):
    """A folder, and what it says about the articles below it."""

    path: str
    title: str
    values: NewsValues

    def dump(self) -> tuple[Any, ...]:
        """Return it as plain tuples."""
        return self.path, self.title, tuple(self.values)

    @classmethod
    def load(cls, stored: tuple[Any, ...]) -> "Section":
        """Return the section for which `dump` gave this."""
        path, title, values = stored
        return cls(path, title, NewsValues(*values))


class ImageRecord(NamedTuple):
    """An Image, which articles may show."""

    viewable: bool  # By anonymous visitors
    picture: Picture | None
    replaced: int  # When it got this picture in place of another

    def dump(self) -> str:
        """Return it as one text."""
        return json.dumps(self, separators=(",", ":"))

    @classmethod
    def load(cls, stored: str) -> "ImageRecord":
        """Return the record for which `dump` gave this."""
        viewable, picture, replaced = json.loads(stored)
        return cls(viewable, Picture(*picture) if picture else None, replaced)


class ArticleRecord(NamedTuple):
    """An article. It is stored by position, so a new field needs an upgrade step."""

    portal_type: str = ""
    state: str = ""  # Empty without a workflow
    title: str = ""
    language: str = ""
    modified: int = 0
    published: int | None = None  # In the future for a scheduled article
    waiting: bool = False  # For a date, which it gets when visitors can find it
    effective: int | None = None
    expires: int | None = None
    view_denied: bool = False  # The catalog's index follows another permission.
    working_copy: bool = False
    is_link: bool = False
    noindex: bool = False
    canonical_url: str = ""
    default_page: bool = False
    shared_in: str = ""  # The language in whose root a shared item was met
    failed: bool = False  # Reading it raised an error, usually in a site's adapter
    basis: rule.Basis = rule.Basis.GOING_PUBLIC
    tags: tuple[str, ...] = ()
    linked_images: tuple[str, ...] = ()  # UIDs, which come before its own picture
    picture: Picture | None = None
    article: NewsValues = newsvalues.NO_VALUES

    @property
    def date(self) -> int | None:
        """The date under which it is stored. None while it waits for one."""
        return None if self.waiting else self.published

    def dump(self) -> str:
        """Return it as one text, which is quick to pickle with its whole bucket."""
        return json.dumps(self, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def load(cls, stored: str) -> "ArticleRecord":
        """Return the record for which `dump` gave this."""
        *fields, basis, tags, links, picture, values = DECODER.raw_decode(stored)[0]
        if picture is not None:
            picture = Picture._make(picture)
        fields += rule.Basis(basis), tuple(tags), tuple(links), picture
        fields.append(_load_values(values))
        return cls._make(fields)


def read_article(
    item: DexterityContent, current: CurrentValues | None = None
) -> ArticleRecord:
    """Return the record of an item, taken as an article.

    After an error it is marked as failed, and it keeps what was read until then. So the
    page keeps its noindex tag if a later property of the adapter fails.
    """
    record = ArticleRecord(item.portal_type, failed=True)
    with log_errors(item):
        current = current or CurrentValues(item)
        record = _with_plones_values(record, current)
        record = record._replace(
            article=NewsValues(exclude=bool(current.data.exclude)),
            tags=newsvalues.tidy_tags(current.data.tags),
        )
        return _with_article_data(record, current)
    return record


def read_image(item: Any) -> ImageRecord | None:
    """Return the record of an Image, or None for any other item."""
    if not IImage.providedBy(item):
        return None
    viewable = tree.anonymous_may("View", item)
    return ImageRecord(viewable, read_picture(item, "image"), replaced_at(item))


def has_section_values(item: Any) -> bool:
    """Return whether an item has a section's values, even without the behavior."""
    item._p_activate()
    return any(map(vars(item).get, SECTION_FIELDS))


def read_section(item: Any) -> Section | None:
    """Return the section of a folder that has values of its own.

    If its type has lost the behavior, only the exclusion counts.
    """
    if not has_section_values(item):
        return None
    values = {
        name.removeprefix(SECTION_PREFIX): tree.own_value(item, name)
        for name in SECTION_FIELDS
    }
    if ISection(item, None) is None:
        values = {"exclude": values["exclude"]}
    title = newsvalues.as_text(item.Title())
    return Section(tree.path_of(item), title, newsvalues.tidy_values(values))


def shared_in(item: Any) -> str:
    """Return the language in whose root a language-independent item is met."""
    for folder, language_root in pairwise(tree.containers(item)):
        if getattr(aq_base(folder), "portal_type", "") == "LIF":
            return language_root.Language()
    return ""


def _with_plones_values(record: ArticleRecord, current: CurrentValues) -> ArticleRecord:
    item, dates = current.item, tracking.read(current)
    # A scheduled article gets its date in advance.
    publication = rule.settle(dates.publication, current.periods)
    basis = publication.basis
    if publication.original_date is not None:
        basis = rule.Basis.ORIGINAL
    markers = {each.__identifier__ for each in directlyProvidedBy(item)}
    return record._replace(
        state=current.snapshot.state,
        language=newsvalues.as_text(item.Language()),
        modified=dates.modified,
        published=publication.published,
        waiting=publication.is_waiting,
        basis=basis,
        effective=current.effective,
        expires=current.expires,
        view_denied=not tree.anonymous_may("View", item),
        working_copy=WORKING_COPY in markers,
        is_link=ILink.providedBy(item),
        default_page=is_default_page(aq_parent(aq_inner(item)), item),
        shared_in=shared_in(item),
    )


def _with_article_data(record: ArticleRecord, current: CurrentValues) -> ArticleRecord:
    data = current.data
    linked_images, picture = _images(current.item, data.images)
    values = {name: getattr(data, name) for name in ARTICLE_VALUES}
    return record._replace(
        title=newsvalues.as_text(data.title),
        article=newsvalues.tidy_values(values),
        noindex=bool(data.noindex),
        canonical_url=newsvalues.as_text(data.canonical_url),
        linked_images=linked_images,
        picture=picture,
        failed=False,
    )


def _images(
    item: DexterityContent, images: Iterable[str | ImageLink]
) -> tuple[tuple[str, ...], Picture | None]:
    """Return the first own picture, and the linked Images that come before it."""
    uids = []
    for image in images:
        if isinstance(image, ImageLink):
            uids.append(newsvalues.as_text(image.uid))
            continue
        picture = read_picture(item, image)
        if picture is not None:
            return tuple(uids), picture
    return tuple(uids), None


def _load_values(values: list[Any]) -> NewsValues:
    if not any(values):
        return newsvalues.NO_VALUES
    # JSON has made lists of the tuples.
    return NewsValues._make([tuple(v) if type(v) is list else v for v in values])
