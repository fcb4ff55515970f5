"""Keeps empty entries out of our lists of texts.

A form makes one of a last Enter. The registry exports it, and then cannot import it.
"""

from collective.newssitemap.behaviors.newsvalues import items
from plone.registry.interfaces import IRecordModifiedEvent
from typing import Any
from zope import schema
from zope.component import adapter
from zope.schema.interfaces import ITextLine


SETTINGS_SCHEMA = "collective.newssitemap.interfaces.ISettings"


def entry_field() -> schema.TextLine:
    """Return the field for one entry. REST then does not refuse an empty one."""
    return schema.TextLine(required=False, missing_value="")


def tidy_entries(field: Any, value: Any) -> Any:
    """Return a list of texts without its empty entries, and any other value as is."""
    if value and ITextLine.providedBy(getattr(field, "value_type", None)):
        return items(value)
    return value


@adapter(IRecordModifiedEvent)
def tidy_setting(event: IRecordModifiedEvent) -> None:
    """Tidy a setting of ours, whether a form, REST or a script has stored it."""
    record = event.record
    if record.interfaceName != SETTINGS_SCHEMA:
        return
    tidy = tidy_entries(record.field, event.newValue)
    if tidy != event.newValue:
        record.value = tidy
