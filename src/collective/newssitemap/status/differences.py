"""Compares the store and the catalog with the articles themselves. It writes nothing.

Reading an article takes milliseconds, so only a sample is read: the newest articles,
and those about which the store and the catalog disagree. All is read in one
transaction, so an editor who saves meanwhile makes no difference.
"""

from collections.abc import Iterator
from collective.newssitemap import tree
from collective.newssitemap.errors import log_errors
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.listing.verdict import around
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import sections_of
from collective.newssitemap.listing.verdict import WINDOW
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.store import rows
from collective.newssitemap.store.record import ArticleRecord
from collective.newssitemap.store.record import read_article
from collective.newssitemap.store.trees import RECENT
from collective.newssitemap.times import as_datetime
from enum import Enum
from itertools import chain
from itertools import islice
from plone import api
from plone.dexterity.content import DexterityContent
from typing import Any


# From each of the four sources of the sample
SAMPLE_SIZE = 20
# So many of the catalog's newest articles are looked up in the store.
LOOKED_UP = 1000


class Behind(Enum):
    """What does not agree with an article."""

    STORE = "store"
    CATALOG = "catalog"


class Comparison:
    """Finds the articles that the sitemap has otherwise than the site."""

    def __init__(self, sitemaps: HostSitemaps) -> None:
        self.sitemaps = sitemaps
        self.rows = sitemaps.rows
        self.settings = sitemaps.settings
        self.catalog = api.portal.get_tool("portal_catalog")

    def differences(self) -> dict[str, Behind]:
        """Return the paths of the sampled articles that differ."""
        sources = [
            self._newest(),
            self._last_edited(),
            self._lacking_in_the_catalog(),
            self._lacking_in_the_store(),
        ]
        sample = chain(*(islice(paths, SAMPLE_SIZE) for paths in sources))
        unreadable = self.rows.unreadable_paths()  # Another check names these.
        found = {}
        for path in dict.fromkeys(sample):
            if path not in unreadable and is_within(path, self.settings.site_path):
                with log_errors(path):
                    behind = self._compare(path)
                    if behind is not None:
                        found[path] = behind
        return found

    def _newest(self) -> Iterator[str]:
        """Yield the articles that are listed, or would be if they were wanted."""
        verdicts = self.sitemaps.window.verdicts.values()
        for verdict in sorted(verdicts, key=lambda each: each.order):
            if verdict.start <= self.sitemaps.now:
                yield verdict.path

    def _last_edited(self) -> Iterator[str]:
        for brain in self._search("modified", SAMPLE_SIZE):
            yield brain.getPath()

    def _lacking_in_the_catalog(self) -> Iterator[str]:
        """Yield the articles that only the catalog keeps from being listed."""
        for verdict in self.sitemaps.window.verdicts.values():
            is_viewable = not verdict.record.view_denied
            if is_viewable and verdict.obstacles == (Reason.PRIVATE,):
                yield verdict.path

    def _lacking_in_the_store(self) -> Iterator[str]:
        """Yield what the catalog has as published, and the store has no date for."""
        undated = set(self.rows.undated_paths())
        for (path, _record, _rid), is_findable, _minutes in self.rows.at(undated):
            if is_findable and self._is_published_in_the_catalog(path):
                yield path
        known = undated.union(self.rows.recent_paths())
        for index in ("effective", "created"):
            for brain in self._search(
                index, LOOKED_UP, allowedRolesAndUsers="Anonymous"
            ):
                if brain.getPath() not in known:
                    yield brain.getPath()

    def _is_published_in_the_catalog(self, path: str) -> bool:
        state = self.catalog.getMetadataForUID(path).get("review_state")
        return not state or state in self.settings.published_states

    def _search(self, date_index: str, limit: int, **query: Any) -> Any:
        """Return the articles with a recent date in an index, the latest first."""
        if not self.settings.portal_types:
            return []
        since = as_datetime(self.sitemaps.now - RECENT)
        query[date_index] = {"query": since, "range": "min"}
        return self.catalog.unrestrictedSearchResults(
            portal_type=list(self.settings.portal_types),
            sort_on=date_index,
            sort_order="descending",
            sort_limit=limit,
            **query,
        )[:limit]

    def _compare(self, path: str) -> Behind | None:
        row = next(iter(self.rows.at([path])), None)
        stored = None if row is None else rows.stored_record(row)
        item = tree.item_at(self.catalog, path)
        if not isinstance(item, DexterityContent):
            is_listed = row is not None and rows.unpack(row).public
            return Behind.STORE if is_listed and self._matters(stored) else None
        fresh = read_article(item)
        if not self._matters(fresh) and not self._matters(stored):
            return None
        # A rebuild of the catalog renews the recent records too, so it comes first.
        if not fresh.view_denied and not self._catalog_agrees(item, fresh):
            return Behind.CATALOG
        if stored is None or not _agree(stored, fresh):
            return Behind.STORE
        sections = around(path, self.sitemaps.window.rules.sections)
        stored_values = [section.values for section in sections]
        if stored_values != [section.values for section in sections_of(item)]:
            return Behind.STORE
        return None

    def _matters(self, record: ArticleRecord | None) -> bool:
        """Return whether its type and its date would have it listed, now or later."""
        if record is None or record.date is None:
            return False
        is_recent = record.date > self.sitemaps.now - WINDOW
        return is_recent and record.portal_type in self.settings.portal_types

    def _catalog_agrees(self, item: DexterityContent, record: ArticleRecord) -> bool:
        """Return whether the catalog's indexes leave an article as it is."""
        path = tree.path_of(item)
        as_it_is = rows.CatalogedArticle(path, tree.is_public(item), record)
        return self.rows.as_cataloged(path, record) == as_it_is


def _agree(stored: ArticleRecord, fresh: ArticleRecord) -> bool:
    """Return whether two records say the same.

    A mere view of the page can register another address for the same picture.
    """
    if stored.picture and fresh.picture and not stored.picture.is_registered:
        picture = fresh.picture._replace(scale_path=stored.picture.scale_path)
        fresh = fresh._replace(picture=picture)
    return stored == ArticleRecord.load(fresh.dump())
