from collective.newssitemap.protocol.limits import MAX_BYTES
from tests.data import ARTICLES
from tests.data import CHROME
from tests.data import DATA
from tests.data import EXPORTS
from tests.data import FIREFOX
from tests.data import LEGACY
from tests.data.archives import tarred
from tests.schemas import entries
from tests.schemas import needs_samples
from tests.schemas import parse_valid
from tests.schemas import SAMPLES
from tests.unit.sitemaps import CLEAN
from tests.unit.sitemaps import index
from tests.unit.sitemaps import NOW
from tests.unit.sitemaps import url
from tests.unit.sitemaps import urlset

import gzip
import json
import pytest
import re
import subprocess
import sys


pytestmark = pytest.mark.usefixtures("clock")

SITE = "https://www.example.org"
OLD = LEGACY / "1.1.2-news-root.xml"
NAMED = ("--name", "The Example Times", "--language", "en")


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
    "from Chrome": CHROME + CLEAN.partition("\n")[2],
    "from Chrome, in Notepad": "\ufeff" + (CHROME + CLEAN).replace("\n", "\r\n"),
    "from Firefox": f"\n {FIREFOX}\n−" + undeclared(CLEAN.partition("\n")[2]),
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
        ("2027-03-01T5:05:00-05:00", "2027-03-01T05:05:00-05:00", ""),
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
        (CLEAN.replace("港", "R < D"), "line 10"),
        ("\n\n" + CLEAN.replace("港", "R & D < E"), "line 12"),
        (CHROME + CLEAN.replace("港", "R < D"), "line 11: A tag is not complete"),
        ("Warning: no database\n" + CLEAN, "line 1: The file does not start with"),
        (CLEAN.replace("</loc>", "</lco>"), "The tag <loc> is closed by </lco>."),
        (CLEAN.removesuffix("</urlset>"), "ends before all tags are closed"),
        (CLEAN + "<url/>", "Something follows the last tag. (Extra content"),
        (tarred({"a.xml": CLEAN.encode()}, "w:xz"), "It is an archive."),
        (MANY_UNDECLARED[:-40], "Malformed XML in line 550"),
        (CLEAN.replace("<urlset", ENTITY).replace("港", "&e;"), "entities"),
        (CLEAN.replace("港", "\x1b\0"), "line 10"),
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
        json.dumps(items).replace(SITE, "http://cms:8080/Plone"), "utf-8-sig"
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
    assert again.stdout == result.stdout
    assert again.stderr.count("\n") == again.stderr.count("own host") == 2


def test_an_entry_without_a_title_stays_a_plain_address(run):
    result = run("upgrade", DATA / "pasted-old-format.xml", *NAMED)
    assert entries(result.stdout_bytes) == {f"{SITE}/news/harbour-reopens": {}}
    assert result.exit_code == 1
    assert "harbour-reopens: No title" in result.stderr


def test_an_ordinary_sitemap_is_said_to_hold_no_articles(upgrade):
    result = upgrade(urlset("<url><loc>https://a.test/about</loc></url>"))
    assert result.exit_code == 0
    assert entries(result.stdout_bytes) == {"https://a.test/about": {}}
    assert "in.xml: The result holds no articles" in result.stderr
    assert "no articles" not in upgrade(index("https://a.test/1.xml")).stderr


def test_the_pasted_new_format(run):
    result = run("upgrade", DATA / "pasted-new-format.xml")
    (tags,) = entries(result.stdout_bytes).values()
    assert (result.exit_code, tags["name"], tags["access"]) == (
        0,
        "Harbour Post",
        "Subscription",
    )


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


@pytest.mark.parametrize(
    ("written", "title", "note"),
    [
        ("R & D", "R & D", "bare &"),
        ("AT&T; &copy=1 &#x; &", "AT&T; &copy=1 &#x; &", "bare &"),
        ("Caf&eacute; &amp; &LT;b&gt;", "Café & <b>", "&eacute; is HTML"),
        ("<![CDATA[A & &eacute;]]><!-- & --> & B", "A & &eacute; & B", "bare &"),
        ("&lt;![CDATA[ R &amp; D ]]&gt;", "R & D", "escaped CDATA"),
        ("<![CDATA[<![CDATA[A]]]]><![CDATA[>]]>", "A", "escaped CDATA"),
        ("It&#146;s", "Its", "control character"),
        ("\x1b[1;32mStorm\x1b[0m\x0bwarning\x08", "Storm warning", "control character"),
        ("&#27;[32mStorm&#x1B;[m & gale", "Storm & gale", "control character"),
        ("Storm&#11;&#38;&#x8; gale\x1b[3", "Storm & gale", "control character"),
        ("A <b>bold</b> plan", "A bold plan", "holds other tags"),
    ],
)
@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16", "ISO-8859-1"])
def test_a_damaged_text_is_found_and_mended_with_a_note(
    upgrade, codes, tmp_path, encoding, written, title, note
):
    file = urlset(url(title="ä " + written if "CDATA" not in note else written))
    result = upgrade(file.replace("UTF-8", encoding).encode(encoding))
    found = entries(result.stdout_bytes)["https://a.test/a"]["title"]
    assert (result.exit_code, found) == (0, title if "CDATA" in note else f"ä {title}")
    assert re.search(f"in.xml:10: .*{note}", result.stderr)
    assert "xml" in codes(tmp_path / "in.xml")


def test_an_unended_terminal_code_takes_no_other_article_with_it(upgrade):
    urls = url(title="A\x1b]"), url("https://a.test/b", title="B\x07")
    found = entries(upgrade(urlset(*urls).replace("\n<", "<")).stdout_bytes)
    assert [tags["title"] for tags in found.values()] == ["A]", "B"]


def test_a_bare_ampersand_in_an_address_is_mended_with_the_prefixes(upgrade):
    loc = "https://news.example/?type=story&p=7&copy=1"
    result = upgrade(undeclared(urlset(url(loc))))
    assert (result.exit_code, list(entries(result.stdout_bytes))) == (0, [loc])


@pytest.mark.parametrize(
    ("old", "new", "options", "exit_code", "note"),
    [
        ("/a<", "/a?<", (), 0, "“https://a.test/a?” became “https://a.test/a”"),
        (">Post<", ">Post (Daily)<", (), 0, "“Post (Daily)” became “Post”"),
        ("", "", ("--name", "Post (Daily)"), 0, "knows it as “Post”"),
        ("<news:title", '<news:title lang="en"', (), 1, 'lang="en"'),
        ("</url>", "</url>" + url("HTTPS://a.test/a"), (), 0, "more than once"),
        ("</url>", "</url>" + url(title="Other"), (), 1, "line 3 is kept"),
        ("<url>", "<url><loc>https://a.test/a</loc></url><url>", (), 1, "than once"),
    ],
)
def test_nothing_is_dropped_in_silence(upgrade, old, new, options, exit_code, note):
    result = upgrade(CLEAN.replace(old, new), *options)
    assert (result.exit_code, result.stdout) == (exit_code, upgrade(CLEAN).stdout)
    assert note in result.stderr


@pytest.mark.parametrize(
    ("content", "options", "note"),
    [
        (urlset(url(), url("https://b.test/a")), (), "own host"),
        (urlset(url("http://a.b/")), (), "not a full address"),
        (urlset(url(date="2028-01-01")), (), "in the future"),
        (CLEAN, ("--name", "港 sold"), "each article's title"),
    ],
    ids=range(4),
)
def test_what_check_would_still_refuse_needs_attention(upgrade, content, options, note):
    result = upgrade(content, *options)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert note in result.stderr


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
    # One of them lists two hosts.
    assert result.exit_code == (name == "stormcrawler*")
    parse_valid(result.stdout_bytes)
    tags = re.compile(rb"<((?:image|video|xhtml):\w+|loc|lastmod|priority|changefreq)")
    assert tags.findall(result.stdout_bytes) == tags.findall(file.read_bytes())
    assert upgrade(result.stdout).stdout == result.stdout


def test_the_command_starts_without_zope():
    code = "import sys, collective.newssitemap.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lxml.etree" in loaded
    assert not {"Zope2", "zope.interface", "plone.api", "Products.CMFPlone"} & {*loaded}
