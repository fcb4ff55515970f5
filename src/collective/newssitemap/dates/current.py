"""What Plone's own data says of an article now, as far as it bears on its dates."""

from Acquisition import aq_base
from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.articledata.adapter import ImageLink
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.dates import rule
from collective.newssitemap.errors import log_errors
from collective.newssitemap.interfaces import IArticleData
from collective.newssitemap.times import now
from collective.newssitemap.times import seconds
from DateTime import DateTime
from functools import cached_property
from hashlib import sha256
from plone.dexterity.content import DexterityContent
from plone.namedfile.interfaces import IFile
from plone.uuid.interfaces import IUUID
from typing import Any
from typing import NamedTuple
from zope.globalrequest import getRequest

import html
import re


TAG = re.compile(r"<[^<>]*>")
# The state form and the bulk form set a date without naming it in an event.
DATE_INPUTS = ("form.widgets.effective_date", "effective_date", "effectiveDate")


class Seen(NamedTuple):
    """The values by which a later look tells what has changed."""

    uid: str
    state: str  # Empty without a workflow
    transition: int  # The time of the last one
    created: int
    saved: int  # Plone's `modified`, which housekeeping moves too
    offset: int  # Of the Publishing Date from UTC
    words: str = ""  # A digest of the title and the text
    looks: str = ""  # A digest of all that readers see


class CurrentValues:
    """One look at an article."""

    def __init__(self, item: DexterityContent) -> None:
        self.item = item
        self.states = settings.stored_list(item, settings.STATES_SETTING) or ()
        workflow = tree.site_around(item)._getOb("portal_workflow")
        state = (workflow.getCatalogVariablesFor(item) or {}).get("review_state") or ""
        created = seconds(item.created) or 0
        self.history = history_of(item) or [rule.StateChange(created, state)]
        last = self.history[-1]
        if last.state != state:
            # Its type got another workflow, or none, and nothing was remapped.
            self.history.append(rule.StateChange(last.time, state, remapped=True))
        self.periods = rule.published_periods(self.history, self.states)
        self.effective = seconds(item.effective)
        self.expires = seconds(item.expires)
        self.closed = (not state or state in self.states) and not tree.is_public(item)
        date = tree.own_value(item, "effective_date")
        offset = date.tzoffset() if isinstance(date, DateTime) else 0
        saved = seconds(item.modified) or 0
        self.seen = Seen(IUUID(item, ""), state, last.time, created, saved, offset)

    @property
    def terms(self) -> dict[str, Any]:
        """The fields of a `Dating` that follow the article."""
        return {key: getattr(self, key) for key in ("effective", "expires", "closed")}

    @cached_property
    def seen_in_full(self) -> Seen:
        """With the digests, which take longer. They are empty if the adapter fails."""
        with log_errors(self.item):
            data = IArticleData(self.item)
            pictures = [self._stamp(image) for image in data.images]
            title, text = str(data.title), str(data.text)
            # An editor in the browser rewrites markup and blanks that nobody touched.
            return self.seen._replace(
                words=_digest(title, html.unescape(TAG.sub("", text))),
                looks=_digest(title, text, data.description, *filter(None, pictures)),
            )
        return self.seen

    def dating(self) -> rule.Dating:
        """The dating that the history suggests, for an article that has none."""
        closed = self.closed and self._was_never_public()
        terms = rule.Dating(0, self.effective, self.expires, closed)
        return rule.from_history(terms, self.seen.created, self.history, self.periods)

    def is_chosen(self, before: int | None) -> bool:
        """Whether a person or a script set the new Publishing Date, and not Plone."""
        date, form = self.effective, getattr(getRequest(), "form", {})
        if date is None or before is not None or any(map(form.get, DATE_INPUTS)):
            return date is not None
        # A script that sets an empty date to now looks just like Plone's filling in.
        is_now = any(
            abs(time - date) <= rule.MINUTE for time in (now(), self.seen.saved)
        )
        return not is_now and not rule.is_at_a_transition(date, self.history)

    def _was_never_public(self) -> bool:
        """In doubt it was, so that an archive which is opened again is no news."""
        if database.is_new(self.item):
            return True
        private = (f for f in tree.containers(self.item) if not tree.is_public(f))
        return not self.seen.state and any(
            history and not rule.published_periods(history, self.states)
            for history in map(history_of, private)
        )

    def _stamp(self, image: str | ImageLink) -> object:
        """Tells one picture from another without reading its bytes."""
        if isinstance(image, ImageLink):
            return image.uid
        value: Any = getattr(aq_base(self.item), image, None)
        is_file = IFile.providedBy(value)
        return is_file and (value.getSize(), getattr(value, "_modified", None))


def history_of(item: Any) -> list[rule.StateChange]:
    """The entries of all workflows that the item ever had, oldest first."""
    histories = tree.own_value(item, "workflow_history") or {}
    entries = [
        (time, workflow, entry)
        for workflow, history in histories.items()
        for entry in history
        if entry.get("review_state") and (time := seconds(entry.get("time")))
    ]
    entries.sort(key=lambda each: each[0])
    changes, previous = [], None
    for time, workflow, entry in entries:
        remapped = previous not in (None, workflow) and not entry.get("action")
        changes.append(rule.StateChange(time, str(entry["review_state"]), remapped))
        previous = workflow
    return changes


def _digest(*parts: object) -> str:
    text = "\0".join("".join(str(part or "").split()) for part in parts)
    return sha256(text.encode(errors="replace")).hexdigest()[:16]
