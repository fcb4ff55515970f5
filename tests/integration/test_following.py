"""The store follows the site, also where no event tells it of a change."""

from collective.newssitemap import api as news
from collective.newssitemap import database
from collective.newssitemap.articledata.pictures import SCALES_SETTING
from collective.newssitemap.controlpanel.settings import STATES_SETTING
from collective.newssitemap.controlpanel.settings import TYPES_SETTING
from collective.newssitemap.store import scan
from collective.newssitemap.store import writer
from collective.newssitemap.store.trees import Store
from DateTime import DateTime
from demo.articles import picture
from plone import api
from plone.app.testing import login
from plone.app.testing import SITE_OWNER_NAME
from Products.CMFCore import indexing
from tests.newsroom import MANAGER
from tests.newsroom import Newsroom
from tests.newsroom import revisions
from tests.overlap import counting
from tests.overlap import over_http
from tests.routes import date_of
from tests.routes import MONDAY
from tests.routes import THURSDAY
from zope.component.hooks import site

import pytest
import transaction


ACCESS = ("View", "Access contents information")


def append_and_set(name, value, as_set=lambda same: same):
    values = api.portal.get_registry_record(name)
    values.append(value)
    api.portal.set_registry_record(name, as_set(values))


def is_scan_due(newsroom):
    return "scan" in [check["name"] for check in newsroom.status("")["checks"]]


@pytest.mark.parametrize("as_set", [lambda same: same, list])
def test_a_type_that_is_appended_in_place_is_followed(newsroom, as_set):
    newsroom.configure(portal_types=["News Item"])
    newsroom.publish("page", None, "Document")
    transaction.commit()
    append_and_set(TYPES_SETTING, "Document", as_set)
    assert newsroom.listed() == ["page"]
    behaviors = newsroom.portal.portal_types["Document"].behaviors
    assert "collective.newssitemap.article" in behaviors


def test_a_state_that_is_appended_in_place_is_followed(newsroom):
    newsroom.configure(published_states=["external"])
    newsroom.publish("a")
    assert newsroom.listed() == []
    append_and_set(STATES_SETTING, "published")
    assert newsroom.listed() == ["a"]


def test_a_scale_that_is_removed_in_place_is_followed(newsroom):
    article = newsroom.publish("a", image=picture("red"))
    assert "/image-1200-" in newsroom.entry(article)["image"]
    scales = api.portal.get_registry_record(SCALES_SETTING)
    scales[:] = [line for line in scales if " 1200:" not in line]
    api.portal.set_registry_record(SCALES_SETTING, scales)
    assert "/image-1200-" not in newsroom.entry(article)["image"]


def test_a_tag_that_is_appended_in_place_reaches_cached_pages(newsroom):
    newsroom.enable_proxy_caching()
    newsroom.configure(excluded_tags=["Jobs"])
    transaction.commit()
    counter = newsroom.portal.portal_catalog.getCounter
    before = counter()
    newsroom.configure(excluded_tags=["Jobs"])
    assert counter() == before
    append_and_set("collective.newssitemap.excluded_tags", "Sponsored")
    assert counter() > before


def test_setting_the_same_types_starts_no_scan(newsroom, monkeypatch):
    with counting(monkeypatch, scan, "find_paths") as scans:
        newsroom.configure(portal_types=["News Item"])
        transaction.commit()
    assert scans == []


def test_a_setting_without_an_event_is_due_and_the_next_edit_scans(newsroom):
    newsroom.publish("page", None, "Document")
    transaction.commit()
    newsroom.portal.portal_registry.records._values[TYPES_SETTING] = ["Document"]
    assert (newsroom.listed(), is_scan_due(newsroom)) == ([], True)
    newsroom.draft("any", None, "Link")
    assert (newsroom.listed(), is_scan_due(newsroom)) == (["page"], False)


@pytest.mark.parametrize("edits_first", [True, False])
def test_a_renamed_site_never_lists_an_excluded_article(
    newsroom, functional, edits_first
):
    newsroom.publish("a")
    newsroom.publish("b", newsroom.folder("jobs", news_section_exclude=True))
    transaction.commit()
    login(app := functional["app"], SITE_OWNER_NAME)
    with site(None):
        app.manage_renameObject("plone", "renamed")
        transaction.commit()
    renamed = Newsroom(app["renamed"])
    assert renamed.request("news-sitemap.xml").status_code == 503
    assert is_scan_due(renamed)
    if edits_first:
        for path in ("jobs/b", "a"):
            over_http(renamed, "PATCH", path, title="Edited")
            assert "jobs/b" not in renamed.listed()
        assert renamed.listed() == ["a"]
    with site(app["renamed"]):
        app["renamed"].portal_catalog.clearFindAndRebuild()
        assert (renamed.listed(), is_scan_due(renamed)) == (["a"], False)
    paths = Store.of(app["renamed"]).paths()
    assert paths == {"/renamed/a", "/renamed/jobs", "/renamed/jobs/b"}


@pytest.fixture
def without_workflow(newsroom):
    newsroom.portal.portal_workflow.setChainForPortalTypes(["News Item"], [])


def give(folder, permissions, role):
    for permission in permissions:
        folder.manage_permission(permission, ["Manager", role], acquire=False)


def press(newsroom, button, **form):
    form["_authenticator"] = newsroom.token()
    reply = newsroom.request(
        "portal_catalog",
        "POST",
        auth=MANAGER,
        data=form | {f"{button}:method": "Press"},
        allow_redirects=False,
    )
    assert reply.is_redirect
    assert "manage_catalog" in reply.headers["Location"]


@pytest.mark.parametrize("permissions", [ACCESS[:1], ACCESS])
@pytest.mark.parametrize(
    ("button", "form"),
    [
        ("manage_catalogReindex", {}),
        ("manage_reindexIndex", {"ids:list": "allowedRolesAndUsers"}),
    ],
)
def test_updating_the_catalog_follows_new_permissions(
    newsroom, without_workflow, wait, permissions, button, form
):
    closed, opened = newsroom.folder("closed"), newsroom.folder("opened")
    give(opened, permissions, "Editor")
    newsroom.draft("a", closed)
    article = newsroom.draft("b", opened)
    assert newsroom.listed() == ["closed/a"]
    wait(days=3)
    newsroom.draft("c", closed)
    transaction.commit()
    give(closed, permissions, "Editor")
    give(opened, permissions, "Anonymous")
    press(newsroom, button, **form)
    assert newsroom.listed() == ["opened/b"]
    assert date_of(newsroom, article) == THURSDAY


def test_reindexing_another_index_starts_no_scan(newsroom, monkeypatch):
    with counting(monkeypatch, scan, "find_paths") as scans:
        press(newsroom, "manage_reindexIndex", **{"ids:list": "Subject"})
    assert scans == []


def move_and_keep_the_id(monkeypatch, article, target):
    """As experimental.catalogmoveopt does: the catalog's row gets the new path."""
    catalog = api.portal.get_tool("portal_catalog")._catalog
    old = "/".join(article.getPhysicalPath())
    with monkeypatch.context() as patch:
        for name in ("indexObject", "unindexObject"):
            patch.setattr(type(article.aq_base), name, lambda self: None)
        moved = api.content.move(article, target)
    new, rid = "/".join(moved.getPhysicalPath()), catalog.uids.pop(old)
    catalog.uids[new], catalog.paths[rid] = rid, new
    moved.reindexObject(idxs=["path"])


def move_twice_while_the_queue_is_busy(monkeypatch, article, target):
    """CMFCore's `processing` is shared by all threads."""
    monkeypatch.setattr(indexing, "processing", {indexing.getQueue()})
    moved = api.content.move(api.content.rename(article, "between"), target)
    api.content.rename(moved, "a")


@pytest.mark.parametrize(
    "move", [move_and_keep_the_id, move_twice_while_the_queue_is_busy]
)
@pytest.mark.parametrize(("excluded", "listed"), [(False, ["desk/a"]), (True, [])])
def test_a_move_leaves_no_old_address(newsroom, monkeypatch, move, excluded, listed):
    desk = newsroom.folder("desk", news_section_exclude=excluded)
    article = newsroom.publish("a")
    assert newsroom.listed() == ["a"]
    move(monkeypatch, article, desk)
    assert newsroom.listed() == listed


@pytest.mark.parametrize("is_pruned", [False, True])
def test_no_date_depends_on_a_record(newsroom, without_workflow, wait, is_pruned):
    desk = newsroom.folder("desk")
    article = newsroom.draft("a", desk, effective_date=DateTime() + 3)
    wait(days=90)
    if is_pruned:
        Store.of(newsroom.portal).set_article("/plone/desk/a", None, None)
    api.content.transition(desk, "retract")
    wait(hours=1)
    newsroom.edit(article, title="Mended")
    wait(hours=1)
    api.content.transition(desk, "publish")
    assert newsroom.listed() == []
    assert news.status(article).published.isoformat() == THURSDAY


def test_an_image_without_a_path_costs_only_the_picture(newsroom):
    photo = newsroom.draft("photo", None, "Image", image=picture("red"))
    block = {"@type": "image", "url": f"resolveuid/{photo.UID()}"}
    article = newsroom.publish("a", blocks={"1": block}, blocks_layout={"items": ["1"]})
    assert "image" in newsroom.entry(article)
    catalog = newsroom.portal.portal_catalog._catalog
    del catalog.paths[catalog.uids["/plone/photo"]]
    assert "image" not in newsroom.entry(article)
    assert newsroom.status("a")["listed"]
    over_http(newsroom, "PATCH", "a", title="Edited")
    assert newsroom.request("@@news-sitemap-status", auth=MANAGER).ok


def test_a_save_and_a_scan_renew_the_id_in_the_catalog(newsroom):
    def have_the_catalogs_ids():
        transaction.commit()
        shards = Store.of(newsroom.portal).articles_since(0)
        stored = sorted(each for shard in shards for each in shard)
        return [rid == catalog.getrid(path) for path, _record, rid in stored]

    saved, catalog = newsroom.publish("a"), newsroom.portal.portal_catalog
    newsroom.publish("b")
    transaction.commit()
    catalog.clearFindAndRebuild()
    assert have_the_catalogs_ids() == [False, False]
    newsroom.edit(saved, rights="Ours")
    assert have_the_catalogs_ids() == [True, False]
    news.read_again(newsroom.portal)
    assert have_the_catalogs_ids() == [True, True]


def test_the_undo_log_names_the_steps_of_a_scan(newsroom):
    newsroom.publish("a")
    transaction.commit()
    Store.of(newsroom.portal).set_article("/plone/a", None, None)
    news.read_again(newsroom.portal)
    transaction.commit()
    *_earlier, write, finish = newsroom.portal._p_jar.db().storage.changes.iterator()
    assert write.description == b"collective.newssitemap: write_records"
    assert finish.description == b"collective.newssitemap: finish_scan"


class TestBulkJobs:
    @pytest.fixture
    def archive(self, newsroom, wait, monkeypatch):
        """Six articles from before the install."""
        monkeypatch.setattr(writer, "HELD_AT_ONCE", 3)
        newsroom.uninstall()
        desk = newsroom.folder("desk")
        articles = [newsroom.publish(f"a{number}", desk) for number in range(6)]
        wait(days=30)
        newsroom.install()
        transaction.commit()
        return articles

    def test_new_security_settings_store_nothing(self, newsroom, archive, monkeypatch):
        workflows = newsroom.portal.portal_workflow
        state = workflows.simple_publication_workflow.states.published
        state.setPermission("Modify portal content", False, ["Manager"])
        before = revisions(*archive)
        with counting(monkeypatch, writer, "write") as writes:
            workflows.updateRoleMappings()
            transaction.commit()
        assert set(revisions(*archive)).isdisjoint(before)
        assert writes == []

    def test_a_script_keeps_the_dates_and_holds_few_articles(
        self, newsroom, archive, monkeypatch
    ):
        for article in archive:
            article.subject = ("archive",)
            article.reindexObject()
        transaction.savepoint()
        held = []

        def count_the_held():
            held.append(sum(bool(article._p_changed) for article in archive))

        with (
            counting(monkeypatch, writer, "write", then=count_the_held),
            counting(monkeypatch, writer.record, "read_article") as records,
            counting(monkeypatch, database, "_with_a_request_like") as requests,
        ):
            transaction.commit()
        assert (max(held), len(records), len(requests)) == (3, 0, 2)
        markup = newsroom.rest("desk/a0/@news-article").json()["data"]
        assert (markup["datePublished"], markup["dateModified"]) == (MONDAY, MONDAY)

    def test_an_embargo_that_a_script_lifts_is_seen(self, newsroom, wait):
        newsroom.uninstall()
        article = newsroom.publish("a", effective_date=DateTime() + 90)
        wait(days=30)
        newsroom.install()
        transaction.commit()
        article.effective_date = None
        article.reindexObject(idxs=["effective", "effectiveRange"])
        assert newsroom.listed() == ["a"]
