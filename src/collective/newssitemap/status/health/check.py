"""What a health check is made of."""

from collections.abc import Callable
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.status.links import Link
from enum import Enum
from typing import NamedTuple


class Level(str, Enum):
    """How much a result matters, the most first. The values are public."""

    BLOCKING = "blocking"  # It keeps articles from Google, or gives Google wrong ones.
    ADVICE = "advice"
    NOTE = "note"  # Plone could not look, which is no failure.
    PASSED = "passed"


class Problems(NamedTuple):
    """What a check found, where to mend it, and what its button would do."""

    texts: list[str]
    link: Link | None = None
    repair: Callable[[], object] | None = None
    # Takes the place of the check's remedy, where the step depends on the cause.
    remedy: str = ""
    # These take the place of the check's `level` and `failing`.
    level: Level | None = None
    title: str = ""


class Check(NamedTuple):
    """One thing that can be wrong, with the texts that the status page shows."""

    name: str
    # Returns None if the check does not apply, or if Plone cannot tell.
    find: Callable[[Site], Problems | None]
    failing: str
    remedy: str
    # Without this title, the check is shown only while it fails.
    passing: str = ""
    button: str = ""
    # Whether the repair is also done while the check passes
    can_always_repair: bool = False
    level: Level = Level.BLOCKING
