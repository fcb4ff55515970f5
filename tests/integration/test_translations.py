from babel.messages.pofile import read_po
from DateTime import DateTime
from importlib.resources import files
from plone import api
from tests.newsroom import MANAGER

import pytest
import re


LOCALES = files("collective.newssitemap") / "locales"


def messages(file):
    with file.open("rb") as stream:
        return {message.id: message for message in read_po(stream) if message.id}


def speak(language):
    api.portal.set_registry_record("plone.available_languages", [language])
    api.portal.set_registry_record("plone.default_language", language)


@pytest.mark.parametrize("language", ["de", "es", "it", "ja", "pt_BR"])
def test_every_message_is_translated_with_its_placeholders(language):
    catalog = messages(LOCALES / language / "LC_MESSAGES/collective.newssitemap.po")
    assert catalog.keys() == messages(LOCALES / "collective.newssitemap.pot").keys()
    for message in catalog.values():
        assert message.string
        assert not message.fuzzy
        # Where the id is only a name, the English text is in a comment.
        source = " ".join([message.id, *message.auto_comments])
        assert {*re.findall(r"\${\w+}", source)} == {
            *re.findall(r"\${\w+}", message.string)
        }


@pytest.mark.parametrize(
    ("language", "listed", "too_old"),
    [
        ("de", "Aufgeführt bis Mittwoch, 12:00 (UTC).", "Zu alt: 21. Dezember 2026"),
        ("es", "Incluido hasta el miércoles, 12:00 (UTC).", "21 de diciembre de 2026"),
        (
            "it",
            "Incluso fino a mercoledì alle 12:00 (UTC).",
            "Troppo vecchio: 21 dicembre 2026",
        ),
        ("ja", "水曜日 12:00 (UTC) まで掲載されます。", "2026年12月21日"),
        ("pt-br", "até quarta-feira às 12:00 (UTC).", "demais: 21 de dezembro de 2026"),
        ("nl", "Listed until Wednesday 12:00 (UTC).", "21 December 2026"),
    ],
)
def test_pages_are_translated_and_the_xml_is_not(newsroom, language, listed, too_old):
    speak(language)
    article = newsroom.publish("a", news_genres=["Opinion"], news_access="Subscription")
    newsroom.publish("b", effective_date=DateTime("2026-12-21T12:00Z"))
    assert listed in newsroom.request("a/@@news-sitemap-status", auth=MANAGER).text
    assert too_old in newsroom.request("@@news-sitemap-status", auth=MANAGER).text
    entry = newsroom.entry(article)
    assert (entry["genres"], entry["access"]) == ("Opinion", "Subscription")


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("de", {"Französisch (fr)", "Meinung", "Abonnement"}),
        ("it", {"francese (fr)", "Opinione", "Abbonamento"}),
        ("ja", {"フランス語 (fr)", "オピニオン", "購読制"}),
        ("pt-br", {"francês (fr)", "Opinião", "Assinatura"}),
    ],
)
def test_the_language_the_genre_and_the_access_are_named_in_the_viewers_language(
    newsroom, language, names
):
    speak(language)
    newsroom.configure(
        publication_language="fr",
        default_genres=["Opinion"],
        default_access="Subscription",
    )
    newsroom.publish("a")
    values = newsroom.page("a/@@news-sitemap-status").xpath(
        "//*[@id='values']/dd/text()"
    )
    assert names <= {value.strip() for value in values}
    chosen = newsroom.page("@@news-sitemap-controlpanel").xpath(
        "//option[@selected] | //label[@for = //input[@checked]/@id]"
    )
    assert names <= {each.text_content().partition(":")[0].strip() for each in chosen}


ENGLISH = ["Comes from", "its state, “Private”", "Tuesday 12:00", "Japanese (ja)"]
GERMAN = ["Herkunft", "„Privat“", "Dienstag, 12:00", "Japanisch (ja)"]
PORTUGUESE = ["Origem", "“Privado”", "terça-feira às 12:00", "japonês (ja)"]


@pytest.mark.parametrize(
    ("site", "article", "words"),
    [
        ("en", "fr", ENGLISH),
        ("en", "de", GERMAN),
        ("de", "en", ENGLISH),
        ("de", "fr", GERMAN),
        ("en", "pt-br", PORTUGUESE),
    ],
)
def test_a_status_has_one_language(newsroom, site, article, words):
    """We have no French, but Plone has."""
    api.portal.set_registry_record(
        "plone.available_languages", ["en", "de", "fr", "es", "pt-br"]
    )
    api.portal.set_registry_record("plone.default_language", site)
    api.portal.set_registry_record("plone.use_content_negotiation", True)
    newsroom.configure(publication_language="ja")
    newsroom.draft("a", language=article, effective_date=DateTime("2027-03-02T12:00Z"))
    browser = {"Accept-Language": "es"}
    page = newsroom.text("a/@@news-sitemap-status", "content", headers=browser)
    rest = newsroom.request(
        "a/@news-sitemap-status",
        auth=MANAGER,
        headers={"Accept": "application/json", **browser},
    )
    from_the_template, *from_python = words
    assert from_the_template in page
    for each in from_python:
        assert each in page
        assert each in str(rest.json())
