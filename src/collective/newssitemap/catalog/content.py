"""Reads the record of a content item."""

from AccessControl.PermissionRole import rolesForPermissionOn
from Acquisition import aq_base
from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors.newsvalues import as_text
from collective.newssitemap.behaviors.newsvalues import NewsValues
from collective.newssitemap.behaviors.newsvalues import NO_VALUES
from collective.newssitemap.behaviors.newsvalues import tidy_tags
from collective.newssitemap.behaviors.newsvalues import tidy_values
from collective.newssitemap.catalog.articledata import ImageLink
from collective.newssitemap.catalog.datelog import read_publication_date
from collective.newssitemap.catalog.datelog import read_state
from collective.newssitemap.catalog.record import Picture
from collective.newssitemap.catalog.record import Record
from collective.newssitemap.catalog.times import seconds
from collective.newssitemap.controlpanel.settings import STATES_RECORD
from collective.newssitemap.controlpanel.settings import stored_list
from collective.newssitemap.interfaces import IArticleData
from contextlib import contextmanager
from itertools import pairwise
from plone.app.contenttypes.interfaces import ILink
from plone.base.defaultpage import is_default_page
from plone.base.interfaces import IPloneSiteRoot
from plone.dexterity.content import DexterityContent
from plone.namedfile.interfaces import IImage
from typing import Any
from ZODB.POSException import ConflictError
from zope.interface import directlyProvidedBy

import logging


logger = logging.getLogger("collective.newssitemap")

WORKING_COPY = "plone.app.iterate.interfaces.IWorkingCopy"
ARTICLE_VALUES = ("genres", "access", "keywords", "stock_tickers")
SECTION_PREFIX = "news_section_"


def read_article(item: DexterityContent) -> Record:
    """The record of an item, taken as an article."""
    state = read_state(item)
    states = stored_list(item, STATES_RECORD) or ()
    published, basis = read_publication_date(item, state, states)
    markers = {each.__identifier__ for each in directlyProvidedBy(item)}
    record = Record(
        portal_type=item.portal_type,
        state=state,
        language=as_text(item.Language()),
        modified=seconds(item.modified) or 0,
        published=published,
        basis=basis,
        effective=seconds(item.effective),
        expires=seconds(item.expires),
        view_denied=is_view_denied(item),
        working_copy=WORKING_COPY in markers,
        is_link=ILink.providedBy(item),
        default_page=is_default_page(aq_parent(aq_inner(item)), item),
        shared_in=shared_in(item),
        section=read_section(item),
        failed=True,
    )
    with adapter_guard(item):
        data = IArticleData(item)
        # First, so that the page keeps its noindex tag if another property fails.
        exclude = bool(data.exclude)
        record = record._replace(
            article=NewsValues(exclude=exclude), tags=tidy_tags(data.tags)
        )
        linked_images, picture = _images(item, data.images)
        own = {name: getattr(data, name) for name in ARTICLE_VALUES}
        return record._replace(
            title=as_text(data.title),
            article=tidy_values({**own, "exclude": exclude}),
            noindex=bool(data.noindex),
            canonical_url=as_text(data.canonical_url),
            linked_images=linked_images,
            picture=picture,
            failed=False,
        )
    return record


def read_image(item: DexterityContent) -> Record:
    """The record of an Image, which articles may link to."""
    return Record(view_denied=is_view_denied(item), picture=_picture(item, "image"))


def read_section(item: Any) -> NewsValues:
    """What an item says about the articles below it."""
    section = ISection(item, None)
    if section is None:
        return NO_VALUES
    stored = {name: getattr(section, name) for name in ISection.names()}
    return tidy_values({k.removeprefix(SECTION_PREFIX): v for k, v in stored.items()})


@contextmanager
def adapter_guard(item: DexterityContent) -> Iterator[None]:
    """Log an error of a site's own adapter, so that it costs one article at most."""
    try:
        yield
    except ConflictError:
        raise
    except Exception:
        logger.exception("Cannot read the article data of %s", path_of(item))


def is_public(item: Any) -> bool:
    """Whether the permissions let anonymous visitors both find and view it."""
    return _anonymous_may("View", item) and _anonymous_may(
        "Access contents information", item
    )


def is_view_denied(item: Any) -> bool:
    """Whether the catalog calls it public, though anonymous visitors lack View."""
    return not _anonymous_may("View", item) and _anonymous_may(
        "Access contents information", item
    )


def shared_in(item: Any) -> str:
    """The language in whose root a language-independent item is met."""
    for folder, language_root in pairwise(containers(item)):
        if getattr(aq_base(folder), "portal_type", "") == "LIF":
            return language_root.Language()
    return ""


def containers(item: Any) -> Iterator[Any]:
    """The item and the folders that really hold it, up to the site's root."""
    while item is not None:
        yield (item := aq_inner(item))
        item = None if IPloneSiteRoot.providedBy(item) else aq_parent(item)


def path_of(item: Any) -> str:
    """The physical path, as the catalog knows it."""
    return "/".join(item.getPhysicalPath())


def item_at(context: Any, path: str) -> Any:
    """The item at a path, or None. A stale path may name something acquired."""
    item = context.unrestrictedTraverse(path, None)
    return item if hasattr(item, "getPhysicalPath") and path_of(item) == path else None


def _anonymous_may(permission: str, item: Any) -> bool:
    return "Anonymous" in rolesForPermissionOn(permission, item)


def _images(
    item: DexterityContent, images: Iterable[str | ImageLink]
) -> tuple[tuple[str, ...], Picture | None]:
    """The linked images up to the first own picture, which is always there."""
    uids = []
    for image in images:
        if isinstance(image, ImageLink):
            uids.append(as_text(image.uid))
        elif picture := _picture(item, image):
            return tuple(uids), picture
    return tuple(uids), None


def _picture(item: DexterityContent, field: str) -> Picture | None:
    value: Any = getattr(aq_base(item), field, None)
    if not IImage.providedBy(value) or not str(value.contentType).startswith("image/"):
        return None
    # Without a size, Plone could not read it and cannot scale it.
    width, height = value.getImageSize()
    return Picture(field, width, height) if width > 0 and height > 0 else None
