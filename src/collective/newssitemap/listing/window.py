"""The verdicts on the articles of the last 48 hours, for all hosts alike.

The rows are read at every fetch and are the cache's key. So there is nothing to
invalidate, on this instance or on another.
"""

from bisect import bisect_left
from bisect import insort
from cachetools import LRUCache
from collective.newssitemap.controlpanel.settings import Settings
from collective.newssitemap.listing.verdict import around
from collective.newssitemap.listing.verdict import public_urls
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.listing.verdict import WINDOW
from collective.newssitemap.store.record import Section
from collective.newssitemap.store.rows import Row
from collective.newssitemap.store.rows import Rows
from collective.newssitemap.store.rows import unpack
from itertools import chain
from itertools import zip_longest
from operator import attrgetter
from threading import Lock
from typing import Any


REMEMBERED_SITES = 16
ORDER = attrgetter("order")


class Rules:
    """All besides its own row that bears on an article: settings and sections."""

    def __init__(self, settings: Settings, section_rows: list[Any]) -> None:
        self.settings = settings
        self.section_rows = section_rows
        sections = map(Section.load, section_rows)
        self.sections = {each.path: each for each in sections if any(each.values)}
        self.section_urls = public_urls(self.sections.values())

    def judge(self, row: Row) -> Verdict:
        """Return the verdict on a row, with the sections that lie around its path."""
        path, public, record = unpack(row)
        sections = tuple(around(path, self.sections))
        return Verdict(path, public, record, sections, self.settings)


class Window:
    """The verdicts on one set of rows. Threads share it, so it is never edited."""

    def __init__(
        self, rules: Rules, rows: list[list[Row]], last: "Window | None"
    ) -> None:
        """Judge the rows. One that the last window had keeps its verdict and XML."""
        self.id = object()  # Stands for it in a cache, without keeping it in memory
        self.rules = rules
        self.rows = rows
        self.verdicts: dict[Row, Verdict] = {}
        # Those that are listed at some time and on some host, newest first
        self.candidates: list[Verdict] = []
        if last is None:
            self._judge_all()
        else:
            self._judge_the_changes(last)
        # The UIDs of the Images that the candidates show
        self.linked_images = {
            uid for each in self.candidates for uid in each.record.linked_images
        }

    def _judge_all(self) -> None:
        self.verdicts = {row: self.rules.judge(row) for row in chain(*self.rows)}
        self.candidates = [
            each for each in self.verdicts.values() if not each.obstacles
        ]
        self.candidates.sort(key=ORDER)

    def _judge_the_changes(self, last: "Window") -> None:
        self.verdicts = last.verdicts.copy()
        self.candidates = last.candidates.copy()
        gone, new = _difference(last.rows, self.rows)
        for row in gone:
            verdict = self.verdicts.pop(row)
            if not verdict.obstacles:
                position = bisect_left(self.candidates, verdict.order, key=ORDER)
                del self.candidates[position]
        for row in new:
            verdict = self.verdicts[row] = self.rules.judge(row)
            if not verdict.obstacles:
                insort(self.candidates, verdict, key=ORDER)


def _difference(
    old: list[list[Row]], new: list[list[Row]]
) -> tuple[list[Row], list[Row]]:
    """Return the rows that have gone, and those that have come."""
    gone: list[Row] = []
    come: list[Row] = []
    no_rows: list[Row] = []  # A site without a store has no shards.
    for old_shard, new_shard in zip_longest(old, new, fillvalue=no_rows):
        if old_shard != new_shard:
            gone += set(old_shard).difference(new_shard)
            come += set(new_shard).difference(old_shard)
    return gone, come


_windows: LRUCache[str, Window] = LRUCache(REMEMBERED_SITES)
_lock = Lock()


def read_window(stored: Rows, settings: Settings, now: int) -> Window:
    """Return the site's window. All that is unchanged since the last call is reused."""
    section_rows, rows = stored.section_rows(), stored.since(now - WINDOW)
    with _lock:
        last = _windows.get(settings.site_path)
    if last is None or not _has_rules(last, settings, section_rows):
        window = Window(Rules(settings, section_rows), rows, None)
    elif last.rows == rows:
        return last
    else:
        window = Window(last.rules, rows, last)
    with _lock:
        _windows[settings.site_path] = window
    return window


def _has_rules(window: Window, settings: Settings, section_rows: list[Any]) -> bool:
    return (window.rules.settings, window.rules.section_rows) == (
        settings,
        section_rows,
    )
