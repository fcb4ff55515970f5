from collective.newssitemap.install import robots
from collective.newssitemap.protocol.crawling import Robots
from collective.newssitemap.status.health import icons
from demo.articles import picture
from hashlib import sha256
from importlib.metadata import version
from plone import api
from plone.app.testing import login
from plone.app.testing import SITE_OWNER_NAME
from plone.base.interfaces.controlpanel import ROBOTS_TXT
from Products.CMFPlone.factory import addPloneSite
from protego import Protego
from z3c.relationfield import RelationValue
from zope.component import getUtility
from zope.component.hooks import site
from zope.intid.interfaces import IIntIds

import pytest


def as_volto_serves_it():
    text = api.portal.get_registry_record("plone.robots_txt")
    return text.replace("{portal_url}", "https://www.test", 1)


@pytest.fixture(params=["before Volto", "after Volto"])
def volto(newsroom, request):
    if request.param == "after Volto":
        newsroom.uninstall()
    newsroom.install("plone.volto:default")
    if request.param == "after Volto":
        newsroom.install()
    return newsroom


def test_no_address_names_the_backend(volto):
    volto.publish("a")
    assert volto.listed() == volto.listed("++api++") == ["http://localhost:3000/a"]
    proxied = volto.virtual("www.test", "/++api++")
    assert volto.listed(proxied) == ["https://www.test/a"]
    prefixed = volto.virtual("www.test") + "/_vh_++api++"
    assert volto.listed(prefixed) == ["https://www.test/a"]
    assert volto.request("++api++/news-sitemap.xml", "HEAD").status_code == 200
    api.portal.set_registry_record("volto.frontend_domain", "https://front.test/")
    assert volto.listed(volto.virtual("api.test")) == ["https://front.test/a"]
    volto.configure(public_url="https://public.test")
    assert volto.listed("++api++") == ["https://public.test/a"]


def test_robots_txt_is_right_as_volto_serves_it(volto):
    assert "{portal_url}" not in as_volto_serves_it()
    for name, url in [
        ("volto.frontend_domain", "https://front.test"),
        ("collective.newssitemap.public_url", "https://www.test"),
    ]:
        api.portal.set_registry_record(name, url)
        rules = Protego.parse(as_volto_serves_it())
        ours, stock = rules.sitemaps
        assert ours == f"{url}/news-sitemap.xml"
        assert stock.startswith("https://www.test/sitemap")


@pytest.mark.skipif(
    version("plone.volto") < "5", reason="plone.volto 4 has no robots.txt of its own"
)
def test_voltos_stock_rules_are_narrowed_and_put_back(volto):
    rules = Protego.parse(as_volto_serves_it())
    for path in ("credit-crunch", "cancer-research", "editorial/a", "news/login-woes"):
        assert rules.can_fetch(f"https://www.test/{path}", "Googlebot")
    for path in ("edit", "news/a/edit", "search?x=1", "en/search", "a/login?return=b"):
        assert not rules.can_fetch(f"https://www.test/{path}", "Googlebot")
    assert rules.can_fetch("https://www.test/search-and-rescue", "bingbot")
    for path in ("search", "search?SearchableText=a", "login"):
        assert not rules.can_fetch(f"https://www.test/{path}", "bingbot")
    volto.uninstall()
    assert "Disallow: /search\nDisallow: /login\n" in as_volto_serves_it()
    assert as_volto_serves_it().rstrip().endswith("/*search\nDisallow: /*edit")
    assert "news" not in as_volto_serves_it()


def test_a_page_is_a_section(volto):
    volto.publish("a", volto.publish("press", portal_type="Document"))
    volto.rest("press", "PATCH", json={"news_section_name": "Press"}).raise_for_status()
    (entry,) = volto.sitemap("press").values()
    assert entry["name"] == "Press"


def test_a_linked_image_is_listed_only_while_it_is_public(volto):
    volto.configure(public_url="https://www.test")
    pictures = volto.publish("pictures", portal_type="Document")
    image = volto.draft("boat.jpg", pictures, "Image", image=picture("red"))
    link = RelationValue(getUtility(IIntIds).getId(image))
    volto.publish("a", preview_image_link=link)

    def listed_image():
        return volto.sitemap()["https://www.test/a"].get("image")

    path = listed_image().removeprefix("https://www.test/")
    assert path.startswith("pictures/boat.jpg/@@images/image-1200-")
    assert volto.request(path).headers["Content-Type"] == "image/jpeg"
    api.content.transition(pictures, "retract")
    assert listed_image() is None
    api.content.transition(pictures, "publish")
    image = api.content.rename(image, "ship.jpg")
    assert "/pictures/ship.jpg/" in listed_image()
    image.manage_permission("View", ["Manager"], acquire=False)
    image.reindexObjectSecurity()
    assert listed_image() is None
    api.content.delete(image, check_linkintegrity=False)
    assert listed_image() is None


def test_the_first_public_image_block_is_the_last_resort(volto):
    volto.configure(public_url="https://www.test")
    private = volto.draft("private", portal_type="Document")
    hidden = volto.draft("hidden.jpg", private, "Image", image=picture("red"))
    volto.uninstall()  # So that the Image has no record
    shown = volto.draft("shown.jpg", portal_type="Image", image=picture("red"))
    volto.request("")
    volto.install()

    def block(image):
        return {"@type": "image", "url": f"../resolveuid/{image.UID()}"}

    grid = {"blocks": {"c": block(shown)}, "blocks_layout": {"items": ["c"]}}
    blocks = {"a": {"@type": "gridBlock", **grid}, "b": block(hidden)}
    volto.publish("a", blocks=blocks, blocks_layout={"items": ["b", "a"]})

    def images():
        on_page = volto.rest("a/@news-article").json()["data"].get("image", [None])
        return volto.sitemap()["https://www.test/a"].get("image"), on_page[0]

    in_the_sitemap, on_the_page = images()
    assert in_the_sitemap == on_the_page
    assert on_the_page.startswith("https://www.test/shown.jpg/@@images/image-1200-")
    volto.edit(shown, image=None)
    assert images() == (None, None)


@pytest.fixture
def headless(newsroom):
    newsroom.install("plone.volto:default")
    return newsroom


def checks(newsroom, base=None):
    status = newsroom.status(base or newsroom.url)
    return {check["name"]: check for check in status["checks"]}


def failing(newsroom, base=None):
    return [name for name, check in checks(newsroom, base).items() if not check["ok"]]


def press(newsroom, check, base=None):
    url = f"{base or newsroom.url}/@news-sitemap-repair"
    newsroom.rest(url, "POST", json={"check": check}).raise_for_status()


def test_health_asks_the_public_host_for_the_sitemap(headless, server):
    assert "public_host" not in checks(headless)
    url = server.serve("/news-sitemap.xml", b"<html>Volto</html>")
    headless.configure(public_url=server.url)
    check = checks(headless)["public_host"]
    assert check["problems"] == [url]
    assert check["link"]["url"].endswith("/controlpanel/news-sitemap#field-public_url")
    server.serve("/news-sitemap.xml", headless.request("news-sitemap.xml").content)
    assert checks(headless)["public_host"]["ok"]
    panel = headless.text("@@news-sitemap-controlpanel", "headless")
    assert "volto-newssitemap" in panel


@pytest.fixture
def front_end(headless, server):
    headless.configure(public_url=server.url)
    server.serve("/news-sitemap.xml", headless.request("news-sitemap.xml").content)
    return server


def test_a_warning_goes_as_soon_as_the_lines_are_added(headless, front_end):
    headless.publish(
        "sport", None, "Document", news_section_public_url="https://s.test"
    )
    front_end.serve("/robots.txt", as_volto_serves_it())
    assert checks(headless)["robots_sitemap"]["repair"] == "Add the lines"
    press(headless, "robots_sitemap")
    front_end.serve("/robots.txt", as_volto_serves_it())
    assert checks(headless)["robots_sitemap"]["ok"]


def test_no_button_is_offered_for_a_front_ends_own_robots_txt(headless, front_end):
    front_end.serve("/robots.txt", "User-agent: *\nDisallow: /*?")
    found = checks(headless)
    assert (found["robots_sitemap"]["ok"], found["robots_sitemap"]["repair"]) == (
        False,
        None,
    )
    assert "/++api++/" in found["robots_blocked"]["problems"][0]


def test_health_asks_the_front_end_for_its_icons(headless, front_end, monkeypatch):
    monkeypatch.setattr(icons, "STOCK_ICONS", (sha256(b"stock").hexdigest(),))
    links = {"/favicon.ico": "icon", "/icon.svg": "icon", "/a.png": "apple-touch-icon"}
    page = "".join(f'<link rel="{rel}" href="{path}">' for path, rel in links.items())
    front_end.serve("/", page)
    stock = [front_end.serve(path, "stock") for path in links]
    for path in links:
        check = checks(headless)["favicon"]
        assert (check["ok"], check["problems"], check["link"]) == (False, stock, None)
        assert "A developer" in check["remedy"]
        assert "Site settings" not in check["remedy"]
        stock.remove(front_end.serve(path, "own"))
    assert checks(headless)["favicon"]["ok"]


@pytest.mark.parametrize("cause", ["hidden", "closed"])
def test_only_the_cause_of_a_missing_sitemap_fails(headless, server, cause):
    base = headless.virtual("localhost", "/++api++")
    base = base.replace("https/localhost:443", f"http/127.0.0.1:{server.server_port}")
    assert failing(headless, base) == ["public_host", "localhost", "robots_sitemap"]
    if cause == "hidden":
        headless.publish("news-sitemap.xml", portal_type="Document")
    else:
        headless.portal.manage_permission("View", ["Manager"], acquire=False)
    assert failing(headless, base) == [cause, "localhost"]


def test_the_servers_zone_matters_only_in_classic_ui(headless):
    assert "time_zone" not in checks(headless)
    assert "differ" in headless.text("@@news-sitemap-status", "check-time_zone")


@pytest.mark.parametrize("host", ["paper.localhost", "10.0.0.5"])
def test_a_host_that_is_not_asked_does_not_fail(headless, host):
    assert failing(headless, headless.virtual(host, "/++api++")) == ["localhost"]


@pytest.mark.parametrize("prefix", ["/_vh_ClassicUI", "/_vh_a/_vh_b", ""])
def test_classic_uis_address_is_not_taken_for_the_public_one(headless, prefix):
    base = headless.virtual("www.test") + prefix
    before = as_volto_serves_it()
    assert failing(headless, base) == []
    assert headless.status(base)["sitemaps"] == ["https://www.test/news-sitemap.xml"]
    assert headless.rest(f"{base}/@news-article").json()["placeholder_url"]
    press(headless, "robots_sitemap", base)
    assert as_volto_serves_it() == before
    # A proxy rule may send the sitemap this way.
    headless.publish("a")
    assert headless.listed(base) == [f"https://www.test{prefix.replace('_vh_', '')}/a"]


@pytest.mark.parametrize("by", ["the button", "any edit of a page"])
def test_a_wrong_line_from_an_earlier_release_is_removed(headless, by):
    headless.publish("about", portal_type="Document")
    before = api.portal.get_registry_record("plone.robots_txt")
    line = "Sitemap: https://www.test/ClassicUI/news-sitemap.xml"
    stored = f"# Added by collective.newssitemap on request\n{line}\n{before}"
    api.portal.set_registry_record("plone.robots_txt", stored)
    assert checks(headless)["robots_stale"]["problems"] == [line]
    if by == "the button":
        press(headless, "robots_stale")
    else:
        headless.rest("about", "PATCH", json={"title": "Us"}).raise_for_status()
    assert api.portal.get_registry_record("plone.robots_txt") == before


def test_classic_uis_stock_file_lets_googlebot_call_the_api(headless):
    """A Volto site has that file until plone.volto's step 1019, which we hinder."""
    api.portal.set_registry_record("plone.robots_txt", ROBOTS_TXT)
    robots.install()
    once = as_volto_serves_it()
    rules = Robots(once)
    assert not rules.blocked_crawlers("https://www.test/++api++/a?expand=navigation")
    assert rules.blocked_crawlers("https://www.test/a?b=c")
    robots.install()
    assert as_volto_serves_it() == once
    headless.uninstall()
    assert api.portal.get_registry_record("plone.robots_txt") == ROBOTS_TXT


@pytest.mark.parametrize("installed", [True, False])
def test_a_script_sets_voltos_address_with_no_active_site(headless, installed):
    if not installed:
        headless.uninstall()
    with site(None):
        headless.portal.portal_registry["volto.frontend_domain"] = "https://front.test"
    assert ("https://front.test/news-sitemap.xml" in as_volto_serves_it()) is installed


def test_the_line_follows_in_the_site_whose_setting_changed(headless, functional):
    login(app := functional["app"], SITE_OWNER_NAME)
    with site(None):
        other = addPloneSite(
            app, "other", extension_ids=["collective.newssitemap:default"]
        )
    before, registry = as_volto_serves_it(), other.portal_registry
    registry["collective.newssitemap.public_url"] = "https://other.test"
    assert "https://other.test/news-sitemap.xml" in registry["plone.robots_txt"]
    assert as_volto_serves_it() == before
