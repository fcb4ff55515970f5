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
from collective.newssitemap.status.health.store import scan_sentence
from collective.newssitemap.status.health.summary import summarize
from collective.newssitemap.status.health.summary import Summary
from collective.newssitemap.status.links import Link
from typing import NamedTuple
from zExceptions import BadRequest


__all__ = [
    "READING_CHECKS",
    "Level",
    "Result",
    "Site",
    "passed_sentence",
    "repair",
    "run_checks",
    "scan_sentence",
    "summary_of",
]

# In the order in which those of one level are shown
CHECKS = [
    *store.CHECKS,
    *host.CHECKS,
    *settings.CHECKS,
    *robotstxt.CHECKS,
    *pages.CHECKS,
    *icons.CHECKS,
]
# The checks whose button is *Read the articles again*
READING_CHECKS = ("scan", "unreadable", "store")
LEVEL_LABELS = {
    Level.BLOCKING: _("Must be fixed"),
    Level.ADVICE: _("Advice"),
    Level.NOTE: _("Note"),
    Level.PASSED: _("Passed"),
}


class Result(NamedTuple):
    """A check's outcome, in the viewer's language. `repair` is a button's label."""

    name: str
    ok: bool
    level: Level
    level_label: str
    title: str
    problems: list[str]
    remedy: str
    link: Link | None = None
    repair: str | None = None
    reads_again: bool = False  # Whether the button reads the articles again


def run_checks(site: Site) -> list[Result]:
    """Return the outcome of each check that applies, the most serious first."""
    results = []
    for check in CHECKS:
        problems = check.find(site)
        if problems is None:
            continue
        if problems.texts:
            results.append(_failed(check, problems))
        elif check.passing:
            results.append(_passed(check, problems))
    return sorted(results, key=lambda result: list(Level).index(result.level))


def summary_of(results: list[Result]) -> Summary:
    """Return the line that says whether Google gets the sitemap."""
    return summarize({result.name: result.level for result in results})


def passed_sentence(results: list[Result]) -> str:
    """Return the sentence that counts the passing checks. A note is not counted."""
    decided = [result for result in results if result.level is not Level.NOTE]
    passed = sum(result.ok for result in decided)
    text = _("${passed} of ${total} checks pass.")
    return say(text, passed=passed, total=len(decided))


def repair(site: Site, name: object) -> bool:
    """Do what a check's button says, and return whether that was still needed."""
    repairable = {check.name: check for check in CHECKS if check.button}
    if not isinstance(name, str) or name not in repairable:
        raise BadRequest(f"check must be one of {', '.join(repairable)}")
    check = repairable[name]
    problems = check.find(site)
    if problems is None or problems.repair is None:
        return False
    if not problems.texts and not check.can_always_repair:
        return False
    problems.repair()
    return True


def _passed(check: Check, problems: Problems) -> Result:
    return Result(
        name=check.name,
        ok=True,
        level=Level.PASSED,
        level_label=say(LEVEL_LABELS[Level.PASSED]),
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
        level_label=say(LEVEL_LABELS[level]),
        title=say(problems.title or check.failing),
        problems=problems.texts,
        remedy=say(problems.remedy or check.remedy),
        link=problems.link,
        repair=say(check.button) if problems.repair else None,
        reads_again=bool(problems.repair) and check.name in READING_CHECKS,
    )
