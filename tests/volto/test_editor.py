"""An editor's way from an article to its status, and back."""

from playwright.sync_api import expect
from tests.volto.screens import expect_cursor_in

import pytest


ARTICLE = "/business/shipyard-sold"


def open_status(page):
    page.get_by_role("button", name="More").click()
    page.get_by_role("link", name="Google News").click()


def test_the_toolbar_leads_to_an_articles_values(site, browse):
    page = browse(site, ARTICLE, "Editor")
    open_status(page)
    expect(page.locator("#verdict")).to_contain_text("Listed until")
    expect(page.locator("#verdict a")).to_have_text(f"{site.url}/news-sitemap.xml")
    expect(page.locator("#details")).to_contain_text("LON:YRD, NYSE:QUAY")
    picture = page.get_by_role("img", name="The picture that Google gets")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("link", name="Back").click()
    expect(page).to_have_url(site.url + ARTICLE)


def test_the_toolbar_follows_navigation(site, browse):
    page = browse(site, ARTICLE, "Editor")
    page.get_by_role("link", name="Jobs").first.click()
    page.get_by_role("link", name="Deckhand wanted").wait_for()
    page.get_by_role("button", name="More").click()
    page.get_by_role("link", name="History").wait_for()
    expect(page.get_by_role("link", name="Google News")).to_have_count(0)
    page.get_by_role("link", name="Deckhand wanted").click()
    page.get_by_role("heading", name="Deckhand wanted", level=1).wait_for()
    open_status(page)
    expect(page).to_have_url(f"{site.url}/jobs/deckhand/news-sitemap-status")


def test_a_reasons_link_leads_to_the_field_that_mends_it(site, browse):
    path = site.publish("a", news_exclude=True)
    page = browse(site, path, "Editor")
    open_status(page)
    expect(page.get_by_text("It has no picture")).to_be_visible()
    page.locator("#verdict").get_by_role("link").click()
    field = page.locator(".field-wrapper-news_exclude")
    expect(field).to_be_in_viewport()
    field.locator("label").click()
    page.get_by_role("button", name="Save").click()
    expect(page).to_have_url(f"{site.url}/{path}")
    open_status(page)
    expect(page.locator("#verdict")).to_contain_text("Listed until")
    assert f"{site.url}/{path}<" in site.get("news-sitemap.xml").text


def test_the_advice_on_a_picture_leads_to_a_field_for_one(site, browse):
    path = site.publish("a")
    page = browse(site, f"{path}/news-sitemap-status", "Editor")
    page.locator(".remedy", has_text="no picture").get_by_role("link").click()
    field = page.locator("[class*=field-wrapper-][class*=image]:focus-within")
    expect(field).to_be_in_viewport()


@pytest.mark.parametrize(
    ("width", "sidebar"), [(1280, "true"), (1280, "false"), (390, "false")]
)
def test_a_link_shows_a_sections_exclusion(site, browse, width, sidebar):
    section = site.publish("s", portal_type="Document", news_section_exclude=True)
    status = f"{site.publish('a', folder=section)}/news-sitemap-status"
    page = browse(site, status, "Editor", width=width, sidebar_expanded=sidebar)
    page.get_by_role("link", name="Edit the section").click()
    expect_cursor_in(page, "news_section_exclude")
    page.keyboard.press("Space")
    page.get_by_role("button", name="Save").click()
    expect(page).to_have_url(f"{site.url}/{section}")
    assert site.rest("GET", section)["news_section_exclude"] is False


def test_a_link_shows_its_field_in_any_form(site, browse):
    # This block puts its own tab in front in the sidebar.
    listing = {"blocks": {"a": {"@type": "listing"}}, "blocks_layout": {"items": ["a"]}}
    page = browse(site, "/", "Editor")
    for path, names, shown in [
        (site.publish("a", **listing), "news_exclude", "news_exclude"),
        (site.publish("b"), "no_such_field,image", "image"),
        (site.publish("c"), "expires", "expires"),
        (site.publish("d", portal_type="Link", remoteUrl="/"), "subjects", "subjects"),
    ]:
        page.goto(f"{path}/edit#field-{names}", wait_until="networkidle")
        expect_cursor_in(page, shown)


@pytest.mark.parametrize(
    ("width", "toolbar"), [(1280, "true"), (1280, "false"), (390, "true")]
)
def test_a_link_opens_the_workflows_control(site, browse, width, toolbar):
    path = site.add("a", "Document", title="A private folder")
    roles = "Reviewer", "Reader"
    page = browse(site, f"{path}#state", *roles, width=width, toolbar_expanded=toolbar)
    expect_cursor_in(page, "state-select")


def test_a_pages_own_anchor_does_not_open_that_control(site, browse):
    heading = {
        "@type": "slate",
        "value": [{"type": "h2", "children": [{"text": "State"}]}],
    }
    path = site.publish("a", blocks={"a": heading}, blocks_layout={"items": ["a"]})
    page = browse(site, f"{path}#state", "Manager")
    page.get_by_role("button", name="More").click()
    expect(page.locator("h2#state")).to_be_visible()
    expect(page.get_by_role("link", name="History")).to_be_visible()


def test_what_is_typed_into_a_list_is_saved(site, browse):
    path = site.publish("a", news_keywords=["old"])
    page = browse(site, f"{path}/edit", "Editor")
    page.get_by_label("Keywords").press("Control+End")
    page.keyboard.type("\nport dues, ferry")
    page.get_by_label("Stock tickers").press_sequentially("lon:yrd")
    page.get_by_role("button", name="Save").click()
    expect(page).to_have_url(f"{site.url}/{path}")
    saved = site.rest("GET", path)
    assert saved["news_keywords"] == ["old", "port dues", "ferry"]
    assert saved["news_stock_tickers"] == ["LON:YRD"]


def test_an_article_from_the_add_form_is_listed(site, browse):
    page = browse(site, "/news/add?type=News%20Item", "Contributor")
    page.locator("#field-title").fill("Dues")
    page.get_by_label("Keywords").fill("port dues")
    page.get_by_role("button", name="Save").click()
    expect(page).to_have_url(f"{site.url}/news/dues")
    site.added.append("news/dues")
    site.rest("POST", "news/dues/@workflow/publish")
    assert ">port dues<" in site.get("news-sitemap.xml").text


def test_the_sidebar_says_what_an_article_inherits(site, browse):
    path = site.publish("a", folder="press")
    page = browse(site, f"{path}/edit#field-news_genres", "Editor")
    expect(page.get_by_text("The default: Press release")).to_be_in_viewport()


@pytest.mark.parametrize("name", ["marche-de-nuit", "first-snow"])
def test_the_demos_articles_in_other_languages_have_their_fields(site, browse, name):
    page = browse(site, f"/news/{name}/edit", "Editor")
    expect(page.locator("#field-news_keywords")).to_be_visible()


def test_a_refused_ticker_comes_into_view(site, browse):
    page = browse(site, f"{ARTICLE}/edit", "Editor")
    field = page.locator(".field-wrapper-news_stock_tickers")
    field.locator("textarea").fill("no ticker")
    page.locator("#field-title").click()
    expect(field).not_to_be_in_viewport()
    page.get_by_role("button", name="Save").click()
    expect(field.locator(".form-error-label")).to_be_in_viewport()


def test_a_cancelled_refusal_does_not_take_the_next_forms_cursor(site, browse):
    path = site.publish("a")
    page = browse(site, f"{path}/edit", "Editor")
    tickers = page.get_by_label("Stock tickers")
    for _ in range(2):
        tickers.fill("no ticker")
        page.locator("#field-title").click()
        page.get_by_role("button", name="Save").click()
        expect_cursor_in(page, "news_stock_tickers")
        page.get_by_role("button", name="Cancel").click()
        page.get_by_role("link", name="Edit", exact=True).click()
        expect(tickers).to_have_value("")
        page.evaluate("() => new Promise(requestIdleCallback)")
        expect(tickers).not_to_be_focused()
        expect(tickers).not_to_be_in_viewport()


def test_a_refused_value_costs_no_new_article(site, browse):
    page = browse(site, "/news/add?type=News%20Item", "Contributor")
    page.locator("#field-title").fill("Burgers")
    text = page.locator(".block.slate [contenteditable]").first
    text.click()
    page.keyboard.type("A long story")
    page.get_by_role("button", name="News Item").click()
    page.get_by_label("Stock tickers").fill("McDonald's")
    page.get_by_role("button", name="Save").click()
    message = page.locator(".field-wrapper-news_stock_tickers .form-error-label")
    expect(message).to_contain_text("McDonald")
    expect(message).to_be_in_viewport()
    expect(text).to_have_text("A long story")
    page.screenshot(path="build/screenshots/volto-refused-ticker.png")
    page.get_by_label("Stock tickers").fill("NYSE:MCD")
    page.get_by_role("button", name="Save").click()
    expect(page).to_have_url(f"{site.url}/news/burgers")
    site.added.append("news/burgers")
    expect(page.get_by_text("A long story")).to_be_visible()


def test_a_refused_public_url_is_explained_in_words(site, browse):
    path = site.add("s", "Document", title="Sport")
    page = browse(site, f"{path}/edit", "Site Administrator")
    page.locator("#field-title").fill("Games")
    page.get_by_label("Public URL").fill("McDonald's")
    page.get_by_role("button", name="Save").click()
    message = page.locator(".field-wrapper-news_section_public_url .form-error-label")
    expect(message).to_contain_text("McDonald")
    expect(message).to_be_in_viewport()
    expect(page.locator("#field-title")).to_have_value("Games")
    expect(page.locator("body")).not_to_contain_text("'field'", use_inner_text=True)
    page.screenshot(path="build/screenshots/volto-refused-url.png")


def test_the_status_follows_a_renamed_article(site, browse):
    old = site.publish("old")
    site.rest("PATCH", old, id="new")
    site.added[-1] = "news/new"
    page = browse(site, "/robots.txt", "Editor")
    statuses = []
    page.on("response", lambda response: statuses.append(response.status))
    page.goto(f"{old}/news-sitemap-status")
    expect(page.locator("#verdict")).to_contain_text("Listed until")
    expect(page).to_have_url(f"{site.url}/news/new/news-sitemap-status")
    assert max(statuses) < 500


def test_a_member_gets_no_status(site, browse):
    for path in (f"{ARTICLE}/news-sitemap-status", "/controlpanel/news-sitemap"):
        page = browse(site, path, "Member")
        expect(page.get_by_role("heading", name="Unauthorized")).to_be_visible()
