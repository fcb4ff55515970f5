from datetime import datetime
from tests.data import CHROME
from tests.data import DATA
from tests.data import EXPECTED
from tests.data import LEGACY
from tests.schemas import needs_samples
from tests.schemas import SAMPLES
from tests.unit.sitemaps import CLEAN
from tests.unit.sitemaps import index
from tests.unit.sitemaps import NOW
from tests.unit.sitemaps import url
from tests.unit.sitemaps import urlset

import pytest


pytestmark = pytest.mark.usefixtures("clock")

VOLTO_PAGE = "<!doctype html><script>window.env = {};window.__data={};</script>"


def volto_page(markup):
    return {"body": f'{VOLTO_PAGE}<script type="application/ld+json">{markup}</script>'}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (NOW, "2027-03-01T13:00+01:00", []),
        (NOW, "2027-03-01T11:00:00.5Z", []),
        (NOW, "2027-02-27T12:00:00Z", []),
        (NOW, "2027-03-02", []),
        ("LON:A, ", "lon:a,", []),
        (NOW, "2027-02-27T11:55:00Z", []),
        (NOW, "2027-02-27T11:54:59Z", ["too-old"]),
        (NOW, "2027-02-27", ["maybe-old"]),
        (NOW, "2027-02-26", ["too-old"]),
        (NOW, "2027-03-01T12:05:00Z", ["future"]),
        (NOW, "2027-03-01T11:00:00", ["no-zone"]),
        (NOW, "Mon, 1 Mar 2027 12:00:00 GMT", ["date"]),
        (NOW, "yesterday", ["value"]),
        ("港 sold", " ", ["missing"]),
        (">Post<", "><", ["missing"]),
        ("https://a.test/a", "/a", ["address"]),
        ("https://a.test/a", "https://a.test/" + "a" * 2048, ["address"]),
        ("https://a.test/a", "https://a.test/é", ["spelling"]),
        ("zh-tw", "chinese", ["value"]),
        ("zh-tw", "zh", ["spelling"]),
        ("Blog", "Gossip", ["value"]),
        ("Subscription", "Open", ["value"]),
        ("Subscription", "", ["empty"]),
        ("LON:B", "NYSE:BRK.B", ["value"]),
        ("LON:B", "A:1, A:2, A:3, A:4, A:5", ["value"]),
        ("<news:access>", "<news:title>T</news:title><news:access>", ["order"]),
        ("<news:access>", "<news:geo/><news:access>", ["unknown"]),
        ("</url>", "<lastmod>2027-03-01</lastmod></url>", ["xml"]),
        ("</url>", "<news:news/></url>", ["two-news", "missing"]),
        ("</url>", "</url>" + url(), ["duplicate"]),
        (url(), "", ["no-urls"]),
        ("/a<", "/?a=1&b=2<", ["xml"]),
        ("/a<", "/?a=1&amp;amp;b=2<", ["escaped-twice"]),
        ("</url>", "<news:title>T</news:title></url>", ["unknown"]),
        ("UTF-8", "ISO-8859-1", ["encoding"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_findings(codes, tmp_path, old, new, expected):
    (tmp_path / "a.xml").write_text(CLEAN.replace(old, new), encoding="utf-8")
    assert list(codes(tmp_path / "a.xml").elements()) == expected


def test_a_finding_has_its_line_the_article_and_the_remedy(run, tmp_path):
    (file := tmp_path / "a.xml").write_text(
        urlset(url(date="2027-03-01T11:00:00")), encoding="utf-8"
    )
    assert run("check", file).stdout.splitlines() == [
        f"{file}:9: error: 2027-03-01T11:00:00 has no time zone [no-zone]",
        "    https://a.test/a",
        "    Add Z, or an offset such as +01:00.",
        "articles: 1, errors: 1, warnings: 0",
    ]


def test_an_empty_sitemap_and_another_directory_are_only_warnings(run, server):
    for body in (urlset(), urlset(url(f"{server.url}/a"))):
        sitemap = server.serve("/sitemaps/n.xml", body)
        server.serve("/robots.txt", f"Sitemap: {sitemap}")
        result = run("check", sitemap)
        assert result.exit_code == 0
        assert "errors: 0, warnings: 1" in result.stdout


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (["2027-02-28T12:00:00Z", "2027-03-01T11:30:00+01:00"], {}),
        (["2027-03-01T10:29:59Z", "2027-02-28T12:00:00Z"], {"stale": 1}),
        (["2027-03-01"], {}),
        (["2027-02-28"], {"stale": 1}),
        (["2027-03-05T12:00:00Z"], {"stale": 1, "future": 1}),
        ([], {"stale": 1, "no-urls": 1}),
    ],
)
def test_the_newest_article_of_all_pages_must_be_young(codes, server, dates, expected):
    pages = [
        server.serve(f"/{n}.xml", urlset(url(f"{server.url}/{n}", date)))
        for n, date in enumerate(dates)
    ]
    sitemap = server.serve("/n.xml", index(*pages))
    server.serve("/robots.txt", f"Sitemap: {sitemap}")
    assert codes(sitemap, "--newest-within", "1.5") == expected


def test_an_edit_does_not_make_an_article_young(codes, tmp_path):
    old = urlset(url(date="2020-03-01T12:00:00Z"))
    file = tmp_path / "a.xml"
    file.write_text(old.replace("</loc>", f"</loc><lastmod>{NOW}</lastmod>"), "utf-8")
    assert codes(file, "--ignore-age", "--newest-within", "6") == {"stale": 1}


def test_hours_that_are_no_number_never_pass(codes, tmp_path):
    (file := tmp_path / "a.xml").write_text(urlset(url()), "utf-8")
    assert codes(file, "--newest-within", "48") == {}
    assert codes(file, "--newest-within", "nan") == {"stale": 1}


def test_a_browsers_notice_is_an_error_but_the_file_is_read(codes, tmp_path):
    (tmp_path / "a.xml").write_text(CHROME + CLEAN, encoding="utf-8")
    assert codes(tmp_path / "a.xml") == {"xml": 1}


def test_more_than_1000_articles(codes, tmp_path):
    many = urlset(*(url(f"https://a.test/{number}") for number in range(1001)))
    (tmp_path / "a.xml").write_text(many, encoding="utf-8")
    assert codes(tmp_path / "a.xml") == {"too-many": 1}


def test_unreadable_input_exits_with_2(run, tmp_path, server):
    (tmp_path / "a.xml").write_text("<urlset>")
    loop = server.serve("/loop", status=302, Location="/loop")
    for source in (tmp_path / "a.xml", tmp_path / "missing.xml", loop):
        assert run("check", source).exit_code == 2


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        (LEGACY / "1.1.2-news-root.xml", {"old-format": 1, "too-old": 1}),
        (LEGACY / "1.8.2-content.xml", {"no-news": 1, "out-of-scope": 1, "address": 1}),
        (LEGACY / "1.8.2-news-business.xml", {"name-is-title": 1, "value": 1}),
        (
            LEGACY / "1.8.2-news-root.xml",
            {
                "name-is-title": 1,
                "spelling": 2,
                "name-suffix": 1,
                "out-of-scope": 2,
                "value": 1,
                "maybe-old": 1,
            },
        ),
        (DATA / "pasted-old-format.xml", {"xml": 3, "old-format": 1, "too-old": 1}),
        (
            DATA / "pasted-new-format.xml",
            {"xml": 2, "name-suffix": 1, "spelling": 2, "too-old": 1},
        ),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_the_predecessors_files(codes, clock, file, expected):
    clock.move_to(datetime.fromisoformat(EXPECTED["captured_at_utc"]).timestamp())
    assert codes(file) == expected


@needs_samples
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("commoncrawl*", {}),
        ("simplemvc*", {}),
        ("nytimes*", {"spelling": 6}),
        ("stormcrawler*", {"out-of-scope": 1}),
    ],
)
def test_other_makers_files(codes, name, expected):
    assert codes(*SAMPLES.glob(name), "--ignore-age") == expected


def test_an_index_is_followed_on_its_host(codes, server):
    article = url(f"{server.url}/news/a")
    pages = [
        server.serve("/news/1.xml", urlset(article, url(f"{server.url}/news-two/a"))),
        server.serve("/news/2.xml", urlset(article), Content_Type="text/html"),
        server.serve("/news/3.xml", index(f"{server.url}/news/4.xml")),
        server.serve("/news/5.xml", status=500),
        server.serve("/top.xml", urlset(url(f"{server.url}/b"))),
        server.serve("/elsewhere.xml").replace("http:", "https:"),
    ]
    assert codes(server.serve("/news/index.xml", index(*pages))) == {
        "out-of-scope": 1,
        "outside-directory": 2,
        "duplicate": 1,
        "content-type": 1,
        "nested-index": 1,
        "status": 1,
        "not-in-robots": 1,
    }
    assert not {"/elsewhere.xml", "/news/4.xml", "/news/a"} & {
        p for p, _ in server.requests
    }


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (
            {"body": "<link rel=canonical href=/a><meta name=bingbot content=noindex>"},
            {},
        ),
        ({"X_Robots_Tag": "max-image-preview:none, bingbot: nofollow, noindex"}, {}),
        (
            {"body": "<meta name=Googlebot-News content='NoIndex, follow'>"},
            {"noindex": 1},
        ),
        ({"X_Robots_Tag": "googlebot: noindex"}, {"noindex": 1}),
        ({"body": "<link rel=canonical href=/b>"}, {"canonical": 1}),
        ({"X_Robots_Tag": ["bingbot: nofollow", "noindex"]}, {"noindex": 1}),
        ({"X_Robots_Tag": ["nofollow", "bingbot: noindex"]}, {}),
        ({"X_Robots_Tag": "googlebot: max-image-preview: none"}, {}),
        (
            {"X_Robots_Tag": "unavailable_after: Fri, 1 Jan 2100 10:00 GMT, noindex"},
            {"noindex": 1},
        ),
        ({"Link": '</a>; rel="canonical", </b>; rel=alternate'}, {}),
        ({"Link": ["</c>; rel=preload", "</b;1,2>; REL=Canonical"]}, {"canonical": 1}),
        ({"Link": '</b>; type="text/html"; rel="me canonical"'}, {"canonical": 1}),
        ({"body": VOLTO_PAGE}, {"volto-markup": 1}),
        (volto_page('{"@type":"NewsArticle"}'), {}),
        (volto_page('{"@type": ["NewsArticle", "OpinionNewsArticle"]}'), {}),
        (volto_page('{"@graph": [{"@type": ["NewsArticle", "BlogPosting"]}]}'), {}),
        (volto_page('{"@type": ["WebPage"], "name": "Article"}'), {"volto-markup": 1}),
        (volto_page('{"@type": "NewsArticle",'), {"volto-markup": 1}),
        ({"status": 301, "Location": "/b"}, {"status": 1}),
        ({"status": 404}, {"status": 1}),
    ],
)
def test_pages(codes, server, answer, expected):
    sitemap = server.serve("/n.xml", urlset(url(server.serve("/a", **answer))))
    server.serve("/robots.txt", f"Sitemap: {sitemap}")
    assert codes(sitemap, "--pages") == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ({"body": "<title>A</title>"}, {"markup": 1}),
        ({"body": "", "Content_Type": "text/html"}, {"markup": 1}),
        ({"body": VOLTO_PAGE}, {"volto-markup": 1}),
        ({"body": '<script type="application/ld+json">{"@type": "NewsArticle"}'}, {}),
        ({"body": "%PDF-1.7", "Content_Type": "application/pdf"}, {}),
    ],
)
def test_pages_of_a_site_with_our_sitemap(codes, server, answer, expected):
    articles = urlset(url(server.serve("/a", **answer)))
    sitemap = server.serve("/n.xml", articles, X_News_Sitemap="1")
    server.serve("/robots.txt", f"Sitemap: {sitemap}")
    assert codes(sitemap, "--pages") == expected


def test_robots_txt(codes, server):
    sitemap = server.serve("/n.xml", urlset(url(f"{server.url}/an-interview")))
    server.serve(
        "/robots.txt", f"Sitemap: {sitemap}\nUser-agent: Googlebot\nDisallow: /*view$"
    )
    assert codes(sitemap, "--pages") == {"blocked": 1}
    assert "/an-interview" not in [path for path, _ in server.requests]
    server.serve("/robots.txt", status=503)
    assert codes(sitemap) == {"robots-unreachable": 1, "not-in-robots": 1}


@pytest.mark.parametrize(
    ("error_page", "home_page", "is_volto"),
    [
        (VOLTO_PAGE, "", True),
        ("<!doctype html> <div>Sorry</div>", VOLTO_PAGE, True),
        ("<!doctype html> <div>Sorry</div>", "<!doctype html>", False),
        ("The backend is down", VOLTO_PAGE, False),
    ],
)
def test_a_volto_host_gets_its_remedy(run, server, error_page, home_page, is_volto):
    server.serve("/", home_page)
    result = run("check", server.serve("/news-sitemap.xml", error_page, 500))
    assert result.exit_code == 1
    assert ("volto-newssitemap" in result.stdout) is is_volto
    assert ("proxy rule" in result.stdout) is is_volto


def test_a_long_robots_txt_is_read_up_to_googles_limit(codes, server):
    sitemap = server.serve("/n.xml", urlset(url(f"{server.url}/a")))
    rules = f"Sitemap: {sitemap}\nUser-agent: *\nDisallow: /a\n"
    server.serve("/robots.txt", rules + "#" * 6_000_000 + "\nAllow: /a")
    assert codes(sitemap) == {"blocked": 1}
