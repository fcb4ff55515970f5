"""The rule for an article's date. It needs no Plone. Times are Unix seconds.

The date is the first moment at which the article was published and past its
embargo. A Publishing Date that a person chose counts; no other does.
"""

from collections.abc import Container
from collections.abc import Iterator
from collections.abc import Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

import math


# Forms drop the seconds of a date.
MINUTE = 60
# How long it can take between picking "now" in a form and saving it.
WRITING_TIME = 2 * 60 * 60

# Where a Publishing Date came from. Plain strings, because articles store them.
FOUND = "found"  # It was there when the log began, so only the history can tell.
INHERITED = "inherited"  # From the original of a copy
CHOSEN = "chosen"  # By a person
AUTOMATIC = "automatic"  # Filled in by Plone, emptied, or brought back by a revert


class Basis(str, Enum):
    """What a publication date rests on."""

    CREATED = "created"
    GOING_PUBLIC = "going_public"
    PUBLISHING_DATE = "publishing_date"


class DateChange(NamedTuple):
    """From `time` on, the Publishing Date was `date`."""

    time: int
    date: int | None
    source: str


class StateChange(NamedTuple):
    """From `time` on, the item was in `state`. Without a workflow, that is empty."""

    time: int
    state: str
    remapped: bool = False  # By a change of the type's workflow


def publication_date(
    created: int,
    history: Sequence[StateChange],
    log: Sequence[DateChange],
    published_states: Container[str],
) -> tuple[int | None, Basis]:
    """The date, or None if it was never published. Both lists have an entry."""
    arrival = history[0].time
    is_copy = log[0].source == INHERITED
    log = [*_first_changes(log[0], history), *log[1:]]
    appearances = list(_appearances(_published_periods(history, published_states), log))
    if not appearances:
        return None, Basis.GOING_PUBLIC

    for position, (time, date, source) in reversed(list(enumerate(log))):
        if source == CHOSEN and date is not None and same_minute(date, log[-1].date):
            appeared = next((t for t, at in appearances if at >= position), None)
            if appeared is None:
                break
            if appeared <= date or _is_backdating(time, date, appeared):
                return date, Basis.PUBLISHING_DATE
            return appeared, Basis.GOING_PUBLIC

    appeared, position = appearances[0]
    # An import sets the creation date back; a copy merely inherits it.
    is_imported = created < arrival - MINUTE and not is_copy
    if (is_imported or not history[0].state) and log[position].date is None:
        return (created if is_imported else appeared), Basis.CREATED
    return appeared, Basis.GOING_PUBLIC


def same_minute(first: int | None, second: int | None) -> bool:
    """Whether two Publishing Dates are the same to a form."""
    return (first and first // MINUTE) == (second and second // MINUTE)


def is_at_a_transition(date: int, history: Sequence[StateChange]) -> bool:
    """Plone fills in an empty Publishing Date at any transition, even a retract."""
    return any(abs(change.time - date) <= MINUTE for change in history[1:])


def _first_changes(
    first: DateChange, history: Sequence[StateChange]
) -> list[DateChange]:
    """The log's first entry, as the changes that must have led to it."""
    arrival = history[0].time
    if first.date is None or first.source != FOUND:
        return [first._replace(time=arrival)]
    if is_at_a_transition(first.date, [c for c in history if c.time <= first.time]):
        filled_in = DateChange(max(arrival, first.date), first.date, AUTOMATIC)
        return [DateChange(arrival, None, AUTOMATIC), filled_in]
    return [DateChange(arrival, first.date, CHOSEN)]


def _published_periods(
    history: Sequence[StateChange], published_states: Container[str]
) -> list[tuple[int, float]]:
    """Start and end of each time in a published state, oldest first."""
    periods = []
    renamed: set[str] = set()
    end, remapped_to_published = math.inf, False
    for time, state, remapped in reversed(history):
        # A change of workflow publishes nothing: it gives the old state a new name.
        if remapped_to_published:
            renamed.add(state)
        published = not state or state in published_states or state in renamed
        if published:
            periods.append((time, end))
        end, remapped_to_published = time, remapped and published
    return periods[::-1]


def _appearances(
    periods: list[tuple[int, float]], log: list[DateChange]
) -> Iterator[tuple[int, int]]:
    """Each time that visitors could first see it, and the log entry then in force."""
    ends = [*(later.time for _, later in pairwise(log)), math.inf]
    for position, (change, replaced) in enumerate(zip(log, ends, strict=True)):
        for start, end in periods:
            time = max(start, change.time, change.date or start)
            if time < replaced and (time < end or time == start):
                yield time, position


def _is_backdating(chosen: int, date: int, appeared: int) -> bool:
    """A recent date meant "now", if the article then had to wait for longer."""
    age = chosen - date
    return age > WRITING_TIME or (age >= 0 and appeared - chosen <= max(age, MINUTE))
