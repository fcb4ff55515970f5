"""When an article was published, from what Plone keeps. Times are Unix seconds."""

from collections.abc import Container
from enum import Enum
from typing import NamedTuple


# The edit form drops the seconds of a date.
SLACK = 60


class Basis(Enum):
    """What a publication date rests on."""

    CREATED = "created"
    GOING_PUBLIC = "going_public"
    PUBLISHING_DATE = "publishing_date"


class Dates(NamedTuple):
    created: int
    effective: int | None
    history: tuple[tuple[int, str], ...]  # (time, state) of all workflows, oldest first


def publication_date(
    dates: Dates, published_states: Container[str]
) -> tuple[int, Basis]:
    created, effective, history = dates
    times = [time for time, _ in history] or [created]
    arrival = times[0]
    going_public = next(
        (time for time, state in history if state in published_states), times[-1]
    )

    if effective is None or is_filled_in(dates, after=going_public):
        if created < arrival - SLACK:
            return created, Basis.CREATED
    elif effective < arrival - SLACK or effective > going_public:
        return effective, Basis.PUBLISHING_DATE
    return going_public, Basis.GOING_PUBLIC if history else Basis.CREATED


def is_filled_in(dates: Dates, after: int = 0) -> bool:
    """Plone fills an empty Publishing Date at any transition, even at a retract."""
    return dates.effective is not None and any(
        time > after and 0 <= time - dates.effective <= SLACK
        for time, _ in dates.history[1:]
    )
