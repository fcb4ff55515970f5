"""Asking Google from both status pages, in Chromium, against the stand-in."""

from collective.newssitemap.searchconsole import transport
from playwright.sync_api import expect
from tests.browser.test_pages import inspect
from tests.searchconsole import google_fixture  # noqa: F401

import pytest


SITE = "https://www.example.org"
ADDRESS = f"{SITE}/storm"


@pytest.fixture(autouse=True)
def article(newsroom, google):
    google.properties["sc-domain:example.org"] = "SITE_FULL_USER"
    newsroom.configure(public_url=SITE)
    newsroom.publish("storm", title="Storm closes the harbour")


def open_status(page, url):
    page.goto(f"{url}/@@news-sitemap-status", wait_until="networkidle")


def press(page, button, words):
    page.get_by_role("button", name=button).click()
    expect(page.locator("#google-answer")).to_contain_text(words, timeout=30_000)


@pytest.mark.parametrize("width", [1280, 375])
def test_an_administrator_submits_the_sitemap(newsroom, google, log_in, width):
    page = log_in("Site Administrator", width=width)
    open_status(page, newsroom.url)
    assert google.calls == []
    press(page, "Ask Google", "has not been submitted")
    inspect(page, f"google-unknown-{width}")
    press(page, "Submit to Google", "The sitemap is submitted.")
    inspect(page, f"google-submitted-{width}")
    assert len(google.called("sitemaps.submit")) == 1
    assert page.url == f"{newsroom.url}/@@news-sitemap-status"


@pytest.mark.parametrize("width", [1280, 375])
def test_an_editor_asks_about_an_article(newsroom, google, log_in, width):
    reason = "Duplicate, <b>Google</b> chose a different canonical"
    google.pages[ADDRESS] = {
        "verdict": "NEUTRAL",
        "coverageState": reason,
        "lastCrawlTime": "2027-03-01T11:30:00Z",
        "googleCanonical": f"{SITE}/news/{'storm-' * 12}",
    }
    google.traffic[ADDRESS, "GOOGLE_NEWS"] = 7, 90
    page = log_in("Editor", width=width)
    open_status(page, f"{newsroom.url}/storm")
    assert google.calls == []
    press(page, "Ask Google", reason)
    expect(page.locator("#google")).to_contain_text("Clicks: 7. Impressions: 90.")
    inspect(page, f"google-article-{width}")


@pytest.mark.parametrize("place", ["", "/storm"], ids=["site", "article"])
def test_each_failure_replaces_the_last(newsroom, google, log_in, monkeypatch, place):
    page = log_in("Site Administrator")
    open_status(page, newsroom.url + place)
    for status, words in [
        (401, "refused the key"),
        (403, google.account),
        (404, "did not find"),
        (429, "limit"),
        (500, "HTTP 500"),
    ]:
        google.refuse("sites.list", status)
        press(page, "Ask Google", words)
    google.garble("sites.list", {"siteEntry": [{}]})
    press(page, "Ask Google", "incomplete")
    monkeypatch.setattr(transport, "DEADLINE_SECONDS", 0.2)
    google.stall("token")
    press(page, "Ask Google", "did not answer in time")
    expect(page.locator("#google .alert")).to_have_count(1)
    inspect(page, f"google-failure{place.replace('/', '-')}")


def test_the_button_waits_for_its_answer(newsroom, google, log_in):
    page = log_in("Site Administrator")
    open_status(page, newsroom.url)
    google.stall("token")
    page.get_by_role("button", name="Ask Google").dblclick()
    expect(page.locator("#google form")).to_have_css("opacity", "0.5")
    google.released.set()
    expect(page.locator("#google-answer")).to_contain_text("cannot reach Google")
    expect(page.locator("#google form")).to_have_css("opacity", "1")
    assert len(google.calls) == 1
