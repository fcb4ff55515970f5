"""A migration from start to end, for the command and for Site Setup."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.migration import log
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.migration.plan import steps
from collective.newssitemap.migration.plan import wording
from collective.newssitemap.migration.plan.articles import ArticlesPlan
from collective.newssitemap.migration.plan.sitemapobjects import SitemapsPlan
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from plone import api
from textwrap import shorten

import transaction


BATCH_SIZE = 500


def require_addon() -> None:
    """Refuse a site whose settings are missing, or older than this code."""
    if not settings.is_installed(api.portal.get()):
        raise UnusableInput("Install the News sitemap add-on in that site first.")
    if settings.needs_upgrade():
        message = _("Run the add-on's upgrade step first, in Site Setup → Add-ons.")
        raise UnusableInput(message)


class Migration:
    """Brings an export, and the leftovers on the active site, into that site."""

    def __init__(
        self, export: Iterator[OldItem], apply: bool, passed_over: Iterable[str] = ()
    ) -> None:
        """The export may have no items. Reading it may fill `passed_over`."""
        require_addon()
        self._passed_over, self._apply, self._new = passed_over, apply, NewSite()
        self.log = log.MigrationLog(apply)
        known = [*self.log.sitemaps(), *self._new.leftovers()]
        self.old = OldSite(export, known, self._new.find)

    def lines(self, in_batches: bool = False) -> Iterator[steps.Line]:
        """The plan. If it is being applied, each change is made before its line."""
        old, done = self.old, self.log
        has_content = old.has_content or any(done.items())
        has_new_sitemap = not done.settings_are_done and any(
            done.get(log.SITEMAPS, each.path) is None for each in old.news_sitemaps
        )
        if names := ", ".join(sorted(self._passed_over)):
            text = shorten(names, 1000, placeholder=" …")
            yield steps.remark("/", wording.PASSED_OVER, text)
        if not old.sitemaps:
            yield steps.remark("/", wording.NO_SITEMAPS)
        elif not has_content:
            yield steps.remark("/", wording.NO_CONTENT)

        shared = old, self._new, done, self._apply
        types = set(api.portal.get_registry_record(settings.TYPES_SETTING) or ())
        yield from (sitemaps := SitemapsPlan(*shared)).settings()
        articles = ArticlesPlan(*shared, types, sitemaps.chosen_types or types)
        for item in done.items():
            old.keep_if_named(item)
        for count, item in enumerate(old.items(), 1):
            if item.portal_type != "Sitemap":
                old.keep_if_named(item)
                yield from articles.values(item)
                done.note_item(item)
            if count % BATCH_SIZE == 0:
                self._end_batch(in_batches)

        # The rest is one batch, so an interrupted run finds its Sitemaps still new.
        yield from articles.blackouts(has_new_sitemap, has_content)
        yield from articles.unused_tabs()
        yield from sitemaps.places()
        self._end_batch(in_batches)

    def _end_batch(self, commit: bool) -> None:
        """After a commit, the articles that were changed can leave the memory."""
        if commit and self._apply:
            transaction.get().note("news-sitemap migrate")
            transaction.commit()
        self._new.portal._p_jar.cacheGC()
