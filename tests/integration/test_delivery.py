"""The check `public_host`: what Google gets."""

from collective.newssitemap import web
from collective.newssitemap.status import publichost
from DateTime import DateTime
from demo.articles import picture
from plone import api
from plone.formwidget.namedfile.converter import b64encode_file
from plone.resource.interfaces import IResourceDirectory
from tests.webserver import running_server
from threading import Event
from urllib.parse import urlsplit
from zope.component import getUtility

import json
import pytest


SITEMAP = "/news-sitemap.xml"
HTML = {"Content_Type": "text/html"}
META = '<meta name="robots" content="max-image-preview:large">'
SCRIPT = '<script type="application/ld+json">{"@type": "NewsArticle"}</script>'
PAGE = META + SCRIPT
RULES = """
<rules xmlns="http://namespaces.plone.org/diazo">
  <theme href="theme.html"/>
  <replace theme="/html/head/title" content="/html/head/title"/>
  <after theme-children="/html/head" content="/html/head/link"/>
</rules>
"""


def checks(newsroom):
    return {each["name"]: each for each in newsroom.status(newsroom.url)["checks"]}


def check(newsroom):
    return checks(newsroom)["public_host"]


def asked(server):
    return [path for path, _headers in server.requests]


def copy_sitemap(newsroom, server, **headers):
    return server.serve(SITEMAP, newsroom.request(SITEMAP[1:]).content, **headers)


def upload_an_icon():
    api.portal.set_registry_record("plone.site_favicon", b64encode_file("a.ico", b"a"))


@pytest.fixture(autouse=True)
def no_pause():
    publichost._slow.clear()


@pytest.fixture
def host(newsroom, server):
    """A public host that serves a sound site with one article."""
    newsroom.configure(public_url=server.url)
    newsroom.publish("a", image=picture("red"))
    copy_sitemap(newsroom, server)
    server.serve("/a", PAGE, **HTML)
    server.picture = urlsplit(newsroom.sitemap()[f"{server.url}/a"]["image"]).path
    server.serve(server.picture, "JFIF", Content_Type="image/jpeg")
    return server


@pytest.mark.parametrize("has_articles", [True, False])
def test_plone_itself_passes(newsroom, has_articles):
    if has_articles:
        newsroom.publish("café", image=picture("red"))
    found = check(newsroom)
    assert (found["problems"], found["level"]) == ([], "passed")


@pytest.mark.parametrize("has_articles", [True, False])
def test_a_typo_in_the_public_url(newsroom, has_articles):
    if has_articles:
        newsroom.publish("a")
    url = newsroom.url.replace("/plone", "/plnoe")
    newsroom.configure(public_url=url)
    found = check(newsroom)
    assert found["level"] == "blocking"
    assert found["problems"] == [f"{url}{SITEMAP} answers with the status 404."]
    assert found["link"]["url"].endswith("#field-public_url")


def test_a_theme_that_drops_the_markup(newsroom, run):
    newsroom.install("plone.app.theming:default")
    files = getUtility(IResourceDirectory, "persistent")
    files.writeFile(
        "theme/bare/theme.html", b"<html><head><title></title></head></html>"
    )
    files.writeFile("theme/bare/rules.xml", RULES.encode())
    theme = "plone.app.theming.interfaces.IThemeSettings"
    api.portal.set_registry_record(f"{theme}.currentTheme", "bare")
    api.portal.set_registry_record(f"{theme}.rules", "/++theme++bare/rules.xml")
    api.portal.set_registry_record(f"{theme}.hostnameBlacklist", [])
    api.portal.set_registry_record(f"{theme}.enabled", True)
    url = newsroom.publish("a").absolute_url()
    found = check(newsroom)
    assert found["problems"] == [f"{url} lacks NewsArticle, max-image-preview:large."]
    assert "noindex" in found["remedy"]
    result = run("check", newsroom.url + SITEMAP, "--pages", "--delay=0", "--json")
    codes = [each["code"] for each in json.loads(result.stdout)["findings"]]
    assert "markup" in codes, result.stdout
    newsroom.configure(structured_data=False, large_image_preview=False)
    assert check(newsroom)["level"] == "passed"


def test_each_step_is_named(newsroom, host):
    assert check(newsroom)["level"] == "passed"
    assert asked(host) == [SITEMAP, "/a", host.picture, "/favicon.ico"]
    ours = host.answers[SITEMAP][2].decode()
    sound = dict(host.answers)
    for path, answer, words in [
        (SITEMAP, {"status": 503}, "no sitemap"),
        (SITEMAP, {"status": 301, "Location": SITEMAP}, "no sitemap"),
        (SITEMAP, {"body": "<!doctype html><p>Not found", **HTML}, "this site's"),
        (
            SITEMAP,
            {"body": ours.replace("/a<", "/b<"), "X_News_Sitemap": "1"},
            "this site's",
        ),
        (SITEMAP, {"body": ours.replace(host.url, "https://b.test")}, "this site's"),
        (SITEMAP, {"body": ours.replace("news:news", "news:other")}, "this site's"),
        ("/a", {"status": 404}, "not get the page"),
        ("/a", {"status": 302, "Location": host.picture}, "not get the page"),
        ("/a", {"body": PAGE, "X_Robots_Tag": "noindex"}, "noindex"),
        ("/a", {"body": f"{PAGE}<link rel=canonical href=/b>"}, "canonical"),
        ("/a", {"body": META}, "markup"),
        ("/a", {"body": SCRIPT}, "markup"),
        (host.picture, {"status": 404}, "picture"),
        (host.picture, {"body": "", "Content_Type": "image/jpeg"}, "picture"),
        (host.picture, {"body": "<p>Not found", **HTML}, "picture"),
    ]:
        host.answers = dict(sound)
        url = host.serve(path, **answer)
        found = check(newsroom)
        assert (found["level"], words in found["title"]) == ("blocking", True), answer
        assert found["problems"][0].startswith(url)


def test_no_redirect_is_followed_to_another_host(newsroom, host):
    with running_server() as other:
        for path in (host.picture, "/favicon.ico"):
            host.serve(path, status=302, Location=f"{other.url}/x")
        assert check(newsroom)["level"] == "passed"
        for path in ("/a", SITEMAP):
            url = host.serve(path, status=301, Location=f"{other.url}/x")
            assert check(newsroom)["problems"] == [f"{url} redirects to {other.url}/x"]
        assert other.requests == []


def test_a_sitemap_may_be_a_minute_old_but_not_an_hour(newsroom, host, wait):
    wait(hours=1)
    newsroom.publish("b", effective_date=DateTime() - 0.02)
    host.serve("/b", PAGE, **HTML)
    wait(minutes=1)
    assert check(newsroom)["level"] == "passed"
    wait(hours=1)
    found = check(newsroom)
    assert found["level"] == "blocking"
    assert found["problems"] == [f"{host.url}{SITEMAP} lacks the article {host.url}/b"]


def test_a_cached_answer_is_compared_with_a_fresh_one(newsroom, host, monkeypatch):
    monkeypatch.setattr(publichost, "fresh_query", lambda: "?fresh")
    host.serve("/a", "<p>From before the install", Age="900", **HTML)
    assert check(newsroom)["level"] == "blocking"
    host.serve("/a?fresh", PAGE, **HTML)
    assert check(newsroom)["level"] == "passed"

    host.answers[f"{SITEMAP}?fresh"] = host.answers[SITEMAP]
    before = host.answers[SITEMAP][2].replace(host.url.encode(), b"https://typo.test")
    for age, level in [("30", "note"), ("3000", "blocking")]:
        host.serve(SITEMAP, before, Age=age)
        assert check(newsroom)["level"] == level


def test_the_first_page_of_an_index_is_read(newsroom, host):
    newsroom.pad(newsroom.portal["a"], [f"b{number}" for number in range(1000)])
    copy_sitemap(newsroom, host)
    first = "news-sitemap-1.xml"
    problems = check(newsroom)["problems"]
    assert problems == [f"{host.url}/{first} answers with the status 404."]
    host.serve(f"/{first}", newsroom.request(first).content)
    assert check(newsroom)["level"] == "passed"


def test_a_view_makes_eight_requests_at_most(newsroom, host):
    icons = "".join(f'<link rel="icon" href="/{number}.ico">' for number in range(9))
    host.serve("/a", PAGE + icons, **HTML)
    found = checks(newsroom)
    assert (found["public_host"]["level"], found["favicon"]["ok"]) == ("passed", True)
    assert len(host.requests) == 8


def test_the_requests_of_a_view_share_five_seconds(newsroom, host, monkeypatch):
    deadlines, request = [], web.request

    def note_deadline(url, **options):
        deadlines.append(options["deadline"])
        return request(url, **options)

    monkeypatch.setattr(web, "request", note_deadline)
    check(newsroom)
    assert 5 >= deadlines[0] > deadlines[1] > deadlines[2] > deadlines[3]


@pytest.mark.parametrize("path", [SITEMAP, "/a"])
def test_plone_waits_in_vain_only_once(newsroom, host, monkeypatch, path):
    monkeypatch.setattr(publichost, "DEADLINE_SECONDS", 1)
    over = Event()

    def late_answer():
        over.wait()
        return b""

    host.serve(path, late_answer)
    try:
        levels = [check(newsroom)["level"] for _ in range(2)]
    finally:
        over.set()
    assert levels == ["note", "note"]
    assert [each for each in asked(host) if each == path or each != SITEMAP] == [path]


@pytest.mark.parametrize(("headless", "level"), [(False, "note"), (True, "blocking")])
def test_a_public_host_that_plone_cannot_reach(newsroom, headless, level):
    if headless:
        newsroom.install("plone.volto:default")
    newsroom.configure(public_url="https://a.test")
    found = check(newsroom)
    assert (found["level"], found["ok"]) == (level, not headless)
    assert found["problems"][0].startswith(
        f"Plone cannot reach https://a.test{SITEMAP}"
    )


@pytest.mark.parametrize("public_url", ["", "https://a.test"])
def test_a_blocked_icon_is_advice(newsroom, public_url):
    newsroom.configure(public_url=public_url)
    newsroom.publish("a")
    upload_an_icon()
    assert checks(newsroom)["robots_blocked"]["ok"]
    rules = "User-agent: Googlebot\nDisallow: /*?"
    api.portal.set_registry_record("plone.robots_txt", rules)
    found = checks(newsroom)["robots_blocked"]
    icon = f"{public_url or newsroom.url}/favicon.ico?name=a.ico"
    assert (found["level"], found["problems"]) == ("advice", [icon])


def test_the_icon_of_a_language_is_replaced_in_the_site_settings(newsroom):
    api.portal.set_registry_record("plone.available_languages", ["en", "de"])
    newsroom.install("plone.app.multilingual:default")
    newsroom.publish("a", newsroom.portal["de"])
    found = checks(newsroom)
    assert found["public_host"]["level"] == "passed"
    icon = found["favicon"]
    assert (icon["level"], icon["problems"]) == (
        "advice",
        [f"{newsroom.url}/de/favicon.ico"],
    )
    assert icon["link"]["url"].endswith("#field-site_favicon")
    upload_an_icon()
    found = checks(newsroom)
    assert found["favicon"]["ok"] and found["robots_blocked"]["ok"]
