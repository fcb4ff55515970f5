"""Entries to bytes."""

from collections.abc import Iterable
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.entries import News
from collective.newssitemap.protocol.namespaces import IMAGE
from collective.newssitemap.protocol.namespaces import NEWS
from collective.newssitemap.protocol.namespaces import SITEMAP
from datetime import date
from datetime import datetime
from lxml import etree


NAMESPACES = {None: SITEMAP, "news": NEWS, "image": IMAGE}


def write_url(entry: Entry) -> bytes:
    """One `url` element, ready for `write_urlset`, so that it can be reused."""
    root = _urlset()
    url = _add_address(root, "url", entry)
    _add_text(url, SITEMAP, "changefreq", entry.changefreq)
    _add_text(url, SITEMAP, "priority", entry.priority)
    if entry.news:
        _add_news(url, entry.news)
    if entry.image:
        _add_text(_add(url, IMAGE, "image"), IMAGE, "loc", entry.image)
    url.extend(map(etree.fromstring, entry.extensions))
    # Serialized alone, each url would declare the namespaces again.
    return _serialize(root)[len(OPENING) : -len(CLOSING)]


def write_urlset(urls: Iterable[bytes]) -> bytes:
    return b"".join([OPENING, *urls, CLOSING])


def write_index(pages: Iterable[Entry]) -> bytes:
    root = etree.Element(f"{{{SITEMAP}}}sitemapindex", nsmap={None: SITEMAP})
    for page in pages:
        _add_address(root, "sitemap", page)
    return _serialize(root)


def write_date(value: date) -> str:
    """Google wants a zone and the schema wants seconds."""
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return value.isoformat()


def _add_address(root: etree._Element, name: str, entry: Entry) -> etree._Element:
    element = _add(root, SITEMAP, name)
    _add_text(element, SITEMAP, "loc", entry.loc)
    if entry.lastmod:
        _add_text(element, SITEMAP, "lastmod", write_date(entry.lastmod))
    return element


def _add_news(url: etree._Element, news: News) -> None:
    block = _add(url, NEWS, "news")
    publication = _add(block, NEWS, "publication")
    _add_text(publication, NEWS, "name", news.name)
    _add_text(publication, NEWS, "language", news.language)
    _add_text(block, NEWS, "access", news.access)
    _add_text(block, NEWS, "genres", ", ".join(news.genres))
    _add_text(block, NEWS, "publication_date", write_date(news.publication_date))
    _add_text(block, NEWS, "title", news.title)
    _add_text(block, NEWS, "keywords", ", ".join(news.keywords))
    _add_text(block, NEWS, "stock_tickers", ", ".join(news.stock_tickers))


def _add(parent: etree._Element, namespace: str, name: str) -> etree._Element:
    return etree.SubElement(parent, f"{{{namespace}}}{name}")


def _add_text(parent: etree._Element, namespace: str, name: str, text: str) -> None:
    if text:
        _add(parent, namespace, name).text = text


def _urlset() -> etree._Element:
    return etree.Element(f"{{{SITEMAP}}}urlset", nsmap=NAMESPACES)


def _serialize(root: etree._Element) -> bytes:
    return etree.tostring(
        root, encoding="UTF-8", xml_declaration=True, pretty_print=True
    )


OPENING = _serialize(_urlset()).replace(b"/>", b">")
CLOSING = b"</urlset>\n"
