"""The BTrees that hold the records and the sections, in an annotation of the site.

They hold only plain values, and they are keyed by physical path. To merge two changes
of a bucket, BTrees compares its values with `<`, so no value holds None.
"""

from BTrees.OOBTree import OOBTree
from BTrees.OOBTree import OOTreeSet
from collections.abc import Iterator
from collective.newssitemap import tree
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.times import DAY
from collective.newssitemap.times import now
from itertools import chain
from persistent.list import PersistentList
from persistent.mapping import PersistentMapping
from Products.CMFPlone.Portal import PloneSite
from typing import Any
from typing import NamedTuple
from zlib import crc32
from zope.annotation.attribute import AttributeAnnotations


ANNOTATION = f"{settings.PREFIX}.records"
# The status page looks this far back, and so the records must.
RECENT_DAYS = 7
RECENT = RECENT_DAYS * DAY
# Two transactions that write to one BTree conflict if either splits a bucket, and all
# new articles would go into the last bucket. So the paths are spread over many trees.
SHARDS = 32
NO_DATE = 0
NOT_CATALOGED = 2**31 - 1  # The catalog gives no item this id.

# An item's path, its record as text, and the id that it had in the catalog then
Stored = tuple[str, str, int]


class Scope(NamedTuple):
    """What a site's articles are read for. With any other, they must be read again."""

    site_path: str
    types: frozenset[str]
    states: frozenset[str]

    @classmethod
    def of(cls, portal: PloneSite) -> "Scope":
        """Return the scope that the site has now."""
        types = settings.stored_list(portal, settings.TYPES_SETTING) or ()
        states = settings.stored_list(portal, settings.STATES_SETTING) or ()
        return cls(tree.path_of(portal), frozenset(types), frozenset(states))


class ScanReport(NamedTuple):
    """How many articles a scan read, and for how many items the store was wrong."""

    read: int = 0
    corrected: int = 0


class Store:
    """A site's trees. Each `set_` method returns whether it changed anything."""

    def __init__(self, trees: PersistentMapping) -> None:
        self._trees = trees
        self._by_path = trees["by_path"]  # Path -> date and record
        self._by_date = trees["by_date"]  # Date and path -> `Stored`
        self._images = trees["images"]  # Path -> when it is shown, and record
        self._sections = trees["sections"]  # Path -> the fields of a `Section`
        self._unreadable = trees["unreadable"]  # Paths
        self._days = trees["days"]  # The numbers of the last days with a change

    @classmethod
    def of(cls, portal: PloneSite) -> "Store | None":
        """Return the site's store. There is none before the install or the upgrade."""
        # Not through the adapter, whose look-up is too slow for each reindexed item.
        trees = AttributeAnnotations(portal).get(ANNOTATION)
        if trees is None:
            return None
        return cls(trees)

    @classmethod
    def create(cls, portal: PloneSite) -> "Store":
        """Give the site an empty store."""
        trees = AttributeAnnotations(portal)[ANNOTATION] = PersistentMapping(
            by_path=[OOBTree() for _ in range(SHARDS)],
            by_date=[OOBTree() for _ in range(SHARDS)],
            images=[OOBTree() for _ in range(SHARDS)],
            sections=OOBTree(),
            unreadable=OOTreeSet(),
            days=PersistentList([now() // DAY]),
            scope=tuple(Scope.of(portal)),
            scan_requested=0,
            scan_finished=0,
            scan_report=tuple(ScanReport()),
        )
        return cls(trees)

    @staticmethod
    def remove(portal: PloneSite) -> None:
        """Take the store from the site."""
        AttributeAnnotations(portal).pop(ANNOTATION, None)

    # Scans are numbered, so that one which ends cannot stand for a later one.

    @property
    def scope(self) -> Scope:
        """What the last scan was asked to read for."""
        return Scope(*self._trees["scope"])

    @property
    def last_scan(self) -> int:
        """The number of the scan that was last asked for."""
        return self._trees["scan_requested"]

    @property
    def is_scan_due(self) -> bool:
        """Whether a scan was asked for and has not ended."""
        return self._trees["scan_finished"] < self.last_scan

    @property
    def is_ready(self) -> bool:
        """Whether any scan has ended. Before that, the sections are not known."""
        return self._trees["scan_finished"] > 0

    @property
    def scan_report(self) -> ScanReport:
        """What the last scan that ended has done."""
        return ScanReport(*self._trees["scan_report"])

    def request_scan(self, scope: Scope) -> None:
        """Store that a scan is due."""
        self._trees["scope"] = tuple(scope)
        self._trees["scan_requested"] += 1

    def finish_scan(self, number: int, report: ScanReport) -> None:
        """Store that the scan with this number has ended."""
        self._trees["scan_report"] = tuple(report)
        self._trees["scan_finished"] = max(number, self._trees["scan_finished"])

    # Reading

    def article(self, path: str) -> tuple[int | None, str] | None:
        """Return an article's date and its record, if it has a record."""
        stored = self._by_path[_shard(path)].get(path)
        if stored is None:
            return None
        date, record = stored
        return None if date == NO_DATE else date, record

    def articles_since(self, time: int) -> list[list[Stored]]:
        """Return the articles whose date is at this time or later, shard by shard."""
        return [list(shard.values((time,))) for shard in self._by_date]

    def article_paths(self) -> Iterator[str]:
        """Return the paths of the articles that have a record."""
        return chain(*self._by_path)

    def undated_paths(self) -> Iterator[str]:
        """Yield the paths of the articles that wait for a date."""
        for shard in self._by_path:
            yield from (path for path, (date, _) in shard.items() if date == NO_DATE)

    def paths(self) -> set[str]:
        """Return the paths of the articles, the sections and the unreadable items."""
        return {*self.article_paths(), *self._sections, *self._unreadable}

    def image(self, path: str) -> str | None:
        """Return an Image's record."""
        _shown, record = self._images[_shard(path)].get(path, (None, None))
        return record

    def sections(self) -> list[tuple[Any, ...]]:
        """Return the fields of each section."""
        return list(self._sections.values())

    def has_section(self, path: str) -> bool:
        """Return whether a section is stored for this path."""
        return path in self._sections

    def unreadable_paths(self) -> list[str]:
        """Return the paths of the items that raised an error when last read."""
        return list(self._unreadable)

    # Writing

    def set_article(
        self, path: str, record: str | None, date: int | None, rid: int | None = None
    ) -> bool:
        """Keep an article's record, or drop it. A draft has no date."""
        shard = _shard(path)
        by_path, by_date = self._by_path[shard], self._by_date[shard]
        old_date, old_record = self.article(path) or (None, None)
        if (old_date, old_record) == (date, record):
            return False
        if old_date not in (None, date):
            del by_date[old_date, path]
        if record is None:
            del by_path[path]
        else:
            by_path[path] = date or NO_DATE, record
        self.set_catalog_id(path, rid)
        return True

    def set_catalog_id(self, path: str, rid: int | None) -> bool:
        """Keep the id that an article with a date has in the catalog."""
        date, record = self.article(path) or (None, None)
        if date is None:
            return False
        stored = path, record, NOT_CATALOGED if rid is None else rid
        return _put(self._by_date[_shard(path)], (date, path), stored)

    def set_image(self, path: str, record: str | None, uid: str = "") -> bool:
        """Keep an Image's record for as long as an article shows it, or drop it."""
        images = self._images[_shard(path)]
        if record is None:
            return _put(images, path, None)
        shown = self._last_showing(uid)
        old_shown, old_record = images.get(path, (0, None))
        # With a week's slack, two articles can show one Image without a conflict.
        if old_record != record or old_shown < shown - RECENT:
            images[path] = shown, record
        return old_record != record

    def set_section(self, path: str, fields: tuple[Any, ...] | None) -> bool:
        """Keep a section, or drop it."""
        return _put(self._sections, path, fields)

    def set_unreadable(self, path: str, is_unreadable: bool) -> None:
        """Keep whether reading an item raised an error."""
        if is_unreadable:
            self._unreadable.add(path)
        elif path in self._unreadable:
            self._unreadable.remove(path)

    def _last_showing(self, uid: str) -> int:
        """Return the date of the last scheduled article with this Image, or now."""
        last = now()
        for shard in self._by_date:
            for (date, _path), (_path, record, _rid) in shard.items((last,)):
                if uid in record:
                    last = date
        return last

    # Pruning. The clock may be wrong, so age is counted in days with a change: a jump
    # of the clock adds only one of those, however far it goes.

    @property
    def kept_since(self) -> int:
        """The date before which an article is too old to need a record."""
        *days, _today = self._days_until_today()
        first_day = days[0] if days else now() // DAY
        missing_days = RECENT_DAYS - len(days)
        return (first_day - missing_days) * DAY

    @property
    def is_pruned_today(self) -> bool:
        """Whether `count_today` was called today."""
        return now() // DAY in self._days

    def count_today(self) -> None:
        """Store that this is a day with a change."""
        self._days[:] = self._days_until_today()

    def prune(self, shard: int) -> None:
        """Drop the records of old articles, and of Images that only those show."""
        by_path, by_date = self._by_path[shard], self._by_date[shard]
        images, kept_since = self._images[shard], self.kept_since
        for date, path in list(by_date.keys(max=(kept_since,))):
            del by_date[date, path]
            del by_path[path]
        for path, (shown, _record) in list(images.items()):
            if shown < kept_since - RECENT:
                del images[path]

    def _days_until_today(self) -> list[int]:
        today = now() // DAY
        earlier = [day for day in self._days if day < today]
        return [*earlier[-RECENT_DAYS:], today]


def _shard(path: str) -> int:
    return crc32(path.encode()) % SHARDS


def _put(btree: OOBTree, key: object, value: object) -> bool:
    if btree.get(key) == value:
        return False
    if value is None:
        del btree[key]
    else:
        btree[key] = value
    return True
