"""Editorial routines in which the history alone would give a false date."""

from collective.newssitemap import api as news
from DateTime import DateTime
from datetime import timedelta
from plone import api
from plone.app.iterate.interfaces import ICheckinCheckoutPolicy
from plone.app.workflow.remap import remap_workflow
from plone.exportimport.exporters import get_exporter
from plone.exportimport.importers import get_importer
from Products.CMFCore import CatalogTool
from tests.newsroom import MANAGER
from tests.newsroom import revisions
from tests.routes import as_posted
from tests.routes import as_typed
from tests.routes import by_api
from tests.routes import by_menu
from tests.routes import by_rest
from tests.routes import date_by_form
from tests.routes import date_by_rest
from tests.routes import date_by_script
from tests.routes import date_of
from tests.routes import in_days
from tests.routes import Minute
from tests.routes import MONDAY
from tests.routes import ROUTES
from tests.routes import ROUTINES
from tests.routes import THURSDAY

import json
import pytest
import transaction


THREE_DAYS = timedelta(days=3)
routes = pytest.mark.parametrize("transition", ROUTES)
routines = pytest.mark.parametrize(("transition", "set_date"), ROUTINES)


@pytest.fixture(params=["queued", "CATALOG_OPTIMIZATION_DISABLED"])
def any_indexing(request, monkeypatch):
    monkeypatch.setattr(
        CatalogTool, "CATALOG_OPTIMIZATION_DISABLED", request.param != "queued"
    )


@routes
@pytest.mark.parametrize("days", [1, 7])
def test_a_rewritten_copy_is_a_new_article(newsroom, clock, transition, days):
    original = newsroom.draft("a")
    transition(newsroom, original, "publish")
    clock.shift(timedelta(days=days))
    copy = api.content.copy(original, newsroom.portal, "b")
    newsroom.submit(
        "b/edit", "form.buttons.save", {"form.widgets.IDublinCore.title": "B"}
    )
    clock.shift(3600)
    transition(newsroom, copy, "publish")
    assert date_of(newsroom, copy) == Minute(f"2027-03-0{1 + days}T13:00:00+00:00")


def test_a_copy_keeps_an_inherited_embargo(newsroom, clock):
    original = newsroom.publish("a", effective_date=in_days(3))
    api.content.transition(copy := api.content.copy(original, id="b"), "publish")
    assert newsroom.listed() == []
    clock.shift(THREE_DAYS)
    assert date_of(newsroom, copy) == THURSDAY


@routines
@pytest.mark.usefixtures("any_indexing")
def test_an_embargo_is_lifted_by_clearing_it(newsroom, clock, transition, set_date):
    article = newsroom.draft("a")
    set_date(newsroom, article, in_days(7))
    transition(newsroom, article, "publish")
    clock.shift(THREE_DAYS)
    set_date(newsroom, article, None)
    if CatalogTool.CATALOG_OPTIMIZATION_DISABLED and set_date is date_by_script:
        news.read_again(article)  # Nothing tells of a script that only reindexes.
    clock.shift(600)
    assert date_of(newsroom, article) == THURSDAY
    assert article.effective_date is None


@routines
@pytest.mark.parametrize("to_now", [False, True])
def test_an_embargoed_article_is_retracted_and_published(
    newsroom, clock, transition, set_date, to_now
):
    article = newsroom.draft("a", effective_date=in_days(7))
    transition(newsroom, article, "publish")
    clock.shift(THREE_DAYS)
    transition(newsroom, article, "retract")
    set_date(newsroom, article, DateTime() if to_now else None)
    transition(newsroom, article, "publish")
    assert date_of(newsroom, article) == THURSDAY


@routes
def test_retracted_just_after_the_embargo_ended(newsroom, clock, transition):
    article = newsroom.draft("a", effective_date=in_days(3))
    transition(newsroom, article, "publish")
    clock.shift(THREE_DAYS + timedelta(seconds=20))
    transition(newsroom, article, "retract")
    clock.shift(3600)
    transition(newsroom, article, "publish")
    assert date_of(newsroom, article) == THURSDAY


def publish_by_state_form(newsroom, article):
    # This form reads UTC.
    by_menu(
        newsroom, article, "publish", **{"form.widgets.effective_date": THURSDAY[:16]}
    )


def publish_with_a_date_by_rest(newsroom, article):
    by_rest(newsroom, article, "publish", effective=as_posted(DateTime(THURSDAY)))


def publish_after_the_edit_form(newsroom, article):
    date_by_form(newsroom, article, DateTime())
    by_menu(newsroom, article, "publish")


@routes
@pytest.mark.parametrize(
    "publish",
    [publish_by_state_form, publish_with_a_date_by_rest, publish_after_the_edit_form],
)
def test_published_by_mistake_and_later_for_real(newsroom, clock, transition, publish):
    article = newsroom.draft("a")
    transition(newsroom, article, "publish")
    clock.shift(300)
    transition(newsroom, article, "retract")
    clock.shift(THREE_DAYS - timedelta(seconds=295))
    publish(newsroom, article)
    assert date_of(newsroom, article) == THURSDAY


@routes
@pytest.mark.parametrize("minutes", [10, 90])
def test_now_in_the_add_form_is_no_backdating(newsroom, clock, transition, minutes):
    fields = {
        "form.widgets.IDublinCore.title": "A",
        "form.widgets.IDublinCore.effective": as_typed(DateTime()),
    }
    clock.shift(timedelta(minutes=minutes))
    newsroom.submit("++add++News Item", "form.buttons.save", fields)
    clock.shift(THREE_DAYS - timedelta(minutes=minutes))
    transition(newsroom, newsroom.portal["a"], "publish")
    assert date_of(newsroom, newsroom.portal["a"]) == THURSDAY


@routines
@pytest.mark.parametrize("hours", [0.5, 3, 30 * 24])
def test_backdating_counts(newsroom, clock, transition, set_date, hours):
    article = newsroom.draft("a")
    transaction.commit()
    clock.shift(3600)
    set_date(newsroom, article, date := DateTime(MONDAY) + (1 - hours) / 24)
    clock.shift(120)
    transition(newsroom, article, "publish")
    assert news.status(article).published.timestamp() == pytest.approx(
        date.timeTime(), abs=1
    )
    assert newsroom.listed() == (["a"] if hours < 48 else [])


@pytest.mark.parametrize("set_date", [date_by_form, date_by_rest])
@pytest.mark.parametrize("before_install", [False, True])
def test_redating_counts_also_after_it_is_cleared(
    newsroom, clock, set_date, before_install
):
    if before_install:
        newsroom.uninstall()
    by_api(newsroom, article := newsroom.draft("a"), "publish")
    newsroom.install()
    clock.shift(THREE_DAYS)
    set_date(newsroom, article, DateTime())
    assert date_of(newsroom, article) == THURSDAY
    clock.shift(3600)
    set_date(newsroom, article, None)
    assert date_of(newsroom, article) == THURSDAY


@pytest.mark.usefixtures("any_indexing")
@pytest.mark.parametrize("before_install", [False, True])
def test_publishing_a_folder_with_its_archive(newsroom, clock, before_install):
    if before_install:
        newsroom.uninstall()
    archive = newsroom.draft("archive", portal_type="Folder")
    old, draft = newsroom.publish("old", archive), newsroom.draft("draft", archive)
    transaction.commit()
    clock.shift(timedelta(days=365))
    newsroom.install()
    by_rest(newsroom, archive, "publish", include_children=True)
    assert old.effective_date.isCurrentDay() and draft.effective_date.isCurrentDay()
    assert newsroom.listed() == ["archive/draft"]
    newsroom.submit("archive/old/edit", "form.buttons.save")
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    assert (
        newsroom.rest("archive/old/@news-article").json()["data"]["datePublished"]
        == MONDAY
    )


@pytest.mark.parametrize("state", ["visible", "private", "pending"])
def test_a_change_of_workflow_is_no_publication(newsroom, clock, state):
    newsroom.portal.portal_workflow.setChainForPortalTypes(
        ["News Item"], "plone_workflow"
    )
    api.content.transition(old := newsroom.draft("old"), to_state=state)
    clock.shift(THREE_DAYS)
    draft = newsroom.draft("new")
    clock.shift(3600)
    mapping = {state: "published", "visible": "published"}
    remap_workflow(
        newsroom.portal, ["News Item"], ["simple_publication_workflow"], mapping
    )
    assert api.content.get_state(old) == "published"
    assert newsroom.listed() == ["new"]
    assert date_of(newsroom, draft) == THURSDAY


@pytest.mark.parametrize("set_date", [date_by_form, date_by_script])
def test_getting_a_first_workflow_is_no_publication(newsroom, clock, set_date):
    newsroom.portal.portal_workflow.setChainForPortalTypes(["News Item"], [])
    article = newsroom.draft("a")
    newsroom.request("a")
    set_date(newsroom, article, in_days(3))
    clock.shift(timedelta(days=4))
    remap_workflow(newsroom.portal, ["News Item"], ["one_state_workflow"], {})
    assert date_of(newsroom, article) == THURSDAY


@pytest.mark.parametrize("commit", ["", "1"])
@pytest.mark.parametrize("has_history", [True, False])
def test_an_archive_imported_by_collective_exportimport(newsroom, commit, has_history):
    def exported(name, time):
        history = [
            {"action": action, "review_state": state, "time": time, "actor": "admin"}
            for action, state in [(None, "private"), ("publish", "published")]
        ]
        return {
            "@id": f"https://old.test/Plone/{name}",
            "@type": "News Item",
            "parent": {"@id": "https://old.test/Plone", "@type": "Plone Site"},
            "id": name,
            "title": name,
            "review_state": "published",
            "effective": None,
            "created": time,
            "modified": time,
            "workflow_history": {"simple_publication_workflow": history}
            if has_history
            else {},
        }

    then, lately = "2019-05-01T08:00:00+00:00", "2027-03-01T08:00:00+00:00"
    export = json.dumps([exported("old", then), exported("recent", lately)])
    form = {"form.submitted": "1", "commit": commit, "_authenticator": newsroom.token()}
    files = {"jsonfile": ("export.json", export)}
    newsroom.request("@@import_content", "POST", auth=MANAGER, data=form, files=files)
    assert newsroom.listed() == ["recent"]
    assert newsroom.entry(newsroom.portal["recent"])["lastmod"] == lately
    data = newsroom.rest("old/@news-article").json()["data"]
    assert (data["datePublished"], data["dateModified"]) == (then, then)


def test_approved_by_rest_just_before_install(newsroom, clock):
    newsroom.uninstall()
    clock.shift(timedelta(days=-12))
    by_rest(newsroom, article := newsroom.draft("a"), "submit")
    clock.shift(timedelta(days=15))
    by_rest(newsroom, article, "publish")
    newsroom.install()
    assert date_of(newsroom, article) == THURSDAY


@routes
@pytest.mark.usefixtures("any_indexing")
def test_a_transition_is_seen_with_or_without_the_queue(newsroom, transition):
    by_api(newsroom, article := newsroom.draft("a"), "submit")
    transition(newsroom, article, "publish")
    assert newsroom.listed() == ["a"]


def test_an_embargo_set_without_metadata(newsroom, clock):
    by_api(newsroom, article := newsroom.draft("a"), "publish")
    article.setEffectiveDate(in_days(3))
    indexes = ["effective", "effectiveRange"]
    newsroom.portal.portal_catalog.reindexObject(
        article, indexes, update_metadata=False
    )
    assert newsroom.listed() == []
    clock.shift(THREE_DAYS)
    assert date_of(newsroom, article) == THURSDAY


@pytest.mark.parametrize("field", ["effective_date", "expiration_date"])
def test_what_plones_search_hides_is_not_listed_whatever_a_script_skips(
    newsroom, field
):
    by_api(newsroom, article := newsroom.draft("a"), "publish")
    assert newsroom.listed() == ["a"]
    setattr(article, field, in_days(1 if field == "effective_date" else -1))
    catalog = newsroom.portal.portal_catalog
    catalog.catalog_object(article, idxs=["effectiveRange"], update_metadata=False)
    assert newsroom.listed() == []


def test_the_date_survives_a_revert_a_rebuild_and_a_reinstall(newsroom, clock):
    versions = newsroom.portal.portal_repository
    by_api(newsroom, article := newsroom.draft("a"), "submit")
    versions.save(article)
    without_embargo = article.version_id
    date_by_script(newsroom, article, in_days(7))
    by_api(newsroom, article, "publish")
    clock.shift(THREE_DAYS)
    date_by_script(newsroom, article, None)
    clock.shift(3600)
    versions.revert(article, without_embargo)
    assert date_of(newsroom, article) == THURSDAY
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    assert date_of(newsroom, article) == THURSDAY
    newsroom.uninstall()
    transaction.commit()
    newsroom.install()
    assert date_of(newsroom, article) == THURSDAY


@pytest.mark.usefixtures("any_indexing")
def test_rebuilding_the_catalog_writes_to_no_article(newsroom, clock):
    logged = newsroom.publish("logged")
    newsroom.uninstall()
    archived = newsroom.publish("archived", effective_date=in_days(-1))
    date_by_script(newsroom, logged, in_days(-1))
    newsroom.install()
    transaction.commit()
    serials = revisions(logged, archived)
    clock.shift(3600)
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    newsroom.portal.portal_catalog.refreshCatalog()
    assert sorted(newsroom.listed()) == ["archived", "logged"]
    assert revisions(logged, archived) == serials


@pytest.mark.parametrize("redated", [False, True])
def test_a_check_in_brings_only_a_chosen_date(newsroom, clock, redated):
    newsroom.install("plone.app.iterate:default")
    by_api(newsroom, article := newsroom.draft("a"), "publish")
    clock.shift(THREE_DAYS)
    copy = ICheckinCheckoutPolicy(article).checkout(newsroom.portal)
    if redated:
        date_by_form(newsroom, copy, DateTime())
    by_menu(newsroom, copy, "submit")
    clock.shift(3600)
    ICheckinCheckoutPolicy(copy).checkin("")
    assert article.effective_date.toZone("UTC").ISO8601() == THURSDAY
    assert newsroom.listed() == (["a"] if redated else [])


@pytest.mark.parametrize(
    "publish", [publish_by_state_form, publish_with_a_date_by_rest]
)
def test_saving_the_edit_form_keeps_a_date_from_another_form(newsroom, clock, publish):
    article = newsroom.draft("a")
    clock.shift(THREE_DAYS)
    publish(newsroom, article)
    clock.shift(timedelta(hours=9))
    newsroom.submit("a/edit", "form.buttons.save")
    assert date_of(newsroom, article) == THURSDAY


def test_the_folder_contents_publish_and_redate(newsroom, clock):
    def bulk(view, item, **data):
        data |= {"selection": f'["{item.UID()}"]', "_authenticator": newsroom.token()}
        newsroom.request(
            f"@@fc-{view}", "POST", auth=MANAGER, data=data
        ).raise_for_status()

    desk = newsroom.draft("desk", portal_type="Folder")
    old, draft = newsroom.publish("old", desk), newsroom.draft("draft", desk)
    newsroom.request("desk/old")
    clock.shift(THREE_DAYS)
    bulk("workflow", desk, transition="publish", recurse="yes")
    assert (newsroom.listed(), date_of(newsroom, draft)) == (["desk/draft"], THURSDAY)
    bulk("properties", old, effectiveDate="2027-03-04 12:00")
    assert date_of(newsroom, old) == THURSDAY


def test_an_embargo_is_cleared_while_the_article_is_renamed(newsroom, clock):
    by_menu(newsroom, newsroom.draft("a", effective_date=in_days(7)), "publish")
    clock.shift(THREE_DAYS)
    fields = {
        "form.widgets.IDublinCore.effective": "",
        "form.widgets.IShortName.id": "b",
    }
    newsroom.submit("a/edit", "form.buttons.save", fields)
    clock.shift(3600)
    newsroom.submit("b/edit", "form.buttons.save")
    assert date_of(newsroom, newsroom.portal["b"]) == THURSDAY


@pytest.mark.parametrize("set_date", [date_by_form, date_by_rest, date_by_script])
def test_an_embargo_from_before_install_is_cleared(newsroom, clock, set_date):
    newsroom.uninstall()
    by_menu(
        newsroom, article := newsroom.draft("a", effective_date=in_days(7)), "publish"
    )
    newsroom.install()
    clock.shift(THREE_DAYS)
    set_date(newsroom, article, None)
    assert date_of(newsroom, article) == THURSDAY


def test_an_export_keeps_the_day_of_approval(newsroom, clock, tmp_path):
    by_menu(newsroom, article := newsroom.draft("a"), "submit")
    clock.shift(THREE_DAYS)
    by_menu(newsroom, article, "publish")
    get_exporter(newsroom.portal).export_site(tmp_path)
    api.content.delete(article)
    transaction.commit()
    clock.shift(timedelta(days=1))
    get_importer(newsroom.portal).import_site(tmp_path)
    assert date_of(newsroom, newsroom.portal["a"]) == THURSDAY


def test_a_revert_to_an_embargo_hides_the_article_again(newsroom, clock):
    by_menu(newsroom, article := newsroom.draft("a"), "publish")
    clock.shift(3600)
    date_by_form(newsroom, article, DateTime(THURSDAY))
    with_embargo = article.version_id
    clock.shift(3600)
    date_by_form(newsroom, article, None)
    assert newsroom.listed() == ["a"]
    form = {"version_id": with_embargo, "_authenticator": newsroom.token()}
    newsroom.request(
        "a/revertversion", "POST", auth=MANAGER, data=form
    ).raise_for_status()
    assert newsroom.status("a")["reason"] == "scheduled"
    clock.shift(THREE_DAYS)
    assert (newsroom.listed(), newsroom.status("a")["published"]) == ([], MONDAY)
