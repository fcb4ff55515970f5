"""Brings stored dates up to date with all that has happened to the article since."""

from collective.newssitemap.dates import copies
from collective.newssitemap.dates import rule
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.storage import ArticleDates
from collective.newssitemap.dates.storage import Snapshot
from collective.newssitemap.times import now
from typing import NamedTuple


# Besides the first, for which a revert is most likely
KEPT_REDATINGS = 20


class Change(NamedTuple):
    """The article when its dates were stored, and now."""

    old: Snapshot
    new: Snapshot
    time: int
    periods: rule.Periods


def follow(
    dates: ArticleDates,
    current: CurrentValues,
    snapshot: Snapshot,
    otherwise: int,
    entered: bool = False,
) -> ArticleDates:
    """Return the dates of the article as it is now, which `snapshot` shows.

    A change that left no time in Plone's data counts as made at `otherwise`. If a form
    has named the Publishing Date as changed, that is `entered`.
    """
    dates = _after_a_wrong_clock(dates, current)
    if copies.is_new_copy(dates, current):
        dates = copies.of_a_new_copy(dates, current, snapshot)
    else:
        dates = _after_an_import(dates, current, snapshot)

    change = _compare(dates.snapshot or snapshot, snapshot, current, otherwise)
    dates = _after_a_new_publishing_date(dates, current, change, entered)
    dates = _after_new_conditions(dates, current, change)
    dates = _after_an_edit(dates, change)

    publication = rule.settle(dates.publication, change.periods, now())
    return dates._replace(publication=publication, snapshot=change.new)


def with_publishing_date(
    dates: ArticleDates,
    periods: rule.Periods,
    time: int,
    effective: int | None,
    is_chosen: bool,
) -> ArticleDates:
    """Return the dates with another Publishing Date, and keep the past for a revert."""
    past = rule.change(dates.publication, periods, time)
    if not past.is_waiting:
        first, *later = *dates.earlier, rule.EarlierPublication(time, past)
        dates = dates._replace(earlier=(first, *later[-KEPT_REDATINGS:]))
    chosen = time if is_chosen else None
    return dates._replace(publication=past._replace(effective=effective, chosen=chosen))


def _after_a_wrong_clock(dates: ArticleDates, current: CurrentValues) -> ArticleDates:
    """Drop or correct the stored times that lie in the future."""
    corrected = current.corrected
    publication, snapshot = dates.publication, dates.snapshot
    earlier = tuple(
        each._replace(until=corrected(each.until))
        for each in dates.earlier
        if _has_true_date(each.publication, current)
    )
    if not _has_true_date(publication, current):
        before = rule.Publication(0, copy=publication.copy)
        if earlier:
            before = earlier[-1].publication
        publication = publication._replace(
            date=before.date, basis=before.basis, copy=before.copy, created=None
        )
    publication = publication._replace(since=corrected(publication.since))
    if publication.chosen is not None:
        publication = publication._replace(chosen=corrected(publication.chosen))
    if snapshot is not None:
        snapshot = snapshot._replace(
            transition=corrected(snapshot.transition),
            created=corrected(snapshot.created),
            saved=corrected(snapshot.saved),
        )
    return dates._replace(
        publication=publication,
        modified=corrected(dates.modified),
        snapshot=snapshot,
        earlier=earlier,
    )


def _has_true_date(publication: rule.Publication, current: CurrentValues) -> bool:
    times = (publication.date, publication.created)
    return all(time is None or current.corrected(time) == time for time in times)


def _after_an_import(
    dates: ArticleDates, current: CurrentValues, snapshot: Snapshot
) -> ArticleDates:
    """Start from the imported dates, or else from the imported history."""
    if dates.snapshot is None:
        since = max(dates.publication.since, current.history[0].time)
        publication = dates.publication._replace(since=since, **current.conditions)
        return ArticleDates(publication, dates.modified, snapshot)
    # Only an import sets the creation date back, and it brings the history too.
    if snapshot.created < dates.snapshot.created - rule.MINUTE:
        publication = current.publication_from_history()
        return ArticleDates(publication, snapshot.saved, snapshot)
    return dates


def _compare(
    old: Snapshot, new: Snapshot, current: CurrentValues, otherwise: int
) -> Change:
    # Digests that are not known count as unchanged.
    old = old._replace(digests=old.digests or new.digests)
    new = new._replace(digests=new.digests or old.digests)
    periods = current.periods
    if new.state and not old.state:
        # Its type got a first workflow. Before that, it had no history.
        periods = [(old.created, current.history[0].time), *periods]
    time = min(_time_of_change(old, new, otherwise), now())
    return Change(old, new, time, periods)


def _time_of_change(old: Snapshot, new: Snapshot, otherwise: int) -> int:
    """Return when the change was made: at the last save or transition, or `otherwise`.

    That is better than the time of the commit, which a long script reaches much later.
    """
    was_saved = new.saved > old.saved
    if new.transition == old.transition:
        return new.saved if was_saved else otherwise
    # An embargo that comes with a transition must not count as set after it.
    is_with_the_transition = 0 <= new.saved - new.transition <= rule.MINUTE
    if was_saved and not is_with_the_transition:
        return new.saved
    return new.transition


def _after_a_new_publishing_date(
    dates: ArticleDates, current: CurrentValues, change: Change, entered: bool
) -> ArticleDates:
    """Follow a Publishing Date that was set, changed or cleared."""
    old, new = dates.publication.effective, current.effective
    if rule.same_minute(old, new):
        return dates
    if entered and _is_typed_alike(old, new, change):
        return dates
    is_chosen = new is not None and (entered or current.is_chosen(old))
    past = rule.settle(dates.publication, change.periods, change.time - 1)
    if rule.same_minute(new, past.published):
        is_chosen = False  # Readers now see the date that Google has already.
    return with_publishing_date(dates, change.periods, change.time, new, is_chosen)


def _is_typed_alike(old: int | None, new: int | None, change: Change) -> bool:
    """Return whether the edit form only put a date into the server's present zone."""
    if old is None or new is None:
        return False
    return rule.same_minute(old + change.old.offset, new + change.new.offset)


def _after_new_conditions(
    dates: ArticleDates, current: CurrentValues, change: Change
) -> ArticleDates:
    """Follow a new Expiration Date, and a folder that was opened or closed."""
    publication = dates.publication
    if publication == publication._replace(**current.conditions):
        return dates
    publication = rule.change(
        publication, change.periods, change.time, **current.conditions
    )
    return dates._replace(publication=publication)


def _after_an_edit(dates: ArticleDates, change: Change) -> ArticleDates:
    """Follow a change of what readers see."""
    publication, modified = dates.publication, dates.modified
    if change.new.saved < change.old.saved:
        modified = min(modified, change.new.saved)  # An import has put it back.
    old, new = change.old.digests, change.new.digests
    if old is None or new is None:
        return dates._replace(modified=modified)

    if publication.copy and not publication.copy.original_text:
        # It was imported or stored without that digest, and so far it is unchanged.
        copy = publication.copy._replace(original_text=old.text)
        publication = publication._replace(copy=copy)
    if old != new:
        modified = max(modified, change.time)
    if old.text != new.text:
        publication = rule.change_text(
            publication, change.periods, change.time, old.text, new.text
        )
    return dates._replace(publication=publication, modified=modified)
