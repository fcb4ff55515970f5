"""The Migration page, over real HTTP."""

from base64 import b64decode
from collective.newssitemap.migration.uploads import MAX_FILES
from collective.newssitemap.protocol.namespaces import NEWS
from collective.newssitemap.store import scan
from DateTime import DateTime
from hashlib import sha256
from plone import api
from plone.app.redirector.interfaces import IRedirectionStorage
from tests.data import ARTICLES
from tests.data import CHROME
from tests.data import EXPECTED
from tests.data import EXPORTS
from tests.data import LEGACY
from tests.data.archives import jsonify_files
from tests.data.archives import tarred
from tests.data.archives import WRONG_KINDS
from tests.data.archives import zipped
from tests.legacy import apply_plan
from tests.legacy import imported_site
from tests.legacy import migrate
from tests.legacy import PAGE
from tests.legacy import upload
from tests.newsroom import MANAGER
from tests.overlap import counting
from tests.schemas import entries
from tests.unit.sitemaps import extended
from tests.unit.sitemaps import tag
from tests.unit.sitemaps import url
from zope.component import getUtility

import gzip
import json
import pytest


SITE = EXPECTED["site_url"]
EXPORT = EXPORTS["exportimport"][0].read_bytes()
SITEMAP = (LEGACY / "1.1.2-news-root.xml").read_bytes()
WEB_PAGE = b"<!DOCTYPE html>\n<html><head><meta charset=utf-8></head><p>Log in</html>"
CHANGES = "//*[@id='changes']/li/text()"
SET_ACCESS = "Access: Registration; Genres: Opinion"


@pytest.fixture
def imported(newsroom, clock):
    return imported_site(newsroom, clock)


def text(page, name):
    return " ".join(page.get_element_by_id(name).text_content().split())


def upgraded(site, content=SITEMAP):
    page = upload(site, "upgrade", [("old.xml", content)])
    return entries(b64decode(page.xpath("//a[@download]/@href")[0].partition(",")[2]))


def notes(site, content=SITEMAP):
    """The note on each address, by the last name of its path."""
    page = upload(site, "upgrade", [("old.xml", content)])
    return {
        note.find("strong").tail.strip().rpartition("/")[2]: note.find("span").text
        for note in page.xpath("//*[@id='upgraded']//li")
    }


def test_it_plans_and_then_applies(imported):
    article = imported.portal["news"]["cafe-creme"]
    plan = upload(imported, "plan", EXPORTS["exportimport"])
    assert SET_ACCESS in text(plan, "changes")
    assert "access" not in imported.entry(article)
    result = apply_plan(imported, plan)
    assert imported.entry(article)["access"] == "Registration"
    assert text(result, "remarks") == text(plan, "remarks")
    assert "The plan was applied. Changes made: 12." in text(result, "plan")
    verbs = [{t.split()[0] for t in p.xpath(CHANGES)} for p in (plan, result)]
    assert verbs == [{"Change", "Redirect", "Set"}, {"Changed", "Redirected", "Saved"}]


def test_a_plan_without_changes_is_applied_for_the_sake_of_later_runs(newsroom):
    def sitemap(path, types):
        item = {"_path": f"/Old{path}", "_type": "Sitemap", "sitemapType": "news"}
        return [("a.json", json.dumps(item | {"portalTypes": types}))]

    newsroom.folder("business")
    root = sitemap("/news-sitemap.xml", ["News Item"])
    plan = upload(newsroom, "plan", root)
    assert "nothing to change" in text(plan, "plan")
    apply_plan(newsroom, plan)
    section = sitemap("/business/old.xml", ["Event"])
    assert "Change “" not in text(upload(newsroom, "plan", section), "changes")
    assert not upload(newsroom, "plan", root).xpath("//button[@name='apply']")


def test_a_double_click_on_apply_still_shows_what_changed(imported):
    plan = upload(imported, "plan", EXPORTS["exportimport"])
    results = [text(apply_plan(imported, plan), "changes") for _click in range(2)]
    assert results[0] == results[1]
    assert SET_ACCESS in results[1]
    again = upload(imported, "plan", EXPORTS["exportimport"])
    assert "There is nothing to change" in text(again, "plan")


def test_many_files_come_in_an_archive(imported):
    files = jsonify_files(400)
    expected = text(upload(imported, "plan", jsonify_files().items()), "changes")
    assert SET_ACCESS in expected
    tars = [(f"a.tar.{each}", tarred(files, f"w:{each}")) for each in ("gz", "xz")]
    for archive in (("a.zip", zipped(files)), *tars):
        plan = upload(imported, "plan", [archive])
        assert text(plan, "changes") == expected
    assert SET_ACCESS in text(apply_plan(imported, plan), "changes")


def test_loose_files_and_a_zip_of_them_give_the_same_plan(imported):
    files = {
        "export_ordering.json": b'[{"uuid": "a", "order": 0}]',
        "content.json.gz": gzip.compress(EXPORT),
        "old.xml": SITEMAP,
        **WRONG_KINDS,
    }
    plan = text(upload(imported, "plan", files.items()), "plan")
    assert SET_ACCESS in plan
    assert "were passed over: a.7z, a.docx, a.png, old.xml " in plan
    assert text(upload(imported, "plan", [("a.zip", zipped(files))]), "plan") == plan


def test_zope_takes_as_many_files_as_the_page_allows(imported):
    plan = upload(imported, "plan", jsonify_files(MAX_FILES).items())
    assert SET_ACCESS in text(plan, "changes")


@pytest.mark.slow
def test_a_plan_of_more_than_a_form_field_holds_is_applied(imported):
    names = (sha256(b"%d" % number).hexdigest() for number in range(30_000))
    items = [{"@id": f"{SITE}/{name}", "@type": "File"} for name in names]
    content = json.dumps(json.loads(EXPORT) + items).encode()
    plan = upload(imported, "plan", [("a.json.gz", gzip.compress(content))])
    assert sum(map(len, plan.xpath("//*[@name='carried']/@value"))) > 2**20
    assert SET_ACCESS in text(apply_plan(imported, plan), "changes")


def test_nan_and_a_lone_surrogate_cost_nothing(imported):
    odd = b'{"@id": "%s/\\ud83d", "size": NaN, "gsm_genres": ["Blog\\udc00"]}' % (
        SITE.encode() + b"/odd"
    )
    content = b"[" + odd + b"," + EXPORT.lstrip()[1:]
    result = apply_plan(imported, upload(imported, "plan", [("a.json", content)]))
    assert SET_ACCESS in text(result, "changes")
    assert "Its values: Genres: Blog" in text(result, "remarks")


def test_a_plan_that_was_cut_short_is_refused(imported):
    plan = upload(imported, "plan", EXPORTS["exportimport"])
    (carried,) = plan.xpath("//input[@name='carried']")
    carried.value = carried.value[:100]
    assert "arrived damaged" in text(apply_plan(imported, plan), "error")


@pytest.mark.slow
def test_a_wrong_upload_gets_a_sentence_that_says_so(newsroom):
    large = b" " * (20 * 2**20 + 1)
    half = gzip.compress(EXPORT.ljust(11 * 2**20))
    wrong = [each for each in WRONG_KINDS.items() if each[0] != "a.7z"]
    for_both = [
        ([("<b>", b"")], "<b> is empty."),
        ([("a", b"\xef\xbb\xbf\r\n")], "a is empty."),
        ([("a", WEB_PAGE)], "a is a web page"),
        ([("a", b"<html><body>Log in</body></html>")], "a is a web page"),
        ([("a", large)], "The upload is larger than 20 MB."),
        ([("a", gzip.compress(large))], "a unpacks to more than 20 MB."),
        ([("a", zipped({"b.json": large, "b.xml": large}))], "a unpacks to more"),
        ([("a", gzip.compress(EXPORT)[:-20])], "a ends too early."),
        ([("a", WRONG_KINDS["a.7z"])], "a is an archive of a kind that cannot be read"),
    ]
    cases = {
        "plan": [
            ([], "Choose the files of an export."),
            ([("a", SITEMAP)], "a is a sitemap, but an export is"),
            ([("a", b"[%s]" % (b'{"@id": ""},' * 50_001))], "more than 50000 items"),
            *(([f], f"{f[0]} holds no exported content. Give the JSON") for f in wrong),
            ([("a", b"[{")], "a is not valid JSON: it ends too early."),
            ([("a", zipped({"b.txt": b"b"}))], "a holds no exported content."),
            ([("a", half), ("b", half)], "b unpacks to more than 20 MB."),
        ],
        "upgrade": [
            ([], "Choose a sitemap file."),
            ([("a", EXPORT)], "a is an export, but a sitemap is needed here."),
            ([("a", zipped({"b.json": EXPORT}))], "a must be one sitemap in XML"),
            ([("a", zipped({"b": SITEMAP, "c": SITEMAP}))], "a must be one sitemap"),
            *(([f], f"{f[0]} must be one sitemap in XML") for f in wrong),
            ([("a", b"<urlset><url>")], "Malformed XML in line 1"),
            ([("a", f"{CHROME}<urlset><url>")], "line 2: The file ends before all"),
        ],
    }
    for button, own in cases.items():
        for files, sentence in for_both + own:
            assert sentence in text(upload(newsroom, button, files), "error")


def test_errors_and_plans_are_translated(imported):
    api.portal.set_registry_record("plone.available_languages", ["de"])
    api.portal.set_registry_record("plone.default_language", "de")
    error = text(upload(imported, "plan", [("a.json", b"")]), "error")
    assert error == "a.json ist leer."
    assert "Registrierung" in text(upload(imported, "plan", [("a", EXPORT)]), "changes")


def test_the_details_of_a_broken_file_are_translated(newsroom):
    api.portal.set_registry_record("plone.available_languages", ["de"])
    api.portal.set_registry_record("plone.default_language", "de")
    error = text(upload(newsroom, "upgrade", [("a", b"<urlset><url>")]), "error")
    image = tag("image:image", tag("image:loc", "b.jpg"))
    future = url("https://a.test/b", "2999-01-01")
    file = extended(image).replace("</urlset>", f"{future}</urlset>")
    page = text(upload(newsroom, "upgrade", [("a", file)]), "upgraded")
    assert "Fehlerhaftes XML in Zeile 1" in error
    assert "weiterhin fehlerhaft: " in page
    assert "b.jpg" in page
    words = set(f"{error} {page}".split())
    assert not words & {"the", "The", "a", "of", "has", "is", "lacks", "lies"}


def test_it_waits_for_the_upgrade_step(newsroom):
    setup = newsroom.portal.portal_setup
    setup.setLastVersionForProfile("collective.newssitemap:default", "1000")
    page = upload(newsroom, "plan", [("a", EXPORT)])
    assert "upgrade step first" in text(page, "error")


def test_it_needs_a_csrf_token(newsroom):
    response = newsroom.request(PAGE, "POST", auth=MANAGER, data={"apply": "1"})
    assert response.status_code == 403


@pytest.mark.parametrize("site", [SITE, "http://cms:8080/Old"])
def test_a_file_gets_each_sections_name(imported, site):
    business = imported.portal["business"]
    imported.configure(publication_name="The Times")
    imported.edit(business, news_section_name="The Ledger")
    old = (LEGACY / "1.8.2-news-root.xml").read_bytes()
    for content in (SITEMAP, old):
        found = upgraded(imported, content.replace(SITE.encode(), site.encode()))
        assert found[f"{site}/news/tokyo-snow"]["name"] == "The Times"
        assert found[f"{site}/business/merger-talks"]["name"] == "The Ledger"
        # The second file has titles, so its articles need not be on the site.
        api.content.delete(objects=list(business.values()))


def test_an_upgraded_file_comes_with_its_counts(imported):
    def counts(name):
        return text(upload(imported, "upgrade", [LEGACY / name]), "counts")

    api.content.delete(imported.portal["news"]["tokyo-snow"])
    filled = "Articles: 11. Addresses: 12. Titles filled in from this site: 11."
    assert counts("1.1.2-news-root.xml") == filled
    assert counts("1.8.2-news-root.xml").endswith("from this site: 0.")


def test_an_ordinary_sitemap_is_said_to_hold_no_articles(imported):
    page = upload(imported, "upgrade", [LEGACY / "1.8.2-content.xml"])
    assert text(page, "counts").startswith("Articles: 0.")
    assert "holds no articles" in text(page, "warning")
    page = upload(imported, "upgrade", [("a", SITEMAP)])
    assert not page.xpath("//*[@id='warning']")


def test_a_file_is_read_in_any_form(imported):
    expected = upgraded(imported)
    pasted = CHROME.encode() + SITEMAP.partition(b"\n")[2]
    for content in (pasted, tarred({"a.xml": SITEMAP}, "w:bz2")):
        assert upgraded(imported, content) == expected


@pytest.mark.parametrize("site", [SITE, "http://cms:8080/Old"])
def test_a_file_finds_the_articles_that_the_plan_found(imported, site):
    portal = imported.portal
    english = imported.folder("en")
    for name in ("news", "business"):
        api.content.move(portal[name], english)
    getUtility(IRedirectionStorage).clear()
    imported.edit(english["business"], news_section_name="The Ledger")
    content = SITEMAP.replace(SITE.encode(), site.encode())
    assert "migrate the export first" in notes(imported, content)["tokyo-snow"]

    migrate(EXPORTS["exportimport"])
    imported.publish("tokyo-snow", imported.folder("news"), title="Another story")
    found = upgraded(imported, content)
    assert len(found) == 12
    for loc, tags in found.items():
        assert tags["title"] == ARTICLES[loc.removeprefix(site)]["title"]
    assert found[f"{site}/business/merger-talks"]["name"] == "The Ledger"


def test_an_address_with_a_query_finds_its_article(imported):
    imported.edit(imported.portal["business"], news_section_name="The Ledger")
    ends = {
        "/business/merger-talks": "?utm_source=feed",
        "/news/tokyo-snow": "/view?came_from=/a/b",
        "/news/cafe-creme": "/#comments",
    }
    content = SITEMAP.decode()
    for path, end in ends.items():
        content = content.replace(f"{path}<", f"{path}{end}<")
    found = upgraded(imported, content)
    for path, end in ends.items():
        assert found[SITE + path + end]["title"] == ARTICLES[path]["title"]
    assert (
        found[f"{SITE}/business/merger-talks?utm_source=feed"]["name"] == "The Ledger"
    )


@pytest.mark.parametrize("site", [SITE, "http://cms:8080/Old"])
def test_an_address_with_a_views_name_finds_its_article(imported, site):
    news = imported.portal["news"]
    imported.edit(news, title="All news")
    api.content.rename(news["tokyo-snow"], "first-snow")
    imported.publish("document_view", news, title="Named like a view")
    titles = {
        "/news/tokyo-snow/newsitem_view": ARTICLES["/news/tokyo-snow"]["title"],
        "/news/cafe-creme/@@view": ARTICLES["/news/cafe-creme"]["title"],
        "/news/cafe-creme/story_view/": ARTICLES["/news/cafe-creme"]["title"],
        "/news/folder_listing": "All news",
        "/news/document_view": "Named like a view",
        "/news/document_view/base_view": "Named like a view",
        "/news/world_view": None,  # An article that is gone
        "/news/gone/newsitem_view": None,
    }
    block = "<n:news><n:publication_date>2010-01-01</n:publication_date></n:news>"
    urls = "".join(f"<url><loc>{site}{path}</loc>{block}</url>" for path in titles)
    found = upgraded(imported, f'<urlset xmlns:n="{NEWS}">{urls}</urlset>')
    assert {path: found[site + path].get("title") for path in titles} == titles


def test_the_notes_are_in_line_order(imported):
    api.content.delete(imported.portal["news"]["tokyo-snow"])
    content = SITEMAP.replace(b"</urlset>", b"\n<stray>&nbsp;</stray></urlset>")
    page = upload(imported, "upgrade", [("old.xml", content)])
    headings = page.xpath("//*[@id='upgraded']//li/strong/text()")
    lines = [int(heading.split()[-1]) for heading in headings]
    assert len(set(lines)) > 1
    assert lines == sorted(lines)


def test_a_file_that_is_cut_off_says_so(imported):
    for content, cause in [
        (SITEMAP[: SITEMAP.rindex(b"</loc>") + 4], "ends before all tags are closed"),
        (SITEMAP.decode()[:-20].encode("utf-16"), "ends before all tags are closed"),
        (gzip.compress(SITEMAP)[:-20], "old.xml ends too early"),
    ]:
        page = upload(imported, "upgrade", [("old.xml", content)])
        assert cause in text(page, "error")


def test_a_file_of_a_section_with_its_own_address(imported):
    url = "https://ledger.example.org"
    imported.edit(
        imported.portal["business"],
        news_section_name="The Ledger",
        news_section_public_url=url,
    )
    content = SITEMAP.replace(f"{SITE}/business".encode(), url.encode())
    tags = upgraded(imported, content)[f"{url}/merger-talks"]
    assert (tags["name"], tags["title"]) == (
        "The Ledger",
        ARTICLES["/business/merger-talks"]["title"],
    )


def test_a_file_finds_renamed_and_moved_articles(imported):
    portal = imported.portal
    api.content.rename(portal["news"]["tokyo-snow"], "first-snow")
    api.content.rename(portal["news"], "stories")
    api.content.move(portal["business"]["merger-talks"], portal)
    found = upgraded(imported, zipped({"a.xml.gz": gzip.compress(SITEMAP), "b": "c"}))
    for path in ("/news/tokyo-snow", "/news/cafe-creme", "/business/merger-talks"):
        tags, old = found[SITE + path], ARTICLES[path]
        assert (tags["title"], tags["language"]) == (old["title"], old["language"])


def test_a_file_gets_no_title_that_visitors_cannot_read(imported):
    news = imported.portal["news"]
    api.content.transition(news["r-and-d"], "retract")
    api.content.rename(news["r-and-d"], "secret")
    imported.edit(news["cafe-creme"], effective_date=DateTime() + 1)
    news["bridge-vote"].manage_permission("View", ["Manager"], acquire=False)
    api.content.transition(news["tokyo-snow"], to_state="pending")
    found = upgraded(imported)
    for name in ("r-and-d", "cafe-creme", "bridge-vote", "tokyo-snow"):
        assert found[f"{SITE}/news/{name}"] == {}
    assert "title" in found[f"{SITE}/business/merger-talks"]

    imported.edit(news["syndicated"], expiration_date=DateTime() - 1)
    api.content.delete(imported.portal["business"]["sponsored"])
    causes = {name: note.partition(",")[0] for name, note in notes(imported).items()}
    assert causes == {
        "r-and-d": "The article is private or not published",
        "bridge-vote": "The article is private or not published",
        "tokyo-snow": "The article is private or not published",
        "cafe-creme": "The article is under embargo",
        "syndicated": "The article has expired",
        "sponsored": "The article was not found on this site",
    }


def test_applying_a_plan_scans_once_and_after_its_commit(
    newsroom, imported, monkeypatch
):
    newsroom.configure(portal_types=[])
    newsroom.request("")
    with counting(monkeypatch, scan, "find_paths") as scans:
        apply_plan(newsroom, upload(newsroom, "plan", [("export.json", EXPORT)]))
    assert len(scans) == 1
