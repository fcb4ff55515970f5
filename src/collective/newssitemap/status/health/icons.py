"""Checks the site's icons, of which Google News makes the publication's logo."""

from collective.newssitemap.errors import readable_item_at
from collective.newssitemap.i18n import _
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Level
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.status.publichost import NoAnswer
from hashlib import sha256
from plone import api
from plone.formwidget.namedfile.converter import b64decode_file


# How the SHA-256 of each stock icon starts. Barceloneta's icons for phones are not
# among them, since no setting replaces those.
STOCK_ICONS = (
    "7fd8df17a41fc1aa",  # Classic UI's favicon.ico
    "5eff5133b858d66f",  # Volto's favicon.ico
    "5955aad9962aa88c",  # Volto's icon.svg
    "e3949e0e5d4a8426",  # Volto's apple-touch-icon.png
)
# Enough for each stock icon
MAX_ICON_BYTES = 500 * 1024

REPLACE_IN_VOLTO = _(
    "Google News shows the site's icon as the publication's logo. A developer puts "
    "your own files with these names into the public folder of the site's Volto "
    "add-on, and builds Volto again."
)
REPLACE_IN_THE_THEME = _(
    "Google News shows the site's icon as the publication's logo. A developer "
    "replaces these files in the theme."
)


def icon_urls(site: Site) -> list[str]:
    """Return the icons that the pages link. Without a page, go by the settings."""
    if site.icons is not None:
        return site.icons
    if site.settings.headless:
        return []
    upload = api.portal.get_registry_record("plone.site_favicon", default=None)
    if not upload:
        return [f"{site.url}/favicon.ico"]
    filename, _data = b64decode_file(upload)
    return [f"{site.url}/favicon.ico?name={filename}"]


def _stock_icons(site: Site) -> Problems | None:
    stock = _served_stock_icons(site)
    if site.settings.headless:
        if stock is None:
            return None
        return Problems(stock, remedy=REPLACE_IN_VOLTO)

    if stock is None:
        stock = [] if _has_uploaded_icon() else [f"{site.url}/favicon.ico"]
    if stock and not any(_is_plones_icon(site, url) for url in stock):
        return Problems(stock, remedy=REPLACE_IN_THE_THEME)
    link = site.links.control_panel("site-controlpanel", "site_favicon")
    return Problems(stock, link)


def _served_stock_icons(site: Site) -> list[str] | None:
    """Return the stock icons that the pages link, or None if Plone cannot tell."""
    if site.host is None or site.icons is None:
        return None
    stock: list[str] = []
    # Each icon costs a request. If none is left, the first one tells us so.
    for url in site.icons[: site.host.requests_left or 1]:
        try:
            icon = site.host.get(url, MAX_ICON_BYTES)
        except NoAnswer:
            return stock or None
        if sha256(icon.body).hexdigest().startswith(STOCK_ICONS):
            stock.append(url)
    return stock


def _is_plones_icon(site: Site, url: str) -> bool:
    """Return whether it is the icon from the Site settings, which any folder serves."""
    folder_url, _slash, name = url.partition("?")[0].rpartition("/")
    path = site.path_at(folder_url)
    if name != "favicon.ico" or path is None:
        return False
    return readable_item_at(site.root, path) is not None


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
        level=Level.ADVICE,
    ),
]
