"""The rule for an article's date. It needs no Plone. Times are Unix seconds.

The date is the first moment at which a visitor could find the article. A Publishing
Date that a person chose counts; no other does. Once the date has passed, it is final.

A `Publication` holds the conditions on which visitors can find the article, and the
workflow history says when it was in a published state. The date follows from the two,
so an article can appear without anybody saving it. Before the conditions change,
`settle` keeps what has happened under the old ones. For example:

    Monday     Written, with an embargo to Friday.   since=Mon, effective=Fri
    Tuesday    Approved. Only the history changes.   Friday is expected.
    Wednesday  The embargo is lifted. Friday has not come, so there is nothing to
               keep. On the new conditions it appears at once.   since=Wed, date=Wed
    Saturday   Reverted to the version with the embargo. Nobody chose that date
               anew, so Wednesday stands.            since=Sat, effective=Fri, date=Wed
"""

from collections.abc import Container
from collections.abc import Sequence
from enum import Enum
from math import inf
from typing import Any
from typing import NamedTuple


# Forms drop the seconds of a date.
MINUTE = 60
# How long it can take between picking "now" in a form and saving it.
WRITING_TIME = 2 * 60 * 60
# For so long after a copy has appeared, rewriting it makes it a new article.
REWRITING_TIME = 2 * 24 * 60 * 60

# Start and end of each time in a published state, oldest first
Periods = Sequence[tuple[int, float]]


class Basis(str, Enum):
    """What a publication date rests on."""

    CREATED = "created"
    GOING_PUBLIC = "going_public"
    PUBLISHING_DATE = "publishing_date"
    ORIGINAL = "original"


class StateChange(NamedTuple):
    """From `time` on, the item was in `state`. Without a workflow, that is empty."""

    time: int
    state: str
    remapped: bool = False  # By a change of the type's workflow


class Copy(NamedTuple):
    """What a copy knows of its original. A text is a digest of title and body."""

    original_date: int
    original_text: str = ""
    is_rewritten: bool = False
    appeared: int | None = None  # When visitors first found it, before it was rewritten
    own_text: str = ""  # What visitors had read before it got the original's text back
    is_redated: bool = False  # Somebody chose a date for it with the original's text


class Publication(NamedTuple):
    """The conditions on which visitors can find an article, and its date."""

    since: int  # When the next three last changed
    effective: int | None = None
    expires: int | None = None
    private: bool = False  # Its state counts as published, but visitors may not view it
    chosen: int | None = None  # When a person chose `effective`, until that counts
    created: int | None = None  # Serves an import that has no Publishing Date
    date: int | None = None  # None until it has appeared
    basis: Basis = Basis.GOING_PUBLIC
    copy: Copy | None = None

    @property
    def original_date(self) -> int | None:
        """The date of its original, as long as it is a copy of that story."""
        if self.copy is None or self.copy.is_rewritten or self.copy.is_redated:
            return None
        return self.copy.original_date

    @property
    def published(self) -> int | None:
        """The date that Google gets."""
        if self.original_date is not None:
            return self.original_date
        return self.date

    @property
    def is_waiting(self) -> bool:
        """Whether its next appearance gives it a date."""
        return self.date is None or self.chosen is not None

    def is_older(self, time: int) -> bool:
        """Return whether it has a date before this time, and waits for no other."""
        if self.is_waiting or self.published is None:
            return False
        return self.published < time


class EarlierPublication(NamedTuple):
    """How visitors saw an article until it got another Publishing Date."""

    until: int
    publication: Publication


def settle(
    publication: Publication, periods: Periods, until: float = inf
) -> Publication:
    """Give the article its date if it appears by then, on the present conditions."""
    if publication.private or not publication.is_waiting:
        return publication
    earliest = max(publication.since, publication.effective or 0)
    expires = publication.expires or inf
    for start, end in periods:
        time = max(start, earliest)
        if time <= until and time < end and time < expires:
            return appear(publication, time)
    return publication


def appear(publication: Publication, time: int) -> Publication:
    """Give the article the date that it gets by coming into view at this time."""
    date, basis = time, Basis.GOING_PUBLIC
    chosen, effective, copy = (
        publication.chosen,
        publication.effective,
        publication.copy,
    )
    if chosen and effective:
        publication = publication._replace(chosen=None)
        if copy is not None and not copy.is_rewritten:
            copy = copy._replace(is_redated=True)
        is_end_of_embargo = time <= effective
        if is_end_of_embargo or is_backdating(chosen, effective, time):
            date, basis = effective, Basis.PUBLISHING_DATE
    elif publication.created:
        date, basis = publication.created, Basis.CREATED
    if copy is not None and time < copy.original_date:
        copy = None  # It has come out before its original, so it is the story.
    return publication._replace(date=date, basis=basis, copy=copy)


def is_backdating(chosen: int, date: int, appeared: int) -> bool:
    """Return whether the editor meant to back-date the article.

    A recent date meant "now" instead, if the article then had to wait for longer than
    the date was old.
    """
    age = chosen - date
    if age > WRITING_TIME:
        return True
    waited = appeared - chosen
    return age >= 0 and waited <= max(age, MINUTE)


def change(
    publication: Publication, periods: Periods, time: int, **fields: Any
) -> Publication:
    """Set fields from `time` on, and keep what has happened before that."""
    past = settle(publication, periods, time - 1)
    return past._replace(since=max(time, past.since), created=None, **fields)


def change_text(
    publication: Publication, periods: Periods, time: int, old: str, new: str
) -> Publication:
    """Follow a change of the title or the body, which matters only for a copy."""
    past = settle(publication, periods, time - 1)
    if past.copy is None:
        return publication
    if past.copy.is_redated:
        # It keeps that date with any text, until a revert takes the date back.
        is_rewritten = new != past.copy.original_text
        return past._replace(copy=past.copy._replace(is_rewritten=is_rewritten))
    if new == past.copy.original_text:
        # It is the old story again. Its own date is kept for the text that has it.
        had_own_date = past.copy.is_rewritten and past.date is not None
        own_text = old if had_own_date else past.copy.own_text
        return past._replace(
            copy=past.copy._replace(is_rewritten=False, own_text=own_text)
        )
    if past.copy.is_rewritten:
        return publication
    if new == past.copy.own_text:
        return past._replace(copy=past.copy._replace(is_rewritten=True))
    if not can_be_rewritten(past, time):
        return publication
    rewritten = past.copy._replace(
        is_rewritten=True, appeared=past.copy.appeared or past.date, own_text=""
    )
    return change(past, periods, time, date=None, copy=rewritten)


def can_be_rewritten(publication: Publication, time: int) -> bool:
    """Return whether a new title or body at this time makes a new article of a copy."""
    if publication.copy is None:
        return False
    appeared = publication.copy.appeared or publication.date
    return appeared is None or time < appeared + REWRITING_TIME


def of_a_version(
    earlier: Sequence[EarlierPublication], saved: int, effective: int | None
) -> Publication | None:
    """Return the publication with which visitors saw a version, if they did.

    The version was saved at the time `saved`, with this Publishing Date.
    """
    later = [each.publication for each in earlier if each.until >= saved]
    for publication in later:
        if same_minute(publication.effective, effective):
            return publication
    # Plone fills in an empty Publishing Date without saving a version.
    if effective is None and later and later[0].basis is not Basis.PUBLISHING_DATE:
        return later[0]
    return None


def from_history(
    present: Publication, created: int, history: Sequence[StateChange], periods: Periods
) -> Publication:
    """Return how an article that stores no dates must have come to its conditions."""
    arrival = history[0].time
    first = present._replace(since=arrival)
    is_imported = created < arrival - MINUTE  # An import sets the creation date back.
    was_public_at_once = not history[0].state and not present.private
    if is_imported or was_public_at_once:
        first = first._replace(created=created)

    effective = present.effective
    if effective is None:
        return first
    if is_at_a_transition(effective, history):
        unfilled = first._replace(effective=None)
        return change(unfilled, periods, effective, effective=effective)
    return first._replace(chosen=arrival)


def published_periods(
    history: Sequence[StateChange], published_states: Container[str]
) -> Periods:
    """Return when the article was in a published state, or had no workflow."""
    periods = []
    renamed: set[str] = set()
    end, remapped_to_published = inf, False
    for time, state, remapped in reversed(history):
        # A change of workflow publishes nothing: it gives the old state a new name.
        if remapped_to_published:
            renamed.add(state)
        published = not state or state in published_states or state in renamed
        if published:
            periods.append((time, end))
        end, remapped_to_published = time, remapped and published
    return periods[::-1]


def same_minute(first: int | None, second: int | None) -> bool:
    """Return whether two Publishing Dates are the same to a form."""
    if first is None or second is None:
        return first == second
    return first // MINUTE == second // MINUTE


def is_at_a_transition(date: int, history: Sequence[StateChange]) -> bool:
    """Return whether Plone may have filled in a Publishing Date.

    It fills in an empty one at any transition, even a retract.
    """
    return any(abs(each.time - date) <= MINUTE for each in history[1:])
