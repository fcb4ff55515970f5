from tests.data import DATA
from tests.data.archives import tarred
from tests.schemas import entries
from tests.unit.sitemaps import url
from tests.unit.sitemaps import urlset

import gzip
import json
import pytest
import zipfile


pytestmark = pytest.mark.usefixtures("clock")

SITE = "https://www.example.org"
NAMED = ("--name", "The Example Times", "--language", "en")


@pytest.fixture
def with_csv(run, tmp_path):
    def with_csv(content, options=NAMED):
        (tmp_path / "t.csv").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return run(
            "upgrade",
            DATA / "pasted-old-format.xml",
            *options,
            "--titles",
            tmp_path / "t.csv",
        )

    return with_csv


LOC = f"{SITE}/news/harbour-reopens"


@pytest.mark.parametrize(
    "content",
    [
        f'url,title\n{LOC},"Café, open"',
        f'{LOC}, "Café, open"\n\n',
        f"\ufeffsep=;\r\nMy titles;;\r\n;;\r\n"
        f"Title;Notes;Page URL\r\nCafé, open;x;{LOC}/\r\n",
        f"Café, open\t{LOC}\r".encode("utf-16"),
        "/news/harbour-reopens;Café, open",
        f"{LOC}\t\x1b[32mCafé, open\x1b[0m",
        f'Section title,Title,URL\nSport,"Café, open",{LOC}',
        f'Title,Image URL,URL\n"Café, open",{SITE}/a.jpg,{LOC}',
        f"URL;Titel;Datum\n{LOC};Café, open;01.03.2027",
        f"Überschrift;Adresse\nCafé, open;{LOC}",
        f"post_title;post_date;Permalink\nCafé, open;;{LOC}",
        f"Exported;2027-03-01\nPage title;Title;URL\nx;Café, open;{LOC}\nTotal;1",
        '"Address","Title 1","Title 1 Length","Title 2","Redirect URL"\n'
        f'"{LOC}","Café, open","10","x","{SITE}/b"',
        f"Titles, March\nurl;title\n{LOC};Café, open",
        f"pageUrl;pageTitle\n{LOC};Café, open",
        f"www.example.org is new;{SITE}/a\nCafé, open;{LOC}",
        f"[Live] Storm;{SITE}/a\nCafé, open;{LOC}",
        f"{SITE}/1,2,3.html;A\n{LOC};Café, open",
        "http://cms:8080/Plone/news/harbour-reopens;Café, open",
    ],
)
def test_titles_from_a_csv_file(with_csv, content):
    assert entries(with_csv(content).stdout_bytes)[LOC]["title"] == "Café, open"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"url,title\n{LOC},Café, open", "Line 2 has too many columns"),
        (f"{LOC},One\n{LOC},Two", "Line 2 gives"),
        (f"{LOC},Café".encode("cp1252"), "UTF-8"),
        (f"{LOC},“Open”".encode("utf-16-le"), "UTF-8"),
        ("url,title", "No line"),
        (f"url,date\n{LOC},2027-03-01", "“url”, “date”. Name the columns with --url-c"),
        (f"Section title,URL\nSport,{LOC}", "“Section title”, “URL”"),
        (f"Title,Image URL\nA,{LOC}", "“Title”, “Image URL”"),
        (f"Title,Headline,URL\nA,B,{LOC}", "--title-column"),
        (f"{LOC},2027-03-01T12:00:00Z", "which is no title"),
        (f"{LOC},{SITE}/a.jpg", "which is no title"),
        (f"{LOC},Café, open", "Line 1 has too many columns"),
        (f'url,title\n{LOC},"Open\n{SITE}/b,B', "quotes in line 2"),
        ('[{"@id": "a"', "No line"),
    ],
)
def test_ambiguous_titles_are_refused(with_csv, content, cause):
    result = with_csv(content)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("header", "options"),
    [
        ("Tag,Page,Name\n", ("--url-column", "page", "--title-column", "Name")),
        ("Title,URL,Name\n", ("--title-column", "Name")),
        ("My list\nTitle,URL,Title\n", ("--title-column", "3")),
        ("", ("--url-column", "2", "--title-column", "3")),
    ],
)
def test_the_columns_can_be_named(with_csv, header, options):
    result = with_csv(f"{header}Sport,{LOC},Open", (*NAMED, *options))
    assert entries(result.stdout_bytes)[LOC]["title"] == "Open"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("t.JSON", '[{"@id": "a"', "not valid JSON"), ("t.json", "[1]", "no exported")],
)
def test_a_damaged_export_is_refused(upgrade, tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    result = upgrade(urlset(url()), "--titles", tmp_path / name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_an_export_may_be_packed(upgrade, tmp_path):
    export = json.dumps([{"@id": LOC, "@type": "News Item", "title": "Open"}])
    (tmp_path / "t.json.gz").write_bytes(gzip.compress(export.encode()))
    with zipfile.ZipFile(tmp_path / "t.zip", "w") as archive:
        archive.writestr("t.json", export)
    tars = {"t.tar": "w", "t.tgz": "w:gz", "t.tar.bz2": "w:bz2", "t.tar.xz": "w:xz"}
    for name, mode in tars.items():
        (tmp_path / name).write_bytes(tarred({"t.json": export.encode()}, mode))
    for name in "t.json.gz", "t.zip", *tars:
        result = upgrade(urlset(url(LOC, title="")), "--titles", tmp_path / name)
        assert entries(result.stdout_bytes)[LOC]["title"] == "Open"


def test_a_column_that_is_not_there_is_refused(with_csv):
    result = with_csv(f"url,title\n{LOC},Open", (*NAMED, "--title-column", "Name"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "“url”, “title”" in result.stderr


@pytest.mark.parametrize("header", ["", "url,title\n"])
def test_an_address_may_have_a_space(upgrade, tmp_path, header):
    (table := tmp_path / "t.csv").write_text(f"{header}{SITE}/a b,One")
    result = upgrade(urlset(url(f"{SITE}/a%20b", title="")), "--titles", table)
    assert entries(result.stdout_bytes)[f"{SITE}/a%20b"]["title"] == "One"


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("/a,A", {"/a?utm_source=feed": "A"}),
        ("/Plone/a,A", {"/a/view?x=1#top": "A"}),
        ("/a,A\n/a?page=2,B", {"/a": "A", "/a?page=2": "B"}),
        (f"{SITE}/,Home\n/?p=7,A", {"/?p=7": "A", "/?p=8": None}),
        ("/story,Stories", {"/story?id=7": None, "/story?id=8": None}),
        ("/story,Stories\n/story?id=7,A", {"/story?id=8": None}),
    ],
)
def test_a_query_counts_only_if_it_tells_articles_apart(
    upgrade, tmp_path, table, expected
):
    (tmp_path / "t.csv").write_text(table)
    file = urlset(*(url(SITE + path, title="") for path in expected))
    found = entries(upgrade(file, "--titles", tmp_path / "t.csv").stdout_bytes)
    assert {path: found[SITE + path].get("title") for path in expected} == expected


def test_a_namesake_in_another_folder_gives_no_title(with_csv):
    assert with_csv(f"{SITE}/sport/harbour-reopens,Other").exit_code == 1


def test_a_missing_name_and_language_are_asked_for(with_csv):
    result = with_csv(f"{LOC},Open", options=())
    assert result.exit_code == 2
    assert "--name and --language" in result.stderr
