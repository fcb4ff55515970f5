"""Keeps the store in step with the settings, the content types and the catalog."""

from collective.newssitemap import behaviors
from collective.newssitemap import tree
from collective.newssitemap.articledata.pictures import SCALES_SETTING
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.dates import tracking
from collective.newssitemap.errors import log_errors
from collective.newssitemap.store import rows
from collective.newssitemap.store import scan
from collective.newssitemap.store import writer
from collective.newssitemap.store.trees import Scope
from collective.newssitemap.store.trees import Store
from inspect import ismethod
from plone.base.interfaces import IPloneCatalogTool
from plone.dexterity.interfaces import IDexterityFTI
from plone.registry.interfaces import IRecordModifiedEvent
from Products.CMFPlone.Portal import PloneSite
from typing import Any
from zope.component import adapter
from zope.component.hooks import site
from zope.lifecycleevent.interfaces import IObjectModifiedEvent
from ZPublisher.HTTPRequest import HTTPRequest
from ZPublisher.interfaces import IPubBeforeCommit


@adapter(IRecordModifiedEvent)
def follow_settings(event: IRecordModifiedEvent) -> None:
    """Compare the store with the site when a record is set that it depends on.

    The event's old value is of no use, since a script may have changed it in place.
    """
    name = event.record.__name__
    if name not in (settings.TYPES_SETTING, settings.STATES_SETTING, SCALES_SETTING):
        return
    portal = settings.site_of(event.record)
    if portal is None:
        return
    if name == settings.TYPES_SETTING:
        _give_new_types_the_behavior(portal)
    scan.follow_the_site(portal)
    if name == SCALES_SETTING:  # Each record names one of Plone's image scales.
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


@adapter(IPubBeforeCommit)
def follow_catalog_update(event: IPubBeforeCommit) -> None:
    """Scan after *Update Catalog*, which reaches no event and no indexing queue.

    Administrators press it after they have changed permissions.
    """
    method = event.request.other.get("PUBLISHED")
    if not ismethod(method) or not _updates_permissions(method, event.request):
        return
    portal = tree.site_around(method.__self__)
    store = None if portal is None else Store.of(portal)
    if store is None:
        return
    with site(portal):
        for path in store.article_paths():
            with log_errors(path):
                item = tree.item_at(portal, path)
                if item is not None:
                    tracking.update_if_opened(item)
    scan.schedule(portal)


def _give_new_types_the_behavior(portal: PloneSite) -> None:
    store, added = Store.of(portal), Scope.of(portal).types
    if store is not None:
        added -= store.scope.types
    with site(portal):
        enable_behavior(behaviors.ARTICLE_BEHAVIOR, sorted(added))


def _updates_permissions(method: Any, request: HTTPRequest) -> bool:
    """Return whether a request has the site's catalog read all permissions again."""
    if not IPloneCatalogTool.providedBy(method.__self__):
        return False
    if method.__name__ == "manage_reindexIndex":
        return "allowedRolesAndUsers" in request.form.get("ids", ())
    return method.__name__ in ("manage_catalogReindex", "refreshCatalog")
