"""Finds items in the content tree and reads them, without acquisition."""

from AccessControl.PermissionRole import rolesForPermissionOn
from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Iterator
from OFS.ObjectManager import ObjectManager
from Products.CMFPlone.Portal import PloneSite
from typing import Any


def path_of(item: Any) -> str:
    """Return the physical path, as the catalog knows it."""
    return "/".join(item.getPhysicalPath())


def item_below(folder: Any, path: str) -> Any:
    """Return the item at a path from a folder, such as /press/2027, or None.

    Traversal would also find views, and items that are only acquired.
    """
    item = folder
    for name in filter(None, path.split("/")):
        if not isinstance(item, ObjectManager):
            return None
        item = item._getOb(name, None)
    return item


def item_at(context: Any, path: str) -> Any:
    """Return the item at a physical path, or None."""
    return item_below(context.getPhysicalRoot(), path)


def containers(item: Any) -> Iterator[Any]:
    """Yield the item and the folders that really hold it, up to the site's root."""
    while item is not None:
        item = aq_inner(item)
        yield item
        if isinstance(item, PloneSite):
            return
        item = aq_parent(item)


def site_around(item: Any) -> Any:
    """Return the site that holds an item, or None. Another one may be active."""
    for container in containers(item):
        if isinstance(container, PloneSite):
            return container
    return None


def own_value(item: Any, name: str, default: object = None) -> Any:
    """Return an item's own attribute: nothing acquired, and no child of that name."""
    item._p_activate()
    return vars(item).get(name, default)


def anonymous_may(permission: str, item: Any) -> bool:
    """Return whether visitors have a permission on an item."""
    return "Anonymous" in rolesForPermissionOn(permission, item)


def is_public(item: Any) -> bool:
    """Return whether the permissions let anonymous visitors find and view an item."""
    may_find = anonymous_may("Access contents information", item)
    return may_find and anonymous_may("View", item)
