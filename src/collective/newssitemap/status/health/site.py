"""The site as the health checks see it."""

from collective.newssitemap import tree
from collective.newssitemap.errors import readable_item_at
from collective.newssitemap.install import robots
from collective.newssitemap.protocol import crawling
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.status import publichost
from collective.newssitemap.status.delivery import Delivery
from collective.newssitemap.status.delivery import look_at
from collective.newssitemap.status.overview import Overview
from collective.newssitemap.status.publichost import NoAnswer
from collective.newssitemap.status.publichost import PublicHost
from collective.newssitemap.webpage import WebPage
from contextlib import suppress
from functools import cached_property
from plone import api
from plone.app.redirector.interfaces import IRedirectionStorage
from typing import Any
from urllib.parse import unquote
from zope.component import getUtility


class Site(Overview):
    """The overview, and what the site's public host serves."""

    @cached_property
    def url(self) -> str:
        """The public address of the site, or of the subsite that has this host."""
        addresses = self.sitemaps.addresses
        return addresses.of(addresses.root_path)

    @cached_property
    def root(self) -> Any:
        """The folder at that address."""
        return readable_item_at(api.portal.get(), self.sitemaps.addresses.root_path)

    @cached_property
    def host(self) -> PublicHost | None:
        """The host of that address, or None if Plone does not ask it."""
        if self.sitemaps.addresses.is_guess or not publichost.may_ask(self.url):
            return None
        return PublicHost(self.url)

    @cached_property
    def delivery(self) -> Delivery | None:
        """What Google gets from that host, or None if Plone does not ask.

        While Plone itself serves no sitemap, the answer says nothing about the host.
        """
        if self.host is None or not self._plone_serves_the_sitemap():
            return None
        return look_at(self.host, self.sitemaps, self.request)

    @property
    def is_served(self) -> bool | None:
        """Whether the host serves the sitemap. None if Plone cannot tell."""
        return self.delivery.has_sitemap if self.delivery else None

    @cached_property
    def icons(self) -> list[str] | None:
        """The icons on the host that its pages link, or None if Plone cannot tell."""
        if self.host is None or (self.settings.headless and self.is_served is False):
            return None
        page = self.delivery.page if self.delivery else None
        if page is None or page.answer.status != 200 or not page.is_html:
            try:
                page = WebPage(self.host.get(f"{self.url}/"))
            except NoAnswer:
                return None
        if page.answer.status != 200:
            return None
        return [url for url in page.icons if self.host.has(url)]

    @cached_property
    def robots_txt(self) -> crawling.Robots:
        """The file as the host serves it. A front end may have its own."""
        if self.settings.headless and self.host and self.is_served:
            with suppress(NoAnswer):
                url = f"{self.url}/robots.txt"
                answer = self.host.get(url, crawling.MAX_ROBOTS_BYTES)
                if answer.status == 200 and answer.body:
                    return crawling.Robots(answer.body.decode(errors="replace"))
        text = robots.as_served(self.url)
        if self.sitemaps.addresses.root_path != self.settings.site_path:
            text = robots.for_subsite(text, self.url)
        return crawling.Robots(text)

    @cached_property
    def sitemap_folders(self) -> dict[str, Any]:
        """From the address of each sitemap that Google is told of to its folder.

        These are the sitemaps of the site's hosts, and those that robots.txt names
        on these hosts. The folder is None if it does not exist.
        """
        portal = api.portal.get()
        redirects = getUtility(IRedirectionStorage)
        folders = {}
        for url in [*self.sitemaps.urls, *sorted(self.robots_txt.sitemaps)]:
            path = self._folder_path(url)
            if path is None:
                continue
            folder = readable_item_at(portal, path)
            if folder is None and redirects.has_path(path):
                folder = readable_item_at(portal, redirects.get(path))
            folders[url] = folder
        return folders

    @cached_property
    def closed_sitemaps(self) -> dict[str, Any]:
        """Those of the `sitemap_folders` that visitors may not view."""
        return {
            url: folder
            for url, folder in self.sitemap_folders.items()
            if folder is not None and not tree.anonymous_may("View", folder)
        }

    def path_at(self, url: str) -> str | None:
        """Return the physical path for an address, or None if it is not the site's."""
        roots = self.sitemaps.addresses.roots
        root_urls = [root_url for root_url in roots if is_within(url, root_url)]
        if not root_urls:
            return None
        root_url = max(root_urls, key=len)
        return roots[root_url] + unquote(url.removeprefix(root_url))

    def _plone_serves_the_sitemap(self) -> bool:
        if self.sitemaps.obstacle or SITEMAP_NAME in self.root:
            return False
        return tree.anonymous_may("View", self.root)

    def _folder_path(self, sitemap_url: str) -> str | None:
        """Return the physical path of a sitemap's folder, or None if it is not ours."""
        folder_url, _slash, name = sitemap_url.rpartition("/")
        if name != SITEMAP_NAME:
            return None
        return self.path_at(folder_url)
