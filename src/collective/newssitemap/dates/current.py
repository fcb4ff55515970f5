"""What Plone's own data says of an article now, as far as it bears on its dates."""

from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.articledata.adapter import ImageLink
from collective.newssitemap.articledata.pictures import file_in
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import storage
from collective.newssitemap.dates.storage import Digests
from collective.newssitemap.dates.storage import Snapshot
from collective.newssitemap.errors import log_errors
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.times import is_future
from collective.newssitemap.times import now
from collective.newssitemap.times import seconds
from DateTime import DateTime
from functools import cached_property
from hashlib import sha256
from itertools import filterfalse
from plone.dexterity.content import DexterityContent
from plone.namedfile.interfaces import IFile
from plone.uuid.interfaces import IUUID
from typing import Any
from zope.globalrequest import getRequest

import html
import re


TAG = re.compile(r"<[^<>]*>")
# The state form and the bulk form set a date without naming it in an event.
DATE_INPUTS = ("form.widgets.effective_date", "effective_date", "effectiveDate")


class CurrentValues:
    """An article's state, history, dates and permissions, read once."""

    def __init__(self, item: DexterityContent) -> None:
        self.item = item
        self.states = settings.stored_list(item, settings.STATES_SETTING) or ()
        workflow = tree.site_around(item)["portal_workflow"]
        variables = workflow.getCatalogVariablesFor(item) or {}
        state = variables.get("review_state") or ""

        created, saved = seconds(item.created) or 0, seconds(item.modified) or 0
        history = history_of(item) or [rule.StateChange(created, state)]
        times = [created, saved, *(each.time for each in history)]
        self._last_true_time = max(filterfalse(is_future, times), default=now())
        corrections = _stored_corrections(item)
        for time in filter(is_future, times):
            corrections.setdefault(time, self._last_true_time)

        self.history = _corrected_history(history, corrections, state)
        self.periods = rule.published_periods(self.history, self.states)
        self.effective = seconds(item.effective)
        self.expires = seconds(item.expires)
        is_published = not state or state in self.states
        self.private = is_published and not tree.is_public(item)
        self.snapshot = Snapshot(
            uid=IUUID(item, ""),
            state=state,
            transition=self.history[-1].time,
            created=corrections.get(created, created),
            saved=corrections.get(saved, saved),
            offset=_offset_of(tree.own_value(item, "effective_date")),
            corrections=tuple(corrections.items()),
        )

    @property
    def conditions(self) -> dict[str, Any]:
        """The fields of a `Publication` that say when visitors can find the article."""
        return {
            "effective": self.effective,
            "expires": self.expires,
            "private": self.private,
        }

    @cached_property
    def data(self) -> Any:
        """The article's `IArticleData`. A site's own adapter may raise here."""
        return IArticleData(self.item)

    @cached_property
    def full_snapshot(self) -> Snapshot:
        """The snapshot with its digests, unless the adapter fails."""
        with log_errors(self.item):
            return self.snapshot._replace(digests=self._digests())
        return self.snapshot

    def publication_from_history(self) -> rule.Publication:
        """Return the publication that the history suggests, if none is stored."""
        private = self.private and self._was_never_public()
        present = rule.Publication(0, self.effective, self.expires, private)
        created = self.snapshot.created
        return rule.from_history(present, created, self.history, self.periods)

    def is_chosen(self, before: int | None) -> bool:
        """Return whether a person or a script set the Publishing Date, not Plone."""
        date = self.effective
        if date is None:
            return False
        if before is not None:
            return True  # Plone fills in only an empty date.
        form = getattr(getRequest(), "form", {})
        if any(form.get(name) for name in DATE_INPUTS):
            return True
        # A script that sets an empty date to now looks just like Plone's filling in.
        for time in (now(), self.snapshot.saved):
            if abs(time - date) <= rule.MINUTE:
                return False
        return not rule.is_at_a_transition(date, self.history)

    def corrected(self, time: int) -> int:
        """Return a stored time or, if it lies in the future, the last true one."""
        return self._last_true_time if is_future(time) else time

    def _was_never_public(self) -> bool:
        """Return whether visitors are sure never to have seen the article.

        In doubt they have, so that an archive which is opened again is no news.
        """
        if database.is_new(self.item):
            return True
        if self.snapshot.state:
            return False
        for folder in tree.containers(self.item):
            history = history_of(folder)
            never_published = not rule.published_periods(history, self.states)
            if history and never_published and not tree.is_public(folder):
                return True
        return False

    def _digests(self) -> Digests:
        linked, uploads = [], []
        for image in self.data.images:
            if isinstance(image, ImageLink):
                linked.append(image.uid)
                continue
            file = file_in(self.item, image)
            if IFile.providedBy(file):
                uploads.append(
                    (image, file.getSize(), getattr(file, "_modified", None))
                )
        title, body = str(self.data.title), str(self.data.text)
        # An editor in the browser rewrites markup and blanks that nobody touched.
        words = html.unescape(TAG.sub("", body))
        return Digests(
            text=_digest(title, words),
            content=_digest(title, body, self.data.description, *linked),
            uploads=tuple(uploads),
        )


def history_of(item: Any) -> list[rule.StateChange]:
    """Return the entries of all workflows that the item ever had, oldest first."""
    entries = []
    for workflow, history in (tree.own_value(item, "workflow_history") or {}).items():
        for entry in history:
            time = seconds(entry.get("time"))
            if time and entry.get("review_state"):
                entries.append((time, workflow, entry))
    entries.sort(key=lambda each: each[0])
    changes, previous = [], None
    for time, workflow, entry in entries:
        remapped = previous not in (None, workflow) and not entry.get("action")
        changes.append(rule.StateChange(time, str(entry["review_state"]), remapped))
        previous = workflow
    return changes


def _corrected_history(
    history: list[rule.StateChange], corrections: dict[int, int], state: str
) -> list[rule.StateChange]:
    """Return the history without future times, and ending in the present state."""
    if corrections:
        # Sorting by the false times has put these last, but they came first.
        false = [
            each._replace(time=corrections[each.time])
            for each in history
            if each.time in corrections
        ]
        true = [each for each in history if each.time not in corrections]
        history = sorted([*true[:1], *false, *true[1:]], key=lambda each: each.time)
    last = history[-1]
    if last.state != state:
        # Its type got another workflow, or none, and nothing was remapped.
        return [*history, rule.StateChange(last.time, state, remapped=True)]
    return history


def _stored_corrections(item: DexterityContent) -> dict[int, int]:
    """Return the earlier corrections. They must hold when the false time has come."""
    dates = storage.read(item)
    if dates is None or dates.snapshot is None:
        return {}
    return dict(dates.snapshot.corrections)


def _offset_of(date: object) -> int:
    return date.tzoffset() if isinstance(date, DateTime) else 0


def _digest(*parts: object) -> str:
    """Return a short digest of texts, whatever their blanks."""
    text = "\0".join("".join(str(part or "").split()) for part in parts)
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
