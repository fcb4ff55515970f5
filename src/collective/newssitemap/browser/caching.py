"""With plone.app.caching, what changes an article's head reaches it as an edit does."""

from collective.newssitemap import tree
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.controlpanel import settings
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.store.rows import Rows
from plone.app.caching.utils import isPurged
from plone.app.contenttypes.interfaces import IImage
from plone.cachepurging.utils import isCachePurgingEnabled
from plone.dexterity.interfaces import IDexterityContainer
from plone.registry.interfaces import IRecordModifiedEvent
from plone.uuid.interfaces import IUUID
from typing import Any
from z3c.caching.interfaces import IPurgeEvent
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


@adapter(IImage, IPurgeEvent)
def image_purged(image: Any, event: IPurgeEvent) -> None:
    """Purge the recent articles that show an Image, whose address is in their heads."""
    if isCachePurgingEnabled() and settings.is_installed(image):
        _purge_articles(image, Rows(image).recent_paths_showing(IUUID(image)))


def _purge(folder: Any) -> None:
    """Tell the proxy of the folder's page, and of its articles of the last days."""
    if isCachePurgingEnabled():
        notify(Purge(folder))
        inside, paths = tree.path_of(folder), Rows(folder).recent_paths()
        _purge_articles(folder, [path for path in paths if is_within(path, inside)])


def _purge_articles(context: Any, paths: list[str]) -> None:
    for path in paths:
        item = tree.item_at(context, path)
        if item is not None and isPurged(item):
            notify(Purge(item))
