"""All that a sitemap needs to know of an item, so that a fetch need not wake it."""

from Acquisition import aq_base
from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Iterable
from collective.newssitemap import tree
from collective.newssitemap.articledata.adapter import ImageLink
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.errors import log_errors
from collective.newssitemap.interfaces import IArticleData
from itertools import pairwise
from plone.app.contenttypes.interfaces import IImage
from plone.app.contenttypes.interfaces import ILink
from plone.base.defaultpage import is_default_page
from plone.dexterity.content import DexterityContent
from plone.namedfile.interfaces import IImage as IImageValue
from typing import Any
from typing import NamedTuple
from zope.interface import directlyProvidedBy

import json


WORKING_COPY = "plone.app.iterate.interfaces.IWorkingCopy"
ARTICLE_VALUES = ("genres", "access", "keywords", "stock_tickers")
DECODER = json.JSONDecoder()
SECTION_PREFIX = "news_section_"
SECTION_FIELDS = frozenset(ISection.names())


class Picture(NamedTuple):
    """An image field of an item, and the size of what it holds."""

    field: str
    width: int
    height: int


class Section(NamedTuple):
    """A folder, and what it says about the articles below it."""

    path: str
    title: str
    values: newsvalues.NewsValues

    def dump(self) -> tuple[Any, ...]:
        """Return it as plain tuples."""
        return self.path, self.title, tuple(self.values)

    @classmethod
    def load(cls, stored: tuple[Any, ...]) -> "Section":
        """Return the section for which `dump` gave this."""
        path, title, values = stored
        return cls(path, title, newsvalues.NewsValues(*values))


class ImageRecord(NamedTuple):
    """An Image, which articles may show."""

    viewable: bool  # By anonymous visitors
    picture: Picture | None

    def dump(self) -> str:
        """Return it as one text."""
        return json.dumps(self, separators=(",", ":"))

    @classmethod
    def load(cls, stored: str) -> "ImageRecord":
        """Return the record for which `dump` gave this."""
        viewable, picture = json.loads(stored)
        return cls(viewable, Picture(*picture) if picture else None)


class ArticleRecord(NamedTuple):
    """Of an article or an Image. It is stored by position: a change needs a scan."""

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
    article: newsvalues.NewsValues = newsvalues.NO_VALUES

    @property
    def date(self) -> int | None:
        """The date under which it is stored. None while it waits for one."""
        return None if self.waiting else self.published

    def dump(self) -> str:
        """As one text, since each write pickles the neighbours in its bucket too."""
        return json.dumps(self, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def load(cls, stored: str) -> "ArticleRecord":
        """The inverse of `dump`."""
        *fields, basis, tags, links, picture, values = DECODER.raw_decode(stored)[0]
        article = newsvalues.NO_VALUES
        if any(values):
            article = newsvalues.NewsValues._make(
                tuple(v) if type(v) is list else v for v in values
            )
        picture = picture and Picture(*picture)
        fields += rule.Basis(basis), tuple(tags), tuple(links), picture, article
        return cls._make(fields)


def read_article(
    item: DexterityContent, look: CurrentValues | None = None
) -> ArticleRecord:
    """The record of an item, taken as an article. An error costs only this one."""
    record = ArticleRecord(item.portal_type, failed=True)
    with log_errors(item):
        look = look or CurrentValues(item)
        dating, modified, _seen = tracking.read(look)
        dating = rule.settle(dating, look.periods)
        markers = {each.__identifier__ for each in directlyProvidedBy(item)}
        record = record._replace(
            state=look.seen.state,
            language=newsvalues.as_text(item.Language()),
            modified=modified,
            published=dating.published,
            waiting=dating.is_waiting,
            basis=rule.Basis.ORIGINAL if dating.original else dating.basis,
            effective=look.effective,
            expires=look.expires,
            view_denied=not tree.anonymous_may("View", item),
            working_copy=WORKING_COPY in markers,
            is_link=ILink.providedBy(item),
            default_page=is_default_page(aq_parent(aq_inner(item)), item),
            shared_in=shared_in(item),
        )
        data = IArticleData(item)
        # First, so that the page keeps its noindex tag if another property fails.
        exclude = bool(data.exclude)
        record = record._replace(
            article=newsvalues.NewsValues(exclude=exclude),
            tags=newsvalues.tidy_tags(data.tags),
        )
        linked_images, picture = _images(item, data.images)
        own = {name: getattr(data, name) for name in ARTICLE_VALUES}
        return record._replace(
            title=newsvalues.as_text(data.title),
            article=newsvalues.tidy_values({**own, "exclude": exclude}),
            noindex=bool(data.noindex),
            canonical_url=newsvalues.as_text(data.canonical_url),
            linked_images=linked_images,
            picture=picture,
            failed=False,
        )
    return record


def read_image(item: Any) -> ImageRecord | None:
    """Return the record of an Image, or None for any other item."""
    if not IImage.providedBy(item):
        return None
    return ImageRecord(tree.anonymous_may("View", item), _picture(item, "image"))


def has_section_values(item: Any) -> bool:
    """Also true while its type lacks the behavior, so that it can be found again."""
    item._p_activate()
    return any(map(vars(item).get, SECTION_FIELDS))


def read_section(item: Any) -> Section | None:
    """A folder with values of its own. Without the behavior, only exclusion counts."""
    if not has_section_values(item):
        return None
    tab = ISection(item, None)
    stored = {name: tree.own_value(item, name) for name in SECTION_FIELDS}
    values = {key.removeprefix(SECTION_PREFIX): each for key, each in stored.items()}
    tidy = newsvalues.tidy_values(
        {"exclude": values["exclude"]} if tab is None else values
    )
    return Section(tree.path_of(item), newsvalues.as_text(item.Title()), tidy)


def shared_in(item: Any) -> str:
    """The language in whose root a language-independent item is met."""
    for folder, language_root in pairwise(tree.containers(item)):
        if getattr(aq_base(folder), "portal_type", "") == "LIF":
            return language_root.Language()
    return ""


def _images(
    item: DexterityContent, images: Iterable[str | ImageLink]
) -> tuple[tuple[str, ...], Picture | None]:
    """The linked images up to the first own picture, which is always there."""
    uids = []
    for image in images:
        if isinstance(image, ImageLink):
            uids.append(newsvalues.as_text(image.uid))
        elif picture := _picture(item, image):
            return tuple(uids), picture
    return tuple(uids), None


def _picture(item: DexterityContent, field: str) -> Picture | None:
    value: Any = getattr(aq_base(item), field, None)
    if IImageValue.providedBy(value) and str(value.contentType).startswith("image/"):
        # Without a size, Plone could not read it and cannot scale it.
        width, height = value._width, value._height
        if width > 0 and height > 0:
            return Picture(field, width, height)
    return None
