"""Keeps an article's dates when it is reverted to an earlier version."""

from collective.newssitemap.controlpanel.settings import is_article
from collective.newssitemap.dates import tracking
from collective.newssitemap.dates.current import CurrentValues
from plone import api
from plone.dexterity.interfaces import IDexterityContent
from Products.CMFEditions.interfaces.IModifier import ISaveRetrieveModifier
from typing import Any
from zope.interface import implementer


MODIFIER_ID = "RetainNewsSitemapDateLog"


@implementer(ISaveRetrieveModifier)
class RetainDates:
    """Does for the facts what CMFEditions does for the workflow history.

    The database names this class while the add-on is installed.
    """

    def beforeSaveModifier(self, obj: Any, clone: Any) -> tuple[Any, ...]:
        """Leave the version as it is."""
        return {}, [], []

    def afterRetrieveModifier(
        self, obj: Any, repo_clone: Any, preserve: object = ()
    ) -> tuple[Any, ...]:
        """Give the version the present facts. Its date counts only for a draft."""
        if IDexterityContent.providedBy(obj) and is_article(obj):
            # A revert leaves alone what the version has no attribute for.
            has_date = "effective_date" in vars(repo_clone)
            version = CurrentValues(
                repo_clone.__of__(obj.__parent__) if has_date else obj
            )
            is_draft = tracking.read(CurrentValues(obj)).dating.date is None
            chosen = is_draft and version.dating().chosen is not None
            tracking.write(repo_clone, tracking.with_date_of(obj, version, chosen))
        return [], [], {}


def add_modifier() -> None:
    """Register the modifier with the site's versioning."""
    modifiers = api.portal.get_tool("portal_modifier")
    if MODIFIER_ID not in modifiers:
        modifiers.register(MODIFIER_ID, RetainDates())
        modifiers.edit(MODIFIER_ID, enabled=True, condition="python:True")


def remove_modifier() -> None:
    """Take the modifier out again."""
    modifiers = api.portal.get_tool("portal_modifier")
    if MODIFIER_ID in modifiers:
        modifiers.unregister(MODIFIER_ID)
