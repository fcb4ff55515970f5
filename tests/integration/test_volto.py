from collective.newssitemap.status import publichost
from demo.articles import picture
from importlib.metadata import version
from plone import api
from protego import Protego
from z3c.relationfield import RelationValue
from zope.component import getUtility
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
    assert path == "pictures/boat.jpg/@@images/image/great"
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

    assert images() == ("https://www.test/shown.jpg/@@images/image/great",) * 2
    volto.edit(shown, image=None)
    assert images() == (None, None)


def test_health_asks_the_public_host_for_the_sitemap(volto, server):
    def check():
        publichost.fetch.cache_clear()
        checks = volto.rest("@news-sitemap-status").json()["checks"]
        return next(each for each in checks if each["name"] == "public_host")

    assert not check()["ok"]
    url = server.serve("/news-sitemap.xml", b"<html>Volto</html>")
    volto.configure(public_url=url.removesuffix("/news-sitemap.xml"))
    assert check()["problems"] == [url]
    assert check()["link"]["url"].endswith(
        "/controlpanel/news-sitemap#field-public_url"
    )
    server.serve("/news-sitemap.xml", volto.request("news-sitemap.xml").content)
    assert check()["ok"]
    assert "volto-newssitemap" in volto.text("@@news-sitemap-controlpanel", "headless")
