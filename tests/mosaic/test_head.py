"""An article has the same head with a Mosaic layout as without one."""

from collective.newssitemap.behaviors.contenttypes import enable_behavior
from demo.articles import picture
from plone import api
from plone.app.blocks.interfaces import DEFAULT_SITE_LAYOUT_REGISTRY_KEY
from plone.app.blocks.layoutbehavior import ILayoutAware
from plone.resource.interfaces import IResourceDirectory
from plone.tiles.interfaces import ITileDataManager
from zope.component import getUtility

import json
import pytest


STOCK_LAYOUT = "/++contentlayout++default/news_item.html"
LAYOUT_WITH_A_TILE = """<html data-layout="./@@page-site-layout"><body>
<div data-panel="content"><div data-tile="./@@{}"></div></div></body></html>"""
# A site layout without Plone's main template: tiles fill its head.
SITE_LAYOUT = """<!DOCTYPE html><html><head>
<link rel="help" href="/own-site-layout">
<link data-tile="./@@{0}?manager=plone.htmlhead&amp;section=head">
<link data-tile="./@@{0}?manager=plone.htmlhead.links&amp;section=head">
</head><body><div data-panel="content"></div></body></html>""".format(
    "plone.app.standardtiles.viewletmanager"
)


@pytest.fixture(autouse=True)
def layouts_for_news(newsroom):
    enable_behavior("plone.layoutaware", ["News Item"])
    news_item = api.portal.get_tool("portal_types")["News Item"]
    news_item.view_methods = (*news_item.view_methods, "layout_view")


def head(newsroom, path="a"):
    """All that search engines and social media read there."""
    page = newsroom.page(path, auth=None)
    found = {"title": page.xpath("//head/title/text()")}
    for meta in page.xpath("//head/meta[@property or @name]"):
        name = meta.get("property") or meta.get("name")
        found.setdefault(name, []).append(meta.get("content"))
    for name in ("generator", "viewport"):
        found.pop(name, None)
    found["canonical"] = page.xpath("//head/link[@rel='canonical']/@href")
    blocks = page.xpath("//script[@type='application/ld+json']/text()")
    found["json-ld"] = [json.loads(block) for block in blocks]
    return found


def head_with_mosaic(newsroom, article, path="a"):
    """Return the head, having compared it with that of Plone's own view."""
    article.setLayout("newsitem_view")
    plain = head(newsroom, path)
    article.setLayout("layout_view")
    assert newsroom.page(path, auth=None).xpath("//*[@data-panel='content']")
    assert head(newsroom, path) == plain
    return plain


def put_in_a_tile(newsroom, article, name, **data):
    ILayoutAware(article).customContentLayout = LAYOUT_WITH_A_TILE.format(f"{name}/t")
    ITileDataManager(article.restrictedTraverse(f"@@{name}")["t"]).set(data)
    newsroom.edit(article)


@pytest.mark.parametrize("path", ["a", "a/view", "{virtual}/a"])
def test_the_stock_layout_with_a_lead_image(newsroom, path):
    article = newsroom.publish("a", image=picture("red"), contentLayout=STOCK_LAYOUT)
    path = path.format(virtual=newsroom.virtual("news.example.org"))
    found = head_with_mosaic(newsroom, article, path)
    (data,) = found["json-ld"]
    assert found["og:type"] == ["article"]
    assert found["article:published_time"] == [data["datePublished"]]
    assert found["article:modified_time"] == [data["dateModified"]]
    assert found["og:image"] == data["image"]
    assert found["canonical"] == [data["mainEntityOfPage"]]


def test_a_photo_in_a_tile(newsroom):
    photo = newsroom.draft("photo.jpg", None, "Image", image=picture("red"))
    article = newsroom.publish("a")
    content = f'<p><img src="../resolveuid/{photo.UID()}/@@images/image/large"></p>'
    put_in_a_tile(newsroom, article, "plone.app.standardtiles.html", content=content)
    (url,) = head_with_mosaic(newsroom, article)["og:image"]
    assert url == newsroom.entry(article)["image"]
    assert url.startswith(photo.absolute_url())


def test_an_excluded_article_with_another_canonical_url(newsroom):
    article = newsroom.publish("a", contentLayout=STOCK_LAYOUT)
    newsroom.edit(article, news_exclude=True, seo_canonical_url="https://wire.test/a")
    found = head_with_mosaic(newsroom, article)
    assert found["googlebot-news"] == ["noindex"]
    assert found["canonical"] == found["og:url"] == ["https://wire.test/a"]


def test_a_default_page(newsroom):
    folder = newsroom.folder("story")
    article = newsroom.publish("a", folder, contentLayout=STOCK_LAYOUT)
    folder.setDefaultPage("a")
    found = head_with_mosaic(newsroom, article, "story")
    assert found["og:type"] == ["article"]
    assert found["canonical"] == [folder.absolute_url()]


def test_a_site_layout_of_tiles(newsroom):
    article = newsroom.publish("a", image=picture("red"), contentLayout=STOCK_LAYOUT)
    plain = head(newsroom)
    resources = getUtility(IResourceDirectory, name="persistent")
    resources.makeDirectory("sitelayout/own")
    resources.writeFile("sitelayout/own/site.html", SITE_LAYOUT.encode())
    path = b"/++sitelayout++own/site.html"
    api.portal.set_registry_record(DEFAULT_SITE_LAYOUT_REGISTRY_KEY, path)
    article.setLayout("layout_view")
    assert "/own-site-layout" in newsroom.request("a").text
    assert head(newsroom) == plain


def test_a_page_that_shows_an_article_is_no_article(newsroom):
    article = newsroom.publish("a", contentLayout=STOCK_LAYOUT, news_exclude=True)
    newsroom.edit(article, description="Shipyard sold")
    article.setLayout("layout_view")
    enable_behavior("plone.layoutaware", ["Document"])
    page = newsroom.publish("front", None, "Document")
    page.setLayout("layout_view")
    tile = "plone.app.standardtiles.existingcontent"
    put_in_a_tile(newsroom, page, tile, content_uid=article.UID(), show_text=True)
    assert "Shipyard sold" in newsroom.request("front").text
    found = head(newsroom, "front")
    assert (found["og:type"], found["json-ld"]) == (["website"], [])
    assert "googlebot-news" not in found
