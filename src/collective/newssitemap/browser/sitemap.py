"""The sitemap over HTTP."""

from collective.newssitemap.browser.routing import MARK
from collective.newssitemap.browser.routing import PAGE_KEY
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.store import scan
from collective.newssitemap.tree import path_of
from Products.Five.browser import BrowserView
from webob import Request
from zExceptions import NotFound


CACHE_CONTROL = "public, max-age=0, s-maxage=60, must-revalidate"
RETRY_AFTER_SECONDS = 300


class SitemapView(BrowserView):
    """A folder's sitemap, its index, or one of its pages."""

    def __call__(self) -> bytes:
        response = self.request.response
        scan.catch_up(self.context)
        sitemaps = HostSitemaps(self.request)
        if sitemaps.obstacle:
            return self._come_back_later()
        sitemap = sitemaps.at(path_of(self.context))
        file = sitemap.file(self.request.other.get(PAGE_KEY, 0))
        if file is None:
            raise NotFound(self.__name__)

        # Language negotiation may have set a cookie, which proxies would not cache.
        response.cookies.clear()
        response.setHeader(*MARK)
        response.setHeader("Cache-Control", CACHE_CONTROL)
        response.setHeader("Vary", "Accept-Encoding")
        # Weak, because it stands for the plain and the gzipped bytes alike.
        response.setHeader("ETag", f'W/"{file.digest}"')
        client = Request(self.request.environ)
        if file.digest in client.if_none_match:
            response.setStatus(304)
            return b""
        response.setHeader("Content-Type", "application/xml; charset=utf-8")
        accepted = client.accept_encoding
        if accepted and accepted.acceptable_offers(["gzip"]):
            response.setHeader("Content-Encoding", "gzip")
            return file.gzipped
        return file.body

    def _come_back_later(self) -> bytes:
        response = self.request.response
        response.setStatus(503)
        response.setHeader(*MARK)
        response.setHeader("Retry-After", str(RETRY_AFTER_SECONDS))
        response.setHeader("Cache-Control", "no-store")
        response.setHeader("Content-Type", "text/plain; charset=utf-8")
        return (
            b"The news sitemap is not ready. Its status page in Site Setup says why.\n"
        )
