"""What integrators import. See docs/integrators.rst."""

from collective.newssitemap.articledata.adapter import ArticleData
from collective.newssitemap.articledata.adapter import ImageLink
from collective.newssitemap.articledata.authors import Author
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.article import listed_in
from collective.newssitemap.listing.article import Status
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.tree import path_of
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
    "status",
]


def status(item: DexterityContent) -> Status:
    """Whether an item is in a sitemap now, and why not. It checks no permission."""
    sitemaps = HostSitemaps(request := _request(item))
    return Article(item, request).status(sitemaps)


def articles(context: DexterityContent) -> list[Status]:
    """The articles in the sitemap of the site or of a folder, newest first."""
    return listed_in(HostSitemaps(_request(context)), path_of(context))


def _request(context: DexterityContent) -> HTTPRequest:
    # A script has no global request, but its objects acquire one.
    request = getRequest()
    return context.REQUEST if request is None else request
