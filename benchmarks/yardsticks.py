"""The views that the sitemap is compared with, and those that steer a measurement."""

from benchmarks.processes import ADMIN
from collections.abc import Iterator
from collective.newssitemap.browser.head import HeadMarkup
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.listing import sitemaps
from collective.newssitemap.listing import window
from collective.newssitemap.listing.verdict import WINDOW
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.store import scan
from collective.newssitemap.store.rows import Rows
from DateTime import DateTime
from http.client import HTTPConnection
from plone import api
from plone.app.contenttypes.behaviors.richtext import IRichTextBehavior
from plone.app.contenttypes.content import NewsItem
from plone.app.textfield.value import RichTextValue
from plone.protect.interfaces import IDisableCSRFProtection
from Products.Five.browser import BrowserView
from Products.ZCatalog.plan import PriorityMap
from typing import Any
from ZODB.POSException import ConflictError
from zope.interface import alsoProvides
from zope.lifecycleevent import Attributes
from zope.lifecycleevent import modified

import cProfile
import time
import transaction


SCANS: list[object] = []
find_paths = scan.find_paths


def count_and_find(*args: Any) -> Any:
    SCANS.append(None)
    return find_paths(*args)


scan.find_paths = count_and_find


class PeersSitemap(BrowserView):
    """In the style of the Plone 4 add-ons: a full query, brains, a page template."""

    def __call__(self) -> str:
        self.request.response.setHeader(
            "Content-Type", "application/xml; charset=utf-8"
        )
        return self.index()

    def rows(self) -> Iterator[dict[str, Any]]:
        name = api.portal.get_registry_record("plone.site_title")
        for brain in self.context.portal_catalog(
            path="/".join(self.context.getPhysicalPath()),
            portal_type=["News Item"],
            review_state=["published", "external"],
            effective={"query": DateTime() - 2, "range": "min"},
            sort_on="effective",
            sort_order="reverse",
        ):
            url = brain.getURL()
            yield {
                "url": url,
                "modified": brain.modified.toZone("UTC").ISO8601(),
                "name": name,
                "language": brain.Language,
                "access": brain.news_access or ("/premium/" in url and "Subscription"),
                "genres": ", ".join(brain.news_genres or ())
                or ("/press/" in url and "PressRelease"),
                "date": brain.effective.toZone("UTC").ISO8601(),
                "title": brain.Title,
                "keywords": ", ".join(brain.Subject),
                "tickers": ", ".join(brain.news_stock_tickers or ()),
                "image": brain.getIcon and f"{url}/@@images/image/great",
            }


class ConstantSitemap(BrowserView):
    """The floor: the same bytes, at no cost but Zope's own."""

    body = b""

    def __call__(self) -> bytes:
        if not ConstantSitemap.body:
            ConstantSitemap.body = self.context.restrictedTraverse(SITEMAP_NAME)()
        self.request.response.setHeader(
            "Content-Type", "application/xml; charset=utf-8"
        )
        return ConstantSitemap.body


class Controls(BrowserView):
    def __init__(self, context: Any, request: Any) -> None:
        super().__init__(context, request)
        alsoProvides(request, IDisableCSRFProtection)

    def edit(self) -> None:
        """Change the title."""
        self.context.title = f"Edited at {time.time()}"
        self.context.reindexObject()

    def edit_text(self) -> None:
        """Save a new body of 500 words, as the edit form does."""
        paragraphs = f"<p>{'The tide turned at noon. ' * 10}</p>" * 10
        self.context.text = RichTextValue(f"{paragraphs}<p>{time.time()}</p>")
        modified(self.context, Attributes(IRichTextBehavior, "IRichTextBehavior.text"))

    def publish(self) -> None:
        """Publish as a script would."""
        api.content.transition(self.context, "publish")

    def publish_amid(self, other: str) -> str:
        """Publish while another request does too, and say whether that commits."""
        api.content.transition(self.context, "publish")
        port = int(self.request.environ["SERVER_PORT"])
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("GET", f"/Plone/{other}/@@bench/publish", headers=ADMIN)
        connection.getresponse().read()
        connection.close()
        try:
            transaction.commit()
        except ConflictError:
            transaction.abort()
            return "conflict"
        return "committed"

    def share(self, user: str) -> None:
        """Give a role on a folder, as the Sharing page does."""
        self.context.manage_setLocalRoles(user, ["Reader"])
        self.context.reindexObjectSecurity()

    def take_back(self, change: str) -> None:
        """Uninstall the add-on, or empty a setting."""
        if change == "install":
            api.addon.uninstall(PREFIX)
        else:
            api.portal.set_registry_record(f"{PREFIX}.{change}", [])

    def set_up(self, change: str) -> None:
        """The inverse of `take_back`."""
        SCANS.clear()
        if change == "install":
            api.addon.install(PREFIX)
        else:
            api.portal.set_registry_record(
                f"{PREFIX}.{change}", ISettings[change].default
            )

    def scans(self) -> str:
        """Count the scans since `set_up`."""
        return str(len(SCANS))

    def forget(self, ours: str = "") -> None:
        """Empty ZODB's cache, and ours too if asked."""
        self.context._p_jar.db().cacheMinimize()
        if ours:
            window._windows.clear()
            sitemaps._sitemaps.clear()
        # The order of indexes that ZCatalog learns while warm can be a bad one when
        # cold, which would flatter us by chance.
        PriorityMap.clear()

    def rows(self) -> None:
        """Load the window's part of the catalog into ZODB's cache."""
        Rows(self.context).since(int(time.time()) - WINDOW)

    def woken(self) -> str:
        """Count the articles in ZODB's cache."""
        awake = self.context._p_jar._cache.lru_items()
        return str(sum(isinstance(item, NewsItem) for _, item in awake))

    def head(self) -> str:
        """Time our part of the page's head, in milliseconds."""
        viewlet = self._viewlet()
        start = time.perf_counter()
        viewlet.update()
        viewlet.json_ld()
        return str((time.perf_counter() - start) * 1000)

    def catalog_calls(self) -> str:
        """Count the calls that our part of the page's head makes into the catalog."""
        viewlet = self._viewlet()
        with cProfile.Profile() as profile:
            viewlet.update()
        files = ("ZCatalog", "CatalogTool", "PluginIndexes", "rows.py")
        entries = profile.getstats()
        return str(
            sum(e.callcount for e in entries if any(f in str(e.code) for f in files))
        )

    def _viewlet(self) -> HeadMarkup:
        view = self.context.restrictedTraverse(self.context.getLayout())
        return HeadMarkup(self.context, self.request, view)
