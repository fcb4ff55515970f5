"""When an article's Publishing Date changed, and whether a person chose it.

Plone keeps neither. The article does, in an attribute that holds plain tuples.
"""

from collections.abc import Container
from collective.newssitemap.behaviors.newsvalues import own_value
from collective.newssitemap.catalog.publicationdate import AUTOMATIC
from collective.newssitemap.catalog.publicationdate import Basis
from collective.newssitemap.catalog.publicationdate import CHOSEN
from collective.newssitemap.catalog.publicationdate import DateChange
from collective.newssitemap.catalog.publicationdate import FOUND
from collective.newssitemap.catalog.publicationdate import is_at_a_transition
from collective.newssitemap.catalog.publicationdate import MINUTE
from collective.newssitemap.catalog.publicationdate import publication_date
from collective.newssitemap.catalog.publicationdate import same_minute
from collective.newssitemap.catalog.publicationdate import StateChange
from collective.newssitemap.catalog.times import now
from collective.newssitemap.catalog.times import seconds
from plone.dexterity.content import DexterityContent
from Products.CMFCore.utils import getToolByName
from zope.globalrequest import getRequest


LOG = "_news_sitemap_date_log"

# The state form and the bulk form set a date without naming it in an event.
DATE_INPUTS = ("form.widgets.effective_date", "effective_date", "effectiveDate")


def read_publication_date(
    item: DexterityContent, state: str, published_states: Container[str]
) -> tuple[int | None, Basis]:
    """The date of an item that is in `state` now. This writes nothing."""
    log = current_log(item)
    created = seconds(item.created) or 0
    history = _history(item)
    if not history or log[0].time < history[0].time - MINUTE:
        # It came into the site without a workflow.
        arrival = created if log[0].source == FOUND else log[0].time
        history.insert(0, StateChange(arrival, "" if history else state))
    if history[-1].state != state:
        # Its type got another workflow, or none, and nothing was remapped.
        history.append(StateChange(history[-1].time, state, remapped=True))
    return publication_date(created, history, log, published_states)


def read_state(item: DexterityContent) -> str:
    """The workflow state, or nothing without a workflow."""
    workflow = getToolByName(item, "portal_workflow")
    return (workflow.getCatalogVariablesFor(item) or {}).get("review_state") or ""


def stored_log(item: DexterityContent) -> list[DateChange]:
    """The log as it was written. Articles from before install have none."""
    return [DateChange(*change) for change in own_value(item, LOG, ())]


def current_log(item: DexterityContent) -> list[DateChange]:
    """The log up to the present date, even if that was set unnoticed."""
    log, date = stored_log(item), seconds(item.effective)
    if not log:
        return [DateChange(now(), date, FOUND)]
    if not same_minute(log[-1].date, date):
        modified = seconds(item.modified) or 0
        time = max(log[-1].time, min(date or modified, modified))
        log.append(DateChange(time, date, _source(item, log, date)))
    return log


def is_chosen(item: DexterityContent) -> bool:
    """Whether a person chose the present Publishing Date."""
    _time, date, source = current_log(item)[-1]
    if source == FOUND and date is not None:
        return not is_at_a_transition(date, _history(item))
    return source == CHOSEN


def write_log(item: DexterityContent, log: list[DateChange]) -> None:
    """Replace the log."""
    setattr(item, LOG, tuple(map(tuple, log)))


def log_change(item: DexterityContent, before: int | None, chosen: bool) -> None:
    """Log the Publishing Date if it changed. `before` serves where no log is yet."""
    date = seconds(item.effective)
    log = stored_log(item) or [DateChange(now(), before, FOUND)]
    if same_minute(log[-1].date, date):
        return
    first = log[0]
    is_new = item._p_mtime is None and now() - first.time <= MINUTE
    if is_new and log == [first] and first.source == FOUND:
        # Importers add an empty item first, and the date and its history later.
        write_log(item, [DateChange(now(), date, FOUND)])
        return
    form = getattr(getRequest(), "form", {})
    chosen = chosen or any(form.get(name) for name in DATE_INPUTS)
    source = CHOSEN if chosen and date else _source(item, log, date)
    write_log(item, [*log, DateChange(now(), date, source)])


def _source(item: DexterityContent, log: list[DateChange], date: int | None) -> str:
    """Where a date came from that no form is known to have set."""
    if date is None or any(same_minute(change.date, date) for change in log):
        return AUTOMATIC
    # A script that sets an empty date to now looks just like Plone's filling in.
    is_now = any(
        abs(time - date) <= MINUTE for time in (now(), seconds(item.modified) or 0)
    )
    if log[-1].date is None and (is_now or is_at_a_transition(date, _history(item))):
        return AUTOMATIC
    return CHOSEN


def _history(item: DexterityContent) -> list[StateChange]:
    """The entries of all workflows that the item ever had, oldest first."""
    histories = own_value(item, "workflow_history") or {}
    entries = [
        (time, workflow, entry)
        for workflow, history in histories.items()
        for entry in history
        if entry.get("review_state") and (time := seconds(entry.get("time")))
    ]
    entries.sort(key=lambda each: each[0])
    changes, previous = [], None
    for time, workflow, entry in entries:
        remapped = previous not in (None, workflow) and not entry.get("action")
        changes.append(StateChange(time, str(entry["review_state"]), remapped))
        previous = workflow
    return changes
