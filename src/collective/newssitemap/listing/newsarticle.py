"""An article as schema.org's NewsArticle."""

from Acquisition import aq_base
from collections.abc import Iterator
from collective.newssitemap.behaviors.newsvalues import as_text
from collective.newssitemap.catalog.articledata import Author
from collective.newssitemap.catalog.content import adapter_guard
from collective.newssitemap.catalog.content import containers
from collective.newssitemap.catalog.content import is_public
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.entries import image_address
from collective.newssitemap.listing.entries import last_modified
from collective.newssitemap.listing.entries import make_news
from collective.newssitemap.protocol.writing import write_date
from itertools import takewhile
from plone import api
from plone.base.interfaces import INavigationRoot
from plone.dexterity.utils import iterSchemata
from plone.formwidget.namedfile.converter import b64decode_file
from typing import Any
from urllib.parse import quote

import json
import re


# NewsArticle and its subtypes, such as OpinionNewsArticle, in JSON
NEWS_TYPE = re.compile(r'"@type":\s*(\[[^\]]*)?"[^"]*NewsArticle"')


def news_article(article: Article) -> dict[str, Any] | None:
    """The JSON-LD of a public article. None if it must not or cannot be written."""
    if not _seo_addon_writes_one(article):
        with adapter_guard(article.item):
            return write_news_article(article)
    return None


def write_news_article(article: Article) -> dict[str, Any]:
    """The JSON-LD with the sitemap's values. A site's own adapter may raise here."""
    verdict, addresses, data = (
        article.verdict,
        article.addresses,
        IArticleData(article.item),
    )
    news = make_news(verdict)
    image = image_address(verdict, article.image)
    root_url = addresses.of(addresses.root_of(verdict.page_path))
    publication = {"@type": "Organization", "name": news.name, "url": f"{root_url}/"}
    markup = {
        "@context": "https://schema.org",
        "@type": "NewsArticle",
        "mainEntityOfPage": article.address,
        "headline": news.title,
        "description": as_text(data.description),
        "keywords": list(news.keywords),
        "articleSection": _section_title(article),
        "datePublished": write_date(news.publication_date),
        "dateModified": write_date(last_modified(verdict)),
        "inLanguage": news.language,
        "image": [image] if image else None,
        "author": list(_people(data.authors, root_url)) or [publication],
        "publisher": publication | _logo(root_url),
    }
    found: dict[str, Any] = {key: value for key, value in markup.items() if value}
    if news.access:
        found["isAccessibleForFree"] = False
    # Through JSON, so that a value which it cannot hold fails here.
    return found | json.loads(json.dumps(dict(data.structured_data), allow_nan=False))


def _people(authors: Any, root_url: str) -> Iterator[dict[str, str]]:
    for author in [authors] if isinstance(authors, str | Author) else authors or ():
        name, url = author if isinstance(author, Author) else Author(author)
        if as_text(name):
            person = {"@type": "Person", "name": as_text(name)}
            url = root_url + url if url.startswith("/") else url
            yield person | {"url": url} if url else person


def _logo(root_url: str) -> dict[str, Any]:
    """Only the site's own: Plone's stock logo is not the publisher's."""
    stored = api.portal.get_registry_record("plone.site_logo")
    if not stored:
        return {}
    filename, _data = b64decode_file(stored)
    url = f"{root_url}/@@site-logo/{quote(filename)}"
    return {"logo": {"@type": "ImageObject", "url": url}}


def _section_title(article: Article) -> str:
    """The nearest section's title, or else the top folder's, if visitors may see it."""
    below_root = takewhile(
        lambda folder: not INavigationRoot.providedBy(folder), containers(article.item)
    )
    folders = [folder for folder in list(below_root)[1:] if is_public(folder)]
    paths = {section.path for section in article.verdict.sections}
    sections = [folder for folder in folders if path_of(folder) in paths]
    return as_text((sections or folders[-1:])[0].Title()) if folders else ""


def _seo_addon_writes_one(article: Article) -> bool:
    """collective.behavior.seo does, from its field, on Classic UI pages."""
    name = "seo_structured_data"
    own = getattr(aq_base(article.item), name, None)
    if not own or article.verdict.settings.headless:
        return False
    has_field = any(name in schema for schema in iterSchemata(article.item))
    return has_field and bool(NEWS_TYPE.search(json.dumps(own, default=str)))
