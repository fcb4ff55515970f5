"""Who may read an article's status."""

from AccessControl import getSecurityManager
from AccessControl import Unauthorized
from collective.newssitemap.permissions import VIEW_STATUS
from plone.dexterity.content import DexterityContent
from Products.CMFCore.permissions import ModifyPortalContent
from Products.CMFCore.permissions import View


def may_read_status(item: DexterityContent) -> bool:
    """Its owners, editors and reviewers may, while they may view it."""
    may = getSecurityManager().checkPermission
    return bool(
        may(View, item) and (may(VIEW_STATUS, item) or may(ModifyPortalContent, item))
    )


def require_status_access(item: DexterityContent) -> None:
    """For views, whose registration can name one permission only."""
    if not may_read_status(item):
        raise Unauthorized("You may not read the Google News status of this item.")
