"""An article's dates as the field `news_dates`, which exporters carry.

They are not in the behavior's adapter, which Plone reads whole at each indexing.
"""

from collective.newssitemap import database
from collective.newssitemap.behaviors.article import DatesField
from collective.newssitemap.behaviors.refusal import Refused
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import storage
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.errors import log_errors
from collective.newssitemap.i18n import _
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.times import as_datetime
from collective.newssitemap.times import EARLIEST
from collective.newssitemap.times import is_future
from collective.newssitemap.times import LATEST
from collective.newssitemap.times import now
from dateutil.parser import isoparse
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.restapi.deserializer.dxfields import DefaultFieldDeserializer
from plone.restapi.serializer.dxfields import DefaultFieldSerializer
from typing import Any
from z3c.form.datamanager import AttributeField
from zope.component import adapter
from zope.interface import Interface
from zope.publisher.interfaces.browser import IBrowserRequest


# The keys that hold no time, besides "basis"
TEXTS = ("uid", "text", "original_text")
# All other times lie in the past.
PLANNED_TIMES = ("scheduled", "original")


@adapter(DatesField, IDexterityContent, Interface)
class DatesSerializer(DefaultFieldSerializer):
    """Gives the dates to an export."""

    def __call__(self) -> dict[str, Any] | None:
        with log_errors(self.context):
            return _export(self.context)
        return None


@adapter(DatesField, IDexterityContent, IBrowserRequest)
class DatesDeserializer(DefaultFieldDeserializer):
    """Refuses what no export has."""

    def __call__(self, value: Any) -> dict[str, Any] | None:
        dates = super().__call__(value)
        for key, text in (dates or {}).items():
            if not _is_valid(key, text):
                message = _(
                    "“${value}” is not a value that an export of an article has."
                )
                raise Refused(message, f"{key}: {text}")
        return dates


@adapter(IDexterityContent, DatesField)
class DatesManager(AttributeField):
    """Takes the dates over from an import."""

    def set(self, value: dict[str, Any] | None) -> None:
        """Store the dates. The writer completes them when all fields are set."""
        if value and not self._is_echo(value):
            storage.write(self.context, _import(value))

    def _is_echo(self, value: dict[str, Any]) -> bool:
        """Return whether a client sends back what it once read, and so only edits."""
        if database.is_new(self.context):
            return False
        with database.as_committed(self.context) as committed:
            dates = tracking.read(CurrentValues(committed))
        had: set[int | None] = {None}
        for publication in (dates.publication, *(e.publication for e in dates.earlier)):
            had.add(publication.date)
            if publication.copy is not None:
                had.add(publication.copy.original_date)
        return _read_time(value.get("published")) in had


def _export(article: DexterityContent) -> dict[str, Any]:
    current = CurrentValues(article)
    dates = tracking.read(current, with_digests=True)
    publication, snapshot, copy = (
        dates.publication,
        dates.snapshot,
        dates.publication.copy,
    )
    published = publication.published
    if published is not None and is_future(published):
        published = None  # It is the copy of a scheduled article.
    value = {
        "published": _write_time(published),
        "modified": _write_time(dates.modified),
        "basis": publication.basis.value,
    }
    if snapshot and snapshot.digests:
        value |= {"uid": snapshot.uid, "text": snapshot.digests.text}
    if publication.is_waiting:
        value["since"] = _write_time(publication.since)
        value["chosen"] = _write_time(publication.chosen)
        expected = rule.settle(publication, current.periods).published
        value["scheduled"] = _write_time(expected)
    if copy is not None and not copy.is_redated:
        value["original_text"] = copy.original_text
        value["original"] = _write_time(copy.original_date)
        if not copy.is_rewritten:
            value["copy_appeared"] = _write_time(publication.date)
    return value


def _import(value: dict[str, Any]) -> storage.ArticleDates:
    """Return the dates for which `_export` gave this value."""
    published = _read_time(value.get("published"))
    date, original_date = published, _read_time(value.get("original"))
    is_unchanged_copy = "copy_appeared" in value
    if is_unchanged_copy:
        date = _read_time(value["copy_appeared"])
        original_date = original_date or published
    copy = None
    if original_date is not None:
        original_text = value.get("original_text") or ""
        copy = rule.Copy(original_date, original_text, not is_unchanged_copy)
    publication = rule.Publication(
        since=_read_time(value.get("since")) or now(),
        chosen=_read_time(value.get("chosen")),
        date=date,
        basis=rule.Basis(value.get("basis", rule.Basis.GOING_PUBLIC)),
        copy=copy,
    )
    source = None
    if value.get("uid"):
        expected = published or _read_time(value.get("scheduled"))
        source = storage.Source(value["uid"], value.get("text") or "", expected)
    modified = _read_time(value.get("modified")) or 0
    return storage.ArticleDates(publication, modified, snapshot=None, source=source)


def _is_valid(key: str, text: Any) -> bool:
    if key == "basis":
        return text in list(rule.Basis) and text != rule.Basis.ORIGINAL
    if not text:
        return True
    if not isinstance(text, str):
        return False
    if key in TEXTS:
        return True
    try:
        time = isoparse(text)
        if time.tzinfo is None or not EARLIEST <= time.timestamp() <= LATEST:
            return False
        return key in PLANNED_TIMES or not is_future(time.timestamp())
    except (ValueError, OverflowError):
        return False


def _write_time(time: int | None) -> str | None:
    return None if time is None else write_date(as_datetime(time))


def _read_time(text: str | None) -> int | None:
    return int(isoparse(text).timestamp()) if text else None
