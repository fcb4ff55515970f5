from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import disable_behavior
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.install import robots
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.protocol.crawling import IMAGE_CRAWLERS
from collective.newssitemap.protocol.crawling import Robots
from collective.newssitemap.upgrades import v1004
from DateTime import DateTime
from datetime import timedelta
from lxml import etree
from plone import api
from plone.app.registry.exportimport.handler import RegistryExporter
from plone.app.registry.exportimport.handler import RegistryImporter
from plone.base.interfaces.controlpanel import ROBOTS_TXT
from Products.GenericSetup.context import SetupEnviron
from protego import Protego
from tests.newsroom import revisions
from ZODB.serialize import referencesf
from zope.component.hooks import site

import pytest
import transaction


def robots_txt(newsroom):
    return newsroom.request("robots.txt").text


def test_install_lists_the_window_and_writes_to_no_article(newsroom, clock):
    newsroom.uninstall()
    archived = newsroom.publish("archived")
    clock.shift(timedelta(days=30))
    approved = newsroom.draft("approved")
    newsroom.publish("scheduled", effective_date=DateTime() + 30)
    clock.shift(timedelta(days=15))
    api.content.transition(approved, "publish")
    modified = approved.modified()
    transaction.commit()
    serials = revisions(archived, approved)

    newsroom.install()
    assert newsroom.listed() == ["approved"]
    assert approved.modified() == modified
    assert revisions(archived, approved) == serials
    clock.shift(timedelta(days=16))
    assert newsroom.listed() == ["scheduled"]


def test_installing_again_changes_nothing(newsroom):
    newsroom.configure(publication_name="Kept", public_url="https://a.test")
    newsroom.publish("a")
    before = robots_txt(newsroom), newsroom.sitemap()
    newsroom.install()
    assert (robots_txt(newsroom), newsroom.sitemap()) == before
    assert before[0].count("news-sitemap.xml") == 1
    behaviors = newsroom.portal.portal_types["News Item"].behaviors
    assert behaviors.count("collective.newssitemap.article") == 1


def test_uninstall_leaves_nothing_of_the_package(newsroom):
    newsroom.publish("a", newsroom.folder("press", news_section_name="Press"))
    newsroom.configure(indexnow_key="12345678", public_url="https://a.test")
    newsroom.uninstall()
    for name in ("news-sitemap.xml", "@@news-sitemap-status", "12345678.txt"):
        assert newsroom.request(name).status_code == 404
    assert api.portal.get_registry_record("plone.robots_txt") == ROBOTS_TXT
    portal = newsroom.portal
    catalog = portal.portal_catalog
    names = [
        *catalog.indexes(),
        *catalog.schema(),
        *portal.portal_registry.records,
        *portal.portal_actions.object,
        *(action.id for action in portal.portal_controlpanel.listActions()),
        *(
            name
            for fti in portal.portal_types.values()
            for name in getattr(fti, "behaviors", ())
        ),
    ]
    assert [name for name in names if "news" in name and "sitemap" in name] == []

    storage, seen, waiting = portal._p_jar.db().storage, set(), [portal._p_oid]
    while waiting:
        if (oid := waiting.pop()) not in seen:
            seen.add(oid)
            pickle = storage.load(oid)[0]
            assert b"collective.newssitemap.interfaces" not in pickle
            assert b"ccollective.newssitemap" not in pickle
            waiting += referencesf(pickle)
    assert "Press" not in newsroom.request("press/a").text


def test_articles_and_sections_keep_their_values_for_a_reinstall(newsroom, clock):
    press = newsroom.folder("press", news_section_access="Subscription")
    clock.shift(timedelta(days=100))
    newsroom.publish("a", press, news_genres=["Satire"])
    before = newsroom.sitemap()
    newsroom.uninstall()
    transaction.commit()
    newsroom.install()
    assert newsroom.sitemap() == before


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/news/exclusive-interview", True),
        ("/film-review", True),
        ("/view", False),
        ("/news/a/view", False),
        ("/news/a/@@view", False),
        ("/news/listing_view", False),
    ],
)
def test_robots_txt_lets_articles_pass_and_still_blocks_forms(newsroom, path, allowed):
    rules = Protego.parse(robots_txt(newsroom))
    assert rules.can_fetch(f"https://a.test{path}", "Googlebot-News") is allowed
    assert f"{newsroom.url}/news-sitemap.xml" in rules.sitemaps


@pytest.mark.parametrize("by", ["the install", "the upgrade step"])
def test_google_may_fetch_an_uploaded_icon(newsroom, by):
    def blocked(path):
        rules = Robots(robots_txt(newsroom))
        return rules.blocked_crawlers(f"https://a.test{path}", IMAGE_CRAWLERS)

    if by == "the upgrade step":
        api.portal.set_registry_record("plone.robots_txt", ROBOTS_TXT)
        assert blocked("/favicon.ico?name=a.png")
        v1004.upgrade(newsroom.portal.portal_setup)
    for root in ("", "/de", "/paper", "/paper/de"):
        for name in ("a.png", "my logo.svg", "summary_view"):
            assert blocked(f"{root}/favicon.ico?name={name}") == []
        assert blocked(f"{root}/news?name=a.png")
    newsroom.uninstall()
    assert api.portal.get_registry_record("plone.robots_txt") == ROBOTS_TXT


@pytest.mark.parametrize(
    "own",
    [
        "User-agent: Googlebot\nDisallow: /*view$\n",
        "User-agent: *\nDisallow: /*?\nDisallow: /*view$\n",
        "User-agent: Googlebot\nDisallow: /*?\nDisallow: /*edit\n",
    ],
)
def test_an_administrators_lines_are_not_touched(own):
    assert robots.narrow(own) == own


def test_uninstall_puts_back_only_what_is_as_we_left_it(newsroom):
    ours = api.portal.get_registry_record("plone.robots_txt")
    edited = ours.replace("Disallow: /*_view$", "Disallow: /*_view") + "Disallow: /x\n"
    api.portal.set_registry_record("plone.robots_txt", edited.replace("\n", "\r\n"))
    newsroom.uninstall()
    assert robots_txt(newsroom).endswith("Disallow: /*_view\nDisallow: /x\n")
    assert "news-sitemap.xml" not in robots_txt(newsroom)


def test_the_sitemap_line_follows_the_public_url(newsroom):
    for public_url in ("https://a.test", "https://b.test/{x}", ""):
        newsroom.configure(public_url=public_url)
        base = (public_url or newsroom.url).replace("{x}", "%7Bx%7D")
        lines = [
            x for x in robots_txt(newsroom).splitlines() if "news-sitemap.xml" in x
        ]
        assert lines == [f"Sitemap: {base}/news-sitemap.xml"]


def test_a_reinstall_restores_the_settings_and_the_types(newsroom):
    name = "google0123456789abcdef.html"
    settings = {
        "publication_name": "The Post",
        "portal_types": ["News Item", "Document"],
        "published_states": ["published"],
        "excluded_tags": ["Sponsored"],
        "structured_data": False,
        "verification_files": [name],
        "indexnow_key": "12345678",
    }
    newsroom.configure(**settings)
    enable_behavior(ARTICLE_BEHAVIOR, ["Event"])
    enable_behavior(SECTION_BEHAVIOR, ["Collection"])
    newsroom.publish("excluded", portal_type="Document", news_exclude=True)
    newsroom.publish("page", portal_type="Document")
    before = types_with(ARTICLE_BEHAVIOR), types_with(SECTION_BEHAVIOR)
    newsroom.uninstall()
    transaction.commit()
    newsroom.install()
    assert newsroom.listed() == ["page"]
    assert (types_with(ARTICLE_BEHAVIOR), types_with(SECTION_BEHAVIOR)) == before
    records = newsroom.portal.portal_registry.records
    assert {
        n: records[f"collective.newssitemap.{n}"].value for n in settings
    } == settings
    assert newsroom.request(name).status_code == 200


def test_a_reinstall_passes_over_a_type_that_is_gone(newsroom):
    newsroom.configure(portal_types=["News Item", "Event"])
    newsroom.publish("a")
    newsroom.uninstall()
    newsroom.portal.portal_types.manage_delObjects(["Event"])
    newsroom.install()
    assert newsroom.listed() == ["a"]


@pytest.mark.parametrize("base", ["{portal_url}", "https://a.test"])
def test_an_administrators_sitemap_line_outlives_uninstall(newsroom, base):
    newsroom.uninstall()
    own = f"Sitemap: {base}/news-sitemap.xml\n{ROBOTS_TXT}"
    api.portal.set_registry_record("plone.robots_txt", own)
    newsroom.install()
    newsroom.configure(public_url="https://a.test")
    newsroom.uninstall()
    assert api.portal.get_registry_record("plone.robots_txt") == own


def test_the_profile_is_at_the_last_upgrade_steps_version(newsroom):
    setup, profile = newsroom.portal.portal_setup, "collective.newssitemap:default"
    last = setup.listUpgrades(profile, show_old=True)[-1]
    assert setup.getLastVersionForProfile(profile) == last["dest"]


def test_a_reinstall_keeps_the_line_of_a_sections_sitemap(newsroom):
    hosts = {"sport": "https://sport.test", "arts": "https://arts.test"}
    for name, url in hosts.items():
        newsroom.folder(name, news_section_public_url=url)
    transaction.commit()
    robots.add_lines([f"{url}/news-sitemap.xml" for url in hosts.values()])
    before = robots_txt(newsroom)
    assert "Sitemap: https://sport.test/news-sitemap.xml" in before
    newsroom.uninstall()
    assert "news-sitemap.xml" not in robots_txt(newsroom)
    newsroom.install()
    assert robots_txt(newsroom) == before


@pytest.mark.parametrize("uninstalls", [True, False])
def test_a_behavior_that_was_switched_off_stays_off(newsroom, uninstalls):
    newsroom.configure(portal_types=["News Item", "Document", "Event"])
    disable_behavior(ARTICLE_BEHAVIOR, "News Item", "Document")
    disable_behavior(SECTION_BEHAVIOR, "Folder")
    if uninstalls:
        newsroom.uninstall()
        transaction.commit()
    newsroom.install("plone.app.multilingual:default")
    for _ in range(2):
        newsroom.install()
        assert types_with(ARTICLE_BEHAVIOR) == ["Event"]
        assert types_with(SECTION_BEHAVIOR) == ["LRF"]


SOME_VALUES = {
    "publication_name": "L'Écho <&>",
    "publication_language": "pt-br",
    "default_genres": ["Blog", "Satire"],
    "default_access": "Subscription",
    "paywall_selector": ".members-only",
    "public_url": "https://a.test",
    "portal_types": ["Document"],
    "published_states": ["pending"],
    "only_folders": ["/press"],
    "excluded_tags": ["Paid, partly"],
    "agencies": ["dpa"],
    "structured_data": False,
    "large_image_preview": False,
    "verification_files": ["google0123456789abcdef.html"],
    "indexnow_key": "12345678",
}


def test_each_setting_survives_an_export_and_an_import(newsroom):
    def settings():
        return {name: records[f"collective.newssitemap.{name}"] for name in ISettings}

    def values():
        return {name: record.value for name, record in settings().items()}

    registry, environ = newsroom.portal.portal_registry, SetupEnviron()
    environ._should_purge = False
    records, exporter = registry.records, RegistryExporter(registry, environ)
    defaults, exports = values(), []
    emptied = {name: [] for name, value in defaults.items() if isinstance(value, list)}
    for expected in (defaults, defaults | emptied, SOME_VALUES):
        for name, record in settings().items():
            record.value = expected[name]
        document = etree.Element("registry")
        document.extend(map(exporter.exportRecord, settings().values()))
        exports.append((etree.tostring(document), expected))
    for document, expected in exports + exports:
        RegistryImporter(registry, environ).importDocument(document)
        assert values() == expected


def test_a_setting_changes_the_catalog_only_for_the_etags_of_cached_pages(newsroom):
    catalog = newsroom.portal.portal_catalog
    before = catalog.getCounter()
    newsroom.configure(publication_name="One")
    assert catalog.getCounter() == before
    newsroom.enable_proxy_caching()
    before = catalog.getCounter()
    with site(None):
        registry = newsroom.portal.portal_registry
        registry["collective.newssitemap.publication_name"] = "Two"
    assert catalog.getCounter() > before
