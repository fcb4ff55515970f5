from collective.newssitemap.listing.verdict import Reason
from DateTime import DateTime
from datetime import timedelta
from OFS.Image import File
from plone import api
from plone.app.iterate.interfaces import IWorkingCopy
from plone.app.multilingual.browser.setup import SetupMultilingualSite
from zope.interface import alsoProvides

import pytest


STATUS = "@@news-sitemap-status"


def hidden_from_anonymous(newsroom):
    article = newsroom.publish("a")
    article.manage_permission("View", ["Manager"], acquire=False)
    article.reindexObjectSecurity()
    return article


def working_copy(newsroom):
    article = newsroom.publish("a")
    alsoProvides(article, IWorkingCopy)
    article.reindexObject(idxs=["object_provides"])
    return article


def long_address(newsroom):
    folder = newsroom.portal
    for _ in range(3):
        folder = newsroom.folder("港" * 80, folder)
    return newsroom.publish("a", folder)


def language_copy(newsroom):
    api.portal.set_registry_record("plone.available_languages", ["en", "fr"])
    newsroom.install("plone.app.multilingual:default")
    SetupMultilingualSite().setupSite(newsroom.portal)
    newsroom.draft("a", newsroom.portal["en"].objectValues()[0])
    article = newsroom.portal["fr"].objectValues()[0]["a"]
    api.content.transition(article, "publish")
    return article


def publish(**fields):
    return lambda newsroom: newsroom.publish("a", **fields)


CASES = {
    Reason.TYPE: (publish(portal_type="Document"), "not one of the chosen"),
    Reason.WORKING_COPY: (working_copy, "working copy"),
    Reason.STATE: (lambda newsroom: newsroom.draft("a"), "its state, “Private”,"),
    Reason.PRIVATE: (hidden_from_anonymous, "anonymous visitors cannot"),
    Reason.EXCLUDED: (publish(news_exclude=True), "it is excluded"),
    Reason.SECTION_EXCLUDED: (
        lambda n: n.publish("a", n.folder("jobs", news_section_exclude=True)),
        "the section “jobs”",
    ),
    Reason.NOINDEX: (publish(seo_noindex=True), "noindex"),
    Reason.NO_ADDRESS: (long_address, "too long"),
    Reason.CANONICAL_ELSEWHERE: (
        publish(seo_canonical_url="https://wire.test/a"),
        "is https://wire.test/a",
    ),
    Reason.LANGUAGE_COPY: (language_copy, "all languages share it"),
    Reason.NO_TITLE: (publish(title="\x00"), "no title"),
    Reason.EXPIRED: (
        publish(expiration_date=DateTime("2027-03-01T11:00Z")),
        "Expiration Date is Monday 11:00",
    ),
    Reason.SCHEDULED: (
        publish(effective_date=DateTime("2027-03-09T08:00Z")),
        "Scheduled for 9 March 08:00",
    ),
    Reason.TOO_OLD: (
        publish(effective_date=DateTime("2027-02-21T08:00Z")),
        "Not listed: its Publishing Date is 21 February",
    ),
}


def text_of(page, element_id):
    return " ".join(page.get_element_by_id(element_id).text_content().split())


def failing_checks(newsroom, base=None):
    status = newsroom.rest(f"{base or newsroom.virtual('a.test')}/@news-sitemap-status")
    return {c["name"]: c["problems"] for c in status.json()["checks"] if not c["ok"]}


@pytest.mark.parametrize("reason", [r for r in Reason if r is not Reason.NOT_INDEXED])
def test_the_status_and_the_sitemap_agree(newsroom, reason):
    make, words = CASES[reason]
    url = make(newsroom).absolute_url()
    assert url not in newsroom.sitemap()
    status = newsroom.rest(f"{url}/@news-sitemap-status").json()
    assert (status["listed"], status["reason"]) == (False, reason.value)
    page = newsroom.page(f"{url}/{STATUS}")
    assert words in text_of(page, "verdict")
    assert newsroom.page(page.xpath("//*[@id='verdict']/a/@href")[0]) is not None
    if reason is not Reason.TYPE:
        group = "scheduled" if reason is Reason.SCHEDULED else "left_out"
        assert words in text_of(newsroom.page(STATUS), group)


def test_an_article_that_install_did_not_find_says_so(newsroom, clock):
    newsroom.uninstall()
    article = newsroom.draft("a")
    clock.shift(timedelta(days=30))
    api.content.transition(article, "publish")
    newsroom.request("a")
    newsroom.install()
    assert newsroom.listed() == []
    assert newsroom.rest("a/@news-sitemap-status").json()["reason"] == "not_indexed"
    newsroom.submit("a/edit", "form.buttons.save")
    assert newsroom.listed() == ["a"]


def test_a_listed_article_shows_its_values_and_their_sources(newsroom):
    api.portal.set_registry_record("plone.portal_timezone", "Asia/Tokyo")
    press = newsroom.folder("press", news_section_genres=["PressRelease"])
    newsroom.publish("a", press, title="<b>Sold</b>", subject=("ships",))
    page = newsroom.page(f"press/a/{STATUS}", auth=newsroom.user("Editor"))
    assert text_of(page, "verdict") == "Listed until Wednesday 21:00"
    values = text_of(page, "values")
    assert "Title <b>Sold</b> Comes from: This article" in values
    assert "Genres PressRelease Comes from: The section “press”" in values
    assert "Keywords ships Comes from: Its Tags" in values
    site = newsroom.page(STATUS)
    assert "<b>Sold</b> Monday 21:00 en PressRelease Wednesday 21:00" in text_of(
        site, "listed"
    )
    assert "press PressRelease" in text_of(site, "sections")


def test_an_articles_status_is_for_those_who_may_edit_it(newsroom):
    newsroom.publish("a")
    newsroom.publish("page", portal_type="Document")
    reader, editor = newsroom.user("Reader"), newsroom.user("Editor")
    assert STATUS in newsroom.request("a", auth=editor).text
    assert STATUS not in newsroom.request("page", auth=editor).text
    assert STATUS not in newsroom.request("a", auth=reader).text
    response = newsroom.request(f"a/{STATUS}", auth=reader, allow_redirects=False)
    assert response.status_code == 302
    assert newsroom.rest("a/@news-sitemap-status", auth=reader).status_code == 401
    assert newsroom.rest("@news-sitemap-status", auth=editor).status_code == 401


def test_the_site_status_shows_only_what_the_viewer_may_see(newsroom):
    for item in (
        newsroom.draft("secret-article", news_genres=["secret"]),
        newsroom.folder("secret-section", news_section_name="Secret"),
    ):
        for permission in ("View", "Access contents information"):
            item.manage_permission(permission, ["Manager"], acquire=False)
        item.reindexObjectSecurity()
    page = newsroom.page(STATUS, auth=newsroom.user("Site Administrator"))
    assert "secret" not in text_of(page, "content-core").lower()
    assert "secret-article" in text_of(newsroom.page(STATUS), "left_out")


def test_the_site_status_is_batched_and_searchable(newsroom):
    for number in range(27):
        newsroom.publish(f"a{number:02}", title=f"Story {number:02}")
    newsroom.publish("z", title="Émile's ferry")

    def titles(page):
        return page.xpath("//*[@id='listed']//tbody//a/text()")

    first = newsroom.page(STATUS, params={"title": "story"})
    assert len(titles(first)) == 25
    following = first.xpath("//*[@id='listed']//nav//a/@href")[-1]
    assert titles(newsroom.page(following)) == ["Story 25", "Story 26"]
    found = newsroom.page(STATUS, params={"title": "FERRY émile", "listed": "x"})
    assert titles(found) == ["Émile's ferry"]


@pytest.fixture
def healthy(newsroom):
    api.portal.set_registry_record("plone.portal_timezone", "America/New_York")
    api.portal.set_registry_record("plone.display_publication_date_in_byline", True)
    newsroom.publish("exclusive-interview")
    assert failing_checks(newsroom) == {}
    return newsroom


@pytest.mark.parametrize(
    "text", ["User-agent: *\nDisallow:", "Sitemap: {portal_url}/news-sitemap.xml\n# {"]
)
def test_health_robots_txt_names_the_sitemap(healthy, text):
    api.portal.set_registry_record("plone.robots_txt", text)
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
    text = api.portal.get_registry_record("plone.robots_txt")
    api.portal.set_registry_record(
        "plone.robots_txt", f"{text}\nUser-agent: {agent}\nDisallow: /excl"
    )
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
    assert "AAPL, Paid" in text_of(healthy.page(STATUS), "check-invalid")
