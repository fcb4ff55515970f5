"""Checks the site's icons, of which Google News makes the publication's logo."""

from bs4 import BeautifulSoup
from cachetools import TTLCache
from collective.newssitemap.i18n import _
from collective.newssitemap.protocol.addresses import lies_below
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.status import publichost
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from contextlib import suppress
from hashlib import sha256
from plone import api
from threading import Lock
from urllib.parse import urljoin

import time


# How the SHA-256 of each stock icon starts. Barceloneta's icons for phones are not
# among them, since no setting replaces those.
STOCK_ICONS = (
    "7fd8df17a41fc1aa",  # Classic UI's favicon.ico
    "5eff5133b858d66f",  # Volto's favicon.ico
    "5955aad9962aa88c",  # Volto's icon.svg
    "e3949e0e5d4a8426",  # Volto's apple-touch-icon.png
)
ICON_LINKS = "link[href]:is([rel~=icon i], [rel~=apple-touch-icon i])"
# Each icon costs a request.
MAX_ICONS = 5
PAUSE_SECONDS = 60 * 60

REPLACE_IN_VOLTO = _(
    "Google News shows the site's icon as the publication's logo. A developer puts "
    "your own files with these names into the public folder of the site's Volto "
    "add-on, and builds Volto again."
)
REPLACE_IN_THE_THEME = _(
    "Google News shows the site's icon as the publication's logo. A developer "
    "replaces these files in the theme."
)

# The addresses of the sites whose home page did not come in time
_slow_sites: TTLCache[str, bool] = TTLCache(maxsize=100, ttl=PAUSE_SECONDS)
_lock = Lock()


def _stock_icons(site: Site) -> Problems | None:
    stock = _served_stock_icons(site)
    if site.settings.headless:
        if stock is None:
            return None
        return Problems(stock, remedy=REPLACE_IN_VOLTO)

    plones_icon = f"{site.url}/favicon.ico"
    if stock is None:
        stock = [] if _has_uploaded_icon() else [plones_icon]
    if stock and not any(url.startswith(plones_icon) for url in stock):
        return Problems(stock, remedy=REPLACE_IN_THE_THEME)
    link = site.links.control_panel("site-controlpanel", "site_favicon")
    return Problems(stock, link)


def _served_stock_icons(site: Site) -> list[str] | None:
    """Return the stock icons that the home page links, or None if Plone cannot tell."""
    if site.is_served is False:
        return None
    home_page = _fetch_home_page(site)
    if not home_page:
        return None
    stock = []
    for url in _linked_icons(home_page, f"{site.url}/")[:MAX_ICONS]:
        # An icon on another host is not Plone's, and Plone asks no other host.
        if not lies_below(url, origin(site.url)):
            continue
        icon = site.fetch(url)
        if icon is None:
            return None
        if sha256(icon).hexdigest().startswith(STOCK_ICONS):
            stock.append(url)
    return stock


def _fetch_home_page(site: Site) -> bytes | None:
    """Return the home page. After a time-out, do not ask for it again for a while.

    A server with one thread cannot answer itself, and each view would wait in vain.
    """
    with _lock:
        if site.url in _slow_sites:
            return None
    start = time.monotonic()
    page = site.fetch(f"{site.url}/")
    if time.monotonic() - start >= publichost.DEADLINE_SECONDS:
        with _lock:
            _slow_sites[site.url] = True
    return page


def _linked_icons(page: bytes, page_url: str) -> list[str]:
    """Return the addresses of a page's icons. Without any, browsers try one name."""
    urls = []
    for link in BeautifulSoup(page, "lxml").select(ICON_LINKS):
        with suppress(ValueError):
            urls.append(urljoin(page_url, str(link["href"])))
    return list(dict.fromkeys(urls)) or [urljoin(page_url, "/favicon.ico")]


def _has_uploaded_icon() -> bool:
    if api.portal.get_registry_record("plone.site_favicon", default=None):
        return True
    return "favicon.ico" in api.portal.get()


CHECKS = [
    Check(
        name="favicon",
        find=_stock_icons,
        failing=_("The site has Plone's stock icon"),
        remedy=_(
            "Google News shows the site's icon as the publication's logo. Upload your "
            "own in the Site settings."
        ),
        passing=_("The site has an icon of its own"),
    ),
]
