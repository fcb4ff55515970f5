"""With plone.app.caching, a change of our settings reaches pages as an edit does."""

from collective.newssitemap import tree
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.store.rows import Rows
from plone.app.caching.utils import isPurged
from plone.cachepurging.utils import isCachePurgingEnabled
from plone.dexterity.interfaces import IDexterityContainer
from plone.registry.interfaces import IRecordModifiedEvent
from typing import Any
from z3c.caching.purge import Purge
from zope.component import adapter
from zope.event import notify
from zope.lifecycleevent.interfaces import IObjectModifiedEvent


@adapter(IRecordModifiedEvent)
def setting_changed(event: IRecordModifiedEvent) -> None:
    """The ETags of pages count the catalog's changes, so the catalog gets one."""
    is_ours = (event.record.__name__ or "").startswith(f"{settings.PREFIX}.")
    is_change = is_ours and event.oldValue != event.newValue
    if is_change and (portal := settings.site_of(event.record)) is not None:
        portal.portal_catalog.catalog_object(portal, idxs=["id"], update_metadata=0)
        _purge(portal)


@adapter(IDexterityContainer, IObjectModifiedEvent)
def section_changed(folder: Any, event: IObjectModifiedEvent) -> None:
    """Its own reindexing changes the ETags, but only its own page is purged."""
    if any(getattr(each, "interface", None) is ISection for each in event.descriptions):
        _purge(folder)


def _purge(folder: Any) -> None:
    """Tell the proxy of the folder's page, and of its articles of the last days."""
    if isCachePurgingEnabled():
        notify(Purge(folder))
        recent = Rows(folder.portal_catalog).recent_paths()
        for path in (path for path in recent if is_within(path, tree.path_of(folder))):
            if isPurged(item := tree.item_at(folder, path)):
                notify(Purge(item))
