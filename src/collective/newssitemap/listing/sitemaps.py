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
from collective.newssitemap.listing.verdict import WINDOW
from collective.newssitemap.listing.window import read_window
from collective.newssitemap.listing.window import Window
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.store import writer
from collective.newssitemap.store.rows import Row
from collective.newssitemap.store.rows import Rows
from collective.newssitemap.store.rows import unpack_image
from collective.newssitemap.times import now
from threading import Lock
from typing import NamedTuple
from zope.component.hooks import getSite
from ZPublisher.HTTPRequest import HTTPRequest


# Articles in all remembered sitemaps together. One costs about 1.5 kB.
REMEMBERED_ARTICLES = 40_000
# What a sitemap counts as besides its articles. It bounds the number of hosts.
OVERHEAD = 150


class Cached(NamedTuple):
    """A sitemap, and all that it was made from."""

    window_id: object
    period: range  # The seconds in which no article comes or goes
    images: dict[str, Row]  # The linked ones, by UID
    sitemap: FolderSitemap

    def holds_for(self, window: Window, images: dict[str, Row], now: int) -> bool:
        """Return whether the sitemap would be made from the same things now."""
        is_same = self.window_id is window.id and self.images == images
        return is_same and now in self.period


def _size(cached: Cached) -> int:
    return min(len(cached.sitemap.articles) + OVERHEAD, REMEMBERED_ARTICLES)


_sitemaps: LRUCache[tuple[str, Addresses], Cached] = LRUCache(
    REMEMBERED_ARTICLES, _size
)
_lock = Lock()


class HostSitemaps:
    """The sitemaps on one host. It holds for one moment, so make one per request."""

    def __init__(self, request: HTTPRequest) -> None:
        self.now = now()
        self.settings = read_settings()
        writer.flush()
        self.rows = Rows(getSite())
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
        if not self.rows.are_complete:
            return Reason.NOT_READY
        return None

    @property
    def urls(self) -> list[str]:
        """The sitemaps to tell Google about: the site's, and those on other hosts."""
        return [f"{url}/{SITEMAP_NAME}" for url in self.addresses.roots]

    def at(self, path: str) -> FolderSitemap:
        """Return the sitemap of the folder at a path."""
        images = self.rows.images(self.window.linked_images)
        with _lock:
            last = _sitemaps.get((path, self.addresses))
        if last is not None and last.holds_for(self.window, images, self.now):
            return last.sitemap
        articles, until = self._articles(path, images, _still_right(last, images))
        sitemap = FolderSitemap(self.addresses.of(path), articles)
        cached = Cached(self.window.id, range(self.now, until), images, sitemap)
        with _lock:
            _sitemaps[path, self.addresses] = cached
        return sitemap

    def _articles(
        self, path: str, images: dict[str, Row], known: dict[Verdict, ListedArticle]
    ) -> tuple[list[ListedArticle], int]:
        """Return a folder's articles, newest first, and until when that list holds.

        A known article keeps its XML.
        """
        now, directory, inside = self.now, self.addresses.of(path), f"{path}/"
        until = now + WINDOW
        # By address, because a folder and its default page have the same one.
        found = {}
        for verdict in self.window.candidates:
            if now < verdict.start:
                until = min(until, verdict.start)
                continue
            if verdict.end <= now:
                continue
            if verdict.end < until:
                until = verdict.end
            article = known.get(verdict)
            if article is None and f"{verdict.path}/".startswith(inside):
                article = self._list(verdict, directory, images)
            if article is not None:
                found[article.address] = article
        return list(found.values()), until

    def _list(
        self, verdict: Verdict, directory: str, images: dict[str, Row]
    ) -> ListedArticle | None:
        """Return an article with its address and picture, if it is listed here."""
        address = self.addresses.of(verdict.page_path)
        # A sitemap may only name addresses at or below its own directory.
        if not is_within(address, directory) or verdict.reasons(address, self.now):
            return None
        uids = verdict.record.linked_images
        linked = [unpack_image(images[uid]) for uid in uids if uid in images]
        image = choose_image(verdict, address, linked, self.addresses.of)
        return ListedArticle(verdict, address, image)


def _still_right(
    last: Cached | None, images: dict[str, Row]
) -> dict[Verdict, ListedArticle]:
    """Return the articles of the last sitemap, except those whose Images changed."""
    if last is None:
        return {}
    articles = last.sitemap.articles
    if last.images != images:
        changed = {uid for uid, _row in last.images.items() ^ images.items()}
        articles = [
            each
            for each in articles
            if changed.isdisjoint(each.verdict.record.linked_images)
        ]
    return {each.verdict: each for each in articles}
