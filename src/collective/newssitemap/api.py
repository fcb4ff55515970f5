"""What integrators import. See docs/integrators.rst."""

from collective.newssitemap import tree
from collective.newssitemap.articledata.adapter import ArticleData
from collective.newssitemap.articledata.adapter import ImageLink
from collective.newssitemap.articledata.authors import Author
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.article import listed_in
from collective.newssitemap.listing.article import Status
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.store import scan
from plone.dexterity.content import DexterityContent
from zope.globalrequest import getRequest
from ZPublisher.HTTPRequest import HTTPRequest


__all__ = [
    "ArticleData",
    "Author",
    "IArticleData",
    "ImageLink",
    "Reason",
    "Status",
    "articles",
    "read_again",
    "status",
]


def status(item: DexterityContent) -> Status:
    """Return whether an item is in a sitemap now, and why not.

    This checks no permission.
    """
    return Article(item, _request(item)).status(_sitemaps(item))


def articles(context: DexterityContent) -> list[Status]:
    """Return the articles in the sitemap of the site or of a folder, newest first."""
    return listed_in(_sitemaps(context), tree.path_of(context))


def read_again(context: DexterityContent) -> None:
    """Have all articles of the site read again, once this transaction is committed."""
    if not is_installed(context):
        raise ValueError("The site does not have collective.newssitemap installed.")
    scan.schedule(context)


def _sitemaps(context: DexterityContent) -> HostSitemaps:
    scan.catch_up(context)
    return HostSitemaps(_request(context))


def _request(context: DexterityContent) -> HTTPRequest:
    # A script has no global request, but its objects acquire one.
    request = getRequest()
    return context.REQUEST if request is None else request
