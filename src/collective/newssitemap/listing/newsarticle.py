"""An article's NewsArticle, as JSON-LD."""

from Acquisition import aq_base
from collective.newssitemap import tree
from collective.newssitemap.articledata.authors import agency_name
from collective.newssitemap.articledata.authors import Author
from collective.newssitemap.behaviors.newsvalues import as_text
from collective.newssitemap.behaviors.validators import CLASS_SELECTOR
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.errors import log_errors
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.images import last_change
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.writing import write_date
from plone import api
from plone.base.interfaces import INavigationRoot
from plone.dexterity.utils import iterSchemata
from plone.formwidget.namedfile.converter import b64decode_file
from typing import Any
from urllib.parse import quote
from urllib.parse import urljoin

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


def is_wanted(article: Article) -> bool:
    """Return whether it is for us to write the article's NewsArticle."""
    if not api.portal.get_registry_record(f"{PREFIX}.structured_data", default=None):
        return False
    return not _seo_addon_writes_one(article)


def read(article: Article) -> dict[str, Any] | None:
    """Return the JSON-LD, or log the error if a site's own adapter fails."""
    with log_errors(article.item):
        data = IArticleData(article.item)
        # Through JSON, so that a value which it cannot hold fails here.
        extra = json.loads(json.dumps(dict(data.structured_data), allow_nan=False))
        return _merge(_our_values(article, data), extra)
    return None


def foreign_canonical_url(article: Article) -> str | None:
    """Return the article's canonical URL if that is another page."""
    if Reason.CANONICAL_ELSEWHERE not in article.reasons:
        return None
    try:
        return address(urljoin(article.address, article.verdict.record.canonical_url))
    except ValueError:
        return None


def _our_values(article: Article, data: Any) -> dict[str, Any]:
    """Return the properties that have a value. They agree with the sitemap."""
    verdict, news, addresses = article.verdict, article.verdict.news, article.addresses
    root_url = addresses.of(addresses.root_of(verdict.page_path))
    publication = {"@type": "Organization", "name": news.name, "url": f"{root_url}/"}
    properties = {
        "@context": "https://schema.org",
        "@type": _types(news.genres),
        "mainEntityOfPage": foreign_canonical_url(article) or article.address,
        "headline": news.title,
        "description": as_text(data.description),
        "genre": list(news.genres),
        "keywords": list(news.keywords),
        "articleSection": _section_title(article),
        "datePublished": write_date(news.publication_date),
        "dateModified": write_date(last_change(verdict, article.image)),
        "inLanguage": news.language,
        "image": [article.image.url] if article.image else [],
        "author": _authors(data.authors, root_url) or [publication],
        "publisher": publication | _logo(root_url),
    }
    filled: dict[str, Any] = {key: value for key, value in properties.items() if value}
    if news.access:
        filled.update(_paywall())
    return filled


def _types(genres: tuple[str, ...]) -> str | list[str]:
    """Return NewsArticle, in a list with the types of the genres if they have any."""
    more = dict.fromkeys(GENRE_TYPES[each] for each in genres if each in GENRE_TYPES)
    if not more:
        return "NewsArticle"
    return ["NewsArticle", *more]


def _authors(authors: Any, root_url: str) -> list[dict[str, str]]:
    """Return a Person or an Organization for each author that an adapter gives."""
    if isinstance(authors, str | Author):
        authors = [authors]
    found = []
    for author in authors or ():
        if not isinstance(author, Author):
            author = Author(author, is_organization=bool(agency_name(author)))
        kind = "Organization" if author.is_organization else "Person"
        entry = {"@type": kind, "name": as_text(author.name)}
        if author.url.startswith("/"):
            entry["url"] = root_url + author.url
        elif author.url:
            entry["url"] = author.url
        if entry["name"] and entry not in found:
            found.append(entry)
    return found


def _logo(root_url: str) -> dict[str, Any]:
    """Return the site's own logo, if it has one. Plone's is not the publisher's."""
    stored = api.portal.get_registry_record("plone.site_logo")
    if not stored:
        return {}
    filename, _data = b64decode_file(stored)
    url = f"{root_url}/@@site-logo/{quote(filename)}"
    return {"logo": {"@type": "ImageObject", "url": url}}


def _paywall() -> dict[str, Any]:
    """Return the properties of an article that needs a subscription or an account."""
    properties: dict[str, Any] = {"isAccessibleForFree": False}
    stored = api.portal.get_registry_record(f"{PREFIX}.paywall_selector", default=None)
    selector = as_text(stored)
    if CLASS_SELECTOR.fullmatch(selector):
        properties["hasPart"] = {
            "@type": "WebPageElement",
            "isAccessibleForFree": False,
            "cssSelector": selector,
        }
    return properties


def _section_title(article: Article) -> str:
    """Return the title of the nearest public section, or of the top public folder."""
    section_paths = {section.path for section in article.verdict.sections}
    _item, *folders = tree.containers(article.item)
    title = ""
    for folder in folders:
        if INavigationRoot.providedBy(folder):
            break
        if tree.is_public(folder):
            title = as_text(folder.Title())
            if tree.path_of(folder) in section_paths:
                break
    return title


def _merge(ours: Any, theirs: Any) -> Any:
    """Merge objects at any depth. Any other value of theirs replaces ours."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {key: _merge(ours.get(key), each) for key, each in theirs.items()}
    return theirs


def _seo_addon_writes_one(article: Article) -> bool:
    """Return whether collective.behavior.seo writes one. It does so in Classic UI."""
    name = "seo_structured_data"
    own = getattr(aq_base(article.item), name, None)
    if not own or article.verdict.settings.headless:
        return False
    has_field = any(name in schema for schema in iterSchemata(article.item))
    return has_field and bool(NEWS_TYPE.search(json.dumps(own, default=str)))
