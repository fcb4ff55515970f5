"""The articles and the sections of the site that the viewer may see."""

from collections.abc import Iterable
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.errors import log_errors
from collective.newssitemap.listing.article import listed_in
from collective.newssitemap.listing.article import Status
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.explanation import Explanation
from collective.newssitemap.status.explanation import may_read_status
from collective.newssitemap.status.links import Links
from collective.newssitemap.store.record import Section
from collective.newssitemap.store.record import shared_in
from collective.newssitemap.store.trees import RECENT
from collective.newssitemap.times import as_datetime
from collective.newssitemap.tree import item_at
from functools import cached_property
from plone import api
from typing import Any
from ZPublisher.HTTPRequest import HTTPRequest

import re
import unicodedata


GROUPS = ("listed", "scheduled", "left_out")
# An import edits a whole archive at once, and a short word finds all of it.
MAX_FOUND = 5_000


class Overview:
    """Sorts articles into the three groups, and explains those that are shown."""

    def __init__(self, request: HTTPRequest, links: Links) -> None:
        self.request = request
        self.links = links
        self.sitemaps = HostSitemaps(request)
        self.settings = self.sitemaps.settings
        self.clock = Clock(request)

    @cached_property
    def listed(self) -> dict[str, Status]:
        """From path to status, for all that the sitemaps hold. That is public."""
        roots = self.sitemaps.addresses.roots.values()
        found = [each for root in roots for each in listed_in(self.sitemaps, root)]
        found.sort(key=lambda status: status.published or 0, reverse=True)
        return {status.path: status for status in found}

    @cached_property
    def unlisted(self) -> dict[str, Verdict | None]:
        """The other articles published or edited lately, the last edited first."""
        rows, rules = self.sitemaps.rows, self.sitemaps.window.rules
        since, types = self.sitemaps.now - RECENT, self.settings.portal_types
        edited = {"query": as_datetime(since), "range": "min"}
        paths = self._find(types, modified=edited, sort_limit=MAX_FOUND)
        if dated := [p for p in rows.recent_paths() if p not in self.listed]:
            paths += self._find(types, path={"query": dated, "depth": 0})
        found: dict[str, Verdict | None] = dict.fromkeys(
            path for path in paths if path not in self.listed
        )
        return found | {each.path: each for each in map(rules.judge, rows.at(found))}

    @cached_property
    def sections(self) -> list[Section]:
        """The sections that the viewer may find, in the order of their paths."""
        sections = self.sitemaps.window.rules.sections
        query = {"path": {"query": list(sections), "depth": 0}, "show_inactive": True}
        brains = api.portal.get_tool("portal_catalog")(query) if sections else ()
        return [sections[path] for path in sorted(b.getPath() for b in brains)]

    def groups(self, title: str = "") -> dict[str, list[str]]:
        """The paths in each group. A title also finds articles of any age."""
        waiting = [v for v in self.unlisted.values() if v and self._is_scheduled(v)]
        scheduled = dict.fromkeys(
            v.path for v in sorted(waiting, key=lambda v: v.start)
        )
        found = self._search(title) if title.strip() else None
        left_out = self.unlisted if found is None else found
        return {
            "listed": [path for path in self.listed if found is None or path in found],
            "scheduled": [path for path in scheduled if found is None or path in found],
            "left_out": [
                p for p in left_out if p not in self.listed and p not in scheduled
            ],
        }

    def explain(self, paths: Iterable[str]) -> list[Explanation]:
        """Return the explanations of those items whose status the viewer may read."""
        explanations = []
        for path in paths:
            with log_errors(path):
                item = item_at(api.portal.get(), path)
                if may_read_status(item):
                    explanation = Explanation(
                        item, self.sitemaps, self.clock, self.links
                    )
                    explanations.append(explanation)
        return explanations

    def _is_scheduled(self, verdict: Verdict) -> bool:
        address = self.sitemaps.addresses.of(verdict.page_path)
        return verdict.reasons(address, self.sitemaps.now) == [Reason.SCHEDULED]

    def _search(self, title: str) -> dict[str, None]:
        """Recent articles by any part of the headline; all others by Plone's search."""
        titles = {path: status.title for path, status in self.listed.items()}
        titles |= {path: v.record.title for path, v in self.unlisted.items() if v}
        parts = _fold(title).split()
        paths = [
            p for p, text in titles.items() if all(x in _fold(text) for x in parts)
        ]
        if words := " ".join(f"{word}*" for word in re.findall(r"\w+", title)):
            types = {*self.settings.portal_types, *types_with(ARTICLE_BEHAVIOR)}
            paths += self._find(types, Title=words, sort_limit=MAX_FOUND)
        return dict.fromkeys(paths)

    def _find(self, types: Iterable[str], **query: Any) -> list[str]:
        if not (names := list(types)):
            return []
        # Administrators need the scheduled and the expired as well.
        brains = api.portal.get_tool("portal_catalog")(
            portal_type=names,
            show_inactive=True,
            sort_on="modified",
            sort_order="descending",
            **query,
        )
        paths = (brain.getPath() for brain in brains)
        return [path for path in paths if not path.startswith(self._language_copies)]

    @cached_property
    def _language_copies(self) -> tuple[str, ...]:
        """The folders that repeat the default language's shared items."""
        catalog = api.portal.get_tool("portal_catalog")
        return tuple(
            f"{brain.getPath()}/"
            for brain in catalog.unrestrictedSearchResults(portal_type="LIF")
            if shared_in(brain._unrestrictedGetObject()) != self.settings.site_language
        )


def _fold(text: str) -> str:
    """Without case and accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
