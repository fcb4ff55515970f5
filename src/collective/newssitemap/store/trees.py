"""The BTrees that hold the records and the sections, in an annotation of the site.

They hold only plain values, and they are keyed by physical path.
"""

from BTrees.OOBTree import OOBTree
from BTrees.OOBTree import OOTreeSet
from collections.abc import Iterator
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.times import now
from itertools import chain
from persistent.mapping import PersistentMapping
from Products.CMFPlone.Portal import PloneSite
from typing import Any
from zlib import crc32
from zope.annotation.attribute import AttributeAnnotations


ANNOTATION = f"{PREFIX}.store"
# The status page looks this far back, and so the records must.
RECENT = 7 * 24 * 60 * 60
# Two transactions that write to one BTree conflict if either splits a bucket, and all
# new articles would go into the last bucket. So the paths are spread over many trees.
SHARDS = 32

# An item's path, its record as text, and the id that it had in the catalog then
Stored = tuple[str, str, int | None]


class Store:
    """A site's trees. Each `set_` method returns whether it changed anything."""

    def __init__(self, trees: PersistentMapping) -> None:
        self._trees = trees
        self._by_path = trees["by_path"]  # Path -> date or None, and record
        self._by_date = trees["by_date"]  # Date and path -> `Stored`
        self._images = trees["images"]  # Path -> record
        self._sections = trees["sections"]  # Path -> the fields of a `Section`
        self._unreadable = trees["unreadable"]  # Paths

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
            scan_requested=0,
            scan_finished=0,
        )
        return cls(trees)

    @staticmethod
    def remove(portal: PloneSite) -> None:
        """Take the store from the site."""
        AttributeAnnotations(portal).pop(ANNOTATION, None)

    # Scans are numbered, so that one which ends cannot stand for a later one.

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

    def request_scan(self) -> None:
        """Store that a scan is due."""
        self._trees["scan_requested"] += 1

    def finish_scan(self, number: int) -> None:
        """Store that the scan with this number has ended."""
        self._trees["scan_finished"] = max(number, self._trees["scan_finished"])

    # Reading

    def article(self, path: str) -> tuple[int | None, str] | None:
        """Return an article's date and its record, if it has a record."""
        return self._by_path[_shard(path)].get(path)

    def articles_since(self, time: int) -> list[list[Stored]]:
        """Return the articles whose date is at this time or later, shard by shard."""
        return [list(tree.values((time,))) for tree in self._by_date]

    def article_paths(self) -> Iterator[str]:
        """Return the paths of the articles that have a record."""
        return chain(*self._by_path)

    def image(self, path: str) -> str | None:
        """Return an Image's record."""
        return self._images[_shard(path)].get(path)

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
        old_date, old_record = by_path.get(path, (None, None))
        if (old_date, old_record) == (date, record):
            return False
        if old_date not in (None, date):
            del by_date[old_date, path]
        if record is None:
            del by_path[path]
        else:
            by_path[path] = date, record
        if date is not None:
            by_date[date, path] = path, record, rid
            self._prune(shard)
        return True

    def set_image(self, path: str, record: str | None) -> bool:
        """Keep an Image's record, or drop it."""
        return _put(self._images[_shard(path)], path, record)

    def set_section(self, path: str, fields: tuple[Any, ...] | None) -> bool:
        """Keep a section, or drop it."""
        return _put(self._sections, path, fields)

    def set_unreadable(self, path: str, is_unreadable: bool) -> None:
        """Keep whether reading an item raised an error."""
        if is_unreadable:
            self._unreadable.add(path)
        elif path in self._unreadable:
            self._unreadable.remove(path)

    def _prune(self, shard: int) -> None:
        """Drop old records, a week of them at a time, since deletions may conflict."""
        by_path, by_date = self._by_path[shard], self._by_date[shard]
        oldest, _path = by_date.minKey()
        if oldest < now() - 2 * RECENT:
            for date, path in list(by_date.keys(max=(now() - RECENT,))):
                del by_date[date, path]
                del by_path[path]


def _shard(path: str) -> int:
    return crc32(path.encode()) % SHARDS


def _put(tree: OOBTree, key: str, value: object) -> bool:
    if tree.get(key) == value:
        return False
    if value is None:
        del tree[key]
    else:
        tree[key] = value
    return True
