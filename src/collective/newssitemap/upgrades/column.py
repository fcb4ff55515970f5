"""Takes the column of profiles 1000 and 1001 out of the catalog.

`delColumn` rewrites all rows in one transaction, which conflicts with any edit. Here
the work is done in short transactions, and it may be interrupted after any of them:

1. The last column is copied into the place of ours, and then they swap names.
2. Ours, which is now the last, is emptied.
3. It is taken from the list of columns, and the rows lose their last value.

The catalog writes a row by its `names`, and reads one by its `schema`. During the
copy, `names` has one name twice, so that an editor's save fills both places.
"""

from collections.abc import Callable
from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.errors import log_errors
from collective.newssitemap.store.scan import ScanStartedEvent
from functools import partial
from itertools import islice
from Products.CMFCore.interfaces import ICatalogTool
from Products.CMFCore.interfaces import IIndexQueueProcessor
from Products.CMFPlone.Portal import PloneSite
from Products.GenericSetup.interfaces import IBeforeProfileImportEvent
from Products.ZCatalog.ZCatalog import ZCatalog
from typing import Any
from zope.annotation.interfaces import IAnnotations
from zope.component import adapter
from zope.component import queryUtility
from zope.interface import implementer

import Missing


COLUMN = "news_sitemap_record"
# An annotation of the site, from the upgrade step until the work has ended
DUE = f"{PREFIX}.column_removal_due"
ROWS_AT_ONCE = 1000

Row = tuple[Any, ...]
# From the id and the values of a row to its new values
Rewrite = Callable[[int, Row], Row]


def schedule_removal(portal: PloneSite) -> None:
    """Have the next scan remove the column, so that both are resumed together."""
    IAnnotations(portal)[DUE] = True


@adapter(ScanStartedEvent)
def remove_if_due(event: ScanStartedEvent) -> None:
    """Remove the column, or finish a removal that was interrupted."""
    portal = event.portal
    if DUE not in IAnnotations(portal):
        return
    catalog = portal["portal_catalog"]._catalog
    _rewrite_rows(portal, partial(_renew_if_too_long, portal))
    while _spare_places(catalog):
        _remove_place(portal, _spare_places(catalog)[-1])
    database.commit_step(portal, IAnnotations(portal).pop, DUE, None)


@adapter(IBeforeProfileImportEvent)
def before_uninstall(event: IBeforeProfileImportEvent) -> None:
    """Take back an unfinished copy, so that the uninstall can delete the column."""
    if (event.profile_id or "").removeprefix("profile-") != f"{PREFIX}:uninstall":
        return
    portal = tree.site_around(event.tool)
    IAnnotations(portal).pop(DUE, None)
    catalog = portal["portal_catalog"]._catalog
    if COLUMN in catalog.schema:
        names = list(catalog.names)
        names[catalog.schema[COLUMN]] = COLUMN
        catalog.names = tuple(names)


def _spare_places(catalog: Any) -> list[int]:
    """Return the places in a row that hold our column, or a second copy of another."""
    return [
        place
        for place, name in enumerate(catalog.names)
        if name == COLUMN or catalog.schema.get(name) != place
    ]


@implementer(IIndexQueueProcessor)
class RetryDuringRemoval:
    """Has Zope retry an edit that wrote a row by a list of columns that has changed."""

    def begin(self) -> None:
        """Depend on the list of columns, as long as it has ours."""
        tool = queryUtility(ICatalogTool)
        if isinstance(tool, ZCatalog) and COLUMN in tool._catalog.schema:
            database.depend_on(tool._catalog)

    def _do_nothing(self, *args: object, **options: object) -> None:
        pass

    index = reindex = unindex = commit = abort = _do_nothing


def _remove_place(portal: PloneSite, place: int) -> None:
    catalog = portal["portal_catalog"]._catalog
    *names, last_name = catalog.names
    last = len(names)

    def set_columns(written: list[str], read: list[str]) -> None:
        catalog.names = tuple(written)
        catalog.schema = {name: place for place, name in enumerate(read)}
        catalog.updateBrains()

    def copy_the_last_value(_rid: int, row: Row) -> Row:
        return (*row[:place], row[last], *row[place + 1 :])

    if place != last:
        before = [*names[:place], COLUMN, *names[place + 1 :], last_name]
        names[place] = last_name
        database.commit_step(portal, set_columns, [*names, last_name], before)
        _rewrite_rows(portal, copy_the_last_value)
    database.commit_step(portal, set_columns, [*names, COLUMN], [*names, COLUMN])
    # Otherwise a column that is added before the rows are cut would show our values.
    _rewrite_rows(portal, lambda _rid, row: (*row[:last], Missing.Value))
    database.commit_step(portal, set_columns, names, names)
    _rewrite_rows(portal, lambda _rid, row: row[:last])


def _renew_if_too_long(portal: PloneSite, rid: int, row: Row) -> Row:
    """Read a row from its item again if an interruption left it a value too many.

    A column may have been added since then, so any of its values may be the spare one.
    """
    tool = portal["portal_catalog"]
    length = len(tool._catalog.names)
    if len(row) > length:
        path = tool.getpath(rid)
        with log_errors(path):
            item = tree.item_at(portal, path)
            if item is not None:
                tool.catalog_object(item, path, idxs=["getId"], update_metadata=True)
    return tool._catalog.data[rid][:length]


def _rewrite_rows(portal: PloneSite, rewrite: Rewrite) -> None:
    rows = portal["portal_catalog"]._catalog.data

    def rewrite_some(start: int | None) -> int | None:
        """Return the id of the row to go on with, or None after the last."""
        rids = list(islice(rows.keys(start), ROWS_AT_ONCE + 1))
        for rid in rids[:ROWS_AT_ONCE]:
            new = rewrite(rid, rows[rid])
            if new is not rows[rid]:
                rows[rid] = new
        return rids[-1] if len(rids) > ROWS_AT_ONCE else None

    start = database.commit_step(portal, rewrite_some, None)
    while start is not None:
        start = database.commit_step(portal, rewrite_some, start)
