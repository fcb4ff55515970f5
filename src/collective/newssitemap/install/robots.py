"""Our changes to robots.txt. A comment marks each, so that it can be taken back."""

from collections.abc import Collection
from collective.newssitemap import tree
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.install.stockrules import narrow
from collective.newssitemap.install.stockrules import widen
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.store import record
from collective.newssitemap.store import rows
from collective.newssitemap.store import writer
from plone import api
from plone.base.interfaces import IPloneSiteRoot
from plone.dexterity.content import Container
from plone.registry.interfaces import IRecordModifiedEvent
from zope.component import adapter
from zope.component.hooks import site

import re
import transaction


RECORD = "plone.robots_txt"
PLACEHOLDER = "{portal_url}"
PUBLIC_URL_SETTINGS = (f"{settings.PREFIX}.public_url", settings.VOLTO_URL_SETTING)

# The sitemap of the site
MARK = "# Added by collective.newssitemap"
SITE_LINE = re.compile(rf"^{MARK}\nSitemap: \S+/{SITEMAP_NAME}$\n?", re.MULTILINE)
# The sitemap of a section that has an address of its own
SECTION_MARK = f"{MARK} on request"
SECTION_LINE = re.compile(rf"^{SECTION_MARK}\nSitemap: (\S+)$\n?", re.MULTILINE)


def install() -> None:
    """Name the site's sitemap, and stop stock rules from blocking what Google needs."""
    narrow_stock_rules()
    _write(_with_site_line(_read()))


def uninstall() -> None:
    """Take back what is marked as ours, and still as we left it."""
    text = SITE_LINE.sub("", _read())
    text = SECTION_LINE.sub("", text)
    _write(widen(text))


def narrow_stock_rules() -> None:
    """Replace the stock rules that block more than they were meant to."""
    headless = settings.read_settings().headless
    _write(narrow(widen(_read()), headless))


def add_lines(urls: Collection[str], dry_run: bool = False) -> bool:
    """Name these sitemaps, and return whether that changes the file.

    Only a section's address is stored as it is. The site's may be no more than the
    host of the present request, so the site gets the same line as at the install.
    """
    text = before = _read()
    of_sections = _section_sitemaps() or ()
    for url in urls:
        if url in of_sections:
            text = _with_section_line(text, url)
        else:
            text = _with_site_line(text)
    if not dry_run:
        _write(text)
    return sorted(text.split("\n")) != sorted(before.split("\n"))


def section_lines() -> list[str]:
    """Return the sitemaps that we have named for sections, from top to bottom."""
    return SECTION_LINE.findall(_read())


def restore_section_lines(urls: list[str]) -> None:
    """Put back the `section_lines` that an uninstall has removed."""
    text = _read()
    for url in reversed(urls):
        text = _with_section_line(text, url)
    _write(text)


def stale_sitemaps() -> list[str]:
    """Return the sitemaps that we named for a section, and that no section has now."""
    present = _section_sitemaps()
    if present is None:
        return []
    return [url for url in section_lines() if url not in present]


def drop_stale_sitemaps() -> None:
    """Remove the lines of the `stale_sitemaps`."""
    stale = stale_sitemaps()

    def keep_unless_stale(line: re.Match[str]) -> str:
        return "" if line[1] in stale else line[0]

    _write(SECTION_LINE.sub(keep_unless_stale, _read()))


def as_served(site_url: str) -> str:
    """Return the file as Plone or Volto fills it in, if no line makes that fail."""
    text = _read()
    if settings.read_settings().headless:
        return text.replace(PLACEHOLDER, site_url)
    if broken_lines():
        return text
    return text.format(portal_url=site_url)


def broken_lines() -> list[str]:
    """Return the lines with a brace on which Plone's view fails. Volto does not."""
    if settings.read_settings().headless:
        return []
    broken = []
    for line in _read().split("\n"):
        try:
            line.format(portal_url="https://www.example.org")
        except (LookupError, ValueError, TypeError, AttributeError):
            broken.append(line)
    return broken


def for_subsite(text: str, subsite_url: str) -> str:
    """Return the file for a subsite's own host, with its sitemap for the site's."""
    line = f"Sitemap: {subsite_url}/{SITEMAP_NAME}"
    return _with_line(SITE_LINE.sub("", text), MARK, line)


@adapter(IRecordModifiedEvent)
def follow_public_url(event: IRecordModifiedEvent) -> None:
    """Keep the address in the site's line up to date. The site need not be active."""
    if event.record.__name__ not in PUBLIC_URL_SETTINGS:
        return
    if not settings.is_changed(event):
        return
    portal = settings.site_of(event.record)
    if portal is not None:
        with site(portal):
            _write(_with_site_line(_read()))


def follow_section(folder: Container, event: object) -> None:
    """Update the lines of the sections' sitemaps when a folder is edited or deleted."""
    if not settings.is_installed(folder):
        return
    portal = tree.site_around(folder)
    if SECTION_MARK in (portal.portal_registry.get(RECORD) or ""):
        # By then the store knows of the change.
        transaction.get().addBeforeCommitHook(_move_section_line, (portal, folder))


def _move_section_line(portal: IPloneSiteRoot, folder: Container) -> None:
    """Replace the line of a section's old address by one for its new address."""
    with site(portal):
        if not stale_sitemaps():
            return
        drop_stale_sitemaps()
        section = record.read_section(folder)
        if section is None:
            return
        url = f"{section.values.public_url}/{SITEMAP_NAME}"
        if url in (_section_sitemaps() or ()):
            add_lines([url])


def _section_sitemaps() -> set[str] | None:
    """Return the sitemaps of the sections with an address. None before the scan."""
    writer.flush()
    found = rows.Rows(api.portal.get())
    if not found.are_complete:
        return None
    urls = [section.values.public_url for section in found.sections()]
    return {f"{url}/{SITEMAP_NAME}" for url in urls if url}


def _with_site_line(text: str) -> str:
    current = settings.read_settings()
    text = SITE_LINE.sub("", text)
    site_url = current.defaults.public_url or PLACEHOLDER
    if current.headless and site_url == PLACEHOLDER and PLACEHOLDER in text:
        return text  # Volto fills in the first placeholder only.
    return _with_line(text, MARK, f"Sitemap: {site_url}/{SITEMAP_NAME}")


def _with_section_line(text: str, url: str) -> str:
    return _with_line(text, SECTION_MARK, f"Sitemap: {url}")


def _with_line(text: str, mark: str, line: str) -> str:
    """Return the text with a marked line on top, unless it has that line already."""
    if line in text.splitlines():
        return text
    return f"{mark}\n{line}\n{text}"


def _read() -> str:
    return (api.portal.get_registry_record(RECORD) or "").replace("\r\n", "\n")


def _write(text: str) -> None:
    if text != _read():
        api.portal.set_registry_record(RECORD, text)
