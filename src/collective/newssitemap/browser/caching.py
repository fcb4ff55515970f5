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


CACHING_ENABLED = "plone.caching.interfaces.ICacheSettings.enabled"


@adapter(IRecordModifiedEvent)
def setting_changed(event: IRecordModifiedEvent) -> None:
    """Give all pages a new ETag, and purge the recent articles."""
    name = event.record.__name__ or ""
    if not name.startswith(f"{settings.PREFIX}.") or not settings.is_changed(event):
        return
    portal = settings.site_of(event.record)
    if portal is None:
        return
    if portal.portal_registry.get(CACHING_ENABLED):
        # The ETags count the catalog's changes. This counts as one, and alters no row.
        portal.portal_catalog.catalog_object(portal, idxs=["id"], update_metadata=0)
    _purge(portal)


@adapter(IDexterityContainer, IObjectModifiedEvent)
def section_changed(folder: Any, event: IObjectModifiedEvent) -> None:
    """Purge a section's recent articles. Its reindexing has changed their ETags."""
    schemas = [getattr(each, "interface", None) for each in event.descriptions]
    if ISection in schemas:
        _purge(folder)


def _purge(folder: Any) -> None:
    """Tell the proxy of the folder's page, and of its articles of the last days."""
    if not isCachePurgingEnabled():
        return
    notify(Purge(folder))
    for path in Rows(folder.portal_catalog).recent_paths():
        if is_within(path, tree.path_of(folder)):
            item = tree.item_at(folder, path)
            if isPurged(item):
                notify(Purge(item))
