"""Checks of robots.txt."""

from collective.newssitemap.i18n import _
from collective.newssitemap.install import robots
from collective.newssitemap.protocol import crawling
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from functools import partial


def _stray_braces(site: Site) -> Problems:
    return Problems(robots.broken_lines(), site.links.robots_txt())


def _missing_sitemap_lines(site: Site) -> Problems | None:
    urls = site.sitemaps.urls
    if site.settings.headless and site.is_served is None:
        # volto-newssitemap adds the site's line, and Plone cannot see whether it does.
        urls = urls[1:]
    if not urls or robots.broken_lines():
        return None
    missing = [url for url in urls if url not in site.robots_txt.sitemaps]
    lines = [f"Sitemap: {url}" for url in missing]
    # A front end may serve a file of its own, which no button of ours changes.
    helps = robots.add_lines(missing, dry_run=True)
    add = partial(robots.add_lines, missing) if helps else None
    return Problems(lines, site.links.robots_txt(), add)


def _stale_sitemap_lines(site: Site) -> Problems:
    lines = [f"Sitemap: {url}" for url in robots.stale_sitemaps()]
    return Problems(lines, site.links.robots_txt(), robots.drop_stale_sitemaps)


def _blocked_addresses(site: Site) -> Problems:
    sitemaps, blocks = site.sitemaps, site.robots_txt.blocked_crawlers
    pages = [*sitemaps.urls, *(each.address for each in site.listed.values())]
    if site.settings.headless:
        # Google renders a page of Volto with such calls.
        pages.append(f"{sitemaps.addresses.root_url}/++api++/?expand=navigation")
    pictures = dict.fromkeys(
        each.image.url
        for root in sitemaps.addresses.roots.values()
        for each in sitemaps.at(root).articles
        if each.image and each.verdict.path in site.listed
    )
    blocked = [url for url in pages if blocks(url)]
    blocked += [url for url in pictures if blocks(url, crawling.IMAGE_CRAWLERS)]
    return Problems(blocked, site.links.robots_txt())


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
            "robots.txt lets Google fetch the listed articles and their pictures"
        ),
    ),
]
