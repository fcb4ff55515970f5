"""Checks of what Google finds on the site's pages."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.status.differingdates import BYLINE_SETTING
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from functools import partial
from hashlib import sha256
from plone import api


# How the SHA-256 of Volto's stock favicon.ico starts
VOLTO_ICON = "5eff5133b858d66f"


def _hidden_dates(site: Site) -> Problems | None:
    shown = api.portal.get_registry_record(BYLINE_SETTING, default=None)
    if site.settings.headless or shown is None:
        return None
    text = say(_("“Display publication date” is off in the Site settings."))
    field = BYLINE_SETTING.removeprefix("plone.")
    link = site.links.control_panel("site-controlpanel", field)
    show = partial(api.portal.set_registry_record, BYLINE_SETTING, True)
    return Problems([] if shown else [text], link, show)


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


CHECKS = [
    Check(
        name="visible_date",
        find=_hidden_dates,
        failing=_("Visitors see no date on articles"),
        remedy=_("Google wants a date that readers can see. Now only editors see it."),
        passing=_("Visitors see the date of an article"),
        button=_("Show the date to visitors"),
    ),
    Check(
        name="favicon",
        find=_stock_favicon,
        failing=_("The site has Plone's stock icon"),
        remedy=_(
            "Google News shows the favicon as the publication's logo. Upload your own "
            "in the Site settings or, with Volto, put it into the front end's public "
            "folder."
        ),
        passing=_("The site has an icon of its own"),
    ),
]
