"""Serves the files whose names are not known when views are registered."""

from collective.newssitemap.listing.documents import NAME
from collective.newssitemap.settings import is_installed
from collective.newssitemap.settings import read_settings
from plone.base.interfaces import IPloneSiteRoot
from Products.CMFPlone.Portal import PloneSite
from Products.Five.browser import BrowserView
from zExceptions import NotFound
from zope.component import adapter
from zope.component.hooks import site
from zope.traversing.interfaces import IBeforeTraverseEvent

import re


PAGE = re.compile(r"news-sitemap-([1-9][0-9]?)\.xml")
PAGE_KEY = "collective.newssitemap.page"
FILE_KEY = "collective.newssitemap.file"


@adapter(IPloneSiteRoot, IBeforeTraverseEvent)
def route(portal: PloneSite, event: IBeforeTraverseEvent) -> None:
    request = event.request
    # The last part of the path comes first.
    stack = request.get("TraversalRequestNameStack")
    if not stack or not stack[0].endswith((".xml", ".txt", ".html")):
        return
    with site(portal):
        if not is_installed():
            return
        if page := PAGE.fullmatch(stack[0]):
            request.other[PAGE_KEY] = int(page[1])
            stack[0] = f"@@{NAME}"
        elif stack[0] != NAME and stack[0] in read_settings().ownership_files:
            request.other[FILE_KEY] = stack[0]
            stack[0] = "@@news-sitemap-ownership-file"


class OwnershipFile(BrowserView):
    def __call__(self) -> str:
        name = self.request.other.get(FILE_KEY)
        if name is None:
            raise NotFound(self.__name__)
        # As HTML, the theme would wrap it.
        self.request.response.setHeader("Content-Type", "text/plain; charset=utf-8")
        return read_settings().ownership_files[name]
