"""Other sites, other content and other add-ons."""

from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.listing.markup import read_markup
from plone import api
from plone.app.testing import login
from plone.app.testing import SITE_OWNER_NAME
from Products.CMFCore.indexing import getQueue
from Products.CMFPlone.CatalogTool import CatalogTool
from Products.CMFPlone.factory import addPloneSite
from zope.component.hooks import site

import pytest
import transaction


def test_a_site_without_the_add_on_feels_nothing(newsroom, functional, monkeypatch):
    app = functional["app"]
    login(app, SITE_OWNER_NAME)
    with site(None):
        other = addPloneSite(
            app, "other", extension_ids=["plone.app.contenttypes:default"]
        )
    transaction.commit()
    writes, write = [], CatalogTool.catalog_object

    def counted(catalog, item, *args, **options):
        writes.append(item.getId())
        write(catalog, item, *args, **options)

    monkeypatch.setattr(CatalogTool, "catalog_object", counted)
    with site(other):
        folder = api.content.create(other, "Folder", "desk")
        for number in range(3):
            api.content.create(folder, "News Item", f"a{number}")
        transaction.commit()
        writes.clear()
        folder.manage_renameObjects(["a0", "a1", "a2"], ["b0", "b1", "b2"])
        queued = getQueue().length()
        transaction.commit()
        copy = api.content.copy(folder["b0"], folder, "c")
        transaction.commit()
    assert queued > 3
    assert [name for name in vars(copy) if "news" in name] == []
    assert writes.count("desk") <= 2
    assert (
        newsroom.request(f"{other.absolute_url()}/news-sitemap.xml").status_code == 404
    )
    newsroom.publish("a")
    assert newsroom.listed() == ["a"]


def test_other_content_gets_no_record_and_no_log(newsroom):
    page = newsroom.publish("page", portal_type="Document")
    transaction.commit()
    assert [name for name in vars(page) if "news" in name] == []
    assert not api.content.find(id="page")[0].news_sitemap_record


@pytest.mark.parametrize("path", ["desk/page", "desk/a"])
def test_a_pages_head_does_not_read_the_catalog(newsroom, monkeypatch, path):
    desk = newsroom.folder("desk", news_section_exclude=True)
    newsroom.publish("page", desk, "Document")
    newsroom.publish("a", desk)
    transaction.commit()
    item = newsroom.portal.restrictedTraverse(path)
    monkeypatch.setattr(CatalogTool, "_catalog", property(pytest.fail), raising=False)
    assert read_markup(item, newsroom.portal.REQUEST).noindex is (path == "desk/a")


@pytest.fixture
def seo(newsroom):
    newsroom.install("kitconcept.seo:default")
    newsroom.install("collective.behavior.seo:default")
    for behavior in ("kitconcept.seo", "collective.behavior.seo.seo_fields"):
        enable_behavior(behavior, ["News Item"])
    newsroom.configure(public_url=newsroom.url)
    newsroom.publish("a")
    return newsroom


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"seo_robots": "noindex, follow"}, "noindex"),
        ({"seo_robots": "index, nofollow"}, None),
        ({"seo_noindex": True}, "noindex"),
        ({"seo_canonical_url": "https://wire.test/a"}, "canonical_elsewhere"),
    ],
)
def test_the_seo_add_ons_leave_an_article_out(seo, fields, reason):
    seo.rest("a", "PATCH", json=fields).raise_for_status()
    assert seo.status("a")["reason"] == reason
    assert seo.listed() == ([] if reason else ["a"])


@pytest.mark.parametrize(
    "own",
    [
        {"@type": "NewsArticle"},
        {"@graph": [{"@type": ["Thing", "OpinionNewsArticle"]}]},
        {"@type": "Recipe", "name": "NewsArticle soup"},
    ],
)
def test_a_page_has_one_news_article(seo, own):
    seo.rest("a", "PATCH", json={"seo_structured_data": own}).raise_for_status()
    scripts = seo.page("a").xpath("//script[@type='application/ld+json']/text()")
    assert "".join(scripts).count('NewsArticle"') == 1
