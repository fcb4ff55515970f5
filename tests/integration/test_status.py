from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status import briefs
from DateTime import DateTime
from datetime import timedelta
from demo.articles import picture
from io import BytesIO
from PIL import Image
from plone import api
from plone.app.iterate.interfaces import IWorkingCopy
from plone.app.multilingual.browser.setup import SetupMultilingualSite
from plone.namedfile.file import NamedBlobImage
from tests.newsroom import CONTENT_ONLY
from tests.newsroom import MANAGER
from zope.interface import alsoProvides

import pytest
import transaction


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


def outside_the_folders(newsroom):
    newsroom.folder("press")
    newsroom.configure(only_folders=["/press"])
    return newsroom.publish("a")


def link(newsroom):
    newsroom.configure(portal_types=["Link"])
    return newsroom.publish("a", portal_type="Link", remoteUrl="https://wire.test/a")


def not_reindexed(newsroom):
    article = newsroom.publish("a", news_exclude=True)
    newsroom.request("a")
    article.news_exclude = False
    return article


def in_a_private_sitemap(newsroom):
    url = "https://sport.test"
    sport = newsroom.draft("sport", portal_type="Folder", news_section_public_url=url)
    return newsroom.publish("a", sport)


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
    Reason.OUTSIDE_FOLDERS: (outside_the_folders, "outside the folders"),
    Reason.REDIRECT: (link, "sends visitors elsewhere"),
    Reason.NOT_INDEXED: (not_reindexed, "Save the article once"),
    Reason.SITEMAP_HIDDEN: (in_a_private_sitemap, "cannot fetch its sitemap"),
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


# See test_integrators, test_http, test_store and test_upgrade_step.
TESTED_ELSEWHERE = {
    Reason.ADAPTER_ERROR,
    Reason.SITEMAP_FULL,
    Reason.NEEDS_UPGRADE,
    Reason.NOT_READY,
    Reason.OTHER_CATALOG,
}
# Nothing mends the first two. For the others, this site has no SEO fields.
WITHOUT_A_LINK = {
    Reason.REDIRECT,
    Reason.LANGUAGE_COPY,
    Reason.NOINDEX,
    Reason.CANONICAL_ELSEWHERE,
}


@pytest.mark.parametrize("reason", [r for r in Reason if r not in TESTED_ELSEWHERE])
def test_the_status_and_the_sitemap_agree(newsroom, reason):
    make, words = CASES[reason]
    url = make(newsroom).absolute_url()
    assert url not in newsroom.sitemap()
    status = newsroom.rest(f"{url}/@news-sitemap-status").json()
    assert (status["listed"], status["reason"]) == (False, reason.value)
    page = newsroom.page(f"{url}/{STATUS}", **CONTENT_ONLY)
    assert words in text_of(page, "verdict")
    remedies = page.xpath("//*[@id='verdict']/a/@href")
    assert bool(remedies) == (reason not in WITHOUT_A_LINK)
    for remedy in remedies:
        newsroom.page(remedy, allow_redirects=False)
    if reason not in (Reason.TYPE, Reason.LANGUAGE_COPY):
        group = "scheduled" if reason is Reason.SCHEDULED else "left_out"
        first_words = briefs.WORDS[reason].partition("${")[0]
        assert first_words in text_of(newsroom.page(STATUS), group)


def test_a_listed_article_shows_its_values_and_their_sources(newsroom):
    api.portal.set_registry_record("plone.portal_timezone", "Asia/Tokyo")
    press = newsroom.folder("press", news_section_genres=["PressRelease"])
    newsroom.publish("a", press, title="<b>Sold</b>", subject=("ships",))
    page = newsroom.page(f"press/a/{STATUS}", auth=newsroom.user("Editor"))
    assert text_of(page, "verdict") == (
        "Listed until Wednesday 21:00 (Asia/Tokyo). "
        f"It is in the sitemap {newsroom.url}/news-sitemap.xml"
    )
    values = text_of(page, "values")
    assert "Title <b>Sold</b> Address" in values
    assert "Genres Press release Comes from: The section “press”" in values
    assert "Publication date 1 March 2027 21:00 (Asia/Tokyo)" in values
    assert "Keywords ships Comes from: Its Tags" in values
    site = newsroom.page(STATUS)
    assert (
        "<b>Sold</b> Monday 21:00 English (en) Press release Wednesday 21:00"
        in text_of(site, "listed")
    )
    assert "press Press release" in text_of(site, "sections")


def test_an_articles_status_is_not_for_readers(newsroom):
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
        date = DateTime() - 1 - number / 100
        newsroom.publish(f"a{number}", title=f"Story {number:02}", effective_date=date)
    newsroom.publish("z", title="Émile's ferry")

    def titles(page):
        return page.xpath("//*[@id='listed']//tbody//a/text()")

    first = newsroom.page(STATUS, params={"title": "story"})
    assert len(titles(first)) == 25
    following = first.xpath("//*[@id='listed']//nav//a/@href")[-1]
    assert following.endswith("#listed")
    assert titles(newsroom.page(following)) == ["Story 25", "Story 26"]
    past_the_end = newsroom.page(
        STATUS, params={"title": "story", "listed": "9" * 5000}
    )
    assert titles(past_the_end) == ["Story 25", "Story 26"]
    found = newsroom.page(STATUS, params={"title": "FERRY emile", "listed": "x"})
    assert titles(found) == ["Émile's ferry"]


@pytest.mark.parametrize("words", ["cafe", "CAFÉ op", "(opens) and", "café*"])
def test_the_search_finds_an_article_of_any_age(newsroom, clock, words):
    newsroom.publish("a", title="Café opens and closes")
    newsroom.publish("b", title="Harbour")
    clock.shift(timedelta(days=9))
    found = newsroom.text(STATUS, "left_out", params={"title": words})
    assert "Café opens and closes Too old: 1 March" in found
    assert "Harbour" not in found


def test_an_old_article_has_all_its_reasons(newsroom, clock):
    newsroom.publish("a", news_exclude=True)
    clock.shift(timedelta(days=9))
    excluded, too_old = newsroom.status("a")["reasons"]
    assert excluded["link"]["url"].endswith("/a/edit#field-news_exclude")
    assert "only the articles of the last 48 hours" in too_old["message"]
    assert too_old["message"] in newsroom.text(f"a/{STATUS}", "verdict")


def test_owners_and_reviewers_read_the_status_while_they_may_view(newsroom):
    author, reviewer = newsroom.user("Contributor"), newsroom.user("Reviewer")
    body = {"@type": "News Item", "id": "a", "title": "A"}
    newsroom.rest("", "POST", auth=author, json=body).raise_for_status()
    assert newsroom.rest("a/@news-sitemap-status", auth=reviewer).status_code == 401
    newsroom.rest("a/@workflow/submit", "POST", auth=author).raise_for_status()
    assert STATUS in newsroom.request("a", auth=author).text
    assert "Pending review" in newsroom.text(f"a/{STATUS}", "verdict", auth=author)
    newsroom.rest("a/@workflow/publish", "POST", auth=reviewer).raise_for_status()
    assert newsroom.status("a", auth=reviewer)["listed"]
    assert "Listed until" in newsroom.text(f"a/{STATUS}", "verdict", auth=reviewer)
    assert newsroom.rest("a/@news-sitemap-status", auth=None).status_code == 401


def test_without_the_right_to_a_remedy_it_says_whom_to_ask(newsroom):
    article = newsroom.publish("a", newsroom.folder("jobs", news_section_exclude=True))
    member = newsroom.user("Member")
    api.user.grant_roles(member[0], obj=article, roles=["Editor"])
    (reason,) = newsroom.status("jobs/a", auth=member)["reasons"]
    assert reason["link"] is None
    assert "ask an editor of that section" in reason["message"]


def test_a_section_that_the_viewer_may_not_see_is_not_named(newsroom):
    values = {"news_section_exclude": True, "news_section_genres": ["Blog"]}
    desk = newsroom.draft("desk", portal_type="Folder", title="Merger", **values)
    member = newsroom.user("Member")
    api.user.grant_roles(member[0], obj=newsroom.publish("a", desk), roles=["Editor"])
    status = newsroom.status("desk/a", auth=member)
    assert "a section above it is excluded" in status["message"]
    assert status["sources"]["genres"] == "A section above it"
    assert "Merger" not in str(status)
    assert "Merger" not in newsroom.text(f"desk/a/{STATUS}", "content", auth=member)
    assert "Merger" not in newsroom.text("desk/a/edit", "content", auth=member)
    assert "“Merger” is excluded" in newsroom.status("desk/a")["message"]


def test_an_article_that_awaits_review_shows_its_embargo_too(newsroom):
    article = newsroom.draft("a", effective_date=DateTime("2027-03-09T08:00Z"))
    api.content.transition(article, "submit")
    for text in (
        newsroom.text(f"a/{STATUS}", "verdict"),
        newsroom.text(STATUS, "left_out"),
    ):
        assert "Pending review" in text
        assert "Scheduled for 9 March 08:00" in text


@pytest.mark.parametrize(
    ("agent", "rule", "codes"),
    [
        ("Googlebot-News", "/*/a$", ["robots_blocked"]),
        ("Googlebot", "/*@@images", ["image_blocked"]),
        ("Googlebot-Image", "/", ["image_blocked"]),
        ("*", "/", ["robots_blocked", "image_blocked"]),
        ("bingbot", "/", []),
    ],
)
def test_an_article_says_what_robots_txt_blocks(newsroom, agent, rule, codes):
    newsroom.publish("a", image=picture("red"))
    text = f"User-agent: {agent}\nDisallow: {rule}"
    api.portal.set_registry_record("plone.robots_txt", text)
    assert [note["code"] for note in newsroom.status("a")["advice"]] == codes


@pytest.mark.parametrize(
    ("record", "value"),
    [
        ("portal_timezone", "Mars/Olympus"),
        ("portal_timezone", "Europe"),
        ("portal_timezone", "/etc"),
        ("default_language", "xx"),
        ("default_language", ""),
        ("allowed_sizes", None),
        ("allowed_sizes", ["", "huge"]),
        ("site_title", None),
        ("robots_txt", None),
        ("robots_txt", "{portal_url[x]}"),
    ],
)
def test_no_setting_of_plones_breaks_a_status(newsroom, record, value):
    newsroom.publish("a", image=picture("red"))
    transaction.commit()
    # As an import or an old database would, past the field's validation
    newsroom.portal.portal_registry.records._values[f"plone.{record}"] = value
    assert newsroom.status("a")["listed"]
    assert newsroom.status("")["totals"]["listed"] == 1


@pytest.mark.parametrize(
    ("size", "is_small"),
    [
        ((1200, 249), True),
        ((1200, 250), False),
        ((2400, 400), False),
        ((2400, 120), True),
        ((1199, 900), True),
    ],
)
def test_the_picture_that_google_gets_needs_enough_pixels(newsroom, size, is_small):
    Image.new("RGB", size).save(data := BytesIO(), "JPEG")
    article = newsroom.publish(
        "a", image=NamedBlobImage(data.getvalue(), filename="a.jpg")
    )
    served = Image.open(
        BytesIO(newsroom.request(newsroom.entry(article)["image"]).content)
    )
    found = [note["message"] for note in newsroom.status("a")["advice"]]
    assert bool(found) is is_small
    assert all(f"{served.width} × {served.height}" in message for message in found)


def test_a_draft_has_no_date_yet(newsroom):
    newsroom.draft("a")
    assert "Publication date No date yet" in newsroom.text(f"a/{STATUS}", "values")
    assert newsroom.status("a")["values"]["publication_date"] is None


def test_advice_on_the_picture_and_the_date(newsroom, clock):
    def advice():
        return {
            note["code"]: note["message"] for note in newsroom.status("a")["advice"]
        }

    article = newsroom.draft("a")
    newsroom.rest("a/@workflow/submit", "POST")
    clock.shift(timedelta(days=3))
    newsroom.rest("a/@workflow/publish", "POST")
    assert advice().keys() == {"no_image", "date_differs"}
    assert "readers is 1 March, but Google gets 4 March" in advice()["date_differs"]
    Image.new("RGB", (800, 600)).save(data := BytesIO(), "JPEG")
    small = NamedBlobImage(data.getvalue(), filename="a.jpg")
    newsroom.edit(article, image=small, effective_date=DateTime())
    assert advice().keys() == {"small_image"}
    assert "800 × 600 pixels" in newsroom.text(f"a/{STATUS}", "advice")
    newsroom.edit(article, image=picture("red"))
    assert advice() == {}
    (source,) = newsroom.page(f"a/{STATUS}").xpath("//*[@id='picture']/img/@src")
    assert source == newsroom.entry(article)["image"]


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Los_Angeles"])
@pytest.mark.parametrize(
    "field", ["effective_date", "expiration_date", "creation_date"]
)
@pytest.mark.parametrize("date", ["9999-12-31T23:59:00Z", "1950-01-01T00:00:00Z"])
@pytest.mark.slow
def test_no_date_breaks_a_page(newsroom, zone, field, date):
    api.portal.set_registry_record("plone.portal_timezone", zone)
    setattr(article := newsroom.publish("a"), field, DateTime(date))
    article.reindexObject()
    for path in (STATUS, f"a/{STATUS}", "news-sitemap.xml"):
        assert newsroom.request(path, auth=MANAGER, **CONTENT_ONLY).status_code == 200
    for path in ("@news-sitemap-status", "a/@news-article"):
        assert newsroom.rest(path).status_code == 200


def test_the_header_alone_is_no_error(newsroom):
    assert newsroom.request("@@news-sitemap-header", auth=MANAGER).status_code == 200
