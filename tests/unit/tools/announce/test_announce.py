from collective.newssitemap.tools.announce import indexnow
from datetime import timedelta
from filelock import FileLock
from pathlib import Path
from tests.unit.sitemaps import index
from tests.unit.sitemaps import url
from tests.unit.sitemaps import urlset

import pytest
import re
import time


KEY = "0123456789abcdef"


class Site:
    def __init__(self, server, run, state):
        self.server, self._run, self.state = server, run, state
        self.sitemap = f"{server.url}/n.xml"
        self.endpoint = server.serve("/indexnow")
        server.serve(f"/{KEY}.txt", f"{KEY}\n")

    def body(self, **titles):
        return urlset(
            *(url(f"{self.server.url}/{n}", title=t) for n, t in titles.items())
        )

    def lists(self, path="/n.xml", **titles):
        body = self.body(**titles)
        return self.server.serve(path, body, ETag=f'"{hash(body)}"')

    def run(self, *options):
        self.server.posts.clear()
        options = ("--endpoint", self.endpoint, "--state", self.state, *options)
        result = self._run(
            "announce", self.sitemap, *options, env={"INDEXNOW_KEY": KEY}
        )
        assert KEY not in result.stdout + result.stderr
        return result

    def sent(self, *options):
        assert self.run(*options).exit_code == 0
        urls = [each for post in self.server.posts for each in post["urlList"]]
        return [each.rpartition("/")[2] for each in urls]


@pytest.fixture
def site(server, run, tmp_path, clock):
    return Site(server, run, tmp_path / "state.json")


def test_new_changed_and_withdrawn_are_each_sent_once(site, server, clock):
    site.lists(a="A", b="B", c="C")
    assert site.sent() == ["a", "b", "c"]
    assert server.posts[0] | {"urlList": []} == {
        "host": server.url.removeprefix("http://"),
        "key": KEY,
        "keyLocation": f"{server.url}/{KEY}.txt",
        "urlList": [],
    }
    assert site.sent() == []
    assert (
        server.requests[-1][1]["If-None-Match"] == server.answers["/n.xml"][1]["ETag"]
    )
    site.lists(a="A", b="Corrected", d="D")
    assert site.sent() == ["b", "d", "c"]
    assert site.sent() == []
    clock.shift(timedelta(hours=48))
    site.lists()
    assert site.sent() == []
    assert KEY not in site.state.read_text()


def test_a_dry_run_sends_and_writes_nothing(site, tmp_path):
    site.lists(a="A")
    assert "would send new" in site.run("--dry-run").stdout
    assert site.server.posts == list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("status", [403, 429, 500, 302])
def test_after_a_refusal_the_next_run_sends_the_rest(
    site, server, clock, monkeypatch, status
):
    monkeypatch.setattr(indexnow, "MAX_BATCH", 1)
    site.lists(a="A", b="B")
    server.serve("/indexnow", lambda: server.serve("/indexnow", status=status) and b"")
    result = site.run()
    assert result.exit_code == 1
    assert f"answers {status}" in result.stderr
    server.serve("/indexnow", status=202)
    clock.shift(600 if status == 429 else 0)
    assert site.sent() == ["b"]


@pytest.mark.parametrize(
    "answer", [{"status": 503}, {"body": "<html/>"}, {"body": "<urlset>"}]
)
def test_a_sitemap_that_cannot_be_read_withdraws_nothing(site, server, answer):
    site.lists(a="A")
    site.sent()
    before = site.state.read_bytes()
    server.serve("/n.xml", **answer)
    assert (site.run().exit_code, server.posts) == (1, [])
    assert site.state.read_bytes() == before


def test_a_staging_copy_announces_nothing(site, server):
    server.serve("/n.xml", urlset(url("https://production.test/a")))
    assert "not a copy's" in site.run().stderr
    assert server.posts == []


@pytest.mark.parametrize("answer", [{"status": 404}, {"body": "<html>Welcome</html>"}])
def test_the_key_file_is_confirmed_first(site, server, answer):
    site.lists(a="A")
    server.serve(f"/{KEY}.txt", **answer)
    result = site.run()
    assert (result.exit_code, server.posts) == (1, [])
    assert "key file" in result.stderr


def test_pages_are_read_though_the_index_is_unchanged(site, server):
    pages = site.lists("/1.xml", a="A"), site.lists("/2.xml", b="B")
    server.serve("/n.xml", index(*pages), ETag='"same"')
    assert site.sent() == ["a", "b"]
    site.lists("/1.xml", a="A", c="C")
    assert site.sent() == ["c"]
    server.serve("/2.xml", status=500)
    assert (site.run().exit_code, server.posts) == (1, [])


def test_an_article_that_slips_between_pages_is_not_withdrawn(site, server):
    server.serve(
        "/n.xml", index(site.lists("/1.xml", a="A"), site.lists("/2.xml", b="B"))
    )
    site.sent()

    def move_b_forward():
        site.lists("/1.xml", a="A", b="B")
        return site.body().encode()

    server.serve("/2.xml", move_b_forward)
    assert site.sent() == []


def test_an_overlapping_run_sends_nothing(site):
    site.lists(a="A")
    with FileLock(f"{site.state}.lock"):
        assert site.sent() == []
    assert site.sent() == ["a"]


@pytest.mark.parametrize(
    "content", ["{", "[]", '{"version": 1, "sitemap": "https://b.test"}']
)
def test_a_foreign_state_file_is_left_alone(site, content):
    site.lists(a="A")
    site.state.write_text(content)
    assert site.run().exit_code == 2
    assert site.state.read_text() == content


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_state_file_opens(site, server, monkeypatch, version):
    """Each file is as its version wrote it after sending news/a and news/b."""
    site.state.write_bytes(
        Path(__file__).with_name(f"state-version-{version}.json").read_bytes()
    )
    # The digests cover the addresses, so our server stands in for that host.
    monkeypatch.setenv("http_proxy", server.url)
    host = "http://news.test"
    site.sitemap, site.endpoint = f"{host}/news/n.xml", f"{host}/indexnow"
    server.serve(site.endpoint)
    server.serve(f"{host}/{KEY}.txt", KEY)
    a, b, c = (url(f"{host}/{path}") for path in ("news/a", "news/b", "sport/c"))
    server.serve(site.sitemap, urlset(a, b, c), ETag='"1"')
    assert site.sent() == ["c"]
    server.serve(site.sitemap, urlset(a, c))
    assert site.sent() == ["b"]


def test_the_key_file_sets_the_scope(site, server):
    locs = [f"{server.url}/a", f"{server.url}/news/b", "https://b.test/c", "/d"]
    page = server.serve("/1.xml", urlset(*map(url, locs)), ETag='"1"')
    site.sitemap = server.serve("/news/n.xml", index(page, "https://b.test/2.xml"))
    foreign = {"https://b.test/2.xml", "https://b.test/c", "/d"}

    def skipped(*options):
        return set(re.findall(r"skipped (\S+):", site.run(*options).stderr))

    server.serve(f"/{KEY}.txt", status=404)
    key_file = server.serve(f"/news/{KEY}.txt", KEY)
    assert skipped("--dry-run") == skipped() == foreign | {locs[0]}
    (post,) = server.posts
    assert (post["keyLocation"], post["urlList"]) == (key_file, [locs[1]])
    server.serve(f"/{KEY}.txt", KEY)
    assert site.sent() == ["a"]
    assert skipped() == foreign


def test_a_key_file_that_covers_no_article_fails(site, server):
    site.sitemap = site.lists("/sitemaps/n.xml", a="A")
    server.serve(f"/{KEY}.txt", status=404)
    server.serve(f"/sitemaps/{KEY}.txt", KEY)
    result = site.run()
    assert (result.exit_code, server.posts) == (1, [])
    assert "root of the host" in result.stderr


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("900", 900),
        ("Mon, 01 Mar 2027 12:15:00 GMT", 900),
        ("9" * 30, 7 * 86400),
        ([], 600),
        ("soon", 600),
    ],
)
def test_the_next_runs_honour_retry_after(site, server, clock, header, seconds):
    site.lists(a="A")
    server.serve("/indexnow", status=429, Retry_After=header)
    assert site.run().exit_code == 1
    server.serve("/indexnow")
    clock.shift(seconds - 1)
    assert site.sent() == []
    assert "another 1 seconds" in site.run().stderr
    clock.shift(1)
    assert site.sent() == ["a"]


def test_the_loop_honours_retry_after_and_goes_on(site, server, monkeypatch, clock):
    site.lists(a="A")
    server.serve("/indexnow", status=429, Retry_After="900")
    waits = []

    def sleep(seconds):
        waits.append(seconds)
        clock.shift(seconds)
        server.serve("/indexnow")
        if len(waits) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(time, "sleep", sleep)
    site.run("--every", "300")
    assert (waits, len(server.posts)) == ([900, 300, 300], 2)


def test_given_addresses_are_sent_alone_and_leave_the_changes_due(site, server):
    site.lists(a="A", b="B")
    site.sent()
    server.serve("/n.xml", status=503)
    given = [f"--url={server.url}/{name}" for name in ("old", "café", "old", "a")]
    assert site.run(*given, "--dry-run").stdout.count("would send given") == 3
    assert server.posts == []
    assert site.sent(*given) == ["old", "caf%C3%A9", "a"]
    site.lists(b="B", c="C")
    assert site.sent() == ["c", "a"]


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
@pytest.mark.parametrize(
    "outside", ["https://b.test/news/a", "{}/newsletter", "{}/sport/a"]
)
def test_a_given_address_must_be_covered_by_the_key(site, server, outside, options):
    site.sitemap, outside = f"{server.url}/news/n.xml", outside.format(server.url)
    server.serve(f"/{KEY}.txt", status=404)
    server.serve(f"/news/{KEY}.txt", KEY)
    result = site.run("--url", f"{server.url}/news/a", "--url", outside, *options)
    assert (result.exit_code, result.stdout, server.posts) == (1, "", [])
    assert f"skipped {outside}" in result.stderr


def test_a_given_address_is_never_put_off_in_silence(site, server):
    given = "--url", f"{server.url}/old"
    assert site.run(*given, "--every", "300").exit_code == 2
    with FileLock(f"{site.state}.lock"):
        assert site.run(*given).exit_code == 1
    server.serve("/indexnow", status=429)
    assert site.run(*given).exit_code == 1
    result = site.run(*given)
    assert (result.exit_code, server.posts) == (1, [])
    assert "another 600 seconds" in result.stderr
