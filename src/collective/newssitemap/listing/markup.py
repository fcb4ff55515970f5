"""What the head of a page tells Google: of an article, or of the site.

None of it depends on the clock, because a cache may keep the page for long.
"""

from Acquisition import aq_base
from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Iterator
from collective.newssitemap import tree
from collective.newssitemap.articledata.authors import Author
from collective.newssitemap.behaviors.newsvalues import as_text
from collective.newssitemap.behaviors.validators import CLASS_SELECTOR
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.errors import log_errors
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.listing import verdict as verdicts
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.article import NOT_FOR_VISITORS
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.store.record import read_section
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from plone import api
from plone.base.defaultpage import is_default_page
from plone.base.interfaces import INavigationRoot
from plone.base.interfaces import IPloneSiteRoot
from plone.dexterity.content import DexterityContent
from plone.dexterity.utils import iterSchemata
from plone.formwidget.namedfile.converter import b64decode_file
from typing import Any
from urllib.parse import quote
from urllib.parse import urljoin
from ZPublisher.HTTPRequest import HTTPRequest

import json
import re


# NewsArticle and its subtypes, such as OpinionNewsArticle, in JSON
NEWS_TYPE = re.compile(r'"@type":\s*(\[[^\]]*)?"[^"]*NewsArticle"')
# The genres for which schema.org has a type
GENRE_TYPES = {
    "Opinion": "OpinionNewsArticle",
    "OpEd": "OpinionNewsArticle",
    "Satire": "SatiricalArticle",
    "Blog": "BlogPosting",
}


@dataclass
class Markup:
    """All of it is absent from a page that is neither an article nor a home page."""

    news_article: dict[str, Any] | None = None
    website: dict[str, Any] | None = None
    noindex: bool = False  # For googlebot-news
    robots: str | None = None
    image: dict[str, Any] | None = None  # The url, width and height for og:image
    open_graph: dict[str, str] | None = None  # From a tag's property to its content
    canonical_url: str | None = None  # Only if that is not the page's own
    placeholder_url: str | None = None  # Stands for a public host that is unknown


def read_markup(item: DexterityContent, request: HTTPRequest) -> Markup:
    """The markup of an item's page."""
    markup = Markup()
    if settings.is_article(item):
        _add_article(markup, Article(item, request))
    home = _home_of(item, request)
    if home is not None and _setting("structured_data"):
        _add_website(markup, home, request)
    return markup


def news_article(article: Article) -> dict[str, Any]:
    """The JSON-LD with the sitemap's values. A site's own adapter may raise here."""
    verdict, addresses = article.verdict, article.addresses
    news, data = verdict.news, IArticleData(article.item)
    root_url = addresses.of(addresses.root_of(verdict.page_path))
    publication = {"@type": "Organization", "name": news.name, "url": f"{root_url}/"}
    types = dict.fromkeys(filter(None, map(GENRE_TYPES.get, news.genres)))
    markup = {
        "@context": "https://schema.org",
        "@type": ["NewsArticle", *types] if types else "NewsArticle",
        "mainEntityOfPage": _canonical_url(article) or article.address,
        "headline": news.title,
        "description": as_text(data.description),
        "genre": list(news.genres),
        "keywords": list(news.keywords),
        "articleSection": _section_title(article),
        "datePublished": write_date(news.publication_date),
        "dateModified": write_date(verdict.modified),
        "inLanguage": news.language,
        "image": article.image and [article.image.url],
        "author": list(_authors(data.authors, root_url)) or [publication],
        "publisher": publication | _logo(root_url),
    }
    found: dict[str, Any] = {key: value for key, value in markup.items() if value}
    if news.access:
        found["isAccessibleForFree"] = False
        if CLASS_SELECTOR.fullmatch(selector := as_text(_setting("paywall_selector"))):
            part = {"isAccessibleForFree": False, "cssSelector": selector}
            found["hasPart"] = {"@type": "WebPageElement", **part}
    # Through JSON, so that a value which it cannot hold fails here.
    more = json.loads(json.dumps(dict(data.structured_data), allow_nan=False))
    return _merge(found, more)


def _add_article(markup: Markup, article: Article) -> None:
    reasons = set(article.reasons)
    markup.noindex = bool(reasons & {Reason.EXCLUDED, Reason.SECTION_EXCLUDED})
    if reasons & {*NOT_FOR_VISITORS, Reason.TYPE}:
        return
    markup.canonical_url = _canonical_url(article)
    markup.placeholder_url = article.addresses.placeholder
    if _setting("large_image_preview"):
        markup.robots = "max-image-preview:large"
    image, override = article.image, tree.own_value(article.item, "opengraph_image")
    if image and (not override or image.picture.field == "opengraph_image"):
        width, height = image.size
        markup.image = {"url": image.url, "width": width, "height": height}
    if (
        _setting("structured_data")
        and article.verdict.record.published
        and not reasons & {Reason.ADAPTER_ERROR, Reason.NO_TITLE}
        and not _seo_addon_writes_one(article)
    ):
        with log_errors(article.item):
            markup.news_article = news_article(article)
            markup.open_graph = _open_graph(markup.news_article)


def _open_graph(data: dict[str, Any]) -> dict[str, str]:
    """Return the Open Graph tags that repeat the values of a NewsArticle."""
    return {
        "og:type": "article",
        "article:published_time": as_text(data["datePublished"]),
        "article:modified_time": as_text(data["dateModified"]),
    }


def _add_website(markup: Markup, home: Any, request: HTTPRequest) -> None:
    site, sections = settings.read_settings(), verdicts.sections_of(home)
    addresses = read_addresses(request, site, verdicts.public_urls(sections))
    if (url := addresses.of(tree.path_of(home))) in addresses.roots:
        markup.website = {
            "@context": "https://schema.org",
            "@type": "WebSite",
            "name": verdicts.inherited("name", sections, site)[0],
            "url": f"{url}/",
        }
        markup.placeholder_url = addresses.placeholder


def _home_of(item: DexterityContent, request: HTTPRequest) -> Any:
    """The root folder whose home page an item is, if it may be one."""
    if not IPloneSiteRoot.providedBy(item):
        parent = aq_parent(aq_inner(item))
        item = parent if is_default_page(parent, item) else item
    virtual_root = request.other.get("VirtualRootPhysicalPath")
    for folder in tree.containers(item):
        if (
            IPloneSiteRoot.providedBy(folder)
            or folder.getPhysicalPath() == virtual_root
            or ((section := read_section(folder)) and section.values.public_url)
        ):
            return folder
        # The root of a multilingual site sends visitors on to a language's root.
        if folder.portal_type != "LRF":
            return None
    return None


def _canonical_url(article: Article) -> str | None:
    if Reason.CANONICAL_ELSEWHERE in article.reasons:
        with suppress(ValueError):
            return address(
                urljoin(article.address, article.verdict.record.canonical_url)
            )
    return None


def _authors(authors: Any, root_url: str) -> Iterator[dict[str, str]]:
    for each in [authors] if isinstance(authors, str | Author) else authors or ():
        author = each if isinstance(each, Author) else Author(each)
        if name := as_text(author.name):
            kind = "Organization" if author.is_organization else "Person"
            url = root_url + author.url if author.url.startswith("/") else author.url
            yield {"@type": kind, "name": name} | ({"url": url} if url else {})


def _logo(root_url: str) -> dict[str, Any]:
    """Only the site's own: Plone's stock logo is not the publisher's."""
    if not (stored := api.portal.get_registry_record("plone.site_logo")):
        return {}
    filename, _data = b64decode_file(stored)
    url = f"{root_url}/@@site-logo/{quote(filename)}"
    return {"logo": {"@type": "ImageObject", "url": url}}


def _section_title(article: Article) -> str:
    """The nearest section's title, or else the top folder's, if visitors may see it."""
    _article, *around = tree.containers(article.item)
    below_root = takewhile(lambda each: not INavigationRoot.providedBy(each), around)
    folders = list(filter(tree.is_public, below_root))
    paths = {section.path for section in article.verdict.sections}
    sections = [folder for folder in folders if tree.path_of(folder) in paths]
    return as_text((sections or folders[-1:])[0].Title()) if folders else ""


def _merge(ours: Any, theirs: Any) -> Any:
    """Objects are merged at any depth. Any other value replaces ours."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {key: _merge(ours.get(key), each) for key, each in theirs.items()}
    return theirs


def _seo_addon_writes_one(article: Article) -> bool:
    """collective.behavior.seo does, from its field, on Classic UI pages."""
    name = "seo_structured_data"
    own = getattr(aq_base(article.item), name, None)
    if not own or article.verdict.settings.headless:
        return False
    has_field = any(name in schema for schema in iterSchemata(article.item))
    return has_field and bool(NEWS_TYPE.search(json.dumps(own, default=str)))


def _setting(name: str) -> Any:
    return api.portal.get_registry_record(f"{settings.PREFIX}.{name}", default=None)
