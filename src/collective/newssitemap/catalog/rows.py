"""Reads straight from the catalog's trees: the only use of its private parts.

A query's cost grows with the archive, through the path and effectiveRange indexes,
and brains cost more than all the rest of a fetch. Looking each hit up does neither.
"""

from BTrees.IIBTree import IISet
from BTrees.IIBTree import multiunion
from collections.abc import Iterable
from collections.abc import Sequence
from collective.newssitemap.catalog import renewal
from collective.newssitemap.catalog.content import item_at
from collective.newssitemap.catalog.indexing import read_record
from collective.newssitemap.catalog.record import COLUMN
from collective.newssitemap.catalog.record import DATE_INDEX
from collective.newssitemap.catalog.record import Record
from collective.newssitemap.catalog.record import SECTION_INDEX
from collective.newssitemap.catalog.record import UnreadableRecord
from contextlib import suppress
from operator import itemgetter
from Products.CMFPlone.CatalogTool import CatalogTool
from typing import Any


# Path, whether anonymous may find it, the stored record, and the minutes between
# which Plone's search shows it. Plain tuples: thousands are compared at each fetch.
Row = tuple[str, bool, Any, tuple[int | None, int | None] | None]


class Rows:
    """The rows of one catalog."""

    def __init__(self, tool: CatalogTool) -> None:
        renewal.renew()
        self._tool = tool
        self._catalog = tool._catalog
        self._indexes = self._catalog.indexes

    def since(self, time: int) -> list[Row]:
        """At least all articles that are published then or later."""
        index = self._indexes[DATE_INDEX]
        return self._read(multiunion(list(index._index.values(index._convert(time)))))

    def sections(self) -> list[Row]:
        """All items that have section values."""
        return self._read(self._indexes[SECTION_INDEX]._unindex)

    def at(self, paths: Iterable[str]) -> list[Row]:
        """The catalogued items at these paths."""
        rids = map(self._catalog.uids.get, paths)
        return self._read(rid for rid in rids if rid is not None)

    def by_uid(self, uids: Iterable[str]) -> dict[str, Row]:
        """The catalogued items with these UIDs."""
        index = self._indexes["UID"]
        rids = {uid: rid for uid in uids if (rid := index._index.get(uid)) is not None}
        return dict(zip(rids, self._read(rids.values()), strict=True))

    def record(self, row: Row) -> Record | None:
        """A row's record. Where that cannot be trusted, the item itself is read."""
        path, _public, stored, shown = row
        if not stored:
            return None
        try:
            record = Record.load(stored)
            if not _hides_more(shown, record):
                return record
        except UnreadableRecord:
            pass
        item = item_at(self._tool, path)
        return None if item is None else read_record(item)

    def _read(self, found: Iterable[int]) -> list[Row]:
        catalog, rids = self._catalog, list(found)
        public = self._indexes["allowedRolesAndUsers"]._index.get("Anonymous", IISet())
        metadata = _look_up(catalog.data, rids, (None,) * len(catalog.schema))
        return list(
            zip(
                _look_up(catalog.paths, rids, ""),
                map(public.has_key, rids),
                map(itemgetter(catalog.schema[COLUMN]), metadata),
                _look_up(self._indexes["effectiveRange"]._unindex, rids, None),
                strict=True,
            )
        )


def is_unreadable(row: Row) -> bool:
    """Whether a row holds a record that this code cannot read."""
    try:
        return bool(row[2]) and not Record.load(row[2])
    except UnreadableRecord:
        return True


def _look_up(tree: Any, rids: list[int], missing: object) -> Sequence[Any]:
    # One call for all is twice as fast. Only a damaged catalog lacks an entry.
    if len(rids) > 1:
        with suppress(KeyError):
            return itemgetter(*rids)(tree)
    return [tree.get(rid, missing) for rid in rids]


def _hides_more(shown: tuple[int | None, int | None] | None, record: Record) -> bool:
    """A script can give Plone's index an embargo or an expiry past all our hooks."""
    if shown is None or record.published is None:
        return False
    start, end = shown
    if start and start * 60 > (record.effective or 0):
        return True
    return end is not None and (record.expires is None or end < record.expires // 60)
