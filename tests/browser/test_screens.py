"""What a new user runs into, in a window of ordinary height."""

from collective.newssitemap.browser import pages
from datetime import timedelta
from demo.articles import fill
from playwright.sync_api import expect
from plone import api

import pytest
import re


PANEL, STATUS = "@@news-sitemap-controlpanel", "@@news-sitemap-status"
WIDTHS = pytest.mark.parametrize("width", [1280, 390])

# Whether the element itself is what one sees at its middle
IS_UNCOVERED = """element => {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return element.contains(document.elementFromPoint(x, y));
}"""
# The words that are spread over more than one line
BROKEN_WORDS = """element => {
    const broken = [];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        for (const word of walker.currentNode.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(walker.currentNode, word.index);
            range.setEnd(walker.currentNode, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""


def visit(page, url):
    page.goto(url)
    page.wait_for_load_state("networkidle")


def expect_in_view(locator):
    expect(locator).to_be_in_viewport(ratio=0.9)
    locator.page.wait_for_function(IS_UNCOVERED, arg=locator.element_handle())


@WIDTHS
@pytest.mark.parametrize(
    ("path", "tab", "label"),
    [
        (PANEL, "Search engines", "IndexNow key"),
        ("a/edit", "Google News", "Stock tickers"),
        ("++add++Folder", "Google News section", "Public URL"),
    ],
)
def test_an_error_is_in_view(newsroom, log_in, width, path, tab, label):
    newsroom.publish("a")
    page = log_in("Site Administrator", width=width, height=700)
    visit(page, f"{newsroom.url}/{path}")
    if "add" in path:
        page.fill("#form-widgets-IDublinCore-title", "Sport")
    page.click(f".autotoc-nav >> text={tab}")
    page.get_by_label(label).fill("x")
    with page.expect_navigation():
        page.get_by_role("button", name="Save").click()
    page.wait_for_load_state("networkidle")
    expect_in_view(page.get_by_label(label))
    expect_in_view(page.get_by_text("“x” is not").first)
    page.screenshot(path=f"build/screenshots/error-{label}-{width}.png")


def test_generating_a_key_replaces_none_unasked(newsroom, log_in):
    page = log_in("Site Administrator")
    visit(page, f"{newsroom.url}/{PANEL}#field-indexnow_key")
    key = page.get_by_label("IndexNow key")
    generate = page.locator("#formfield-form-widgets-indexnow_key").get_by_text(
        "Generate"
    )
    generate.click()
    expect(key).to_have_value(re.compile("^[0-9a-f]{32}$"))
    key.fill("my-own-key")
    page.once("dialog", lambda dialog: dialog.dismiss())
    generate.click()
    expect(key).to_have_value("my-own-key")
    page.once("dialog", lambda dialog: dialog.accept())
    generate.click()
    generated = key.input_value()
    assert generated != "my-own-key"
    page.screenshot(path="build/screenshots/key.png")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#cron-line")).to_contain_text(generated)
    assert newsroom.request(f"{generated}.txt").text == generated


@pytest.mark.parametrize("field", ["publication_name", "portal_types"])
def test_the_buttons_never_hide_the_focused_field(newsroom, log_in, field):
    page = log_in("Site Administrator", width=390, height=700)
    visit(page, f"{newsroom.url}/{PANEL}#field-{field}")
    expect(page.locator(f"#formfield-form-widgets-{field} :focus")).to_be_attached()
    seen = 0
    while page.locator(".field :focus").count():
        expect_in_view(page.locator(".field :focus"))
        page.keyboard.press("Tab")
        seen += 1
    assert seen >= 10


@WIDTHS
def test_search_results_are_in_view(newsroom, log_in, clock, width):
    newsroom.publish("cafe", title="Café opens")
    clock.shift(timedelta(days=9))
    fill(newsroom.portal)
    page = log_in("Site Administrator", width=width, height=700)
    visit(page, f"{newsroom.url}/{STATUS}")
    page.get_by_role("searchbox", name="Search by title").fill("cafe")
    page.keyboard.press("Enter")
    expect_in_view(page.locator("td", has_text="Too old: 1 March"))
    page.screenshot(path=f"build/screenshots/search-{width}.png")


def test_the_remedy_opens_the_right_tab(newsroom, log_in, clock):
    newsroom.publish("a")
    clock.shift(timedelta(days=9))
    page = log_in("Editor", height=700)
    visit(page, f"{newsroom.url}/a/{STATUS}")
    page.locator("#verdict").get_by_role("link").click()
    expect(page.locator(".autotoc-nav .active")).to_have_text("Dates")
    expect_in_view(page.get_by_label("Publishing Date"))


def test_rows_are_readable_on_a_phone_in_german(newsroom, log_in):
    fill(newsroom.portal)
    api.portal.set_registry_record("plone.available_languages", ["de"])
    api.portal.set_registry_record("plone.default_language", "de")
    page = log_in("Site Administrator", width=390)
    visit(page, f"{newsroom.url}/{STATUS}")
    page.screenshot(path="build/screenshots/status-german-390.png", full_page=True)
    for group in ("listed", "scheduled", "left_out", "sections"):
        assert page.locator(f"#{group} tbody").evaluate(BROKEN_WORDS) == []


def test_a_checks_button_mends_it(newsroom, log_in):
    page = log_in("Site Administrator")
    visit(page, f"{newsroom.url}/{STATUS}")
    page.get_by_role("button", name="Show the date to visitors").click()
    expect(page.locator("#checks-passed #check-visible_date")).to_be_attached()
    expect(page.locator("#check-visible_date")).to_be_hidden()


@WIDTHS
def test_the_next_page_of_a_list_is_in_view(newsroom, log_in, width):
    for number in range(26):
        newsroom.draft(f"a{number}")
    page = log_in("Site Administrator", width=width, height=700)
    visit(page, f"{newsroom.url}/{STATUS}")
    with page.expect_navigation():
        page.locator("#left_out .next a").click()
    expect(page.locator("#left_out tbody tr")).to_have_count(1)
    expect_in_view(page.locator("#left_out tbody tr"))
    page.screenshot(path=f"build/screenshots/next-page-{width}.png")


def test_the_links_to_many_pages_fit_a_phone(newsroom, log_in, monkeypatch):
    monkeypatch.setattr(pages, "BATCH_SIZE", 1)
    for number in range(17):
        newsroom.draft(f"a{number}")
    page = log_in("Site Administrator", width=390, height=700)
    visit(page, f"{newsroom.url}/{STATUS}")
    page.locator("#summary").get_by_role("link", name="Left out: 17").click()
    expect_in_view(page.locator("#left_out .next a"))
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@WIDTHS
def test_a_reviewer_who_may_not_edit_reaches_the_state_control(newsroom, log_in, width):
    newsroom.draft("a")
    page = log_in("Reviewer", "Reader", width=width)
    visit(page, f"{newsroom.url}/a/{STATUS}")
    page.locator("#verdict").get_by_role("link").click()
    page.check("[name=workflow_action][value=publish]")
    page.screenshot(path=f"build/screenshots/state-{width}.png")
    with page.expect_navigation():
        page.get_by_role("button", name="Save").click()
    assert newsroom.listed() == ["a"]


@WIDTHS
def test_the_tab_says_what_it_inherits(newsroom, log_in, width):
    values = {"news_section_genres": ["PressRelease"], "news_section_exclude": True}
    newsroom.publish("a", newsroom.folder("press", **values))
    page = log_in("Editor", width=width, height=900)
    visit(page, f"{newsroom.url}/press/a/edit#field-news_exclude")
    expect_in_view(page.get_by_text("it is excluded already"))
    expect(page.get_by_text("The default: Press release")).to_be_visible()
    page.screenshot(path=f"build/screenshots/inherited-{width}.png", full_page=True)


@WIDTHS
def test_a_button_makes_the_dates_agree(newsroom, log_in, clock, width):
    newsroom.draft("a")
    newsroom.rest("a/@workflow/submit", "POST")
    clock.shift(timedelta(days=3))
    newsroom.rest("a/@workflow/publish", "POST")
    api.portal.set_registry_record("plone.robots_txt", "User-agent: *\nDisallow: /")
    page = log_in("Editor", width=width)
    visit(page, f"{newsroom.url}/a/{STATUS}")
    page.screenshot(path=f"build/screenshots/dates-{width}.png")
    page.get_by_role("button", name="Show readers Google's date").click()
    expect(page.get_by_text("Done.")).to_be_visible()
    expect(page.locator("#advice-date_differs")).to_have_count(0)


@WIDTHS
@pytest.mark.parametrize(
    ("check", "field"),
    [
        ("robots_sitemap", "robots_txt"),
        ("favicon", "site_favicon"),
        ("visible_date", "display_publication_date_in_byline"),
    ],
)
def test_a_check_leads_to_its_field_of_the_site_settings(
    newsroom, log_in, width, check, field
):
    api.portal.set_registry_record("plone.robots_txt", "User-agent: *")
    page = log_in("Site Administrator", width=width, height=700)
    visit(page, f"{newsroom.url}/{STATUS}")
    page.locator(f"#check-{check}").get_by_role("link").click()
    page.wait_for_load_state("networkidle")
    expect_in_view(page.locator(f"#formfield-form-widgets-{field} :focus"))
    page.screenshot(path=f"build/screenshots/site-{field}-{width}.png")
