"""Checks of robots.txt."""

from collections.abc import Iterable
from collective.newssitemap.i18n import _
from collective.newssitemap.install import robots
from collective.newssitemap.protocol.crawling import IMAGE_CRAWLERS
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Level
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.icons import icon_urls
from collective.newssitemap.status.health.site import Site
from functools import partial


def _stray_braces(site: Site) -> Problems:
    return Problems(robots.broken_lines(), site.links.robots_txt())


def _missing_sitemap_lines(site: Site) -> Problems | None:
    urls = site.sitemaps.urls
    if site.settings.headless and site.is_served is None:
        # volto-newssitemap adds the site's line, and Plone cannot see whether it does.
        urls = urls[1:]
    # A line for a sitemap that needs a login would not help.
    urls = [url for url in urls if url not in site.closed_sitemaps]
    if not urls or robots.broken_lines():
        return None
    missing = [url for url in urls if url not in site.robots_txt.sitemaps]
    # A front end may serve a file of its own, which the button does not change.
    repair = None
    if robots.add_lines(missing, dry_run=True):
        repair = partial(robots.add_lines, missing)
    return Problems(_as_lines(missing), site.links.robots_txt(), repair)


def _stale_sitemap_lines(site: Site) -> Problems:
    """Find the add-on's own stale lines. After them, find those that people wrote."""
    link = site.links.robots_txt()
    stale = robots.stale_sitemaps()
    if stale:
        return Problems(_as_lines(stale), link, robots.drop_stale_sitemaps)
    gone = [url for url, folder in site.sitemap_folders.items() if folder is None]
    remedy = _("The site has no such folder. Correct or remove these lines.")
    return Problems(_as_lines(gone), link, remedy=remedy)


def _blocked_addresses(site: Site) -> Problems:
    blocked_crawlers = site.robots_txt.blocked_crawlers
    pages = [*site.sitemaps.urls, *(each.address for each in site.listed.values())]
    if site.settings.headless:
        # Google renders a page of Volto with such calls.
        pages.append(f"{site.sitemaps.addresses.root_url}/++api++/?expand=navigation")
    blocked = [url for url in pages if blocked_crawlers(url)]
    blocked += [url for url in _pictures(site) if blocked_crawlers(url, IMAGE_CRAWLERS)]
    icons = [url for url in icon_urls(site) if blocked_crawlers(url, IMAGE_CRAWLERS)]
    # Without the icon, Google still gets the articles.
    level = Level.BLOCKING if blocked else Level.ADVICE
    return Problems(blocked + icons, site.links.robots_txt(), level=level)


def _pictures(site: Site) -> list[str]:
    """Return the address of each picture of the listed articles, once."""
    urls = []
    for root_path in site.sitemaps.addresses.roots.values():
        for article in site.sitemaps.at(root_path).articles:
            if article.image and article.verdict.path in site.listed:
                urls.append(article.image.url)
    return list(dict.fromkeys(urls))


def _as_lines(sitemap_urls: Iterable[str]) -> list[str]:
    return [f"Sitemap: {url}" for url in sitemap_urls]


CHECKS = [
    Check(
        name="robots_brace",
        find=_stray_braces,
        failing=_("A stray brace breaks robots.txt"),
        remedy=_(
            "Plone answers with an error in place of the file. Remove the braces from "
            "these lines. Only {portal_url} may have them."
        ),
    ),
    Check(
        name="robots_sitemap",
        find=_missing_sitemap_lines,
        failing=_("robots.txt does not name the sitemap"),
        remedy=_("It needs these lines."),
        passing=_("robots.txt names the sitemap"),
        button=_("Add the lines"),
    ),
    Check(
        name="robots_stale",
        find=_stale_sitemap_lines,
        failing=_("robots.txt names a sitemap that the site does not have"),
        remedy=_(
            "The add-on added these lines, but no section has such an address now."
        ),
        button=_("Remove the lines"),
        level=Level.ADVICE,
    ),
    Check(
        name="robots_blocked",
        find=_blocked_addresses,
        failing=_("robots.txt blocks addresses that Google needs"),
        remedy=_(
            "Narrow the Disallow rule that blocks Googlebot, Googlebot-News or "
            "Googlebot-Image here."
        ),
        passing=_(
            "robots.txt lets Google fetch the listed articles, their pictures and "
            "the site's icon"
        ),
    ),
]
