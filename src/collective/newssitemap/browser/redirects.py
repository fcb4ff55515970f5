from collective.newssitemap.listing.documents import NAME
from collective.newssitemap.migration.plan import CONTENT_SITEMAP
from contextlib import suppress
from plone.app.redirector.browser import FourOhFourView
from plone.app.redirector.interfaces import IRedirectionStorage
from zope.component import getUtility


class PermanentSitemapRedirects(FourOhFourView):
    """Plone's redirects are temporary, and an old sitemap is gone for good."""

    def attempt_redirect(self) -> bool:
        with suppress(ValueError):  # The URL lies outside the virtual host.
            path = self.request.physicalPathFromURL(self.request.get("ACTUAL_URL", ""))
            target = getUtility(IRedirectionStorage).get("/".join(path), "")
            if target.startswith("/") and target.endswith(
                (f"/{NAME}", CONTENT_SITEMAP)
            ):
                url = self.request.physicalPathToURL(target)
                self.request.response.redirect(url, status=301, lock=True)
                return True
        return super().attempt_redirect()
