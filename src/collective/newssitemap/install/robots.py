"""Our changes to robots.txt. A comment marks each, so that it can be taken back."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.controlpanel.settings import VOLTO_URL_RECORD
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from plone import api
from plone.base.interfaces.controlpanel import ROBOTS_TXT
from plone.registry.interfaces import IRecordModifiedEvent
from zope.component import adapter

import re


RECORD = "plone.robots_txt"
PLACEHOLDER = "{portal_url}"
MARK = "# Added by collective.newssitemap"
OUR_SITEMAP_LINE = re.compile(
    rf"^{MARK}\nSitemap: \S+/{SITEMAP_NAME}$\n?", re.MULTILINE
)
# For a sitemap whose address does not follow the public URL
FURTHER_MARK = f"{MARK} on request"
FURTHER_LINE = re.compile(rf"^{FURTHER_MARK}\nSitemap: \S+$\n?", re.MULTILINE)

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
# The crawler and the rules of each group in Plone's stock files
STOCK_GROUPS = [
    ("googlebot", {x for x in ROBOTS_TXT.splitlines() if x.startswith("Disallow: /")}),
    ("googlebot", {f"Disallow: {rule}" for rule in VOLTO_RULES}),
    ("*", {f"Disallow: {rule}" for rule in VOLTO_RULES_FOR_ALL}),
]


def install() -> None:
    """Name the sitemap, and stop stock rules from blocking articles."""
    _write(_with_sitemap_line(narrow(_read())))


def narrow_stock_rules() -> None:
    """The second half of `install`."""
    _write(narrow(_read()))


def name_sitemaps(site_url: str, sitemap_urls: Iterable[str]) -> None:
    """Name the site's sitemap as install does, and then those still missing."""
    _write(_with_sitemap_line(_read()))
    served = (as_served(site_url) or "").split("\n")
    lines = [line for url in sitemap_urls if (line := f"Sitemap: {url}") not in served]
    _write("".join(f"{FURTHER_MARK}\n{line}\n" for line in lines) + _read())


def uninstall() -> None:
    """Take back what is marked as ours, and still as we left it."""
    _write(widen(FURTHER_LINE.sub("", OUR_SITEMAP_LINE.sub("", _read()))))


def as_served(site_url: str) -> str | None:
    """The file as Plone or Volto fills it in. None if Plone's view fails on it."""
    if read_settings().headless:
        return _read().replace(PLACEHOLDER, site_url, 1)
    try:
        return _read().format(portal_url=site_url)
    except (LookupError, ValueError, AttributeError):
        return None


def for_subsite(text: str, subsite_url: str) -> str:
    """The file on a subsite's own host, where the site's sitemap is out of place."""
    line = f"Sitemap: {subsite_url}/{SITEMAP_NAME}"
    text = OUR_SITEMAP_LINE.sub("", text)
    return text if line in text.splitlines() else f"{MARK}\n{line}\n{text}"


@adapter(IRecordModifiedEvent)
def follow_public_url(event: IRecordModifiedEvent) -> None:
    """Keep the address in our Sitemap line up to date."""
    records = (f"{PREFIX}.public_url", VOLTO_URL_RECORD)
    if event.record.__name__ not in records or not is_installed(api.portal.get()):
        return
    if (event.oldValue or "") != (event.newValue or ""):
        _write(_with_sitemap_line(_read()))


def narrow(text: str) -> str:
    """A rule counts as stock in its own group, beside another stock rule."""
    lines: list[str] = []
    for group in _groups(text.split("\n")):
        agents = [line.lower().split() for line in group if _is_agent(line)]
        found = [
            rules.intersection(group)
            for agent, rules in STOCK_GROUPS
            if agents == [["user-agent:", agent]]
        ]
        stock = {line for each in found if len(each) > 1 for line in each}
        lines += [NARROWED.get(x, x) if x in stock else x for x in group]
    return "\n".join(lines)


def widen(text: str) -> str:
    """The inverse of `narrow`."""
    for stock, narrowed in NARROWED.items():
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


def _sitemap_url() -> str:
    return f"{read_settings().defaults.public_url or PLACEHOLDER}/{SITEMAP_NAME}"


def _with_sitemap_line(text: str) -> str:
    text = OUR_SITEMAP_LINE.sub("", text)
    line = f"Sitemap: {_sitemap_url()}"
    # Volto fills in the first placeholder only.
    second_placeholder = PLACEHOLDER in line and PLACEHOLDER in text
    if line in text.split("\n") or (second_placeholder and read_settings().headless):
        return text
    return f"{MARK}\n{line}\n{text}"


def _read() -> str:
    return (api.portal.get_registry_record(RECORD) or "").replace("\r\n", "\n")


def _write(text: str) -> None:
    if text != _read():
        api.portal.set_registry_record(RECORD, text)
