"""Reads records, each with what Plone's own indexes say of the item.

Those have the last word on what is public. They are read straight from their trees:
a query's cost grows with the archive, and brains cost more than the rest of a fetch.
"""

from BTrees.IIBTree import IISet
from collections.abc import Iterable
from collective.newssitemap import tree
from collective.newssitemap.behaviors.newsvalues import NewsValues
from collective.newssitemap.store import writer
from collective.newssitemap.store.record import ArticleRecord
from collective.newssitemap.store.record import read_image
from collective.newssitemap.store.record import Section
from collective.newssitemap.store.trees import ACCESS_INDEX
from collective.newssitemap.store.trees import RecordStore
from collective.newssitemap.store.trees import Stored
from collective.newssitemap.times import now
from operator import itemgetter
from Products.CMFPlone.CatalogTool import CatalogTool
from typing import Any
from typing import NamedTuple


# A plain tuple, because thousands are compared at each fetch. `unpack` names its parts.
Row = tuple[Stored, bool, tuple[int | None, int | None] | None]


class Indexed(NamedTuple):
    """An item as the catalog has it."""

    path: str
    public: bool  # Whether anonymous visitors may find and view it
    record: ArticleRecord


class Rows:
    """The rows of one catalog. Before the upgrade step, there are none."""

    def __init__(self, tool: CatalogTool) -> None:
        self._tool = tool
        self._indexes = tool._catalog.indexes
        store = writer.store_of(tool)
        self._store = RecordStore("") if store is None else store

    @property
    def are_complete(self) -> bool:
        """False before the upgrade step, and while the first scan is under way."""
        return self._store.is_complete

    def since(self, time: int) -> list[Row]:
        """At least the articles that are published then or later, oldest first."""
        return self._rows(self._store.since(time))

    def recent_paths(self) -> list[str]:
        """The paths of the articles of the last days, and of the scheduled ones."""
        recent = self._store.since(now() - writer.RECENT)
        return [path for _rid, path, _record in recent]

    def at(self, paths: Iterable[str]) -> list[Row]:
        """The items at these paths that have a record."""
        rids = (rid for rid in map(self._tool.getrid, paths) if rid is not None)
        return self._rows(list(filter(None, map(self._store.get, rids))))

    def images(self, uids: Iterable[str]) -> dict[str, Row]:
        """The items with these UIDs that have a record, or that are Images."""
        rids = self._indexes["UID"]._index if uids else {}
        found = {u: each for u in uids if u in rids and (each := self._image(rids[u]))}
        return dict(zip(found, self._rows(list(found.values())), strict=True))

    def sections(self) -> list[Section]:
        """All sections of the site."""
        return list(map(unpack_section, self.section_rows()))

    def section_rows(self) -> list[tuple[Any, ...]]:
        """The sections in a form that is quick to compare, for `unpack_section`."""
        return self._store.sections()

    def _image(self, rid: int) -> Stored | None:
        if stored := self._store.get(rid):
            return stored
        # An Image from before the install has no record.
        path = self._tool.getpath(rid)
        record = read_image(tree.item_at(self._tool, path))
        return (rid, path, record.dump()) if record else None

    def _rows(self, found: list[Stored]) -> list[Row]:
        rids = list(map(itemgetter(0), found))
        public = self._indexes[ACCESS_INDEX]._index.get("Anonymous", IISet())
        shown = self._indexes["effectiveRange"]._unindex
        return list(
            zip(found, map(public.has_key, rids), map(shown.get, rids), strict=True)
        )


def unpack(row: Row) -> Indexed:
    """A row's record. Where Plone's search shows the item for less time, that holds."""
    (_rid, path, stored), findable, minutes = row
    record = ArticleRecord.load(stored)
    start, end = minutes or (None, None)
    if start and start * 60 > (record.effective or 0):
        record = record._replace(effective=start * 60)
    if end is not None and (record.expires is None or end < record.expires // 60):
        record = record._replace(expires=end * 60)
    return Indexed(path, bool(findable) and not record.view_denied, record)


def unpack_section(row: tuple[Any, ...]) -> Section:
    """One of `Rows.section_rows`."""
    path, title, values = row
    return Section(path, title, NewsValues(*values))
