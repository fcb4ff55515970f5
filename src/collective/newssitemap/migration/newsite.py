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
    """Finds things, whatever the rights of the user."""

    def __init__(self) -> None:
        processQueue()
        self.portal = api.portal.get()
        self.root = tree.path_of(self.portal)
        self._catalog = api.portal.get_tool("portal_catalog")
        self._redirects = getUtility(IRedirectionStorage)

    def item(self, path: str) -> Any:
        """The item at exactly this path, or None."""
        return tree.item_below(self.portal, path)

    def find(self, path: str, uid: str = "") -> str:
        """Where content is now: by UID, by path, and then by Plone's redirects."""
        for brain in self._catalog.unrestrictedSearchResults(UID=uid) if uid else ():
            return brain.getPath()[len(self.root) :]
        if self._is_content(path):
            return path
        # A folder's redirect holds for all that is below it.
        start = path
        while start and not self.redirect(start):
            start = start.rpartition("/")[0]
        moved = self.redirect(start) + path[len(start) :]
        return moved if self._is_content(moved) else ""

    def items_named(self, ids: set[str]) -> Iterator[tuple[str, OldItem]]:
        """What has or had one of the ids: its path now, and the item under that id."""
        if not ids:
            return
        search = self._catalog.unrestrictedSearchResults
        paths = [brain.getPath() for brain in search(getId=list(ids))]
        for path in sorted({*paths, *self._redirects}):
            path = path.removeprefix(self.root)
            if path.rpartition("/")[2] in ids and (found := self.find(path)):
                data = self._catalog.getMetadataForUID(self.root + found)
                state = data["review_state"] or ""
                yield found, OldItem(path, data["portal_type"], {}, state=state)

    def paths_with_values(self, portal_type: str) -> Iterator[str]:
        """The items of a type that have anything on their Google News tab."""
        for brain in self._catalog.unrestrictedSearchResults(portal_type=portal_type):
            path = brain.getPath().removeprefix(self.root)
            item = self.item(path)
            if item is not None and any(
                tree.own_value(item, n) for n in IArticle.names()
            ):
                yield path

    def choices(self, setting: str) -> set[str]:
        """The values that the settings offer for the types or the states."""
        vocabulary = ISettings.get(setting).value_type.bind(self.portal).vocabulary
        return {term.value for term in vocabulary}

    def types_without_tab(self) -> set[str]:
        """The types that could have the Google News tab, but do not."""
        with_tab = contenttypes.types_with(ARTICLE_BEHAVIOR)
        return self.choices("portal_types").difference(with_tab)

    def redirect(self, path: str) -> str:
        """Where a path redirects to, if anywhere."""
        return self._redirects.get(self.root + path, "").removeprefix(self.root)

    def add_redirect(self, path: str, target: str) -> None:
        """Add a redirect, as URL Management does."""
        self._redirects.add(self.root + path, self.root + target, manual=True)

    def set_fields(self, path: str, values: Mapping[str, object]) -> None:
        """Set fields of the Google News tab. No event is sent, so no date moves."""
        for name, value in values.items():
            setattr(ArticleFields(self.item(path)), name, value)
        writer.schedule_path(self._catalog, self.root + path)

    def switch_tab(self, portal_type: str, on: bool) -> None:
        """Give a type the Google News tab, or take it away."""
        if on:
            contenttypes.enable_behavior(ARTICLE_BEHAVIOR, [portal_type])
        else:
            contenttypes.disable_behavior(ARTICLE_BEHAVIOR, portal_type)

    def leftovers(self) -> Iterator[OldItem]:
        """The broken Sitemap objects of a site that was upgraded in place."""
        articles = contenttypes.types_with(ARTICLE_BEHAVIOR)
        brains = self._catalog.unrestrictedSearchResults(is_folderish=True)
        paths = {b.getPath() for b in brains if b.portal_type not in articles}
        for path in {each.removeprefix(self.root) for each in paths} | {""}:
            for name, child in getattr(aq_base(self.item(path)), "objectItems", list)():
                if _is_leftover(child):
                    yield OldItem(f"{path}/{name}", "Sitemap", _fields(aq_base(child)))

    def hides_sitemap(self, path: str) -> bool:
        """Whether a leftover stands there, and has the new sitemap's name."""
        return path.endswith(f"/{SITEMAP_NAME}") and _is_leftover(self.item(path))

    def remove_leftover(self, path: str) -> None:
        """Delete it without events, because no subscriber can handle it."""
        folder, _, name = path.rpartition("/")
        self.item(folder)._delObject(name, suppress_events=True)
        if self._is_content(path):
            self._catalog.uncatalog_object(self.root + path)

    def _is_content(self, path: str) -> bool:
        return bool(path) and self._catalog.getrid(self.root + path) is not None


def _is_leftover(item: object) -> bool:
    # The class is known without waking the item.
    kind = type(aq_base(item))
    return issubclass(kind, Broken) and kind.__name__ == "Sitemap"


def _fields(broken: Any) -> dict[str, Any]:
    broken._p_activate()
    stored = broken.__Broken_state__.get("__annotations__", {})
    return {
        field: list(map(safe_text, value))
        if isinstance(value, list | tuple)
        else safe_text(value)
        for field in SITEMAP_FIELDS
        if (value := stored.get(f"Archetypes.storage.AnnotationStorage-{field}"))
    }
