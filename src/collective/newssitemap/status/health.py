"""What could keep Google from the articles, and how to mend it."""

from collections.abc import Callable
from collective.newssitemap import behaviors
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.validators import is_folder
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.install import robots
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.protocol import crawling
from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol import paging
from collective.newssitemap.status import publichost
from collective.newssitemap.status.advice import BYLINE_SETTING
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.overview import Overview
from collective.newssitemap.store import scan
from collective.newssitemap.tree import item_at
from datetime import datetime
from functools import cached_property
from functools import partial
from hashlib import sha256
from plone import api
from plone.dexterity.utils import getAdditionalSchemata
from typing import NamedTuple
from zExceptions import BadRequest


HALF_A_YEAR = 182 * 24 * 60 * 60
# How the SHA-256 of Volto's stock favicon.ico starts
VOLTO_ICON = "5eff5133b858d66f"


class Problems(NamedTuple):
    """What a check found, where to mend it, and what its button would do."""

    texts: list[str]
    link: Link | None = None
    repair: Callable[[], object] | None = None


class Result(NamedTuple):
    """A check's outcome, in the viewer's language. `repair` is a button's label."""

    name: str
    ok: bool
    title: str
    problems: list[str]
    remedy: str
    link: Link | None
    repair: str | None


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


# It gives None if the check does not apply, or if Plone cannot tell.
Find = Callable[[Site], Problems | None]


class Check(NamedTuple):
    """One thing that can be wrong. Without `passing`, it shows only if it fails."""

    name: str
    failing: str
    remedy: str
    passing: str = ""
    button: str = ""

    def __call__(self, find: Find) -> Find:
        """As a decorator, it adds the function that looks to `CHECKS`."""
        CHECKS[self] = find
        return find


CHECKS: dict[Check, Find] = {}


def run_checks(site: Site) -> list[Result]:
    """The outcome of each check that applies to the site."""
    results = []
    for check, find in CHECKS.items():
        found = find(site)
        if found and (found.texts or check.passing):
            ok = not found.texts
            results.append(
                Result(
                    name=check.name,
                    ok=ok,
                    title=say(check.passing if ok else check.failing),
                    problems=found.texts,
                    remedy=say(check.remedy),
                    link=None if ok else found.link,
                    repair=say(check.button) if found.repair and not ok else None,
                )
            )
    return results


def passed_sentence(results: list[Result]) -> str:
    """The line into which the passing checks fold."""
    passed, total = sum(result.ok for result in results), len(results)
    return say(_("${passed} of ${total} checks pass."), passed=passed, total=total)


def repair(site: Site, name: object) -> None:
    """Do what a check's button says, if the check still fails."""
    repairable = {check.name: find for check, find in CHECKS.items() if check.button}
    if not isinstance(name, str) or name not in repairable:
        raise BadRequest(f"check must be one of {', '.join(repairable)}")
    found = repairable[name](site)
    if found and found.texts and found.repair:
        found.repair()


@Check(
    "upgrade",
    _("The add-on waits for its upgrade step"),
    _(
        "A user with the Manager role upgrades it in the Add-ons panel. Until then, "
        "Google is asked to come back."
    ),
)
def _pending_upgrade(site: Site) -> Problems:
    link = site.links.control_panel("prefs_install_products_form")
    is_waiting = site.sitemaps.obstacle is Reason.NEEDS_UPGRADE
    return Problems(site.sitemaps.urls if is_waiting else [], link)


@Check(
    "scan",
    _("The add-on has not read all articles yet"),
    _(
        "On a large site this takes some minutes, and Google is asked to come back. "
        "If the server was stopped in that time, start again."
    ),
    button=_("Read the articles"),
)
def _unfinished_scan(site: Site) -> Problems:
    is_waiting = site.sitemaps.obstacle is Reason.NOT_READY
    start = partial(scan.schedule, api.portal.get_tool("portal_catalog"))
    return Problems(site.sitemaps.urls if is_waiting else [], repair=start)


@Check(
    "public_host",
    _("Plone gets no sitemap from the public host"),
    _(
        "Check that the public URL is right, and that Plone can reach it. The front "
        "end needs volto-newssitemap, or the proxy rule below."
    ),
    _("The public host serves the sitemap"),
)
def _unserved_sitemap(site: Site) -> Problems | None:
    if site.sitemaps.obstacle or site.is_served is None:
        return None
    urls = [] if site.is_served else site.sitemaps.urls[:1]
    return Problems(urls, site.links.settings("public_url"))


@Check(
    "nothing_chosen",
    _("No content type or no state is chosen"),
    _("Choose at least one of each, or articles are not listed."),
    _("A content type and a state are chosen"),
)
def _empty_choices(site: Site) -> Problems:
    names = ("portal_types", "published_states")
    empty = [name for name in names if not getattr(site.settings, name)]
    link = site.links.settings(",".join(empty))
    return Problems([say(ISettings.get(name).title) for name in empty], link)


@Check(
    "missing_tab",
    _("A chosen content type has no Google News tab"),
    _("Its articles keep their values, but editors cannot see or change them."),
    _("The chosen content types have the Google News tab"),
    _("Add the tab"),
)
def _types_without_the_tab(site: Site) -> Problems:
    types = api.portal.get_tool("portal_types")
    names = [
        name
        for name in sorted(site.settings.portal_types)
        if hasattr(types.get(name), "behaviors")
        and behaviors.IArticle not in getAdditionalSchemata(portal_type=name)
    ]
    add = partial(enable_behavior, behaviors.ARTICLE_BEHAVIOR, names)
    return Problems([say(types[name].Title()) for name in names], repair=add)


@Check(
    "folders",
    _("A folder that was chosen for news does not exist"),
    _("Correct the list of folders in the settings."),
    _("The chosen folders exist"),
)
def _missing_folders(site: Site) -> Problems | None:
    root = site.settings.site_path
    paths = [path.removeprefix(root) for path in site.settings.only_folders]
    missing = [path for path in paths if not is_folder(path)]
    return Problems(missing, site.links.settings("only_folders")) if paths else None


@Check(
    "robots_brace",
    _("A stray brace breaks robots.txt"),
    _(
        "Plone answers with an error in place of the file. Remove the braces from "
        "these lines. Only {portal_url} may have them."
    ),
)
def _stray_braces(site: Site) -> Problems:
    return Problems(robots.broken_lines(), site.links.robots_txt())


@Check(
    "robots_sitemap",
    _("robots.txt does not name the sitemap"),
    _("It needs these lines."),
    _("robots.txt names the sitemap"),
    _("Add the lines"),
)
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


@Check(
    "robots_stale",
    _("robots.txt names a sitemap that the site does not have"),
    _("The add-on added these lines, but no section has such an address now."),
    button=_("Remove the lines"),
)
def _stale_sitemap_lines(site: Site) -> Problems:
    lines = [f"Sitemap: {url}" for url in robots.stale_sitemaps()]
    return Problems(lines, site.links.robots_txt(), robots.drop_stale_sitemaps)


@Check(
    "robots_blocked",
    _("robots.txt blocks addresses that Google needs"),
    _(
        "Narrow the Disallow rule that blocks Googlebot, Googlebot-News or "
        "Googlebot-Image here."
    ),
    _("robots.txt lets Google fetch the listed articles and their pictures"),
)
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


@Check(
    "hidden",
    _("An item hides the sitemap"),
    _("Rename or delete these items. The Migration page removes old Sitemaps."),
    _("No item hides the sitemap"),
)
def _items_named_like_the_sitemap(site: Site) -> Problems:
    portal, sitemaps, name = api.portal.get(), site.sitemaps, paging.SITEMAP_NAME
    paths = {brain.getPath() for brain in api.content.find(getId=name)}
    # A broken leftover is not in the catalog.
    for root in sitemaps.addresses.roots.values():
        names = {paging.page_name(name, n) for n in (0, *sitemaps.at(root).pages)}
        paths |= {f"{root}/{n}" for n in names if n in (item_at(portal, root) or ())}
    urls = [site.request.physicalPathToURL(path) for path in sorted(paths)]
    folder = item_at(portal, min(paths).rpartition("/")[0]) if paths else None
    return Problems(urls, site.links.contents(folder))


@Check(
    "localhost",
    _("Google cannot reach the site's address"),
    _("Set the public URL, or open this page through the public host."),
    _("The addresses are public"),
)
def _private_addresses(site: Site) -> Problems:
    roots = site.sitemaps.addresses.roots
    urls = [url for url in roots if not publichost.is_public(url)]
    link = site.links.settings("public_url")
    if urls and urls[0] in dict(site.sitemaps.addresses.section_urls).values():
        folder = item_at(api.portal.get(), roots[urls[0]])
        link = site.links.edit(folder, "news_section_public_url", _("Edit the section"))
    return Problems(urls, link)


@Check(
    "visible_date",
    _("Visitors see no date on articles"),
    _("Google wants a date that readers can see. Now only editors see it."),
    _("Visitors see the date of an article"),
    _("Show the date to visitors"),
)
def _hidden_dates(site: Site) -> Problems | None:
    shown = api.portal.get_registry_record(BYLINE_SETTING, default=None)
    if site.settings.headless or shown is None:
        return None
    text = say(_("“Display publication date” is off in the Site settings."))
    field = BYLINE_SETTING.removeprefix("plone.")
    link = site.links.control_panel("site-controlpanel", field)
    show = partial(api.portal.set_registry_record, BYLINE_SETTING, True)
    return Problems([] if shown else [text], link, show)


@Check(
    "favicon",
    _("The site has Plone's stock icon"),
    _(
        "Google News shows the favicon as the publication's logo. Upload your own in "
        "the Site settings or, with Volto, put it into the front end's public folder."
    ),
    _("The site has an icon of its own"),
)
def _stock_favicon(site: Site) -> Problems | None:
    url = f"{site.sitemaps.addresses.root_url}/favicon.ico"
    if site.settings.headless:
        icon = site.is_served and site.fetch("favicon.ico")
        if not icon:
            return None
        is_stock = sha256(icon).hexdigest().startswith(VOLTO_ICON)
        return Problems([url] if is_stock else [])
    uploaded = api.portal.get_registry_record("plone.site_favicon", default=None)
    link = site.links.control_panel("site-controlpanel", "site_favicon")
    is_own = uploaded or "favicon.ico" in api.portal.get()
    return Problems([] if is_own else [url], link)


@Check(
    "time_zone",
    _("The server's and the site's time zones differ"),
    _(
        "Plone reads the dates that editors type in the server's zone. Set TZ "
        "on the server to the zone of the Date and Time control panel."
    ),
    _("The server's and the site's time zones agree"),
)
def _differing_zones(site: Site) -> Problems | None:
    if site.links.volto:
        # Volto reads them in the browser's zone.
        return None
    link, zone = site.links.control_panel("dateandtime-controlpanel"), site.clock.zone
    for time in (site.sitemaps.now, site.sitemaps.now + HALF_A_YEAR):
        server = datetime.fromtimestamp(time).astimezone()
        local = server.astimezone(zone)
        if server.utcoffset() != local.utcoffset():
            return Problems([f"{server:%Z (%z)} ≠ {zone} ({local:%z})"], link)
    return Problems([])


@Check(
    "invalid",
    _("Some values are invalid and were left out"),
    _("A script stored these values. Edit the items to correct them."),
    _("No value was left out as invalid"),
)
def _invalid_values(site: Site) -> Problems:
    listed = (v for v in site.sitemaps.window.candidates if v.path in site.listed)
    verdicts = [*listed, *filter(None, site.unlisted.values())]
    levels = [
        (site.settings.site_path, site.settings.defaults, ""),
        *((s.path, s.values, "news_section_name") for s in site.sections),
        *((v.path, v.record.article, "news_exclude") for v in verdicts),
    ]
    bad = [level for level in levels if level[1].invalid]
    if not bad:
        return Problems([])
    path, _values, field = bad[0]
    item, url_of = item_at(api.portal.get(), path), site.request.physicalPathToURL
    link = site.links.edit(item, field) if field else site.links.settings("")
    return Problems([f"{url_of(p)}: {', '.join(v.invalid)}" for p, v, _f in bad], link)
