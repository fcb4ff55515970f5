"""The Settings page, and the header of all our pages in Site Setup."""

from collective.newssitemap.controlpanel.form import SettingsForm
from collective.newssitemap.controlpanel.settings import needs_upgrade
from collective.newssitemap.i18n import _
from collective.newssitemap.listing.sitemaps import Sitemaps
from collective.newssitemap.status.snippets import cron_lines
from functools import cached_property
from plone.app.registry.browser.controlpanel import ControlPanelFormWrapper
from Products.Five.browser import BrowserView
from Products.Five.browser.pagetemplatefile import ViewPageTemplateFile


class ControlPanel(ControlPanelFormWrapper):
    """The form, and what an administrator needs beside it."""

    form = SettingsForm
    index = ViewPageTemplateFile("templates/controlpanel.pt")

    @cached_property
    def sitemaps(self) -> Sitemaps:
        """The site's sitemaps."""
        return Sitemaps(self.request)

    def cron_lines(self) -> str:
        """The crontab lines for IndexNow, once there is a key."""
        return cron_lines(self.sitemaps)


class Header(BrowserView):
    """Pages call it with the name of their own tab as `current`."""

    tabs = {
        "news-sitemap-controlpanel": _("Settings"),
        "news-sitemap-status": _("Status"),
        "news-sitemap-migration": _("Migration"),
    }

    def sitemap_url(self) -> str:
        """The address to give to Google."""
        return Sitemaps(self.request).urls[0]

    def needs_upgrade(self) -> bool:
        """Whether to ask for the upgrade step."""
        return needs_upgrade()
