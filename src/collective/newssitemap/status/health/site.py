"""The site as the health checks see it."""

from collective.newssitemap.install import robots
from collective.newssitemap.protocol import crawling
from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol import paging
from collective.newssitemap.status import publichost
from collective.newssitemap.status.overview import Overview
from functools import cached_property


class Site(Overview):
    """The overview, and what the site's host serves. Only a Volto host is asked."""

    def fetch(self, name: str) -> bytes | None:
        """A file at the front end's root. None if Plone cannot ask for it."""
        addresses = self.sitemaps.addresses
        if not self.settings.headless or addresses.is_guess:
            return None
        return publichost.fetch(f"{addresses.of(addresses.root_path)}/{name}")

    @cached_property
    def is_served(self) -> bool | None:
        """Whether the front end passes the sitemap on. None if Plone cannot tell."""
        body = self.fetch(paging.SITEMAP_NAME)
        mark = f'xmlns="{namespaces.SITEMAP}"'.encode()
        return None if body is None else mark in body[:500]

    @cached_property
    def robots_txt(self) -> crawling.Robots:
        """The file as the host serves it. A front end may have its own."""
        if self.is_served and (body := self.fetch("robots.txt")):
            return crawling.Robots(body.decode(errors="replace"))
        addresses = self.sitemaps.addresses
        text = robots.as_served(url := addresses.of(addresses.root_path))
        is_subsite = addresses.root_path != self.settings.site_path
        return crawling.Robots(robots.for_subsite(text, url) if is_subsite else text)
