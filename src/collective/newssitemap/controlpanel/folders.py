"""Keeps the setting `only_folders` in step with the content tree."""

from collective.newssitemap.behaviors.newsvalues import folder_paths
from collective.newssitemap.controlpanel.settings import FOLDERS_SETTING
from collective.newssitemap.protocol.addresses import is_within
from plone.dexterity.interfaces import IDexterityContainer
from Products.CMFCore.utils import getToolByName
from typing import Any
from zope.component import adapter
from zope.lifecycleevent.interfaces import IObjectMovedEvent


@adapter(IDexterityContainer, IObjectMovedEvent)
def follow_move(folder: Any, event: IObjectMovedEvent) -> None:
    """Rewrite the paths at or below a folder that was renamed or moved."""
    if folder is not event.object or not (event.oldName and event.newName):
        return
    registry = getToolByName(folder, "portal_registry", {})
    paths = folder_paths(registry.get(FOLDERS_SETTING))
    if not paths:
        return
    portal_url = getToolByName(folder, "portal_url")
    old = "/".join(
        ["", *portal_url.getRelativeContentPath(event.oldParent), event.oldName]
    )
    new = "/".join(["", *portal_url.getRelativeContentPath(folder)])
    moved = [new + path[len(old) :] if is_within(path, old) else path for path in paths]
    if moved != paths:
        registry[FOLDERS_SETTING] = [path or "/" for path in moved]
