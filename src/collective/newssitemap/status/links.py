"""Links to the places where a problem is mended, in Classic UI or in Volto."""

from AccessControl import getSecurityManager
from Acquisition import aq_inner
from Acquisition import aq_parent
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.permissions import SITE_SETUP
from plone import api
from Products.CMFCore.permissions import ModifyPortalContent
from typing import Any
from typing import NamedTuple


# From the name in Classic UI to the label, and the name in Volto
CONTROL_PANELS = {
    "news-sitemap-controlpanel": (_("Open the settings"), "news-sitemap"),
    "site-controlpanel": (_("Open the Site settings"), "site"),
    "dateandtime-controlpanel": (_("Open the Date and Time settings"), "date-and-time"),
    "prefs_install_products_form": (_("Open the Add-ons"), "addons"),
}


class Link(NamedTuple):
    """A translated label, and an absolute address."""

    label: str
    url: str


class Note(NamedTuple):
    """A translated sentence, and where to act on it."""

    code: str
    message: str
    link: Link | None = None


class Links:
    """Each method gives None if the viewer may not follow the link."""

    def __init__(self, volto: bool) -> None:
        self.volto = volto

    def edit(self, item: Any, field: str, label: str = _("Edit")) -> Link | None:
        """The edit form. It opens at the first that exists of some fields."""
        return _link(item, ModifyPortalContent, label, f"edit#field-{field}")

    def state(self, item: Any) -> Link | None:
        """Where the workflow state is changed."""
        if not api.portal.get_tool("portal_workflow").getTransitionsFor(item):
            return None
        view = "" if self.volto else "content_status_history"
        return _link(item, "View", _("Change state"), view)

    def sharing(self, item: Any) -> Link | None:
        """The Sharing page."""
        return _link(item, "Sharing page: Delegate roles", _("Sharing"), "sharing")

    def contents(self, folder: Any) -> Link | None:
        """A folder's contents, where items are renamed and deleted."""
        view = "contents" if self.volto else "folder_contents"
        return _link(folder, "List folder contents", _("Open the folder"), view)

    def rename(self, item: Any) -> Link | None:
        """Where an item is renamed."""
        if self.volto:
            return self.contents(aq_parent(aq_inner(item)))
        return _link(item, ModifyPortalContent, _("Rename"), "object_rename")

    def view(self, item: Any) -> Link | None:
        """The item itself."""
        return _link(item, "View", _("Open"), "" if self.volto else "view")

    def settings(self, field: str) -> Link | None:
        """The add-on's own control panel."""
        return self.control_panel("news-sitemap-controlpanel", field)

    def control_panel(self, name: str, field: str = "") -> Link | None:
        """One of `CONTROL_PANELS`."""
        label, volto_name = CONTROL_PANELS[name]
        permission = "Manage portal" if volto_name == "addons" else SITE_SETUP
        view = f"controlpanel/{volto_name}" if self.volto else f"@@{name}"
        view += f"#field-{field}" if field else ""
        return _link(api.portal.get(), permission, label, view)


def _link(item: Any, permission: str, label: str, view: str) -> Link | None:
    if item is None or not getSecurityManager().checkPermission(permission, item):
        return None
    return Link(say(label), f"{item.absolute_url()}/{view}".rstrip("/"))
