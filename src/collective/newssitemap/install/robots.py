"""Our changes to robots.txt. A comment marks each, so that it can be taken back."""

from collections.abc import Collection
from collections.abc import Iterator
from collective.newssitemap import tree
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.store import record
from collective.newssitemap.store import rows
from collective.newssitemap.store import scan
from plone import api
from plone.base.interfaces.controlpanel import ROBOTS_TXT
from plone.registry.interfaces import IRecordModifiedEvent
from typing import Any
from zope.component import adapter
from zope.component.hooks import site

import re
import transaction


RECORD = "plone.robots_txt"
PLACEHOLDER = "{portal_url}"
MARK = "# Added by collective.newssitemap"
OUR_SITEMAP_LINE = re.compile(
    rf"^{MARK}\nSitemap: \S+/{SITEMAP_NAME}$\n?", re.MULTILINE
)
# The sitemap of a section that has an address of its own
SECTION_MARK = f"{MARK} on request"
SECTION_LINE = re.compile(rf"^{SECTION_MARK}\nSitemap: (\S+)$\n?", re.MULTILINE)

# Stock rules that also catch articles (an-interview, credit-crunch, cancer-research),
# each with the rules that catch only the forms that it was meant for.
CLASSIC_RULES = {"/*view$": ["/view$", "/*/view$", "/*@@view$", "/*_view$"]}
VOLTO_RULES = {
    f"/*{name}": [f"/{name}$", f"/{name}?", f"/*/{name}$", f"/*/{name}?", f"/*@@{name}"]
    for name in ("login", "search", "edit")
}
VOLTO_RULES_FOR_ALL = {
    f"/{name}": [f"/{name}$", f"/{name}?", f"/{name}/"] for name in ("login", "search")
}
NARROWED = {
    f"Disallow: {rule}": "\n".join(
        [f"# Narrowed by collective.newssitemap from {rule}"]
        + [f"Disallow: {each}" for each in narrow]
    )
    for rule, narrow in (CLASSIC_RULES | VOLTO_RULES | VOLTO_RULES_FOR_ALL).items()
}
# Volto's pages call the API with a query, which a stock rule of Classic UI blocks.
# plone.volto replaces that file only if nothing in it was changed, not even by us.
QUERY_RULE = "Disallow: /*?"
OPENED = f"{QUERY_RULE}\n{MARK} for Volto\nAllow: /*++api++/"
# The crawler and the rules of each group in Plone's stock files
STOCK_GROUPS = [
    ("googlebot", {x for x in ROBOTS_TXT.splitlines() if x.startswith("Disallow: /")}),
    ("googlebot", {f"Disallow: {rule}" for rule in VOLTO_RULES}),
    ("*", {f"Disallow: {rule}" for rule in VOLTO_RULES_FOR_ALL}),
]


def install() -> None:
    """Name the site's sitemap, and stop stock rules from blocking articles."""
    narrow_stock_rules()
    _write(_with_site_line(_read()))


def uninstall() -> None:
    """Take back what is marked as ours, and still as we left it."""
    _write(widen(SECTION_LINE.sub("", OUR_SITEMAP_LINE.sub("", _read()))))


def narrow_stock_rules() -> None:
    """Replace the stock rules that block more than they were meant to."""
    _write(narrow(widen(_read()), settings.read_settings().headless))


def add_lines(urls: Collection[str], dry_run: bool = False) -> bool:
    """Name these sitemaps, and say whether that changes the file.

    Only a section's address is stored as it is. The site's may be no more than the
    host of the present request, so the site gets the same line as at the install.
    """
    text = before = _read()
    of_sections = _section_sitemaps() or ()
    for url in urls:
        if url not in of_sections:
            text = _with_site_line(text)
        elif f"Sitemap: {url}" not in text.split("\n"):
            text = f"{SECTION_MARK}\nSitemap: {url}\n{text}"
    if not dry_run:
        _write(text)
    return sorted(text.split("\n")) != sorted(before.split("\n"))


def stale_sitemaps() -> list[str]:
    """The sitemaps that we named for a section, and that no section has now."""
    if (present := _section_sitemaps()) is None:
        return []
    return [url for url in SECTION_LINE.findall(_read()) if url not in present]


def drop_stale_sitemaps() -> None:
    """Take the lines of the `stale_sitemaps` away."""
    stale = stale_sitemaps()
    _write(SECTION_LINE.sub(lambda line: "" if line[1] in stale else line[0], _read()))


def as_served(site_url: str) -> str:
    """The file as Plone or Volto fills it in, if no line makes that fail."""
    if settings.read_settings().headless:
        return _read().replace(PLACEHOLDER, site_url, 1)
    return _read() if broken_lines() else _read().format(portal_url=site_url)


def broken_lines() -> list[str]:
    """The lines with a brace on which Plone's view fails. Volto does not mind it."""
    broken = []
    for line in [] if settings.read_settings().headless else _read().split("\n"):
        try:
            line.format(portal_url="https://www.example.org")
        except (LookupError, ValueError, TypeError, AttributeError):
            broken.append(line)
    return broken


def for_subsite(text: str, subsite_url: str) -> str:
    """The file on a subsite's own host, where the site's sitemap is out of place."""
    line = f"Sitemap: {subsite_url}/{SITEMAP_NAME}"
    text = OUR_SITEMAP_LINE.sub("", text)
    return text if line in text.splitlines() else f"{MARK}\n{line}\n{text}"


@adapter(IRecordModifiedEvent)
def follow_public_url(event: IRecordModifiedEvent) -> None:
    """Keep the address in the site's line up to date. The site need not be active."""
    records = (f"{settings.PREFIX}.public_url", settings.VOLTO_URL_SETTING)
    is_changed = (event.oldValue or "") != (event.newValue or "")
    if is_changed and event.record.__name__ in records:
        portal = settings.site_of(event.record)
        if settings.is_installed(portal):
            with site(portal):
                _write(_with_site_line(_read()))


def follow_section(folder: Any, event: object) -> None:
    """When a folder is edited or deleted, the line of its sitemap follows."""

    def follow() -> None:
        with site(portal):
            had_line, section = stale_sitemaps(), record.read_section(folder)
            drop_stale_sitemaps()
            url = f"{section.values.public_url}/{SITEMAP_NAME}" if section else ""
            if had_line and url in (_section_sitemaps() or ()):
                add_lines([url])

    portal = tree.site_around(folder)
    registry = portal.portal_registry if settings.is_installed(portal) else {}
    if SECTION_MARK in (registry.get(RECORD) or ""):
        # By then the catalog knows of the change.
        transaction.get().addBeforeCommitHook(follow)


def narrow(text: str, headless: bool = False) -> str:
    """A rule counts as stock in its own group, beside another stock rule."""
    better = {**NARROWED, QUERY_RULE: OPENED} if headless else NARROWED
    lines: list[str] = []
    for group in _groups(text.split("\n")):
        agents = [line.lower().split() for line in group if _is_agent(line)]
        found = [
            rules.intersection(group)
            for agent, rules in STOCK_GROUPS
            if agents == [["user-agent:", agent]]
        ]
        stock = {line for each in found if len(each) > 1 for line in each}
        lines += [better.get(x, x) if x in stock else x for x in group]
    return "\n".join(lines)


def widen(text: str) -> str:
    """The inverse of `narrow`."""
    for stock, narrowed in {**NARROWED, QUERY_RULE: OPENED}.items():
        text = re.sub(rf"(?m)^{re.escape(narrowed)}$", stock, text)
    return text


def _groups(lines: list[str]) -> Iterator[list[str]]:
    group: list[str] = []
    for line in lines:
        if _is_agent(line) and group and not _is_agent(group[-1]):
            yield group
            group = []
        group.append(line)
    yield group


def _is_agent(line: str) -> bool:
    return line.lstrip().lower().startswith("user-agent")


def _section_sitemaps() -> set[str] | None:
    """None while the add-on has not found all sections yet."""
    scan.catch_up(catalog := api.portal.get_tool("portal_catalog"))
    found = rows.Rows(catalog)
    urls = (section.values.public_url for section in found.sections())
    return {f"{u}/{SITEMAP_NAME}" for u in urls if u} if found.are_complete else None


def _with_site_line(text: str) -> str:
    current, text = settings.read_settings(), OUR_SITEMAP_LINE.sub("", text)
    line = f"Sitemap: {current.defaults.public_url or PLACEHOLDER}/{SITEMAP_NAME}"
    # Volto fills in the first placeholder only.
    is_second = current.headless and PLACEHOLDER in line and PLACEHOLDER in text
    return text if is_second or line in text.split("\n") else f"{MARK}\n{line}\n{text}"


def _read() -> str:
    return (api.portal.get_registry_record(RECORD) or "").replace("\r\n", "\n")


def _write(text: str) -> None:
    if text != _read():
        api.portal.set_registry_record(RECORD, text)
