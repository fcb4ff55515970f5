"""Volto must be able to read each refusal, or its add form loses the article."""

from ast import literal_eval
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors import validators
from collective.newssitemap.behaviors.refusal import Refused
from collective.newssitemap.interfaces import ISettings
from hypothesis import example
from hypothesis import given
from hypothesis import settings
from hypothesis import strategies as st
from importlib.resources import files
from lxml import html
from plone import api
from plone.i18n.utility import setLanguageBinding
from plone.restapi.controlpanels.interfaces import IControlpanel
from plone.restapi.interfaces import IDeserializeFromJson
from zExceptions import BadRequest
from zope.component import getMultiAdapter
from zope.i18nmessageid import Message
from zope.schema import getFields
from zope.schema.interfaces import IList

import json
import pytest


LOCALES = files("collective.newssitemap") / "locales"
CATALOGS = sorted(
    folder.name.lower().replace("_", "-")
    for folder in LOCALES.iterdir()
    if folder.is_dir()
)
AWKWARD = [
    *"'\"\\<>&\0\x1b\x7f\x85\xa0\xad\u200b\u2028\u3000\ud800\U000e0001\n\t,",
    *("<b", "<!--", "&quot;", "&#39;", "${value}", "https://", "[", "A:1"),
]
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.characters(), min_size=1).map("".join)


def read_as_volto(message):
    """What Add.jsx and Edit.jsx do with the `message` of a refusal."""
    text = html.document_fromstring(message).text_content()
    return json.loads(text.replace("'", '"'))


def bodies(schema, text):
    """The text in each field, in several ways that reach each of our messages."""
    fields = getFields(schema)
    for line, lines in [
        (text, [text]),
        (f"https://a.test/{text}.xml", [f"{text},{text}", "a;b"]),
        (text, ["none", "Blog"]),
        (text, [f"A:{number}" for number in range(6)]),
    ]:
        body = {
            name: list(lines) if IList.providedBy(field) else line
            for name, field in fields.items()
        }
        yield body | {"news_dates": {text: text}}


@pytest.mark.parametrize("language", ["en", *CATALOGS])
def test_volto_can_read_each_refusal(newsroom, language):
    request = newsroom.portal.REQUEST
    api.portal.set_registry_record("plone.available_languages", [language])
    api.portal.set_registry_record("plone.default_language", language)
    setLanguageBinding(request)
    panel = getMultiAdapter((newsroom.portal, request), IControlpanel, "news-sitemap")
    article, section = newsroom.draft("a"), newsroom.folder("b")
    deserializers = {
        IArticle: getMultiAdapter((article, request), IDeserializeFromJson),
        ISection: getMultiAdapter((section, request), IDeserializeFromJson),
        ISettings: IDeserializeFromJson(panel),
    }
    refused_fields, messages = set(), set()

    @settings(max_examples=8)
    @example("McDonald's")
    @example("".join(AWKWARD))
    @given(TEXTS)
    def check(text):
        for schema, deserialize in deserializers.items():
            for body in bodies(schema, text):
                request["BODY"] = json.dumps(body)
                with pytest.raises(BadRequest) as refusal:
                    deserialize()
                errors = read_as_volto(str(refusal.value))
                assert errors == literal_eval(str(refusal.value))
                refused_fields.update(error["field"] for error in errors)
                messages.update(error["message"] for error in errors)

    check()
    assert refused_fields >= {
        name
        for schema in deserializers
        for name, field in getFields(schema).items()
        if field.constraint.__module__ == validators.__name__
    }
    is_english = any("“McDonald’s” is not a stock ticker" in each for each in messages)
    assert is_english == (language == "en")


def test_volto_can_read_a_translation_with_quotes(newsroom):
    catalog_entry = Message("id", default='L\'indirizzo "${value}"\xa0non è valido.')
    text = Refused(catalog_entry, "x").doc()
    assert read_as_volto(str([text])) == ["L’indirizzo ”x” non è valido."]


def test_a_refused_post_names_the_value_and_adds_nothing(newsroom):
    body = {"@type": "News Item", "title": "a", "news_stock_tickers": ["McDonald's"]}
    response = newsroom.rest("", "POST", json=body)
    (error,) = read_as_volto(response.json()["message"])
    assert (response.status_code, error["field"]) == (400, "news_stock_tickers")
    assert error["message"].startswith("“McDonald’s” is not a stock ticker.")
    assert not api.content.find(portal_type="News Item")
