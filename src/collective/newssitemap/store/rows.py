"""Reads records, each with what Plone's own indexes say of the item.

Those have the last word on what is public. They are read straight from their trees:
a query's cost grows with the archive, and a call of `getrid` or `getEntryForObject`
for each article would take as long as all the rest of a fetch.
"""

from BTrees.IIBTree import IISet
from collections.abc import Iterable
from collective.newssitemap import tree
from collective.newssitemap.store.record import ArticleRecord
from collective.newssitemap.store.record import ImageRecord
from collective.newssitemap.store.record import Section
from collective.newssitemap.store.trees import NOT_CATALOGED
from collective.newssitemap.store.trees import RECENT
from collective.newssitemap.store.trees import Scope
from collective.newssitemap.store.trees import Store
from collective.newssitemap.store.trees import Stored
from collective.newssitemap.times import now
from functools import cached_property
from itertools import chain
from operator import itemgetter
from Products.CMFPlone.Portal import PloneSite
from Products.ZCatalog.ZCatalog import ZCatalog
from typing import Any
from typing import NamedTuple


# The indexes that are read, and the tree of each
INDEXES = {
    "allowedRolesAndUsers": "_index",
    "effectiveRange": "_unindex",
    "UID": "_index",
}

# A plain tuple, because thousands are compared at each fetch. `unpack` names its parts.
Row = tuple[Stored, bool, tuple[int | None, int | None] | None]


class CatalogedArticle(NamedTuple):
    """An article's record, with what the catalog says of it."""

    path: str
    public: bool  # Whether anonymous visitors may find and view it
    record: ArticleRecord


class Rows:
    """The rows of the site around an object.

    A row is an article's record together with its entries in the catalog's indexes.
    There are none before the upgrade step, or if the catalog is not one that we read.
    """

    def __init__(self, context: Any) -> None:
        self._portal = tree.site_around(context)
        self._store = Store.of(self._portal)
        self.missing_in_catalog = missing_in_catalog(self._portal)
        if self.missing_in_catalog:
            self._store = None

    @property
    def are_complete(self) -> bool:
        """Whether all sections are known, under the path that the site has now."""
        if self._store is None or not self._store.is_ready:
            return False
        return self._store.scope.site_path == tree.path_of(self._portal)

    @property
    def is_scan_due(self) -> bool:
        """Whether a scan has yet to end, or the site is not what it was read for."""
        if self._store is None or self._store.is_scan_due:
            return True
        return self._store.scope != Scope.of(self._portal)

    def since(self, time: int) -> list[list[Row]]:
        """Return the articles that are published at this time or later.

        They come in the shards of the store. A change leaves most shards as they were.
        """
        if self._store is None:
            return []
        return list(map(self._with_indexes, self._store.articles_since(time)))

    def recent(self) -> list[Row]:
        """Return the articles of the last days, and the scheduled ones."""
        return list(chain(*self.since(now() - RECENT)))

    def recent_paths(self) -> list[str]:
        """Return the paths of the `recent` articles."""
        return [path for (path, _record, _rid), _findable, _minutes in self.recent()]

    def recent_paths_showing(self, uid: str) -> list[str]:
        """Return the paths of the `recent` articles that link the Image with a UID."""
        if self._store is None:
            return []
        stored = chain(*self._store.articles_since(now() - RECENT))
        return [path for path, record, _rid in stored if uid in record]

    def undated_paths(self) -> list[str]:
        """Return the paths of the drafts, and of all else that waits for a date."""
        return [] if self._store is None else list(self._store.undated_paths())

    def as_cataloged(self, path: str, record: ArticleRecord) -> CatalogedArticle:
        """Return what the catalog's indexes make of a record, stored or not."""
        (row,) = self._with_indexes([(path, record.dump(), NOT_CATALOGED)])
        return unpack(row)

    def at(self, paths: Iterable[str]) -> list[Row]:
        """Return the articles at these paths that have a record."""
        if self._store is None:
            return []
        found: list[Stored] = []
        for path in paths:
            stored = self._store.article(path)
            if stored is not None:
                _date, record = stored
                found.append((path, record, NOT_CATALOGED))
        return self._with_indexes(found)

    def images(self, uids: Iterable[str]) -> dict[str, Row]:
        """Return the Images with these UIDs, for `unpack_image`."""
        if self._store is None or not uids:
            return {}
        found: dict[str, Stored] = {}
        for uid, (path, rid) in _cataloged(self._portal, uids).items():
            record = self._store.image(path)
            if record is not None:
                found[uid] = path, record, rid
        return dict(zip(found, self._with_indexes(list(found.values())), strict=True))

    def sections(self) -> list[Section]:
        """Return all sections of the site."""
        return list(map(Section.load, self.section_rows()))

    def section_rows(self) -> list[tuple[Any, ...]]:
        """Return the sections in a form that is quick to compare."""
        return [] if self._store is None else self._store.sections()

    def unreadable_paths(self) -> list[str]:
        """Return the paths of the items that raised an error when last read."""
        return [] if self._store is None else self._store.unreadable_paths()

    def _with_indexes(self, found: list[Stored]) -> list[Row]:
        anonymous, shown, rid_of_path = self._index_trees
        rids = list(map(itemgetter(2), found))
        findable = list(map(anonymous.has_key, rids))
        # Looking up a path is slow, so the stored id is tried first. It is gone if the
        # catalog was cleared. A path that the catalog does not know has no id at all.
        if not all(findable):
            for position, (path, _record, _rid) in enumerate(found):
                if not findable[position]:
                    rids[position] = rid_of_path.get(path)
                    findable[position] = anonymous.has_key(rids[position])
        return list(zip(found, findable, map(shown.get, rids), strict=True))

    @cached_property
    def _index_trees(self) -> tuple[Any, Any, Any]:
        """The ids that visitors may find, the minutes for each, and each path's id."""
        catalog = self._portal["portal_catalog"]._catalog
        anonymous = _tree_of(catalog, "allowedRolesAndUsers").get("Anonymous", IISet())
        return anonymous, _tree_of(catalog, "effectiveRange"), catalog.uids


def unpack(row: Row) -> CatalogedArticle:
    """Return a row's article. If Plone's search shows it for less time, that holds."""
    (path, stored, _rid), findable, minutes = row
    record = ArticleRecord.load(stored)
    start, end = minutes or (None, None)
    if start and start * 60 > (record.effective or 0):
        record = record._replace(effective=start * 60)
    if end is not None and (record.expires is None or end < record.expires // 60):
        record = record._replace(expires=end * 60)
    return CatalogedArticle(path, bool(findable) and not record.view_denied, record)


def stored_record(row: Row) -> ArticleRecord:
    """Return a row's record, without what the catalog says."""
    (_path, stored, _rid), _findable, _minutes = row
    return ArticleRecord.load(stored)


def unpack_image(row: Row) -> tuple[str, ImageRecord]:
    """Return an Image's path and record. One that is not findable is not viewable."""
    (path, stored, _rid), findable, _minutes = row
    record = ImageRecord.load(stored)
    return path, record._replace(viewable=record.viewable and bool(findable))


def paths_of(portal: PloneSite, uids: Iterable[str]) -> dict[str, str]:
    """Return the path for each of these UIDs that the catalog knows."""
    if not uids or missing_in_catalog(portal):
        return {}
    return {uid: path for uid, (path, _rid) in _cataloged(portal, uids).items()}


def missing_in_catalog(portal: PloneSite) -> list[str]:
    """Return what the site's catalog lacks of all that the add-on reads."""
    tool = portal["portal_catalog"]
    if not isinstance(tool, ZCatalog):
        return ["ZCatalog"]
    indexes = tool._catalog.indexes
    return [name for name in INDEXES if not hasattr(indexes.get(name), INDEXES[name])]


def _cataloged(portal: PloneSite, uids: Iterable[str]) -> dict[str, tuple[str, int]]:
    """Return the path and the catalog's id for each of these UIDs that it knows."""
    catalog = portal["portal_catalog"]._catalog
    rids, paths = _tree_of(catalog, "UID"), catalog.paths
    found = {}
    for uid in uids:
        rid = rids.get(uid)
        # A damaged catalog has ids in an index that it has no path for.
        if rid is not None and rid in paths:
            found[uid] = paths[rid], rid
    return found


def _tree_of(catalog: Any, index: str) -> Any:
    return getattr(catalog.indexes[index], INDEXES[index])
