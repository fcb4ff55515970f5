"""The verdicts on the articles of the last 48 hours, for all hosts alike.

The rows are read at every fetch and are the cache's key. So there is nothing to
invalidate, on this instance or on another.
"""

from bisect import bisect_right
from cachetools import LRUCache
from collective.newssitemap.catalog.rows import Row
from collective.newssitemap.catalog.rows import Rows
from collective.newssitemap.controlpanel.settings import Settings
from collective.newssitemap.listing.sections import around
from collective.newssitemap.listing.sections import public_urls
from collective.newssitemap.listing.sections import Section
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.listing.verdict import WINDOW
from threading import Lock


REMEMBERED_SITES = 16


class Rules:
    """All besides its own row that bears on an article: settings and sections."""

    def __init__(
        self, settings: Settings, section_rows: list[Row], catalog: Rows
    ) -> None:
        self.settings = settings
        self.section_rows = section_rows
        records = ((row[0], catalog.record(row)) for row in section_rows)
        self.sections = {
            path: Section(path, record.title, record.section)
            for path, record in records
            if record and any(record.section)
        }
        self.section_urls = public_urls(self.sections.values())

    def judge(self, row: Row, catalog: Rows) -> Verdict | None:
        """The verdict on a row, if it has a record."""
        path, public, *_ = row
        record = catalog.record(row)
        sections = tuple(around(path, self.sections))
        return record and Verdict(path, public, record, sections, self.settings)


class Window:
    """Threads share it, so it is never edited."""

    def __init__(
        self, rules: Rules, rows: list[Row], catalog: Rows, last: "Window | None"
    ) -> None:
        self.rules = rules
        self.rows = rows
        known = last._judged if last and last.rules is rules else {}
        self._judged: dict[str, tuple[Row, Verdict | None]] = {}
        for row in rows:
            pair = known.get(row[0])
            if pair is None or pair[0] != row:
                pair = row, rules.judge(row, catalog)
            self._judged[row[0]] = pair
        self.candidates = sorted(
            (v for _, v in self._judged.values() if v and not v.obstacles),
            key=lambda verdict: (-(verdict.record.published or 0), verdict.path),
        )
        self.linked_images = [
            u for v in self.candidates for u in v.record.linked_images
        ]
        self._turns = sorted([t for v in self.candidates for t in (v.start, v.end)])
        self._identity = object()

    def period(self, now: int) -> tuple[object, int]:
        """Equal for two moments between which no article comes or goes."""
        return self._identity, bisect_right(self._turns, now)


_windows: LRUCache[str, Window] = LRUCache(REMEMBERED_SITES)
_lock = Lock()


def read_window(catalog: Rows, settings: Settings, now: int) -> Window:
    """The site's window. All that has not changed since the last call is reused."""
    section_rows, rows = catalog.sections(), catalog.since(now - WINDOW)
    with _lock:
        last = _windows.get(settings.site_path)
    rules = last and last.rules
    if not rules or rules.settings != settings or rules.section_rows != section_rows:
        rules = Rules(settings, section_rows, catalog)
    elif last and last.rows == rows:
        return last
    window = Window(rules, rows, catalog, last)
    with _lock:
        _windows[settings.site_path] = window
    return window
