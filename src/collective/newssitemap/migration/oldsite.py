"""The old site: its Sitemap objects, and what their rules meant."""

from collections import defaultdict
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.behaviors.newsvalues import tidy_values
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.ownership import VERIFICATION_FILE
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.export.items import SiteRoots
from functools import cached_property
from itertools import islice
from typing import Any

import pickle
import zlib


ITEMS_PER_BATCH = 1000


def news_fields(item: OldItem) -> tuple[dict[str, Any], tuple[str, ...]]:
    """Return an article's values by the names of our fields, and the invalid ones."""
    tidy = tidy_values(
        {
            "access": item.fields.get("gsm_access"),
            "genres": item.fields.get("gsm_genres"),
            "stock_tickers": list(dict.fromkeys(items(item.fields.get("gsm_stock")))),
        }
    )
    fields = {
        "news_access": tidy.access,
        "news_genres": list(tidy.genres),
        "news_stock_tickers": list(tidy.stock_tickers),
    }
    return {name: value for name, value in fields.items() if value}, tidy.invalid


class OldSitemap:
    """A Sitemap object. It covered its own folder and all below."""

    def __init__(self, item: OldItem) -> None:
        self.item = item
        self.path = item.path
        self.folder = item.path.rpartition("/")[0]
        self.kind = item.fields.get("sitemapType") or "content"

    def lines(self, field: str) -> list[str]:
        """Return the lines of a field that are not empty."""
        value = self.item.fields.get(field) or []
        if not isinstance(value, list | tuple):
            value = str(value).splitlines()
        lines = (str(each).strip() for each in value)
        return [line for line in lines if line]

    @cached_property
    def blackouts(self) -> dict[str, str]:
        """Each rule, with the id or the one path that it hid, or "" if it hid none."""
        return {rule: self._target(rule) for rule in self.lines("blackout_list")}

    def covers(self, item: OldItem) -> bool:
        """Return whether the item had the right place and type for it."""
        in_folder = is_within(item.path, self.folder)
        return in_folder and item.portal_type in self.lines("portalTypes")

    def blacks_out(self, item: OldItem) -> bool:
        """Return whether one of its blackouts hid the item."""
        return not {item.path, item.id}.isdisjoint(self.blackouts.values())

    def _target(self, rule: str) -> str:
        if ":" not in rule:
            rule = f"id:{rule}"
        kind, argument = rule.split(":", 1)
        if kind == "id" and "/" not in argument:
            return argument
        if kind == "path" and argument.startswith("./"):
            return self.folder + argument[1:]
        if kind == "path" and argument.startswith("/"):
            return argument
        return ""


class OldSite:
    """The old site, as its export and the Sitemap objects of earlier runs show it.

    The whole export is read first, so a damaged one fails before any change.
    """

    def __init__(
        self,
        export: Iterator[OldItem],
        known_sitemaps: Iterable[OldItem],
        is_on_new_site: Callable[[str], object],
    ) -> None:
        """Read the export. Its Sitemap objects replace those known at the same path."""
        self._batches: list[bytes] = []
        self._roots = SiteRoots()
        self.has_content = False
        self.verification_files: list[str] = []
        sitemaps = []
        for item in self._store(export):
            self._roots.learn(item)
            if item.portal_type == "Sitemap":
                sitemaps.append(item)
            elif not VERIFICATION_FILE.fullmatch(item.id):
                self.has_content = True
            elif item.id not in self.verification_files:
                self.verification_files.append(item.id)
        self._roots.infer(is_on_new_site)
        self._repeats = _find_repeats(self.items_as_exported())

        by_path = {
            each.path: OldSitemap(each)
            for each in [*known_sitemaps, *map(self._roots.in_site, sitemaps)]
        }
        top_first = sorted(by_path, key=lambda path: (path.count("/"), path))
        self.sitemaps = [by_path[path] for path in top_first]
        self.news_sitemaps = [each for each in self.sitemaps if each.kind == "news"]
        self.blacked_out_ids = {
            target.rpartition("/")[2]
            for sitemap in self.news_sitemaps
            for target in sitemap.blackouts.values()
            if target
        }
        self._folders = {each.folder for each in self.news_sitemaps}
        # By path, the items that a blackout may mean, and the Sitemaps' folders.
        self.named: dict[str, OldItem] = {}

    def items_as_exported(self) -> Iterator[OldItem]:
        """Yield the items of all files, with paths from the site's root."""
        for batch in self._batches:
            yield from map(self._roots.in_site, pickle.loads(zlib.decompress(batch)))

    def items(self) -> Iterator[OldItem]:
        """Yield the items, and one that is in several files only once.

        If it had another path in a later file, that path comes too, without fields.
        """
        paths_by_key: dict[str, set[str]] = defaultdict(set)
        for item in self.items_as_exported():
            repeats = self.repeats_of(item)
            if not repeats:
                yield item
                continue
            paths = paths_by_key[_key(item)]
            if not paths:
                yield _completed(item, repeats)
            elif item.path not in paths:
                yield item._replace(fields={})
            paths.add(item.path)

    def repeats_of(self, item: OldItem) -> list[OldItem]:
        """Return the item as each file after the first one has it."""
        return self._repeats.get(_key(item), [])

    def keep_if_named(self, item: OldItem) -> None:
        """Note an item of this export or an earlier one, if a Sitemap refers to it."""
        if item.id in self.blacked_out_ids or item.path in self._folders:
            self.named[item.path] = item

    def covering(self, item: OldItem) -> list[OldSitemap]:
        """Return the news sitemaps that listed the item, or would once it was out."""
        by_type = [each for each in self.news_sitemaps if each.covers(item)]
        by_state = [each for each in by_type if item.state in each.lines("states")]
        return by_state or by_type

    def hiding(self, item: OldItem) -> list[str]:
        """Return the paths of the sitemaps that covered the item and blacked it out."""
        return [each.path for each in self.covering(item) if each.blacks_out(item)]

    def _store(self, export: Iterator[OldItem]) -> Iterator[OldItem]:
        """Yield the items, and keep them compressed, in some tens of bytes each."""
        while batch := list(islice(export, ITEMS_PER_BATCH)):
            self._batches.append(zlib.compress(pickle.dumps(batch), 1))
            yield from batch


def _key(item: OldItem) -> str:
    """Return what tells that two exports mean the same item."""
    return item.uid or item.path


def _find_repeats(old_items: Iterable[OldItem]) -> dict[str, list[OldItem]]:
    seen = set()
    repeats = defaultdict(list)
    for item in old_items:
        if _key(item) in seen:
            repeats[_key(item)].append(item)
        seen.add(_key(item))
    return repeats


def _completed(item: OldItem, repeats: list[OldItem]) -> OldItem:
    """Return the item, with what only a later file says of it."""
    for repeat in repeats:
        fields = repeat.fields | item.fields
        item = item._replace(fields=fields, state=item.state or repeat.state)
    return item
