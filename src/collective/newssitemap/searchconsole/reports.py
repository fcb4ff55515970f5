"""Google's answers in words, as both Classic and Volto show them."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.searchconsole.questions import https_only
from collective.newssitemap.searchconsole.questions import IndexState
from collective.newssitemap.searchconsole.questions import SitemapState
from collective.newssitemap.searchconsole.questions import Traffic
from collective.newssitemap.status.clock import Clock
from dataclasses import dataclass
from dataclasses import field
from datetime import datetime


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


def sitemap_report(address: str, state: SitemapState | None, clock: Clock) -> Report:
    """Whether and when Google read a sitemap, and what it found."""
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


def index_report(address: str, state: IndexState | None, clock: Clock) -> Report:
    """Whether an article is indexed, and why."""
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


def traffic_report(since: str, traffic: dict[str, Traffic | None]) -> Report:
    """An article's clicks and impressions, by type of search."""
    facts = [
        Fact(say(SEARCH_TYPES[search_type]), _figures(figures))
        for search_type, figures in traffic.items()
    ]
    return Report(say(_("Clicks and impressions since ${day}"), day=since), None, facts)


def age_sentence(seconds: float) -> str:
    """How old an answer is."""
    if seconds < 60:
        return say(_("Google gave this answer less than a minute ago."))
    sentence = _(
        "Google gave this answer ${minutes} min ago. Answers are kept for ten minutes."
    )
    return say(sentence, minutes=int(seconds // 60))


def _figures(traffic: Traffic | None) -> str:
    if traffic is None:
        return say(NO_ANSWER)
    if traffic.impressions is None:
        return say(NO_DATA)
    return say(_("Clicks: ${clicks}. Impressions: ${impressions}."), **vars(traffic))


def _time(moment: datetime | None, clock: Clock) -> str:
    return clock.moment_with_zone(int(moment.timestamp())) if moment else say(NO_DATA)


def _number(number: int | None) -> str:
    return say(NO_DATA) if number is None else str(number)
