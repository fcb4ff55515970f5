"""Works straight on the catalog's trees: the only use of its private parts.

A query's cost grows with the archive, through the path and effectiveRange indexes,
and brains cost more than all the rest of a fetch. Looking each hit up does neither.
"""

from BTrees.IIBTree import multiunion
from collections.abc import Container
from collections.abc import Iterable
from collective.newssitemap.listing.record import Packed
from collective.newssitemap.listing.record import read_record
from plone.dexterity.content import DexterityContent
from Products.CMFCore.indexing import processQueue
from Products.CMFPlone.CatalogTool import CatalogTool
from types import SimpleNamespace


COLUMN = "news_sitemap_record"
DATE_INDEX = "news_sitemap_date"
SECTION_INDEX = "news_sitemap_section"

# Positions in a packed record
TYPE, VIEW_DENIED, IMAGE_UID = 1, 2, 3

# Path, whether anonymous may find it, packed record, path of its public linked image.
# A plain tuple, because thousands are built and compared at every fetch.
Row = tuple[str, bool, Packed, str]


class Rows:
    def __init__(self, tool: CatalogTool) -> None:
        processQueue()
        self._catalog = catalog = tool._catalog
        self._column = catalog.schema[COLUMN]
        roles = catalog.indexes["allowedRolesAndUsers"]._index
        self._public = roles.get("Anonymous", ())

    def since(self, time: int, types: Container[str]) -> list[Row]:
        """At least all items of these types that are published then or later."""
        index = self._catalog.indexes[DATE_INDEX]
        rows = self._read(multiunion(list(index._index.values(index._convert(time)))))
        return [row for row in rows if row[2][TYPE] in types]

    def sections(self) -> list[Row]:
        return self._read(self._catalog.indexes[SECTION_INDEX]._unindex)

    def at(self, paths: Iterable[str]) -> list[Row]:
        uids = self._catalog.uids
        return self._read(uids[path] for path in paths if path in uids)

    def from_item(self, item: DexterityContent) -> Row:
        """The row of an item that has no record, as the archive has none."""
        path = "/".join(item.getPhysicalPath())
        record = read_record(item)
        public = self._catalog.uids.get(path) in self._public
        return path, public, record.pack(), self._image_path(record.image_uid)

    def _read(self, rids: Iterable[int]) -> list[Row]:
        data, paths = self._catalog.data, self._catalog.paths
        column, public = self._column, self._public
        return [
            (
                paths[rid],
                rid in public,
                packed,
                packed[IMAGE_UID] and self._image_path(packed[IMAGE_UID]),
            )
            for rid in rids
            if (packed := data[rid][column])
        ]

    def _image_path(self, uid: str) -> str:
        rid = self._catalog.indexes["UID"]._index.get(uid)
        if rid is None or rid not in self._public:
            return ""
        packed = self._catalog.data[rid][self._column]
        return "" if packed and packed[VIEW_DENIED] else self._catalog.paths[rid]


class Slot:
    """One item's place in the catalog, for writing our parts and no others.

    catalog_object would compute all of Plone's metadata too, at ten times the cost.
    """

    def __init__(self, tool: CatalogTool, item: DexterityContent) -> None:
        self._catalog = catalog = tool._catalog
        self._column = catalog.schema.get(COLUMN)
        self._rid = catalog.uids.get("/".join(item.getPhysicalPath()))

    @property
    def exists(self) -> bool:
        return self._column is not None and self._rid is not None

    @property
    def view_denied(self) -> bool:
        packed = self._catalog.data[self._rid][self._column]
        return bool(packed and packed[VIEW_DENIED])

    def store(self, packed: Packed) -> None:
        metadata = list(self._catalog.data[self._rid])
        metadata[self._column] = packed
        self._catalog.data[self._rid] = tuple(metadata)

    def index(self, date: int, is_section: bool) -> None:
        values = SimpleNamespace(
            **{DATE_INDEX: date, SECTION_INDEX: is_section or None}
        )
        for name in (DATE_INDEX, SECTION_INDEX):
            self._catalog.indexes[name].index_object(self._rid, values)
