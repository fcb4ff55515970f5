"""The sitemaps of the active site, as the request's host serves them."""

from cachetools import LRUCache
from collective.newssitemap.controlpanel.settings import needs_upgrade
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.listing.addresses import Addresses
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.files import FolderSitemap
from collective.newssitemap.listing.files import ListedArticle
from collective.newssitemap.listing.images import choose_image
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.listing.window import read_window
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.store import writer
from collective.newssitemap.store.rows import Row
from collective.newssitemap.store.rows import Rows
from collective.newssitemap.store.rows import unpack_image
from collective.newssitemap.times import now
from plone import api
from threading import Lock
from typing import NamedTuple
from ZPublisher.HTTPRequest import HTTPRequest


# Articles in all remembered sitemaps together. One costs about 1.5 kB.
REMEMBERED_ARTICLES = 40_000
# What a sitemap counts as besides its articles. It bounds the number of hosts.
OVERHEAD = 150


class Cached(NamedTuple):
    """A sitemap, and all that it was made from."""

    sources: object
    sitemap: FolderSitemap


def _size(cached: Cached) -> int:
    return min(len(cached.sitemap.articles) + OVERHEAD, REMEMBERED_ARTICLES)


_sitemaps: LRUCache[tuple[str, Addresses], Cached] = LRUCache(
    REMEMBERED_ARTICLES, _size
)
_lock = Lock()


class HostSitemaps:
    """Holds for one moment, so make one for each request."""

    def __init__(self, request: HTTPRequest) -> None:
        self.now = now()
        self.settings = read_settings()
        writer.flush()
        self.rows = Rows(api.portal.get())
        self.window = read_window(self.rows, self.settings, self.now)
        section_urls = self.window.rules.section_urls
        self.addresses = read_addresses(request, self.settings, section_urls)

    @property
    def obstacle(self) -> Reason | None:
        """Why nothing is served yet. Without all sections, it would list too much."""
        if needs_upgrade():
            return Reason.NEEDS_UPGRADE
        if self.rows.missing_in_catalog:
            return Reason.OTHER_CATALOG
        return None if self.rows.are_complete else Reason.NOT_READY

    @property
    def urls(self) -> list[str]:
        """The sitemaps to tell Google about: the site's, and those on other hosts."""
        return [f"{url}/{SITEMAP_NAME}" for url in self.addresses.roots]

    def at(self, path: str) -> FolderSitemap:
        """The sitemap of the folder at a path."""
        images = self.rows.images(self.window.linked_images)
        sources = self.window.period(self.now), images
        with _lock:
            last = _sitemaps.get((path, self.addresses))
        if last and last.sources == sources:
            return last.sitemap
        articles = self._articles(path, images, last.sitemap.articles if last else [])
        sitemap = FolderSitemap(self.addresses.of(path), articles)
        with _lock:
            _sitemaps[path, self.addresses] = Cached(sources, sitemap)
        return sitemap

    def _articles(
        self, path: str, images: dict[str, Row], last: list[ListedArticle]
    ) -> list[ListedArticle]:
        """Newest first. An article that was in the last list keeps its XML."""
        addresses, now, inside = self.addresses, self.now, f"{path}/"
        directory, has_links = addresses.of(path), bool(self.window.linked_images)

        def list_article(verdict: Verdict) -> ListedArticle | None:
            address = addresses.of(verdict.page_path)
            # A sitemap may only name addresses at or below its own directory.
            if not is_within(address, directory) or verdict.reasons(address, now):
                return None
            uids = verdict.record.linked_images
            linked = (unpack_image(images[uid]) for uid in uids if uid in images)
            image = choose_image(verdict, address, linked, addresses.of)
            return ListedArticle(verdict, address, image)

        known = {article.verdict: article for article in last}
        # By address, because a folder and its default page have the same one.
        found = {}
        for verdict in self.window.candidates:
            if not verdict.start <= now < verdict.end:
                continue
            article = known.get(verdict)
            if article is None and not (
                verdict.path.startswith(inside) or verdict.path == path
            ):
                continue
            # A linked image can change while the article's own row does not.
            if article is None or (has_links and verdict.record.linked_images):
                fresh = list_article(verdict)
                if not (article and fresh and article.image == fresh.image):
                    article = fresh
            if article:
                found[article.address] = article
        return list(found.values())
