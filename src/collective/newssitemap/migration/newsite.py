"""The Plone 6 site, as a plan sees and changes it. Paths start at the site's root."""

from Acquisition import aq_base
from collections.abc import Container
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from collective.newssitemap.behaviors.contenttypes import types_with
from collective.newssitemap.catalog import renewal
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.migration import steps
from collective.newssitemap.migration.leftovers import remove_leftover
from collective.newssitemap.tools.export.items import OldItem
from plone import api
from plone.app.redirector.interfaces import IRedirectionStorage
from Products.CMFCore.indexing import processQueue
from typing import Any
from zope.component import getUtility


class NewSite:
    def __init__(self, leftovers: list[OldItem]) -> None:
        processQueue()
        self.portal = api.portal.get()
        self.root = "/".join(self.portal.getPhysicalPath())
        self.catalog = api.portal.get_tool("portal_catalog")
        self.redirects = getUtility(IRedirectionStorage)
        self.types_with_fields = types_with(ARTICLE_BEHAVIOR)
        self.leftovers = {each.path: each for each in leftovers if self.has(each.path)}

    def find(self, uid: str, path: str) -> str | None:
        """Where an old item is now: by UID, and then by path."""
        for brain in self.catalog.unrestrictedSearchResults(UID=uid) if uid else ():
            return brain.getPath()[len(self.root) :]
        return None if self.catalog.getrid(self.root + path) is None else path

    def has(self, path: str) -> bool:
        return self._item(path) is not None

    def portal_type(self, path: str) -> str:
        return self._item(path).portal_type

    def field(self, path: str, name: str) -> Any:
        return getattr(aq_base(self._item(path)), name, None)

    def record(self, name: str) -> Any:
        return api.portal.get_registry_record(name)

    def allowed(self, setting: str) -> Container[str]:
        return ISettings.get(setting).value_type.bind(self.portal).vocabulary

    def redirect(self, path: str) -> str:
        return self.redirects.get(self.root + path, "").removeprefix(self.root)

    def apply(self, step: steps.Step) -> None:
        match step:
            case steps.SetFields(path, fields):
                item = self._item(path)
                for name, value in fields.items():
                    setattr(item, name, value)
                renewal.schedule(item)
            case steps.SetRecord(_, name, value):
                api.portal.set_registry_record(name, value)
            case steps.EnableFields(_, portal_type):
                enable_behavior(ARTICLE_BEHAVIOR, [portal_type])
            case steps.Redirect(path, target):
                self.redirects.add(self.root + path, self.root + target, manual=True)
            case steps.RemoveLeftover(path):
                remove_leftover(self.leftovers[path])

    def _item(self, path: str) -> Any:
        """By containment alone: traversal would also find views and acquired items."""
        item = self.portal
        for name in path.split("/")[1:]:
            if not hasattr(aq_base(item), "_getOb"):
                return None
            item = item._getOb(name, None)
        return item
