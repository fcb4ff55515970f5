"""Writes entries as XML. Their values are tidy, so escaping is all that text needs."""

from collections.abc import Iterable
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.entries import News
from collective.newssitemap.protocol.namespaces import IMAGE
from collective.newssitemap.protocol.namespaces import NEWS
from collective.newssitemap.protocol.namespaces import SITEMAP
from datetime import date
from datetime import datetime
from functools import lru_cache
from xml.sax.saxutils import escape


DECLARATION = "<?xml version='1.0' encoding='UTF-8'?>\n"
URLSET = f'<urlset xmlns="{SITEMAP}" xmlns:news="{NEWS}" xmlns:image="{IMAGE}">\n'
INDEX = f'<sitemapindex xmlns="{SITEMAP}">\n'
INDENT = "  "


def write_url(entry: Entry) -> bytes:
    """Return one `url` element for `write_urlset`. It can be kept and used again."""
    children = [
        _address(entry),
        _leaf(2, "changefreq", entry.changefreq),
        _leaf(2, "priority", entry.priority),
        _news(entry.news),
        _element(2, "image:image", _leaf(3, "image:loc", entry.image)),
        *(f"    {extension.decode()}\n" for extension in entry.extensions),
    ]
    return _element(1, "url", "".join(children)).encode()


def write_urlset(urls: Iterable[bytes]) -> bytes:
    """Return a sitemap of the results of `write_url`."""
    return b"".join([f"{DECLARATION}{URLSET}".encode(), *urls, b"</urlset>\n"])


def write_index(pages: Iterable[Entry]) -> bytes:
    """Return a sitemap index."""
    sitemaps = "".join(_element(1, "sitemap", _address(page)) for page in pages)
    return f"{DECLARATION}{INDEX}{sitemaps}</sitemapindex>\n".encode()


def write_date(value: date) -> str:
    """Return a day, or a time with the seconds that the schema asks for."""
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return value.isoformat()


def _address(entry: Entry) -> str:
    loc = _leaf(2, "loc", entry.loc)
    if not entry.lastmod:
        return loc
    return loc + _leaf(2, "lastmod", write_date(entry.lastmod))


def _news(news: News | None) -> str:
    if news is None:
        return ""
    children = [
        _publication(news.name, news.language),
        _leaf(3, "news:access", news.access),
        _leaf(3, "news:genres", ", ".join(news.genres)),
        _leaf(3, "news:publication_date", write_date(news.publication_date)),
        _leaf(3, "news:title", news.title),
        _leaf(3, "news:keywords", ", ".join(news.keywords)),
        _leaf(3, "news:stock_tickers", ", ".join(news.stock_tickers)),
    ]
    return _element(2, "news:news", "".join(children))


@lru_cache(maxsize=256)
def _publication(name: str, language: str) -> str:
    """Return the element that most articles of a sitemap have in common."""
    children = _leaf(4, "news:name", name) + _leaf(4, "news:language", language)
    return _element(3, "news:publication", children)


def _element(depth: int, tag: str, children: str) -> str:
    """Return an element around its children, or nothing if it has none."""
    if not children:
        return ""
    indent = INDENT * depth
    return f"{indent}<{tag}>\n{children}{indent}</{tag}>\n"


def _leaf(depth: int, tag: str, text: str) -> str:
    """Return an element with a text, or nothing if the text is empty."""
    if not text:
        return ""
    return f"{INDENT * depth}<{tag}>{escape(text)}</{tag}>\n"
