"""Gives a subsite's own host a robots.txt that names its own sitemap."""

from collections.abc import Iterable
from collective.newssitemap.install import robots
from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.listing.sitemaps import HostSitemaps
from plone import api
from plone.transformchain.interfaces import ITransform
from Products.CMFPlone.browser.robots import Robots
from zope.component import adapter
from zope.interface import implementer
from ZPublisher.HTTPRequest import HTTPRequest


@implementer(ITransform)
@adapter(Robots, IBrowserLayer)
class SubsiteSitemapLine:
    """Replaces the site's Sitemap line, because all hosts share one robots.txt."""

    order = 1000

    def __init__(self, published: Robots, request: HTTPRequest) -> None:
        self.request = request

    def transformUnicode(self, result: str, encoding: str) -> str | None:
        """Return the file for a subsite's host. On any other, None leaves it alone."""
        site_path = api.portal.get().getPhysicalPath()
        host_root = self.request.other.get("VirtualRootPhysicalPath", ())
        if len(host_root) <= len(site_path):
            return None
        addresses = HostSitemaps(self.request).addresses
        return robots.for_subsite(result, addresses.of(addresses.root_path))

    def transformBytes(self, result: bytes, encoding: str) -> bytes | None:
        """Do the same for bytes."""
        text = self.transformUnicode(result.decode(encoding), encoding)
        if text is None:
            return None
        return text.encode(encoding)

    def transformIterable(
        self, result: Iterable[bytes], encoding: str
    ) -> list[bytes] | None:
        """Do the same for chunks."""
        body = self.transformBytes(b"".join(result), encoding)
        if body is None:
            return None
        return [body]
