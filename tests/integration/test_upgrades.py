"""The upgrade steps, interrupted at each commit and while editors work.

tests/deployment/test_upgrade_step.py has databases that the releases really wrote.
"""

from collective.newssitemap import database
from collective.newssitemap.controlpanel.settings import PROFILE
from collective.newssitemap.store.trees import Store
from collective.newssitemap.upgrades import column
from collective.newssitemap.upgrades.v1004 import OLD_STORE
from itertools import count
from plone import api
from tests.newsroom import Newsroom
from tests.overlap import counting
from tests.overlap import over_http
from ZODB.POSException import ReadConflictError
from zope.annotation.interfaces import IAnnotations

import Missing
import pytest
import transaction


@pytest.fixture
def articles(newsroom, monkeypatch):
    monkeypatch.setattr(column, "ROWS_AT_ONCE", 2)
    fields = {column.COLUMN: "Our old record"}
    return [newsroom.publish(name, rights=f"© {name}", **fields) for name in "abc"]


def make_old(newsroom, version, columns):
    catalog = newsroom.portal.portal_catalog
    for name in {"Language", "Rights", "Theirs"}.intersection(catalog.schema()):
        catalog.delColumn(name)
    for name in columns:
        catalog.addColumn(name)
    catalog.refreshCatalog()
    transaction.commit()
    Store.remove(newsroom.portal)
    newsroom.portal.portal_setup.setLastVersionForProfile(PROFILE, version)
    transaction.commit()


def upgrade(newsroom):
    newsroom.portal.portal_setup.upgradeProfile(PROFILE)
    transaction.commit()


def assert_whole(newsroom, articles, columns):
    catalog = newsroom.portal.portal_catalog
    names = catalog._catalog.names
    assert column.COLUMN not in catalog.schema()
    assert catalog._catalog.schema == {name: place for place, name in enumerate(names)}
    assert {len(row) for row in catalog._catalog.data.values()} == {len(set(names))}
    for article in articles:
        (brain,) = catalog(UID=article.UID())
        assert brain.Title == article.Title()
        assert [brain[n] for n in columns] == [getattr(article, n)() for n in columns]
        assert getattr(brain, "Theirs", Missing.Value) is Missing.Value
    assert sorted(newsroom.listed()) == ["a", "b", "c"]


@pytest.mark.parametrize("later", [[], ["Language", "Rights"]])
def test_the_old_column_goes_while_editors_work(newsroom, articles, monkeypatch, later):
    make_old(newsroom, "1001", [column.COLUMN, *later])
    titles = (f"Edit {number}" for number in range(8))

    def editor():
        title = next(titles, None)
        for name in "abc" if title else ():
            over_http(newsroom, "PATCH", name, title=title)

    with counting(monkeypatch, database, "commit_step", then=editor):
        upgrade(newsroom)
    assert articles[0].title == "Edit 7"
    assert_whole(newsroom, articles, later)


def test_an_edit_is_retried_if_the_columns_changed_under_it(newsroom, articles):
    make_old(newsroom, "1001", [column.COLUMN, "Rights"])
    newsroom.draft("late", rights="© late")
    with database.as_committed(newsroom.portal.portal_catalog._catalog) as catalog:
        database.commit_step(catalog, setattr, catalog, "names", catalog.names[:-1])
    with pytest.raises(ReadConflictError):
        transaction.commit()
    transaction.abort()


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    ("version", "columns"),
    [
        ("1000", [column.COLUMN]),
        ("1001", [column.COLUMN, "Language", "Rights"]),
        ("1002", []),
        ("1003", []),
    ],
)
@pytest.mark.slow
def test_a_step_can_be_interrupted_at_each_commit(
    newsroom, articles, monkeypatch, version, columns
):
    catalog, commit_step = newsroom.portal.portal_catalog, database.commit_step
    for survived in count():
        make_old(newsroom, version, columns)
        steps = count()

        def die_in_time(*args, steps=steps, survived=survived):
            if next(steps) == survived:
                raise Killed
            return commit_step(*args)

        with monkeypatch.context() as patch:
            patch.setattr(database, "commit_step", die_in_time)
            try:
                upgrade(newsroom)
            except Killed:
                transaction.abort()
        transaction.begin()
        if not Store.of(newsroom.portal).is_scan_due:
            break
        newsroom.uninstall()
        assert column.COLUMN not in catalog.schema()
        assert len(catalog._catalog.names) == len(catalog.schema())
        transaction.abort()
        # Another add-on comes in between, and its column must be empty.
        catalog.addColumn("Theirs")
        assert all(brain.Theirs is Missing.Value for brain in catalog())
        checks = newsroom.status("")["checks"]
        assert [each["ok"] for each in checks if each["name"] == "scan"] == [False]
        newsroom.rest("@news-sitemap-repair", "POST", json={"check": "scan"})
        assert_whole(newsroom, articles, columns[1:])
    assert survived >= (2 if version == "1003" else 4)
    assert_whole(newsroom, articles, columns[1:])


def left_with_a_name_twice(catalog):
    *names, _ours, language, rights = catalog.names
    catalog.names = (*names, rights, language, rights)


def left_with_long_rows(catalog):
    *names, _ours = catalog.names
    catalog.names = tuple(names)
    catalog.schema = {name: place for place, name in enumerate(names)}
    catalog.updateBrains()


@pytest.mark.parametrize("another_add_on", [False, True])
@pytest.mark.parametrize(
    ("leave", "columns"),
    [
        (left_with_a_name_twice, [column.COLUMN, "Language", "Rights"]),
        (left_with_long_rows, ["Language", "Rights", column.COLUMN]),
    ],
)
def test_the_last_step_repairs_what_an_interrupted_release_left(
    newsroom, articles, leave, columns, another_add_on
):
    make_old(newsroom, "1002", columns)
    leave(newsroom.portal.portal_catalog._catalog)
    if another_add_on:
        newsroom.portal.portal_catalog.addColumn("Theirs")
    upgrade(newsroom)
    assert_whole(newsroom, articles, ["Language", "Rights"])
    newsroom.uninstall()


def test_an_edit_before_the_step_keeps_its_date(newsroom, articles, clock):
    make_old(newsroom, "1002", [])
    clock.shift(3600)
    newsroom.edit(articles[0], title="Corrected")
    transaction.commit()
    clock.shift(3600)
    api.content.rename(articles[0], "d")
    upgrade(newsroom)
    assert newsroom.entry(newsroom.portal["d"])["lastmod"].startswith(
        "2027-03-01T13:00"
    )


@pytest.mark.parametrize("finish", [upgrade, Newsroom.uninstall])
def test_the_store_of_1003_is_removed(newsroom, finish):
    make_old(newsroom, "1003", [])
    IAnnotations(newsroom.portal)[OLD_STORE] = {}
    finish(newsroom)
    assert OLD_STORE not in IAnnotations(newsroom.portal)


def test_the_step_to_1004_mends_the_lists_in_the_settings(newsroom):
    make_old(newsroom, "1003", [])
    registry, name = newsroom.portal.portal_registry, "collective.newssitemap.agencies"
    registry.records._values[name] = ["AP, dpa", ""]
    upgrade(newsroom)
    assert registry.records[name].value == ["AP", "dpa"]
