from collective.newssitemap.protocol.limits import MAX_BYTES
from tests.data import ARTICLES
from tests.data import DATA
from tests.data import EXPORTS
from tests.data import LEGACY
from tests.schemas import entries
from tests.schemas import needs_samples
from tests.schemas import parse_valid
from tests.schemas import SAMPLES
from tests.unit.sitemaps import CLEAN
from tests.unit.sitemaps import NOW
from tests.unit.sitemaps import url
from tests.unit.sitemaps import urlset

import gzip
import json
import pytest
import re
import subprocess
import sys


SITE = "https://www.example.org"
OLD = LEGACY / "1.1.2-news-root.xml"
NAMED = ("--name", "The Example Times", "--language", "en")


@pytest.fixture
def upgrade(run, tmp_path):
    def upgrade(content, *options):
        file = tmp_path / "in.xml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return run("upgrade", file, *options)

    return upgrade


def undeclared(text):
    return re.sub(r' xmlns(:\w+)?="[^"]*"', "", text)


SAME_AS_CLEAN = {
    "another prefix": CLEAN.replace("news:", "n:").replace(":news=", ":n="),
    "undeclared prefixes": undeclared(CLEAN),
    "undeclared, in UTF-16": undeclared(CLEAN)
    .replace("UTF-8", "UTF-16")
    .encode("utf-16"),
    "undeclared, in Shift_JIS": undeclared(CLEAN)
    .replace("UTF-8", "Shift_JIS")
    .encode("sjis"),
    "fold marks": "\n- " + CLEAN.replace("<url>", "−\n<url>▼"),
    "https": CLEAN.replace("http://", "https://"),
    "gzip": gzip.compress(CLEAN.encode()),
    "BOM": "\ufeff" + CLEAN,
    "Shift_JIS": CLEAN.replace("UTF-8", "Shift_JIS").encode("sjis"),
    "CDATA": CLEAN.replace("港 sold", "<![CDATA[港 ]]><!-- x -->sold"),
    "padding": re.sub(r">([^<\n]+)<", r">\r\n  \1\t<", CLEAN),
    "case": CLEAN.replace("Subs", "SUBS").replace("PressRelease, B", "pressrelease,b"),
    "locale": CLEAN.replace("zh-tw", "zh_TW"),
    "order": re.sub(r"(<news:access>.*\n)((?s:.*))(</news:news>)", r"\2\1\3", CLEAN),
    "mail date": CLEAN.replace(NOW, "Mon, 1 Mar 2027 12:00:00 GMT"),
    "minutes": CLEAN.replace(NOW, "2027-03-01 12:00Z"),
    "fraction": CLEAN.replace(NOW, "2027-3-1T12:00:00.25+0000"),
}


@pytest.mark.parametrize("variant", SAME_AS_CLEAN)
def test_same_result_as_a_clean_file(upgrade, variant):
    assert SAME_AS_CLEAN[variant] != CLEAN
    result = upgrade(SAME_AS_CLEAN[variant])
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout == upgrade(CLEAN).stdout
    assert entries(result.stdout_bytes)["https://a.test/a"]["title"] == "港 sold"


@pytest.mark.parametrize(
    ("given", "written", "note"),
    [
        ("2027-03-01T9:05:00-05:00", "2027-03-01T09:05:00-05:00", ""),
        ("2027-03-01T23:05:00", "2027-03-01", "no time zone"),
    ],
)
def test_dates(upgrade, given, written, note):
    result = upgrade(urlset(url(date=given)))
    assert f">{written}<" in result.stdout
    assert result.exit_code == 0
    assert note in result.stderr


MANY_UNDECLARED = undeclared(urlset(*[url()] * 50))
ENTITY = '<!DOCTYPE urlset [<!ENTITY e SYSTEM "file:///etc/hostname">]>\n<urlset'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CLEAN.replace("港", "R & D"), "line 10"),
        ("\n\n" + CLEAN.replace("港", "R & D"), "line 12"),
        (MANY_UNDECLARED[:-40], "Malformed XML in line 550"),
        (CLEAN.replace("<urlset", ENTITY).replace("港", "&e;"), "entities"),
        (CLEAN.encode("sjis"), "Malformed XML"),
        (gzip.compress(CLEAN.encode())[:-20], "gzip"),
        (urlset("<a>" * 300 + "</a>" * 300), "Malformed XML"),
        ("<html/>", "not a sitemap"),
        (urlset(), "no address"),
        ("", "Malformed XML"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unusable_input_gives_the_cause_and_no_output(
    upgrade, tmp_path, content, cause
):
    result = upgrade(content, "-o", tmp_path / "out.xml")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not (tmp_path / "out.xml").exists()


def test_more_than_50_mb_is_refused(upgrade):
    result = upgrade(gzip.compress(bytes(MAX_BYTES + 1), 1))
    assert result.exit_code == 2
    assert "50 MB" in result.stderr


@pytest.mark.parametrize("export", EXPORTS)
def test_the_old_format_gets_the_answer_keys_values(run, export):
    result = run("upgrade", OLD, *NAMED, "--titles", EXPORTS[export][0])
    assert result.exit_code == 0
    found = entries(result.stdout_bytes)
    assert len(found) == 12
    for loc, tags in found.items():
        expected = ARTICLES[loc.removeprefix(SITE)]
        assert tags["title"] == expected["title"]
        assert tags["publication_date"] == expected["effective_utc"]
        assert tags.get("keywords", "") == ", ".join(expected["subjects"])


@pytest.mark.parametrize("only_articles", [False, True])
def test_an_export_made_through_the_backend_matches(run, tmp_path, only_articles):
    items = json.loads(EXPORTS["exportimport"][0].read_text(encoding="utf-8"))
    items = [i for i in items if i["@type"] == "News Item" or not only_articles]
    export = tmp_path / "export.json"
    export.write_text(
        json.dumps(items).replace(SITE, "http://cms:8080/Plone"), "utf-16"
    )
    clean = run("upgrade", OLD, *NAMED, "--titles", EXPORTS["exportimport"][0])
    assert run("upgrade", OLD, *NAMED, "--titles", export).stdout == clean.stdout


def test_the_predecessors_names_are_asked_for_and_replaced(run, upgrade):
    file = LEGACY / "1.8.2-news-root.xml"
    refused = run("upgrade", file)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "--name" in refused.stderr
    result = run("upgrade", file, *NAMED)
    found = entries(result.stdout_bytes)
    assert len(found) == 12
    assert {tags["name"] for tags in found.values()} == {"The Example Times"}
    assert found[f"{SITE}/news/tokyo-snow"]["language"] == "ja"
    assert result.exit_code == 1
    assert "AAPL" in result.stderr
    again = upgrade(result.stdout)
    assert (again.exit_code, again.stdout) == (0, result.stdout)


def test_an_entry_without_a_title_stays_a_plain_address(run):
    result = run("upgrade", DATA / "pasted-old-format.xml", *NAMED)
    assert entries(result.stdout_bytes) == {f"{SITE}/news/harbour-reopens": {}}
    assert result.exit_code == 1
    assert "harbour-reopens: No title" in result.stderr


def test_the_pasted_new_format(run):
    result = run("upgrade", DATA / "pasted-new-format.xml")
    (tags,) = entries(result.stdout_bytes).values()
    assert (result.exit_code, tags["name"], tags["access"]) == (
        0,
        "Harbour Post",
        "Subscription",
    )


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
        ("a,b", "No line"),
        ('[{"@id": "a"', "not valid JSON"),
        ("[1]", "no exported content"),
    ],
)
def test_ambiguous_titles_are_refused(with_csv, content, cause):
    result = with_csv(content)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_namesake_in_another_folder_gives_no_title(with_csv):
    assert with_csv(f"{SITE}/sport/harbour-reopens,Other").exit_code == 1


def test_a_missing_name_and_language_are_asked_for(with_csv):
    result = with_csv(f"{LOC},Open", options=())
    assert result.exit_code == 2
    assert "--name and --language" in result.stderr


def test_titles_from_the_pages(upgrade, server):
    html = {"Content-Type": "text/html; charset=Shift_JIS"}
    server.serve("/login", "<title>Log in</title>", **html)
    locs = {
        server.serve(
            "/a", "<title>港 - Post</title><h1>Post</h1>".encode("sjis"), **html
        ): "港",
        server.serve(
            "/b", "<meta property='og:title' content='B &amp; C'>", **html
        ): "B & C",
        server.serve("/c", "<title>C | Other</title><h1>C</h1>", **html): "C",
        server.serve("/moved", status=302, Location="/c"): "C",
        server.serve("/private", status=302, Location="/login"): None,
        server.serve("/gone", "<title>Not found</title>", 404): None,
        server.serve("/loop", status=302, Location="/loop"): None,
        server.serve("/huge", lambda: iter(lambda: bytes(2**16), None)): None,
    }
    result = upgrade(
        urlset(*(url(loc, title="") for loc in locs)),
        "--name",
        "Post",
        "--fetch-titles",
    )
    assert {k: v.get("title") for k, v in entries(result.stdout_bytes).items()} == locs
    assert result.exit_code == 1
    assert "larger than 5 MB" in result.stderr


def test_more_than_1000_articles_become_an_index_and_pages(run, upgrade, tmp_path):
    many = urlset(*(url(f"https://a.test/{number}") for number in range(1001)))
    assert "-o" in upgrade(many).stderr
    out = tmp_path / "news.xml"
    assert upgrade(many, "-o", out).exit_code == 0
    assert list(entries(out.read_bytes())) == [
        f"https://a.test/news-{n}.xml" for n in (1, 2)
    ]
    assert [
        len(entries((tmp_path / f"news-{n}.xml").read_bytes())) for n in (1, 2)
    ] == [1000, 1]
    assert run("upgrade", out).stdout_bytes == out.read_bytes()


def test_the_input_is_never_altered(upgrade, tmp_path):
    assert upgrade(CLEAN, "-o", tmp_path / "in.xml").exit_code == 2
    assert (tmp_path / "in.xml").read_text(encoding="utf-8") == CLEAN


@needs_samples
@pytest.mark.parametrize(
    "name", ["commoncrawl*", "nytimes*", "simplemvc*", "stormcrawler*"]
)
def test_other_makers_files_keep_their_tags(run, upgrade, name):
    (file,) = SAMPLES.glob(name)
    result = run("upgrade", file)
    assert result.exit_code == 0
    parse_valid(result.stdout_bytes)
    tags = re.compile(rb"<((?:image|video|xhtml):\w+|loc|lastmod|priority|changefreq)")
    assert tags.findall(result.stdout_bytes) == tags.findall(file.read_bytes())
    assert upgrade(result.stdout).stdout == result.stdout


def test_the_command_starts_without_zope():
    code = "import sys, collective.newssitemap.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lxml.etree" in loaded
    assert not {"Zope2", "zope.interface", "plone.api", "Products.CMFPlone"} & {*loaded}
