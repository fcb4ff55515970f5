"""Times are whole Unix seconds here, which are quick to store and to compare."""

from DateTime import DateTime
from datetime import datetime
from datetime import timezone
from plone.base.utils import safe_callable
from plone.dexterity.content import CEILING_DATE
from plone.dexterity.content import FLOOR_DATE
from typing import Any

import time


DAY = 24 * 60 * 60
# Clocks step back and servers differ. Only a time that is further ahead is false.
CLOCK_TOLERANCE = DAY
# Python can show these in any time zone, and add two days to them.
EARLIEST = int(datetime(1, 1, 3, tzinfo=timezone.utc).timestamp())
LATEST = int(datetime(9999, 12, 28, tzinfo=timezone.utc).timestamp())
# What Dexterity gives for an empty date
EMPTY = {int(FLOOR_DATE.timeTime()), int(CEILING_DATE.timeTime())}


def now() -> int:
    """Return the present, cut to the second."""
    return int(time.time())


def is_future(number: float) -> bool:
    """Return whether a time is too far ahead to come from a clock that was right."""
    return number > now() + CLOCK_TOLERANCE


def seconds(date: Any) -> int | None:
    """Return a date of Plone's, or what a method gives as one. None if it is empty."""
    # api.content.create(effective=...) puts a value in the place of the method.
    if safe_callable(date):
        date = date()
    if not date:
        return None
    if not isinstance(date, DateTime):
        date = DateTime(date)
    number = int(date.timeTime())
    if number in EMPTY:
        return None
    return max(EARLIEST, min(number, LATEST))


def as_datetime(number: int) -> datetime:
    """Return the same instant, in UTC."""
    return datetime.fromtimestamp(number, timezone.utc)
