"""The verdicts of a site's articles.

The rows are read at every call and are the cache's key. So there is nothing to
invalidate, on this instance or on another.
"""

from collections.abc import Iterable
from collective.newssitemap.listing.catalog import Row
from collective.newssitemap.listing.catalog import Rows
from collective.newssitemap.listing.site import read_site
from collective.newssitemap.listing.site import Site
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.listing.verdict import WINDOW
from collective.newssitemap.protocol.addresses import is_within
from functools import lru_cache
from plone import api
from plone.dexterity.content import DexterityContent
from ZPublisher.HTTPRequest import HTTPRequest


# One per combination of settings and virtual host.
REMEMBERED_SITES = 8


class Selection:
    def __init__(self, request: HTTPRequest) -> None:
        self.rows = Rows(api.portal.get_tool("portal_catalog"))
        self.site = read_site(self.rows, request)

    def listed(self, path: str, now: int) -> list[Verdict]:
        """What the sitemap of the folder at `path` holds, newest first."""
        rows = self.rows.since(now - WINDOW, self.site.settings.portal_types)
        verdicts = _memory(self.site).below(path, rows)
        # A folder and its default page have one address.
        return list({v.loc: v for v in verdicts if v.is_listed(now)}.values())

    def verdicts(self, paths: Iterable[str]) -> list[Verdict]:
        """The verdicts on catalogued items, newest first."""
        return _newest_first(Verdict(row, self.site) for row in self.rows.at(paths))

    def verdict(self, item: DexterityContent) -> Verdict:
        """The verdict on any one item, of any age."""
        if found := self.verdicts(["/".join(item.getPhysicalPath())]):
            return found[0]
        return Verdict(self.rows.from_item(item), self.site, indexed=False)


class Memory:
    """The verdicts on the rows last seen. Threads share it, so it is never edited."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.last: tuple[list[Row], list[Verdict], list[Verdict]] = ([], [], [])

    def below(self, path: str, rows: list[Row]) -> list[Verdict]:
        last_rows, verdicts, newest_first = self.last
        if rows != last_rows:
            known = {
                row[0]: (row, v) for row, v in zip(last_rows, verdicts, strict=True)
            }
            verdicts = [self._verdict(row, known) for row in rows]
            newest_first = _newest_first(verdicts)
            self.last = rows, verdicts, newest_first
        site = self.site
        any_elsewhere = any(section.choices.public_url for section in site.sections)
        if path == site.root_path and not any_elsewhere:
            return newest_first  # The usual fetch, which has nothing to filter.
        # A sitemap may only name addresses at or below its own directory.
        url = site.address(path)
        return [
            v for v in newest_first if is_within(v.path, path) and is_within(v.loc, url)
        ]

    def _verdict(self, row: Row, known: dict[str, tuple[Row, Verdict]]) -> Verdict:
        last = known.get(row[0])
        return last[1] if last and last[0] == row else Verdict(row, self.site)


def _newest_first(verdicts: Iterable[Verdict]) -> list[Verdict]:
    return sorted(verdicts, key=lambda verdict: (-verdict.published, verdict.path))


_memory = lru_cache(maxsize=REMEMBERED_SITES)(Memory)
