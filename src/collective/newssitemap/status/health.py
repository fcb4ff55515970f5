"""What could keep Google from the articles. No check makes a request."""

from collective.newssitemap import robots
from collective.newssitemap.i18n import _
from collective.newssitemap.listing.documents import NAME
from collective.newssitemap.protocol.crawling import Robots
from collective.newssitemap.status.overview import Overview
from datetime import datetime
from plone import api
from typing import NamedTuple
from urllib.parse import urlsplit

import re


LOCAL_HOST = re.compile(r"(.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|::1")
HALF_A_YEAR = 182 * 24 * 60 * 60


class Check(NamedTuple):
    name: str
    title: str
    problems: list[str]
    remedy: str


def run_checks(overview: Overview) -> list[Check]:
    site = overview.site
    sitemaps = [f"{url}/{NAME}" for url in site.roots]
    rules = Robots(robots.as_served(site.root_url))
    listed = [v.loc for v in overview.verdicts if v.is_listed(overview.now)]
    return [
        Check(
            "robots_sitemap",
            _("robots.txt names the sitemap"),
            [f"Sitemap: {url}" for url in sitemaps if url not in rules.sitemaps],
            _(
                "Set the public URL, or add these lines to robots.txt in the Site "
                "control panel. A stray brace there breaks the whole file."
            ),
        ),
        Check(
            "robots_blocked",
            _("robots.txt lets Google fetch every listed address"),
            [url for url in sitemaps + listed if rules.blocked_crawlers(url)],
            _(
                "Narrow the Disallow rule that blocks Googlebot or Googlebot-News "
                "from these addresses, in the Site control panel."
            ),
        ),
        Check(
            "hidden",
            _("No item hides the sitemap"),
            _items_named_like_the_sitemap(),
            _("Rename or delete these items. The Migration page removes old Sitemaps."),
        ),
        Check(
            "localhost",
            _("The addresses are public"),
            [u for u in site.roots if LOCAL_HOST.fullmatch(urlsplit(u).hostname or "")],
            _(
                "Google cannot reach localhost. Set the public URL, or open this page "
                "through the public host."
            ),
        ),
        Check(
            "time_zone",
            _("The server's and the site's time zones agree"),
            _differing_zones(overview),
            _(
                "Plone reads the dates that editors type in the server's zone. Set TZ "
                "on the server to the zone of the Date and Time control panel."
            ),
        ),
        Check(
            "invalid",
            _("No value was left out as invalid"),
            _invalid_values(overview),
            _("A script stored these values. Edit the items to correct them."),
        ),
    ]


def _items_named_like_the_sitemap() -> list[str]:
    portal = api.portal.get()
    urls = {brain.getURL() for brain in api.content.find(getId=NAME)}
    # A broken leftover is not in the catalog.
    if NAME in portal.objectIds():
        urls.add(f"{portal.absolute_url()}/{NAME}")
    return sorted(urls)


def _differing_zones(overview: Overview) -> list[str]:
    for time in (overview.now, overview.now + HALF_A_YEAR):
        server = datetime.fromtimestamp(time).astimezone()
        site = server.astimezone(overview.clock.zone)
        if server.utcoffset() != site.utcoffset():
            return [f"{server:%Z (%z)} ≠ {overview.clock.zone} ({site:%z})"]
    return []


def _invalid_values(overview: Overview) -> list[str]:
    site = overview.site
    levels = [
        (site.root_path, site.settings.choices),
        *((section.path, section.choices) for section in overview.sections),
        *((verdict.path, verdict.own) for verdict in overview.verdicts),
    ]
    return [
        f"{overview.request.physicalPathToURL(path)}: {', '.join(choices.invalid)}"
        for path, choices in levels
        if choices.invalid
    ]
