"""Whether Google can be asked, as far as that is known without asking."""

from collective.newssitemap.searchconsole import inquiries
from collective.newssitemap.searchconsole.account import Account
from collective.newssitemap.searchconsole.failures import Failure
from plone.dexterity.content import DexterityContent
from typing import NamedTuple
from ZPublisher.HTTPRequest import HTTPRequest


# With these, nobody has begun the set-up. That is no fault, as it is optional.
NOT_CONNECTED = ("no_extra", "no_key")


class Readiness(NamedTuple):
    """Whether the site has a key for Google, and what stands in the way of asking."""

    connected: bool
    message: str | None


def readiness(item: DexterityContent, request: HTTPRequest) -> Readiness:
    """Return how far the site is from asking about itself or about an article."""
    try:
        Account()
    except Failure as step:
        return Readiness(step.code not in NOT_CONNECTED, inquiries.explain(step))
    failure = inquiries.obstacle(item, request)
    return Readiness(True, inquiries.explain(failure) if failure else None)
