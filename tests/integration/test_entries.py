"""What the forms store in lists of texts, and which languages they offer."""

from collective.newssitemap.install.backup import SETTINGS_KEY
from collective.newssitemap.upgrades import emptyentries
from lxml import etree
from plone import api
from plone.app.registry.exportimport.handler import RegistryExporter
from plone.app.registry.exportimport.handler import RegistryImporter
from Products.GenericSetup.context import DirectoryImportContext
from zope.annotation.interfaces import IAnnotations

import pytest


PANEL, REST_PANEL = "@@news-sitemap-controlpanel", "@controlpanels/news-sitemap"
SAVE = "form.buttons.save"
LANGUAGES = "@vocabularies/collective.newssitemap.Languages?b_size=-1"
ENTRIES = {
    "only_folders": "/press",
    "excluded_tags": "Sponsored",
    "agencies": "Reuters",
    "verification_files": "google0123456789abcdef.html",
}
TIDY = {name: [entry] for name, entry in ENTRIES.items()}
UNTIDY = {name: ["", f" {entry}", " \t", ""] for name, entry in ENTRIES.items()}


def stored(*names):
    records = api.portal.get_tool("portal_registry").records
    return {name: records[f"collective.newssitemap.{name}"].value for name in names}


def store_as_an_earlier_release(**settings):
    values = api.portal.get_tool("portal_registry").records._values
    for name, value in settings.items():
        values[f"collective.newssitemap.{name}"] = value


def by_the_form(newsroom):
    fields = {f"form.widgets.{n}": "\r\n".join(lines) for n, lines in UNTIDY.items()}
    newsroom.submit(PANEL, SAVE, fields)


def by_rest(newsroom):
    assert newsroom.rest(REST_PANEL, "PATCH", json=UNTIDY).status_code == 204


def by_a_script(newsroom):
    newsroom.configure(**UNTIDY)


def by_a_reinstall(newsroom):
    newsroom.uninstall()
    IAnnotations(newsroom.portal)[SETTINGS_KEY].update(UNTIDY)
    newsroom.install()


def by_the_upgrade(newsroom):
    store_as_an_earlier_release(**UNTIDY)
    newsroom.request("news-sitemap.xml")
    emptyentries.remove()


@pytest.mark.parametrize(
    "store", [by_the_form, by_rest, by_a_script, by_a_reinstall, by_the_upgrade]
)
def test_no_empty_entry_is_stored(newsroom, store):
    newsroom.folder("press")
    store(newsroom)
    assert stored(*ENTRIES) == TIDY


def test_the_exported_registry_imports_and_stays_tidy(newsroom):
    newsroom.folder("press")
    by_the_form(newsroom)
    registry, setup = newsroom.portal.portal_registry, newsroom.portal.portal_setup
    context = DirectoryImportContext(setup, "")
    export = etree.fromstring(RegistryExporter(registry, context).exportDocument())
    # Some of Plone's own records do not import into a site without its sample content.
    for record in export.xpath("record[not(contains(@name, 'newssitemap'))]"):
        export.remove(record)
    newsroom.configure(**{name: [] for name in ENTRIES})
    RegistryImporter(registry, context).importDocument(etree.tostring(export))
    assert stored(*ENTRIES) == TIDY
    by_rest(newsroom)
    assert stored(*ENTRIES) == TIDY


def test_an_article_stores_no_empty_entry_from_rest(newsroom):
    article = newsroom.publish("a")
    lists = {"news_keywords": ["ships", " ", ""], "news_stock_tickers": ["", "LON:D"]}
    assert newsroom.rest("a", "PATCH", json=lists).status_code == 204
    assert (article.news_keywords, article.news_stock_tickers) == (["ships"], ["LON:D"])


def test_a_real_agency_may_have_a_comma(newsroom):
    newsroom.publish("a", creators=("aquay", "Bloomberg, L.P."))
    api.user.create("k@example.org", "feed", properties={"fullname": "Kyodo, Inc."})
    names = ["bloomberg, l.p.", "Kyodo, Inc."]
    newsroom.submit(PANEL, SAVE, {"form.widgets.agencies": "\r\n".join(names)})
    assert stored("agencies") == {"agencies": names}


def test_the_upgrade_splits_only_agencies_that_match_nothing(newsroom):
    newsroom.publish("a", creators=("Bloomberg, L.P.",))
    store_as_an_earlier_release(
        agencies=["AP, dpa", "Bloomberg, L.P.", "dpa", ""],
        excluded_tags=["Paid, partly", ""],
        only_folders=["/gone", ""],
    )
    newsroom.request("news-sitemap.xml")
    emptyentries.remove()
    assert stored("agencies", "excluded_tags", "only_folders") == {
        "agencies": ["AP", "dpa", "Bloomberg, L.P."],
        "excluded_tags": ["Paid, partly"],
        "only_folders": ["/gone"],
    }


@pytest.mark.parametrize(
    ("language", "in_order"),
    [
        ("en", ["ar", "en", "en-gb", "fr", "de", "zu"]),
        ("es", ["de", "ar", "hy", "be", "bg", "ca", "zu"]),
        ("de", ["ar", "da", "de", "zu"]),
    ],
)
def test_the_languages_are_of_iso_639_and_in_the_viewers_order(
    newsroom, language, in_order
):
    terms = newsroom.rest(f"{LANGUAGES}&text_language={language}").json()["items"]
    codes = [term["token"] for term in terms]
    assert {"vk", "mo", "sh"}.isdisjoint(codes)
    assert [code for code in codes if code in in_order] == in_order


def test_a_stored_language_that_is_no_longer_offered_is_kept(newsroom):
    newsroom.configure(publication_language="mo")
    press = newsroom.folder("press", news_section_language="vk")
    newsroom.uninstall()
    newsroom.install()
    for path in PANEL, "press/edit":
        assert "Changes saved" in newsroom.submit(path, SAVE, cookies={}).text
    for path, name in (
        (REST_PANEL, "publication_language"),
        ("press", "news_section_language"),
    ):
        shown = newsroom.rest(path).json()
        value = shown.get("data", shown)[name]
        assert newsroom.rest(path, "PATCH", json={name: value}).status_code == 204
    assert stored("publication_language") == {"publication_language": "mo"}
    assert press.news_section_language == "vk"
