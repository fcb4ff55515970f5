"""An editor's way from an article to its status, and back."""

from playwright.sync_api import expect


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


def test_a_refused_ticker_comes_into_view(site, browse):
    page = browse(site, f"{ARTICLE}/edit", "Editor")
    field = page.locator(".field-wrapper-news_stock_tickers")
    field.locator("input").fill("no ticker")
    page.keyboard.press("Enter")
    page.locator("#field-title").click()
    expect(field).not_to_be_in_viewport()
    page.get_by_role("button", name="Save").click()
    expect(field.locator(".form-error-label")).to_be_in_viewport()


def test_a_member_gets_no_status(site, browse):
    for path in (f"{ARTICLE}/news-sitemap-status", "/controlpanel/news-sitemap"):
        page = browse(site, path, "Member")
        expect(page.get_by_role("heading", name="Unauthorized")).to_be_visible()
