"""A date that Google was given is final, and it travels with the article."""

from collective.newssitemap import api as news
from collective.newssitemap.dates import tracking
from DateTime import DateTime
from demo.articles import picture
from pathlib import Path
from plone import api
from plone.app.testing import login
from plone.app.testing import SITE_OWNER_NAME
from plone.app.textfield.value import RichTextValue
from plone.exportimport.exporters import get_exporter
from plone.exportimport.importers import get_importer
from Products.CMFCore.indexing import processQueue
from Products.CMFPlone.factory import addPloneSite
from tests import routes
from tests.newsroom import MANAGER
from tests.newsroom import Newsroom
from tests.newsroom import revisions
from tests.routes import date_of
from tests.routes import in_days
from tests.routes import MONDAY
from tests.routes import THURSDAY
from textwrap import dedent
from unittest.mock import ANY
from zope.component.hooks import site

import pytest
import transaction


TUESDAY = routes.Minute("2027-03-02T12:00:00+00:00")


@pytest.fixture(params=["installed", "before the install"])
def install(request, newsroom):
    """Call it when the articles from before the install are there."""
    if request.param != "installed":
        newsroom.uninstall()

    def install():
        transaction.commit()
        if request.param != "installed":
            newsroom.install()
            transaction.commit()

    return install


def published(item):
    transaction.commit()
    date = news.status(item).published
    return date and date.isoformat()


def without_workflow(newsroom):
    newsroom.portal.portal_workflow.setChainForPortalTypes(["News Item"], [])


def test_a_revert_does_not_bring_a_lifted_embargo_back(newsroom, wait, install):
    routes.by_menu(newsroom, article := newsroom.draft("a"), "submit")
    routes.date_by_form(newsroom, article, in_days(7))
    with_embargo = article.version_id
    routes.by_menu(newsroom, article, "publish")
    install()
    wait(1)
    routes.date_by_form(newsroom, article, None)
    wait(7)
    newsroom.portal.portal_repository.revert(article, with_embargo)
    assert article.effective_date is not None
    assert (newsroom.listed(), published(article)) == ([], TUESDAY)


def test_a_revert_brings_a_drafts_backdating_back(newsroom, wait):
    routes.date_by_form(newsroom, article := newsroom.draft("a"), DateTime(MONDAY))
    backdated = article.version_id
    routes.date_by_form(newsroom, article, None)
    wait(3)
    newsroom.portal.portal_repository.revert(article, backdated)
    routes.by_menu(newsroom, article, "publish")
    assert published(article) == MONDAY


def test_a_scheduled_date_is_final_only_if_the_article_was_still_public(newsroom, wait):
    kept, pulled = (newsroom.publish(n, effective_date=in_days(1)) for n in "ab")
    wait(hours=1)
    api.content.transition(pulled, "retract")
    wait(2)
    api.content.transition(kept, "retract")
    wait(hours=23)
    for article in (kept, pulled):
        api.content.transition(article, "publish")
    assert (published(kept), published(pulled)) == (TUESDAY, THURSDAY)


def test_an_embargo_that_comes_with_the_transition_holds_from_the_start(
    newsroom, wait, clock
):
    article = newsroom.draft("a")
    wait(seconds=1)
    api.content.transition(article, "publish")
    clock.shift(2)
    newsroom.edit(article, effective_date=in_days(7))
    wait(3)
    newsroom.edit(article, effective_date=None)
    assert date_of(newsroom, article) == THURSDAY


def test_a_long_script_dates_its_changes_and_not_its_commit(newsroom, wait, clock):
    article = newsroom.publish("a", effective_date=in_days(7))
    wait(3)
    newsroom.edit(article, effective_date=None)
    clock.shift(3600)
    assert date_of(newsroom, article) == THURSDAY


def test_a_passing_embargo_does_not_make_news_of_an_old_article(
    newsroom, wait, install
):
    article = newsroom.publish("a")
    install()
    wait(365)
    routes.date_by_form(newsroom, article, in_days(1))
    wait(hours=1)
    routes.date_by_form(newsroom, article, None)
    assert published(article) == MONDAY


def test_a_workflow_that_nothing_remapped_keeps_the_date(newsroom, wait):
    newsroom.uninstall()
    article = newsroom.draft("a")
    wait(3)
    workflow = newsroom.portal.portal_workflow
    workflow.setChainForPortalTypes(["News Item"], ["one_state_workflow"])
    workflow.updateRoleMappings()
    newsroom.install()
    assert (news.status(article).reason, published(article)) == ("too_old", MONDAY)


def test_a_first_transition_does_not_make_a_copy(newsroom, wait):
    without_workflow(newsroom)
    article = newsroom.draft("a")
    wait(3)
    workflow = newsroom.portal.portal_workflow
    workflow.setChainForPortalTypes(["News Item"], ["simple_publication_workflow"])
    newsroom.edit(article, description="Without a history so far")
    wait(hours=1)
    api.content.transition(article, "publish")
    wait(hours=1)
    newsroom.edit(article, title="Corrected")
    assert published(article) == MONDAY


@pytest.mark.parametrize("embargo", [False, True])
def test_what_happens_while_it_is_uninstalled_counts(newsroom, wait, embargo):
    wait(hours=-1 if embargo else 0)
    original = newsroom.draft("a")
    if embargo:
        newsroom.edit(original, effective_date=DateTime() + 1 / 24)
    api.content.transition(original, "publish")
    transaction.commit()
    newsroom.uninstall()
    wait(3, hours=1 if embargo else 0)
    kept, new = (api.content.copy(original, id=name) for name in ("kept", "new"))
    newsroom.edit(new, title="Another story")
    newsroom.edit(original, title="Corrected")
    for copy in (kept, new):
        api.content.transition(copy, "publish")
    wait(hours=1)
    newsroom.install()
    for _round in ("as found", "after a save"):
        assert list(map(published, (original, kept, new))) == [MONDAY, MONDAY, THURSDAY]
        assert newsroom.listed() == ["new"]
        data = newsroom.rest("a/@news-article").json()["data"]
        assert data["dateModified"] == THURSDAY
        for article in (original, kept, new):
            newsroom.edit(article, subject=("Harbour",))


@pytest.mark.parametrize("chain", [None, ["one_state_workflow"], []])
def test_a_copied_archive_is_no_news(newsroom, wait, install, chain):
    if chain is not None:
        newsroom.portal.portal_workflow.setChainForPortalTypes(["News Item"], chain)
    add = newsroom.publish if chain is None else newsroom.draft
    year = newsroom.folder("2017", newsroom.folder("archive"))
    for name in ("kept", "tagged", "retitled", "rewritten", "late"):
        add(name, year, text=RichTextValue("<p>Old\nnews</p>"))
    install()
    wait(3)
    newsroom.rest("@copy", "POST", json={"source": "/archive"}).raise_for_status()
    copies = newsroom.portal["copy_of_archive"]["2017"]
    newsroom.edit(copies["retitled"], title="New")
    text = RichTextValue("<p class='lead'>Old\r\nnews</p>")
    newsroom.edit(copies["tagged"], subject=("x",), description="New", text=text)
    for folder in (copies.aq_parent, copies):
        routes.by_rest(newsroom, folder, "publish", include_children=chain is None)
    wait(1)
    newsroom.edit(copies["rewritten"], text=RichTextValue("<p>New</p>"))
    names = [path.rpartition("/")[2] for path in newsroom.listed()]
    assert sorted(names) == ["retitled", "rewritten"]
    wait(1, minutes=1)
    newsroom.edit(copies["late"], title="Corrected")
    assert {name: published(each) for name, each in copies.items()} == {
        **dict.fromkeys(("kept", "tagged", "late"), MONDAY),
        "retitled": THURSDAY,
        "rewritten": routes.Minute("2027-03-05T12:00:00+00:00"),
    }
    assert (
        "a copy of an article from"
        in newsroom.status(copies["kept"].absolute_url())["message"]
    )


def test_a_copy_in_a_private_folder_has_not_appeared(newsroom, wait, clock):
    without_workflow(newsroom)
    original, desk = newsroom.draft("a"), newsroom.draft("desk", portal_type="Folder")
    wait(seconds=1)
    copy = api.content.copy(original, desk)
    clock.shift(5)
    copy.reindexObject()
    wait(3)
    newsroom.edit(copy, title="New")
    assert date_of(newsroom, open_the_folder(newsroom, copy)) == THURSDAY


def test_a_copy_can_be_given_a_date(newsroom, wait):
    original = newsroom.publish("a")
    wait(3)
    routes.date_by_form(
        newsroom, copy := api.content.copy(original, id="b"), DateTime()
    )
    routes.by_menu(newsroom, copy, "publish")
    assert date_of(newsroom, copy) == THURSDAY


def open_the_folder(newsroom, article):
    routes.by_menu(newsroom, article.aq_parent, "publish")
    return article


def move_it_out(newsroom, article):
    return api.content.move(article, newsroom.portal)


@pytest.mark.parametrize("reveal", [open_the_folder, move_it_out])
def test_an_article_in_a_private_folder_dates_from_when_it_is_seen(
    newsroom, wait, install, reveal
):
    without_workflow(newsroom)
    article = newsroom.draft("a", newsroom.draft("desk", portal_type="Folder"))
    install()
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    assert published(article) is None
    wait(3)
    assert date_of(newsroom, reveal(newsroom, article)) == THURSDAY


def test_a_folder_that_is_opened_again_brings_no_news(newsroom, wait, install):
    without_workflow(newsroom)
    article = newsroom.draft("a", desk := newsroom.folder("desk"))
    wait(30)
    install()
    routes.by_menu(newsroom, desk, "retract")
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    wait(3)
    routes.by_menu(newsroom, desk, "publish")
    assert (newsroom.listed(), published(article)) == ([], MONDAY)


def test_an_article_that_is_added_while_its_folder_is_closed(newsroom, wait):
    without_workflow(newsroom)
    api.content.transition(desk := newsroom.folder("desk"), "retract")
    article = newsroom.draft("a", desk)
    wait(3)
    assert date_of(newsroom, open_the_folder(newsroom, article)) == THURSDAY


def test_an_inherited_expiry_that_is_cleared(newsroom, wait):
    original = newsroom.publish("a", expiration_date=in_days(-1))
    transaction.commit()
    newsroom.edit(copy := api.content.copy(original, id="b"), title="B")
    routes.by_menu(newsroom, copy, "publish")
    assert newsroom.status("b")["reason"] == "expired"
    wait(3)
    newsroom.edit(copy, expiration_date=None)
    assert date_of(newsroom, copy) == THURSDAY


def test_a_form_saved_in_another_zone_keeps_the_date(newsroom, wait, install):
    # From a server in Berlin. The form shows its digits, and saves them in our zone.
    date = DateTime("2027/03/01 13:00:05 Europe/Berlin")
    article = newsroom.publish("a", effective_date=date)
    install()
    wait(1)
    newsroom.submit("a/edit", "form.buttons.save")
    assert article.effective_date.hour() == 13
    assert article.effective_date - date > 0.2
    assert date_of(newsroom, article) == MONDAY


def test_a_rollback_leaves_no_trace(newsroom, wait, install):
    article = newsroom.publish("a")
    install()
    wait(365)
    before, savepoint = revisions(article), transaction.savepoint()
    newsroom.edit(article, effective_date=in_days(1))
    assert news.status(article).reason == "scheduled"
    savepoint.rollback()
    assert (newsroom.listed(), published(article)) == ([], MONDAY)
    assert revisions(article) == before


@pytest.mark.parametrize("savepoint", [False, True])
def test_an_embargo_is_cleared_in_a_script_that_renames(
    newsroom, wait, install, savepoint
):
    article = newsroom.publish("a", effective_date=in_days(7))
    install()
    wait(3)
    article.setEffectiveDate(None)
    article = api.content.rename(article, "b")
    if savepoint:
        transaction.savepoint()
    assert date_of(newsroom, article) == THURSDAY


def test_a_change_that_nothing_followed_is_not_written_by_a_rebuild(newsroom, wait):
    article = newsroom.publish("a", effective_date=in_days(7))
    wait(3)
    article.setEffectiveDate(None)
    article.title = "Unnoticed"
    transaction.commit()
    before = revisions(article)
    newsroom.portal.portal_catalog.clearFindAndRebuild()
    assert (published(article), revisions(article)) == (MONDAY, before)


def test_google_can_be_given_the_publishing_date(newsroom, wait):
    routes.by_menu(newsroom, article := newsroom.draft("a"), "submit")
    wait(3)
    routes.by_menu(newsroom, article, "publish")
    tracking.take_publishing_date(article)
    assert (newsroom.listed(), published(article)) == ([], MONDAY)


def by_plone_exportimport(newsroom, folder):
    get_exporter(newsroom.portal).export_site(folder)
    yield
    get_importer(newsroom.portal).import_site(folder)


def by_collective_exportimport(newsroom, folder):
    form = {"form.submitted": "1", "_authenticator": newsroom.token()}
    types = {"portal_type:list": ["Folder", "News Item"], "migration": "1"}
    export = newsroom.request(
        "@@export_content", "POST", auth=MANAGER, data=form | types
    )
    yield
    files = {"jsonfile": ("export.json", export.content)}
    form["commit"] = "1"
    newsroom.request("@@import_content", "POST", auth=MANAGER, data=form, files=files)
    newsroom.request("@@reset_dates", "POST", auth=MANAGER, data=form)


@pytest.mark.parametrize("move", [by_plone_exportimport, by_collective_exportimport])
@pytest.mark.slow
def test_a_moved_site_has_the_same_sitemap(newsroom, wait, install, move, tmp_path):
    desk = newsroom.folder("desk")
    original, redated = newsroom.publish("old", desk), newsroom.publish("redated", desk)
    lifted = newsroom.publish("lifted", desk, effective_date=in_days(7))
    routes.by_menu(newsroom, approved := newsroom.draft("approved", desk), "submit")
    wait(3)
    routes.by_menu(newsroom, approved, "publish")
    install()
    for name in ("kept", "reworked", "draft"):
        api.content.copy(original, desk, name)
    for name in ("reworked", "draft"):
        newsroom.edit(desk[name], title=name)
    for name in ("kept", "reworked"):
        routes.by_menu(newsroom, desk[name], "publish")
    routes.date_by_form(newsroom, lifted, None)
    routes.date_by_form(newsroom, redated, DateTime())
    wait(hours=1)
    newsroom.edit(lifted, description="Corrected")
    wait(hours=1)
    api.content.rename(desk, "city")
    before = newsroom.sitemap()
    assert len(before) == 4

    next(steps := move(newsroom, tmp_path))
    api.content.delete(newsroom.portal["city"])
    wait(hours=22)
    next(steps, None)
    assert newsroom.sitemap() == before
    city = newsroom.portal["city"]
    assert published(city["old"]) == published(city["kept"]) == MONDAY
    routes.by_menu(newsroom, city["draft"], "publish")
    assert date_of(newsroom, city["draft"]) == routes.Minute(
        "2027-03-05T12:00:00+00:00"
    )


def test_the_manuals_recipe_moves_a_site(newsroom, functional, wait, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/moving.rst").read_text()
    exec(
        dedent(manual.partition("example-settings")[2].partition("The target")[0]),
        names := {},
    )
    press = newsroom.folder("press", news_section_genres=["PressRelease"])
    page = newsroom.publish("page", press, "Document", effective_date=in_days(7))
    newsroom.publish("ad", press, news_exclude=True)
    newsroom.publish("elsewhere")
    newsroom.configure(
        portal_types=["News Item", "Document"],
        only_folders=["/press"],
        public_url="https://www.test",
        default_access="Subscription",
    )
    wait(3)
    routes.date_by_form(newsroom, page, None)
    before = newsroom.sitemap()
    assert list(before) == ["https://www.test/press/page"]
    get_exporter(newsroom.portal).export_site(tmp_path)

    login(functional["app"], SITE_OWNER_NAME)
    profiles = ("plone.app.contenttypes", "plone.restapi", "collective.newssitemap")
    with site(None):
        ids = [f"{name}:default" for name in profiles]
        target = Newsroom(addPloneSite(functional["app"], "new", extension_ids=ids))
    wait(1)
    names["copy_settings"](newsroom.url, target.url, MANAGER, ["only_folders"])
    transaction.begin()
    with site(target.portal):
        get_importer(target.portal).import_site(tmp_path)
        transaction.commit()
    names["copy_settings"](newsroom.url, target.url, MANAGER)
    assert target.sitemap() == before


def test_the_dates_are_part_of_the_content_in_rest(newsroom, wait):
    article = newsroom.publish("a")
    content = newsroom.rest("a", auth=None).json()
    dates = {"published": MONDAY, "modified": MONDAY, "basis": "going_public"}
    assert content["news_dates"] == dates | {"uid": article.UID(), "text": ANY}
    assert "news_dates" not in newsroom.rest("@types/News Item").json()["properties"]
    wait(3)
    body = {"@type": "News Item", "id": "b", "title": "B", "news_dates": dates}
    newsroom.rest("", "POST", json=body).raise_for_status()
    routes.by_rest(newsroom, newsroom.portal["b"], "publish")
    assert published(newsroom.portal["b"]) == MONDAY

    forged = {"news_dates": {"published": THURSDAY}}
    newsroom.rest("a", "PATCH", auth=newsroom.user("Editor"), json=forged)
    assert published(article) == MONDAY
    echo = {"news_dates": content["news_dates"], "title": "New"}
    echo["effective"] = routes.as_posted(DateTime())
    newsroom.rest("a", "PATCH", json=echo).raise_for_status()
    assert date_of(newsroom, article) == THURSDAY


@pytest.mark.parametrize(
    "dates",
    [
        {"published": "soon"},
        {"modified": "2027-03-01"},
        {"modified": "9999-12-31T23:59:59-05:00"},
        {"published": "0001-01-01T00:00:00+05:00"},
        {"since": "2028-01-01T00:00:00Z"},
        {"basis": []},
        {"basis": "original"},
        {"uid": 1},
        [1],
    ],
)
def test_bad_dates_are_refused(newsroom, dates):
    article = newsroom.publish("a")
    assert newsroom.rest("a", "PATCH", json={"news_dates": dates}).status_code == 400
    assert date_of(newsroom, article) == MONDAY


def by_form(newsroom, article):
    field = "form.widgets.IRichTextBehavior.text"
    newsroom.submit("desk/a/edit", "form.buttons.save", {field: "<p>New</p>"})


def by_rest(newsroom, article):
    newsroom.rest("desk/a", "PATCH", json={"description": "New"})


def by_a_partial_reindexing(newsroom, article):
    article.title = "New"
    article.reindexObject(idxs=["Title"])
    processQueue()
    transaction.savepoint()


def a_new_picture(newsroom, article):
    newsroom.edit(article, image=picture("blue"))


def new_blocks(newsroom, article):
    newsroom.edit(article, blocks={"1": {"@type": "slate", "plaintext": "New"}})


def rename_the_folder(newsroom, article):
    api.content.rename(api.content.rename(article.aq_parent, "city"), "desk")


def share(newsroom, article):
    entry = {"id": "Reviewers", "type": "group", "roles": {"Editor": True}}
    newsroom.rest("desk/a/@sharing", "POST", json={"entries": [entry]})


def save_untouched(newsroom, article):
    newsroom.submit("desk/a/edit", "form.buttons.save", allow_redirects=False)


def tag(newsroom, article):
    newsroom.rest("desk/a", "PATCH", json={"subjects": ["ships"]})


EDITS = [by_form, by_rest, by_a_partial_reindexing, a_new_picture, new_blocks]


@pytest.mark.parametrize("act", [*EDITS, rename_the_folder, share, save_untouched, tag])
def test_date_modified_moves_for_readers_only(newsroom, wait, install, act):
    fields = {"text": RichTextValue("<p>Old</p>"), "image": picture("red")}
    article = newsroom.publish("a", newsroom.folder("desk"), **fields)
    install()
    wait(1)
    act(newsroom, article)
    expected = TUESDAY if act in EDITS else MONDAY
    assert newsroom.entry(article)["lastmod"] == expected
    wait(1)
    newsroom.edit(article)
    data = newsroom.rest("desk/a/@news-article").json()["data"]
    assert (data["datePublished"], data["dateModified"]) == (MONDAY, expected)
    assert article.modified().isCurrentDay()
