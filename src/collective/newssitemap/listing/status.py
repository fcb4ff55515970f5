"""Whether a served sitemap really holds an article, and which."""

from AccessControl.PermissionRole import rolesForPermissionOn
from collective.newssitemap.catalog.content import item_at
from collective.newssitemap.catalog.times import as_datetime
from collective.newssitemap.controlpanel.settings import needs_upgrade
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.files import Sitemap
from collective.newssitemap.listing.sitemaps import Sitemaps
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.protocol.paging import page_name
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from dataclasses import dataclass
from datetime import datetime
from plone import api
from Products.CMFCore.interfaces import IFolderish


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


def article_status(article: Article, sitemaps: Sitemaps) -> Status:
    """The verdict is not enough: it is looked up in the sitemap itself."""
    reasons, sitemap_url = article.reasons, None
    if not reasons:
        root = sitemaps.addresses.root_of(article.verdict.page_path)
        sitemap = sitemaps.at(root)
        number = sitemap.page_of.get(article.address)
        if needs_upgrade():
            reasons = [Reason.NEEDS_UPGRADE]
        elif number is None:
            is_known = any(each.address == article.address for each in sitemap.articles)
            reasons = [Reason.SITEMAP_FULL if is_known else Reason.NOT_INDEXED]
        elif number not in served_pages(sitemap, root):
            reasons = [Reason.SITEMAP_HIDDEN]
        else:
            sitemap_url = sitemap.file_url(number)
    return _status(
        article.verdict, article.address, article.public, reasons, sitemap_url
    )


def listed_in(sitemaps: Sitemaps, path: str) -> list[Status]:
    """The articles in the sitemap of the folder at a path, newest first."""
    sitemap = sitemaps.at(path)
    served = served_pages(sitemap, path)
    return [
        _status(each.verdict, each.address, True, [], sitemap.file_url(number))
        for number, page in zip(sitemap.page_numbers, sitemap.pages, strict=True)
        if number in served
        for each in page
    ]


def served_pages(sitemap: Sitemap, path: str) -> list[int]:
    """The pages that Google gets: none of a private folder, none that an item hides."""
    folder = item_at(api.portal.get(), path)
    if (
        needs_upgrade()
        or not IFolderish.providedBy(folder)
        or "Anonymous" not in rolesForPermissionOn("View", folder)
        or SITEMAP_NAME in folder
    ):
        return []
    return [n for n in sitemap.page_numbers if page_name(SITEMAP_NAME, n) not in folder]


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
