"""A copy is news by its words, a revert takes a date back, and no time is future."""

from collective.newssitemap import api as news
from collective.newssitemap.dates import changes
from collective.newssitemap.dates import storage
from DateTime import DateTime
from plone import api
from tests import routes
from tests.newsroom import MANAGER
from tests.routes import date_of
from tests.routes import in_days
from tests.routes import Minute
from tests.routes import MONDAY
from tests.routes import THURSDAY

import pytest
import transaction


FRIDAY = Minute("2027-03-05T12:00:00+00:00")


def published(item):
    transaction.commit()
    return news.status(item).published.isoformat()


def retitle(newsroom, article, title):
    fields = {"form.widgets.IDublinCore.title": title}
    newsroom.submit(
        f"{article.id}/edit", "form.buttons.save", fields, allow_redirects=False
    )
    return article.version_id


def revert(newsroom, article, version):
    form = {"version_id": version, "_authenticator": newsroom.token()}
    url = f"{article.id}/revertversion"
    newsroom.request(url, "POST", auth=MANAGER, data=form, allow_redirects=False)


@pytest.mark.parametrize("typed_back", [False, True])
def test_a_copy_with_its_originals_words_is_the_old_story(newsroom, wait, typed_back):
    original = newsroom.publish("a", title="Calm")
    wait(3)
    copy = api.content.copy(original, id="b")
    unchanged = retitle(newsroom, copy, "Calm")
    rewritten = retitle(newsroom, copy, "Storm")
    routes.by_api(newsroom, copy, "publish")
    assert date_of(newsroom, copy) == THURSDAY
    wait(hours=1)
    if typed_back:
        retitle(newsroom, copy, "Calm")
    else:
        revert(newsroom, copy, unchanged)
    assert (newsroom.listed(), published(copy)) == ([], MONDAY)
    wait(30)
    revert(newsroom, copy, rewritten)
    assert published(copy) == THURSDAY


def test_a_rewritten_copy_dates_from_when_its_words_are_found(newsroom, wait):
    original = newsroom.publish("a")
    wait(3)
    routes.by_menu(newsroom, copy := api.content.copy(original, id="b"), "publish")
    wait(minutes=5)
    routes.by_menu(newsroom, copy, "retract")
    wait(hours=23, minutes=55)
    retitle(newsroom, copy, "New")
    wait(hours=25)
    routes.by_menu(newsroom, copy, "publish")
    assert date_of(newsroom, copy) == Minute("2027-03-06T13:00:00+00:00")


@pytest.mark.parametrize("before_install", [False, True])
@pytest.mark.parametrize(
    ("saved", "set_date"),
    [("as a draft", routes.date_by_form), ("when published", routes.date_by_rest)],
)
def test_a_revert_takes_a_redating_back(
    newsroom, wait, before_install, saved, set_date
):
    if before_install:
        newsroom.uninstall()
    article = newsroom.draft("a", effective_date=None)
    old = retitle(newsroom, article, "Draft")
    routes.by_menu(newsroom, article, "publish")
    if saved == "when published":
        old = retitle(newsroom, article, "Published")
    newsroom.install()
    wait(3)
    set_date(newsroom, article, DateTime())
    redated = article.version_id
    assert date_of(newsroom, article) == THURSDAY
    wait(hours=1)
    revert(newsroom, article, old)
    assert (newsroom.listed(), published(article)) == ([], MONDAY)
    wait(hours=1)
    revert(newsroom, article, redated)
    assert date_of(newsroom, article) == THURSDAY


def test_a_revert_takes_back_the_date_that_made_a_copy_news(newsroom, wait):
    original = newsroom.publish("a", effective_date=DateTime())
    wait(3)
    routes.by_menu(newsroom, copy := api.content.copy(original, id="b"), "publish")
    unchanged = retitle(newsroom, copy, "a")
    wait(1)
    routes.date_by_form(newsroom, copy, DateTime())
    assert date_of(newsroom, copy) == FRIDAY
    revert(newsroom, copy, unchanged)
    assert published(copy) == MONDAY


@pytest.mark.parametrize(("title", "date"), [("Week 10", THURSDAY), ("Week 9", MONDAY)])
def test_an_article_that_a_script_reads_and_posts_is_a_copy(
    newsroom, wait, title, date
):
    newsroom.publish("a", title="Week 9")
    wait(3)
    body = newsroom.rest("a").json() | {"id": "b", "title": title}
    for key in ("UID", "created", "effective"):
        del body[key]
    newsroom.rest("", "POST", json=body).raise_for_status()
    routes.by_rest(newsroom, newsroom.portal["b"], "publish")
    assert published(newsroom.portal["b"]) == date
    data = newsroom.rest("b/@news-article").json()["data"]
    assert data["dateModified"] == THURSDAY


@pytest.fixture(params=routes.ROUTES)
def from_the_future(request, newsroom, wait):
    """An article that was published while the clock was a year ahead."""
    wait(365)
    request.param(newsroom, article := newsroom.draft("a"), "publish")
    wait(3 - 365)
    return article


@pytest.mark.parametrize("days", [0, -1, 1])
def test_a_time_in_the_future_is_no_fact(newsroom, wait, from_the_future, days):
    date = in_days(days)
    routes.date_by_form(newsroom, from_the_future, date)
    wait(max(days, 0), minutes=1)
    expected = Minute(date.toZone("UTC").ISO8601())
    entry = newsroom.entry(from_the_future)
    assert entry["publication_date"] == expected
    assert entry["lastmod"].startswith("2027-03")
    wait(362)
    news.read_again(newsroom.portal)
    assert (newsroom.listed(), published(from_the_future)) == ([], expected)


def test_an_article_from_the_future_appears_when_its_date_is_cleared(
    newsroom, from_the_future
):
    routes.date_by_script(newsroom, from_the_future, None)
    assert date_of(newsroom, from_the_future) == THURSDAY


def test_an_old_article_that_was_edited_in_the_future_keeps_its_date(newsroom, wait):
    article = newsroom.publish("a")
    wait(365)
    routes.date_by_form(newsroom, article, DateTime())
    retitle(newsroom, article, "Corrected")
    wait(3 - 365)
    routes.date_by_form(newsroom, article, None)
    data = newsroom.rest("a/@news-article").json()["data"]
    assert (data["datePublished"], data["dateModified"]) == (MONDAY, MONDAY)


@pytest.mark.parametrize("back", [{"minutes": -4}, {"hours": -23}])
def test_a_clock_that_steps_back_moves_no_date(newsroom, wait, back):
    article = newsroom.draft("a")
    wait(3)
    routes.by_api(newsroom, article, "publish")
    wait(**back)
    newsroom.edit(article, title="Mended")
    wait(1)
    assert date_of(newsroom, article) == THURSDAY


def test_a_copy_that_was_published_under_a_wrong_clock_is_no_news(newsroom, wait):
    original = newsroom.publish("a")
    wait(3)
    copy = api.content.copy(original, id="b")
    wait(365)
    routes.by_api(newsroom, copy, "publish")
    wait(-365)
    newsroom.edit(copy, description="Saved once")
    assert (newsroom.listed(), published(copy)) == ([], MONDAY)


class TestACopyWithADateOfItsOwn:
    @pytest.fixture(params=[routes.by_api, routes.by_menu])
    def copy(self, request, newsroom, wait):
        request.param(newsroom, original := newsroom.draft("a"), "publish")
        wait(3)
        copy = api.content.copy(original, id="b")
        self.first = retitle(newsroom, copy, "a")
        return copy

    def publish_as_of_now(self, newsroom, wait, copy):
        routes.date_by_form(newsroom, copy, DateTime())
        wait(minutes=5)
        routes.by_menu(newsroom, copy, "publish")
        wait(hours=1)
        assert newsroom.listed() == ["b"]

    @pytest.mark.parametrize("title", ["Storm", "a"])
    def test_is_old_after_a_revert_to_its_first_version(
        self, newsroom, wait, copy, title
    ):
        retitle(newsroom, copy, title)
        self.publish_as_of_now(newsroom, wait, copy)
        own, last = published(copy), copy.version_id
        revert(newsroom, copy, self.first)
        assert (newsroom.listed(), published(copy)) == ([], MONDAY)
        revert(newsroom, copy, last)
        assert (newsroom.listed(), published(copy)) == (["b"], own)

    def test_is_old_after_a_revert_as_a_draft(self, newsroom, wait, copy):
        retitle(newsroom, copy, "Storm")
        routes.date_by_form(newsroom, copy, DateTime())
        revert(newsroom, copy, self.first)
        routes.by_api(newsroom, copy, "publish")
        assert (newsroom.listed(), published(copy)) == ([], MONDAY)

    def test_is_old_after_a_revert_to_the_inherited_date(self, newsroom, wait, copy):
        routes.date_by_form(newsroom, copy, None)
        routes.by_api(newsroom, copy, "publish")
        revert(newsroom, copy, self.first)
        assert (newsroom.listed(), published(copy)) == ([], MONDAY)

    def test_is_old_if_it_is_typed_back(self, newsroom, wait, copy):
        retitle(newsroom, copy, "Storm")
        self.publish_as_of_now(newsroom, wait, copy)
        retitle(newsroom, copy, "a")
        assert (newsroom.listed(), published(copy)) == ([], MONDAY)

    def test_stays_news_if_it_was_unchanged(self, newsroom, wait, copy):
        self.publish_as_of_now(newsroom, wait, copy)
        own, unchanged = published(copy), copy.version_id
        retitle(newsroom, copy, "Mended")
        assert published(copy) == own
        revert(newsroom, copy, unchanged)
        assert (newsroom.listed(), published(copy)) == (["b"], own)

    def test_stays_news_in_the_version_that_got_the_date(self, newsroom, wait, copy):
        routes.date_by_form(newsroom, copy, DateTime())
        dated = copy.version_id
        retitle(newsroom, copy, "Storm")
        wait(minutes=5)
        routes.by_menu(newsroom, copy, "publish")
        revert(newsroom, copy, dated)
        assert newsroom.listed() == ["b"]


def paste(newsroom, original):
    return api.content.copy(original, id="b")


def paste_while_uninstalled(newsroom, original):
    newsroom.uninstall()
    copy = paste(newsroom, original)
    transaction.commit()
    newsroom.install()
    return copy


def post(newsroom, original):
    read = newsroom.rest(original.id).json()
    body = {key: read[key] for key in ("@type", "title", "news_dates")} | {"id": "b"}
    newsroom.rest("", "POST", json=body).raise_for_status()
    return newsroom.portal["b"]


@pytest.mark.parametrize("make_copy", [paste, paste_while_uninstalled, post])
class TestTheCopyOfAnArticleThatHasNotAppeared:
    def test_has_the_date_that_it_was_scheduled_for(self, newsroom, wait, make_copy):
        original = newsroom.publish("a", effective_date=in_days(3))
        wait(minutes=5)
        copy = make_copy(newsroom, original)
        wait(10)
        routes.by_api(newsroom, copy, "publish")
        assert (newsroom.listed(), published(copy)) == ([], THURSDAY)

    def test_has_its_own_date_if_it_comes_out_first(self, newsroom, wait, make_copy):
        original = newsroom.publish("a", effective_date=in_days(30))
        wait(minutes=5)
        copy = make_copy(newsroom, original)
        dates = newsroom.rest("b").json()["news_dates"]
        echo = newsroom.rest("b", "PATCH", json={"news_dates": dates})
        assert (dates["published"], echo.status_code) == (None, 204)
        wait(3, minutes=-5)
        routes.date_by_script(newsroom, copy, None)
        routes.by_api(newsroom, copy, "publish")
        assert date_of(newsroom, copy) == THURSDAY

    def test_is_its_own_article_if_that_was_a_draft(self, newsroom, wait, make_copy):
        original = newsroom.draft("a")
        wait(minutes=5)
        copy = make_copy(newsroom, original)
        routes.by_api(newsroom, original, "publish")
        wait(3, minutes=-5)
        routes.by_api(newsroom, copy, "publish")
        assert date_of(newsroom, copy) == THURSDAY


@pytest.mark.parametrize("read_when", ["a draft", "first published"])
def test_an_edit_with_dates_that_were_read_earlier_is_an_edit(
    newsroom, wait, read_when
):
    article = newsroom.draft("a")
    if read_when == "first published":
        routes.by_api(newsroom, article, "publish")
    stale = newsroom.rest("a").json()["news_dates"]
    wait(3)
    if read_when == "a draft":
        routes.by_api(newsroom, article, "publish")
    else:
        routes.date_by_form(newsroom, article, DateTime())
    wait(1)
    body = {"title": "Corrected", "news_dates": stale}
    newsroom.rest("a", "PATCH", json=body).raise_for_status()
    entry = newsroom.entry(article)
    assert (entry["publication_date"], entry["lastmod"]) == (THURSDAY, FRIDAY)


def test_the_history_of_redatings_is_bounded(newsroom, wait, monkeypatch):
    monkeypatch.setattr(changes, "KEPT_REDATINGS", 2)
    article = newsroom.publish("a", effective_date=None)
    first = retitle(newsroom, article, "First")
    for _ in range(5):
        wait(1)
        routes.date_by_script(newsroom, article, in_days(-0.5))
    assert len(storage.read(article).earlier) == 3
    revert(newsroom, article, first)
    assert published(article) == MONDAY
