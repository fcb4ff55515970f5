"""The dates that an article stores: when it appeared, and when it last changed.

Plone keeps neither. An article from before the install stores nothing until it
changes, and its workflow history stands in.
"""

from collective.newssitemap import database
from collective.newssitemap import tree
from collective.newssitemap.dates import rule
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.current import history_of
from collective.newssitemap.dates.current import Seen
from collective.newssitemap.times import now
from collective.newssitemap.times import seconds
from plone.dexterity.content import DexterityContent
from typing import NamedTuple
from zope.interface import Interface


ATTRIBUTE = "_news_sitemap_facts"


class IEarlierDating(Interface):
    """The `Dating` that an earlier release gave the article of an `CurrentValues`."""


class Facts(NamedTuple):
    """What an article stores, as plain dicts."""

    dating: rule.Dating
    modified: int  # When what readers see last changed
    seen: Seen | None  # None while an import is still filling the article in


def read(look: CurrentValues) -> Facts:
    """The facts as they stand, with the date if it has come. This writes nothing."""
    facts = stored(look.item) or _first(look, look.seen)
    was_saved = facts.seen and facts.seen.saved != look.seen.saved
    seen = look.seen_in_full if was_saved else look.seen
    # Nothing tells when a change that no reindexing followed was made.
    return _follow(facts, look, seen, facts.dating.since)


def update(look: CurrentValues, entered: bool = False) -> None:
    """Store what this transaction did. A person may have `entered` the date."""
    item, seen, before = look.item, look.seen_in_full, stored(look.item)
    after = before and _follow(before, look, seen, now(), entered)
    if before and after == before:
        return
    if not before and not any(map(database.is_changed, tree.containers(item))):
        return
    if not database.is_new(item) and not (before and item._p_changed):
        with database.as_committed(item) as committed:
            if stored(committed) == before:
                earlier = CurrentValues(committed)
                first = _first(earlier, earlier.seen_in_full)
                if (first, earlier.closed) == (_first(look, seen), look.closed):
                    return  # It was only reindexed, as by a catalog rebuild.
                before = read(earlier) if before else first
                after = _follow(before, look, seen, now(), entered)
    write(item, after or _follow(_first(look, seen), look, seen, now()))


def stored(item: DexterityContent) -> Facts | None:
    """The facts as they were written."""
    if not (plain := tree.own_value(item, ATTRIBUTE)):
        return None
    dating = plain["dating"] | {"basis": rule.Basis(plain["dating"]["basis"])}
    seen = plain["seen"] and Seen(**plain["seen"])
    return Facts(rule.Dating(**dating), plain["modified"], seen)


def write(item: DexterityContent, facts: Facts) -> None:
    """Store facts that name no class of ours, so that they outlive an uninstall."""
    dating = facts.dating._asdict() | {"basis": facts.dating.basis.value}
    seen = facts.seen and facts.seen._asdict()
    plain = {"dating": dating, "modified": facts.modified, "seen": seen}
    setattr(item, ATTRIBUTE, plain)


def of_a_copy(original: DexterityContent) -> Facts:
    """The facts that a copy starts with. It is closed until it has been pasted."""
    dating, modified, _seen = read(look := CurrentValues(original))
    return Facts(rule.copy(dating, now(), closed=True), modified, look.seen_in_full)


def with_date_of(item: DexterityContent, source: CurrentValues, chosen: bool) -> Facts:
    """The facts of an item that is about to get another version's Publishing Date."""
    look = CurrentValues(item)
    facts = read(look) if stored(item) else _first(look, look.seen_in_full)
    if rule.same_minute(source.effective, look.effective):
        return facts
    terms = {"effective": source.effective, "chosen": now() if chosen else None}
    dating = rule.change(facts.dating, look.periods, now(), **terms)
    return facts._replace(dating=dating)


def take_publishing_date(item: DexterityContent) -> None:
    """Give Google the Publishing Date, as if a person had just entered it."""
    look = CurrentValues(item)
    if look.effective is not None:
        facts = read(look)
        dating = rule.change(facts.dating, look.periods, now(), chosen=now())
        write(item, Facts(dating, facts.modified, look.seen_in_full))
        item.reindexObject(idxs=["effective"])


def _first(look: CurrentValues, seen: Seen) -> Facts:
    """For an article that stores nothing."""
    return Facts(IEarlierDating(look, None) or look.dating(), seen.saved, seen)


def _follow(
    facts: Facts, look: CurrentValues, seen: Seen, otherwise: int, entered: bool = False
) -> Facts:
    """Take in what has changed since the facts were written."""
    dating, modified, last = _on_arrival(facts, look, seen)
    periods = look.periods
    if seen.state and not last.state:
        # Its type got a first workflow.
        periods = [(dating.since, look.history[0].time), *periods]

    time = min(_time_of_change(last, seen, otherwise), now())
    if any(getattr(dating, name) != value for name, value in look.terms.items()):
        old, new = dating.effective, look.effective
        dating = rule.change(dating, periods, time, **look.terms)
        # The edit form puts an untouched date into the server's present zone.
        as_typed = (old and old + last.offset, new and new + seen.offset)
        if not (
            rule.same_minute(old, new) or (entered and rule.same_minute(*as_typed))
        ):
            is_chosen = new and (entered or look.is_chosen(old))
            is_other = not rule.same_minute(new, dating.published)
            dating = dating._replace(chosen=time if is_chosen and is_other else None)

    if seen.saved < last.saved:
        modified = min(modified, seen.saved)  # An import has put Plone's date back.
    if not seen.looks:
        seen = seen._replace(words=last.words, looks=last.looks)
    elif last.looks not in ("", seen.looks):
        modified = max(modified, time)
        if seen.words != last.words:
            dating = rule.rewrite(dating, periods, time)
    return Facts(rule.settle(dating, periods, now()), modified, seen)


def _on_arrival(
    facts: Facts, look: CurrentValues, seen: Seen
) -> tuple[rule.Dating, int, Seen]:
    """The facts to start from, which differ after an import or an unseen copy."""
    (dating, modified, last), arrival = facts, look.history[0].time
    if last is None:
        since = max(dating.since, arrival)
        return dating._replace(since=since, **look.terms), modified, seen
    if seen.created < last.created - rule.MINUTE:
        # Only an import sets the creation date back, and it brings the history too.
        return look.dating(), seen.saved, seen
    if seen.uid != last.uid and arrival > last.transition:
        # A copy starts its history anew. No event tells while we are uninstalled.
        until_copied = [rule.StateChange(last.transition, last.state)]
        periods = rule.published_periods(until_copied, look.states)
        original = rule.settle(dating, periods, arrival)
        dating = rule.copy(original, arrival, look.closed)
    return dating, modified, last


def _time_of_change(last: Seen, seen: Seen, otherwise: int) -> int:
    """Better than the time of the commit, which a long script reaches much later."""
    saved = seen.saved if seen.saved > last.saved else None
    if seen.transition == last.transition:
        return saved or otherwise
    # An embargo that comes with a transition must not count as set after it.
    is_apart = saved and not 0 <= saved - seen.transition <= rule.MINUTE
    return saved if saved and is_apart else seen.transition


def is_older(item: DexterityContent, time: int) -> bool:
    """Return whether an article has appeared before a time, and waits for no date."""
    facts, history = stored(item), history_of(item)
    times = (
        seconds(item.modified),
        seconds(item.effective),
        history[-1].time if history else None,
        facts.dating.since if facts else None,
    )
    if all(not each or each < time for each in times) and tree.is_public(item):
        return True
    dating = read(CurrentValues(item)).dating
    return not dating.is_waiting and (dating.published or 0) < time
