"""What an article shows of other items: the targets of its blocks, and its Images."""

from collective.newssitemap.articledata import body
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.dates import storage
from demo.articles import picture
from plone import api
from tests.routes import MONDAY
from tests.routes import THURSDAY
from z3c.caching.interfaces import IPurgeEvent
from zope.component import getGlobalSiteManager
from zope.component import provideHandler

import pytest
import transaction


LINK = {"@id": "/target", "title": "Target", "Description": ""}
TEASER = {"@type": "teaser", "href": [LINK], "overwrite": False, "title": "Target"}
BLOCKS = {
    "teaser": TEASER,
    "teaser with its own title": TEASER | {"overwrite": True, "title": "Read on"},
    "teaser of an old Volto": {"@type": "teaser", "href": [LINK], "title": "Read on"},
    "teaser with a picture": TEASER | {"preview_image": [{"@id": "/photo"}]},
    "teaser in a grid": {
        "@type": "gridBlock",
        "blocks": {"inner": TEASER},
        "blocks_layout": {"items": ["inner"]},
    },
    "image": {"@type": "image", "url": "/hidden"},
    "button": {"@type": "__button", "href": [LINK], "title": "Go"},
}


def dates_of(newsroom, path):
    data = newsroom.rest(f"{path}/@news-article").json()["data"]
    return data["datePublished"], data["dateModified"]


def save_the_blocks(newsroom, path, **changes):
    blocks = newsroom.rest(path).json()["blocks"]
    blocks["1"] |= changes
    newsroom.rest(path, "PATCH", json={"blocks": blocks}).raise_for_status()


@pytest.fixture
def with_block(newsroom):
    enable_behavior("volto.blocks", ["News Item"])
    newsroom.publish("target", None, "Document", title="Target")
    newsroom.draft("photo", None, "Image", image=picture("red"))
    newsroom.draft("hidden", None, "Image", image=picture("red"))

    def with_block(block):
        fields = {"blocks": {"1": block}, "blocks_layout": {"items": ["1"]}}
        fields |= {"@type": "News Item", "id": "a", "title": "A"}
        newsroom.rest("", "POST", json=fields).raise_for_status()
        api.content.transition(newsroom.portal["a"], "publish")
        return newsroom.portal["a"]

    return with_block


@pytest.mark.parametrize("kind", BLOCKS)
def test_a_blocks_target_is_not_the_articles_text(newsroom, wait, with_block, kind):
    article = with_block(BLOCKS[kind])
    wait(3)
    copy = api.content.copy(article, newsroom.folder("deeper"))
    api.content.transition(copy, "publish")
    for name in ("target", "photo", "hidden"):
        newsroom.edit(newsroom.portal[name], title="Other", description="New")
    for path in ("a", "deeper/a"):
        save_the_blocks(newsroom, path)
    assert dates_of(newsroom, "a") == (MONDAY, MONDAY)
    assert newsroom.listed() == []


@pytest.mark.parametrize(
    "change", [{"overwrite": True, "title": "Ours"}, {"href": [{"@id": "/photo"}]}]
)
def test_an_editors_change_of_a_teaser_counts(newsroom, wait, with_block, change):
    with_block(TEASER)
    wait(3)
    save_the_blocks(newsroom, "a", **change)
    assert dates_of(newsroom, "a") == (MONDAY, THURSDAY)


def test_the_digests_of_1003_make_no_copy_news(newsroom, wait, with_block, monkeypatch):
    with monkeypatch.context() as as_in_1003:
        as_in_1003.setattr(body, "_own_values", lambda value: value)
        as_in_1003.setattr(storage, "DIGESTS", "digests")
        as_in_1003.setattr(storage, "_without_an_old_digest", lambda first, _: first)
        article = with_block(TEASER)
        wait(3)
        api.content.transition(copy := api.content.copy(article, id="b"), "publish")
        transaction.commit()
    for item in (article, copy):
        newsroom.edit(item, subject=("Archive",))
    assert (newsroom.listed(), dates_of(newsroom, "a")) == ([], (MONDAY, MONDAY))
    newsroom.edit(copy, title="Rewritten")
    assert newsroom.listed() == ["b"]
    newsroom.edit(copy, title="A")
    assert newsroom.listed() == []


@pytest.fixture
def purged(newsroom):
    newsroom.enable_proxy_caching()
    switch = "plone.cachepurging.interfaces.ICachePurgingSettings.enabled"
    api.portal.set_registry_record(switch, True)
    names = []

    def note(event):
        names.append(event.object.getId())

    provideHandler(note, [IPurgeEvent])
    yield names
    getGlobalSiteManager().unregisterHandler(note, [IPurgeEvent])


@pytest.mark.parametrize(("colour", "hours"), [("blue", 13), ("red", 12)])
def test_a_new_photo_in_a_linked_image_changes_the_article(
    newsroom, wait, with_block, purged, colour, hours
):
    article = with_block({"@type": "image", "url": "/photo"})
    newsroom.publish("b")
    before = newsroom.entry(article)["image"]
    wait(hours=1)
    purged.clear()
    newsroom.edit(newsroom.portal["photo"], image=picture(colour))
    entry = newsroom.entry(article)
    assert entry["image"] != before
    assert entry["lastmod"].startswith(f"2027-03-01T{hours}:00")
    assert {"a", "b"}.intersection(purged) == {"a"}
    wait(30)
    api.content.rename(newsroom.portal["photo"], "renamed")
    assert dates_of(newsroom, "a") == (MONDAY, entry["lastmod"])
