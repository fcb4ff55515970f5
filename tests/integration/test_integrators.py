"""The examples of docs/integrators.rst, as they stand there."""

from collective.newssitemap import api as news
from collective.newssitemap import testing
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors.article import ArticleFields
from demo.articles import picture
from pathlib import Path
from plone.dexterity.fti import DexterityFTI
from plone.namedfile.field import NamedBlobImage
from plone.supermodel import model
from Products.GenericSetup import EXTENSION
from Products.GenericSetup import profile_registry
from textwrap import dedent
from types import ModuleType
from zope import schema
from zope.component import getGlobalSiteManager
from zope.component.hooks import site
from zope.configuration import xmlconfig

import pytest
import re
import sys
import zope.component


MANUAL = (Path(__file__).parents[2] / "docs/integrators.rst").read_text()


def example(name):
    return dedent(re.search(rf":name: example-{name}\n\n((?:   .*\n|\n)+)", MANUAL)[1])


class IStory(model.Schema):
    hero = NamedBlobImage(required=False)
    byline = schema.TextLine(required=False)
    paywall = schema.Bool(required=False, default=False)


@pytest.fixture
def provide():
    """Registers adapters for one test."""
    registry, registered = getGlobalSiteManager(), []

    def provide(factory, required, provided):
        registered.append((factory, [required], provided))
        registry.registerAdapter(*registered[-1])

    yield provide
    for each in registered:
        registry.unregisterAdapter(*each)


@pytest.fixture
def policy(newsroom, tmp_path, monkeypatch):
    """A site with the manual's type, adapter and profile."""
    package, module = ModuleType("policy"), ModuleType("policy.news")
    package.__path__, package.news, module.IStory = [str(tmp_path)], module, IStory
    package.__file__ = str(tmp_path / "__init__.py")
    monkeypatch.setitem(sys.modules, "policy", package)
    monkeypatch.setitem(sys.modules, "policy.news", module)
    exec(example("adapter"), vars(module))
    context = xmlconfig.file("meta.zcml", zope.component)
    attributes = 'xmlns="http://namespaces.zope.org/zope" package="policy"'
    zcml = f"<configure {attributes}>{example('zcml')}</configure>"
    with site(None):
        xmlconfig.string(zcml, context)

    fti = DexterityFTI(
        "Story", schema="policy.news.IStory", behaviors=("plone.dublincore",)
    )
    newsroom.portal.portal_types._setObject("Story", fti)
    for name in ("metadata", "registry"):
        (tmp_path / f"{name}.xml").write_text(example(name))
    profile_registry.registerProfile(
        "default", "Policy", "", str(tmp_path), "policy", EXTENSION
    )
    newsroom.uninstall()
    newsroom.install("policy:default")
    yield newsroom
    profile_registry.unregisterProfile("default", "policy")
    getGlobalSiteManager().unregisterAdapter(module.StoryData)


def test_sitemap_page_status_and_rest_follow_the_adapter(policy):
    fields = {"hero": picture("red"), "byline": "Ada Quay", "paywall": True}
    story = policy.publish("a", portal_type="Story", news_genres=["Blog"], **fields)
    policy.publish("ad", portal_type="Story", subject=("Sponsored",))
    assert policy.listed() == ["a"]
    entry = policy.entry(story)
    assert (entry["name"], entry["genres"]) == ("The Harbour Post", "Blog")
    assert entry["access"] == policy.status("a")["values"]["access"] == "Subscription"
    assert "/hero/" in entry["image"]
    assert policy.request(entry["image"]).headers["Content-Type"] == "image/jpeg"
    data = policy.rest("a/@news-article").json()["data"]
    assert data["author"] == [{"@type": "Person", "name": "Ada Quay"}]
    assert (data["image"], data["isAccessibleForFree"]) == ([entry["image"]], False)
    assert '"Ada Quay"' in policy.request("a").text


def test_the_api_example(newsroom, capsys):
    story, draft = newsroom.publish("a", title="Sold"), newsroom.draft("b")
    for item in (story, draft):
        exec(example("api"), {"story": item, "portal": newsroom.portal})
    listing = f"Sold {newsroom.url}/a"
    assert capsys.readouterr().out.splitlines() == [
        f"In {newsroom.url}/news-sitemap.xml until 03 March",
        listing,
        "Left out: state",
        listing,
    ]
    assert news.articles(newsroom.portal) == [news.status(story)]
    assert (news.status(draft).reason, news.status(draft).published) == ("state", None)


def test_the_layer_example():
    exec(example("layer"), names := {"__name__": "policy"})
    assert testing.FIXTURE in names["PolicyLayer"]().baseResolutionOrder


def failing(name):
    def fail(self):
        raise RuntimeError("A slip in the policy")

    return type("Failing", (news.ArticleData,), {name: property(fail)})


@pytest.mark.parametrize("name", ["title", "images", "genres", "exclude", "__init__"])
def test_an_adapter_that_raises_costs_one_article(policy, provide, caplog, name):
    provide(failing(name), IStory, news.IArticleData)
    policy.publish("a", portal_type="Story", news_exclude=name == "title")
    policy.publish("b")
    policy.submit(
        "a/edit", "form.buttons.save", {"form.widgets.IDublinCore.title": "Saved"}
    )
    assert policy.portal["a"].title == "Saved"
    assert policy.listed() == ["b"]
    assert "/plone/a" in caplog.text
    assert "A slip in the policy" in caplog.text
    assert policy.status("a")["reason"] == "adapter_error"
    assert "own code failed" in policy.text("@@news-sitemap-status", "left_out")
    assert ("googlebot-news" in policy.request("a").text) is (name == "title")


def test_an_error_in_the_markup_costs_only_the_markup(policy, provide):
    provide(failing("authors"), IStory, news.IArticleData)
    policy.publish("a", portal_type="Story")
    assert policy.listed() == ["a"]
    assert policy.page("a").xpath("//script[@type='application/ld+json']") == []
    assert policy.status("a")["advice"][-1]["code"] == "markup_error"


def test_extra_json_ld_is_merged(policy, provide):
    extra = {"@type": "OpinionNewsArticle", "wordCount": 7}
    provide(
        type("More", (news.ArticleData,), {"structured_data": extra}),
        IStory,
        news.IArticleData,
    )
    policy.publish("a", portal_type="Story")
    data = policy.rest("a/@news-article").json()["data"]
    assert (data["headline"], data) == ("a", data | extra)


def test_an_overriding_behavior_adapter_counts(policy, provide):
    provide(
        type("Excluded", (ArticleFields,), {"news_exclude": True}), IStory, IArticle
    )
    policy.publish("a", portal_type="Story")
    assert policy.listed() == []
    assert "googlebot-news" in policy.request("a").text
