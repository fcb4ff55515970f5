"""Gives a new copy its dates, however it was made.

A copy arrives with the dates of its original. Either Plone has copied the attribute,
or a script has posted them with a new item.
"""

from collective.newssitemap.dates import rule
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.storage import ArticleDates
from collective.newssitemap.dates.storage import Snapshot


def is_new_copy(dates: ArticleDates, current: CurrentValues) -> bool:
    """Return whether an item has the dates of another one, of which it is a copy."""
    old, new = dates.snapshot, current.snapshot
    if old is not None:
        # A copy has a new UID, and it starts its history anew. The add-on may have
        # been uninstalled then, and so have missed the event.
        has_new_history = current.history[0].time > old.transition
        return dates.copied is not None or (old.uid != new.uid and has_new_history)
    if dates.source is None or dates.source.uid == new.uid:
        return False
    # An importer keeps the UID, or at least the creation date.
    return new.created >= max(dates.modified, dates.publication.published or 0)


def of_a_new_copy(
    dates: ArticleDates, current: CurrentValues, snapshot: Snapshot
) -> ArticleDates:
    """Return a copy's own dates, as they were before any change of its words."""
    original, arrival = dates.publication, dates.copied or current.history[0].time
    if dates.snapshot is not None:
        before, modified = dates.snapshot, dates.modified
        # Nobody chose the Publishing Date that it has from its original.
        own = rule.Publication(
            arrival, original.effective, original.expires, current.private
        )
        original_date = _date_of_the_original(dates, before, current, arrival)
    else:
        before, modified = _with_the_posted_text(dates, snapshot), snapshot.saved
        own = current.publication_from_history()
        original_date = dates.source.date if dates.source else None
    if original_date is not None:
        text = before.digests.text if before.digests else ""
        own = own._replace(copy=rule.Copy(original_date, text))
    return ArticleDates(own, modified, before)


def _date_of_the_original(
    dates: ArticleDates, original: Snapshot, current: CurrentValues, copied: int
) -> int | None:
    """Return the date that it had or was scheduled for. A draft has none."""
    history = [rule.StateChange(original.transition, original.state)]
    periods = rule.published_periods(history, current.states)
    past = rule.settle(dates.publication, periods, copied)
    return past.published or rule.settle(past, periods).published


def _with_the_posted_text(dates: ArticleDates, snapshot: Snapshot) -> Snapshot:
    if dates.source is None or snapshot.digests is None:
        return snapshot
    return snapshot._replace(digests=snapshot.digests._replace(text=dates.source.text))
