"""Keeps the store in step with the settings and the content types."""

from collective.newssitemap import behaviors
from collective.newssitemap import tree
from collective.newssitemap.articledata.pictures import SCALES_SETTING
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.store import rows
from collective.newssitemap.store import scan
from collective.newssitemap.store import writer
from plone.dexterity.interfaces import IDexterityFTI
from plone.registry.interfaces import IRecordModifiedEvent
from typing import Any
from zope.component import adapter
from zope.component.hooks import site
from zope.lifecycleevent.interfaces import IObjectModifiedEvent


@adapter(IRecordModifiedEvent)
def follow_types(event: IRecordModifiedEvent) -> None:
    """Give a newly chosen type the behavior, and find its articles."""
    portal = _site_of(event, settings.TYPES_SETTING)
    if portal is None:
        return
    added = set(event.newValue or ()) - set(event.oldValue or ())
    if added:
        with site(portal):
            enable_behavior(behaviors.ARTICLE_BEHAVIOR, sorted(added))
        scan.schedule(portal)


@adapter(IRecordModifiedEvent)
def follow_states(event: IRecordModifiedEvent) -> None:
    """Read the articles again, because the published states go into their dates."""
    portal = _site_of(event, settings.STATES_SETTING)
    if portal is not None and set(event.newValue or ()) != set(event.oldValue or ()):
        scan.schedule(portal)


@adapter(IRecordModifiedEvent)
def follow_scales(event: IRecordModifiedEvent) -> None:
    """Renew the recent records, because each names one of Plone's image scales."""
    portal = _site_of(event, SCALES_SETTING)
    if portal is not None and settings.is_changed(event):
        for path in rows.Rows(portal).recent_paths():
            writer.schedule(portal, path, may_change_item=False)


@adapter(IDexterityFTI, IObjectModifiedEvent)
def follow_behaviors(fti: Any, event: IObjectModifiedEvent) -> None:
    """Renew the records of a type and the sections, whose values need the behaviors."""
    changed = {getattr(each, "attribute", "") for each in event.descriptions or ()}
    portal = tree.site_around(fti)
    if "behaviors" not in changed or portal is None:
        return
    stored = rows.Rows(portal)
    paths = [section.path for section in stored.sections()]
    for row in map(rows.unpack, stored.recent()):
        if row.record.portal_type == fti.getId():
            paths.append(row.path)
    for path in paths:
        writer.schedule(portal, path, may_change_item=False)


def _site_of(event: IRecordModifiedEvent, setting: str) -> Any:
    """Return the site in which this setting was changed. None for any other event."""
    if event.record.__name__ != setting:
        return None
    return settings.site_of(event.record)
