"""What integrators import. See docs/integrators.rst."""

from collective.newssitemap.catalog.articledata import ArticleData
from collective.newssitemap.catalog.articledata import Author
from collective.newssitemap.catalog.articledata import ImageLink
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.sitemaps import Sitemaps
from collective.newssitemap.listing.status import article_status
from collective.newssitemap.listing.status import listed_in
from collective.newssitemap.listing.status import Status
from collective.newssitemap.listing.verdict import Reason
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
    request = _request(item)
    return article_status(Article(item, request), Sitemaps(request))


def articles(context: DexterityContent) -> list[Status]:
    """The articles in the sitemap of the site or of a folder, newest first."""
    return listed_in(Sitemaps(_request(context)), path_of(context))


def _request(context: DexterityContent) -> HTTPRequest:
    # A script has no global request, but its objects acquire one.
    request = getRequest()
    return context.REQUEST if request is None else request
