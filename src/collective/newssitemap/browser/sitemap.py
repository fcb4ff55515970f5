from collective.newssitemap.browser.names import PAGE_KEY
from collective.newssitemap.listing.documents import document
from collective.newssitemap.listing.selection import Selection
from Products.Five.browser import BrowserView
from webob import Request
from zExceptions import NotFound

import time


CACHE_CONTROL = "public, max-age=0, s-maxage=60, must-revalidate"


class Sitemap(BrowserView):
    def __call__(self) -> bytes:
        path = "/".join(self.context.getPhysicalPath())
        page = self.request.other.get(PAGE_KEY, 0)
        found = document(Selection(self.request), path, page, int(time.time()))
        if found is None:
            raise NotFound(self.__name__)

        response = self.request.response
        # Language negotiation may have set a cookie, which proxies would not cache.
        response.cookies.clear()
        response.setHeader("Cache-Control", CACHE_CONTROL)
        response.setHeader("Vary", "Accept-Encoding")
        # Weak, because it stands for the plain and the gzipped bytes alike.
        response.setHeader("ETag", f'W/"{found.digest}"')
        client = Request(self.request.environ)
        if found.digest in client.if_none_match:
            response.setStatus(304)
            return b""
        response.setHeader("Content-Type", "application/xml; charset=utf-8")
        accepted = client.accept_encoding
        if accepted and accepted.acceptable_offers(["gzip"]):
            response.setHeader("Content-Encoding", "gzip")
            return found.gzipped
        return found.body
