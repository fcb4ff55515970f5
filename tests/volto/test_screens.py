"""Each screen is accessible, fits a phone, and comes in six languages."""

from pathlib import Path
from playwright.sync_api import expect
from tests.volto.screens import inspect

import pytest
import re


ADDON = Path(__file__).parents[2] / "volto/packages/volto-newssitemap"


@pytest.mark.parametrize("width", [1280, 390])
def test_the_screens(site, browse, width):
    site.configure(indexnow_key="0123456789abcdef")
    for number in range(12):
        site.publish(f"a{number}", title=f"Tide table {number}")
    page = browse(site, "/controlpanel/news-sitemap", "Manager", width=width)
    for number in range(3):
        page.locator(".formtabs .item").nth(number).click()
        page.wait_for_load_state("networkidle")
        inspect(page, f"settings-{number}")
    for name, path in {
        "status": "/controlpanel/news-sitemap/status",
        "listed": "/business/shipyard-sold/news-sitemap-status",
        "left-out": "/jobs/deckhand/news-sitemap-status",
    }.items():
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(path, wait_until="networkidle")
        page.locator("#news-sitemap dl").first.wait_for()
        inspect(page, name)


def test_long_german_choices_fit_a_phone(site, browse):
    genres = ["PressRelease", "OpEd", "UserGenerated"]
    site.configure(default_genres=genres, default_access="Registration")
    page = browse(site, "/news", "Manager", width=390, language="de")
    with site.speaking("de"):
        page.goto("/controlpanel/news-sitemap", wait_until="networkidle")
        for number in range(3):
            page.locator(".formtabs .item").nth(number).click()
            page.wait_for_load_state("networkidle")
            inspect(page, f"settings-german-{number}")
            save = page.get_by_role("button", name="Speichern")
            expect(save).to_be_in_viewport(ratio=1)


def test_long_choices_fit_a_phone_in_the_form_of_a_type_without_blocks(site, browse):
    site.configure(portal_types=["Link"])
    path = site.add("a", "Link", title="A", remoteUrl="/", news_genres=["OpEd"])
    page = browse(site, f"{path}/edit#field-news_genres", "Editor", width=390)
    expect(page.get_by_text("Op-ed")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize(
    ("language", "verdict", "button"),
    [("de", "Aufgeführt bis", "Google fragen"), ("fr", "Listed until", "Ask Google")],
)
def test_one_language_on_a_screen(site, browse, language, verdict, button):
    """The site is in English, but Volto switches to the language of the article."""
    path = site.publish("a", language=language)
    page = browse(site, f"{path}/news-sitemap-status", "Editor")
    expect(page.locator("#verdict")).to_contain_text(verdict)
    expect(page.get_by_role("button", name=button)).to_be_visible()
    inspect(page, f"language-{language}")


@pytest.mark.parametrize(
    ("language", "folder", "button"),
    [
        ("de", "de", "Google fragen"),
        ("es", "es", "Preguntar a Google"),
        ("it", "it", "Chiedi a Google"),
        ("ja", "ja", "問い合わせる"),
        ("pt-br", "pt_BR", "Consultar o Google"),
    ],
)
def test_the_languages(site, browse, language, folder, button):
    # Volto speaks the language of the content.
    path = site.publish("a", language=language)
    page = browse(site, f"{path}/news-sitemap-status", "Editor", language=language)
    expect(page.get_by_role("button", name=button)).to_be_visible()

    ids = re.findall(r"id: '(.+)'", (ADDON / "src/messages.ts").read_text())
    catalog = (ADDON / f"locales/{folder}/LC_MESSAGES/volto.po").read_text()
    assert re.findall(r'msgid "(.+)"\nmsgstr ".+"', catalog) == sorted(ids)
