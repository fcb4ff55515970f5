"""The steps of a plan. Paths start at the site's root."""

from collections.abc import Callable
from collective.newssitemap.i18n import say
from typing import NamedTuple


class Change(NamedTuple):
    """Something to do to the site, and the sentence that tells of it."""

    path: str
    text: str
    apply: Callable[[], object]


class Remark(NamedTuple):
    """Changes nothing: it says what does not come across, and what to do."""

    path: str
    text: str


class LogEntry(NamedTuple):
    """What later runs need to know of this one. The plan does not show it."""

    apply: Callable[[], object]


Step = Change | Remark | LogEntry


def remark(path: str, message: str, value: object = "", **more: object) -> Remark:
    """A remark in the viewer's language. A list is joined with commas."""
    text = ", ".join(value) if isinstance(value, list | tuple) else value
    return Remark(path, say(message, value=text, **more))
