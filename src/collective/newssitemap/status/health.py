"""What could keep Google from the articles, and how to mend it."""

from collections.abc import Callable
from collective.newssitemap.catalog.reindex import index_articles
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.install import robots
from collective.newssitemap.status import problems
from collective.newssitemap.status.advice import BYLINE_RECORD
from collective.newssitemap.status.links import Link
from collective.newssitemap.status.overview import Overview
from collective.newssitemap.status.problems import Problems
from plone import api
from typing import NamedTuple


class Check(NamedTuple):
    """One thing that can be wrong."""

    find: Callable[[Overview], Problems | None]  # None if it does not apply here
    passing: str
    failing: str
    remedy: str


class Result(NamedTuple):
    """A check's outcome, in the viewer's language."""

    name: str
    ok: bool
    title: str
    problems: list[str]
    remedy: str
    link: Link | None
    repair: str | None


CHECKS = {
    "upgrade": Check(
        problems.pending_upgrade,
        _("The add-on is up to date"),
        _("The add-on waits for its upgrade step"),
        _("Upgrade it in the Add-ons panel. Until then, Google is asked to come back."),
    ),
    "public_host": Check(
        problems.unserved_sitemaps,
        _("The public host serves the sitemap"),
        _("The public host does not serve the sitemap"),
        _(
            "Add volto-newssitemap to the front end, or use the proxy rule below. "
            "Also check that the public URL is right."
        ),
    ),
    "nothing_chosen": Check(
        problems.empty_choices,
        _("A content type and a state are chosen"),
        _("No content type or no state is chosen"),
        _("Choose at least one of each, or articles are not listed."),
    ),
    "folders": Check(
        problems.missing_folders,
        _("The chosen folders exist"),
        _("A folder that was chosen for news does not exist"),
        _("Correct the list of folders in the settings."),
    ),
    "robots_sitemap": Check(
        problems.missing_sitemap_lines,
        _("robots.txt names the sitemap"),
        _("robots.txt does not name the sitemap"),
        _("It needs these lines. A stray brace in robots.txt breaks the whole file."),
    ),
    "robots_blocked": Check(
        problems.blocked_addresses,
        _("robots.txt lets Google fetch every listed address"),
        _("robots.txt blocks listed addresses"),
        _("Narrow the Disallow rule that blocks Googlebot or Googlebot-News here."),
    ),
    "hidden": Check(
        problems.items_named_like_the_sitemap,
        _("No item hides the sitemap"),
        _("An item hides the sitemap"),
        _("Rename or delete these items. The Migration page removes old Sitemaps."),
    ),
    "localhost": Check(
        problems.private_addresses,
        _("The addresses are public"),
        _("Google cannot reach the site's address"),
        _("Set the public URL, or open this page through the public host."),
    ),
    "visible_date": Check(
        problems.hidden_dates,
        _("Visitors see the date of an article"),
        _("Visitors see no date on articles"),
        _("Google wants a date that readers can see. Now only editors see it."),
    ),
    "time_zone": Check(
        problems.differing_zones,
        _("The server's and the site's time zones agree"),
        _("The server's and the site's time zones differ"),
        _(
            "Plone reads the dates that editors type in the server's zone. Set TZ "
            "on the server to the zone of the Date and Time control panel."
        ),
    ),
    "records": Check(
        problems.unreadable_records,
        _("The catalog's records can be read"),
        _("The catalog has records that cannot be read"),
        _("The sitemap reads these items themselves instead, which is slower."),
    ),
    "invalid": Check(
        problems.invalid_values,
        _("No value was left out as invalid"),
        _("Some values are invalid and were left out"),
        _("A script stored these values. Edit the items to correct them."),
    ),
}


def _name_sitemaps(overview: Overview) -> None:
    robots.name_sitemaps(overview.sitemaps.addresses.root_url, overview.sitemaps.urls)


# The checks that a button can mend: its label, and what it does
REPAIRS: dict[str, tuple[str, Callable[[Overview], None]]] = {
    "robots_sitemap": (_("Add the lines"), _name_sitemaps),
    "visible_date": (
        _("Show the date to visitors"),
        lambda overview: api.portal.set_registry_record(BYLINE_RECORD, True),
    ),
    "records": (_("Renew the records"), lambda overview: index_articles()),
}


def run_checks(overview: Overview) -> list[Result]:
    """The outcome of each check that applies to the site."""
    found = {name: check.find(overview) for name, check in CHECKS.items()}
    return [_result(name, each) for name, each in found.items() if each is not None]


def passed_sentence(results: list[Result]) -> str:
    """The line into which the passing checks fold."""
    passed = sum(result.ok for result in results)
    return say(
        _("${passed} of ${total} checks pass."), passed=passed, total=len(results)
    )


def repair(overview: Overview, name: str) -> None:
    """Do what the button of one of `REPAIRS` says, if its check still fails."""
    found = CHECKS[name].find(overview)
    if found and found.texts and found.can_repair:
        _label, run = REPAIRS[name]
        run(overview)


def _result(name: str, found: Problems) -> Result:
    check = CHECKS[name]
    if not found.texts:
        return Result(name, True, say(check.passing), [], say(check.remedy), None, None)
    button = say(REPAIRS[name][0]) if name in REPAIRS and found.can_repair else None
    title, remedy = say(check.failing), say(check.remedy)
    return Result(name, False, title, found.texts, remedy, found.link, button)
