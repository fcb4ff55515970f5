"""What Google gets: the sitemap, and then the newest article's page and picture."""

from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.status.publichost import Fault
from collective.newssitemap.status.publichost import NoAnswer
from collective.newssitemap.status.publichost import PublicHost
from collective.newssitemap.status.servedarticle import ServedArticle
from collective.newssitemap.status.servedsitemap import ServedSitemap
from collective.newssitemap.webpage import WebPage
from dataclasses import dataclass
from ZPublisher.HTTPRequest import HTTPRequest


@dataclass
class Delivery:
    """How far Plone got on the public host."""

    has_sitemap: bool | None = None  # None if Plone cannot tell
    page: WebPage | None = None  # Of the newest article
    fault: Fault | None = None  # Of the first step that is wrong
    doubt: str = ""  # Why Plone could not look at all steps


def look_at(host: PublicHost, sitemaps: HostSitemaps, request: HTTPRequest) -> Delivery:
    """Take Google's steps, until one is wrong or gets no answer."""
    delivery = Delivery()
    sitemap = ServedSitemap(host, sitemaps)
    try:
        delivery.fault = sitemap.fault()
        delivery.has_sitemap = delivery.fault is None
        # Plone's own list, because a cached one may start with a retracted article.
        if delivery.has_sitemap and sitemap.ours.articles:
            article = ServedArticle(host, sitemap.ours.articles[0], request)
            delivery.page = article.page
            delivery.fault = article.fault()
    except NoAnswer as error:
        delivery.doubt = str(error)
    return delivery
