"""The one writer of the store. It runs before the commit, once for each item.

A transaction only notes paths. All else is read from persistent state, which a
rollback to a savepoint puts right.
"""

from collections.abc import Iterable
from collections.abc import Sequence
from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.articledata import pictures
from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.controlpanel.settings import is_installed
from collective.newssitemap.dates import images
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.errors import log_errors
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.store import record
from collective.newssitemap.store import rows
from collective.newssitemap.store import trees
from collective.newssitemap.store.trees import Store
from collective.newssitemap.times import now
from functools import partial
from plone.app.contenttypes.interfaces import IImage
from plone.dexterity.content import DexterityContent
from plone.uuid.interfaces import IUUID
from Products.CMFCore.indexing import processQueue
from Products.CMFPlone.Portal import PloneSite
from typing import NamedTuple
from zope.component.hooks import site

import transaction


WRITTEN_AT_ONCE = 50
# ZODB keeps each changed item in memory until the next savepoint.
HELD_AT_ONCE = 100

# An item's site, and its physical path
Location = tuple[PloneSite, str]


class Pending:
    """The items that one transaction has noted."""

    def __init__(self) -> None:
        self.noted: set[Location] = set()
        self.unwritten: set[Location] = set()
        self.changeable: set[Location] = set()
        self.changed_stores: set[PloneSite] = set()


class Found(NamedTuple):
    """What lies at a path. One item can be an article, an Image and a section."""

    item: DexterityContent | None = None
    article: record.ArticleRecord | None = None
    image: record.ImageRecord | None = None
    section: record.Section | None = None
    failed: bool = False


def schedule(portal: PloneSite, path: str, may_change_item: bool = True) -> None:
    """Have the store agree with the item at a path before the commit.

    With `may_change_item`, the article's own dates are brought up to date too.
    """
    pending = database.of_this_transaction(Pending)
    if not pending.noted:
        transaction.get().addBeforeCommitHook(_before_commit)
    pending.noted.add((portal, path))
    pending.unwritten.add((portal, path))
    if may_change_item:
        pending.changeable.add((portal, path))


def is_unwritten(portal: PloneSite, path: str) -> bool:
    """Return whether the item at a path is noted already, and waits to be written."""
    return (portal, path) in database.of_this_transaction(Pending).unwritten


def flush() -> None:
    """Write now. Readers call this, to see the changes of their own transaction."""
    processQueue()
    pending = database.of_this_transaction(Pending)
    while pending.unwritten:
        with database.sharing_one_connection():
            _write_some_pending(pending)
        if pending.unwritten:
            transaction.savepoint(optimistic=True)


def write_in_steps(portal: PloneSite, paths: Sequence[str]) -> int:
    """Write many items in short transactions, as part of `database.run_apart`.

    Return for how many of them the store was wrong.
    """

    def write_records(start: int) -> int:
        some = paths[start : start + WRITTEN_AT_ONCE]
        return sum(write(portal, path) for path in some)

    starts = range(0, len(paths), WRITTEN_AT_ONCE)
    return sum(database.commit_step(portal, write_records, start) for start in starts)


def write(portal: PloneSite, path: str, may_change_item: bool = False) -> bool:
    """Make the store agree with the item at a path, and return whether it did not.

    The item's site must be the active one.
    """
    if not is_installed(portal):
        return False
    store = Store.of(portal)
    # The article's dates are kept even while the site has no store yet.
    kept_since = now() if store is None else store.kept_since
    found = _update_and_read(portal, path, may_change_item, kept_since)
    if store is None:
        return False
    has_changed = [
        _store_article(store, portal, path, found.article),
        _store_image(store, path, found),
        _store_section(store, path, found),
    ]
    adapter_failed = found.article is not None and found.article.failed
    store.set_unreadable(path, found.failed or adapter_failed)
    if found.item is not None and any(has_changed):
        database.depend_on(found.item)  # Somebody may be editing it.
    if found.article is not None:
        # Not in a rebuild of the catalog, which would then conflict with editors.
        if not may_change_item or database.is_changed(found.item):
            store.set_catalog_id(path, portal["portal_catalog"].getrid(path))
        _store_linked_images(store, portal, found.article.linked_images)
    return any(has_changed)


def _write_some_pending(pending: Pending) -> None:
    for _ in range(min(len(pending.unwritten), HELD_AT_ONCE)):
        portal, path = pending.unwritten.pop()
        with site(portal):
            if write(portal, path, (portal, path) in pending.changeable):
                pending.changed_stores.add(portal)


def _update_and_read(
    portal: PloneSite, path: str, may_change_item: bool, kept_since: int
) -> Found:
    """Return what lies at a path, after storing on it what follows from its change."""
    if not is_within(path, tree.path_of(portal)):
        return Found()  # The site was renamed, or it is a copy of another.
    section = None
    with log_errors(path):
        item = tree.item_at(portal, path)
        if not isinstance(item, DexterityContent):
            return Found()
        section = record.read_section(item)
        image = _update_and_read_image(item, may_change_item)
        article = _update_and_read_article(item, may_change_item, kept_since)
        return Found(item, article, image, section)
    return Found(section=section, failed=True)


def _update_and_read_image(
    item: DexterityContent, may_change_item: bool
) -> record.ImageRecord | None:
    if may_change_item and IImage.providedBy(item):
        images.update(item)
        _register_picture(item, ["image"])
    return record.read_image(item)


def _update_and_read_article(
    item: DexterityContent, may_change_item: bool, kept_since: int
) -> record.ArticleRecord | None:
    """Return the item's record, or None if it is no article or an old one."""
    if not is_article(item):
        return None
    current = CurrentValues(item)
    if may_change_item:
        with log_errors(item):
            dates = tracking.update(current)
            _register_picture(item, current.data.images)
            if dates is not None and dates.publication.is_older(kept_since):
                return None
    article = record.read_article(item, current)
    if article.date is not None and article.date < kept_since:
        return None
    return article


def _register_picture(item: DexterityContent, images: Iterable[object]) -> None:
    """Register the address of the picture that a changed item holds itself.

    Plone does that itself when it indexes the item, but not for a cropped scale, and
    not in a script without a request.
    """
    if database.is_changed(item):
        fields = [each for each in images if isinstance(each, str)]
        pictures.register_address(item, fields)


def _store_article(
    store: Store, portal: PloneSite, path: str, article: record.ArticleRecord | None
) -> bool:
    if article is None:
        return store.set_article(path, None, None)
    rid = portal["portal_catalog"].getrid(path)
    return store.set_article(path, article.dump(), article.date, rid)


def _store_image(store: Store, path: str, found: Found) -> bool:
    if found.image is None:
        return store.set_image(path, None)
    return store.set_image(path, found.image.dump(), IUUID(found.item, ""))


def _store_section(store: Store, path: str, found: Found) -> bool:
    if found.section is not None:
        return store.set_section(path, found.section.dump())
    if found.failed:
        return False  # An error must not lift an exclusion.
    return store.set_section(path, None)


def _store_linked_images(store: Store, portal: PloneSite, uids: Sequence[str]) -> None:
    """Give the Images that an article shows a record, so that no fetch loads them."""
    for uid, path in rows.paths_of(portal, uids).items():
        with log_errors(path):
            item = tree.item_at(portal, path)
            image = record.read_image(item)
            if image and store.set_image(path, image.dump(), uid):
                database.depend_on(item)  # Somebody may be closing or replacing it.


def _before_commit() -> None:
    pending = database.of_this_transaction(Pending)
    # A rollback may have undone what was written for a reader.
    pending.unwritten.update(pending.noted)
    flush()
    for portal in {portal for portal, _path in pending.noted}:
        paths = [path for each, path in pending.noted if each == portal]
        arguments = (portal, paths, _last_scan(portal))
        transaction.get().addAfterCommitHook(_write_again_after_a_scan, arguments)
    pending.noted.clear()
    while pending.changed_stores:
        portal = pending.changed_stores.pop()
        store = Store.of(portal)
        if store is not None and not store.is_pruned_today:
            database.after_commit(portal, _prune)


def _write_again_after_a_scan(
    is_committed: bool, portal: PloneSite, paths: list[str], last_scan: int | None
) -> None:
    """Write the items again if an install or a new setting came in the meantime.

    This transaction wrote them by the old settings, and the scan for the new ones may
    have read them before this commit.
    """
    if is_committed and _last_scan(portal) not in (None, last_scan):
        database.run_apart(portal, partial(write_in_steps, paths=paths))


def _last_scan(portal: PloneSite) -> int | None:
    store = Store.of(portal)
    return None if store is None else store.last_scan


def _prune(portal: PloneSite) -> None:
    """Drop old records. Deletions may conflict, so no editor's transaction has them."""
    store = Store.of(portal)
    if store is not None:
        database.commit_step(portal, store.count_today)
        for shard in range(trees.SHARDS):
            database.commit_step(portal, store.prune, shard)
