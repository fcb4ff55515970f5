"""A translator's way through Volto's form for a new translation."""

from playwright.sync_api import expect
from tests.volto.sites import demo_site

import pytest


ARTICLE = {
    "news_exclude": True,
    "news_access": "Subscription",
    "news_genres": ["OpEd"],
    "news_stock_tickers": ["LON:YRD"],
}
SECTION = {
    "news_section_exclude": True,
    "news_section_access": "Subscription",
    "news_section_genres": ["OpEd"],
}


@pytest.fixture(scope="module")
def multilingual(tmp_path_factory):
    home = tmp_path_factory.mktemp("multilingual")
    with demo_site(home, RAZZLE_MULTILINGUAL="1") as site:
        site.rest("PATCH", "@controlpanels/language", available_languages=["en", "de"])
        site.rest("POST", "@addons/plone.app.multilingual/install")
        yield site


def tokens(value):
    """A value as REST takes it. REST gives a choice together with its title."""
    if isinstance(value, list):
        return [tokens(each) for each in value]
    return value["token"] if isinstance(value, dict) else value


def start_translation(page, title):
    page.locator("tr", has_text="Deutsch").locator("a.button").click()
    page.locator("#sidebar #field-title").fill(title)


def save_translation(site, page, path):
    page.locator("#toolbar-save").click()
    expect(page).to_have_url(f"{site.url}/{path}")
    return site.rest("GET", path)


@pytest.mark.parametrize(
    ("name", "portal_type", "values"),
    [("article", "News Item", ARTICLE), ("section", "Document", SECTION)],
)
def test_a_translation_starts_with_its_originals_values(
    multilingual, browse, name, portal_type, values
):
    path = multilingual.publish(name, portal_type=portal_type, folder="en", **values)
    page = browse(multilingual, f"{path}/manage-translations", "Manager")
    start_translation(page, name)
    expect(page.locator(f"#sidebar #field-{next(iter(values))}")).to_be_checked()
    saved = save_translation(multilingual, page, f"de/{name}")
    assert {key: tokens(saved[key]) for key in values} == values


def test_it_starts_with_what_the_original_inherits(multilingual, browse):
    folder = multilingual.publish("s", portal_type="Document", folder="en", **SECTION)
    path = multilingual.publish("c", folder=folder)
    page = browse(multilingual, f"{path}/manage-translations", "Manager")
    start_translation(page, "c")
    expect(page.locator("#sidebar #field-news_exclude")).to_be_checked()
    expect(page.locator("#sidebar #field-news_genres")).to_contain_text("Gastkommentar")
    access = page.locator("#sidebar #field-news_access")
    expect(access).to_contain_text("Abonnement")
    access.scroll_into_view_if_needed()
    page.screenshot(path="build/screenshots/volto-translation-inherited.png")
    saved = save_translation(multilingual, page, "de/c")
    assert saved["news_exclude"] is True
    assert tokens([saved["news_access"], saved["news_genres"]]) == [
        "Subscription",
        ["OpEd"],
    ]


def test_the_translator_can_change_them(multilingual, browse):
    path = multilingual.publish("a", folder="en", news_keywords=["port"], **ARTICLE)
    page = browse(multilingual, f"{path}/manage-translations", "Manager")
    start_translation(page, "b")
    page.locator("#sidebar .field-wrapper-news_exclude label").click()
    page.locator("#sidebar #field-news_stock_tickers").clear()
    page.locator("#sidebar #field-news_access input").first.press("Backspace")
    page.screenshot(path="build/screenshots/volto-translation.png")
    saved = save_translation(multilingual, page, "de/b")
    assert saved["news_exclude"] is False
    assert not saved["news_stock_tickers"]
    assert not saved["news_access"]
    assert not saved["news_keywords"]
    assert tokens(saved["news_genres"]) == ["OpEd"]
    assert multilingual.rest("GET", path)["news_exclude"] is True

    page.goto("/de/add?type=News%20Item")
    expect(page.locator("#field-news_exclude")).not_to_be_checked()
