"""The examples of docs/integrators.rst, as they stand there."""

from collective.newssitemap import api as news
from collective.newssitemap import testing
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.article import ArticleFields
from collective.newssitemap.behaviors.contenttypes import disable_behavior
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from DateTime import DateTime
from demo.articles import picture
from pathlib import Path
from plone import api
from plone.app.textfield.value import RichTextValue
from plone.dexterity.fti import DexterityFTI
from plone.namedfile.field import NamedBlobImage
from plone.supermodel import model
from Products.GenericSetup import EXTENSION
from Products.GenericSetup import profile_registry
from tests.routes import as_posted
from tests.routes import Minute
from tests.routes import MONDAY
from textwrap import dedent
from types import ModuleType
from z3c.caching.interfaces import IPurgeEvent
from zope import schema
from zope.component import getGlobalSiteManager
from zope.component import provideHandler
from zope.component.hooks import site
from zope.configuration import xmlconfig
from zope.interface import alsoProvides

import pytest
import re
import requests
import sys
import transaction


MANUAL = (Path(__file__).parents[2] / "docs/integrators.rst").read_text()


def example(name):
    return dedent(re.search(rf":name: example-{name}\n\n((?:   .*\n|\n)+)", MANUAL)[1])


class IStory(model.Schema):
    hero = NamedBlobImage(required=False)
    byline = schema.TextLine(required=False)
    paywall = schema.Bool(required=False, default=False)


class ILiveBlog(model.Schema):
    pass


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


def load_zcml(directives):
    zcml = f"""
        <configure xmlns="http://namespaces.zope.org/zope"
                   xmlns:browser="http://namespaces.zope.org/browser"
                   xmlns:plone="http://namespaces.plone.org/plone"
                   i18n_domain="policy" package="policy">
          <include package="Products.Five" file="meta.zcml" />
          <include package="Products.Five.viewlet" file="meta.zcml" />
          <include package="plone.behavior" file="meta.zcml" />
          {directives}
        </configure>
    """
    with site(None):
        xmlconfig.string(zcml)


@pytest.fixture
def package(newsroom, tmp_path, monkeypatch):
    """The module policy.news. What a test registers globally goes away with it."""
    package, module = ModuleType("policy"), ModuleType("policy.news")
    package.__path__, package.news = [str(tmp_path)], module
    package.__file__ = str(tmp_path / "__init__.py")
    monkeypatch.setitem(sys.modules, "policy", package)
    monkeypatch.setitem(sys.modules, "policy.news", module)
    registry = getGlobalSiteManager()
    adapters = {(a.required, a.provided, a.name) for a in registry.registeredAdapters()}
    utilities = {(u.provided, u.name) for u in registry.registeredUtilities()}
    handlers = [each.handler for each in registry.registeredHandlers()]
    yield module
    for a in list(registry.registeredAdapters()):
        if (a.required, a.provided, a.name) not in adapters:
            registry.unregisterAdapter(a.factory, a.required, a.provided, a.name)
    for u in list(registry.registeredUtilities()):
        if (u.provided, u.name) not in utilities:
            registry.unregisterUtility(u.component, u.provided, u.name)
    for each in list(registry.registeredHandlers()):
        if each.handler not in handlers:
            registry.unregisterHandler(each.handler, each.required)


@pytest.fixture
def policy(newsroom, package, tmp_path):
    """A site with the manual's type, adapter and profile."""
    package.IStory, package.ILiveBlog = IStory, ILiveBlog
    for name in ("adapter", "liveblog"):
        exec(example(name), vars(package))
    load_zcml(example("zcml") + example("liveblog-zcml"))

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


def test_sitemap_page_status_and_rest_follow_the_adapter(policy):
    fields = {"hero": picture("red"), "byline": "Ada Quay", "paywall": True}
    story = policy.publish("a", portal_type="Story", news_genres=["Blog"], **fields)
    policy.publish("ad", portal_type="Story", subject=("Sponsored",))
    assert policy.listed() == ["a"]
    entry = policy.entry(story)
    assert (entry["name"], entry["genres"]) == ("The Harbour Post", "Blog")
    assert entry["access"] == policy.status("a")["values"]["access"] == "Subscription"
    assert "/@@images/hero-" in entry["image"]
    assert policy.request(entry["image"]).headers["Content-Type"] == "image/jpeg"
    data = policy.rest("a/@news-article").json()["data"]
    assert data["author"] == [{"@type": "Person", "name": "Ada Quay"}]
    assert (data["image"], data["isAccessibleForFree"]) == ([entry["image"]], False)
    assert '"Ada Quay"' in policy.request("a").text
    og_image = policy.page("a", auth=None).xpath(
        "//meta[@property='og:image']/@content"
    )
    assert og_image == [entry["image"]]


def deploy(policy, folder, type_xml):
    (folder / "types").mkdir(exist_ok=True)
    (folder / "types/Story.xml").write_text(type_xml)
    listing = '<object name="Story" meta_type="Dexterity FTI" />'
    (folder / "types.xml").write_text(f'<object name="portal_types">{listing}</object>')
    policy.install("policy:default")


@pytest.mark.parametrize("names_the_behavior", [True, False])
def test_an_exclusion_outlives_a_deployment(policy, tmp_path, names_the_behavior):
    policy.publish("a", portal_type="Story", news_exclude=True)
    policy.publish("b", policy.folder("jobs", news_section_exclude=True), "Story")
    policy.publish("c", portal_type="Story")
    assert policy.listed() == ["c"]
    without = re.sub(".*newssitemap.*", "", example("type"))
    deploy(policy, tmp_path, example("type") if names_the_behavior else without)
    disable_behavior(SECTION_BEHAVIOR)
    assert ("news_exclude" in policy.rest("a").json()) is names_the_behavior
    for _ in range(2):
        assert policy.listed() == ["c"]
        for path in ("a", "jobs/b"):
            assert "googlebot-news" in policy.request(path).text
        policy.portal.portal_catalog.clearFindAndRebuild()


def test_a_live_blogs_published_updates_move_date_modified(policy, clock):
    policy.configure(portal_types=["Folder"])
    alsoProvides(blog := policy.folder("live"), ILiveBlog)
    transaction.commit()
    clock.shift(3600)
    update = policy.draft("goal", blog, "Document")
    assert policy.entry(blog)["lastmod"] == MONDAY
    for hour, act in [
        (14, lambda: api.content.transition(update, "publish")),
        (15, lambda: policy.edit(update, text=RichTextValue("Offside"))),
    ]:
        clock.shift(3600)
        act()
        entry = policy.entry(blog)
        assert entry["lastmod"] == Minute(f"2027-03-01T{hour}:00:00+00:00")
        assert entry["publication_date"] == MONDAY


def test_a_live_blogs_page_is_purged_when_an_update_is_corrected(policy):
    policy.enable_proxy_caching()
    policy.configure(portal_types=["Folder"])
    alsoProvides(blog := policy.folder("live"), ILiveBlog)
    update = policy.publish("goal", blog, "Document")
    purged = []
    provideHandler(lambda event: purged.append(event.object.getId()), [IPurgeEvent])
    policy.edit(update, text=RichTextValue("Offside"))
    assert set(purged) == {"live"}


FIRST_PUBLISHED = "2027-03-01T11:40:00+00:00"
STORY = {"id": "w1", "headline": "Storm", "html": "One", "agency": "Reuters"}


@pytest.fixture(params=["wire", "wire-rest"])
def feed(newsroom, request):
    """Sends the story with one of the recipes, from an account with a full name."""
    exec(example(request.param), names := {})
    newsroom.configure(agencies=["Reuters"])
    api.portal.set_registry_record("plone.allow_anon_views_about", True)
    login = newsroom.user("Contributor", "Reviewer")
    api.user.get(login[0]).setMemberProperties({"fullname": "Wire Feed"})
    transaction.commit()

    def feed(**changes):
        story = STORY | {"first_published": FIRST_PUBLISHED, "killed": False} | changes
        if request.param == "wire":
            with api.env.adopt_user(login[0]):
                names["store"](newsroom.portal, story)
            transaction.commit()
            return
        story["first_published"] = as_posted(DateTime(FIRST_PUBLISHED))
        with requests.Session() as session:
            session.auth = login
            names["send"](session, newsroom.url, story)
        transaction.begin()

    return feed


def test_a_wire_story_keeps_its_date_and_its_agency(newsroom, feed, clock):
    dates = []
    for headline in ("Storm", "Storm", "Storm closes harbour"):
        feed(headline=headline)
        entry = newsroom.sitemap()[f"{newsroom.url}/w1"]
        dates.append((entry["publication_date"], entry["lastmod"]))
        authors = newsroom.rest("w1/@news-article").json()["data"]["author"]
        assert authors == [{"@type": "Organization", "name": "Reuters"}]
        clock.shift(3600)
    lastmods = [MONDAY, MONDAY, Minute("2027-03-01T14:00:00+00:00")]
    assert dates == [(FIRST_PUBLISHED, each) for each in lastmods]


def test_a_killed_wire_story_is_retracted(newsroom, feed):
    feed(id="never-sent", killed=True)
    feed()
    assert newsroom.listed() == ["w1"]
    for change in ({"killed": True}, {"killed": True}, {"headline": "A late update"}):
        feed(**change)
        assert newsroom.listed() == []
        assert newsroom.rest("w1", auth=None).status_code == 401


@pytest.fixture
def members_text(newsroom, package):
    """News Items with the manual's text for members."""
    exec(example("members"), vars(package))
    load_zcml(example("members-zcml"))
    enable_behavior("policy.members_text", ["News Item"])


def test_a_members_only_article_is_listed_and_its_body_stays_hidden(
    newsroom, members_text
):
    article = newsroom.publish("a", text=RichTextValue("Teaser"))
    change = {"members_text": "<p>Kingfisher</p>", "news_access": "Registration"}
    newsroom.rest("a", "PATCH", json=change).raise_for_status()
    assert newsroom.entry(article)["access"] == "Registration"

    member = newsroom.user("Member")
    assert "Kingfisher" in newsroom.request("a", auth=member).text
    assert "Kingfisher" in newsroom.rest("a", auth=member).text
    assert "Teaser" in newsroom.request("a").text
    assert "Teaser" in newsroom.rest("a", auth=None).text
    assert "Teaser" in newsroom.request("a/@@text-transform?fieldName=text").text
    for path in (
        "a",
        "a/@@content-core",
        "a/members_text",
        "a/@@text-transform?fieldName=members_text",
        "a/SearchableText",
        "@@search?SearchableText=Teaser",
        "search_rss?SearchableText=Teaser",
        "news-sitemap.xml",
    ):
        assert "Kingfisher" not in newsroom.request(path).text
    for path in ("a?expand=news-article", "@search?fullobjects=1&metadata_fields=_all"):
        assert "Kingfisher" not in newsroom.rest(path, auth=None).text
    for word, count in [("Teaser", 1), ("Kingfisher", 0)]:
        found = newsroom.rest(f"@search?SearchableText={word}", auth=None).json()
        assert found["items_total"] == count


@pytest.mark.parametrize("themed", [True, False])
def test_an_agencys_story_names_the_agency(policy, provide, themed):
    url = 'https://wire.test/a?b=1&c="><script>'
    agency = news.Author("Wire", "https://wire.test/", is_organization=True)
    values = {"canonical_url": url, "authors": [agency]}
    provide(type("Wire", (news.ArticleData,), values), IStory, news.IArticleData)
    if themed:
        policy.install("plonetheme.barceloneta:default")
    policy.publish("a", portal_type="Story", title="Émile’s 港")
    policy.publish("b")
    assert policy.listed() == ["b"]
    markup, page = policy.rest("a/@news-article").json(), policy.page("a", auth=None)
    expected = "https://wire.test/a?b=1&c=%22%3E%3Cscript%3E"
    assert markup["data"]["mainEntityOfPage"] == markup["canonical_url"] == expected
    assert page.xpath("//link[@rel='canonical']/@href") == [expected]
    text = policy.request("a").text
    assert text.lstrip().startswith("<!DOCTYPE html>") and "Émile’s 港" in text
    author = {"@type": "Organization", "name": "Wire", "url": "https://wire.test/"}
    assert markup["data"]["author"] == [author]
    own = policy.page("b").xpath("//link[@rel='canonical']/@href")
    assert own == [f"{policy.url}/b"]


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
    publisher = {"sameAs": ["https://social.test/post"]}
    provide(
        type(
            "More",
            (news.ArticleData,),
            {"structured_data": extra | {"publisher": publisher}},
        ),
        IStory,
        news.IArticleData,
    )
    policy.publish("a", portal_type="Story")
    data = policy.rest("a/@news-article").json()["data"]
    assert (data["headline"], data) == ("a", data | extra)
    assert data["publisher"] == data["author"][0] | publisher


def test_an_overriding_behavior_adapter_counts(policy, provide):
    provide(
        type("Excluded", (ArticleFields,), {"news_exclude": True}), IStory, IArticle
    )
    policy.publish("a", portal_type="Story")
    assert policy.listed() == []
    assert "googlebot-news" in policy.request("a").text
