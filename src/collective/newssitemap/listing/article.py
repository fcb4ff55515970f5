"""One item of any age, read from the content itself, and whether a sitemap holds it."""

from collections.abc import Iterator
from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.errors import readable_item_at
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.files import FolderSitemap
from collective.newssitemap.listing.images import choose_image
from collective.newssitemap.listing.images import Image
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.listing.verdict import public_urls
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import sections_of
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.protocol import paging
from collective.newssitemap.store import rows
from collective.newssitemap.store.record import ImageRecord
from collective.newssitemap.store.record import read_article
from collective.newssitemap.store.record import read_image
from collective.newssitemap.times import as_datetime
from collective.newssitemap.times import now
from dataclasses import dataclass
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from plone import api
from plone.dexterity.content import DexterityContent
from Products.CMFCore.indexing import processQueue
from Products.CMFCore.interfaces import IFolderish
from ZPublisher.HTTPRequest import HTTPRequest


# With any of these, visitors are not meant to read it, whatever the time.
NOT_FOR_VISITORS = {
    Reason.WORKING_COPY,
    Reason.STATE,
    Reason.PRIVATE,
    Reason.NO_ADDRESS,
}


@dataclass(frozen=True)
class Status:
    """Where an article stands with Google News."""

    path: str  # Physical
    title: str
    address: str  # Its canonical address for readers
    public: bool  # Whether it is published and visitors can read it
    reasons: tuple[Reason, ...]  # Why it is not listed, the most telling first
    published: datetime | None  # None before it is first published
    until: datetime | None  # When it leaves the sitemap, while it is listed
    sitemap: str | None  # The address of the file that holds it

    @property
    def listed(self) -> bool:
        """Whether a sitemap holds it now."""
        return not self.reasons

    @property
    def reason(self) -> Reason | None:
        """The first of `reasons`. It equals its code, such as "too_old"."""
        return next(iter(self.reasons), None)


class Article:
    """The verdict on an item, now and on the request's host."""

    def __init__(self, item: DexterityContent, request: HTTPRequest) -> None:
        self.item = item
        settings, sections = read_settings(), sections_of(item)
        path, public = tree.path_of(item), tree.is_public(item)
        self.verdict = Verdict(path, public, read_article(item), sections, settings)
        self.addresses = read_addresses(request, settings, public_urls(sections))
        self.address = self.addresses.of(self.verdict.page_path)
        self.reasons = self.verdict.reasons(self.address, now())

    @property
    def public(self) -> bool:
        """Whether it is published, past its embargo, and open to anonymous visitors."""
        hidden = {*NOT_FOR_VISITORS, Reason.EXPIRED, Reason.SCHEDULED}
        return hidden.isdisjoint(self.reasons)

    @cached_property
    def image(self) -> Image | None:
        """The picture that Google gets."""
        linked = self._linked_images()
        return choose_image(self.verdict, self.address, linked, self._address_of)

    def status(self, sitemaps: HostSitemaps) -> Status:
        """Return its status. It counts as listed only if the sitemap really has it."""
        if self.reasons:
            return _left_out(self, self.reasons)
        if sitemaps.obstacle:
            return _left_out(self, [sitemaps.obstacle])
        root = sitemaps.addresses.root_of(self.verdict.page_path)
        sitemap = sitemaps.at(root)
        number = sitemap.page_of.get(self.address)
        if number is None:
            return _left_out(self, [self._why_missing(sitemap, sitemaps)])
        if number not in _served_pages(sitemap, root):
            return _left_out(self, [Reason.SITEMAP_HIDDEN])
        return _listed(self.verdict, self.address, sitemap.file_url(number))

    def _why_missing(self, sitemap: FolderSitemap, sitemaps: HostSitemaps) -> Reason:
        """Return why no page has an article that nothing is wrong with."""
        if any(each.address == self.address for each in sitemap.articles):
            return Reason.SITEMAP_FULL
        if sitemaps.rows.is_scan_due:
            return Reason.NOT_READY
        return Reason.NOT_INDEXED

    def _linked_images(self) -> Iterator[tuple[str, ImageRecord]]:
        """Yield the path and the record of each linked Image that is public."""
        uids = self.verdict.record.linked_images
        if not uids:
            return
        processQueue()
        for path in rows.paths_of(api.portal.get(), uids).values():
            item = readable_item_at(self.item, path)
            record = read_image(item)
            if record is not None and tree.is_public(item):
                yield path, record

    def _address_of(self, path: str) -> str:
        # A linked Image may lie in another section, which has an address of its own.
        urls = public_urls(sections_of(tree.item_at(self.item, path)))
        return replace(self.addresses, section_urls=urls).of(path)


def listed_in(sitemaps: HostSitemaps, path: str) -> list[Status]:
    """Return the articles in the sitemap of the folder at a path, newest first."""
    if sitemaps.obstacle:
        return []
    sitemap = sitemaps.at(path)
    return [
        _listed(each.verdict, each.address, sitemap.file_url(number))
        for number in _served_pages(sitemap, path)
        for each in sitemap.pages[number]
    ]


def _served_pages(sitemap: FolderSitemap, path: str) -> list[int]:
    """Return the numbers of the pages that Google can fetch.

    A private folder serves none, and an item with a page's name hides that page.
    """
    folder, name = readable_item_at(api.portal.get(), path), paging.SITEMAP_NAME
    is_open = IFolderish.providedBy(folder) and tree.anonymous_may("View", folder)
    if not is_open or name in folder:
        return []
    return [n for n in sitemap.pages if paging.page_name(name, n) not in folder]


def _listed(verdict: Verdict, address: str, sitemap_url: str) -> Status:
    return Status(
        path=verdict.path,
        title=verdict.record.title,
        address=address,
        public=True,
        reasons=(),
        published=verdict.published,
        until=as_datetime(verdict.end),
        sitemap=sitemap_url,
    )


def _left_out(article: Article, reasons: list[Reason]) -> Status:
    return Status(
        path=article.verdict.path,
        title=article.verdict.record.title,
        address=article.address,
        public=article.public,
        reasons=tuple(reasons),
        published=article.verdict.published,
        until=None,
        sitemap=None,
    )
