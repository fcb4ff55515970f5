"""Asking Google from both status screens, against the stand-in."""

from playwright.sync_api import expect
from tests.volto.screens import inspect

import pytest


@pytest.fixture(autouse=True)
def no_calls_or_faults(google):
    google.calls.clear()
    google.faults.clear()


def press(page, button, words):
    page.get_by_role("button", name=button).click()
    expect(page.locator("#google")).to_contain_text(words)


def inspect_at_both_widths(page, name):
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 800})
        inspect(page, name)


def test_an_administrator_submits_the_sitemap(site, google, browse):
    page = browse(site, "/controlpanel/news-sitemap/status", "Site Administrator")
    page.locator("#health").wait_for()
    assert google.calls == []
    press(page, "Ask Google", "has not been submitted")
    inspect_at_both_widths(page, "google-site")
    press(page, "Submit to Google", "The sitemap is submitted.")
    assert list(google.sitemaps) == [f"{site.url}/news-sitemap.xml"]
    expect(page.get_by_role("button", name="Submit to Google")).to_have_count(0)


def test_an_editor_asks_about_an_article(site, google, browse):
    address = f"{site.url}/news/harbour-reopens"
    reason = "Duplicate, <b>Google</b> chose a different canonical"
    google.pages[address] = {
        "verdict": "NEUTRAL",
        "coverageState": reason,
        "googleCanonical": f"{site.url}/news/{'storm-' * 12}",
    }
    google.traffic[address, "GOOGLE_NEWS"] = 7, 90
    page = browse(site, f"{address}/news-sitemap-status", "Editor")
    page.locator("#verdict").wait_for()
    assert google.calls == []
    press(page, "Ask Google", reason)
    expect(page.locator("#google")).to_contain_text("Clicks: 7. Impressions: 90.")
    expect(page.locator(f"#google a[href='{google.link}']")).to_be_visible()
    inspect_at_both_widths(page, "google-article")


def test_each_failure_replaces_the_last(site, google, browse):
    page = browse(site, "/press/new-ferry/news-sitemap-status", "Editor")
    for status, words in [
        (401, "refused the key"),
        (403, google.account),
        (404, "did not find"),
        (429, "limit"),
        (500, "HTTP 500"),
    ]:
        google.refuse("urlInspection.index.inspect", status)
        press(page, "Ask Google", words)
    expect(page.locator("#google")).not_to_contain_text("refused the key")
    inspect_at_both_widths(page, "google-failure")
