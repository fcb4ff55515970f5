"""The health checks: what could keep Google from the articles, and how to mend it."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.status.health import host
from collective.newssitemap.status.health import icons
from collective.newssitemap.status.health import pages
from collective.newssitemap.status.health import robotstxt
from collective.newssitemap.status.health import settings
from collective.newssitemap.status.health import store
from collective.newssitemap.status.health.check import Check
from collective.newssitemap.status.health.check import Level
from collective.newssitemap.status.health.check import Problems
from collective.newssitemap.status.health.site import Site
from collective.newssitemap.status.links import Link
from typing import NamedTuple
from zExceptions import BadRequest


__all__ = ["Result", "Site", "passed_sentence", "repair", "run_checks"]

# In the order in which they are shown
CHECKS = [
    *store.CHECKS,
    *host.CHECKS,
    *settings.CHECKS,
    *robotstxt.CHECKS,
    *pages.CHECKS,
    *icons.CHECKS,
]


class Result(NamedTuple):
    """A check's outcome, in the viewer's language. `repair` is a button's label."""

    name: str
    ok: bool
    level: Level
    title: str
    problems: list[str]
    remedy: str
    link: Link | None = None
    repair: str | None = None


def run_checks(site: Site) -> list[Result]:
    """Return the outcome of each check that applies to the site."""
    results = []
    for check in CHECKS:
        problems = check.find(site)
        if problems is None:
            continue
        if problems.texts:
            results.append(_failed(check, problems))
        elif check.passing:
            results.append(_passed(check, problems))
    return results


def passed_sentence(results: list[Result]) -> str:
    """Return the sentence that counts the passing checks."""
    passed = sum(result.ok for result in results)
    text = _("${passed} of ${total} checks pass.")
    return say(text, passed=passed, total=len(results))


def repair(site: Site, name: object) -> None:
    """Do what a check's button says, unless that is no longer needed."""
    repairable = {check.name: check for check in CHECKS if check.button}
    if not isinstance(name, str) or name not in repairable:
        raise BadRequest(f"check must be one of {', '.join(repairable)}")
    check = repairable[name]
    problems = check.find(site)
    if problems is None or problems.repair is None:
        return
    if problems.texts or check.can_always_repair:
        problems.repair()


def _passed(check: Check, problems: Problems) -> Result:
    return Result(
        name=check.name,
        ok=True,
        level=Level.PASSED,
        title=say(check.passing),
        problems=[],
        remedy=say(problems.remedy or check.remedy),
    )


def _failed(check: Check, problems: Problems) -> Result:
    level = problems.level or check.level
    return Result(
        name=check.name,
        ok=level is Level.NOTE,
        level=level,
        title=say(problems.title or check.failing),
        problems=problems.texts,
        remedy=say(problems.remedy or check.remedy),
        link=problems.link,
        repair=say(check.button) if problems.repair else None,
    )
