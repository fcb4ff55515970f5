"""The old site: its Sitemap objects, and what their rules meant."""

from collections.abc import Callable
from collections.abc import Container
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.ownership import VERIFICATION_FILE
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.export.roots import SiteRoots
from functools import cached_property


class OldSitemap:
    def __init__(self, item: OldItem) -> None:
        self.item = item
        self.path = item.path
        self.folder = item.path.rpartition("/")[0]
        self.kind = item.fields.get("sitemapType") or "content"

    def lines(self, field: str) -> list[str]:
        value = self.item.fields.get(field) or []
        lines = value if isinstance(value, list | tuple) else str(value).splitlines()
        return [line for each in lines if (line := str(each).strip())]

    @cached_property
    def blackouts(self) -> dict[str, str]:
        """Each rule with the id or the one path that it hid. Empty: it was ignored."""
        return {rule: self._target(rule) for rule in self.lines("blackout_list")}

    def covers(self, item: OldItem) -> bool:
        in_folder = is_within(item.path, self.folder)
        return in_folder and item.portal_type in self.lines("portalTypes")

    def blacks_out(self, item: OldItem) -> bool:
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
        top_level_ids: Container[str] | None = None,
    ) -> None:
        self._read = read
        self._roots = SiteRoots()
        self.count = 0
        self.verification_files: list[str] = []
        sitemaps = []
        for item in read():
            self.count += 1
            self._roots.learn(item)
            if item.portal_type == "Sitemap":
                sitemaps.append(item)
            if VERIFICATION_FILE.fullmatch(name := item.path.rpartition("/")[2]):
                self.verification_files.append(name)

        if top_level_ids is not None:
            self._roots.infer(top_level_ids)

        by_path = {
            each.path: OldSitemap(each) for each in map(self._roots.in_site, sitemaps)
        }
        self.sitemaps = sorted(
            by_path.values(), key=lambda s: (s.path.count("/"), s.path)
        )
        self.news_sitemaps = [each for each in self.sitemaps if each.kind == "news"]

    def items(self) -> Iterator[OldItem]:
        """With paths from the site's root."""
        return map(self._roots.in_site, self._read())

    def covering(self, item: OldItem) -> list[OldSitemap]:
        """The news sitemaps that listed the item, or would have once it was out."""
        by_type = [each for each in self.news_sitemaps if each.covers(item)]
        return [
            each for each in by_type if item.state in each.lines("states")
        ] or by_type
