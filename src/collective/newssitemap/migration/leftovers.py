"""The broken Sitemap objects of a site that was upgraded in place."""

from Acquisition import aq_base
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.export.items import SITEMAP_FIELDS
from plone import api
from plone.base.utils import safe_text
from typing import Any
from ZODB.broken import Broken
from zope.annotation.interfaces import IAnnotations


STORAGE_KEY = "Archetypes.storage.AnnotationStorage-{}"
# Path to fields, in built-in types. Without the removed sitemaps' settings, a second
# run would take another sitemap for the top-most one.
REMOVED_KEY = f"{PREFIX}.removed_sitemaps"


def find_leftovers() -> list[OldItem]:
    """The leftovers that are still there, and those that were removed."""
    portal = api.portal.get()
    found = dict(IAnnotations(portal).get(REMOVED_KEY, {}))
    articles = types_with(ARTICLE_BEHAVIOR)
    brains = portal.portal_catalog.unrestrictedSearchResults(is_folderish=True)
    paths = {b.getPath() for b in brains if b.portal_type not in articles}
    for path in paths | {_root()}:
        folder = portal.unrestrictedTraverse(path, None)
        for name, child in getattr(aq_base(folder), "objectItems", tuple)():
            if _is_leftover(child):
                found[f"{path[len(_root()) :]}/{name}"] = _fields(aq_base(child))
    return [OldItem(path, "Sitemap", fields) for path, fields in found.items()]


def hides_sitemap(path: str, item: object) -> bool:
    """Whether an item is a leftover that has the new sitemap's name."""
    return path.endswith(f"/{SITEMAP_NAME}") and _is_leftover(item)


def remove_leftover(leftover: OldItem) -> None:
    """Delete it, and keep its fields."""
    portal = api.portal.get()
    annotations = IAnnotations(portal)
    removed = annotations.get(REMOVED_KEY, {})
    annotations[REMOVED_KEY] = {**removed, leftover.path: leftover.fields}
    path = _root() + leftover.path
    folder, _, name = path.rpartition("/")
    # No subscriber can handle a broken object.
    portal.unrestrictedTraverse(folder)._delObject(name, suppress_events=True)
    if portal.portal_catalog.getrid(path) is not None:
        portal.portal_catalog.uncatalog_object(path)


def _is_leftover(item: object) -> bool:
    # The class is known without waking the item.
    kind = type(aq_base(item))
    return issubclass(kind, Broken) and kind.__name__ == "Sitemap"


def _root() -> str:
    return "/".join(api.portal.get().getPhysicalPath())


def _fields(broken: Any) -> dict[str, Any]:
    broken._p_activate()
    stored = broken.__Broken_state__.get("__annotations__", {})
    return {
        field: list(map(safe_text, value))
        if isinstance(value, list | tuple)
        else safe_text(value)
        for field in SITEMAP_FIELDS
        if (value := stored.get(STORAGE_KEY.format(field)))
    }
