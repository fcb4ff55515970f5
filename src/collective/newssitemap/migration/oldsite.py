"""The old site: its Sitemap objects, and what their rules meant."""

from collections.abc import Callable
from collections.abc import Container
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.behaviors.newsvalues import tidy_values
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.ownership import VERIFICATION_FILE
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.export.roots import SiteRoots
from functools import cached_property
from typing import Any


CONTENT_SITEMAP = "/sitemap.xml.gz"
SAMPLE_SIZE = 100


def news_fields(item: OldItem) -> tuple[dict[str, Any], tuple[str, ...]]:
    """An article's values by the names of our fields, and those that are invalid."""
    tidy = tidy_values(
        {
            "access": item.fields.get("gsm_access"),
            "genres": item.fields.get("gsm_genres"),
            "stock_tickers": item.fields.get("gsm_stock"),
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

    @property
    def successor(self) -> str:
        """The path of the sitemap that takes its place, if one does."""
        paths = {"news": f"{self.folder}/{SITEMAP_NAME}", "content": CONTENT_SITEMAP}
        return paths.get(str(self.kind), "")

    def lines(self, field: str) -> list[str]:
        """The lines of a field that are not empty."""
        value = self.item.fields.get(field) or []
        lines = value if isinstance(value, list | tuple) else str(value).splitlines()
        return [line for each in lines if (line := str(each).strip())]

    @cached_property
    def blackouts(self) -> dict[str, str]:
        """Each rule with the id or the one path that it hid. Empty: it was ignored."""
        return {rule: self._target(rule) for rule in self.lines("blackout_list")}

    def covers(self, item: OldItem) -> bool:
        """Whether the item had the right place and type for it."""
        in_folder = is_within(item.path, self.folder)
        return in_folder and item.portal_type in self.lines("portalTypes")

    def blacks_out(self, item: OldItem) -> bool:
        """Whether one of its blackouts hid the item."""
        return not self._targets.isdisjoint([item.path, item.path.rpartition("/")[2]])

    @cached_property
    def _targets(self) -> set[str]:
        return set(filter(None, self.blackouts.values()))

    def _target(self, rule: str) -> str:
        kind, argument = rule.split(":", 1) if ":" in rule else ("id", rule)
        if kind == "id" and "/" not in argument:
            return argument
        if kind == "path" and argument.startswith("./"):
            return self.folder + argument[1:]
        return argument if kind == "path" and argument.startswith("/") else ""


class OldSite:
    """Reads the export once for what all items depend on, and again for the items.

    So nothing is kept per item, and a damaged export fails before any change.
    """

    def __init__(
        self,
        read: Callable[[], Iterable[OldItem]],
        known_sitemaps: Iterable[OldItem],
        top_level_ids: Container[str],
    ) -> None:
        """The export's Sitemap objects replace those known at the same path."""
        self._read = read
        self._roots = SiteRoots()
        self.has_content = False
        self.verification_files: list[str] = []
        sitemaps, sample = [], list[OldItem]()
        for item in read():
            self._roots.learn(item)
            name = item.path.rpartition("/")[2]
            if item.portal_type == "Sitemap":
                sitemaps.append(item)
            elif not VERIFICATION_FILE.fullmatch(name):
                self.has_content = True
            elif name not in self.verification_files:
                self.verification_files.append(name)
            if len(sample) < SAMPLE_SIZE and news_fields(item)[0]:
                sample.append(item)
        self._roots.infer(top_level_ids)

        self.sample_with_values = list(map(self._roots.in_site, sample))
        by_path = {
            each.path: OldSitemap(each)
            for each in [*known_sitemaps, *map(self._roots.in_site, sitemaps)]
        }
        self.sitemaps = sorted(
            by_path.values(), key=lambda s: (s.path.count("/"), s.path)
        )
        self.news_sitemaps = [each for each in self.sitemaps if each.kind == "news"]

    def items(self) -> Iterator[OldItem]:
        """The export's items, with paths from the site's root."""
        return map(self._roots.in_site, self._read())

    def blacked_out_ids(self) -> set[str]:
        """The ids of all that a news sitemap's blackouts name."""
        targets = (t for each in self.news_sitemaps for t in each.blackouts.values())
        return {target.rpartition("/")[2] for target in targets if target}

    def is_blacked_out(self, item: OldItem) -> bool:
        """Whether any of the news sitemaps that covered the item hid it."""
        return any(each.blacks_out(item) for each in self.covering(item))

    def covering(self, item: OldItem) -> list[OldSitemap]:
        """The news sitemaps that listed the item, or would have once it was out."""
        by_type = [each for each in self.news_sitemaps if each.covers(item)]
        return [
            each for each in by_type if item.state in each.lines("states")
        ] or by_type
