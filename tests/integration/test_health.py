from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import disable_behavior
from collective.newssitemap.status import publichost
from demo.articles import picture
from importlib.resources import files
from OFS.Image import File
from plone import api
from plone.app.caching.utils import isPurged
from plone.formwidget.namedfile.converter import b64encode_file
from tests.newsroom import MANAGER
from threading import Event
from zope.component.hooks import site

import pytest
import re
import transaction


STATUS = "@@news-sitemap-status"


def checks(newsroom, base=None):
    status = newsroom.status(base or newsroom.virtual("a.test"))
    return {check["name"]: check for check in status["checks"]}


def failing_checks(newsroom, base=None):
    found = checks(newsroom, base).values()
    return {check["name"]: check["problems"] for check in found if not check["ok"]}


def press(newsroom, check):
    body = {"check": check}
    newsroom.rest("@news-sitemap-repair", "POST", json=body).raise_for_status()


def add_to_robots_txt(lines):
    text = api.portal.get_registry_record("plone.robots_txt")
    api.portal.set_registry_record("plone.robots_txt", f"{text}\n{lines}")


@pytest.fixture
def healthy(newsroom):
    api.portal.set_registry_record("plone.portal_timezone", "America/New_York")
    api.portal.set_registry_record("plone.display_publication_date_in_byline", True)
    api.portal.set_registry_record("plone.site_favicon", b64encode_file("a.ico", b"a"))
    newsroom.publish("exclusive-interview")
    assert failing_checks(newsroom) == {}
    return newsroom


@pytest.mark.parametrize(
    "line", ["Disallow: /{x}", "# {", "# }", "# {}", "#{portal_url.x}"]
)
def test_health_names_a_stray_brace(healthy, line):
    add_to_robots_txt("# {{doubled}}\n" + line)
    assert healthy.request("robots.txt").status_code >= 400
    assert failing_checks(healthy) == {"robots_brace": [line]}


def test_health_a_chosen_type_lacks_the_tab(healthy):
    healthy.publish("a", news_exclude=True)
    fti = healthy.portal.portal_types["News Item"]
    fti.manage_changeProperties(behaviors=fti.behaviors[:-1])
    assert failing_checks(healthy) == {"missing_tab": ["News Item"]}
    auth, body = healthy.user("Site Administrator"), {"check": "missing_tab"}
    (reason,) = healthy.status("a", auth=auth)["reasons"]
    assert reason["link"]["url"] == f"{healthy.url}/{STATUS}"
    healthy.rest("@news-sitemap-repair", "POST", auth, json=body).raise_for_status()
    assert failing_checks(healthy) == {}
    assert "news_exclude" in healthy.request("exclusive-interview/edit", auth=auth).text


def test_health_a_sections_type_lacks_the_tab(healthy):
    disable_behavior(SECTION_BEHAVIOR, "Folder")
    assert failing_checks(healthy) == {}
    healthy.publish("a", healthy.folder("press", news_section_name="Press"))
    assert failing_checks(healthy) == {"missing_tab": ["Folder"]}
    assert "Google no longer gets" in checks(healthy)["missing_tab"]["remedy"]
    assert [entry["name"] for entry in healthy.sitemap("press").values()] != ["Press"]
    press(healthy, "missing_tab")
    assert failing_checks(healthy) == {}
    assert [entry["name"] for entry in healthy.sitemap("press").values()] == ["Press"]


def sitemap_status(newsroom, folder=""):
    url = f"{newsroom.url}{folder}/news-sitemap.xml"
    return newsroom.request(url, allow_redirects=False).status_code


@pytest.mark.parametrize("named_by", ["the button", "a person", "nobody"])
def test_health_a_section_was_retracted(healthy, named_by):
    if named_by == "a person":
        url = "https://a.test/sport/news-sitemap.xml"
        sport = healthy.folder("sport")
        add_to_robots_txt("Sitemap: {portal_url}/sport/news-sitemap.xml")
    else:
        url = "https://sport.test/news-sitemap.xml"
        sport = healthy.folder("sport", news_section_public_url="https://sport.test")
    if named_by == "the button":
        press(healthy, "robots_sitemap")
    api.content.transition(sport, "retract")
    assert sitemap_status(healthy, "/sport") == 302
    assert failing_checks(healthy) == {"closed": [url]}
    link = checks(healthy)["closed"]["link"]["url"]
    assert link.startswith("https://a.test/sport/content_status_history")
    api.content.transition(sport, "publish")
    assert "closed" not in failing_checks(healthy)


@pytest.mark.parametrize("path", ["", "/sport"])
def test_health_visitors_lack_the_permission(healthy, path):
    sport = healthy.folder("sport")
    add_to_robots_txt("Sitemap: {portal_url}/sport/news-sitemap.xml")
    folder = sport if path else healthy.portal
    folder.manage_permission("View", ["Manager"], acquire=False)
    assert sitemap_status(healthy, path) == 302
    url = f"https://a.test{path}"
    assert failing_checks(healthy) == {"closed": [f"{url}/news-sitemap.xml"]}
    check = checks(healthy)["closed"]
    assert check["link"]["url"] == f"{url}/manage_access"
    assert "permission View" in check["remedy"]


def test_health_a_persons_line_follows_its_folder(healthy):
    sport = healthy.folder("sport")
    line = "Sitemap: https://a.test/sport/news-sitemap.xml"
    add_to_robots_txt(f"{line}\nSitemap: https://b.test/gone/news-sitemap.xml")
    games = api.content.rename(sport, "games")
    assert sitemap_status(healthy, "/sport") == 301
    assert failing_checks(healthy) == {}
    api.content.delete(games)
    assert sitemap_status(healthy, "/sport") == 404
    assert failing_checks(healthy) == {"robots_stale": [line]}
    assert checks(healthy)["robots_stale"]["repair"] is None


def test_health_a_chosen_type_is_not_purged(healthy):
    purging = "plone.cachepurging.interfaces.ICachePurgingSettings"
    types = "plone.app.caching.interfaces.IPloneCacheSettings.purgedContentTypes"
    healthy.configure(portal_types=["News Item", "Document"])
    assert "purging" not in checks(healthy)
    healthy.enable_proxy_caching()
    api.portal.set_registry_record(f"{purging}.enabled", False)
    assert "purging" not in checks(healthy)
    api.portal.set_registry_record(f"{purging}.enabled", True)
    assert failing_checks(healthy) == {"purging": ["Page"]}
    before = api.portal.get_registry_record(types)
    page = healthy.publish("page", portal_type="Document")
    assert not isPurged(page)
    press(healthy, "purging")
    assert api.portal.get_registry_record(types) == (*before, "Document")
    assert isPurged(page)
    assert checks(healthy)["purging"]["ok"]


def test_the_articles_can_be_read_again_while_all_checks_pass(healthy):
    healthy.request("")
    healthy.portal["exclusive-interview"].news_exclude = True
    assert healthy.listed() == ["exclusive-interview"]
    form = healthy.page(STATUS).get_element_by_id("scan")
    (button,) = form.iter("button")
    assert button.text == "Read the articles again"
    data = [*form.form_values(), (button.get("name"), button.get("value"))]
    healthy.request(form.action, "POST", auth=MANAGER, data=data).raise_for_status()
    assert healthy.listed() == []
    healthy.portal["exclusive-interview"].news_exclude = False
    assert healthy.listed() == []
    press(healthy, "scan")
    assert healthy.listed() == ["exclusive-interview"]


def test_health_judges_the_icon_that_plones_page_links(healthy):
    assert checks(healthy, healthy.url)["favicon"]["ok"]
    healthy.portal.portal_registry["plone.site_favicon"] = None
    check = checks(healthy, healthy.url)["favicon"]
    assert check["problems"] == [f"{healthy.url}/favicon.ico"]
    assert check["link"]["url"].endswith("#field-site_favicon")


@pytest.mark.parametrize(
    ("link", "stock"),
    [
        ('<link rel="Shortcut Icon" href="theme/own.ico">', []),
        ('<link rel="icon" href="theme/stock.ico">', ["/theme/stock.ico"]),
        ('<link rel="icon" href="http://[">', ["/favicon.ico"]),
        ('<link rel="stylesheet" href="theme/own.ico">', ["/favicon.ico"]),
    ],
)
def test_health_judges_a_themes_icon(healthy, server, link, stock):
    icon = (files("Products.CMFPlone") / "browser/static/favicon.ico").read_bytes()
    server.serve("/favicon.ico", icon)
    server.serve("/theme/stock.ico", icon)
    server.serve("/theme/own.ico", "own")
    server.serve("/", f"<html><head>{link}")
    healthy.portal.portal_registry["plone.site_favicon"] = None
    healthy.configure(public_url=server.url)
    check = checks(healthy)["favicon"]
    assert check["problems"] == [server.url + path for path in stock]
    assert ("in the theme" in check["remedy"]) == (stock == ["/theme/stock.ico"])


def test_health_waits_only_once_for_the_home_page(healthy, server, monkeypatch):
    monkeypatch.setattr(publichost, "DEADLINE_SECONDS", 0.2)
    over = Event()

    def late_page():
        over.wait()
        return b""

    server.serve("/", late_page)
    healthy.portal.portal_registry["plone.site_favicon"] = None
    healthy.configure(public_url=server.url)
    try:
        for _ in range(2):
            assert failing_checks(healthy)["favicon"] == [f"{server.url}/favicon.ico"]
    finally:
        over.set()
    assert [path for path, _headers in server.requests].count("/") == 1


def test_health_asks_no_other_host_for_an_icon(healthy, server):
    server.serve(
        "/", f'<link rel="icon" href="http://localhost:{server.server_port}/a">'
    )
    healthy.configure(public_url=server.url)
    assert checks(healthy)["favicon"]["ok"]
    assert [path for path, _headers in server.requests] == ["/news-sitemap.xml", "/"]


def test_health_stock_favicon(healthy):
    healthy.portal.portal_registry["plone.site_favicon"] = None
    assert failing_checks(healthy) == {"favicon": ["https://a.test/favicon.ico"]}


@pytest.mark.parametrize("agent", ["Googlebot", "Googlebot-Image"])
def test_health_blocked_pictures(healthy, agent):
    healthy.publish("a", image=picture("red"))
    add_to_robots_txt(f"User-agent: {agent}\nDisallow: /*@@images")
    url = healthy.sitemap(healthy.virtual("a.test"))["https://a.test/a"]["image"]
    assert failing_checks(healthy) == {"robots_blocked": [url]}


def test_health_robots_txt_names_the_sitemap(healthy):
    api.portal.set_registry_record("plone.robots_txt", "User-agent: *\nDisallow:")
    assert failing_checks(healthy) == {
        "robots_sitemap": ["Sitemap: https://a.test/news-sitemap.xml"]
    }


def test_health_robots_txt_names_a_section_on_another_host(healthy):
    healthy.folder("sport", news_section_public_url="https://sport.test")
    assert failing_checks(healthy) == {
        "robots_sitemap": ["Sitemap: https://sport.test/news-sitemap.xml"]
    }


@pytest.mark.parametrize("agent", ["Googlebot", "Googlebot-News"])
def test_health_blocked_addresses(healthy, agent):
    add_to_robots_txt(f"User-agent: {agent}\nDisallow: /excl")
    assert failing_checks(healthy) == {
        "robots_blocked": ["https://a.test/exclusive-interview"]
    }


def test_health_hidden_view(healthy):
    healthy.publish("news-sitemap.xml", healthy.folder("desk"), "Document")
    healthy.portal._setObject("news-sitemap.xml", File("news-sitemap.xml", "", b""))
    assert failing_checks(healthy) == {
        "hidden": [
            "https://a.test/desk/news-sitemap.xml",
            "https://a.test/news-sitemap.xml",
        ]
    }


def test_health_localhost(healthy):
    assert failing_checks(healthy, healthy.url) == {"localhost": [healthy.url]}


def test_health_time_zones_that_agree_only_in_winter(healthy):
    api.portal.set_registry_record("plone.portal_timezone", "America/Bogota")
    assert failing_checks(healthy) == {
        "time_zone": ["EDT (-0400) ≠ America/Bogota (-0500)"]
    }


def test_health_invalid_values(healthy):
    healthy.publish("a", news_stock_tickers=["AAPL"], news_access="Paid")
    assert failing_checks(healthy) == {"invalid": ["https://a.test/a: AAPL, Paid"]}
    assert "AAPL, Paid" in healthy.text(STATUS, "check-invalid")


@pytest.mark.parametrize(
    "url",
    [
        "http://192.168.1.5:8080",
        "http://intranet",
        "http://[fd00::1]",
        "https://cms.local",
    ],
)
def test_health_addresses_that_google_cannot_reach(healthy, url):
    healthy.configure(public_url=url)
    assert failing_checks(healthy) == {"localhost": [url]}


@pytest.mark.parametrize(
    ("record", "label"),
    [
        ("portal_types", "Content types"),
        ("published_states", "States that count as published"),
    ],
)
def test_health_nothing_is_chosen(healthy, record, label):
    healthy.configure(**{record: []})
    assert failing_checks(healthy) == {"nothing_chosen": [label]}


def test_health_a_chosen_folder_was_deleted(healthy):
    press = healthy.folder("press")
    healthy.configure(only_folders=["/press"])
    assert failing_checks(healthy) == {}
    api.content.delete(press)
    assert failing_checks(healthy) == {"folders": ["/press"]}


def test_a_failing_check_states_the_problem_and_its_link_works(healthy):
    api.portal.set_registry_record("plone.portal_timezone", "Asia/Tokyo")
    api.portal.set_registry_record("plone.robots_txt", "User-agent: *\nDisallow: /{")
    api.portal.set_registry_record("plone.display_publication_date_in_byline", False)
    healthy.portal.portal_registry["plone.site_favicon"] = None
    healthy.configure(published_states=[], only_folders=["/gone"])
    healthy.publish("news-sitemap.xml", news_access="Paid")
    page = healthy.page(STATUS)
    failing = page.xpath("//*[@id='health']/div")
    assert len(failing) == 9
    for check in failing:
        (link,) = check.xpath(".//a/@href")
        url, _, field = link.partition("#field-")
        response = healthy.request(url, auth=MANAGER, allow_redirects=False)
        assert (response.status_code, field in response.text) == (200, True)
    assert healthy.text(STATUS, "check-localhost").startswith("Google cannot reach")
    assert page.xpath("//*[@id='checks-passed']/summary/text()") == [
        "3 of 12 checks pass."
    ]


def test_the_buttons_mend_their_checks(healthy):
    api.portal.set_registry_record("plone.robots_txt", "User-agent: *\nDisallow:")
    api.portal.set_registry_record("plone.display_publication_date_in_byline", False)
    healthy.folder("sport", news_section_public_url="https://sport.test")
    assert failing_checks(healthy).keys() == {"robots_sitemap", "visible_date"}
    assert "documentModified" not in healthy.request("exclusive-interview").text

    form = {"repair": "visible_date"}
    assert healthy.request(STATUS, "POST", auth=MANAGER, data=form).status_code == 403
    form["_authenticator"] = healthy.token()
    healthy.request(STATUS, "POST", auth=MANAGER, data=form).raise_for_status()
    assert "documentModified" in healthy.request("exclusive-interview").text

    for check, status in [("robots_sitemap", 204), ("time_zone", 400)]:
        response = healthy.rest("@news-sitemap-repair", "POST", json={"check": check})
        assert response.status_code == status
    assert failing_checks(healthy) == {}
    # The host through which an administrator happens to work is not written down.
    text = healthy.request("robots.txt").text
    records = healthy.portal.portal_registry.records
    assert "Sitemap: {portal_url}/" in records["plone.robots_txt"].value
    assert text.count("news-sitemap.xml") == 2
    healthy.configure(public_url="https://a.test")
    assert failing_checks(healthy) == {}
    healthy.uninstall()
    assert healthy.request("robots.txt").text == "User-agent: *\nDisallow:"


@pytest.mark.parametrize(
    ("method", "path", "body", "hosts"),
    [
        ("PATCH", "desk/sport", {"news_section_public_url": None}, []),
        ("PATCH", "desk/sport", {"news_section_public_url": "https://b.test"}, ["b"]),
        ("PATCH", "desk/sport", {"title": "Games"}, ["sport"]),
        ("PATCH", "desk", {"id": "renamed"}, ["sport"]),
        ("DELETE", "desk/sport", None, []),
        ("DELETE", "desk", None, []),
    ],
)
def test_our_lines_follow_the_sections(healthy, method, path, body, hosts):
    url = "https://sport.test"
    healthy.folder("sport", healthy.folder("desk"), news_section_public_url=url)
    healthy.folder("arts", news_section_public_url="https://arts.test")
    healthy.rest("@news-sitemap-repair", "POST", json={"check": "robots_sitemap"})
    healthy.rest(path, method, json=body).raise_for_status()
    named = re.findall(r"https://(\w+).test/", healthy.request("robots.txt").text)
    assert sorted(named) == ["arts", *hosts]
    assert failing_checks(healthy) == {}


def test_a_site_with_such_a_line_can_be_deleted(healthy, functional):
    healthy.folder("sport", news_section_public_url="https://sport.test")
    healthy.rest("@news-sitemap-repair", "POST", json={"check": "robots_sitemap"})
    with site(None):
        functional["app"]._delObject("plone")
        transaction.commit()
    assert "plone" not in functional["app"]
