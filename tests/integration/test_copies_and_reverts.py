"""A copy is news by its words, a revert takes a date back, and no time is future."""

from collective.newssitemap import api as news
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
