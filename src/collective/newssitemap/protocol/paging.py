"""How a long sitemap is split into pages, and what its files are called."""

from bisect import bisect_left
from collections.abc import Sequence
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.limits import MAX_ARTICLES
from collective.newssitemap.protocol.limits import MAX_URLS
from collective.newssitemap.protocol.writing import write_index
from collective.newssitemap.protocol.writing import write_url
from collective.newssitemap.protocol.writing import write_urlset
from typing import TypeVar
from urllib.parse import quote

import re


SITEMAP_NAME = "news-sitemap.xml"
# That name and those of its pages. The group is the page's number.
SITEMAP_FILE = re.compile(r"news-sitemap(?:-([1-9][0-9]?))?\.xml")
# The add-on sends this header with its files.
MARK_HEADER = "X-News-Sitemap"

Item = TypeVar("Item")


def page_name(name: str, number: int) -> str:
    """Return the name of a page of the sitemap `name`. Page 0 is the sitemap itself."""
    if not number:
        return name
    stem, xml, compression = name.partition(".xml")
    return f"{stem}-{number}{xml}{compression}"


def paginate(items: Sequence[Item], articles: Sequence[int]) -> list[Sequence[Item]]:
    """Split the items into pages that keep both of Google's limits.

    `articles` holds the positions of the items that are news, in ascending order.
    Without items, there is one empty page.
    """
    if not items:
        return [items]
    pages = []
    start = 0
    while start < len(items):
        end = start + MAX_URLS
        articles_before = bisect_left(articles, start)
        first_of_next_page = articles_before + MAX_ARTICLES
        if first_of_next_page < len(articles):
            end = min(end, articles[first_of_next_page])
        pages.append(items[start:end])
        start = end
    return pages


def write_files(entries: list[Entry], name: str, base_url: str) -> dict[str, bytes]:
    """Return the content of each file by name: one sitemap, or pages and an index.

    The index comes last, so that its pages are written first.
    """
    articles = [position for position, entry in enumerate(entries) if entry.news]
    pages = [write_urlset(map(write_url, page)) for page in paginate(entries, articles)]
    if len(pages) == 1:
        return {name: pages[0]}
    files = {page_name(name, number): page for number, page in enumerate(pages, 1)}
    index = write_index(Entry(f"{base_url}/{quote(page)}") for page in files)
    return {**files, name: index}
