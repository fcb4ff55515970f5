"""The store of records, its one writer, and the scan on a site where people work."""

from collective.newssitemap import api as news
from collective.newssitemap.store import record
from collective.newssitemap.store import rows
from collective.newssitemap.store import scan
from collective.newssitemap.store import writer
from collective.newssitemap.times import now
from collective.newssitemap.upgrades import v1002
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from DateTime import DateTime
from datetime import timedelta
from plone import api
from plone.app.testing import login
from plone.app.testing import SITE_OWNER_NAME
from Products.CMFCore.indexing import processQueue
from Products.CMFPlone.factory import addPloneSite
from tests.newsroom import MANAGER
from tests.newsroom import revisions
from tests.routes import date_of
from tests.routes import MONDAY
from threading import Event
from zope.component.hooks import site

import json
import pytest
import requests
import transaction


def over_http(newsroom, method, path, **body):
    """As an editor does, without touching the test's own transaction."""
    url, headers = f"{newsroom.url}/{path}", {"Accept": "application/json"}
    response = requests.request(
        method, url, auth=MANAGER, headers=headers, json=body, timeout=60
    )
    response.raise_for_status()


@contextmanager
def counting(monkeypatch, module, name, then=lambda: None):
    calls, function = [], getattr(module, name)

    def counted(*args):
        calls.append(args)
        result = function(*args)
        result = list(result) if name == "_find" else result
        then()
        return result

    with monkeypatch.context() as patch:
        patch.setattr(module, name, counted)
        yield calls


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
    assert [
        (r.path, r.public, r.record.title) for r in map(rows.unpack, found)
    ] == expected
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


@pytest.mark.parametrize("method", ["since?time:int=0", "sections", "clear"])
def test_the_store_cannot_be_called_over_http(newsroom, method):
    newsroom.publish("a")
    newsroom.draft(
        "merger", newsroom.draft("deal", None, "Folder", news_section_name="X")
    )
    path = f"portal_catalog/Indexes/{writer.STORE}/{method}"
    for auth in (None, newsroom.user("Editor")):
        response = newsroom.request(path, auth=auth, allow_redirects=False)
        assert "require_login" in response.headers["Location"]
    assert newsroom.listed() == ["a"]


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


def test_sharing_a_folder_does_not_read_its_archive(newsroom, clock, monkeypatch):
    desk = newsroom.folder("desk")
    newsroom.publish("old", desk)
    transaction.commit()
    clock.shift(timedelta(days=30))
    newsroom.publish("new", desk)
    transaction.commit()
    with counting(monkeypatch, record, "read_article") as calls:
        api.user.grant_roles(SITE_OWNER_NAME, obj=desk, roles=["Editor"])
        desk.reindexObjectSecurity()
        transaction.commit()
    assert [item.id for item, _look in calls] == ["new"]


def test_the_store_can_be_rebuilt_on_its_own(newsroom):
    newsroom.publish("a")
    newsroom.publish("b", newsroom.folder("jobs", news_section_exclude=True))
    transaction.commit()
    catalog = newsroom.portal.portal_catalog
    catalog.clearIndex(writer.STORE)
    assert newsroom.listed() == []
    catalog.reindexIndex(writer.STORE, None)
    assert newsroom.listed() == ["a"]
    assert newsroom.page("portal_catalog/manage_catalogIndexes") is not None
    assert newsroom.portal.portal_setup.runExportStep("catalog")["tarball"]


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

    with counting(monkeypatch, scan, "_find", then=editors) as scans:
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
    with counting(monkeypatch, scan, "_find") as scans:
        newsroom.install()
        transaction.commit()
    assert len(scans) == 1
    assert revisions(article, copy["a"]) == before
    assert newsroom.listed() == []
    assert newsroom.status("careers/a")["reason"] == "section_excluded"


@pytest.mark.parametrize("later_columns", [[], ["Language", "Rights"]])
def test_the_old_column_goes_while_editors_work(newsroom, monkeypatch, later_columns):
    catalog = newsroom.portal.portal_catalog
    for name in (v1002.COLUMN, *later_columns):
        catalog.addColumn(name)
    articles = [newsroom.publish(name, rights=f"© {name}") for name in "abc"]
    transaction.commit()
    titles = (f"Edit {number}" for number in range(3))

    def editor():
        if title := next(titles, None):
            for name in "abc":
                over_http(newsroom, "PATCH", name, title=title)

    monkeypatch.setattr(v1002, "ROWS_AT_ONCE", 2)
    with counting(monkeypatch, v1002, "_rewrite_some", then=editor):
        scan.after_commit(catalog, v1002.delete_column)
        transaction.commit()
    assert v1002.COLUMN not in catalog.schema()
    assert {len(row) for row in catalog._catalog.data.values()} == {
        len(catalog.schema())
    }
    for article in articles:
        (brain,) = catalog(UID=article.UID())
        assert brain.Title == "Edit 2"
        assert [brain[n] for n in later_columns] == [
            getattr(article, n)() for n in later_columns
        ]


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
        patch.setattr(scan, "_find", lambda catalog: 1 / 0)
        newsroom.install()
        transaction.commit()
    newsroom.publish("a", jobs)
    newsroom.publish("b")
    response = newsroom.request("news-sitemap.xml")
    assert (response.status_code, response.headers["Retry-After"]) == (503, "300")
    assert newsroom.status("b")["reason"] == "not_ready"
    newsroom.rest("@news-sitemap-repair", "POST", json={"check": "scan"})
    assert newsroom.listed() == ["b"]
