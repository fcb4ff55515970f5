"""An administrator's chores end the same with and without the add-on."""

from collective.newssitemap import database
from collective.newssitemap.store import record
from datetime import timedelta
from demo.articles import picture
from itertools import count
from Products.CMFCore.indexing import processQueue
from tests.overlap import counting
from tests.overlap import over_http
from ZODB.POSException import ConflictError

import pytest
import transaction


users = map("user{}".format, count())


def reindex_one_index(portal):
    portal.portal_catalog.reindexIndex("Subject", None)


def reindex_one_index_by_a_script(portal):
    for item in portal["desk"].objectValues():
        item.reindexObject(idxs=["Subject"], update_metadata=False)


def update_the_catalog(portal):
    catalog = portal.portal_catalog
    for brain in list(catalog.getAllBrains()):
        catalog.catalog_object(brain.getObject(), update_metadata=False)


def add_an_index(portal):
    name = f"index{len(portal.portal_catalog.indexes())}"
    portal.portal_catalog.addIndex(name, "FieldIndex", {"indexed_attrs": "getId"})
    portal.portal_catalog.reindexIndex(name, None)


def share_the_folder(portal):
    portal["desk"].manage_setLocalRoles(next(users), ["Reader"])
    portal["desk"].reindexObjectSecurity()


def update_the_security_settings(portal):
    portal.portal_workflow.updateRoleMappings()


def give_a_type_a_behavior(portal):
    fti = portal.portal_types["Link"]
    behaviors = set(fti.behaviors) ^ {"plone.tableofcontents"}
    fti.manage_changeProperties(behaviors=sorted(behaviors))


def clear_and_rebuild(portal):
    portal.portal_catalog.clearFindAndRebuild()


def import_plones_catalog_step(portal):
    profile = "profile-Products.CMFPlone:plone"
    portal.portal_setup.runImportStepFromProfile(profile, "catalog", False)
    processQueue()
    portal.portal_catalog.clearFindAndRebuild()


CHORES = [
    reindex_one_index,
    reindex_one_index_by_a_script,
    update_the_catalog,
    add_an_index,
    share_the_folder,
    update_the_security_settings,
    give_a_type_a_behavior,
    clear_and_rebuild,
    import_plones_catalog_step,
]
SAVED = ("page", "photo", "old", "recent", "draft")


@pytest.fixture
def desk(newsroom, clock):
    """A folder with content from before the install. The add-on is not installed."""
    newsroom.uninstall()
    desk = newsroom.folder("desk", news_section_name="Desk")
    old = newsroom.publish("old", desk, image=picture("red"))
    transaction.commit()
    del (
        old.__annotations__
    )  # Indexing will write its scales to it, as after a migration.
    transaction.commit()
    clock.shift(timedelta(days=30))
    newsroom.publish("recent", desk)
    newsroom.publish("excluded", newsroom.folder("jobs", news_section_exclude=True))
    newsroom.draft("draft", desk)
    newsroom.publish("page", desk, "Document")
    newsroom.draft("photo", desk, "Image", image=picture("red"))
    transaction.commit()
    return desk


def outcome(newsroom, chore, description):
    # First on its own, so that Plone's indexes have nothing left to catch up with.
    chore(newsroom.portal)
    transaction.commit()
    chore(newsroom.portal)
    for name in SAVED:
        over_http(newsroom, "PATCH", f"desk/{name}", description=description)
    try:
        transaction.commit()
    except ConflictError:
        transaction.abort()
        return "conflicts"
    return "commits"


@pytest.mark.parametrize("chore", CHORES)
def test_a_chore_ends_the_same_while_an_editor_saves(newsroom, desk, chore):
    without = outcome(newsroom, chore, "One")
    newsroom.install()
    newsroom.edit(desk["photo"])
    transaction.commit()
    assert outcome(newsroom, chore, "Two") == without
    # That step rewrites Plone's own indexes.
    assert (without == "conflicts") == (chore is import_plones_catalog_step)
    chore(newsroom.portal)
    assert newsroom.listed() == ["desk/recent"]


@pytest.mark.parametrize("chore", CHORES)
def test_a_chore_does_not_read_the_archive(newsroom, desk, monkeypatch, chore):
    newsroom.install()
    transaction.commit()
    with (
        counting(monkeypatch, record, "read_article") as reads,
        counting(monkeypatch, database, "as_committed") as connections,
    ):
        chore(newsroom.portal)
        transaction.commit()
    assert {item.id for item, _current in reads} <= {"recent", "excluded"}
    assert {item.id for (item,) in connections} <= {"recent"}


def test_the_catalog_has_nothing_of_ours(newsroom):
    newsroom.publish("a")
    catalog = newsroom.portal.portal_catalog
    assert [n for n in (*catalog.indexes(), *catalog.schema()) if "news" in n] == []
    assert newsroom.rest("@search?news_sitemap_records=x").status_code == 200
    assert "news_sitemap" not in newsroom.request("folder_contents").text
