"""What a crawler gets from the Volto host."""

from base64 import b64encode
from benchmarks.processes import ADMIN
from concurrent.futures import ThreadPoolExecutor
from protego import Protego
from tests.schemas import entries
from tests.volto.sites import demo_site
from tests.volto.sites import Head

import json
import pytest
import requests


KEY = "0123456789abcdef"
VERIFICATION = "google0123456789abcdef.html"
ARTICLE = "news/harbour-reopens"


def test_check_finds_no_error_in_the_demo(site, run):
    url = f"{site.url}/news-sitemap.xml"
    result = run("check", url, "--pages", "--delay=0", "--json")
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["articles"] == 9


def test_plone_sees_what_google_gets_from_volto(site):
    checks = site.rest("GET", "@news-sitemap-status")["checks"]
    (check,) = [each for each in checks if each["name"] == "public_host"]
    assert (check["problems"], check["level"]) == ([], "passed")


def test_the_sitemap_keeps_the_backends_headers(site):
    zipped = site.get("news-sitemap.xml", Accept_Encoding="gzip")
    plain = site.get("news-sitemap.xml", Accept_Encoding="identity")
    assert zipped.headers["Content-Encoding"] == "gzip"
    assert "Content-Encoding" not in plain.headers
    assert zipped.content == plain.content
    assert plain.headers["Content-Type"] == "application/xml; charset=utf-8"
    again = site.get("news-sitemap.xml", If_None_Match=plain.headers["ETag"])
    assert (again.status_code, again.content) == (304, b"")
    for response in (plain, again):
        assert "s-maxage=60" in response.headers["Cache-Control"]
        assert "Accept-Encoding" in response.headers["Vary"]
        assert response.headers["ETag"] == zipped.headers["ETag"]


def test_a_section_has_its_sitemap_and_a_missing_page_is_a_404(site):
    listed = entries(site.get("press/news-sitemap.xml").content)
    assert list(listed) == [f"{site.url}/press/new-ferry"]
    for path in ("news-sitemap-7.xml", "nowhere/news-sitemap.xml", f"{KEY}.txt"):
        assert site.get(path).status_code == 404


@pytest.mark.parametrize(
    "path",
    [
        "news-sitemap.xml/",
        "press/news-sitemap.xml//",
        "@@news-sitemap.xml",
        f"{KEY}.txt/",
    ],
)
def test_a_name_is_read_as_plone_reads_it(site, path):
    site.configure(indexnow_key=KEY)
    response = site.get(path)
    assert response.status_code == 200
    assert response.text == site.get(path.strip("@/")).text


def test_the_ownership_files(site):
    site.configure(indexnow_key=KEY, verification_files=[VERIFICATION])
    assert site.get(f"{KEY}.txt").text == KEY
    assert site.get(VERIFICATION).text == f"google-site-verification: {VERIFICATION}"


@pytest.mark.parametrize("name", ["annual-report.txt", "googleabcdef12.html"])
def test_content_with_such_a_name_is_untouched(site, name):
    file = {"data": b64encode(b"Ours").decode(), "encoding": "base64", "filename": name}
    path = site.add(name, "File", title="A report", file=file)
    assert site.head_of(path).element.findtext("title") == "A report"
    assert site.get(f"{path}/@@download/file/{name}").text == "Ours"


@pytest.mark.parametrize("path", ["news-sitemap.xml", "robots.txt", ARTICLE, ""])
def test_each_host_gets_its_own_addresses(site, path):
    def addresses(host):
        text = site.get(path, Host=host, X_Forwarded_Proto="https").text
        if "." in path:
            return text
        head = Head(text)
        return json.dumps([head.blocks, head.meta("og:image")])

    hosts = [f"host{number}.test" for number in range(8)]
    with ThreadPoolExecutor(len(hosts)) as pool:
        for host, text in zip(hosts, pool.map(addresses, hosts), strict=True):
            assert [each for each in hosts if each in text] == [host]
            assert f"https://{host}" in text
            assert "localhost" not in text
            assert "127.0.0.1" not in text


def test_the_public_url_wins(site):
    site.configure(public_url="https://www.test")
    assert f"https://www.test/{ARTICLE}" in site.get("news-sitemap.xml").text
    assert f"https://www.test/{ARTICLE}" in json.dumps(site.head_of(ARTICLE).blocks)


@pytest.mark.parametrize("structured_data", [True, False])
@pytest.mark.parametrize("url", [None, "https://www.test"])
def test_robots_txt_names_the_news_sitemap_once(site, url, structured_data):
    site.configure(public_url=url, structured_data=structured_data)
    sitemaps = Protego.parse(site.get("robots.txt").text).sitemaps
    named = [each for each in sitemaps if "news" in each]
    assert named == [f"{url or site.url}/news-sitemap.xml"]


def test_robots_txt_names_both_sitemaps_and_blocks_no_article(site):
    rules = Protego.parse(site.get("robots.txt").text)
    assert sorted(rules.sitemaps) == [
        f"{site.url}/news-sitemap.xml",
        f"{site.url}/sitemap-index.xml",
    ]
    for crawler in ("Googlebot", "bingbot"):
        for path in ("search-and-rescue", "login-woes", "business/credit-crunch"):
            assert rules.can_fetch(f"{site.url}/{path}", crawler)
        for path in ("search?SearchableText=a", "login"):
            assert not rules.can_fetch(f"{site.url}/{path}", crawler)


@pytest.mark.parametrize(
    ("line", "added"),
    [
        ("Sitemap: {url}/ClassicUI/news-sitemap.xml", 1),
        ("Sitemap: {url}/press/news-sitemap.xml", 1),
        ("Sitemap: https://old.test/news-sitemap.xml", 1),
        ("# Sitemap: {url}/news-sitemap.xml", 1),
        ("sitemap:{url}/news-sitemap.xml # Ours\r", 0),
        ("Sitemap: {{portal_url}}/news-sitemap.xml", 0),
    ],
)
def test_robots_txt_gets_the_line_unless_it_has_exactly_that_one(site, line, added):
    site.set_robots_txt(f"{line.format(url=site.url)}\nUser-agent: *")
    lines = site.get("robots.txt").text.splitlines()
    assert lines[:-2] == [f"Sitemap: {site.url}/news-sitemap.xml"] * added


def test_volto_and_the_health_checks_fill_in_robots_txt_alike(site):
    """Plone does not ask this host, so its checks fill in the stored text."""
    site.set_robots_txt(
        "Sitemap: {portal_url}/a/news-sitemap.xml\n"
        "Sitemap: {portal_url}/b/news-sitemap.xml"
    )
    host, backend = "paper.localhost", site.backend.removesuffix("/Plone")
    served = site.get("robots.txt", Host=host).text.splitlines()
    root = f"{backend}/VirtualHostBase/http/{host}:80/Plone/++api++/VirtualHostRoot"
    status = requests.get(f"{root}/@news-sitemap-status", headers=ADMIN, timeout=60)
    (check,) = [c for c in status.json()["checks"] if c["name"] == "robots_stale"]
    expected = [f"Sitemap: http://{host}/{name}/news-sitemap.xml" for name in "ab"]
    assert check["problems"] == served[1:] == expected


def test_the_sitemap_of_a_renamed_section_redirects(site):
    path = site.publish("old", portal_type="Document")
    site.rest("PATCH", path, id="new")
    site.added[-1] = "news/new"
    assert site.get(f"{path}/news-sitemap.xml").url.endswith("/new/news-sitemap.xml")


def test_without_the_backends_addon_the_site_works_as_before(tmp_path, browse):
    with demo_site(tmp_path) as site:
        site.rest("POST", "@addons/collective.newssitemap/uninstall")
        head = site.head_of(ARTICLE)
        assert head.element.findtext("title").startswith("Harbour reopens")
        assert (head.blocks, head.meta("robots")) == ([], [])
        assert site.get("news-sitemap.xml").status_code == 404
        assert list(Protego.parse(site.get("robots.txt").text).sitemaps) == [
            f"{site.url}/sitemap-index.xml"
        ]
        page = browse(site, ARTICLE, "Manager")
        page.get_by_role("button", name="More").click()
        page.get_by_role("link", name="History").wait_for()
        assert page.get_by_role("link", name="Google News").count() == 0
