"""Reads and keeps an article's dates: when it appeared, and when it last changed.

An article from before the install stores nothing until it changes. Until then, its
workflow history stands in.
"""

from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.dates import changes
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import storage
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.current import history_of
from collective.newssitemap.dates.images import has_same_file
from collective.newssitemap.dates.storage import ArticleDates
from collective.newssitemap.dates.storage import Snapshot
from collective.newssitemap.times import now
from collective.newssitemap.times import seconds
from plone.dexterity.content import DexterityContent
from zope.interface import Interface


class IEarlierPublication(Interface):
    """The `Publication` that an earlier release gave the article of `CurrentValues`."""


def read(current: CurrentValues, with_digests: bool = False) -> ArticleDates:
    """Return the dates as they stand now, with the date if it has come.

    This writes nothing. Digests are made only if they are wanted, or if the article
    was saved without our knowing.
    """
    dates = storage.read(current.item)
    if dates is not None and not _is_of_the_last_save(dates, current):
        with_digests = True
    snapshot = current.full_snapshot if with_digests else current.snapshot
    if dates is None:
        dates = _first_dates(current, snapshot)
    # Nothing tells when a change was made that we did not see. In doubt, visitors have
    # found the article: it was opened early, and it was closed late.
    was_closed = current.private and not dates.publication.private
    otherwise = now() if was_closed else current.corrected(dates.publication.since)
    return changes.follow(dates, current, snapshot, otherwise)


def update(current: CurrentValues, entered: bool = False) -> ArticleDates | None:
    """Store what this transaction did to the article, and return the new dates, if any.

    For `entered`, see `changes.follow`.
    """
    stored = storage.read(current.item)
    before = _dates_before(current, stored)
    if before is None:
        return None
    before = _without_repeated_uploads(before, current)
    after = changes.follow(before, current, current.full_snapshot, now(), entered)
    if after != stored:
        storage.write(current.item, after)
    return after


def update_if_opened(item: DexterityContent) -> None:
    """Store that an article appears now, if it was opened without a reindexing."""
    stored = storage.read(item)
    if stored is not None and stored.publication.private and tree.is_public(item):
        current = CurrentValues(item)
        dates = changes.follow(stored, current, current.full_snapshot, now())
        storage.write(item, dates)


def take_publishing_date(item: DexterityContent) -> None:
    """Give Google the Publishing Date, as if a person had just entered it."""
    current = CurrentValues(item)
    if current.effective is None:
        return
    dates = read(current, with_digests=True)
    publication = rule.change(dates.publication, current.periods, now(), chosen=now())
    storage.write(item, dates._replace(publication=publication))
    item.reindexObject(idxs=["effective"])


def is_older(item: DexterityContent, time: int) -> bool:
    """Return whether an article has appeared before a time, and waits for no date."""
    if _is_untouched_since(item, time) and tree.is_public(item):
        return True  # Most of an archive is spared the rule, which takes longer.
    return read(CurrentValues(item)).publication.is_older(time)


def _is_untouched_since(item: DexterityContent, time: int) -> bool:
    """Return whether nothing that could give an article a date has happened since."""
    times = [seconds(item.modified), seconds(item.effective)]
    times += [each.time for each in history_of(item)[-1:]]
    dates = storage.read(item)
    if dates is not None:
        times.append(dates.publication.since)
    return all(each is None or each < time for each in times)


def _is_of_the_last_save(dates: ArticleDates, current: CurrentValues) -> bool:
    return dates.snapshot is not None and dates.snapshot.saved == current.snapshot.saved


def _first_dates(current: CurrentValues, snapshot: Snapshot) -> ArticleDates:
    """Return the dates to start from for an article that stores none."""
    publication = IEarlierPublication(current, None)
    if publication is None:
        publication = current.publication_from_history()
    return ArticleDates(publication, snapshot.saved, snapshot)


def _dates_before(
    current: CurrentValues, stored: ArticleDates | None
) -> ArticleDates | None:
    """Return the dates before this transaction's change, or None if it made none."""
    item = current.item
    if database.is_new(item):
        return stored or _first_dates(current, current.full_snapshot)
    if database.is_changed(item):
        if stored is not None and _is_unedited(stored, current):
            return stored
    elif not _may_depend_on_a_change(stored, current):
        return None  # It was only reindexed, as by a rebuild of the catalog.
    return _dates_as_committed(current, stored)


def _is_unedited(stored: ArticleDates, current: CurrentValues) -> bool:
    """Return whether no edit lies between the stored dates and now, as at a transition.

    An edit may be older than this transaction, if the add-on was uninstalled then.
    """
    old, new = stored.snapshot, current.full_snapshot
    if old is None:
        return True  # It is being imported.
    has_same_date = stored.publication.effective in (None, current.effective)
    return has_same_date and (old.uid, old.digests) == (new.uid, new.digests)


def _may_depend_on_a_change(
    stored: ArticleDates | None, current: CurrentValues
) -> bool:
    """Return whether a change of another item, such as its folder, may bear on it."""
    if stored is not None and stored.snapshot and stored.snapshot.digests:
        return read(current, with_digests=True) != stored
    return any(map(database.is_changed, tree.containers(current.item)))


def _dates_as_committed(
    current: CurrentValues, stored: ArticleDates | None
) -> ArticleDates | None:
    """Return the dates of the article as it was, or None if it is still the same."""
    with database.as_committed(current.item) as earlier_item:
        if storage.read(earlier_item) != stored:
            # Either this transaction has written them, or another one has since.
            return stored if database.is_changed(current.item) else None
        earlier = CurrentValues(earlier_item)
        has_same_conditions = earlier.conditions == current.conditions
        if has_same_conditions and earlier.full_snapshot == current.full_snapshot:
            return None
        if stored is None:
            return _first_dates(earlier, earlier.full_snapshot)
        return read(earlier, with_digests=True)


def _without_repeated_uploads(
    dates: ArticleDates, current: CurrentValues
) -> ArticleDates:
    """Return the dates as if they knew the uploads that brought the same file again."""
    snapshot, new = dates.snapshot, current.full_snapshot.digests
    if snapshot is None or snapshot.digests is None or new is None:
        return dates
    new_files = {field: (size, time) for field, size, time in new.uploads}
    uploads = []
    for field, size, time in snapshot.digests.uploads:
        new_size, new_time = new_files.get(field, (None, None))
        is_upload = new_size == size and new_time != time
        if is_upload and has_same_file(current.item, field):
            uploads.append((field, size, new_time))
        else:
            uploads.append((field, size, time))
    digests = snapshot.digests._replace(uploads=tuple(uploads))
    return dates._replace(snapshot=snapshot._replace(digests=digests))
