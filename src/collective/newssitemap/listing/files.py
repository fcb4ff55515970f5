"""The files of one folder's sitemap on one host, ready to send."""

from collections.abc import Sequence
from collective.newssitemap.listing.entries import last_modified
from collective.newssitemap.listing.entries import make_entry
from collective.newssitemap.listing.images import Image
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.limits import MAX_ARTICLES
from collective.newssitemap.protocol.limits import MAX_URLS
from collective.newssitemap.protocol.paging import page_name
from collective.newssitemap.protocol.paging import paginate
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.protocol.writing import write_index
from collective.newssitemap.protocol.writing import write_url
from collective.newssitemap.protocol.writing import write_urlset
from functools import cached_property
from hashlib import sha256

import gzip


MAX_PAGES = MAX_URLS // MAX_ARTICLES


class SitemapFile:
    """The bytes of an answer."""

    def __init__(self, body: bytes) -> None:
        self.body = body
        self.digest = sha256(body).hexdigest()[:32]

    @cached_property
    def gzipped(self) -> bytes:
        """The same on every instance."""
        return gzip.compress(self.body, compresslevel=6, mtime=0)


class ListedArticle:
    """An article on one host. It keeps its XML for as long as it is unchanged."""

    __slots__ = ("address", "image", "verdict", "xml")

    def __init__(self, verdict: Verdict, address: str, image: Image | None) -> None:
        self.verdict = verdict
        self.address = address
        self.image = image
        self.xml = b""


class Sitemap:
    """Each file is written when it is first asked for."""

    def __init__(self, url: str, articles: list[ListedArticle]) -> None:
        self.url = url  # The folder's
        self.articles = articles
        self.pages = paginate(articles, range(len(articles)))[:MAX_PAGES]
        self._files: dict[int, SitemapFile] = {}

    @property
    def page_numbers(self) -> range:
        """The files that hold articles. Number 0 is the sitemap or the index."""
        return range(1, len(self.pages) + 1) if len(self.pages) > 1 else range(1)

    def file(self, number: int) -> SitemapFile | None:
        """A file of this sitemap, if it exists."""
        if not self.url or (number and number not in self.page_numbers):
            return None
        if number not in self._files:
            self._files[number] = SitemapFile(self._write(number))
        return self._files[number]

    def file_url(self, number: int) -> str:
        """The address of a file."""
        return f"{self.url}/{page_name(SITEMAP_NAME, number)}"

    @cached_property
    def page_of(self) -> dict[str, int]:
        """From an article's address to the number of the file that holds it."""
        pages = zip(self.page_numbers, self.pages, strict=True)
        return {article.address: number for number, page in pages for article in page}

    def _write(self, number: int) -> bytes:
        pages = dict(zip(self.page_numbers, self.pages, strict=True))
        if number in pages:
            return self._write_page(pages[number])
        return write_index(
            Entry(self.file_url(n), max(last_modified(each.verdict) for each in page))
            for n, page in pages.items()
        )

    def _write_page(self, page: Sequence[ListedArticle]) -> bytes:
        for each in page:
            if not each.xml:
                each.xml = write_url(make_entry(each.verdict, each.address, each.image))
        # The schema refuses an empty urlset.
        return write_urlset([each.xml for each in page] or [write_url(Entry(self.url))])
