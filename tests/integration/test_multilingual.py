from plone import api
from plone.app.multilingual.browser.setup import SetupMultilingualSite
from plone.app.multilingual.interfaces import IPloneAppMultilingualInstalled
from zope.interface import alsoProvides

import pytest


@pytest.fixture
def multilingual(newsroom):
    api.portal.set_registry_record("plone.available_languages", ["en", "de", "ja"])
    newsroom.install("plone.app.multilingual:default")
    alsoProvides(newsroom.portal.REQUEST, IPloneAppMultilingualInstalled)
    SetupMultilingualSite().setupSite(newsroom.portal)
    for language in ("en", "de", "ja"):
        newsroom.publish("a", newsroom.portal[language])
    return newsroom


def test_the_root_lists_all_languages_whatever_the_request(multilingual):
    asked = {"cookies": {"I18N_LANGUAGE": "ja"}, "headers": {"Accept-Language": "de"}}
    found = multilingual.sitemap(**asked)
    assert found == multilingual.sitemap()
    assert {loc.split("/")[-2]: tags["language"] for loc, tags in found.items()} == {
        "en": "en",
        "de": "de",
        "ja": "ja",
    }


def test_a_language_root_lists_its_own_and_sets_no_cookie(multilingual):
    api.portal.set_registry_record("plone.set_cookie_always", True)
    assert multilingual.listed("de") == ["de/a"]
    assert "Set-Cookie" not in multilingual.request("de/news-sitemap.xml").headers


def test_a_language_root_is_a_section(multilingual):
    multilingual.rest("de", "PATCH", json={"news_section_name": "Die Post"})
    assert multilingual.entry(multilingual.portal["de"]["a"])["name"] == "Die Post"


def test_a_language_independent_item_appears_once(multilingual):
    portal = multilingual.portal
    english, german = (
        api.content.find(portal[x], portal_type="LIF")[0] for x in ("en", "de")
    )
    shared = multilingual.publish("shared", german.getObject())
    found = [loc for loc in multilingual.sitemap() if loc.endswith("/shared")]
    assert found == [f"{english.getURL()}/shared"]
    api.content.transition(shared, "retract")
    assert len(multilingual.listed()) == 3


def test_the_copies_of_a_shared_item_are_not_called_left_out(multilingual):
    assets = api.content.find(multilingual.portal["en"], portal_type="LIF")[0]
    multilingual.publish("shared", assets.getObject())
    for query in ("", "?title=shared"):
        totals = multilingual.rest(f"@news-sitemap-status{query}").json()["totals"]
        assert totals["left_out"] == 0 < totals["listed"]


def test_a_language_root_is_the_hosts_home_page(multilingual):
    website = multilingual.rest("de/@news-article").json()["website"]
    assert website["url"] == f"{multilingual.url}/"
