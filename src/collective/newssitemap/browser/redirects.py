"""Makes the redirects from old sitemap addresses permanent."""

from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from urllib.parse import urlsplit
from zExceptions import NotFound
from zope.component import adapter
from ZPublisher.interfaces import IPubFailure


SITEMAPS = (f"/{SITEMAP_NAME}", "/sitemap.xml.gz")


@adapter(IPubFailure)
def make_permanent(event: IPubFailure) -> None:
    """Plone's redirects are temporary, and an old sitemap is gone for good."""
    if not IBrowserLayer.providedBy(event.request):
        return
    response = event.request.response
    is_redirect = issubclass(event.exc_info[0], NotFound) and response.status in (
        302,
        307,
    )
    if is_redirect and urlsplit(response.getHeader("Location") or "").path.endswith(
        SITEMAPS
    ):
        # Plone's redirector has locked the status against `setStatus`.
        response.status, response.errmsg = 301, "Moved Permanently"
