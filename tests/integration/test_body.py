"""The body is found by the type's schemas, whatever its fields are called."""

from collective.newssitemap.dates import storage
from demo.articles import picture
from plone import api
from plone.app.textfield import RichText
from plone.app.textfield.value import RichTextValue
from plone.dexterity.fti import DexterityFTI
from plone.schema import JSONField
from plone.supermodel import model
from tests.routes import date_of
from tests.routes import MONDAY
from tests.routes import THURSDAY
from zope import schema

import pytest
import sys
import transaction
import types


class IBulletin(model.Schema):
    story = RichText(required=False)
    forecast = schema.Text(required=False)
    descrizione_estesa = JSONField(required=False)
    customContentLayout = schema.Text(required=False)
    subtitle = schema.TextLine(required=False)
    contentLayout = schema.ASCIILine(required=False)
    options = JSONField(required=False)

    model.fieldset("settings", fields=["internal_note"])
    internal_note = schema.Text(required=False)


def slate(words, id="1"):
    block = {"@type": "slate", "value": [{"type": "p", "children": [{"text": words}]}]}
    return {"blocks": {id: block}, "blocks_layout": {"items": [id]}}


def aurora(*nodes):
    page = {"@type": "__somersault__", "value": list(nodes)}
    return {"blocks": {"__somersault__": page}, "blocks_layout": {"items": []}}


BODIES = {
    "rich text": lambda words: {"story": RichTextValue(f"<p>{words}</p>")},
    "text": lambda words: {"forecast": f"Today:\n{words}"},
    "blocks field": lambda words: {"descrizione_estesa": slate(words)},
    "Mosaic": lambda words: {"customContentLayout": f"<div><p>{words}</p></div>"},
    "Volto": slate,
    "Aurora": lambda words: aurora({"type": "p", "children": [{"text": words}]}),
}


@pytest.fixture
def bulletin(newsroom, monkeypatch):
    module = types.ModuleType("bulletins")
    module.IBulletin = IBulletin
    monkeypatch.setitem(sys.modules, "bulletins", module)
    fti = DexterityFTI("Bulletin", schema="bulletins.IBulletin")
    fti.behaviors = ("plone.dublincore", "plone.versioning")
    newsroom.portal.portal_types._setObject("Bulletin", fti)
    newsroom.configure(portal_types=["Bulletin"])
    return lambda name, **fields: newsroom.publish(name, None, "Bulletin", **fields)


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_a_new_body_is_a_correction_and_makes_a_copy_news(
    newsroom, wait, bulletin, body
):
    original = bulletin("a", **body("Calm"))
    wait(3)
    kept, new = (api.content.copy(original, id=name) for name in ("kept", "new"))
    newsroom.edit(kept, **body("Calm"))
    newsroom.edit(new, **body("Storm"))
    newsroom.edit(original, **body("Light wind"))
    for copy in (kept, new):
        api.content.transition(copy, "publish")
    assert (newsroom.listed(), date_of(newsroom, new)) == (["new"], THURSDAY)
    data = newsroom.rest("a/@news-article").json()["data"]
    assert (data["datePublished"], data["dateModified"]) == (MONDAY, THURSDAY)


def test_housekeeping_is_no_part_of_the_body(newsroom, wait, bulletin):
    article = bulletin("a", forecast="Calm")
    wait(1)
    fields = dict.fromkeys(("rights", "changeNote", "internal_note", "subtitle"), "New")
    newsroom.edit(article, options={"colour": "red"}, contentLayout="wide", **fields)
    assert newsroom.entry(article)["lastmod"] == MONDAY


def test_the_summary_and_the_layout_do_not_make_a_copy_news(newsroom, wait, bulletin):
    original = bulletin("a", descrizione_estesa=slate("Calm"))
    wait(3)
    retyped = slate("Calm", id="2")
    retyped["blocks"]["2"]["styles"] = {"align": "left"}
    copy = api.content.copy(original, id="b")
    newsroom.edit(copy, description="New", descrizione_estesa=retyped)
    api.content.transition(copy, "publish")
    assert newsroom.listed() == []


@pytest.mark.parametrize("layout", ["blocks field", "Aurora"])
def test_the_first_picture_of_any_blocks_counts(newsroom, bulletin, layout):
    first, second = (
        {"@type": "image", "url": f"../resolveuid/{image.UID()}"}
        for image in (
            newsroom.draft(name, None, "Image", image=picture("red"))
            for name in ("first", "second")
        )
    )
    fields = aurora({"type": "column", "children": [first]}, second)
    if layout == "blocks field":
        blocks = {"a": second, "unused": second, "z": first}
        value = {"blocks": blocks, "blocks_layout": {"items": ["z", "a"]}}
        fields = {"descrizione_estesa": value}
    assert "/first/@@images/" in newsroom.entry(bulletin("a", **fields))["image"]


def as_profile_1002_stored_it(article):
    stored = getattr(article, storage.ATTRIBUTE)
    dating = {key: each for key, each in stored["dating"].items() if key != "copy"}
    later = (storage.DIGESTS, "corrections")
    seen = {key: each for key, each in stored["seen"].items() if key not in later}
    seen |= {"words": "made the old way", "looks": "made the old way"}
    old = {"dating": dating, "modified": stored["modified"], "seen": seen}
    setattr(article, storage.ATTRIBUTE, old)


@pytest.mark.parametrize("is_changed", [False, True])
def test_old_digests_do_not_look_like_an_edit(newsroom, wait, bulletin, is_changed):
    original = bulletin("a", descrizione_estesa=slate("Calm"))
    wait(3)
    api.content.transition(copy := api.content.copy(original, id="b"), "publish")
    transaction.commit()
    for article in (original, copy):
        as_profile_1002_stored_it(article)
    transaction.commit()
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    for article in (original, copy):
        newsroom.edit(
            article, descrizione_estesa=slate("Storm" if is_changed else "Calm")
        )
    assert newsroom.listed() == (["b"] if is_changed else [])
    data = newsroom.rest("a/@news-article").json()["data"]
    assert data["dateModified"] == (THURSDAY if is_changed else MONDAY)
    newsroom.edit(copy, descrizione_estesa=slate("Calm"))
    assert newsroom.listed() == []
