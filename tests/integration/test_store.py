"""The store of records, its one writer, and the scan on a site where people work."""

from collective.newssitemap import api as news
from collective.newssitemap import database
from collective.newssitemap.api import ArticleData
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.store import record
from collective.newssitemap.store import rows
from collective.newssitemap.store import scan
from collective.newssitemap.store import trees
from collective.newssitemap.store.trees import Store
from collective.newssitemap.times import DAY
from collective.newssitemap.times import now
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from DateTime import DateTime
from datetime import timedelta
from demo.articles import picture
from itertools import chain
from OFS.Folder import Folder
from plone import api
from plone.app.testing import login
from plone.app.testing import SITE_OWNER_NAME
from Products.CMFCore import CatalogTool
from Products.CMFCore.indexing import processQueue
from Products.CMFPlone.factory import addPloneSite
from tests.newsroom import MANAGER
from tests.newsroom import revisions
from tests.overlap import counting
from tests.overlap import over_http
from tests.routes import date_of
from tests.routes import MONDAY
from threading import Event
from zExceptions import BadRequest
from ZODB.mvccadapter import MVCCAdapterInstance
from ZODB.POSException import POSKeyError
from ZODB.POSException import ReadConflictError
from zope.component.hooks import site

import json
import pytest
import transaction


def test_the_shortcut_equals_the_public_query(newsroom, clock):
    desk = newsroom.folder("desk", news_section_name="Desk")
    for number in range(12):
        article = newsroom.publish(f"a{number}", desk if number % 2 else None)
        transaction.commit()
        if number % 3 == 0:
            api.content.transition(article, "retract")
        clock.shift(timedelta(hours=7, minutes=13))
    newsroom.draft("draft")
    transaction.commit()
    search = newsroom.portal.portal_catalog.unrestrictedSearchResults
    recent = {"created": {"query": DateTime() - 2, "range": "min"}}
    public = {b.getPath() for b in search(allowedRolesAndUsers="Anonymous")}
    expected = [
        (brain.getPath(), brain.getPath() in public, brain.Title)
        for brain in search(portal_type="News Item", sort_on="created", **recent)
        if brain.id != "draft"
    ]
    found = rows.Rows(newsroom.portal.portal_catalog).since(now() - 48 * 3600)
    articles = sorted(
        map(rows.unpack, chain(*found)), key=lambda each: each.record.published
    )
    assert [(a.path, a.public, a.record.title) for a in articles] == expected
    assert len(expected) == 6


def test_visitors_can_read_no_record(newsroom):
    newsroom.publish("a", news_keywords=["merger"])
    catalog = newsroom.portal.portal_catalog
    params = {
        "name": "plone.app.vocabularies.Catalog",
        "attributes": json.dumps([*catalog.schema(), *catalog.indexes()]),
        "query": json.dumps({"criteria": []}),
    }
    for path in ("@@getVocabulary", "++api++/@search?metadata_fields=_all"):
        text = newsroom.request(path, params=params if "Voc" in path else {}).text
        assert "News Item" in text
        assert "merger" not in text


@pytest.mark.parametrize("path", ["", "/keys", "/clear"])
def test_the_store_cannot_be_called_over_http(newsroom, path):
    newsroom.publish("a")
    for auth in (None, newsroom.user("Editor")):
        url = f"__annotations__/{trees.ANNOTATION}{path}"
        response = newsroom.request(url, auth=auth, allow_redirects=False)
        assert response.status_code in (403, 404)
    assert newsroom.listed() == ["a"]


def test_a_path_that_the_catalog_does_not_know_is_not_listed(newsroom):
    newsroom.publish("a")
    newsroom.publish("b")
    transaction.commit()
    catalog = newsroom.portal.portal_catalog
    catalog.uncatalog_object("/plone/a")
    assert newsroom.listed() == ["b"]
    catalog.refreshCatalog(clear=1)
    assert newsroom.listed() == ["b"]
    catalog.manage_catalogClear()
    assert newsroom.listed() == []


def test_a_rebuild_finds_what_came_without_an_event(newsroom):
    jobs = newsroom.folder("jobs")
    newsroom.publish("a", jobs)
    newsroom.publish("b")
    transaction.commit()
    jobs.news_section_exclude = True
    Store.of(newsroom.portal).set_article("/plone/b", None, None)
    assert newsroom.listed() == ["jobs/a"]
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    assert newsroom.listed() == ["b"]


def test_a_change_before_a_savepoint_is_seen(newsroom, clock):
    article = newsroom.publish("a")
    transaction.commit()
    assert not database.is_changed(article)
    article.title = "New"
    transaction.savepoint()
    assert database.is_changed(article)


def test_only_the_verdicts_of_the_window_are_remembered(newsroom, clock):
    old, edited = newsroom.publish("old"), newsroom.publish("edited")
    newsroom.listed()
    clock.shift(timedelta(days=3))
    newsroom.edit(edited, effective_date=DateTime() - 0.5)
    for title in ("One", "Two"):
        newsroom.edit(edited, title=title)
        assert newsroom.listed() == ["edited"]
    verdicts = HostSitemaps(old.REQUEST).window.verdicts.values()
    assert [each.record.title for each in verdicts] == ["Two"]


def showing(photo):
    block = {"@type": "image", "url": f"resolveuid/{photo.UID()}"}
    return {"blocks": {"1": block}, "blocks_layout": {"items": ["1"]}}


def publish_daily(newsroom, wait, days):
    for _ in range(days):
        wait(days=1)
        newsroom.publish(f"daily-{now() // DAY}")
    transaction.commit()


def test_old_records_are_pruned(newsroom, wait):
    unused, used, moved = (
        newsroom.draft(name, None, "Image", image=picture("red"))
        for name in ("unused", "used", "later")
    )
    newsroom.draft("draft")
    newsroom.publish("old", **showing(unused))
    later = newsroom.publish("a", effective_date=DateTime() + 17, **showing(moved))
    transaction.commit()
    api.content.rename(moved, "moved")
    publish_daily(newsroom, wait, 13)
    recent = newsroom.publish("b", **showing(used))
    publish_daily(newsroom, wait, 1)
    assert "/used/" in newsroom.entry(recent)["image"]
    publish_daily(newsroom, wait, 4)
    store = Store.of(newsroom.portal)
    names = sorted(path.removeprefix("/plone/") for path in store.article_paths())
    assert [name for name in names if "daily" not in name] == ["a", "b", "draft"]
    assert len(names) == 3 + 8
    images = [store.image(f"/plone/{name}") for name in ("unused", "used", "moved")]
    assert list(map(bool, images)) == [False, True, True]
    assert "/moved/" in newsroom.entry(later)["image"]


@pytest.mark.parametrize("days", [15, 365])
def test_a_wrong_clock_costs_no_other_article(newsroom, wait, days):
    publish_daily(newsroom, wait, 9)
    photo = newsroom.draft("photo", None, "Image", image=picture("red"))
    desk = newsroom.folder("desk")
    article = newsroom.publish("a", desk, **showing(photo))
    before = newsroom.sitemap()
    wait(days=days)
    publish_daily(newsroom, wait, 2)
    desk.reindexObjectSecurity()
    news.read_again(newsroom.portal)
    wait(days=-days - 2)
    assert newsroom.sitemap() == before
    assert "image" in newsroom.entry(article)


def test_overlapping_publications_do_not_conflict_in_the_store(newsroom):
    def publish(portal, number):
        Store.of(portal).set_article(f"/plone/a{number}", "public", now() + number)

    for number in range(400):
        Store.of(newsroom.portal).set_article(f"/plone/a{number}", "draft", None)
    transaction.commit()
    for number in range(0, 400, 2):
        publish(newsroom.portal, number)
        with database.as_committed(newsroom.portal) as portal:
            database.commit_step(portal, publish, portal, number + 1)
        transaction.commit()
    assert sum(map(len, Store.of(newsroom.portal).articles_since(0))) == 400


def test_two_changes_of_one_bucket_merge(newsroom, monkeypatch, caplog):
    def publish(portal, name):
        store = Store.of(portal)
        store.set_article(f"/plone/{name}", "public", now())
        store.set_catalog_id(f"/plone/earlier-{name}", 7)

    monkeypatch.setattr(trees, "SHARDS", 1)
    store = Store.of(newsroom.portal)
    for name in "ab":
        store.set_article(f"/plone/{name}", "draft", None)
        store.set_article(f"/plone/earlier-{name}", "public", now() - 60)
    transaction.commit()
    publish(newsroom.portal, "a")
    with database.as_committed(newsroom.portal) as portal:
        database.commit_step(portal, publish, portal, "b")
    transaction.commit()
    assert len(store.articles_since(0)[0]) == 4
    assert not caplog.records


def test_a_fetch_loads_no_content(newsroom, monkeypatch):
    newsroom.uninstall()
    photo = newsroom.draft("photo", None, "Image", image=picture("red"))
    article = newsroom.publish("a", **showing(photo))
    newsroom.install()
    transaction.commit()
    newsroom.portal._p_jar.cacheMinimize()
    assert (
        b"/photo/@@images/" in newsroom.portal.restrictedTraverse("news-sitemap.xml")()
    )
    assert (photo._p_changed, article._p_changed) == (None, None)


def test_a_record_is_written_once_however_often_it_is_reindexed(newsroom, monkeypatch):
    with counting(monkeypatch, record, "read_article") as calls:
        article = newsroom.publish("a")
        for title in "ABC":
            newsroom.edit(article, title=title)
            processQueue()
        transaction.commit()
    assert len(calls) == 1
    assert newsroom.entry(article)["title"] == "C"


def test_a_rollback_keeps_the_record_of_an_earlier_change(newsroom):
    article = newsroom.publish("a")
    processQueue()
    savepoint = transaction.savepoint()
    newsroom.edit(article, title="Never")
    assert news.status(article).listed
    savepoint.rollback()
    assert newsroom.entry(article)["title"] == "a"


def test_sharing_a_folder_does_not_read_its_archive(newsroom, wait, monkeypatch):
    desk = newsroom.folder("desk")
    newsroom.publish("old", desk)
    publish_daily(newsroom, wait, 8)
    newsroom.publish("new", desk)
    transaction.commit()
    with counting(monkeypatch, record, "read_article") as calls:
        api.user.grant_roles(SITE_OWNER_NAME, obj=desk, roles=["Editor"])
        desk.reindexObjectSecurity()
        transaction.commit()
    assert [item.id for item, _look in calls] == ["new"]


def failing(newsroom):
    checks = newsroom.status("")["checks"]
    ours = ("upgrade", "catalog", "scan", "unreadable", "queue")
    return {c["name"]: c["problems"] for c in checks if c["name"] in ours}


def read_again(newsroom):
    reply = newsroom.rest("@news-sitemap-repair", "POST", json={"check": "scan"})
    reply.raise_for_status()


def test_a_lost_store_can_be_made_again(newsroom):
    newsroom.publish("a")
    newsroom.publish("b", newsroom.folder("jobs", news_section_exclude=True))
    transaction.commit()
    Store.remove(newsroom.portal)
    assert newsroom.request("news-sitemap.xml").status_code == 503
    assert list(failing(newsroom)) == ["scan"]
    read_again(newsroom)
    assert newsroom.listed() == ["a"]
    assert newsroom.portal.portal_setup.runExportStep("catalog")["tarball"]


@pytest.mark.parametrize("ask", [read_again, lambda room: news.read_again(room.portal)])
def test_reading_again_follows_an_adapter_that_needs_a_request(
    newsroom, monkeypatch, ask
):
    def title(data):
        language = api.portal.get_current_language()
        return f"{language} {data.context.absolute_url()}"

    article = newsroom.publish("a")
    transaction.commit()
    monkeypatch.setattr(ArticleData, "title", property(title))
    assert newsroom.entry(article)["title"] == "a"
    ask(newsroom)
    assert newsroom.entry(article)["title"] == f"en {newsroom.url}/a"


def test_a_killed_scan_stays_due(newsroom, monkeypatch):
    newsroom.publish("a")
    newsroom.publish("page", None, "Document")
    transaction.commit()
    with monkeypatch.context() as patch:
        patch.setattr(scan, "_scan", lambda portal: None)
        newsroom.configure(portal_types=["News Item", "Document"])
        transaction.commit()
    assert (newsroom.listed(), list(failing(newsroom))) == (["a"], ["scan"])
    assert newsroom.status("page")["reason"] == "not_ready"
    read_again(newsroom)
    assert (sorted(newsroom.listed()), failing(newsroom)) == (["a", "page"], {})


@contextmanager
def losing(monkeypatch, lost):
    """The database cannot load this object."""
    load = MVCCAdapterInstance.load

    def load_or_fail(storage, oid):
        if oid == lost._p_oid:
            raise POSKeyError(oid)
        return load(storage, oid)

    with monkeypatch.context() as patch:
        patch.setattr(MVCCAdapterInstance, "load", load_or_fail)
        lost._p_jar.db().cacheMinimize()
        yield


@pytest.mark.parametrize("part", ["aq_base", "workflow_history"])
def test_an_article_that_the_database_lost_costs_only_itself(
    newsroom, monkeypatch, part
):
    newsroom.publish("a")
    lost = getattr(newsroom.publish("lost"), part)
    transaction.commit()
    with losing(monkeypatch, lost):
        assert newsroom.request("@@news-sitemap-status", auth=MANAGER).ok
        read_again(newsroom)
        assert newsroom.listed() == ["a"]
        assert failing(newsroom) == {"unreadable": [f"{newsroom.url}/lost"]}
        assert newsroom.request("@@news-sitemap-status", auth=MANAGER).ok
    read_again(newsroom)
    assert (sorted(newsroom.listed()), failing(newsroom)) == (["a", "lost"], {})


def test_a_section_that_the_database_lost_costs_only_its_articles(
    newsroom, monkeypatch
):
    desk = newsroom.folder("desk", news_section_public_url="https://desk.test")
    newsroom.publish("a")
    transaction.commit()
    with losing(monkeypatch, desk):
        read_again(newsroom)
        assert newsroom.listed() == ["a"]
        assert failing(newsroom) == {"unreadable": [f"{newsroom.url}/desk"]}
        assert newsroom.request("@@news-sitemap-status", auth=MANAGER).ok


def test_an_error_does_not_lift_an_exclusion(newsroom, monkeypatch):
    jobs = newsroom.folder("jobs", news_section_exclude=True)
    newsroom.publish("a", jobs)
    transaction.commit()
    monkeypatch.setattr(type(jobs.aq_base), "Title", lambda self: 1 / 0)
    news.read_again(newsroom.portal)
    assert newsroom.listed() == []
    assert Store.of(newsroom.portal).unreadable_paths() == ["/plone/jobs"]


def test_a_scan_that_ends_does_not_stand_for_a_later_one(newsroom, monkeypatch):
    def ask_for_another():
        with database.as_committed(newsroom.portal) as portal:
            store = Store.of(portal)
            database.commit_step(portal, store.request_scan, store.scope)

    with counting(monkeypatch, scan, "find_paths", then=ask_for_another):
        news.read_again(newsroom.portal)
        transaction.commit()
    store = Store.of(newsroom.portal)
    assert store.is_scan_due
    # The later one may also end first.
    store.finish_scan(store.last_scan, store.scan_report)
    store.finish_scan(store.last_scan - 1, store.scan_report)
    assert not store.is_scan_due


def test_dates_that_another_transaction_stored_are_left_alone(newsroom):
    newsroom.portal.portal_workflow.setChainForPortalTypes(["News Item"], [])
    desk = newsroom.draft("desk", None, "Folder")
    article = newsroom.draft("a", desk)
    transaction.commit()
    api.content.transition(desk, "publish")
    over_http(newsroom, "PATCH", "desk/a", title="Edited")
    assert tracking.update(CurrentValues(article)) is None
    assert not database.is_changed(article)
    transaction.abort()


def test_an_article_conflicts_with_a_change_of_the_image_that_it_reads(newsroom):
    newsroom.uninstall()
    photo = newsroom.draft("photo", None, "Image", image=picture("red"))
    transaction.commit()
    newsroom.install()
    article = newsroom.publish("a")
    transaction.commit()
    newsroom.edit(article, **showing(photo))
    with database.as_committed(photo) as other:
        # The Image has no record, so nothing tells the store of its new permissions.
        database.commit_step(other, other.manage_permission, "View", ["Manager"])
    with pytest.raises(ReadConflictError):
        transaction.commit()
    transaction.abort()


def test_the_scan_does_not_store_what_an_editor_has_just_changed(newsroom, monkeypatch):
    newsroom.publish("a")
    transaction.commit()
    Store.of(newsroom.portal).set_article("/plone/a", None, None)
    news.read_again(newsroom.portal)
    edits = [{"effective": "2020-01-01T00:00:00+00:00"}]

    def back_date():
        # It is old now, so the editor writes nothing to the store.
        if edits:
            over_http(newsroom, "PATCH", "a", **edits.pop())

    with counting(monkeypatch, record, "read_article", then=back_date):
        transaction.commit()
    assert (edits, newsroom.listed()) == ([], [])


def test_without_the_queue_events_keep_the_store_right(newsroom, monkeypatch):
    monkeypatch.setattr(CatalogTool, "CATALOG_OPTIMIZATION_DISABLED", True)
    newsroom.portal.portal_workflow.setChainForPortalTypes(["News Item"], [])
    desk = newsroom.draft("desk", None, "Folder")
    newsroom.draft("a", desk)
    assert (newsroom.listed(), list(failing(newsroom))) == ([], ["queue"])
    api.content.transition(desk, "publish")
    assert newsroom.listed() == ["desk/a"]
    desk = api.content.rename(desk, "city")
    assert newsroom.listed() == ["city/a"]
    newsroom.edit(desk, news_section_exclude=True)
    assert newsroom.listed() == []
    api.content.delete(desk)
    transaction.commit()
    store = Store.of(newsroom.portal)
    assert (list(store.article_paths()), store.sections()) == ([], [])


def test_a_catalog_that_lacks_what_we_read_is_named(newsroom):
    newsroom.publish("a")
    transaction.commit()
    newsroom.portal.portal_catalog.delIndex("effectiveRange")
    assert newsroom.request("news-sitemap.xml").status_code == 503
    assert failing(newsroom) == {"catalog": ["effectiveRange"]}
    assert newsroom.status("a")["reason"] == "other_catalog"
    newsroom.uninstall()
    with pytest.raises(BadRequest, match="lacks: effectiveRange"):
        newsroom.install()
    # plone.pgcatalog's tool is a plain folder.
    newsroom.portal._delOb("portal_catalog")
    newsroom.portal._setOb("portal_catalog", Folder("portal_catalog"))
    with pytest.raises(BadRequest, match="lacks: ZCatalog"):
        newsroom.install()


def test_each_item_is_judged_in_its_own_site(newsroom, functional):
    login(app := functional["app"], SITE_OWNER_NAME)
    profiles = ["plone.app.contenttypes:default", "collective.newssitemap:default"]
    with site(None):
        other = addPloneSite(app, "other", extension_ids=profiles)
    other.portal_registry["collective.newssitemap.published_states"] = ["pending"]
    other.portal_registry["collective.newssitemap.portal_types"] = ["Document"]
    transaction.commit()
    behaviors = [s.portal_types.Document.behaviors for s in (other, newsroom.portal)]
    assert ["collective.newssitemap.article" in b for b in behaviors] == [True, False]
    article = newsroom.publish("a")
    processQueue()
    with site(other):
        transaction.commit()
    assert date_of(newsroom, article) == MONDAY


def install(newsroom):
    newsroom.install()


def choose_the_type(newsroom):
    newsroom.configure(portal_types=["News Item"])


def choose_the_state(newsroom):
    newsroom.configure(published_states=["published"])


@pytest.fixture(params=[install, choose_the_type, choose_the_state])
def set_up(request, newsroom):
    """Lists News Items in a site that so far lists none."""
    if request.param is choose_the_state:
        newsroom.configure(published_states=[])
    else:
        if request.param is install:
            newsroom.uninstall()
        else:
            newsroom.configure(portal_types=[])
            api.portal.get_tool("portal_types")["News Item"].manage_changeProperties(
                behaviors=["plone.dublincore"]
            )
    desk = newsroom.folder("desk")
    for name in ("edited", "retracted", "deleted"):
        newsroom.publish(name, desk)
    for name in ("before", "during"):
        newsroom.draft(name, desk)
    transaction.commit()
    return lambda: request.param(newsroom)


def test_nothing_is_missed_while_editors_work(newsroom, set_up, monkeypatch):
    def editors():
        over_http(newsroom, "POST", "desk/during/@workflow/publish")
        over_http(newsroom, "POST", "desk/retracted/@workflow/retract")
        over_http(newsroom, "PATCH", "desk/edited", title="Corrected")
        over_http(newsroom, "DELETE", "desk/deleted")

    with counting(monkeypatch, scan, "find_paths", then=editors) as scans:
        set_up()
        over_http(newsroom, "POST", "desk/before/@workflow/publish")
        transaction.commit()
    assert len(scans) == 1
    titles = [entry["title"] for entry in newsroom.sitemap().values()]
    assert sorted(titles) == ["Corrected", "before", "during"]


def test_an_edit_that_outlasts_the_scan_is_not_missed(newsroom, set_up, monkeypatch):
    has_begun, may_end = Event(), Event()
    commit = transaction.Transaction._commitResources

    def slow_commit(self):
        if "@workflow" in self.description:
            has_begun.set()
            may_end.wait(30)
        commit(self)

    monkeypatch.setattr(transaction.Transaction, "_commitResources", slow_commit)
    monkeypatch.setattr("ZPublisher.HTTPRequest.HTTPRequest.retry_max_count", 3)
    with ThreadPoolExecutor(1) as pool:
        edit = pool.submit(over_http, newsroom, "POST", "desk/during/@workflow/publish")
        assert has_begun.wait(30)
        set_up()
        transaction.commit()
        may_end.set()
        edit.result()
    assert "desk/during" in newsroom.listed()


def test_a_reinstall_scans_once_and_finds_sections_by_their_values(
    newsroom, monkeypatch
):
    newsroom.configure(
        portal_types=["News Item", "Event"], published_states=["published"]
    )
    jobs = newsroom.folder("jobs", news_section_exclude=True)
    article = newsroom.publish("a", jobs)
    newsroom.uninstall()
    copy = api.content.copy(jobs, id="careers")
    for item in (copy, copy["a"]):
        api.content.transition(item, "publish")
    transaction.commit()
    before = revisions(article, copy["a"])
    with counting(monkeypatch, scan, "find_paths") as scans:
        newsroom.install()
        transaction.commit()
    assert len(scans) == 1
    assert revisions(article, copy["a"]) == before
    assert newsroom.listed() == []
    assert newsroom.status("careers/a")["reason"] == "section_excluded"


def test_a_script_sees_the_archive_before_and_after_its_commit(newsroom):
    newsroom.uninstall()
    newsroom.publish("a")
    transaction.commit()
    for finish in (lambda: None, transaction.commit):
        newsroom.install()
        finish()
        assert [each.title for each in news.articles(newsroom.portal)] == ["a"]
        transaction.abort()


def test_no_sitemap_is_served_until_the_first_scan_has_ended(newsroom, monkeypatch):
    newsroom.uninstall()
    jobs = newsroom.folder("jobs", news_section_exclude=True)
    with monkeypatch.context() as patch:
        patch.setattr(scan, "find_paths", lambda portal, store: 1 / 0)
        newsroom.install()
        transaction.commit()
    newsroom.publish("a", jobs)
    newsroom.publish("b")
    response = newsroom.request("news-sitemap.xml")
    assert (response.status_code, response.headers["Retry-After"]) == (503, "300")
    assert newsroom.status("b")["reason"] == "not_ready"
    newsroom.rest("@news-sitemap-repair", "POST", json={"check": "scan"})
    assert newsroom.listed() == ["b"]
