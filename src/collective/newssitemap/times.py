"""Times are whole Unix seconds here, which are quick to store and to compare."""

from DateTime import DateTime
from datetime import datetime
from datetime import timezone
from plone.base.utils import safe_callable
from plone.dexterity.content import CEILING_DATE
from plone.dexterity.content import FLOOR_DATE
from typing import Any

import time


# Python can show these in any time zone, and add two days to them.
EARLIEST = int(datetime(1, 1, 3, tzinfo=timezone.utc).timestamp())
LATEST = int(datetime(9999, 12, 28, tzinfo=timezone.utc).timestamp())
# What Dexterity gives for an empty date
EMPTY = {int(FLOOR_DATE.timeTime()), int(CEILING_DATE.timeTime())}


def now() -> int:
    """The present, cut to the second."""
    return int(time.time())


def seconds(date: Any) -> int | None:
    """A date of Plone's, or a method that gives one. None if it is empty."""
    # api.content.create(effective=...) puts a value in the place of the method.
    date = date() if safe_callable(date) else date
    if not date:
        return None
    number = int((date if isinstance(date, DateTime) else DateTime(date)).timeTime())
    return None if number in EMPTY else max(EARLIEST, min(number, LATEST))


def as_datetime(number: int) -> datetime:
    """The same instant, in UTC."""
    return datetime.fromtimestamp(number, timezone.utc)
