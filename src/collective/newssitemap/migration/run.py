"""A migration from start to end, for the command and for Site Setup."""

from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.controlpanel.settings import needs_upgrade
from collective.newssitemap.migration.leftovers import find_leftovers
from collective.newssitemap.migration.log import MigrationLog
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.migration.plan import remarks
from collective.newssitemap.migration.plan.articles import ArticlesPlan
from collective.newssitemap.migration.plan.settings import SettingsPlan
from collective.newssitemap.migration.plan.sitemaps import leftover_steps
from collective.newssitemap.migration.plan.sitemaps import sitemap_steps
from collective.newssitemap.migration.plan.steps import Change
from collective.newssitemap.migration.plan.steps import LogEntry
from collective.newssitemap.migration.plan.steps import Remark
from collective.newssitemap.migration.plan.steps import remark
from collective.newssitemap.migration.plan.steps import Step
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from plone import api

import transaction


BATCH_SIZE = 500


def require_addon() -> None:
    """Refuse a site whose settings are missing, or older than this code."""
    if not is_installed(api.portal.get()):
        raise UnusableInput("Install the News sitemap add-on in that site first.")
    if needs_upgrade():
        message = _("Run the add-on's upgrade step first, in Site Setup → Add-ons.")
        raise UnusableInput(message)


class Migration:
    """Brings an export, and the leftovers on the active site, into that site."""

    def __init__(self, read_export: Callable[[], Iterable[OldItem]]) -> None:
        """`read_export` is called twice. It may give no items."""
        require_addon()
        self._new, self._log = NewSite(), MigrationLog()
        self.leftovers = find_leftovers()
        self.old = OldSite(
            read_export,
            [*self._log.sitemaps(), *self.leftovers],
            self._new.portal.objectIds(),
        )
        self._log.look_for_unlogged_run(self.old, self._new)
        # A Sitemap's articles may have come with an earlier file. Once it is migrated,
        # its blackouts leave alone what editors add.
        self._search_site = not self.old.has_content or not all(
            self._log.has_sitemap(each.path) for each in self.old.news_sitemaps
        )

    def run(self, apply: bool) -> Iterator[Change | Remark]:
        """The lines of the plan. With `apply`, each is done before it is given."""
        return self._run(self._items(), apply)

    def run_in_batches(self, apply: bool) -> Iterator[Change | Remark]:
        """Like `run`, but it commits, and its memory does not grow with the export."""

        def end_batch() -> None:
            if apply:
                transaction.get().note("news-sitemap migrate")
                transaction.commit()
            self._new.portal._p_jar.cacheGC()

        def items() -> Iterator[OldItem]:
            for count, item in enumerate(self._items(), 1):
                yield item
                if count % BATCH_SIZE == 0:
                    end_batch()

        yield from self._run(items(), apply)
        end_batch()

    def _items(self) -> Iterator[OldItem]:
        """The export's items, and then the blacked-out ones that it does not hold."""
        old, new = self.old, self._new
        ids, seen = old.blacked_out_ids(), set()
        for item in old.items():
            if item.path.rpartition("/")[2] in ids:
                seen |= {item.path, new.find(item.path, item.uid)}
            yield item
        for item in new.items_named(ids) if self._search_site else ():
            paths = {item.path, new.find(item.path)}
            if seen.isdisjoint(paths) and old.is_blacked_out(item):
                seen |= paths
                yield item

    def _run(self, items: Iterable[OldItem], apply: bool) -> Iterator[Change | Remark]:
        for step in self._steps(items):
            if apply and not isinstance(step, Remark):
                step.apply()
            if not isinstance(step, LogEntry):
                yield step

    def _steps(self, items: Iterable[OldItem]) -> Iterator[Step]:
        old, new, log = self.old, self._new, self._log
        if not old.sitemaps:
            yield remark("/", remarks.NO_SITEMAPS)
        elif not old.has_content:
            yield remark("/", remarks.NO_CONTENT)
        settings = SettingsPlan(old, new, log)
        yield from settings.steps()
        yield from sitemap_steps(old, new, log)
        articles = ArticlesPlan(old, new, log, settings.added_types)
        for item in items:
            yield from articles.steps(item)
        # Last, so that an interrupted run still finds them.
        yield from leftover_steps(self.leftovers, new)
