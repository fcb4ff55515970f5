"""The rule for an article's date. It needs no Plone. Times are Unix seconds.

The date is the first moment at which a visitor could find the article. A Publishing
Date that a person chose counts; no other does. Once the date has passed, it is final.

A `Dating` holds the terms that are in force, and the workflow history says when the
article was in a published state. The date follows from the two, so an article can
appear without a transaction. Before the terms change, `settle` keeps what has
happened under the old ones. For example:

    Monday     Written, with an embargo to Friday.   since=Mon, effective=Fri
    Tuesday    Approved. Only the history changes.   Friday is expected.
    Wednesday  The embargo is lifted. Friday has not come, so there is nothing to
               keep. Under the new terms it appears at once.   since=Wed, date=Wed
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


class Dating(NamedTuple):
    """The terms on which an article appears, and its date once it has."""

    since: int  # When the next three last changed
    effective: int | None = None
    expires: int | None = None
    closed: bool = False  # Its state counts as published, but visitors may not view it
    chosen: int | None = None  # When a person chose `effective`, until that counts
    created: int | None = None  # Serves an import that has no Publishing Date
    date: int | None = None
    basis: Basis = Basis.GOING_PUBLIC
    original: int | None = None  # The date of a copy's original

    @property
    def published(self) -> int | None:
        """The date that Google gets."""
        return self.original or self.date

    @property
    def is_waiting(self) -> bool:
        """Whether its next appearance gives it a date."""
        return self.date is None or self.chosen is not None


def settle(dating: Dating, periods: Periods, until: float = inf) -> Dating:
    """Give the article its date if it appears by then, on the present terms."""
    if dating.closed or not dating.is_waiting:
        return dating
    earliest = max(dating.since, dating.effective or 0)
    for start, end in periods:
        time = max(start, earliest)
        if time <= until and time < min(end, dating.expires or inf):
            return appear(dating, time)
    return dating


def change(dating: Dating, periods: Periods, time: int, **terms: Any) -> Dating:
    """From `time` on, other terms are in force."""
    past = settle(dating, periods, time - 1)
    return past._replace(since=max(time, dating.since), created=None, **terms)


def copy(dating: Dating, time: int, closed: bool) -> Dating:
    """A copy has yet to appear. It has its original's date, and nobody chose that."""
    terms = dating.effective, dating.expires, closed
    return Dating(time, *terms, original=dating.published)


def rewrite(dating: Dating, periods: Periods, time: int) -> Dating:
    """The title or the text changed, which can make a new article of a copy."""
    appeared = settle(dating, periods, time).date
    is_new = appeared is None or time < appeared + REWRITING_TIME
    return dating._replace(original=None) if is_new else dating


def from_history(
    terms: Dating, created: int, history: Sequence[StateChange], periods: Periods
) -> Dating:
    """For an article that has no dating yet: how it must have come to its terms."""
    arrival, effective = history[0].time, terms.effective
    # An import sets the creation date back.
    is_dated = created < arrival - MINUTE or not (history[0].state or terms.closed)
    first = terms._replace(since=arrival, created=created if is_dated else None)
    if effective is None:
        return first
    if is_at_a_transition(effective, history):
        unfilled = first._replace(effective=None)
        return change(unfilled, periods, effective, effective=effective)
    return first._replace(chosen=arrival)


def published_periods(
    history: Sequence[StateChange], published_states: Container[str]
) -> Periods:
    """When the article was in a published state, or had no workflow."""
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
    """Whether two Publishing Dates are the same to a form."""
    return (first and first // MINUTE) == (second and second // MINUTE)


def is_at_a_transition(date: int, history: Sequence[StateChange]) -> bool:
    """Plone fills in an empty Publishing Date at any transition, even a retract."""
    return any(abs(each.time - date) <= MINUTE for each in history[1:])


def is_backdating(chosen: int, date: int, appeared: int) -> bool:
    """A recent date meant "now", if the article then had to wait for longer."""
    age = chosen - date
    return age > WRITING_TIME or (age >= 0 and appeared - chosen <= max(age, MINUTE))


def appear(dating: Dating, time: int) -> Dating:
    """The date that an article gets by coming into view at this time."""
    date, basis = time, Basis.GOING_PUBLIC
    chosen, effective = dating.chosen, dating.effective
    if chosen and effective:
        dating = dating._replace(chosen=None, original=None)
        if time <= effective or is_backdating(chosen, effective, time):
            date, basis = effective, Basis.PUBLISHING_DATE
    elif dating.created:
        date, basis = dating.created, Basis.CREATED
    return dating._replace(date=date, basis=basis)
