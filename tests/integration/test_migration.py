from base64 import b64decode
from BTrees.OOBTree import OOBTree
from collective.newssitemap.migration import view as page
from collective.newssitemap.migration.run import Migration
from collective.newssitemap.migration.steps import Attention
from collective.newssitemap.tools.export.items import read_paths
from datetime import datetime
from functools import partial
from lxml import html
from OFS.SimpleItem import SimpleItem
from plone import api
from tests.data import ARTICLES
from tests.data import EXPECTED
from tests.data import EXPORTS
from tests.data import LEGACY
from tests.legacy import import_articles
from tests.newsroom import MANAGER
from tests.schemas import entries
from types import ModuleType
from zope.i18n import translate
from Zope2.App.ClassFactory import ClassFactory

import json
import pytest
import sys
import transaction


PAGE = "@@news-sitemap-migration"


@pytest.fixture
def imported(newsroom, clock):
    clock.move_to(datetime.fromisoformat(EXPECTED["captured_at_utc"]).timestamp())
    import_articles(newsroom.portal)
    clock.shift(120)
    return newsroom


def migrate(paths=None, apply=True):
    migration = Migration(paths and (lambda: read_paths(paths)))
    steps = list(migration.steps(migration.old.items(), apply))
    changes = [step for step in steps if not isinstance(step, Attention)]
    return changes, "\n".join(
        f"{s.path}: {translate(s.text)}" for s in steps if s not in changes
    )


def edited_export(tmp_path, sitemap_path, **fields):
    items = json.loads(EXPORTS["exportimport"][0].read_text(encoding="utf-8"))
    for item in items:
        if item["@id"] == EXPECTED["site_url"] + sitemap_path:
            item.update(fields)
    (tmp_path / "export.json").write_text(json.dumps(items))
    return [tmp_path / "export.json"]


def excluded(portal):
    return {p for p in ARTICLES if portal.unrestrictedTraverse(p[1:]).news_exclude}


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
    record = api.portal.get_registry_record
    assert record("collective.newssitemap.published_states") == ["published"]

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
    assert migrate(EXPORTS[export]) == ([], report)


def test_the_plan_writes_nothing(imported):
    transaction.commit()
    planned = migrate(EXPORTS["jsonify"], apply=False)
    assert not imported.portal._p_jar._registered_objects
    assert migrate(EXPORTS["jsonify"]) == planned


def test_an_interrupted_run_can_be_repeated(imported):
    planned, _ = migrate(EXPORTS["jsonify"], apply=False)
    migration = Migration(lambda: read_paths(EXPORTS["jsonify"]))
    for step in migration.steps(migration.old.items(), apply=True):
        if step == planned[-3]:
            break
    assert migrate(EXPORTS["jsonify"])[0] == planned[-2:]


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
    assert "open, which was set on this site. The old value was Registration" in report
    assert (
        "tokyo-snow: Not found on this site. Import it and migrate again. "
        "Its values: gsm_genres = UserGenerated" in report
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


def test_a_blacked_out_page_gets_the_fields_that_exclude_it(imported, tmp_path):
    imported.publish("about", portal_type="Document")
    changes = {"portalTypes": ["Document", "Topic"], "blackout_list": ["about"]}
    _, report = migrate(edited_export(tmp_path, "/news-sitemap.xml", **changes))
    assert imported.rest("about/@news-sitemap-status").json()["reason"] == "excluded"
    assert "no such type or state: Topic" in report


def test_an_export_of_some_types_through_the_backend(imported, tmp_path):
    items = json.loads(EXPORTS["exportimport"][0].read_text(encoding="utf-8"))
    items = [{**item, "UID": None} for item in items if item["@type"] == "News Item"]
    text = json.dumps(items).replace(EXPECTED["site_url"], "http://cms:8080/Old")
    (tmp_path / "export.json").write_text(text)
    migrate([tmp_path / "export.json"])
    assert imported.portal["news"]["cafe-creme"].news_access == "Registration"


def test_other_redirects_stay_temporary(newsroom):
    api.content.rename(newsroom.publish("a"), "b")
    assert newsroom.request("a", allow_redirects=False).status_code == 302


def upload(newsroom, button, field, paths):
    token = newsroom.page(PAGE).xpath("//*[@name='_authenticator']/@value")[0]
    files = [(f"{field}:list", (path.name, path.read_bytes())) for path in paths]
    data = {button: "1", "_authenticator": token}
    return newsroom.page(
        PAGE, method="POST", data=data, files=files or {f"{field}:list": ("", b"")}
    )


def apply_plan(newsroom, plan):
    (form,) = plan.xpath("//*[@id='plan']//form")
    return newsroom.page(
        PAGE, method="POST", data=[*form.form_values(), ("apply", "1")]
    )


def test_the_page_plans_and_then_applies(imported):
    article = imported.portal["news"]["cafe-creme"]
    plan = upload(imported, "plan", "export", EXPORTS["exportimport"])
    assert (
        "news_access = Registration" in plan.get_element_by_id("changes").text_content()
    )
    assert "access" not in imported.entry(article)
    apply_plan(imported, plan)
    assert imported.entry(article)["access"] == "Registration"


def test_the_page_refuses_a_plan_that_was_cut_short(imported):
    plan = upload(imported, "plan", "export", EXPORTS["exportimport"])
    (carried,) = plan.xpath("//input[@name='carried']")
    carried.value = carried.value[:100]
    assert "arrived damaged" in apply_plan(imported, plan).text_content()


def test_the_page_upgrades_a_file_with_the_sites_values(imported):
    imported.configure(publication_name=EXPECTED["site_title"])
    api.content.transition(imported.portal["news"]["r-and-d"], "retract")
    result = upload(imported, "upgrade", "sitemap", [LEGACY / "1.1.2-news-root.xml"])
    found = entries(
        b64decode(result.xpath("//a[@download]/@href")[0].partition(",")[2])
    )
    tags = found["https://www.example.org/news/tokyo-snow"]
    assert (tags["name"], tags["language"]) == (EXPECTED["site_title"], "ja")
    assert tags["title"] == ARTICLES["/news/tokyo-snow"]["title"]
    assert found["https://www.example.org/news/r-and-d"] == {}
    assert "No title was found" in result.get_element_by_id("upgraded").text_content()


def test_the_page_refuses_bad_and_large_uploads(newsroom, tmp_path, monkeypatch):
    (file := tmp_path / "<b>.json").write_text("[{")
    for button, field, cause in [
        ("plan", "export", "<b>.json is not valid JSON"),
        ("upgrade", "sitemap", "Malformed XML in line 1"),
    ]:
        assert (
            cause
            in upload(newsroom, button, field, [file]).get_element_by_id("error").text
        )
    monkeypatch.setattr(page, "UPLOAD_LIMIT_MB", 0)
    error = upload(newsroom, "plan", "export", [file]).get_element_by_id("error")
    assert "use the news-sitemap command" in error.text


def test_the_page_needs_a_csrf_token(newsroom):
    response = newsroom.request(PAGE, "POST", auth=MANAGER, data={"apply": "1"})
    assert response.status_code == 403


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
    plan = upload(site, "plan", "export", [])
    assert "hides /business/news-sitemap.xml" in html.tostring(plan, encoding=str)
    apply_plan(site, plan)
    assert "business/staff-memo" in site.listed()
    assert excluded(site.portal) == {"/business/sponsored"}
    assert "business-news.xml" in site.portal["business"]
    assert migrate()[0] == []
