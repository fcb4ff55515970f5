"""A migration from start to end, for the command and for Site Setup."""

from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.migration.leftovers import blacked_out_items
from collective.newssitemap.migration.leftovers import find_leftovers
from collective.newssitemap.migration.newsite import NewSite
from collective.newssitemap.migration.oldsite import OldSite
from collective.newssitemap.migration.plan import plan
from collective.newssitemap.migration.steps import Step
from collective.newssitemap.tools.export.items import OldItem
from itertools import chain


class Migration:
    def __init__(self, read_export: Callable[[], Iterable[OldItem]] | None) -> None:
        leftovers = find_leftovers()
        read = read_export or (lambda: blacked_out_items(leftovers))
        self.new = NewSite(leftovers)
        self.old = OldSite(
            lambda: chain(leftovers, read()), self.new.portal.objectIds()
        )

    def steps(self, old_items: Iterable[OldItem], apply: bool) -> Iterator[Step]:
        for step in plan(self.old, self.new, old_items):
            if apply:
                self.new.apply(step)
            yield step
