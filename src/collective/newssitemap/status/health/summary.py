"""What the health checks come to, in one sentence."""

from collections.abc import Mapping
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.status.health.check import Level
from typing import NamedTuple


SENTENCES = {
    Level.BLOCKING: _("Something is wrong: Google does not get all that it should."),
    Level.NOTE: _("Plone could not check whether Google gets the sitemap."),
    Level.PASSED: _("Google gets the sitemap."),
}


class Summary(NamedTuple):
    """Whether Google gets the sitemap, in the viewer's language."""

    level: Level
    message: str


def summarize(levels: Mapping[str, Level]) -> Summary:
    """Sum up the level of each check, given by its name."""
    if Level.BLOCKING in levels.values():
        level = Level.BLOCKING
    # The other checks know only some causes. This one has seen the result.
    elif levels.get("public_host") is Level.PASSED:
        level = Level.PASSED
    else:
        level = Level.NOTE
    return Summary(level, say(SENTENCES[level]))
