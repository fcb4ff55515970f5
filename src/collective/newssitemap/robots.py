"""Our changes to robots.txt. A comment marks each, so that it can be taken back."""

from collections.abc import Iterator
from collective.newssitemap.listing.documents import NAME
from collective.newssitemap.settings import is_installed
from collective.newssitemap.settings import PREFIX
from collective.newssitemap.settings import read_settings
from collective.newssitemap.settings import VOLTO_URL_RECORD
from plone import api
from plone.base.interfaces.controlpanel import ROBOTS_TXT
from plone.registry.interfaces import IRecordModifiedEvent
from zope.component import adapter

import re


RECORD = "plone.robots_txt"
PLACEHOLDER = "{portal_url}"
MARK = "# Added by collective.newssitemap"
OUR_SITEMAP_LINE = re.compile(rf"^{MARK}\nSitemap: \S+/{NAME}$\n?", re.MULTILINE)

# Stock rules that also catch articles (an-interview, credit-crunch, cancer-research),
# each with the rules that catch only the forms that it was meant for.
CLASSIC_RULES = {"/*view$": ["/view$", "/*/view$", "/*@@view$", "/*_view$"]}
VOLTO_RULES = {
    f"/*{name}": [f"/{name}$", f"/{name}?", f"/*/{name}$", f"/*/{name}?", f"/*@@{name}"]
    for name in ("login", "search", "edit")
}
NARROWED = {
    f"Disallow: {rule}": "\n".join(
        [f"# Narrowed by collective.newssitemap from {rule}"]
        + [f"Disallow: {each}" for each in narrow]
    )
    for rule, narrow in (CLASSIC_RULES | VOLTO_RULES).items()
}
STOCK_GROUPS = [
    {line for line in ROBOTS_TXT.splitlines() if line.startswith("Disallow: /")},
    {f"Disallow: {rule}" for rule in VOLTO_RULES},
]


def install() -> None:
    _write(_with_sitemap_line(narrow(_read())))


def uninstall() -> None:
    text = OUR_SITEMAP_LINE.sub("", _read())
    # Without its mark the line is still ours, and it would point at nothing.
    text = re.sub(rf"(?m)^Sitemap: {re.escape(_sitemap_url())}$\n?", "", text)
    _write(widen(text))


def as_served(site_url: str) -> str:
    if read_settings().headless:
        return _read().replace(PLACEHOLDER, site_url, 1)
    try:
        return _read().format(portal_url=site_url)
    except (LookupError, ValueError, AttributeError):
        return ""  # Plone's own view fails in the same way.


@adapter(IRecordModifiedEvent)
def follow_public_url(event: IRecordModifiedEvent) -> None:
    records = (f"{PREFIX}.public_url", VOLTO_URL_RECORD)
    changed = (event.oldValue or "") != (event.newValue or "")
    if event.record.__name__ in records and changed and is_installed():
        _write(_with_sitemap_line(_read()))


def narrow(text: str) -> str:
    """A line counts as stock in Googlebot's group, beside another stock line."""
    lines: list[str] = []
    for group in _groups(text.split("\n")):
        agents = [line.lower().split() for line in group if _is_agent(line)]
        found = [stock.intersection(group) for stock in STOCK_GROUPS]
        stock = {line for each in found if len(each) > 1 for line in each}
        if agents == [["user-agent:", "googlebot"]]:
            group = [NARROWED.get(x, x) if x in stock else x for x in group]
        lines += group
    return "\n".join(lines)


def widen(text: str) -> str:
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
    return f"{read_settings().choices.public_url or PLACEHOLDER}/{NAME}"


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
