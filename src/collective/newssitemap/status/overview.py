"""The recent articles and the sections that the viewer may see."""

from collective.newssitemap.listing.catalog import DATE_INDEX
from collective.newssitemap.listing.catalog import SECTION_INDEX
from collective.newssitemap.listing.selection import Selection
from collective.newssitemap.listing.verdict import as_datetime
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.explanation import Explanation
from plone import api
from typing import Any
from ZPublisher.HTTPRequest import HTTPRequest

import time


GROUPS = ("listed", "scheduled", "left_out")
RECENT = 7 * 24 * 60 * 60
# An import edits a whole archive at once.
MAX_EDITED = 5_000


class Overview:
    def __init__(self, request: HTTPRequest) -> None:
        self.request = request
        self.now = int(time.time())
        selection = Selection(request)
        self.site = selection.site
        self.clock = Clock(request, self.site.settings.time_zone, self.now)
        self.verdicts = selection.verdicts(self._recent_paths())
        visible = _visible_paths(**{SECTION_INDEX: True})
        self.sections = [s for s in self.site.sections if s.path in visible]

    def groups(self, title: str = "") -> dict[str, list[Verdict]]:
        groups: dict[str, list[Verdict]] = {name: [] for name in GROUPS}
        words = title.casefold().split()
        for verdict in self.verdicts:
            if all(word in verdict.record.title.casefold() for word in words):
                groups[self.group_of(verdict)].append(verdict)
        groups["scheduled"].reverse()
        groups["left_out"].sort(key=lambda verdict: verdict.modified, reverse=True)
        return groups

    def group_of(self, verdict: Verdict) -> str:
        if verdict.is_listed(self.now):
            return "listed"
        waiting = verdict.reasons(self.now) == [Reason.SCHEDULED]
        return "scheduled" if waiting else "left_out"

    def explain(self, verdict: Verdict) -> Explanation:
        return Explanation(verdict, self.clock, self.now)

    def _recent_paths(self) -> set[str]:
        types = list(self.site.settings.portal_types)
        if not types:
            return set()
        recently = {"query": as_datetime(self.now - RECENT), "range": "min"}
        published = _visible_paths(portal_type=types, **{DATE_INDEX: recently})
        edited = _visible_paths(
            portal_type=types,
            modified=recently,
            sort_on="modified",
            sort_order="descending",
            sort_limit=MAX_EDITED,
        )
        return published | edited


def explain_item(item: Any, request: HTTPRequest) -> Explanation:
    selection, now = Selection(request), int(time.time())
    clock = Clock(request, selection.site.settings.time_zone, now)
    return Explanation(selection.verdict(item), clock, now)


def _visible_paths(**query: Any) -> set[str]:
    # Administrators need the scheduled and the expired as well.
    brains = api.portal.get_tool("portal_catalog")(show_inactive=True, **query)
    return {brain.getPath() for brain in brains}
