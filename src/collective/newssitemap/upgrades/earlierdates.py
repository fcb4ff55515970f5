"""The dates that the releases before profile 1002 gave, by their own rules.

An article is converted when it is read, and stores the result when it next changes.
So the upgrade step writes to no article, and an article that was out of reach then,
as in a site where the add-on was uninstalled, keeps its date all the same.
"""

from collective.newssitemap import tree
from collective.newssitemap.dates import rule
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.dates.current import history_of
from collective.newssitemap.dates.rule import Basis
from collective.newssitemap.dates.rule import MINUTE
from collective.newssitemap.dates.tracking import IEarlierPublication
from collective.newssitemap.times import now
from math import inf
from typing import NamedTuple
from zope.component import adapter
from zope.interface import implementer


# On an article: its changes of the Publishing Date, as profile 1001 logged them
LOG = "_news_sitemap_date_log"
# On the site: until when profile 1000 gave the dates
FIRST_RULE_UNTIL = "_news_sitemap_first_rule_until"


class Change(NamedTuple):
    """From `time` on, the Publishing Date was `date`."""

    time: int
    date: int | None
    source: str  # found, inherited, chosen or automatic


@implementer(IEarlierPublication)
@adapter(CurrentValues)
def earlier_publication(current: CurrentValues) -> rule.Publication | None:
    """Return the publication that an earlier release gave an article, if one did."""
    log = [Change(*each) for each in tree.own_value(current.item, LOG, ())]
    if log:
        return _from_log(current, log)
    until = tree.own_value(tree.site_around(current.item), FIRST_RULE_UNTIL)
    if not until or not current.periods:
        return None
    date, basis = _first_rule(current)
    first_published, _end = current.periods[0]
    if max(date, first_published) > until:
        return None
    publication = current.publication_from_history()
    return publication._replace(date=date, basis=basis, chosen=None)


def _first_rule(current: CurrentValues) -> tuple[int, Basis]:
    """Return the date that profile 1000 gave."""
    created, effective = current.snapshot.created, current.effective
    arrival = current.history[0].time
    times = (each.time for each in current.history if each.state in current.states)
    public = next(times, current.history[-1].time)
    later = [each.time for each in current.history[1:] if each.time > public]
    if effective is None or any(0 <= time - effective <= MINUTE for time in later):
        if created < arrival - MINUTE:
            return created, Basis.CREATED
    elif effective < arrival - MINUTE or effective > public:
        return effective, Basis.PUBLISHING_DATE
    return public, Basis.GOING_PUBLIC if current.snapshot.state else Basis.CREATED


def _from_log(current: CurrentValues, log: list[Change]) -> rule.Publication:
    """Return the publication by the log and the rule of profile 1001."""
    first, arrival, periods = log[0], current.history[0].time, current.periods
    history = history_of(current.item)
    if not history or first.time < arrival - MINUTE:
        # It came into the site without a workflow.
        start = current.snapshot.created if first.source == "found" else first.time
        periods = [(start, arrival), *periods] if history else periods
        arrival = start
    log = _complete(current, log, arrival)
    last = log[-1]
    choices = [
        position
        for position, each in enumerate(log)
        if each.source == "chosen"
        and each.date
        and rule.same_minute(each.date, last.date)
    ]
    appearances = _appearances(log, periods)
    publication = rule.Publication(last.time, current.effective, current.expires)
    if appearances:
        time, position = appearances[0]
        is_imported = (
            current.snapshot.created < arrival - MINUTE and first.source != "inherited"
        )
        if (is_imported or not history) and log[position].date is None:
            time = current.snapshot.created if is_imported else time
            publication = publication._replace(basis=Basis.CREATED)
        publication = publication._replace(date=time)
    if choices:
        chosen = log[choices[-1]]
        publication = publication._replace(chosen=chosen.time)
        after = [time for time, position in appearances if position >= choices[-1]]
        if after:
            publication = rule.appear(
                publication._replace(effective=chosen.date), after[0]
            )
    return publication._replace(effective=current.effective)


def _appearances(log: list[Change], periods: rule.Periods) -> list[tuple[int, int]]:
    """Return each time at which it came into view, and which change was in force."""
    found = []
    ends = [*(each.time for each in log[1:]), inf]
    for position, change in enumerate(log):
        for start, end in periods:
            time = max(start, change.time, change.date or start)
            is_published = time < end or time == start
            if is_published and time < ends[position] and time <= now():
                found.append((time, position))
    return found


def _complete(current: CurrentValues, log: list[Change], arrival: int) -> list[Change]:
    """Return the log from the article's arrival up to its present Publishing Date."""
    (time, date, source), *rest = log
    new = current.effective
    if not rule.same_minute(log[-1].date, new):
        # It changed while the add-on was uninstalled, or waited for its upgrade step.
        is_known = any(rule.same_minute(each.date, new) for each in log)
        is_chosen = not is_known and current.is_chosen(log[-1].date)
        changed = max(
            log[-1].time, min(new or current.snapshot.saved, current.snapshot.saved)
        )
        rest.append(Change(changed, new, "chosen" if is_chosen else "automatic"))
    if date is None or source != "found":
        return [Change(arrival, date, source), *rest]
    if rule.is_at_a_transition(date, [c for c in current.history if c.time <= time]):
        filled_in = Change(max(arrival, date), date, "automatic")
        return [Change(arrival, None, "automatic"), filled_in, *rest]
    return [Change(arrival, date, "chosen"), *rest]
