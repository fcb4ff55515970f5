"""The pages in Classic UI: the settings, and the status of a site or an article."""

from collective.newssitemap.controlpanel.form import SettingsForm
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import needs_upgrade
from collective.newssitemap.errors import readable_item_at
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.status import explanation
from collective.newssitemap.status import health
from collective.newssitemap.status import snippets
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.overview import GROUPS
from collective.newssitemap.store.record import Section
from functools import cached_property
from plone import api
from plone.app.registry.browser.controlpanel import ControlPanelFormWrapper
from plone.base.batch import Batch
from plone.batching.browser import PloneBatchView
from plone.protect import CheckAuthenticator
from Products.Five.browser import BrowserView
from Products.Five.browser.pagetemplatefile import ViewPageTemplateFile


BATCH_SIZE = 25
LINKS = Links(volto=False)
HEADINGS = {
    "listed": _("Listed now"),
    "scheduled": _("Scheduled"),
    "left_out": _("Left out"),
}
LEVEL_COLOURS = {
    health.Level.BLOCKING: "danger",
    health.Level.ADVICE: "info",
    health.Level.NOTE: "secondary",
    health.Level.PASSED: "success",
}
GROUP_COLOURS = {"listed": "success", "scheduled": "info", "left_out": "warning"}
TABS = {
    "news-sitemap-controlpanel": _("Settings"),
    "news-sitemap-status": _("Status"),
    "news-sitemap-migration": _("Migration"),
}


def page_title(name: str) -> str:
    """Return the title of the control panel's page that has this view name."""
    return say(_("News sitemap: ${page}"), page=say(TABS[name]))


class SiteStatus(BrowserView):
    """Health, the three lists of articles, and the sections."""

    colours = LEVEL_COLOURS
    headings = HEADINGS
    section_summary = staticmethod(explanation.section_summary)

    def __call__(self) -> str:
        self.overview = health.Site(self.request, LINKS)
        if self.request.method == "POST":
            return self._repair()
        # The links to a list's other pages would repeat what stays in the form.
        if self.request.form.pop("scanned", None):
            api.portal.show_message(health.scan_sentence(), self.request)
        checks = health.run_checks(self.overview)
        self.summary = health.summary_of(checks)
        self.findings = [each for each in checks if each.level != health.Level.PASSED]
        self.passed = [each for each in checks if each.level == health.Level.PASSED]
        self.checks_passed = health.passed_sentence(checks)
        groups = self.overview.groups()
        self.totals = {name: len(groups[name]) for name in GROUPS}
        self.search = str(self.request.form.get("title", "")).strip()
        if self.search:
            groups = self.overview.groups(self.search)
        self.batches = {name: self._batch(name, groups[name]) for name in GROUPS}
        return self.index()

    def proxy_rule(self) -> str:
        """Return the nginx rule for a front end that lacks our add-on."""
        return snippets.proxy_rule(self.overview.sitemaps, self.request)

    def columns(self, group: str) -> list[str]:
        """Return the headings of a list's columns, after the title."""
        if group == "listed":
            headings = [_("Published"), _("Language"), _("Genres"), _("Drops out")]
        else:
            headings = [_("Reason")]
        return [say(heading) for heading in headings]

    def navigation(self, group: str) -> str:
        """Return the links to the other pages of a list."""
        return ListNavigation(self.context, self.request)(self.batches[group])

    def edit_link(self, section: Section) -> Link | None:
        """Return a link to the section's fields, for a viewer who may edit them."""
        return LINKS.edit(
            readable_item_at(self.context, section.path), "news_section_name"
        )

    def _repair(self) -> str:
        CheckAuthenticator(self.request)
        check = self.request.form.get("repair")
        is_done = health.repair(self.overview, check)
        if is_done and check in health.READING_CHECKS:
            # The scan runs after the commit, so only the next page knows its outcome.
            return _show_again(self, "?scanned=1")
        return _show_outcome(self, is_done)

    def _batch(self, group: str, paths: list[str]) -> Batch:
        """Return the page of a list that is asked for, or past the end the last one."""
        asked = str(self.request.form.get(group, ""))[:12]
        start = 0
        if asked.isdecimal():
            last_page = max(len(paths) - 1, 0) // BATCH_SIZE * BATCH_SIZE
            start = min(int(asked), last_page)
        return Batch(paths, BATCH_SIZE, start, b_start_str=group)


class ListNavigation(PloneBatchView):
    """Plone's batch navigation, for a list that is not at the top of its page."""

    def make_link(self, pagenumber: int) -> str:
        """Return a link to a page of the list, which scrolls to that list."""
        return f"{super().make_link(pagenumber)}#{self.batch.b_start_str}"


class ArticleStatus(BrowserView):
    """The verdict, the advice and the values."""

    colours = GROUP_COLOURS

    def __call__(self) -> str:
        explanation.require_status_access(self.context)
        sitemaps, clock = HostSitemaps(self.request), Clock(self.request)
        self.explanation = explanation.Explanation(self.context, sitemaps, clock, LINKS)
        if self.request.method != "POST":
            return self.index()
        CheckAuthenticator(self.request)
        is_done = self.explanation.repair(self.request.form.get("repair"))
        return _show_outcome(self, is_done)


class IsArticle(BrowserView):
    """The condition of the toolbar's entry."""

    def __call__(self) -> bool:
        return is_article(self.context) and explanation.may_read_status(self.context)


class ControlPanel(ControlPanelFormWrapper):
    """The form, and what an administrator needs beside it."""

    form = SettingsForm
    index = ViewPageTemplateFile("templates/controlpanel.pt")

    @cached_property
    def sitemaps(self) -> HostSitemaps:
        """The site's sitemaps."""
        return HostSitemaps(self.request)

    def cron_lines(self) -> str:
        """Return the crontab lines for IndexNow, once there is a key."""
        return snippets.cron_lines(self.sitemaps)


class Header(BrowserView):
    """The control panel's heading and tabs. A page passes its name as `current`."""

    tabs = TABS
    page_title = staticmethod(page_title)

    def sitemap_url(self) -> str:
        """Return the address to give to Google."""
        return HostSitemaps(self.request).urls[0]

    def needs_upgrade(self) -> bool:
        """Return whether to ask for the upgrade step."""
        return needs_upgrade()

    def add_ons(self) -> Link | None:
        """Return a link to the Add-ons panel, for a viewer who may upgrade."""
        return LINKS.control_panel("prefs_install_products_form")


def _show_outcome(page: BrowserView, is_done: bool) -> str:
    message = _("Done.") if is_done else _("Nothing was changed.")
    api.portal.show_message(message, page.request)
    return _show_again(page)


def _show_again(page: BrowserView, query: str = "") -> str:
    url = f"{page.context.absolute_url()}/@@{page.__name__}"
    page.request.response.redirect(url + query)
    return ""
