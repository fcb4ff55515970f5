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
    """None for an article that no earlier release has dated."""
    if log := [Change(*each) for each in tree.own_value(current.item, LOG, ())]:
        return _from_log(current, log)
    portal = tree.site_around(current.item)
    if (until := tree.own_value(portal, FIRST_RULE_UNTIL)) and current.periods:
        date, basis = _first_rule(current)
        if max(date, current.periods[0][0]) <= until:
            return current.publication_from_history()._replace(
                date=date, basis=basis, chosen=None
            )
    return None


def _first_rule(current: CurrentValues) -> tuple[int, Basis]:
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
    # Each time that it came into view, and the position of the change then in force
    ends = [*(each.time for each in log[1:]), inf]
    appearances = [
        (time, position)
        for position, each in enumerate(log)
        for start, end in periods
        if (time := max(start, each.time, each.date or start)) < ends[position]
        and (time < end or time == start)
        and time <= now()
    ]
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
        if after := [time for time, position in appearances if position >= choices[-1]]:
            publication = rule.appear(
                publication._replace(effective=chosen.date), after[0]
            )
    return publication._replace(effective=current.effective)


def _complete(current: CurrentValues, log: list[Change], arrival: int) -> list[Change]:
    """The log from the article's arrival up to its present Publishing Date."""
    (time, date, source), *rest = log
    if not rule.same_minute(log[-1].date, new := current.effective):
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
