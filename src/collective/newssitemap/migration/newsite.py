"""The Plone 6 site, as a migration sees and changes it. Paths start at its root."""

from Acquisition import aq_base
from collections.abc import Iterator
from collections.abc import Mapping
from collective.newssitemap import tree
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import contenttypes
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors.article import ArticleFields
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.store import writer
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.export.items import SITEMAP_FIELDS
from plone import api
from plone.app.redirector.interfaces import IRedirectionStorage
from plone.base.utils import safe_text
from Products.CMFCore.indexing import processQueue
from typing import Any
from ZODB.broken import Broken
from zope.component import getUtility


class NewSite:
    """Finds and changes content, whatever the rights of the user."""

    def __init__(self) -> None:
        processQueue()
        self.portal = api.portal.get()
        self.root = tree.path_of(self.portal)
        self._catalog = api.portal.get_tool("portal_catalog")
        self._redirects = getUtility(IRedirectionStorage)

    def item(self, path: str) -> Any:
        """Return the item at exactly this path, or None."""
        return tree.item_below(self.portal, path)

    def find(self, path: str, uid: str = "") -> str:
        """Return where content is now: by UID, by path, or by Plone's redirects.

        The result is empty if the content is not on this site.
        """
        if uid:
            for brain in self._catalog.unrestrictedSearchResults(UID=uid):
                cataloged = brain.getPath().removeprefix(self.root)
                if self._is_content(cataloged):
                    return cataloged
        if self._is_content(path):
            return path
        # A folder's redirect holds for all that is below it.
        start = path
        while start and not self.redirect(start):
            start = start.rpartition("/")[0]
        moved = self.redirect(start) + path[len(start) :]
        return moved if self._is_content(moved) else ""

    def items_named(self, ids: set[str]) -> Iterator[tuple[str, OldItem]]:
        """Yield what has or had one of the ids: its path now, and it under that id."""
        if not ids:
            return
        search = self._catalog.unrestrictedSearchResults
        paths = [brain.getPath() for brain in search(getId=list(ids))]
        for path in sorted({*paths, *self._redirects}):
            path = path.removeprefix(self.root)
            if path.rpartition("/")[2] not in ids:
                continue
            found = self.find(path)
            if found:
                data = self._catalog.getMetadataForUID(self.root + found)
                state = data["review_state"] or ""
                yield found, OldItem(path, data["portal_type"], {}, state=state)

    def paths_with_values(self, portal_type: str) -> Iterator[str]:
        """Yield the paths of a type's items that have a value of the behavior."""
        for brain in self._catalog.unrestrictedSearchResults(portal_type=portal_type):
            path = brain.getPath().removeprefix(self.root)
            item = self.item(path)
            if item is None:
                continue
            if any(tree.own_value(item, name) for name in IArticle.names()):
                yield path

    def choices(self, setting: str) -> set[str]:
        """Return the values that the settings offer for the types or the states."""
        vocabulary = ISettings.get(setting).value_type.bind(self.portal).vocabulary
        return {term.value for term in vocabulary}

    def types_without_behavior(self) -> set[str]:
        """Return the types that could have the article behavior, but do not."""
        with_behavior = contenttypes.types_with(ARTICLE_BEHAVIOR)
        return self.choices("portal_types").difference(with_behavior)

    def redirect(self, path: str) -> str:
        """Return where a path redirects to. It is empty if there is no redirect."""
        return self._redirects.get(self.root + path, "").removeprefix(self.root)

    def add_redirect(self, path: str, target: str) -> None:
        """Add a redirect, as URL Management does."""
        self._redirects.add(self.root + path, self.root + target, manual=True)

    def set_fields(self, path: str, values: Mapping[str, object]) -> None:
        """Set fields of the article behavior. No event is sent, so no date moves."""
        for name, value in values.items():
            setattr(ArticleFields(self.item(path)), name, value)
        writer.schedule(api.portal.get(), self.root + path, may_change_item=False)

    def switch_behavior(self, portal_type: str, on: bool) -> None:
        """Give a type the article behavior, or take it away."""
        if on:
            contenttypes.enable_behavior(ARTICLE_BEHAVIOR, [portal_type])
        else:
            contenttypes.disable_behavior(ARTICLE_BEHAVIOR, portal_type)

    def leftovers(self) -> Iterator[OldItem]:
        """Yield the broken Sitemap objects of a site that was upgraded in place."""
        articles = contenttypes.types_with(ARTICLE_BEHAVIOR)
        brains = self._catalog.unrestrictedSearchResults(is_folderish=True)
        paths = {b.getPath() for b in brains if b.portal_type not in articles}
        for path in {each.removeprefix(self.root) for each in paths} | {""}:
            folder = aq_base(self.item(path))
            if not hasattr(folder, "objectItems"):
                continue
            for name, child in folder.objectItems():
                if _is_leftover(child):
                    yield OldItem(f"{path}/{name}", "Sitemap", _fields(aq_base(child)))

    def is_leftover(self, path: str) -> bool:
        """Return whether a broken Sitemap object stands at the path."""
        return _is_leftover(self.item(path))

    def hides_sitemap(self, path: str) -> bool:
        """Return whether a broken Sitemap object with the new one's name is there."""
        return path.endswith(f"/{SITEMAP_NAME}") and self.is_leftover(path)

    def remove_leftover(self, path: str) -> None:
        """Delete a broken object, without events: no subscriber could handle it."""
        folder, _, name = path.rpartition("/")
        self.item(folder)._delObject(name, suppress_events=True)
        if self._is_cataloged(path):
            self._catalog.uncatalog_object(self.root + path)

    def _is_content(self, path: str) -> bool:
        # A catalog may still name a path from which the item is gone.
        return bool(path) and self._is_cataloged(path) and self.item(path) is not None

    def _is_cataloged(self, path: str) -> bool:
        return self._catalog.getrid(self.root + path) is not None


def _is_leftover(item: object) -> bool:
    # The class is known without loading the item.
    kind = type(aq_base(item))
    return issubclass(kind, Broken) and kind.__name__ == "Sitemap"


def _fields(broken: Any) -> dict[str, Any]:
    """Return the fields that Archetypes stored on a Sitemap object."""
    broken._p_activate()
    stored = broken.__Broken_state__.get("__annotations__", {})
    fields: dict[str, Any] = {}
    for name in SITEMAP_FIELDS:
        value = stored.get(f"Archetypes.storage.AnnotationStorage-{name}")
        if not value:
            continue
        if isinstance(value, list | tuple):
            fields[name] = [safe_text(each) for each in value]
        else:
            fields[name] = safe_text(value)
    return fields
