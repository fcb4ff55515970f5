from collective.newssitemap.listing import files
from collective.newssitemap.listing import sitemaps
from datetime import timedelta
from demo.articles import picture
from plone import api
from plone.app.redirector.interfaces import IRedirectionStorage
from tests.schemas import entries
from zope.component import getUtility

import pytest
import transaction


def test_headers(newsroom):
    response = newsroom.request("news-sitemap.xml")
    assert response.headers["Content-Type"] == "application/xml; charset=utf-8"
    assert "s-maxage=60" in response.headers["Cache-Control"]
    assert response.headers["Vary"] == "Accept-Encoding"


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, br", "gzip"), ("gzip;q=0", None), ("identity", None), (None, None)],
)
def test_gzip(newsroom, accepted, encoding):
    newsroom.publish("a")
    response = newsroom.request(
        "news-sitemap.xml", headers={"Accept-Encoding": accepted}
    )
    assert response.headers.get("Content-Encoding") == encoding
    assert len(entries(response.content)) == 1


def test_head(newsroom):
    get, head = (newsroom.request("news-sitemap.xml", each) for each in ("GET", "HEAD"))
    assert (head.status_code, head.content) == (200, b"")
    for name in ("ETag", "Content-Length", "Content-Type"):
        assert head.headers[name] == get.headers[name]


@pytest.mark.parametrize("host", ["a b", "<b>", "a..b", "a.test:port"])
def test_a_bad_host_is_a_bad_request(newsroom, host):
    response = newsroom.request("news-sitemap.xml", headers={"Host": host})
    assert response.status_code == 400


def test_the_etag_lasts_until_the_article_ages_out(newsroom, clock):
    newsroom.publish("a")
    etag = newsroom.request("news-sitemap.xml").headers["ETag"]
    condition = {"If-None-Match": f'"other", {etag}'}
    clock.shift(timedelta(hours=47, minutes=59))
    newsroom.draft("unrelated")
    response = newsroom.request("news-sitemap.xml", headers=condition)
    assert (response.status_code, response.headers["ETag"]) == (304, etag)
    assert newsroom.listed() == ["a"]
    clock.shift(timedelta(minutes=2))
    assert newsroom.listed(headers=condition) == []


def test_a_fetch_writes_nothing_and_wakes_no_article(newsroom):
    desk = newsroom.folder("desk", news_section_name="Desk")
    article = newsroom.publish("a", desk, image=picture("red"))
    transaction.commit()
    connection = newsroom.portal._p_jar
    last = connection.db().lastTransaction()
    assert newsroom.listed() == ["desk/a"]
    assert connection.db().lastTransaction() == last

    connection.cacheMinimize()
    newsroom.portal.REQUEST.setServerURL("https", "not-cached-yet.test", 443)
    assert b"/desk/a<" in newsroom.portal.restrictedTraverse("news-sitemap.xml")()
    assert (article._p_status, desk._p_status) == ("ghost", "ghost")


def test_the_cache_is_bounded(newsroom):
    newsroom.publish("a")
    view = newsroom.portal.restrictedTraverse("news-sitemap.xml")
    for number in range(700):
        newsroom.portal.REQUEST.setServerURL("https", f"host{number}.test", 443)
        assert f"https://host{number}.test/plone/a<".encode() in view()
    assert len(sitemaps._sitemaps) <= sitemaps.REMEMBERED_ARTICLES / sitemaps.OVERHEAD


@pytest.mark.slow
def test_1001_articles_make_an_index_and_two_pages(newsroom, clock):
    desk = newsroom.folder("desk")
    first = newsroom.publish("a0", desk)
    transaction.commit()
    newsroom.pad(first, (f"desk/a{number}" for number in range(1, 1000)))
    assert len(newsroom.listed()) == 1000
    assert newsroom.request("news-sitemap-1.xml").status_code == 404

    clock.shift(60)
    newsroom.publish("newest", desk)
    dates = [page["lastmod"][11:16] for page in newsroom.sitemap().values()]
    assert dates == ["12:01", "12:00"]
    assert newsroom.status("desk/newest")["sitemap"].endswith("/news-sitemap-1.xml")
    for base in (newsroom.url, desk.absolute_url()):
        pages = [f"{base}/news-sitemap-{number}.xml" for number in (1, 2)]
        assert list(newsroom.sitemap(base)) == pages
        one, two = (entries(newsroom.request(page).content) for page in pages)
        assert (len(one), len(two), len(one | two)) == (1000, 1, 1001)
    assert newsroom.request("news-sitemap-2.xml", "HEAD").status_code == 200
    assert (
        len(newsroom.listed(newsroom.virtual("a.test"), name="news-sitemap-2.xml")) == 1
    )
    for number in ("0", "01", "3", "51", "100", "x"):
        assert newsroom.request(f"news-sitemap-{number}.xml").status_code == 404


def test_plones_proxy_profile_leaves_the_short_lifetime(newsroom):
    newsroom.enable_proxy_caching()
    newsroom.publish("a")
    assert "X-Cache-Rule" in newsroom.request("a").headers
    headers = newsroom.request("news-sitemap.xml").headers
    assert headers["Cache-Control"] == "public, max-age=0, s-maxage=60, must-revalidate"
    assert not {"Set-Cookie", "Expires"} & {*headers}


@pytest.mark.parametrize("host", ["", "www.test"])
def test_content_named_like_a_page_is_reachable(newsroom, host):
    newsroom.publish("news-sitemap-1.xml", newsroom.folder("desk"), title="A story")
    base = newsroom.virtual(host, "/desk") if host else f"{newsroom.url}/desk"
    assert len(newsroom.listed(base)) == 1
    response = newsroom.request(f"{base}/news-sitemap-1.xml")
    assert "A story" in response.text
    assert "X-News-Sitemap" not in response.headers


@pytest.mark.slow
def test_listed_means_that_a_served_file_holds_it(newsroom, clock, monkeypatch):
    oldest = newsroom.publish("oldest")
    clock.shift(60)
    newsroom.pad(newsroom.publish("a"), (f"a{number}" for number in range(1999)))
    assert newsroom.status("oldest")["sitemap"].endswith("/news-sitemap-3.xml")

    hiding = newsroom.draft("news-sitemap-3.xml", portal_type="Document")
    assert newsroom.status("oldest")["reason"] == "sitemap_hidden"
    api.content.delete(hiding)

    monkeypatch.setattr(files, "MAX_PAGES", 2)
    newsroom.edit(oldest, title="Corrected")
    assert len(newsroom.sitemap()) == 2
    assert newsroom.status("oldest")["reason"] == "sitemap_full"
    totals = newsroom.rest("@news-sitemap-status").json()["totals"]
    assert totals == {"listed": 2000, "scheduled": 0, "left_out": 1}


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_only_an_old_sitemap_is_redirected_for_good(newsroom, method):
    newsroom.publish("a")
    redirects = getUtility(IRedirectionStorage)
    redirects.add("/plone/old.xml", "/plone/news-sitemap.xml")
    redirects.add("/plone/old", "/plone/a")
    sitemap, page = (
        newsroom.request(name, method, allow_redirects=False)
        for name in ("old.xml", "old")
    )
    assert (sitemap.status_code, sitemap.reason) == (301, "Moved Permanently")
    assert sitemap.headers["Location"] == f"{newsroom.url}/news-sitemap.xml"
    assert page.status_code in (302, 307)
    view = api.content.get_view("plone_redirector_view", newsroom.portal)
    assert "newssitemap" not in str(type(view).__mro__)
