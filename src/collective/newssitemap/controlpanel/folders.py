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
    is_added_or_removed = not event.oldName or not event.newName
    # The event also reaches each folder inside the one that was moved.
    if is_added_or_removed or folder is not event.object:
        return
    registry = getToolByName(folder, "portal_registry", {})
    paths = folder_paths(registry.get(FOLDERS_SETTING))
    if not paths:
        return
    relative_path = getToolByName(folder, "portal_url").getRelativeContentPath
    old_path = "/".join(["", *relative_path(event.oldParent), event.oldName])
    new_path = "/".join(["", *relative_path(folder)])
    moved = []
    for path in paths:
        if is_within(path, old_path):
            moved.append(new_path + path.removeprefix(old_path))
        else:
            moved.append(path)
    if moved != paths:
        registry[FOLDERS_SETTING] = [path or "/" for path in moved]
