"""The files of one folder's sitemap on one host, ready to send."""

from collections.abc import Sequence
from collective.newssitemap.listing.images import Image
from collective.newssitemap.listing.images import last_change
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.protocol import limits
from collective.newssitemap.protocol import paging
from collective.newssitemap.protocol import writing
from collective.newssitemap.protocol.entries import Entry
from datetime import datetime
from functools import cached_property
from hashlib import sha256

import gzip


MAX_PAGES = limits.MAX_URLS // limits.MAX_ARTICLES


class SitemapFile:
    """The bytes of an answer."""

    def __init__(self, body: bytes) -> None:
        self.body = body
        self.digest = sha256(body).hexdigest()[:32]

    @cached_property
    def gzipped(self) -> bytes:
        """The compressed bytes, without a time, so that all instances agree."""
        return gzip.compress(self.body, compresslevel=6, mtime=0)


class ListedArticle:
    """An article on one host. It keeps its XML for as long as it is unchanged."""

    __slots__ = ("address", "image", "verdict", "xml")

    def __init__(self, verdict: Verdict, address: str, image: Image | None) -> None:
        self.verdict = verdict
        self.address = address
        self.image = image
        self.xml = b""

    @property
    def modified(self) -> datetime:
        """Its `lastmod`."""
        return last_change(self.verdict, self.image)

    def write(self) -> bytes:
        """Make its `url` element, and keep it."""
        image = self.image.url if self.image else ""
        entry = Entry(self.address, self.modified, news=self.verdict.news, image=image)
        self.xml = writing.write_url(entry)
        return self.xml


class FolderSitemap:
    """The files of a folder's sitemap. Each is written when it is first asked for."""

    def __init__(self, url: str, articles: list[ListedArticle]) -> None:
        self.url = url  # The folder's
        self.articles = articles
        pages = paging.paginate(articles, range(len(articles)))[:MAX_PAGES]
        # By number. Number 0 is the only page, or else the index of the pages.
        first_number = 1 if len(pages) > 1 else 0
        self.pages = dict(enumerate(pages, first_number))
        self._files: dict[int, SitemapFile] = {}

    def file(self, number: int) -> SitemapFile | None:
        """Return a file of this sitemap, if it exists."""
        exists = number == 0 or number in self.pages
        if not self.url or not exists:
            return None
        if number not in self._files:
            self._files[number] = SitemapFile(self._write(number))
        return self._files[number]

    def file_url(self, number: int) -> str:
        """Return the address of a page, or for number 0 of news-sitemap.xml itself."""
        return f"{self.url}/{paging.page_name(paging.SITEMAP_NAME, number)}"

    @cached_property
    def page_of(self) -> dict[str, int]:
        """From an article's address to the number of the file that holds it."""
        return {each.address: n for n, page in self.pages.items() for each in page}

    def _write(self, number: int) -> bytes:
        if number in self.pages:
            return self._write_page(self.pages[number])
        return self._write_index()

    def _write_index(self) -> bytes:
        return writing.write_index(
            Entry(self.file_url(number), max(each.modified for each in page))
            for number, page in self.pages.items()
        )

    def _write_page(self, page: Sequence[ListedArticle]) -> bytes:
        urls = [each.xml or each.write() for each in page]
        if not urls:
            # The schema refuses an empty urlset.
            urls = [writing.write_url(Entry(self.url))]
        return writing.write_urlset(urls)
