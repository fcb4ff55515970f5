"""The records leave the catalog's rows for an index of their own."""

from collections.abc import Callable
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.install import robots
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.store import scan
from collective.newssitemap.upgrades import migrationlog
from itertools import islice
from plone import api
from Products.CMFPlone.CatalogTool import CatalogTool
from Products.GenericSetup.tool import SetupTool
from typing import Any


COLUMN = "news_sitemap_record"
INDEXES = {"news_sitemap_date", "news_sitemap_section"}
ROWS_AT_ONCE = 1000

Rewrite = Callable[[tuple[Any, ...]], tuple[Any, ...]]


def upgrade(setup: SetupTool) -> None:
    """Articles, sections and the present settings stay as they are."""
    registry = api.portal.get_tool("portal_registry")
    # Registering a record again would reset a value that is no longer on offer.
    present = [n for n in ISettings.names() if f"{settings.PREFIX}.{n}" in registry]
    registry.registerInterface(ISettings, omit=present, prefix=settings.PREFIX)
    robots.narrow_stock_rules()
    migrationlog.upgrade()

    catalog = api.portal.get_tool("portal_catalog")
    for name in INDEXES.intersection(catalog.indexes()):
        catalog.delIndex(name)
    profile = f"profile-{settings.PROFILE}"
    setup.runImportStepFromProfile(profile, "catalog", run_dependencies=False)
    scan.after_commit(catalog, delete_column)
    scan.schedule(catalog)
    scan.after_commit(catalog, _drop_stale_lines)


def _drop_stale_lines(catalog: CatalogTool) -> None:
    """Only the scan tells which lines of robots.txt still have their section."""
    scan.in_a_transaction(catalog, lambda _catalog: robots.drop_stale_sitemaps())


def delete_column(catalog: CatalogTool) -> None:
    """Does what `delColumn` does, in short transactions.

    That rewrites all rows at once, and so conflicts with any edit. Here the last
    column is copied into the place of ours, and then the rows lose their last value.
    The catalog works at every point in between.
    """
    names = catalog._catalog.names
    if COLUMN not in names:
        return
    ours, last = names.index(COLUMN), len(names) - 1
    twice = (*names[:ours], names[last], *names[ours + 1 :])
    if ours != last:
        scan.in_a_transaction(catalog, _set_columns, twice)
        _rewrite_rows(catalog, lambda row: (*row[:ours], row[last], *row[ours + 1 :]))
    scan.in_a_transaction(catalog, _set_columns, twice[:last])
    _rewrite_rows(catalog, lambda row: row[:last])


def _set_columns(catalog: CatalogTool, names: tuple[str, ...]) -> None:
    """`names` says what is written into a row, and `schema` what is read from it."""
    inner = catalog._catalog
    if len(names) < len(inner.names):
        inner.schema = {name: position for position, name in enumerate(names)}
        inner.updateBrains()
    inner.names = names


def _rewrite_rows(catalog: CatalogTool, rewrite: Rewrite) -> None:
    start = None
    while True:
        start = scan.in_a_transaction(catalog, _rewrite_some, rewrite, start)
        if start is None:
            return


def _rewrite_some(catalog: CatalogTool, rewrite: Rewrite, start: int | None) -> Any:
    """Returns the id of the row to go on with, or None after the last."""
    data = catalog._catalog.data
    rids = list(islice(data.keys(start), ROWS_AT_ONCE + 1))
    for rid in rids[:ROWS_AT_ONCE]:
        data[rid] = rewrite(data[rid])
    return rids[-1] if len(rids) > ROWS_AT_ONCE else None
