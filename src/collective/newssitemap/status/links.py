"""Links to the places where a problem is mended, in Classic UI or in Volto."""

from AccessControl import getSecurityManager
from Acquisition import aq_inner
from Acquisition import aq_parent
from collections.abc import Callable
from collections.abc import Collection
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.permissions import SITE_SETUP
from collective.newssitemap.status import workflow
from plone import api
from plone.autoform.interfaces import WRITE_PERMISSIONS_KEY
from plone.dexterity.utils import iterSchemata
from plone.supermodel.utils import mergedTaggedValueDict
from Products.CMFCore import permissions
from typing import Any
from typing import NamedTuple
from zope.security import checkPermission


ADD_ONS = "prefs_install_products_form"
# From the name in Classic UI to the label, and the name in Volto
CONTROL_PANELS = {
    "news-sitemap-controlpanel": (_("Open the settings"), "news-sitemap"),
    "news-sitemap-status": (_("Open the health checks"), "news-sitemap/status"),
    "site-controlpanel": (_("Open the Site settings"), "site"),
    "dateandtime-controlpanel": (_("Open the Date and Time settings"), "date-and-time"),
    ADD_ONS: (_("Open the Add-ons"), "addons"),
}


class Link(NamedTuple):
    """A translated label, and an absolute address."""

    label: str
    url: str


class Repair(NamedTuple):
    """A button that mends a problem, with a translated label."""

    name: str
    label: str
    run: Callable[[], object]


class Note(NamedTuple):
    """A translated sentence, and what the viewer can do about it."""

    code: str
    message: str
    link: Link | None = None
    repairs: tuple[Repair, ...] = ()


class Links:
    """Each method returns None unless the viewer can do there what the link is for."""

    def __init__(self, volto: bool) -> None:
        self.volto = volto

    def edit(self, item: Any, fields: str, label: str = _("Edit")) -> Link | None:
        """Link to the edit form, at the first that it has of comma-separated fields."""
        if not may(item, permissions.ModifyPortalContent):
            return None
        if not any(_may_write(item, name) for name in fields.split(",")):
            return None
        return _link(item, label, f"/edit#field-{fields}")

    def state(self, item: Any, wanted: Collection[str], label: str) -> Link | None:
        """Link to where the viewer can bring an item into one of the wanted states."""
        if not may(item, permissions.View):
            return None
        if workflow.reachable_states(item).isdisjoint(wanted):
            return None
        if self.volto:
            return _link(item, label, "#state")
        if may(item, permissions.ModifyPortalContent):
            return _link(item, label, "/content_status_history#workflow_action")
        # Plone's own page is closed to a reviewer who may not edit the item.
        if may(item, permissions.ReviewPortalContent) and not item.isPrincipiaFolderish:
            return _link(item, label, "/@@news-sitemap-state#workflow_action")
        return _link(item, label, "/view")  # Its toolbar has the State menu.

    def security(self, item: Any) -> Link | None:
        """Link to Zope's Security tab. The Sharing page cannot let visitors in."""
        if self.volto or not may(item, permissions.ManagePortal):
            return None
        return _link(item, _("Open the permissions"), "/manage_access")

    def contents(self, folder: Any) -> Link | None:
        """Link to a folder's contents, where items are renamed and deleted."""
        if not may(folder, permissions.ListFolderContents, permissions.DeleteObjects):
            return None
        view = "/contents" if self.volto else "/folder_contents"
        return _link(folder, _("Open the folder"), view)

    def rename(self, item: Any) -> Link | None:
        """Link to where an item is renamed, which changes its folder too."""
        contents = self.contents(aq_parent(aq_inner(item)))
        if not contents or not may(item, permissions.ModifyPortalContent):
            return None
        if self.volto:
            return contents
        return _link(item, _("Rename"), "/object_rename")

    def view(self, item: Any) -> Link | None:
        """Link to the item's own page, also for a File or an Image."""
        if not may(item, permissions.View):
            return None
        view = "" if self.volto else "/view"
        return _link(item, _("Open"), view)

    def settings(self, field: str) -> Link | None:
        """Link to a field of the add-on's own control panel."""
        return self.control_panel("news-sitemap-controlpanel", field)

    def robots_txt(self) -> Link | None:
        """Link to the field of the Site settings that holds robots.txt."""
        return self.control_panel("site-controlpanel", "robots_txt")

    def control_panel(self, name: str, field: str = "") -> Link | None:
        """Link to one of `CONTROL_PANELS`, by its name in Classic UI."""
        portal = api.portal.get()
        permission = permissions.ManagePortal if name == ADD_ONS else SITE_SETUP
        if not may(portal, permission):
            return None
        label, volto_name = CONTROL_PANELS[name]
        view = f"/controlpanel/{volto_name}" if self.volto else f"/@@{name}"
        if field:
            view += f"#field-{field}"
        return _link(portal, label, view)


def may(item: Any, *titles: str) -> bool:
    """Return whether the item exists and the viewer has all these permissions on it."""
    check = getSecurityManager().checkPermission
    return item is not None and all(check(title, item) for title in titles)


def _link(item: Any, label: str, view: str) -> Link:
    return Link(say(label), item.absolute_url() + view)


def _may_write(item: Any, name: str) -> bool:
    """Return whether the item has a field, and its edit form shows it to the viewer."""
    for schema in iterSchemata(item):
        if name in schema:
            needed = mergedTaggedValueDict(schema, WRITE_PERMISSIONS_KEY).get(name)
            return needed is None or checkPermission(needed, item)
    return False
