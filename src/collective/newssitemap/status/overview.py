"""The articles and the sections of the site that the viewer may see."""

from collections.abc import Iterable
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.errors import log_errors
from collective.newssitemap.i18n import fold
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
        rows = self.sitemaps.rows
        since, types = self.sitemaps.now - RECENT, self.settings.portal_types
        edited = {"query": as_datetime(since), "range": "min"}
        paths = self._find(types, modified=edited, sort_limit=MAX_FOUND)
        drafts = rows.undated_paths() if len(paths) >= MAX_FOUND else []
        if drafts:
            # An import must not crowd them out.
            paths += self._find(
                types, modified=edited, path={"query": drafts, "depth": 0}
            )
        recent = [path for path in rows.recent_paths() if path not in self.listed]
        if recent:
            paths += self._find(types, path={"query": recent, "depth": 0})
        return self._judge([path for path in paths if path not in self.listed])

    @cached_property
    def sections(self) -> list[Section]:
        """The sections that the viewer may find, in the order of their paths."""
        sections = self.sitemaps.window.rules.sections
        if not sections:
            return []
        catalog = api.portal.get_tool("portal_catalog")
        brains = catalog(path={"query": list(sections), "depth": 0}, show_inactive=True)
        paths = sorted(brain.getPath() for brain in brains)
        return [sections[path] for path in paths]

    def groups(self, title: str = "") -> dict[str, list[str]]:
        """Return the paths in each group. A title also finds articles of any age."""
        listed, others = list(self.listed), self.unlisted
        if title.strip():
            found = dict.fromkeys(self._search(title))
            listed = [path for path in listed if path in found]
            others = self._judge([path for path in found if path not in self.listed])
        starts, left_out, merely_old = {}, [], []
        for path, verdict in others.items():
            if verdict is None:
                merely_old.append(path)
                continue
            address = self.sitemaps.addresses.of(verdict.page_path)
            reasons = verdict.reasons(address, self.sitemaps.now)
            if reasons == [Reason.SCHEDULED]:
                starts[path] = verdict.start
            elif reasons == [Reason.TOO_OLD]:
                merely_old.append(path)
            else:
                left_out.append(path)
        return {
            "listed": listed,
            "scheduled": sorted(starts, key=lambda path: starts[path]),
            "left_out": left_out + merely_old,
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

    def _judge(self, paths: list[str]) -> dict[str, Verdict | None]:
        """Return each path's verdict. An old article has no record, and so none."""
        rules = self.sitemaps.window.rules
        verdicts: dict[str, Verdict | None] = dict.fromkeys(paths)
        for row in self.sitemaps.rows.at(list(verdicts)):
            verdict = rules.judge(row)
            verdicts[verdict.path] = verdict
        return verdicts

    def _search(self, title: str) -> list[str]:
        """Find recent articles by any part of the title, and others by its words."""
        titles = {path: status.title for path, status in self.listed.items()}
        for verdict in filter(None, self.unlisted.values()):
            titles[verdict.path] = verdict.record.title
        parts = fold(title).split()
        paths = [
            path
            for path, text in titles.items()
            if all(part in fold(text) for part in parts)
        ]
        words = " ".join(f"{word}*" for word in re.findall(r"\w+", title))
        if words:
            types = {*self.settings.portal_types, *types_with(ARTICLE_BEHAVIOR)}
            paths += self._find(types, Title=words, sort_limit=MAX_FOUND)
        return list(dict.fromkeys(paths))

    def _find(self, types: Iterable[str], **query: Any) -> list[str]:
        """Return the paths that the viewer finds, the last edited first."""
        names = list(types)
        if not names:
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
