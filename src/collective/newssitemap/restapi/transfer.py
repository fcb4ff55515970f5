"""An article's dates as the field `news_dates`, which exporters carry.

They are not in the behavior's adapter, which Plone reads whole at each indexing.
"""

from collective.newssitemap import database
from collective.newssitemap.behaviors.article import DatesField
from collective.newssitemap.dates import rule
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from collective.newssitemap.errors import log_errors
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.times import as_datetime
from collective.newssitemap.times import now
from dateutil.parser import isoparse
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.restapi.serializer.dxfields import DefaultFieldSerializer
from typing import Any
from z3c.form.datamanager import AttributeField
from zope.component import adapter
from zope.interface import Interface


@adapter(DatesField, IDexterityContent, Interface)
class DatesSerializer(DefaultFieldSerializer):
    """Gives the dates to an export."""

    def __call__(self) -> dict[str, Any] | None:
        with log_errors(self.context):
            return _export(self.context)
        return None


@adapter(IDexterityContent, DatesField)
class DatesManager(AttributeField):
    """Takes the dates over from an import."""

    def set(self, value: dict[str, Any] | None) -> None:
        """The importer goes on to set other fields. The writer then completes this."""
        if not value or self._is_echo(value):
            return
        texts = {key: text for key, text in value.items() if text and key != "basis"}
        times = {key: int(isoparse(text).timestamp()) for key, text in texts.items()}
        is_copy = "copy_appeared" in value
        dating = rule.Dating(
            since=times.get("since", now()),
            chosen=times.get("chosen"),
            date=times.get("copy_appeared" if is_copy else "published"),
            basis=rule.Basis(value.get("basis", rule.Basis.GOING_PUBLIC)),
            original=times.get("published") if is_copy else None,
        )
        tracking.write(
            self.context, tracking.Facts(dating, times.get("modified", 0), None)
        )

    def _is_echo(self, value: dict[str, Any]) -> bool:
        """A client that sends back all that it has read is editing, not importing."""
        if database.is_new(self.context):
            return False
        with database.as_committed(self.context) as committed:
            return _export(committed)["published"] == value.get("published")


def _export(article: DexterityContent) -> dict[str, Any]:
    dating, modified, _seen = tracking.read(CurrentValues(article))
    times = {"published": dating.published, "modified": modified}
    if dating.original:
        times["copy_appeared"] = dating.date
    if dating.is_waiting:
        times |= {"since": dating.since, "chosen": dating.chosen}
    texts = {key: time and write_date(as_datetime(time)) for key, time in times.items()}
    return texts | {"basis": dating.basis.value}
