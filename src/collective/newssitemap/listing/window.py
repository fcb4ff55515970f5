"""The verdicts on the articles of the last 48 hours, for all hosts alike.

The rows are read at every fetch and are the cache's key. So there is nothing to
invalidate, on this instance or on another.
"""

from bisect import bisect_right
from cachetools import LRUCache
from collective.newssitemap.controlpanel.settings import Settings
from collective.newssitemap.listing import verdict
from collective.newssitemap.store import rows
from collective.newssitemap.store.record import Section
from itertools import chain
from operator import attrgetter
from threading import Lock
from typing import Any


REMEMBERED_SITES = 16
# Of rows that have changed or left the window, until they are cleared away
SPARE_VERDICTS = 200


class Rules:
    """All besides its own row that bears on an article: settings and sections."""

    def __init__(self, settings: Settings, section_rows: list[Any]) -> None:
        self.settings = settings
        self.section_rows = section_rows
        sections = map(Section.load, section_rows)
        self.sections = {each.path: each for each in sections if any(each.values)}
        self.section_urls = verdict.public_urls(self.sections.values())
        self._known: dict[rows.Row, verdict.Verdict] = {}

    def judge(self, row: rows.Row) -> verdict.Verdict:
        """The verdict on a row, with the sections that lie around its path."""
        path, public, record = rows.unpack(row)
        sections = tuple(verdict.around(path, self.sections))
        return verdict.Verdict(path, public, record, sections, self.settings)

    def judge_all(self, found: list[rows.Row]) -> list[verdict.Verdict]:
        """An unchanged row keeps its verdict, and with that its XML."""
        known = self._known
        verdicts = [known.get(r) or known.setdefault(r, self.judge(r)) for r in found]
        if len(known) > len(found) + SPARE_VERDICTS:
            self._known = dict(zip(found, verdicts, strict=True))
        return verdicts


class Window:
    """Threads share it, so it is never edited."""

    def __init__(self, rules: Rules, found: list[rows.Row]) -> None:
        self.rules = rules
        self.rows = found
        fit = [each for each in rules.judge_all(found) if not each.obstacles]
        self.candidates = sorted(fit, key=attrgetter("order"))
        links = map(attrgetter("record.linked_images"), fit)
        self.linked_images = list(chain.from_iterable(links))
        self._turns = [sorted(map(attrgetter(name), fit)) for name in ("start", "end")]
        self._identity = object()

    def period(self, now: int) -> tuple[object, ...]:
        """Equal for two moments between which no article comes or goes."""
        return self._identity, *(bisect_right(times, now) for times in self._turns)


_windows: LRUCache[str, Window] = LRUCache(REMEMBERED_SITES)
_lock = Lock()


def read_window(catalog: rows.Rows, settings: Settings, now: int) -> Window:
    """The site's window. All that has not changed since the last call is reused."""
    section_rows, found = catalog.section_rows(), catalog.since(now - verdict.WINDOW)
    with _lock:
        last = _windows.get(settings.site_path)
    rules = last and last.rules
    if not rules or rules.settings != settings or rules.section_rows != section_rows:
        rules = Rules(settings, section_rows)
    elif last and last.rows == found:
        return last
    window = Window(rules, found)
    with _lock:
        _windows[settings.site_path] = window
    return window
