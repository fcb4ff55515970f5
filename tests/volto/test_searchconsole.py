"""Asking Google from both status screens, against the stand-in."""

from playwright.sync_api import expect
from tests.volto.screens import inspect_at_both_widths

import pytest


SCREENS = ["/controlpanel/news-sitemap/status", "/press/new-ferry/news-sitemap-status"]
SERVICE = "**/@news-sitemap-google?*"


@pytest.fixture(autouse=True)
def no_calls_or_faults(google):
    google.calls.clear()
    google.faults.clear()


def press(page, button, words):
    page.get_by_role("button", name=button).click()
    expect(page.locator("#google")).to_contain_text(words)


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
    page = browse(site, "/press/new-ferry/news-sitemap-status", "Site Administrator")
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


@pytest.mark.parametrize("path", SCREENS)
def test_the_page_says_that_it_waits(site, browse, path):
    page = browse(site, path, "Site Administrator")
    page.locator("#google").wait_for()
    held = []
    page.route(SERVICE, lambda route: held.append(route))
    press(page, "Ask Google", "Waiting for Google")
    inspect_at_both_widths(page, "google-waiting")
    page.get_by_role("button", name="Ask Google").press("Enter")
    (request,) = held
    request.continue_()
    expect(page.locator("#google")).not_to_contain_text("Waiting for Google")
    expect(page.locator("#google h3").first).to_be_visible()


@pytest.mark.parametrize("path", SCREENS)
def test_a_failed_request_to_plone_is_named_and_the_next_press_works(
    site, browse, path
):
    page = browse(site, path, "Site Administrator")
    failed = "The request to the server failed."

    def works_again():
        page.get_by_role("button", name="Ask Google").click()
        expect(page.get_by_text(failed)).to_have_count(0)
        expect(page.get_by_text("Waiting for Google")).to_have_count(0)
        expect(page.locator("#google h3").first).to_be_visible()

    page.locator("#google").wait_for()
    page.context.set_offline(True)
    press(page, "Ask Google", failed)
    page.context.set_offline(False)
    works_again()

    for status, words in [(504, "HTTP 504"), (200, failed)]:
        answer = {"status": status, "content_type": "text/html", "body": "<p>Proxy"}
        page.route(SERVICE, lambda route, _, a=answer: route.fulfill(**a), times=1)
        press(page, "Ask Google", words)
        works_again()

    session = page.context.cookies()
    page.context.clear_cookies()
    press(page, "Ask Google", "Your session has ended")
    inspect_at_both_widths(page, "google-session")
    page.context.add_cookies(session)
    works_again()
