"""Search Console on the status pages and in REST, against the stand-in."""

from collective.newssitemap.searchconsole import account
from concurrent.futures import ThreadPoolExecutor
from DateTime import DateTime
from lxml import html
from plone import api
from plone.app.iterate.interfaces import ICheckinCheckoutPolicy
from tests.newsroom import MANAGER
from tests.routes import Minute
from tests.searchconsole import google_fixture  # noqa: F401
from tests.searchconsole import INSPECTION_LINK

import pytest
import requests
import sys
import transaction


SITE = "https://www.example.org"
SITEMAP, ADDRESS = f"{SITE}/news-sitemap.xml", f"{SITE}/storm"
SERVICE, VIEW, STATUS = (
    "@news-sitemap-google",
    "@@news-sitemap-google",
    "@@news-sitemap-status",
)
INSPECT, QUERY = "urlInspection.index.inspect", "searchanalytics.query"
BOTH_PAGES = pytest.mark.parametrize("place", ["", "storm/"], ids=["site", "article"])


@pytest.fixture(autouse=True)
def article(newsroom, google):
    google.properties[f"{SITE}/"] = "SITE_FULL_USER"
    newsroom.configure(public_url=SITE)
    api.portal.set_registry_record("plone.portal_timezone", "Europe/Berlin")
    return newsroom.publish("storm")


def ask(newsroom, place=""):
    response = newsroom.rest(place + SERVICE)
    assert response.status_code == 200, response.text
    return response.json()


def text(page, name="google-answer"):
    return " ".join(page.get_element_by_id(name).text_content().split())


def facts(report):
    return {fact["label"]: fact["text"] for fact in report["facts"]}


def test_the_sitemap(newsroom, google):
    google.sitemaps[SITEMAP] = {
        "lastDownloaded": "2027-03-01T09:00:00.250Z",
        "errors": "2",
        "warnings": "0",
        "contents": [{"type": "NEWS", "submitted": "12"}],
    }
    answer = ask(newsroom)
    assert (answer["state"], answer["message"]) == ("ok", None)
    assert answer["sitemaps"] == {
        SITEMAP: {
            "known": True,
            "pending": False,
            "last_submitted": None,
            "last_read": "2027-03-01T09:00:00+00:00",
            "articles": 12,
            "errors": 2,
            "warnings": 0,
        }
    }
    assert not answer["reports"][0]["can_submit"]
    assert text(newsroom.page(VIEW)) == (
        f"{SITEMAP} Last read Monday 10:00 (Europe/Berlin) Articles counted 12 "
        "Errors 2 Warnings 0 Google gave this answer less than a minute ago."
    )


def test_each_host_has_its_report_and_one_without_access_is_named(newsroom, google):
    newsroom.folder("sport", news_section_public_url="https://sport.example.net")
    other = "https://sport.example.net/news-sitemap.xml"
    answer = ask(newsroom)
    assert answer["state"] == "no_property"
    assert other in answer["message"]
    reports = [(each["sitemap"], each["can_submit"]) for each in answer["reports"]]
    assert reports == [(SITEMAP, True), (other, False)]


def test_the_article(newsroom, google):
    google.pages[ADDRESS] = {
        "verdict": "PASS",
        "coverageState": "Submitted and indexed",
        "lastCrawlTime": "2027-03-01T11:30:00Z",
        "googleCanonical": ADDRESS,
    }
    google.traffic = {(ADDRESS, "GOOGLE_NEWS"): (7.0, 90.0), (ADDRESS, "NEWS"): (0, 3)}
    answer = ask(newsroom, "storm/")
    assert answer["index"] == {
        "indexed": True,
        "coverage": "Submitted and indexed",
        "last_crawl": "2027-03-01T11:30:00+00:00",
        "canonical": ADDRESS,
        "link": INSPECTION_LINK,
    }
    assert answer["traffic"] == {
        "google_news": {"clicks": 7, "impressions": 90},
        "news": {"clicks": 0, "impressions": 3},
        "discover": {"clicks": None, "impressions": None},
    }
    page = newsroom.page(f"storm/{VIEW}")
    assert page.xpath("//*[@id='google-answer']//a/@href") == [INSPECTION_LINK]
    assert text(page) == (
        "Google's index Google has indexed this article. "
        "Google's reason Submitted and indexed "
        "Last crawl Monday 12:30 (Europe/Berlin) More Open in Search Console "
        "Clicks and impressions since 1 March "
        "Google News Clicks: 7. Impressions: 90. "
        "News tab of Google Search Clicks: 0. Impressions: 3. "
        "Discover No data yet Google gave this answer less than a minute ago."
    )


@pytest.mark.parametrize(
    ("published", "first_day"),
    [("2027-03-01T03:00:00Z", "2027-02-28"), ("2019-05-01T12:00:00Z", "2025-11-06")],
)
def test_the_days_are_googles(newsroom, google, published, first_day):
    newsroom.publish("flood", effective_date=DateTime(published))
    assert ask(newsroom, "flood/")["first_day"] == first_day
    days = {(c.values["startDate"], c.values["endDate"]) for c in google.called(QUERY)}
    assert days == {(first_day, "2027-03-01")}


@pytest.mark.parametrize(
    ("canonical", "is_linked"),
    [("https://other.example/a?b=1&c='\"><i>", True), ("javascript:alert(1)", False)],
)
def test_googles_text_stays_text(newsroom, google, canonical, is_linked):
    reason = "<script>alert(1)</script> ${context} &amp; 嵐"
    google.pages[ADDRESS] = {"coverageState": reason, "googleCanonical": canonical}
    google.link = "javascript:alert(2)"
    page = newsroom.page(f"storm/{VIEW}")
    assert f"reason {reason} Last" in text(page)
    assert f"Google prefers this address {canonical} Clicks" in text(page)
    links = page.xpath("//*[@id='google-answer']//a/@href")
    assert links == ([canonical] if is_linked else [])


@BOTH_PAGES
def test_asking_again_shows_the_age_and_spends_nothing(newsroom, google, clock, place):
    ask(newsroom, place)
    google.calls.clear()
    clock.shift(200)
    assert ask(newsroom, place)["received"] == Minute("2027-03-01T12:00:00+00:00")
    assert "answer 3 min ago" in text(newsroom.page(place + VIEW))
    assert google.calls == []


def test_nothing_else_calls_google(newsroom, google):
    assert newsroom.rest("storm", "PATCH", json={"title": "Gale"}).status_code == 204
    assert newsroom.listed() == [ADDRESS]
    newsroom.page("storm", auth=None)
    for place in "", "storm/":
        assert "Ask Google" in text(newsroom.page(place + STATUS), "google")
        assert newsroom.rest(f"{place}@news-sitemap-status").status_code == 200
    assert google.calls == []


def test_nothing_is_written(newsroom, google):
    newsroom.page(VIEW)  # Plone's own first page may write.
    database = newsroom.portal._p_jar.db()
    before = database.lastTransaction()
    newsroom.page(f"storm/{VIEW}")
    ask(newsroom, "storm/")
    newsroom.rest(SERVICE, "POST", json={"sitemap": SITEMAP})
    assert google.called("sitemaps.submit")
    assert database.lastTransaction() == before


def draft(newsroom):
    return newsroom.draft("secret")


def draft_of_another_type(newsroom):
    return newsroom.draft("secret", portal_type="Document")


def retracted_after_asking(newsroom):
    item = newsroom.publish("secret")
    assert ask(newsroom, "secret/")["state"] == "ok"
    api.content.transition(item, "retract")
    return item


def for_members(newsroom):
    item = newsroom.publish("secret")
    item.manage_permission("View", ["Member", "Manager"], acquire=False)
    item.reindexObject()
    return item


def embargoed(newsroom):
    return newsroom.publish("secret", effective_date=DateTime() + 1)


def expired(newsroom):
    return newsroom.publish("secret", expiration_date=DateTime() - 1)


def working_copy(newsroom):
    newsroom.install("plone.app.iterate:default")
    copy = ICheckinCheckoutPolicy(newsroom.portal.storm).checkout(newsroom.portal)
    api.content.transition(copy, to_state="published")
    return copy


@pytest.mark.parametrize(
    "make",
    [
        draft,
        draft_of_another_type,
        retracted_after_asking,
        for_members,
        embargoed,
        expired,
        working_copy,
    ],
)
def test_nothing_is_asked_about_what_is_not_public(newsroom, google, make):
    place = f"{make(newsroom).getId()}/"
    google.calls.clear()
    answer = ask(newsroom, place)
    assert (answer["state"], answer["reports"]) == ("not_public", [])
    assert text(newsroom.page(place + VIEW)) == answer["message"]
    assert text(newsroom.page(place + STATUS), "google").endswith(answer["message"])
    assert google.calls == []


@BOTH_PAGES
@pytest.mark.parametrize(
    "state", ["no_extra", "no_key", "key_unreadable", "key_invalid"]
)
def test_the_status_page_names_the_next_step(
    newsroom, google, monkeypatch, place, state
):
    if state == "no_extra":
        monkeypatch.setitem(sys.modules, "google.oauth2.service_account", None)
    elif state == "no_key":
        monkeypatch.delenv("NEWS_SITEMAP_GOOGLE_KEY_FILE")
    elif state == "key_unreadable":
        google.key_file.unlink()
    else:
        google.key_file.write_text(google.key["private_key"])
    answer = ask(newsroom, place)
    assert answer["state"] == state
    panel = text(newsroom.page(place + STATUS), "google")
    assert panel.endswith(answer["message"])
    assert ("is optional" in panel) == (state in ("no_extra", "no_key"))


@pytest.mark.parametrize("state", ["no_extra", "no_key", "no_property"])
def test_only_administrators_get_a_step_of_the_set_up(
    newsroom, google, monkeypatch, state
):
    if state == "no_extra":
        monkeypatch.setitem(sys.modules, "google.oauth2.service_account", None)
    elif state == "no_key":
        monkeypatch.delenv("NEWS_SITEMAP_GOOGLE_KEY_FILE")
    google.properties.clear()
    step = ask(newsroom, "storm/")["message"]
    for role, gets_the_step in [("Editor", False), ("Site Administrator", True)]:
        auth = newsroom.user(role)
        answer = newsroom.rest(f"storm/{SERVICE}", auth=auth).json()
        assert answer["state"] == state
        assert (answer["message"] == step) is gets_the_step
        assert ("A site administrator" in answer["message"]) is not gets_the_step
        page = STATUS if state != "no_property" else VIEW
        assert answer["message"] in newsroom.text(f"storm/{page}", "content", auth=auth)


@BOTH_PAGES
def test_each_failure_is_a_sentence(newsroom, google, monkeypatch, place):
    def check(state, words):
        answer = ask(newsroom, place)
        assert (answer["state"], answer["reports"], answer["age"]) == (state, [], None)
        assert words in answer["message"]
        assert text(newsroom.page(place + VIEW)) == answer["message"]

    google.properties.clear()
    check("no_property", f"add {google.account} as a user")
    for status, state, words in [
        (401, "key_refused", "refused the key"),
        (403, "forbidden", google.account),
        (404, "not_found", "did not find"),
        (429, "quota", "limit"),
        (502, "unavailable", "HTTP 502"),
    ]:
        google.refuse("sites.list", status)
        check(state, words)
    google.garble("sites.list", {"siteEntry": [{}]})
    check("incomplete", "incomplete")
    monkeypatch.setattr(account, "DEADLINE_SECONDS", 0.2)
    google.stall("token")
    check("timeout", "did not answer in time")


def test_one_failed_call_leaves_the_others(newsroom, google):
    google.refuse(INSPECT, 429)
    google.traffic[ADDRESS, "DISCOVER"] = 1, 2
    answer = ask(newsroom, "storm/")
    assert (answer["state"], answer["index"]) == ("quota", None)
    index, traffic = answer["reports"]
    assert index["message"] == "No answer"
    assert facts(traffic)["Discover"] == "Clicks: 1. Impressions: 2."


@pytest.mark.parametrize("status", [401, 403])
def test_a_refusal_does_not_tell_an_editor_that_the_site_is_not_set_up(
    newsroom, google, status
):
    google.refuse(INSPECT, status)
    answer = newsroom.rest(f"storm/{SERVICE}", auth=newsroom.user("Editor")).json()
    assert answer["reports"]
    assert answer["message"] == (
        "A part of the answer is missing. Google refused a question from this site. "
        "A site administrator can see the reason here."
    )


def test_a_time_out_is_not_called_an_answer(newsroom, google, monkeypatch, clock):
    google.refuse(INSPECT, 503)
    assert ask(newsroom, "storm/")["age"] is None
    clock.shift(200)
    monkeypatch.setattr(account, "DEADLINE_SECONDS", 0.2)
    google.stall(INSPECT)
    answer = ask(newsroom, "storm/")
    assert answer["state"] == "timeout"
    assert answer["age"] == "The other parts came from Google 3 min ago."


def test_a_hanging_google_leaves_the_site_available(newsroom, google):
    google.stall("token")
    transaction.commit()
    with ThreadPoolExecutor() as pool:
        url = f"{newsroom.url}/{VIEW}"
        waiting = pool.submit(requests.get, url, auth=MANAGER, timeout=60)
        assert google.stalled.wait(30)
        assert ask(newsroom, "storm/")["state"] == "busy"
        assert newsroom.listed() == [ADDRESS]
        google.released.set()
        assert waiting.result().status_code == 200


@pytest.mark.parametrize(
    ("role", "allowed"),
    [
        (None, []),
        ("Member", []),
        ("Editor", ["storm/"]),
        ("Reviewer", ["storm/"]),
        ("Site Administrator", ["", "storm/"]),
    ],
)
def test_who_may_ask_and_submit(newsroom, google, role, allowed):
    auth = role and newsroom.user(role)
    for place in "", "storm/":
        rest = newsroom.rest(place + SERVICE, auth=auth)
        page = newsroom.request(place + VIEW, auth=auth, allow_redirects=False)
        assert (rest.status_code == 200) == (place in allowed)
        assert (page.status_code == 200) == (place in allowed)
    assert bool(google.calls) == bool(allowed)
    newsroom.rest(SERVICE, "POST", auth=auth, json={"sitemap": SITEMAP})
    assert (SITEMAP in google.sitemaps) == ("" in allowed)


def test_submitting_by_rest(newsroom, google):
    assert ask(newsroom)["reports"][0]["can_submit"]
    answer = newsroom.rest(SERVICE, "POST", json={"sitemap": SITEMAP}).json()
    assert answer["sitemaps"][SITEMAP]["last_submitted"] == Minute(
        "2027-03-01T12:00:00+00:00"
    )
    (report,) = answer["reports"]
    assert report["message"].startswith("The sitemap is submitted.")
    assert set(facts(report).values()) == {"No data yet"}
    assert answer == ask(newsroom)


def test_a_submission_is_reported_though_the_read_after_it_fails(newsroom, google):
    google.refuse("sitemaps.get", 503)
    answer = newsroom.rest(SERVICE, "POST", json={"sitemap": SITEMAP}).json()
    (report,) = answer["reports"]
    assert (answer["state"], report["can_submit"]) == ("ok", False)
    assert report["message"].startswith("The sitemap is submitted.")


def test_an_editing_host_is_not_submitted(newsroom, google):
    def submit(host, sitemap):
        service = f"{newsroom.virtual(host)}/{SERVICE}"
        return newsroom.rest(service, "POST", json={"sitemap": sitemap}).json()

    google.properties = {"sc-domain:example.org": "SITE_OWNER"}
    newsroom.configure(public_url="")
    newsroom.folder("sport", news_section_public_url="https://sport.example.org")
    answer = submit("cms.example.org", "https://cms.example.org/news-sitemap.xml")
    assert answer["state"] == "guessed_address"
    assert "Enter the public URL" in answer["message"]
    submit("cms.example.org", sport := "https://sport.example.org/news-sitemap.xml")
    submit("www.example.org", SITEMAP)
    newsroom.configure(public_url="https://news.example.org")
    submit("cms.example.org", news := "https://news.example.org/news-sitemap.xml")
    assert list(google.sitemaps) == [sport, SITEMAP, news]


@pytest.mark.parametrize("route", ["backend", "ClassicUI"])
def test_a_guessed_address_is_not_sent(newsroom, google, route):
    newsroom.install("plone.volto:default")
    newsroom.configure(public_url="")
    base, guess = "", "http://localhost:3000/news-sitemap.xml"
    if route == "ClassicUI":
        base, guess = f"{newsroom.virtual('www.example.org')}/_vh_ClassicUI/", SITEMAP
    answer = newsroom.rest(base + SERVICE, "POST", json={"sitemap": guess}).json()
    assert answer["state"] == "guessed_address"
    for place in base, f"{base}storm/":
        assert ask(newsroom, place)["message"] == answer["message"]
        assert text(newsroom.page(place + STATUS), "google").endswith(answer["message"])
    assert google.calls == []
    newsroom.configure(public_url=SITE)
    newsroom.rest(base + SERVICE, "POST", json={"sitemap": SITEMAP})
    assert list(google.sitemaps) == [SITEMAP]


def test_a_refused_submission_keeps_the_button(newsroom, google):
    google.properties[f"{SITE}/"] = "SITE_RESTRICTED_USER"
    ask(newsroom)
    answer = newsroom.rest(SERVICE, "POST", json={"sitemap": SITEMAP}).json()
    assert (answer["state"], answer["reports"][0]["can_submit"]) == ("forbidden", True)


@pytest.mark.parametrize(
    "body",
    [
        {"json": {"sitemap": f"{SITE}/other.xml"}},
        {"json": {"sitemap": [SITEMAP]}},
        {"json": {}},
        {"json": [SITEMAP]},
        {"data": f'{{"sitemap": "{SITEMAP}"}}'},
    ],
)
def test_rest_submits_only_our_sitemap_named_in_json(newsroom, google, body):
    assert newsroom.rest(SERVICE, "POST", **body).status_code == 400
    assert google.calls == []


def test_the_form_needs_a_post_its_token_and_our_sitemap(newsroom, google):
    def send(method, **fields):
        place = "data" if method == "POST" else "params"
        return newsroom.request(VIEW, method, auth=MANAGER, **{place: fields})

    (form,) = newsroom.page(VIEW).xpath("//*[@id='google-answer']//form")
    fields = dict(form.form_values())
    assert send("GET", **fields).status_code == 200
    assert send("POST", sitemap=SITEMAP).status_code == 403
    assert send("POST", **fields | {"sitemap": f"{SITE}/a.xml"}).status_code == 400
    assert google.sitemaps == {}
    page = html.fromstring(send("POST", **fields).text)
    assert "The sitemap is submitted." in text(page)
