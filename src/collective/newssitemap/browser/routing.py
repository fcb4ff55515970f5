"""The addresses that no view can be registered for: our files, and old sitemaps."""

from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.controlpanel.settings import read_ownership_files
from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.protocol.paging import MARK_HEADER
from collective.newssitemap.protocol.paging import SITEMAP_FILE
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.tree import item_below
from plone.base.interfaces import IPloneSiteRoot
from Products.CMFCore.interfaces import IFolderish
from Products.CMFPlone.Portal import PloneSite
from Products.Five.browser import BrowserView
from urllib.parse import urlsplit
from zExceptions import NotFound
from zope.component import adapter
from zope.component.hooks import site
from zope.traversing.interfaces import IBeforeTraverseEvent
from ZPublisher.interfaces import IPubFailure


SITEMAPS = (f"/{SITEMAP_NAME}", "/sitemap.xml.gz")
PAGE_KEY = "collective.newssitemap.page"
FILE_KEY = "collective.newssitemap.file"
# By this header a front end tells our files from content of a similar name.
MARK = (MARK_HEADER, "1")


@adapter(IPloneSiteRoot, IBeforeTraverseEvent)
def route(portal: PloneSite, event: IBeforeTraverseEvent) -> None:
    """Send a sitemap's pages, the key file and the verification files to our views."""
    request = event.request
    # The last part of the path comes first.
    stack = request.get("TraversalRequestNameStack")
    if not stack or not stack[0].endswith((".xml", ".txt", ".html")):
        return
    if stack[0] == SITEMAP_NAME or not is_installed(portal):
        return
    page = SITEMAP_FILE.fullmatch(stack[0])
    if page:
        if not _is_content(portal, stack):
            request.other[PAGE_KEY] = int(page[1])
            stack[0] = f"@@{SITEMAP_NAME}"
        return
    with site(portal):
        if stack[0] in read_ownership_files():
            request.other[FILE_KEY] = stack[0]
            stack[0] = "@@news-sitemap-ownership-file"


@adapter(IPubFailure)
def make_permanent(event: IPubFailure) -> None:
    """Make Plone's redirect to a sitemap permanent, so that crawlers remember it."""
    response = event.request.response
    if (
        IBrowserLayer.providedBy(event.request)
        and issubclass(event.exc_info[0], NotFound)
        and response.status in (302, 307)
        and urlsplit(response.getHeader("Location") or "").path.endswith(SITEMAPS)
    ):
        # Plone's redirector has locked the status against `setStatus`.
        response.status, response.errmsg = 301, "Moved Permanently"


class OwnershipFile(BrowserView):
    """The key file, or a verification file."""

    def __call__(self) -> str:
        name = self.request.other.get(FILE_KEY)
        if name is None:
            raise NotFound(self.__name__)
        # As HTML, the theme would wrap it.
        self.request.response.setHeader("Content-Type", "text/plain; charset=utf-8")
        self.request.response.setHeader(*MARK)
        return read_ownership_files()[name]


def _is_content(portal: PloneSite, stack: list[str]) -> bool:
    """Return whether a path names an item. Steps of virtual hosting are skipped."""
    name, *steps = stack
    folder = portal
    for step in reversed(steps):
        child = item_below(folder, step)
        if IFolderish.providedBy(child):
            folder = child
    return name in folder
