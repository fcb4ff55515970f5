"""The files of a folder's sitemap, ready to send."""

from collective.newssitemap.listing.selection import Selection
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.limits import MAX_ARTICLES
from collective.newssitemap.protocol.limits import MAX_URLS
from collective.newssitemap.protocol.paging import page_name
from collective.newssitemap.protocol.writing import write_index
from collective.newssitemap.protocol.writing import write_url
from collective.newssitemap.protocol.writing import write_urlset
from functools import cached_property
from functools import lru_cache
from hashlib import sha256

import gzip


NAME = "news-sitemap.xml"
MAX_PAGES = MAX_URLS // MAX_ARTICLES
REMEMBERED_FILES = 16


class Document:
    def __init__(self, body: bytes) -> None:
        self.body = body
        self.digest = sha256(body).hexdigest()[:32]

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, compresslevel=6, mtime=0)


def document(selection: Selection, path: str, page: int, now: int) -> Document | None:
    """A page of the sitemap, if it exists. Page 0 is the sitemap or the index."""
    url = selection.site.address(path)
    if not url:
        return None
    listed = selection.listed(path, now)
    starts = range(0, len(listed), MAX_ARTICLES)[:MAX_PAGES]
    if len(starts) <= 1:
        # The schema refuses an empty urlset.
        urls = tuple(v.xml for v in listed) or (write_url(Entry(url)),)
        return None if page else _urlset(urls)
    if not page:
        numbers = range(1, len(starts) + 1)
        return Document(
            write_index(Entry(f"{url}/{page_name(NAME, n)}") for n in numbers)
        )
    if page > len(starts):
        return None
    start = starts[page - 1]
    return _urlset(tuple(v.xml for v in listed[start : start + MAX_ARTICLES]))


@lru_cache(maxsize=REMEMBERED_FILES)
def _urlset(urls: tuple[bytes, ...]) -> Document:
    return Document(write_urlset(urls))
