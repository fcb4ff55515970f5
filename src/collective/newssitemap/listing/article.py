"""One item of any age, read from the content itself, and whether a sitemap holds it."""

from collections.abc import Iterator
from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.errors import log_errors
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
        settings, sections = read_settings(), sections_of(item)
        self.item = item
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
        """The verdict is not enough: it is looked up in the sitemap itself."""
        reasons, sitemap_url = self.reasons, None
        if not reasons:
            root = sitemaps.addresses.root_of(self.verdict.page_path)
            sitemap = sitemaps.at(root)
            number = sitemap.page_of.get(self.address)
            if sitemaps.obstacle:
                reasons = [sitemaps.obstacle]
            elif number is None and sitemaps.rows.is_scan_due:
                reasons = [Reason.NOT_READY]
            elif number is None:
                is_known = self.address in (each.address for each in sitemap.articles)
                reasons = [Reason.SITEMAP_FULL if is_known else Reason.NOT_INDEXED]
            elif number not in _served_pages(sitemap, root):
                reasons = [Reason.SITEMAP_HIDDEN]
            else:
                sitemap_url = sitemap.file_url(number)
        return _status(self.verdict, self.address, self.public, reasons, sitemap_url)

    def _linked_images(self) -> Iterator[tuple[str, ImageRecord]]:
        uids = self.verdict.record.linked_images
        if not uids:
            return
        processQueue()
        for path in rows.paths_of(api.portal.get(), uids).values():
            with log_errors(path):
                item = tree.item_at(self.item, path)
                record = read_image(item)
                if record is not None and tree.is_public(item):
                    yield path, record

    def _address_of(self, path: str) -> str:
        # A linked Image may lie in another section, which has an address of its own.
        urls = public_urls(sections_of(tree.item_at(self.item, path)))
        return replace(self.addresses, section_urls=urls).of(path)


def listed_in(sitemaps: HostSitemaps, path: str) -> list[Status]:
    """The articles in the sitemap of the folder at a path, newest first."""
    sitemap = sitemaps.at(path)
    served = [] if sitemaps.obstacle else _served_pages(sitemap, path)
    return [
        _status(each.verdict, each.address, True, [], sitemap.file_url(number))
        for number in served
        for each in sitemap.pages[number]
    ]


def _served_pages(sitemap: FolderSitemap, path: str) -> list[int]:
    """The pages that Google gets: none of a private folder, none that an item hides."""
    folder, name = tree.item_at(api.portal.get(), path), paging.SITEMAP_NAME
    is_open = IFolderish.providedBy(folder) and tree.anonymous_may("View", folder)
    if not is_open or name in folder:
        return []
    return [n for n in sitemap.pages if paging.page_name(name, n) not in folder]


def _status(
    verdict: Verdict,
    address: str,
    public: bool,
    reasons: list[Reason],
    sitemap: str | None,
) -> Status:
    published = verdict.record.published
    return Status(
        path=verdict.path,
        title=verdict.record.title,
        address=address,
        public=public,
        reasons=tuple(reasons),
        published=None if published is None else as_datetime(published),
        until=None if reasons else as_datetime(verdict.end),
        sitemap=sitemap,
    )
