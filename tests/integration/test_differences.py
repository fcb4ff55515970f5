"""The health check that compares the store and the catalog with the articles."""

from collective.newssitemap import database
from collective.newssitemap.status import differences
from collective.newssitemap.store import writer
from collective.newssitemap.store.trees import Store
from contextlib import contextmanager
from DateTime import DateTime
from demo.articles import fill
from demo.articles import picture
from plone import api
from tests.newsroom import MANAGER
from tests.overlap import counting
from tests.overlap import over_http

import pytest
import transaction


def result(newsroom):
    (check,) = (c for c in newsroom.status("")["checks"] if c["name"] == "store")
    return check


def named(newsroom):
    return [
        url.removeprefix(f"{newsroom.url}/") for url in result(newsroom)["problems"]
    ]


@pytest.fixture
def desk(newsroom, wait):
    desk = newsroom.folder("desk")
    newsroom.draft("draft", desk)
    newsroom.publish("old", desk)
    wait(days=30)
    newsroom.publish("a", desk, image=picture("red"))
    wait(hours=1)
    return desk


@pytest.fixture
def old_instance(monkeypatch):
    """Saves as an instance does that has other code: the store hears nothing."""

    @contextmanager
    def old_instance():
        with monkeypatch.context() as patch:
            patch.setattr(writer, "schedule", lambda *args, **options: None)
            yield
            transaction.commit()

    return old_instance


def retitle(newsroom, desk):
    desk["a"].title = "Corrected"
    return "desk/a"


def exclude_the_section(newsroom, desk):
    desk.news_section_exclude = True
    return "desk/a"


def replace_the_picture(newsroom, desk):
    newsroom.edit(desk["a"], image=picture("blue"))
    return "desk/a"


def retract(newsroom, desk):
    api.content.transition(desk["a"], "retract")
    return "desk/a"


def take_the_permission(newsroom, desk):
    desk["a"].manage_permission("View", ["Manager"])
    return "desk/a"


def delete_without_an_event(newsroom, desk):
    desk._delObject("a", suppress_events=True)
    return "desk/a"


def add_and_publish(newsroom, desk):
    newsroom.publish("b", desk)
    return "desk/b"


def publish_an_old_draft(newsroom, desk):
    api.content.transition(desk["draft"], "publish")
    return "desk/draft"


def redate(newsroom, desk):
    newsroom.edit(desk["old"], effective_date=DateTime() - 1)
    return "desk/old"


@pytest.mark.parametrize(
    "change",
    [
        retitle,
        exclude_the_section,
        replace_the_picture,
        retract,
        take_the_permission,
        delete_without_an_event,
        add_and_publish,
        publish_an_old_draft,
        redate,
    ],
)
def test_reading_again_mends_a_change_that_the_store_missed(
    newsroom, desk, old_instance, change
):
    before = newsroom.sitemap()
    with old_instance():
        path = change(newsroom, desk)
    check = result(newsroom)
    assert check["problems"] == [f"{newsroom.url}/{path}"]
    assert (check["level"], check["repair"]) == ("blocking", "Read the articles again")
    newsroom.rest("@news-sitemap-repair", "POST", json={"check": "store"})
    assert result(newsroom)["ok"]
    assert newsroom.sitemap() != before
    assert Store.of(newsroom.portal).scan_report.corrected == 1


def clear_the_catalog(newsroom, desk):
    newsroom.portal.portal_catalog.manage_catalogClear()


def clear_the_security_index(newsroom, desk):
    newsroom.portal.portal_catalog.clearIndex("allowedRolesAndUsers")


def index_an_embargo_that_it_has_not(newsroom, desk):
    desk["a"].effective_date = DateTime() + 1
    newsroom.portal.portal_catalog.catalog_object(desk["a"])
    desk["a"].effective_date = None


@pytest.mark.parametrize(
    "damage",
    [clear_the_catalog, clear_the_security_index, index_an_embargo_that_it_has_not],
)
def test_a_rebuild_mends_a_catalog_that_hides_an_article(newsroom, desk, damage):
    damage(newsroom, desk)
    check = result(newsroom)
    assert (newsroom.listed(), named(newsroom)) == ([], ["desk/a"])
    assert ("Clear and Rebuild" in check["remedy"], check["repair"]) == (True, None)
    assert newsroom.request(check["link"]["url"], auth=MANAGER).ok
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    assert (newsroom.listed(), named(newsroom)) == (["desk/a"], [])


def test_a_sound_site_passes_and_nothing_is_written(newsroom, desk, wait):
    fill(newsroom.portal)
    hidden = newsroom.publish("hidden")
    hidden.manage_permission("Access contents information", ["Manager"])
    hidden.reindexObjectSecurity()
    newsroom.publish("expired", expiration_date=DateTime() - 1)
    newsroom.publish("expiring", expiration_date=DateTime() + 1)
    newsroom.publish("backdated", effective_date=DateTime() - 100)
    newsroom.edit(desk["old"], title="Corrected")
    for hours in (0, 30, 30):
        wait(hours=hours)
        sitemaps = differences.HostSitemaps(newsroom.portal.REQUEST)
        assert differences.Comparison(sitemaps).differences() == {}
        assert newsroom.portal._p_jar._registered_objects == []
        assert result(newsroom)["level"] == "passed"


def test_a_picture_that_a_view_has_registered_is_no_difference(newsroom, desk):
    del desk["a"].__annotations__["plone.scale"]
    writer.schedule(newsroom.portal, "/plone/desk/a", may_change_item=False)
    assert newsroom.entry(desk["a"])["image"].endswith("/great")
    with database.as_committed(desk["a"]) as article:
        register = writer.pictures.register_address
        database.commit_step(article, register, article, ["image"])
    assert named(newsroom) == []


def test_an_editor_who_saves_meanwhile_makes_no_difference(newsroom, desk, monkeypatch):
    newsroom.publish("b", desk)
    titles = ["Corrected"]

    def editor():
        while titles:
            title = titles.pop()
            for name in "ab":
                over_http(newsroom, "PATCH", f"desk/{name}", title=title)

    transaction.commit()
    sitemaps = differences.HostSitemaps(newsroom.portal.REQUEST)
    newsroom.portal._p_jar.cacheMinimize()
    with counting(monkeypatch, differences, "read_article", then=editor):
        assert differences.Comparison(sitemaps).differences() == {}
    assert titles == []


def test_only_a_sample_is_read(newsroom, monkeypatch):
    monkeypatch.setattr(differences, "SAMPLE_SIZE", 2)
    for name in "abcdef":
        newsroom.publish(name)
    with counting(monkeypatch, differences, "read_article") as reads:
        assert named(newsroom) == []
    assert 2 <= len(reads) <= 4
