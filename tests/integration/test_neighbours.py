"""Other sites, other content and other add-ons."""

from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.listing.markup import read_markup
from collective.newssitemap.store.rows import Rows
from contextlib import contextmanager
from plone import api
from plone.app.testing import login
from plone.app.testing import SITE_OWNER_NAME
from Products.CMFPlone.CatalogTool import CatalogTool
from Products.CMFPlone.factory import addPloneSite
from zope.component import getGlobalSiteManager
from zope.component.hooks import site
from zope.interface.ro import ro
from zope.lifecycleevent import modified

import pytest
import transaction


@contextmanager
def without_our_subscribers():
    ours = [
        (registry, each.handler, each.required)
        for registry in ro(getGlobalSiteManager())  # Each test layer has its own.
        for each in registry.registeredHandlers()
        if getattr(each.handler, "__module__", "").startswith("collective.newssitemap")
    ]
    assert ours
    for registry, *handler in ours:
        registry.unregisterHandler(*handler)
    yield
    for registry, *handler in ours:
        registry.registerHandler(*handler)


def test_a_site_without_the_add_on_feels_nothing(newsroom, functional, monkeypatch):
    login(app := functional["app"], SITE_OWNER_NAME)
    with site(None):
        other = addPloneSite(
            app, "other", extension_ids=["plone.app.contenttypes:default"]
        )
    transaction.commit()
    writes, write = [], CatalogTool.catalog_object

    def counted(catalog, item, *args, **options):
        writes.append(item.getId())
        write(catalog, item, *args, **options)

    def writes_for_editing(name):
        writes.clear()
        folder = api.content.create(other, "Folder", name)
        for number in range(3):
            api.content.create(folder, "News Item", f"a{number}")
        transaction.commit()
        folder.manage_renameObjects(["a0", "a1", "a2"], ["b0", "b1", "b2"])
        modified(api.content.copy(folder["b0"], folder, "c"))
        transaction.commit()
        return len(writes)

    monkeypatch.setattr(CatalogTool, "catalog_object", counted)
    with site(other):
        with without_our_subscribers():
            expected = writes_for_editing("one")
        assert writes_for_editing("two") == expected
    assert [name for name in vars(other["two"]["c"]) if "news" in name] == []
    assert (
        newsroom.request(f"{other.absolute_url()}/news-sitemap.xml").status_code == 404
    )
    newsroom.publish("a")
    assert newsroom.listed() == ["a"]


def test_other_content_gets_no_record_and_no_dates(newsroom):
    page = newsroom.publish("page", portal_type="Document")
    transaction.commit()
    assert [name for name in vars(page) if "news" in name] == []
    assert Rows(newsroom.portal.portal_catalog).at(["/plone/page"]) == []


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
