"""The site's status at a glance: its first line, and the order of checks and rows."""

from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status import briefs
from collective.newssitemap.status import overview
from collective.newssitemap.status.health import Level
from collective.newssitemap.status.health.summary import summarize
from DateTime import DateTime
from datetime import timedelta
from lxml import html
from plone import api
from tests.newsroom import MANAGER

import pytest


STATUS = "@@news-sitemap-status"
NEXT_WEEK = DateTime("2027-03-09T08:00Z")
LAST_YEAR = DateTime("2026-02-21T08:00Z")


def words(element):
    return " ".join(element.text_content().split())


def left_out(newsroom, **params):
    status = newsroom.status(newsroom.url, params={"group": "left_out", **params})
    return [item["title"] for item in status["items"]]


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ({"public_host": Level.PASSED, "favicon": Level.ADVICE}, Level.PASSED),
        ({"public_host": Level.PASSED, "store": Level.BLOCKING}, Level.BLOCKING),
        ({"public_host": Level.NOTE, "store": Level.BLOCKING}, Level.BLOCKING),
        ({"public_host": Level.NOTE, "store": Level.PASSED}, Level.NOTE),
        ({"store": Level.PASSED}, Level.NOTE),
    ],
)
def test_the_first_line_is_green_only_if_plone_has_seen_the_result(levels, expected):
    assert summarize(levels).level is expected


def test_the_first_line_counts_all_articles_also_during_a_search(newsroom):
    newsroom.publish("a")
    newsroom.publish("b", effective_date=NEXT_WEEK)
    newsroom.draft("c")
    newsroom.draft("d")
    line = newsroom.page(STATUS, params={"title": "c"}).get_element_by_id("summary")
    summary = newsroom.status(newsroom.url)["summary"]
    assert summary["level"] == "blocking"  # Google cannot reach localhost.
    assert "alert-danger" in line.classes
    assert words(line) == f"{summary['message']} Listed now: 1 Scheduled: 1 Left out: 2"
    assert line.xpath(".//a/@href") == [
        f"{newsroom.url}/{STATUS}#{group}" for group in overview.GROUPS
    ]


def test_advice_differs_from_a_fault_by_order_colour_and_word(newsroom):
    api.portal.set_registry_record("plone.portal_timezone", "Asia/Tokyo")
    api.portal.set_registry_record("plone.robots_txt", "User-agent: *\nDisallow: /")
    page = newsroom.page(STATUS)
    shown = page.xpath("//*[@id='health']/div")
    fault = page.get_element_by_id("check-robots_blocked")
    assert "alert-danger" in fault.classes
    assert "Must be fixed" in words(fault)
    for name in ("time_zone", "visible_date", "favicon"):
        advice = page.get_element_by_id(f"check-{name}")
        assert shown.index(fault) < shown.index(advice)
        assert "alert-info" in advice.classes
        assert "Advice" in words(advice)


def test_merely_old_articles_come_last_across_batches(newsroom, clock, monkeypatch):
    newsroom.draft("story draft")
    newsroom.publish("story excluded", news_exclude=True)
    newsroom.request("")
    clock.shift(timedelta(hours=1))
    newsroom.publish("story of days ago", effective_date=DateTime() - 3)
    for number in range(3):
        newsroom.publish(f"story imported {number}", effective_date=LAST_YEAR)
    first = {"story draft", "story excluded"}
    assert len(left_out(newsroom)) == 6
    assert set(left_out(newsroom, b_size=2)) == first
    assert set(left_out(newsroom, b_size=2, title="story")) == first
    monkeypatch.setattr(overview, "MAX_FOUND", 2)
    assert set(left_out(newsroom, b_size=2)) == first


def test_a_row_has_a_few_words(newsroom):
    newsroom.publish("a", effective_date=LAST_YEAR)
    (row,) = newsroom.page(STATUS).xpath("//*[@id='left_out']//tbody/tr")
    assert words(row) == "a Too old: 21 February 2026"
    assert newsroom.status("a")["brief"] == "Too old: 21 February 2026"
    assert set(briefs.WORDS) == set(Reason)


def test_a_rightly_scheduled_article_is_no_warning(newsroom):
    newsroom.publish("a", effective_date=NEXT_WEEK)
    newsroom.publish("b", effective_date=NEXT_WEEK, news_exclude=True)
    for name, group, colour in [
        ("a", "scheduled", "info"),
        ("b", "left_out", "warning"),
    ]:
        assert newsroom.status(name)["group"] == group
        verdict = newsroom.page(f"{name}/{STATUS}").get_element_by_id("verdict")
        assert f"alert-{colour}" in verdict.classes


def test_a_pending_scheduled_article_says_once_that_it_needs_approval(newsroom):
    article = newsroom.draft("a", effective_date=NEXT_WEEK)
    assert "must be published first" in newsroom.text(f"a/{STATUS}", "verdict")
    api.content.transition(article, "submit")
    verdict = newsroom.text(f"a/{STATUS}", "verdict", auth=newsroom.user("Owner"))
    assert verdict.count("needs approval") == verdict.count("To change this") == 1


@pytest.mark.parametrize("check", ["scan", "store"])
def test_reading_again_says_what_it_read_and_corrected(newsroom, check):
    article = newsroom.publish("a")
    newsroom.publish("b")
    assert "changes no article and no date" in newsroom.text(STATUS, "scan")
    article.title = "Changed by a script"
    assert "changes no article and no date" in newsroom.text(STATUS, "check-store")
    form = {"repair": check, "_authenticator": newsroom.token()}
    page = newsroom.request(STATUS, "POST", auth=MANAGER, data=form).text
    report = newsroom.status(newsroom.url)["scan_report"]
    assert report == "Articles read: 2. Corrected in the sitemap: 1."
    assert report in words(html.fromstring(page))
    assert "Done." not in page
    assert report not in newsroom.request(STATUS, auth=MANAGER).text


def test_a_button_that_is_no_longer_needed_reports_no_scan(newsroom):
    form = {"repair": "unreadable", "_authenticator": newsroom.token()}
    page = newsroom.request(STATUS, "POST", auth=MANAGER, data=form).text
    assert "Nothing was changed." in page
    assert "Articles read" not in page


def test_each_page_has_a_title_of_its_own(newsroom):
    newsroom.publish("a", title="<b>Sold</b>")
    site = newsroom.page("@@mail-controlpanel").findtext(".//title")
    assert "News sitemap" not in site
    for view, name in [
        ("controlpanel", "Settings"),
        ("status", "Status"),
        ("migration", "Migration"),
    ]:
        page = newsroom.page(f"@@news-sitemap-{view}")
        assert page.xpath("//h1/text()") == [f"News sitemap: {name}"]
        assert page.xpath("//head/title/text()") == [f"News sitemap: {name} — {site}"]
    title = newsroom.page(f"a/{STATUS}").findtext(".//title")
    assert title == f"Google News — <b>Sold</b> — {site}"


def test_a_classic_site_shows_no_proxy_rule(newsroom):
    assert not newsroom.page(STATUS).xpath("//*[@id='proxy-rule']")
    assert "proxy_pass" in newsroom.status(newsroom.url)["proxy_rule"]


def test_an_unconnected_search_console_is_one_line_below_the_lists(newsroom):
    newsroom.publish("a")
    (line,) = newsroom.page(STATUS).xpath(
        "//*[@id='articles']/following::details[@id='google'][not(@open)]/summary"
    )
    assert "is optional" in words(line)
    service = "a/@news-sitemap-google?ask=false"
    assert newsroom.rest(service).json()["connected"] is False
    assert newsroom.rest(service, auth=newsroom.user("Reader")).status_code == 401
