"""Dates as sitemaps spell them."""

from collective.newssitemap.protocol.values import InvalidValue
from datetime import date
from datetime import datetime
from datetime import time
from datetime import timedelta
from datetime import timezone
from email.utils import parsedate_to_datetime

import re


W3C = re.compile(
    r"\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?", re.ASCII
)
YEAR_FIRST = re.compile(
    r"""(\d{4}) [-/.] (\d\d?) [-/.] (\d\d?)
    (?: [T\ ] (\d\d?) : (\d\d) (?: : (\d\d) (?:[.,]\d+)? )? )?
    \ ? (Z | UTC | GMT | [+-]\d\d (?: :?[0-5]\d )? )?""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
MAX_OFFSET = timedelta(hours=14)


def read_date(text: str) -> date:
    """Return a day or a datetime, which is naive if the text names no zone."""
    try:
        match = YEAR_FIRST.fullmatch(text)
        value = _year_first(*match.groups()) if match else _mail_style(text)
        if _has_impossible_zone(value):
            raise ValueError("No such zone")
    except (ValueError, OverflowError):
        raise InvalidValue("date", text, "the form 2027-03-01T12:00:00+01:00") from None
    return value


def lacks_zone(value: date) -> bool:
    """Return whether it is a time of day without a zone."""
    return isinstance(value, datetime) and value.tzinfo is None


def earliest(value: date) -> datetime:
    """Return the first instant that a date can stand for, taking no zone as UTC."""
    if not isinstance(value, datetime):
        return datetime.combine(value, time(), timezone.utc)
    return value.replace(tzinfo=value.tzinfo or timezone.utc)


def timestamp(text: str) -> float:
    """Return the first instant that a written date can stand for, in seconds."""
    return earliest(read_date(text)).timestamp()


def _has_impossible_zone(value: date) -> bool:
    if not isinstance(value, datetime):
        return False
    return abs(value.utcoffset() or timedelta()) > MAX_OFFSET


def _year_first(*parts: str | None) -> date:
    *numbers, zone = parts
    year, month, day, hour, minute, second = (int(each or 0) for each in numbers)
    if numbers[3] is None:
        return date(year, month, day)
    moment = datetime(year, month, day, hour, minute, second)
    if zone is None:
        return moment
    if zone.isalpha():
        return moment.replace(tzinfo=timezone.utc)
    offset = zone.replace(":", "").ljust(5, "0")
    return moment.replace(tzinfo=datetime.strptime(offset, "%z").tzinfo)


def _mail_style(text: str) -> datetime:
    # The library would ignore an AM or PM, and take -0000 for no zone.
    if re.search(r"(?i)\b[ap]m\b", text):
        raise ValueError("Not a mail date")
    return parsedate_to_datetime(text.replace("-0000", "+0000"))
