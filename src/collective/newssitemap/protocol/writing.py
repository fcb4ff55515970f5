"""Entries to bytes. Their values are tidy, so escaping is all that text needs."""

from collections.abc import Iterable
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.entries import News
from collective.newssitemap.protocol.namespaces import IMAGE
from collective.newssitemap.protocol.namespaces import NEWS
from collective.newssitemap.protocol.namespaces import SITEMAP
from datetime import date
from datetime import datetime
from xml.sax.saxutils import escape


DECLARATION = "<?xml version='1.0' encoding='UTF-8'?>\n"
URLSET = f'<urlset xmlns="{SITEMAP}" xmlns:news="{NEWS}" xmlns:image="{IMAGE}">\n'
INDEX = f'<sitemapindex xmlns="{SITEMAP}">\n'


def write_url(entry: Entry) -> bytes:
    """One `url` element, ready for `write_urlset`, so that it can be reused."""
    children = [
        _address(entry),
        _leaf(2, "changefreq", entry.changefreq),
        _leaf(2, "priority", entry.priority),
        _news(entry.news) if entry.news else "",
        _element(2, "image:image", _leaf(3, "image:loc", entry.image)),
        *(f"    {extension.decode()}\n" for extension in entry.extensions),
    ]
    return _element(1, "url", "".join(children)).encode()


def write_urlset(urls: Iterable[bytes]) -> bytes:
    """A sitemap of the results of `write_url`."""
    return b"".join([f"{DECLARATION}{URLSET}".encode(), *urls, b"</urlset>\n"])


def write_index(pages: Iterable[Entry]) -> bytes:
    """A sitemap index."""
    sitemaps = "".join(_element(1, "sitemap", _address(page)) for page in pages)
    return f"{DECLARATION}{INDEX}{sitemaps}</sitemapindex>\n".encode()


def write_date(value: date) -> str:
    """Google wants a zone and the schema wants seconds."""
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return value.isoformat()


def _address(entry: Entry) -> str:
    lastmod = write_date(entry.lastmod) if entry.lastmod else ""
    return _leaf(2, "loc", entry.loc) + _leaf(2, "lastmod", lastmod)


def _news(news: News) -> str:
    name = _leaf(4, "news:name", news.name)
    children = [
        _element(
            3, "news:publication", name + _leaf(4, "news:language", news.language)
        ),
        _leaf(3, "news:access", news.access),
        _leaf(3, "news:genres", ", ".join(news.genres)),
        _leaf(3, "news:publication_date", write_date(news.publication_date)),
        _leaf(3, "news:title", news.title),
        _leaf(3, "news:keywords", ", ".join(news.keywords)),
        _leaf(3, "news:stock_tickers", ", ".join(news.stock_tickers)),
    ]
    return _element(2, "news:news", "".join(children))


def _element(depth: int, tag: str, children: str) -> str:
    indent = "  " * depth
    return children and f"{indent}<{tag}>\n{children}{indent}</{tag}>\n"


def _leaf(depth: int, tag: str, text: str) -> str:
    return text and f"{'  ' * depth}<{tag}>{escape(text)}</{tag}>\n"
