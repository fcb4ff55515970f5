from BTrees.OOBTree import OOBTree
from collective.newssitemap.migration import log
from collective.newssitemap.migration import run
from collective.newssitemap.migration.run import Migration
from collective.newssitemap.tools.export.items import read_paths
from collective.newssitemap.upgrades import migrationlog
from functools import partial
from OFS.SimpleItem import SimpleItem
from plone import api
from plone.app.redirector.interfaces import IRedirectionStorage
from tests.data import ARTICLES
from tests.data import EXPECTED
from tests.data import EXPORTS
from tests.legacy import apply_plan
from tests.legacy import edited_export
from tests.legacy import excluded
from tests.legacy import exported_items
from tests.legacy import imported_site
from tests.legacy import migrate
from tests.legacy import split_export
from tests.legacy import upload
from types import ModuleType
from zope.annotation.interfaces import IAnnotations
from zope.component import getUtility
from Zope2.App.ClassFactory import ClassFactory

import json
import pytest
import re
import sys
import transaction


BUSINESS_UID = "7a84ff61382b4d3ba4d8a1780fa78426"


@pytest.fixture
def imported(newsroom, clock):
    return imported_site(newsroom, clock)


def setting(name):
    return api.portal.get_registry_record(f"collective.newssitemap.{name}")


def forget_the_log(portal):
    """The first release stored all else in the same way. Its site is then upgraded."""
    for key in (log.SETTINGS, log.FIELDS, log.SITEMAPS, log.ITEMS):
        IAnnotations(portal).pop(key, None)
    migrationlog.upgrade()


def in_the_present(changes):
    verbs = {"Changed": "Change", "Redirected": "Redirect", "Saved": "Set"}
    return [re.sub("|".join(verbs), lambda v: verbs[v[0]], line) for line in changes]


def is_the_roots(item):
    return item["@id"].endswith(".org/news-sitemap.xml")


def is_sitemap(item):
    return item["@type"] == "Sitemap"


@pytest.mark.parametrize("export", EXPORTS)
def test_the_site_gets_the_answer_keys_values(imported, export):
    before = imported.sitemap()
    _, report = migrate(EXPORTS[export])
    for path, expected in ARTICLES.items():
        article = imported.portal.unrestrictedTraverse(path[1:])
        assert article.news_access == expected["access"]
        assert (article.news_genres or []) == expected["genres"]
        assert (article.news_stock_tickers or []) == expected["stock_tickers"][:5]
    assert excluded(imported.portal) == set()

    after = imported.sitemap()
    for tag in ("lastmod", "publication_date"):
        assert {k: v[tag] for k, v in after.items()} == {
            k: v[tag] for k, v in before.items()
        }
    assert (
        after[f"{imported.url}/business/merger-talks"]["genres"] == "PressRelease, Blog"
    )
    assert setting("published_states") == ["published"]

    for old, new in [
        ("business/business-news.xml", "business/news-sitemap.xml"),
        ("sitemap.xml", "sitemap.xml.gz"),
    ]:
        response = imported.request(old, allow_redirects=False)
        assert (response.status_code, response.headers["Location"]) == (
            301,
            f"{imported.url}/{new}",
        )
        assert imported.request(new).status_code == 200

    for sitemap in EXPECTED["sitemaps"]:
        for value in sitemap["reg_exp"] + sitemap["urls"] + sitemap["pingTransitions"]:
            assert value in report
    for words in (
        "AAPL",
        "A mobile sitemap",
        "path:business/merger-talks, subject:markets",
        "staff-memo: Blacked out",
    ):
        assert words in report
    if export == "jsonify":
        assert ARTICLES["/news/syndicated"]["canonical_link"] in report
        assert imported.request(*EXPECTED["verification_files"]).status_code == 200
    transaction.commit()
    assert migrate(EXPORTS[export]) == ([], report)
    assert not imported.portal._p_jar._registered_objects


def test_the_plan_writes_nothing(imported):
    transaction.commit()
    planned = migrate(EXPORTS["jsonify"], apply=False)
    assert not imported.portal._p_jar._registered_objects
    changes, remarks = migrate(EXPORTS["jsonify"])
    assert (in_the_present(changes), remarks) == planned


def test_an_interrupted_run_can_be_repeated(imported, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "BATCH_SIZE", 1)
    export = edited_export(tmp_path, "/news-sitemap.xml", blackout_list=["sponsored"])
    imported.publish("sponsored", imported.portal["news"])
    planned, _ = migrate(export, apply=False)
    for step in Migration(read_paths(export), apply=True).lines(in_batches=True):
        if planned[3].startswith(f"{step.path}: "):
            break
    transaction.abort()
    assert in_the_present(migrate(export)[0]) == planned[3:]
    assert excluded(imported.portal) == {"/business/sponsored", "/news/sponsored"}


def test_the_plan_uses_the_labels_of_the_forms(imported, tmp_path):
    types = ["News Item", "Document"]
    export = edited_export(tmp_path, "/news-sitemap.xml", portalTypes=types)
    changes, report = migrate(export, apply=False)
    assert {
        "/news-sitemap.xml: Change “Content types” from “News Item” to "
        "“News Item, Page”",
        "/business/merger-talks: Set Access: Subscription; Genres: Press release, "
        "Blog; Stock tickers: NASDAQ:A, NASDAQ:B",
    } <= set(changes)
    for name in ("news_", "gsm_", "collective.", "plone.", "portalTypes", "_list"):
        assert name not in "".join(changes) + report


def edit_after_migration(site):
    site.configure(portal_types=["News Item", "Event"], verification_files=[])
    site.configure(published_states=["published", "external"])  # As at install
    api.portal.set_registry_record("plone.enable_sitemap", False)
    getUtility(IRedirectionStorage).remove("/plone/sitemap.xml")
    site.edit(site.portal["news"]["cafe-creme"], news_genres=[], news_access=None)


@pytest.mark.parametrize("by_first_release", [False, True])
def test_what_was_migrated_once_is_never_set_again(imported, by_first_release):
    migrate(EXPORTS["jsonify"])
    if by_first_release:
        forget_the_log(imported.portal)
    edit_after_migration(imported)
    for _run in range(2):
        changes, report = migrate(EXPORTS["jsonify"])
        assert changes == []
        assert "“Content types” stays “News Item, Event”" in report
        assert "“Genres” stays “empty”, as it was set on this site" in report
    assert not imported.portal["news"]["cafe-creme"].news_genres


@pytest.mark.parametrize("by_first_release", [False, True])
def test_a_later_run_brings_what_was_missing(imported, by_first_release):
    news = imported.portal["news"]
    api.content.delete(news["tokyo-snow"])
    migrate(EXPORTS["exportimport"])
    if by_first_release:
        forget_the_log(imported.portal)
    imported.edit(news["cafe-creme"], news_genres=[])
    imported.publish("tokyo-snow", news)
    changes, _ = migrate(EXPORTS["exportimport"])
    assert changes == ["/news/tokyo-snow: Saved Genres: User-generated"]


@pytest.mark.parametrize("has_log", [False, True])
def test_the_upgrade_step_takes_nothing_else_for_an_unlogged_run(imported, has_log):
    redirects = getUtility(IRedirectionStorage)
    redirects.add("/plone/renamed-on-the-old-site.xml", "/plone/news-sitemap.xml")
    redirects.add("/plone/stories", "/plone/news", manual=True)
    if has_log:
        migrate(EXPORTS["exportimport"][1:])
    imported.edit(imported.portal["news"]["cafe-creme"], news_access=None)
    migrationlog.upgrade()
    migrate(EXPORTS["exportimport"])
    assert imported.portal["news"]["cafe-creme"].news_access == "Registration"
    assert setting("published_states") == ["published"]


def test_an_article_that_is_let_in_or_reverted_stays_so(imported, tmp_path):
    export = edited_export(tmp_path, "/news-sitemap.xml", blackout_list=["sponsored"])
    article = imported.portal["news"]["cafe-creme"]
    versions = imported.portal.portal_repository
    article.news_genres = []
    versions.save(article)
    migrate(export)
    imported.edit(imported.portal["business"]["sponsored"], news_exclude=False)
    versions.revert(article)
    assert not article.news_genres
    assert migrate(export)[0] == []


def test_an_article_that_is_imported_again_is_migrated_again(imported):
    news = imported.portal["news"]
    migrate(EXPORTS["exportimport"])
    uid = news["tokyo-snow"].UID()
    api.content.delete(news["tokyo-snow"])
    setattr(again := imported.publish("tokyo-snow", news), "_plone.uuid", uid)
    again.reindexObject()
    migrate(EXPORTS["exportimport"])
    assert again.news_genres == ["UserGenerated"]


def test_a_setting_that_was_chosen_on_this_site_is_kept(imported):
    imported.configure(portal_types=["Event"])
    _, report = migrate(EXPORTS["exportimport"])
    assert setting("portal_types") == ["Event"]
    assert (
        "stays “Event”, as it was set on this site. The old value was “News" in report
    )


@pytest.mark.parametrize("order", ["together", "content first", "sitemaps first"])
def test_the_order_of_the_files_does_not_matter(imported, tmp_path, order):
    rules = ["sponsored", "path:/news/r-and-d", "path:/business/staff-memo"]
    (export,) = edited_export(tmp_path, "/news-sitemap.xml", blackout_list=rules)
    sitemaps, content = split_export(export, is_sitemap)
    api.content.rename(imported.portal["business"]["sponsored"], "advert")
    api.content.move(imported.portal["news"]["r-and-d"], imported.portal)
    runs, missing = {
        "together": ([[content, sitemaps]], ""),
        "content first": ([[content], [sitemaps]], "hold no Sitemap object"),
        "sitemaps first": ([[sitemaps], [content]], "No content was given"),
    }[order]
    reports = [migrate(files)[1] for files in runs]
    said = [line for line in reports[0].splitlines() if line.startswith("/: ")]
    assert [missing in line for line in said] == [True] * bool(missing)
    assert excluded(imported.portal) == {
        "/business/advert",
        "/business/staff-memo",
        "/r-and-d",
    }
    assert migrate([content, sitemaps])[0] == []


@pytest.mark.parametrize("by_editor", [False, True])
def test_the_roots_sitemap_lets_in_only_what_a_run_excluded(
    imported, tmp_path, by_editor
):
    top, rest = split_export(edited_export(tmp_path)[0], is_the_roots)
    imported.edit(imported.portal["business"]["sponsored"], news_exclude=by_editor)
    migrate([rest])
    assert excluded(imported.portal) == {"/business/sponsored", "/business/staff-memo"}
    changes, _ = migrate([top])
    assert "/business/staff-memo: Saved Exclude from Google News: No" in changes
    assert ("business/sponsored" in imported.listed()) != by_editor
    assert "business/staff-memo" in imported.listed()


@pytest.mark.parametrize("is_used", [False, True])
def test_a_tab_is_taken_back_unless_it_is_used(imported, tmp_path, is_used):
    top, rest = split_export(edited_export(tmp_path)[0], is_the_roots)
    migrate([rest])
    imported.publish("a", portal_type="Document", news_exclude=is_used)
    migrate([top])
    assert ("news_exclude" in imported.rest("a").json()) == is_used


def test_blackouts_reach_earlier_files_but_not_later_articles(imported, tmp_path):
    rules = ["sponsored"]
    (export,) = edited_export(tmp_path, "/news-sitemap.xml", blackout_list=rules)
    first, second = split_export(export, lambda item: "sponsored" in item["@id"])
    migrate([first])
    migrate([second])
    imported.publish("sponsored", imported.portal["news"])
    migrate([first, second])
    assert excluded(imported.portal) == {"/business/sponsored"}


def test_a_run_that_brings_nothing_new_lets_nothing_in(imported, tmp_path):
    _, rest = split_export(edited_export(tmp_path)[0], is_the_roots)
    later = imported.publish("sponsored", imported.portal["business"]["partners"])
    migrate([rest])
    api.content.move(later, imported.portal["news"])
    getUtility(IRedirectionStorage).remove("/plone/business/partners/sponsored")
    assert migrate([rest])[0] == []
    assert "/news/sponsored" in excluded(imported.portal)


def test_blackouts_wait_for_content_that_is_imported_later(imported, tmp_path):
    (export,) = edited_export(
        tmp_path, "/news-sitemap.xml", blackout_list=["sponsored"]
    )
    sitemaps, content = split_export(export, is_sitemap)
    api.content.delete(imported.portal["business"]["sponsored"])
    migrate([sitemaps])
    imported.publish("sponsored", imported.portal["business"])
    migrate([content])
    assert excluded(imported.portal) == {"/business/sponsored"}


def test_sitemaps_in_folders_limit_the_new_one_to_those(imported, tmp_path):
    top, rest = split_export(edited_export(tmp_path)[0], is_the_roots)
    changes, _ = migrate([rest])
    assert setting("only_folders") == ["/business"]
    assert {path.partition("/")[0] for path in imported.listed()} == {"business"}
    # Choosing Page gives it the tab.
    assert not any("Google News tab" in line for line in changes)

    api.content.rename(imported.portal["business"], "economy")
    migrate([top])
    assert (setting("only_folders"), setting("portal_types")) == ([], ["News Item"])


def test_a_sitemap_in_a_missing_folder_leaves_the_site_whole(newsroom, tmp_path):
    _, rest = split_export(edited_export(tmp_path)[0], is_the_roots)
    assert "until you fill in “Only these folders”" in migrate([rest])[1]
    assert setting("only_folders") == []


def old_address_leads_to(site):
    response = site.request("business/business-news.xml")
    assert [step.status_code for step in [*response.history, response]] == [301, 200]
    return response.url.removeprefix(site.url)


@pytest.mark.parametrize("export", ["exportimport", "jsonify"])
@pytest.mark.parametrize("way", ["renamed", "moved", "imported there", "replaced"])
@pytest.mark.slow
def test_a_folder_is_found_as_an_article_is(imported, export, way):
    folder = api.content.rename(imported.portal["business"], "economy")
    if way == "moved":
        folder = api.content.move(folder, imported.portal["news"])
    elif way != "renamed":
        setattr(folder, "_plone.uuid", BUSINESS_UID)
        folder.reindexObject()
        getUtility(IRedirectionStorage).clear()
    if way == "replaced":
        imported.folder("business")
    assert "is not on this site" not in migrate(EXPORTS[export])[1]
    path = folder.absolute_url().removeprefix(imported.url)
    assert old_address_leads_to(imported) == f"{path}/news-sitemap.xml"


def test_an_article_that_only_the_catalog_has_is_not_found(imported):
    imported.portal["business"]._delObject("merger-talks", suppress_events=True)
    remarks = migrate(EXPORTS["exportimport"])[1]
    assert "/business/merger-talks: Not found on this site" in remarks


@pytest.mark.parametrize("with_parent", [True, False])
def test_a_renamed_folder_is_not_taken_for_the_old_sites_id(
    imported, tmp_path, with_parent
):
    (item,) = (i for i in exported_items() if i["@id"].endswith("business-news.xml"))
    if not with_parent:
        del item["parent"]
    (tmp_path / "a.json").write_text(json.dumps(item))
    api.content.rename(imported.portal["business"], "economy")
    if with_parent:
        getUtility(IRedirectionStorage).clear()
    report = migrate([tmp_path / "a.json"])[1]
    assert ("The folder /business is not on this site" in report) == with_parent
    assert setting("only_folders") == ([] if with_parent else ["/economy"])


def test_the_remedy_for_a_missing_folder_works(imported):
    api.content.delete(imported.portal["business"])
    assert "redirect it to another folder" in migrate(EXPORTS["exportimport"])[1]
    fields = {"redirection": "/business", "target_path": "/news"}
    imported.submit("@@redirection-controlpanel", "form.button.Add", fields)
    migrate(EXPORTS["exportimport"])
    assert old_address_leads_to(imported) == "/news/news-sitemap.xml"


def test_by_uid_then_by_path_and_an_editors_value_is_kept(imported):
    news = imported.portal["news"]
    moved = api.content.move(news["cafe-creme"], imported.portal)
    namesake = imported.publish("cafe-creme", news)
    imported.edit(moved, news_access="open")
    api.content.delete(objects=[news["bridge-vote"], news["tokyo-snow"]])
    recreated = imported.publish("bridge-vote", news)
    _, report = migrate(EXPORTS["exportimport"])
    assert (moved.news_access, moved.news_genres, namesake.news_genres) == (
        "open",
        ["Opinion"],
        None,
    )
    assert recreated.news_genres == ["Satire", "OpEd"]
    assert (
        "“Open”, as it was set on this site. The old value was “Registration”" in report
    )
    assert (
        "tokyo-snow: Not found on this site. Import it and migrate again. "
        "Its values: Genres: User-generated" in report
    )


@pytest.mark.parametrize(
    ("root_sitemap", "expected"),
    [
        ({"sitemapType": "content"}, {"/business/sponsored", "/business/staff-memo"}),
        ({"portalTypes": ["Event"]}, {"/business/sponsored", "/business/staff-memo"}),
        (
            {
                "blackout_list": [
                    "id:staff-memo",
                    "path:./news/r-and-d",
                    "path:/news",
                    "merger-talks",
                ]
            },
            {"/business/staff-memo", "/news/r-and-d"},
        ),
    ],
)
def test_excluded_is_what_every_covering_sitemap_blacked_out(
    imported, tmp_path, root_sitemap, expected
):
    migrate(edited_export(tmp_path, "/news-sitemap.xml", **root_sitemap))
    assert excluded(imported.portal) == expected


def test_a_page_with_values_gets_the_tab_though_it_is_no_article(imported, tmp_path):
    imported.publish("about", portal_type="Document")
    changes, _ = migrate(edited_export(tmp_path, "/about", gsm_genres=["Blog"]))
    assert "/: Gave the type Page the Google News tab" in changes
    assert imported.rest("about").json()["news_genres"][0]["token"] == "Blog"


def test_a_blacked_out_page_gets_the_fields_that_exclude_it(imported, tmp_path):
    imported.publish("about", portal_type="Document")
    changes = {"portalTypes": ["Document", "Topic"], "blackout_list": ["about"]}
    _, report = migrate(edited_export(tmp_path, "/news-sitemap.xml", **changes))
    assert imported.rest("about/@news-sitemap-status").json()["reason"] == "excluded"
    assert "no such type or state: Topic" in report


def test_an_export_of_some_types_through_the_backend(imported, tmp_path):
    items = [
        {**item, "UID": None}
        for item in exported_items()
        if item["@type"] == "News Item"
    ]
    text = json.dumps(items).replace(EXPECTED["site_url"], "http://cms:8080/Old")
    (tmp_path / "export.json").write_text(text)
    migrate([tmp_path / "export.json"])
    assert imported.portal["news"]["cafe-creme"].news_access == "Registration"


def test_an_item_at_an_old_address_hides_the_redirect_or_the_sitemap(imported):
    business = imported.portal["business"]
    imported.publish("business-news.xml", business)
    report = migrate(EXPORTS["exportimport"])[1]
    assert (
        "/business/business-news.xml: An item at this address keeps the redirect to "
        "/business/news-sitemap.xml from working." in report
    )
    getUtility(IRedirectionStorage).remove("/plone/business/business-news.xml")
    assert "An item at" not in migrate(EXPORTS["exportimport"])[1]
    imported.portal._setOb("news-sitemap.xml", SimpleItem())
    report = migrate(EXPORTS["exportimport"])[1]
    assert "An item at this address hides /news-sitemap.xml." in report


@pytest.mark.parametrize("first", ["exportimport", "jsonify"])
def test_an_article_in_two_exports_is_listed_once(imported, first):
    api.content.delete(imported.portal["news"]["tokyo-snow"])
    both = EXPORTS[first] + EXPORTS["jsonify"] + EXPORTS["exportimport"]
    changes, remarks = migrate(both, apply=False)
    fullest = migrate(EXPORTS["jsonify"], apply=False)
    assert sorted(changes) == sorted(fullest[0])
    assert sorted(remarks.splitlines()) == sorted(fullest[1].splitlines())
    assert in_the_present(migrate(both)[0]) == changes
    again = Migration(read_paths(both), apply=False)
    assert not any(line.is_change for line in again.lines())
    assert not again.log.has_changes


def test_exports_that_disagree_are_named(imported, tmp_path):
    later = {"@id": EXPECTED["site_url"] + "/news/moved", "gsm_genres": ["Blog"]}
    other = edited_export(tmp_path, "/news/cafe-creme", **later)
    changes, report = migrate(EXPORTS["exportimport"] + other)
    assert sum("cafe-creme" in line for line in changes) == 1
    assert imported.portal["news"]["cafe-creme"].news_genres == ["Opinion"]
    assert [line for line in report.splitlines() if "cafe-creme" in line] == [
        "/news/cafe-creme: The files disagree about this article, and the first one "
        "counts. Another one has: Genres: Blog"
    ]
    uid = ARTICLES["/news/cafe-creme"]["uid"]
    assert log.MigrationLog(apply=False).uid_at("/news/moved") == uid


def test_other_redirects_stay_temporary(newsroom):
    api.content.rename(newsroom.publish("a"), "b")
    assert newsroom.request("a", allow_redirects=False).status_code == 302


@pytest.fixture
def upgraded_in_place(imported, monkeypatch):
    """Stores Sitemap objects, and then takes their class away."""
    # An instance loads classes in Zope's way, but a test layer's database does not.
    monkeypatch.setattr(
        sys.modules["ZODB.DB"], "find_global", partial(ClassFactory, None)
    )
    module = sys.modules["gone_product"] = ModuleType("gone_product")
    module.Sitemap = type("Sitemap", (SimpleItem,), {"__module__": "gone_product"})
    for old in EXPECTED["sitemaps"]:
        folder, _, name = old["path"].rpartition("/")
        sitemap = module.Sitemap()
        sitemap.id = name
        stored = old | (
            {"blackout_list": ["sponsored"]} if name == "news-sitemap.xml" else {}
        )
        sitemap.__annotations__ = OOBTree(
            {f"Archetypes.storage.AnnotationStorage-{k}": v for k, v in stored.items()}
        )
        imported.portal.unrestrictedTraverse(folder[1:])._setObject(name, sitemap)
    transaction.commit()
    del sys.modules["gone_product"], sitemap
    imported.portal._p_jar.db().cacheMinimize()
    return imported


def test_leftovers_are_read_and_the_one_that_hides_the_view_is_removed(
    upgraded_in_place,
):
    site = upgraded_in_place
    assert b"<urlset" not in site.request("news-sitemap.xml").content
    plan = upload(site, "plan", [])
    remarks = plan.get_element_by_id("remarks").text_content()
    assert (
        "/business/business-news.xmlThis broken Sitemap keeps the redirect to "
        "/business/news-sitemap.xml from working." in remarks
    )
    assert "hides" not in remarks
    assert "which hides the new one" in plan.get_element_by_id("changes").text_content()
    apply_plan(site, plan)
    assert "business/staff-memo" in site.listed()
    assert excluded(site.portal) == {"/business/sponsored"}
    assert "business-news.xml" in site.portal["business"]
    assert migrate()[0] == []
    top = log.MigrationLog(apply=False).get(log.SITEMAPS, "/news-sitemap.xml")
    removed = {"/news-sitemap.xml": top}
    IAnnotations(site.portal)["collective.newssitemap.removed_sitemaps"] = removed
    getUtility(IRedirectionStorage).clear()
    forget_the_log(site.portal)
    site.configure(published_states=["published", "external"])
    site.edit(site.portal["business"]["sponsored"], news_exclude=False)
    changes, report = migrate()
    assert changes == []
    assert "/news-sitemap.xml: “States that count as published” stays" in report
