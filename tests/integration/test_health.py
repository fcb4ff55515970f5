from demo.articles import picture
from OFS.Image import File
from plone import api
from plone.formwidget.namedfile.converter import b64encode_file
from tests.newsroom import MANAGER
from zope.component.hooks import site

import pytest
import re
import transaction


STATUS = "@@news-sitemap-status"


def failing_checks(newsroom, base=None):
    status = newsroom.rest(f"{base or newsroom.virtual('a.test')}/@news-sitemap-status")
    return {c["name"]: c["problems"] for c in status.json()["checks"] if not c["ok"]}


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


def test_health_stock_favicon(healthy):
    healthy.portal.portal_registry["plone.site_favicon"] = None
    assert failing_checks(healthy) == {"favicon": ["https://a.test/favicon.ico"]}


@pytest.mark.parametrize("agent", ["Googlebot", "Googlebot-Image"])
def test_health_blocked_pictures(healthy, agent):
    healthy.publish("a", image=picture("red"))
    add_to_robots_txt(f"User-agent: {agent}\nDisallow: /*@@images")
    url = healthy.sitemap()["https://a.test/a"]["image"]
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
        "2 of 11 checks pass."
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
