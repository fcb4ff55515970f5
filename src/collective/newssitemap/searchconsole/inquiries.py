"""What a press of "Ask Google" asks, and its reply as Classic and Volto show it."""

from collective.newssitemap.api import status
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.i18n import text_language
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.permissions import SITE_SETUP
from collective.newssitemap.searchconsole import questions
from collective.newssitemap.searchconsole.answers import Answers
from collective.newssitemap.searchconsole.failures import Failure
from collective.newssitemap.searchconsole.failures import SENTENCES_FOR_EDITORS
from collective.newssitemap.searchconsole.questions import https_only
from collective.newssitemap.searchconsole.questions import IndexState
from collective.newssitemap.searchconsole.questions import SitemapState
from collective.newssitemap.searchconsole.questions import Traffic
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.explanation import require_status_access
from collective.newssitemap.status.links import may
from dataclasses import asdict
from dataclasses import dataclass
from dataclasses import field
from datetime import datetime
from datetime import timedelta
from datetime import timezone
from plone import api
from plone.base.interfaces import IPloneSiteRoot
from plone.dexterity.content import DexterityContent
from typing import Any
from zExceptions import BadRequest
from zoneinfo import ZoneInfo
from ZPublisher.HTTPRequest import HTTPRequest

import time


# Google counts its days in this zone, and keeps them for 16 months.
GOOGLE_ZONE = "America/Los_Angeles"
HISTORY = timedelta(days=480)
SEARCH_TYPES = {
    "GOOGLE_NEWS": _("Google News"),
    "NEWS": _("News tab of Google Search"),
    "DISCOVER": _("Discover"),
}
VERDICTS = {
    True: _("Google has indexed this article."),
    False: _("Google has not indexed this article."),
    None: _("Google did not say whether it has indexed this article."),
}
NO_ANSWER = _("No answer")
NO_DATA = _("No data yet")
PART_MISSING = _("A part of the answer is missing.")


@dataclass(frozen=True)
class Fact:
    """One line of a report. Its text is a link if it has a `url`."""

    label: str
    text: str
    url: str | None = None


@dataclass(frozen=True)
class Report:
    """What Google says of one subject."""

    title: str
    message: str | None = None
    facts: list[Fact] = field(default_factory=list)
    can_submit: bool = False
    sitemap: str | None = None


@dataclass(frozen=True)
class Reply:
    """Reports for people, and the `figures` behind them for programs."""

    state: str
    message: str | None
    age: str | None = None
    received: datetime | None = None
    reports: list[Report] = field(default_factory=list)
    figures: dict[str, Any] = field(default_factory=dict)


def obstacle(item: DexterityContent, request: HTTPRequest) -> Failure | None:
    """Return why Google must not be asked about the site or an article, if so."""
    if not (IPloneSiteRoot.providedBy(item) or status(item).public):
        return Failure("not_public")
    if HostSitemaps(request).addresses.is_guess:
        return Failure("guessed_address")
    return None


def explain(failure: Failure) -> str:
    """Return the failure's sentence. Only administrators get a step of the set-up."""
    if failure.code in SENTENCES_FOR_EDITORS and not may(api.portal.get(), SITE_SETUP):
        return say(SENTENCES_FOR_EDITORS[failure.code])
    return failure.sentence


def ask(item: DexterityContent, request: HTTPRequest) -> Reply:
    """Return what Google did with the site's sitemaps, or with an article."""
    is_site = IPloneSiteRoot.providedBy(item)
    if not is_site:
        require_status_access(item)
    failure = obstacle(item, request)
    if failure:
        return Reply(failure.code, explain(failure))
    if is_site:
        return _about_sitemaps(request)
    return _about_article(item, request)


def submit_sitemap(request: HTTPRequest, sitemap: object) -> Reply:
    """Submit one of the site's own sitemaps, and then ask about them all."""
    sitemaps = HostSitemaps(request)
    if sitemap not in sitemaps.urls:
        raise BadRequest("sitemap must be the address of one of this site's sitemaps.")
    failure = obstacle(api.portal.get(), request)
    if failure:
        return Reply(failure.code, failure.sentence)
    sections = dict(sitemaps.addresses.section_urls).values()
    stated = [sitemaps.settings.defaults.public_url, *sections]
    is_stated = str(sitemap).rpartition("/")[0] in stated
    return _about_sitemaps(request, questions.Submission(str(sitemap), is_stated))


def _about_article(item: DexterityContent, request: HTTPRequest) -> Reply:
    article = status(item)
    address = article.address
    clock = Clock(request)
    now = datetime.now(timezone.utc)
    since = now - HISTORY
    if article.published:
        since = min(now, max(since, article.published))
    days = [moment.astimezone(ZoneInfo(GOOGLE_ZONE)).date() for moment in (since, now)]
    inspection = questions.IndexQuestion(address, text_language().replace("_", "-"))
    queries = [questions.TrafficQuestion(address, each, *days) for each in SEARCH_TYPES]
    answers = Answers([inspection, *queries])
    index = answers.to(inspection)
    traffic = {query.search_type: answers.to(query) for query in queries}
    return _reply(
        answers,
        [
            _index_report(address, index, clock),
            _traffic_report(clock.day(int(since.timestamp())), traffic),
        ],
        address=address,
        index=_as_dict(index),
        first_day=days[0],
        last_day=days[1],
        traffic={name.lower(): _as_dict(each) for name, each in traffic.items()},
    )


def _about_sitemaps(
    request: HTTPRequest, submit: questions.Submission | None = None
) -> Reply:
    asked = [questions.SitemapQuestion(url) for url in HostSitemaps(request).urls]
    answers = Answers(asked, submit)
    clock = Clock(request)
    states = {question.address: answers.to(question) for question in asked}
    return _reply(
        answers,
        [_sitemap_report(*pair, clock) for pair in states.items()],
        sitemaps={address: _as_dict(each) for address, each in states.items()},
    )


def _as_dict(answer: Any) -> dict[str, Any] | None:
    return None if answer is None else asdict(answer)


def _reply(answers: Answers, worded: list[Report], **figures: Any) -> Reply:
    failures = answers.failures
    received = answers.received
    state = failures[0].code if failures else "ok"
    message = " ".join(dict.fromkeys(map(explain, failures))) or None
    if received is None:
        return Reply(state, message, figures=figures)
    minutes = int((time.time() - received) // 60)
    if failures:
        message = f"{say(PART_MISSING)} {message}"
        age = _age_of_the_rest(minutes)
    else:
        age = _age_sentence(minutes)
    moment = datetime.fromtimestamp(int(received), timezone.utc)
    return Reply(state, message, age, moment, worded, figures)


def _sitemap_report(address: str, state: SitemapState | None, clock: Clock) -> Report:
    """Report whether and when Google read a sitemap, and what it found."""
    if state is None:
        return Report(address, say(NO_ANSWER), sitemap=address)
    if not state.known:
        unknown = _("This sitemap has not been submitted to Search Console.")
        return Report(address, say(unknown), can_submit=True, sitemap=address)
    pending = _("The sitemap is submitted. Google has not processed it yet.")
    facts = [
        Fact(say(_("Last read")), _time(state.last_read, clock)),
        Fact(say(_("Articles counted")), _number(state.articles)),
        Fact(say(_("Errors")), _number(state.errors)),
        Fact(say(_("Warnings")), _number(state.warnings)),
    ]
    message = say(pending) if state.pending else None
    return Report(address, message, facts, sitemap=address)


def _index_report(address: str, state: IndexState | None, clock: Clock) -> Report:
    """Report whether an article is indexed, and why."""
    title = say(_("Google's index"))
    if state is None:
        return Report(title, say(NO_ANSWER))
    facts = [
        Fact(say(_("Google's reason")), state.coverage or say(NO_DATA)),
        Fact(say(_("Last crawl")), _time(state.last_crawl, clock)),
    ]
    if state.canonical and state.canonical != address:
        label = say(_("Google prefers this address"))
        facts.append(Fact(label, state.canonical, https_only(state.canonical)))
    if state.link:
        text = say(_("Open in Search Console"))
        facts.append(Fact(say(_("More")), text, state.link))
    return Report(title, say(VERDICTS[state.indexed]), facts)


def _traffic_report(since: str, traffic: dict[str, Traffic | None]) -> Report:
    """Report an article's clicks and impressions, by type of search."""
    facts = [
        Fact(say(SEARCH_TYPES[search_type]), _figures(figures))
        for search_type, figures in traffic.items()
    ]
    return Report(say(_("Clicks and impressions since ${day}"), day=since), None, facts)


def _age_sentence(minutes: int) -> str:
    """Return a sentence that says how old an answer is."""
    if minutes < 1:
        return say(_("Google gave this answer less than a minute ago."))
    sentence = _(
        "Google gave this answer ${minutes} min ago. Answers are kept for ten minutes."
    )
    return say(sentence, minutes=minutes)


def _age_of_the_rest(minutes: int) -> str | None:
    """Return how old the parts are that did not fail, unless they have just come."""
    if minutes < 1:
        return None
    sentence = _("The other parts came from Google ${minutes} min ago.")
    return say(sentence, minutes=minutes)


def _figures(traffic: Traffic | None) -> str:
    if traffic is None:
        return say(NO_ANSWER)
    if traffic.impressions is None:
        return say(NO_DATA)
    return say(_("Clicks: ${clicks}. Impressions: ${impressions}."), **vars(traffic))


def _time(moment: datetime | None, clock: Clock) -> str:
    if moment is None:
        return say(NO_DATA)
    return clock.moment_with_zone(int(moment.timestamp()))


def _number(number: int | None) -> str:
    return say(NO_DATA) if number is None else str(number)
