"""The verdicts on the articles of the last 48 hours, for all hosts alike.

The rows are read at every fetch and are the cache's key. So there is nothing to
invalidate, on this instance or on another.
"""

from bisect import bisect_right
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
from operator import attrgetter
from threading import Lock
from typing import Any


REMEMBERED_SITES = 16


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

    def __init__(self, rules: Rules, rows: list[Row], last: "Window | None") -> None:
        """Judge the rows. One that the last window had keeps its verdict and XML."""
        self.rules = rules
        self.rows = rows
        self.verdicts: dict[Row, Verdict] = {}
        # Those that are listed at some time and on some host, newest first
        self.candidates: list[Verdict] = []
        present = set(rows)
        if last is not None:
            self.verdicts = last.verdicts.copy()
            gone = {self.verdicts.pop(row) for row in last.verdicts.keys() - present}
            self.candidates = [each for each in last.candidates if each not in gone]
        for row in present.difference(self.verdicts):
            verdict = self.verdicts[row] = rules.judge(row)
            if not verdict.obstacles:
                self.candidates.append(verdict)
        self.candidates.sort(key=attrgetter("order"))
        self.linked_images = [
            uid for each in self.candidates for uid in each.record.linked_images
        ]
        self._starts = sorted(map(attrgetter("start"), self.candidates))
        self._ends = sorted(map(attrgetter("end"), self.candidates))
        self._identity = object()

    def period(self, now: int) -> tuple[object, int, int]:
        """Return a value that stays the same until an article comes or goes."""
        started, ended = bisect_right(self._starts, now), bisect_right(self._ends, now)
        return self._identity, started, ended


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
