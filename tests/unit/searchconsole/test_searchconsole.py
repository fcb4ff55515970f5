"""Asking Google, without Plone."""

from cachetools import TTLCache
from collective.newssitemap import web
from collective.newssitemap.searchconsole import account
from collective.newssitemap.searchconsole import answers as client
from collective.newssitemap.searchconsole.answers import Answers
from collective.newssitemap.searchconsole.questions import covering_property
from collective.newssitemap.searchconsole.questions import IndexQuestion
from collective.newssitemap.searchconsole.questions import IndexState
from collective.newssitemap.searchconsole.questions import SitemapQuestion
from collective.newssitemap.searchconsole.questions import SitemapState
from collective.newssitemap.searchconsole.questions import Submission
from collective.newssitemap.searchconsole.questions import Traffic
from collective.newssitemap.searchconsole.questions import TrafficQuestion
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from datetime import datetime
from datetime import timezone
from tests.searchconsole import google_fixture  # noqa: F401
from tests.searchconsole import INSPECTION_LINK

import json
import logging
import pytest
import requests
import socket
import sys
import time
import time_machine


ARTICLE = "https://www.example.org/news/caf%C3%A9"
SITEMAP = SitemapQuestion("https://www.example.org/news-sitemap.xml")
SUBMISSION = Submission(SITEMAP.address, is_stated=True)
INDEX = IndexQuestion(ARTICLE, "de")
TRAFFIC = TrafficQuestion(ARTICLE, "GOOGLE_NEWS", date(2027, 2, 1), date(2027, 3, 1))
ALL = [SITEMAP, INDEX, TRAFFIC]
INSPECT, QUERY = "urlInspection.index.inspect", "searchanalytics.query"
CALLS = ["token", "sites.list", "sitemaps.get", INSPECT, QUERY]
NINE = datetime(2027, 3, 1, 9, tzinfo=timezone.utc)


@pytest.fixture(autouse=True)
def access(google):
    google.properties["sc-domain:example.org"] = "SITE_FULL_USER"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(account, "DEADLINE_SECONDS", 1)


def codes(answers):
    return [failure.code for failure in answers.failures]


def sentence(answers):
    return answers.failures[0].sentence


@pytest.mark.parametrize(
    ("properties", "chosen"),
    [
        (["https://www.example.org/"], 0),
        (["sc-domain:example.org"], 0),
        (["sc-domain:example.org", "sc-domain:www.example.org"], 1),
        (["sc-domain:www.example.org", "https://www.example.org/"], 1),
        (["https://www.example.org/", "https://www.example.org/news/"], 1),
        (["http://www.example.org/", "https://example.org/"], None),
        (["https://www.example.org/new", "https://www.example.org:8443/"], None),
        (["https://www.example.or", "https://www.example.org/sport/"], None),
        (["sc-domain:ample.org", "sc-domain:news.example.org"], None),
        ([], None),
    ],
)
def test_the_narrowest_covering_property_is_chosen(properties, chosen):
    expected = None if chosen is None else properties[chosen]
    assert covering_property(dict.fromkeys(properties, True), ARTICLE) == expected


def test_a_home_page_lies_in_its_own_property():
    name = "https://www.example.org/"
    assert covering_property({name: True}, "https://www.example.org") == name


def test_answers(google):
    google.sitemaps[SITEMAP.address] = {
        "lastDownloaded": "2027-03-01T10:00:00.123456789+01:00",
        "errors": "2",
        "warnings": "0",
        "contents": [
            {"type": "WEB", "submitted": "13"},
            {"type": "NEWS", "submitted": "12"},
        ],
    }
    google.pages[ARTICLE] = {
        "verdict": "PASS",
        "coverageState": "Gesendet und indexiert",
        "lastCrawlTime": "2027-03-01T09:00:00Z",
        "googleCanonical": ARTICLE,
    }
    google.traffic[ARTICLE, "GOOGLE_NEWS"] = 0.0, 40.0
    answers = Answers(ALL)
    assert answers.failures == []
    assert answers.to(SITEMAP) == SitemapState(True, False, None, NINE, 2, 0, 12)
    assert answers.to(INDEX) == IndexState(
        True, "Gesendet und indexiert", NINE, ARTICLE, INSPECTION_LINK
    )
    assert answers.to(TRAFFIC) == Traffic(0, 40)
    assert google.called(INSPECT)[0].values["languageCode"] == "de"
    assert {call.scope for call in google.calls} == {client.READ_SCOPE}


@pytest.mark.parametrize("never", ["1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z"])
def test_what_google_does_not_know_is_not_zero(google, never):
    google.pages[ARTICLE] = {"lastCrawlTime": never}
    answers = Answers(ALL)
    assert answers.failures == []
    assert answers.to(SITEMAP) == SitemapState(known=False)
    assert answers.to(INDEX) == IndexState(None, None, None, None, INSPECTION_LINK)
    assert answers.to(TRAFFIC) == Traffic(None, None)


def test_constants_are_also_read_in_camel_case(google):
    entries = [
        {
            "siteUrl": "https://www.example.org/",
            "permissionLevel": "siteUnverifiedUser",
        },
        {"siteUrl": "sc-domain:example.org", "permissionLevel": "siteFullUser"},
    ]
    google.garble("sites.list", {"siteEntry": entries})
    google.garble("sitemaps.get", {"contents": [{"type": "news", "submitted": "3"}]})
    assert Answers([SITEMAP]).to(SITEMAP).articles == 3
    assert google.calls[-1].values["siteUrl"] == "sc-domain:example.org"


@pytest.mark.parametrize("link", ["javascript:alert(1)", "http://a.example", "//a.b"])
def test_only_an_https_link_is_kept(google, link):
    google.link = link
    assert Answers([INDEX]).to(INDEX).link is None


def test_submitting_uses_the_writing_scope_and_renews_the_answer(google):
    assert not Answers([SITEMAP]).to(SITEMAP).known
    assert Answers([SITEMAP], submit=SUBMISSION).to(SITEMAP).pending
    assert Answers([SITEMAP]).to(SITEMAP).pending
    assert [c.scope for c in google.called("sitemaps.submit")] == [client.WRITE_SCOPE]
    assert [c.scope for c in google.called("sitemaps.get")] == [client.READ_SCOPE] * 2


@pytest.mark.parametrize("status", [404, 429, 503])
def test_a_submission_holds_if_the_read_after_it_fails(google, status):
    assert not Answers([SITEMAP]).to(SITEMAP).known
    google.refuse("sitemaps.get", status)
    for answers in Answers([SITEMAP], submit=SUBMISSION), Answers([SITEMAP]):
        assert (answers.failures, answers.to(SITEMAP).pending) == ([], True)


def test_a_property_with_full_rights_is_preferred_to_a_narrower_one(google):
    google.properties["https://www.example.org/"] = "SITE_RESTRICTED_USER"
    assert Answers(ALL, submit=SUBMISSION).failures == []
    assert {c.values.get("siteUrl") for c in google.calls} == {
        None,
        "sc-domain:example.org",
    }


@pytest.mark.parametrize(
    ("site", "name", "is_submitted"),
    [
        ("https://www.example.org", "sc-domain:example.org", True),
        ("https://example.org", "sc-domain:example.org", True),
        ("https://news.example.org/en", "https://news.example.org/en/", True),
        ("https://cms.example.org", "sc-domain:example.org", False),
        ("http://www.example.org:8080/Plone", "sc-domain:example.org", False),
        ("http://www.example.org", "sc-domain:example.org", False),
        ("https://www.example.org/edit", "https://www.example.org/", False),
    ],
)
def test_an_address_from_the_request_needs_a_property_that_names_it(
    google, site, name, is_submitted
):
    google.properties = {name: "SITE_OWNER"}
    answers = Answers([], Submission(f"{site}/news-sitemap.xml", is_stated=False))
    assert codes(answers) == ([] if is_submitted else ["guessed_address"])
    assert bool(google.sitemaps) is is_submitted


def test_a_restricted_account_reads_but_cannot_submit(google):
    google.properties["sc-domain:example.org"] = "SITE_RESTRICTED_USER"
    assert Answers([SITEMAP]).failures == []
    answers = Answers([SITEMAP], submit=SUBMISSION)
    assert codes(answers) == ["forbidden"]
    assert google.account in sentence(answers)


def test_without_access_the_account_is_named_and_new_access_counts_at_once(google):
    google.properties["sc-domain:example.org"] = "SITE_UNVERIFIED_USER"
    assert sentence(Answers([INDEX])) == (
        f"In Search Console, add {google.account} as a user of a property that "
        f"covers {ARTICLE}."
    )
    google.properties["https://www.example.org/"] = "SITE_OWNER"
    assert Answers([INDEX]).failures == []


def test_answers_are_kept_for_ten_minutes(google):
    with time_machine.travel(time.time(), tick=False) as clock:
        received = Answers(ALL).received
        google.calls.clear()
        clock.shift(599)
        assert Answers(ALL).received == received
        assert google.calls == []
        clock.shift(2)
        assert Answers(ALL).received == pytest.approx(received + 601, abs=0.01)
        assert sorted(call.name for call in google.calls) == sorted(CALLS[2:])


def test_the_token_and_the_properties_are_kept_until_the_token_expires(google):
    with time_machine.travel(time.time()) as clock:
        for question in ALL:
            assert Answers([question]).failures == []
            clock.shift(1000)
        assert [call.name for call in google.calls] == CALLS
        clock.shift(599)
        Answers([SITEMAP])
        assert [call.name for call in google.calls] == CALLS + CALLS[:3]


def test_a_revoked_token_is_replaced_within_one_press(google):
    Answers([SITEMAP])
    google.tokens = dict.fromkeys(google.tokens)
    assert Answers([INDEX]).failures == []


@pytest.mark.parametrize("level", ["SITE_RESTRICTED_USER", "SITE_UNVERIFIED_USER"])
def test_changed_rights_count_within_one_press(google, level):
    Answers([SITEMAP])
    google.properties["sc-domain:example.org"] = level
    google.properties["https://www.example.org/"] = "SITE_OWNER"
    assert Answers([INDEX]).failures == []


def test_a_failed_renewal_leaves_the_other_answers(google):
    Answers([SITEMAP])
    google.refuse(INSPECT, 403)
    google.refuse("token", 503)
    answers = Answers(ALL)
    assert (codes(answers), answers.to(TRAFFIC)) == (["unavailable"], Traffic())


def test_google_may_be_silent_for_the_whole_half_minute(google, monkeypatch):
    timeouts, send = [], requests.Session.send

    def note_timeout(session, request, **options):
        timeouts.append(options["timeout"])
        return send(session, request, **options)

    monkeypatch.setattr(account, "monotonic", lambda: 0)
    monkeypatch.setattr(requests.Session, "send", note_timeout)
    assert Answers([INDEX]).failures == []
    assert timeouts == [30, 30, 30]


def test_the_number_of_kept_answers_is_bounded(google, monkeypatch):
    assert client._answers.maxsize == 1000
    monkeypatch.setattr(client, "_answers", TTLCache(10, 600))
    questions = [SitemapQuestion(f"{ARTICLE}/{n}.xml") for n in range(11)]
    assert Answers(questions).failures == []
    google.calls.clear()
    Answers(questions)
    asked = [call.values["feedpath"] for call in google.called("sitemaps.get")]
    assert asked == [questions[0].address]


def test_after_a_failure_only_the_missing_answer_is_asked_for(google):
    google.refuse(QUERY, 503)
    assert Answers(ALL).to(INDEX).indexed is False
    google.faults.clear()
    assert Answers(ALL).failures == []
    assert (len(google.called(INSPECT)), len(google.called(QUERY))) == (1, 2)


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(
    ("status", "reason", "code"),
    [
        (400, "badRequest", "rejected"),
        (400, "invalid_grant", "key_refused"),
        (401, "authError", "key_refused"),
        (403, "forbidden", "forbidden"),
        (403, "accessNotConfigured", "api_disabled"),
        (403, "userRateLimitExceeded", "quota"),
        (429, "failed", "quota"),
        (500, "backendError", "unavailable"),
        (503, "backendError", "unavailable"),
    ],
)
def test_an_error_is_named_and_not_retried(google, call, status, reason, code):
    google.refuse(call, status, reason)
    answers = Answers(ALL)
    assert codes(answers) == [code]
    assert "$" not in sentence(answers)
    assert len(google.called(call)) == 1


@pytest.mark.parametrize("call", ["token", "sites.list", INSPECT, QUERY])
def test_not_found(google, call):
    google.refuse(call, 404)
    assert codes(Answers(ALL)) == ["not_found"]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(
    "body",
    [b"", b"<html>", b"\xff", b"[1]", b"null", b"[" * 100_000],
    ids=lambda body: repr(body[:8]),
)
def test_an_answer_that_is_no_json_object(google, call, body):
    google.garble(call, body)
    assert codes(Answers(ALL)) == ["incomplete"]


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("token", {}),
        ("token", {"access_token": "t", "expires_in": "soon"}),
        ("sites.list", {"siteEntry": [{}]}),
        ("sitemaps.get", {}),
        ("sitemaps.get", {"errors": "many"}),
        ("sitemaps.get", {"lastDownloaded": "yesterday"}),
        (INSPECT, {}),
        (INSPECT, {"inspectionResult": {}}),
        (INSPECT, {"inspectionResult": {"indexStatusResult": {"coverageState": 1}}}),
        (QUERY, {"rows": [{"impressions": 3}]}),
        (QUERY, {"rows": [{"clicks": float("inf"), "impressions": 3}]}),
    ],
)
def test_missing_and_wrong_fields(google, call, answer):
    google.garble(call, answer)
    assert codes(Answers(ALL)) == ["incomplete"]


def test_an_oversized_answer_is_refused(google):
    google.garble(QUERY, b" " * web.MAX_PAGE_BYTES + b"{}")
    assert codes(Answers(ALL)) == ["incomplete"]


def test_a_redirect_is_not_followed(google, server):
    head = f"HTTP/1.0 302 Found\r\nLocation: {server.url}\r\nContent-Length: 0\r\n\r\n"
    google.stall("sites.list", head.encode())
    assert codes(Answers(ALL)) == ["rejected"]
    assert server.requests == []


def test_an_endpoint_that_cannot_be_reached(monkeypatch):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        monkeypatch.setenv(client.ENDPOINT_VARIABLE, url)
        answers = Answers(ALL)
    assert sentence(answers) == "The server cannot reach Google (Connection refused)."


@pytest.mark.parametrize("call", ["token", INSPECT])
@pytest.mark.parametrize(
    ("start", "drip"),
    [(b"", b""), (b"HTTP/1.0 200 OK\r\nA: ", b"a"), (b"HTTP/1.0 200 OK\r\n\r\n", b" ")],
    ids=["silence", "dripping header", "dripping body"],
)
@pytest.mark.slow
def test_the_deadline_ends_the_question_and_hangs_up(
    google, impatient, call, start, drip
):
    google.stall(call, start, drip)
    answers = Answers([INDEX, TRAFFIC])
    assert codes(answers) == ["timeout"]
    assert (answers.to(TRAFFIC) is None) == (call == "token")
    assert not drip or google.hung_up.wait(30)


def test_https_needs_a_trusted_certificate_and_keeps_the_deadline(google, monkeypatch):
    certificate = google.use_https()
    monkeypatch.setenv(client.ENDPOINT_VARIABLE, google.url)
    assert "certificate verify failed" in sentence(Answers(ALL))
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
    assert Answers([SITEMAP]).failures == []
    monkeypatch.setattr(account, "DEADLINE_SECONDS", 1)
    google.stall(INSPECT, b"HTTP/1.0 200 OK\r\n\r\n", b" ")
    assert codes(Answers(ALL)) == ["timeout"]
    assert google.hung_up.wait(30)


def test_all_calls_share_the_deadline(google, monkeypatch):
    # Each call takes ten seconds, so the fourth would start too late.
    monkeypatch.setattr(account, "monotonic", lambda: 10 * len(google.calls))
    answers = Answers([SITEMAP, INDEX], submit=SUBMISSION)
    assert (codes(answers), answers.to(SITEMAP).pending) == (["timeout"], True)
    assert [call.name for call in google.calls] == [*CALLS[:2], "sitemaps.submit"]


def test_the_deadline_covers_the_look_up_of_a_name(google, impatient, monkeypatch):
    def hang(*args):
        google.released.wait()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", hang)
    assert codes(Answers(ALL)) == ["timeout"]


def test_only_one_thread_waits_and_kept_answers_need_no_turn(google):
    Answers([SITEMAP])
    google.stall(INSPECT)
    with ThreadPoolExecutor() as pool:
        pool.submit(Answers, [INDEX])
        assert google.stalled.wait(30)
        assert codes(Answers([TRAFFIC])) == ["busy"]
        assert Answers([SITEMAP]).failures == []
        google.released.set()
    assert Answers([TRAFFIC]).failures == []


def test_nothing_but_the_stand_in_is_contacted(google, monkeypatch):
    hosts, resolve = set(), socket.getaddrinfo

    def resolve_stand_in(host, port, *args):
        hosts.add((host, port))
        if (host, port) != google.server_address:
            raise socket.gaierror
        return resolve(host, port, *args)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_stand_in)
    monkeypatch.setenv("GOOGLE_AUTH_TRUST_BOUNDARY_ENABLED", "true")
    assert Answers(ALL, submit=SUBMISSION).failures == []
    assert hosts == {google.server_address}


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "google.oauth2.service_account", None)
    assert codes(Answers(ALL)) == ["no_extra"]


def test_default_credentials_are_not_searched(google, monkeypatch):
    monkeypatch.delenv("NEWS_SITEMAP_GOOGLE_KEY_FILE")
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(google.key_file))
    assert codes(Answers(ALL)) == ["no_key"]
    assert google.calls == []


def test_a_missing_key_file(google):
    google.key_file.unlink()
    assert "(No such file or directory)" in sentence(Answers(ALL))


@pytest.mark.parametrize("text", ["", "[]", '{"installed": {}}', "-----BEGIN"])
def test_a_file_that_is_no_key(google, text):
    google.key_file.write_text(text)
    assert codes(Answers(ALL)) == ["key_invalid"]


def test_a_damaged_key(google):
    damaged = google.key["private_key"].replace("\nMII", "\n")
    google.key_file.write_text(json.dumps({**google.key, "private_key": damaged}))
    assert codes(Answers(ALL)) == ["key_invalid"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_file_as_windows_saves_it(google, encoding):
    google.key_file.write_text(json.dumps(google.key, indent=2), encoding, None, "\r\n")
    assert Answers(ALL).failures == []


def test_no_secret_reaches_a_sentence_or_the_log(google, caplog):
    caplog.set_level(logging.DEBUG)
    Answers([SITEMAP])
    google.garble("token", {"access_token": "half\nof-a-token"})
    said = sentence(Answers(ALL, submit=SUBMISSION)) + caplog.text
    for secret in [*google.tokens, "of-a-token", google.key["private_key"][40:80]]:
        assert secret not in said


@pytest.mark.parametrize(
    ("verb", "path", "body"),
    [
        ("GET", "webmasters/v4/sites", None),
        ("PUT", "webmasters/v3/sites/a/sitemaps/b", None),
        ("POST", "v1/urlInspection/index:inspect", {"siteUrl": "a"}),
        ("POST", "webmasters/v3/sites/a/searchAnalytics/query", {"kind": "NEWS"}),
    ],
)
def test_the_stand_in_notices_a_request_outside_the_contract(google, verb, path, body):
    google.tokens["reader"] = client.READ_SCOPE
    headers = {"Authorization": "Bearer reader"}
    requests.request(verb, f"{google.url}/{path}", json=body, headers=headers)
    assert google.violations.pop()


def test_the_stand_in_notices_an_answer_outside_the_contract(google):
    google.sitemaps[SITEMAP.address] = {"errors": 2}
    Answers([SITEMAP])
    assert "not of type 'string'" in str(google.violations.pop())
