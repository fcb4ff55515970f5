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
        """Read the export, which may have no items. That may fill `passed_over`."""
        require_addon()
        self._passed_over = passed_over
        self._apply = apply
        self._new = NewSite()
        self.log = log.MigrationLog(apply)
        known = [*self.log.sitemaps(), *self._new.leftovers()]
        self.old = OldSite(export, known, self._new.find)

    def lines(self, in_batches: bool = False) -> Iterator[steps.Line]:
        """Yield the plan. If it is applied, each change is made before its line."""
        has_content = self.old.has_content or any(self.log.items())
        has_new_sitemap = self._has_new_sitemap()
        yield from self._remarks_on_files(has_content)

        shared = self.old, self._new, self.log, self._apply
        types = set(api.portal.get_registry_record(settings.TYPES_SETTING) or ())
        sitemaps = SitemapsPlan(*shared)
        yield from sitemaps.settings()
        articles = ArticlesPlan(*shared, types, sitemaps.chosen_types or types)
        for item in self.log.items():
            self.old.keep_if_named(item)
        for count, item in enumerate(self.old.items(), 1):
            if item.portal_type != "Sitemap":
                self.old.keep_if_named(item)
                yield from articles.values(item)
                self.log.note_item(item)
            if count % BATCH_SIZE == 0:
                self._end_batch(in_batches)

        # The rest is one batch, so an interrupted run finds its Sitemaps still new.
        yield from articles.blackouts(has_new_sitemap, has_content)
        yield from articles.unused_behaviors()
        yield from sitemaps.places()
        self._end_batch(in_batches)

    def _has_new_sitemap(self) -> bool:
        """Return whether there is a news Sitemap that no earlier run has dealt with."""
        if self.log.settings_are_done:
            return False
        paths = [sitemap.path for sitemap in self.old.news_sitemaps]
        return any(self.log.get(log.SITEMAPS, path) is None for path in paths)

    def _remarks_on_files(self, has_content: bool) -> Iterator[steps.Line]:
        names = ", ".join(sorted(self._passed_over))
        if names:
            text = shorten(names, 1000, placeholder=" …")
            yield steps.remark("/", wording.PASSED_OVER, text)
        if not self.old.sitemaps:
            yield steps.remark("/", wording.NO_SITEMAPS)
        elif not has_content:
            yield steps.remark("/", wording.NO_CONTENT)

    def _end_batch(self, commit: bool) -> None:
        """Commit if asked to, and free the memory of the articles that are done."""
        if commit and self._apply:
            transaction.get().note("news-sitemap migrate")
            transaction.commit()
        self._new.portal._p_jar.cacheGC()
