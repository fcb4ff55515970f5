"""Finds items in the content tree and reads them, without acquisition."""

from AccessControl.PermissionRole import rolesForPermissionOn
from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Iterator
from OFS.ObjectManager import ObjectManager
from Products.CMFPlone.Portal import PloneSite
from typing import Any


def path_of(item: Any) -> str:
    """The physical path, as the catalog knows it."""
    return "/".join(item.getPhysicalPath())


def item_below(folder: Any, path: str) -> Any:
    """The item at a path from a folder, such as /press/2027, or None.

    Traversal would also find views, and items that are only acquired.
    """
    for name in filter(None, path.split("/")):
        folder = (
            folder._getOb(name, None) if isinstance(folder, ObjectManager) else None
        )
    return folder


def item_at(context: Any, path: str) -> Any:
    """The item at a physical path, or None."""
    return item_below(context.getPhysicalRoot(), path)


def containers(item: Any) -> Iterator[Any]:
    """The item and the folders that really hold it, up to the site's root."""
    while item is not None:
        yield (item := aq_inner(item))
        item = None if isinstance(item, PloneSite) else aq_parent(item)


def site_around(item: Any) -> Any:
    """The site that holds an item, or None. A script may have another one active."""
    return next((f for f in containers(item) if isinstance(f, PloneSite)), None)


def own_value(item: Any, name: str, default: object = None) -> Any:
    """An item's own attribute: nothing acquired, and no child of the same name."""
    item._p_activate()
    return vars(item).get(name, default)


def anonymous_may(permission: str, item: Any) -> bool:
    """Whether visitors have a permission on an item."""
    return "Anonymous" in rolesForPermissionOn(permission, item)


def is_public(item: Any) -> bool:
    """Whether the permissions let anonymous visitors both find and view it."""
    return anonymous_may("View", item) and anonymous_may(
        "Access contents information", item
    )
