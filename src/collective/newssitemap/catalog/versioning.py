"""Keeps the date log when an article is reverted to an earlier version."""

from Acquisition import aq_base
from collective.newssitemap.catalog.datelog import LOG
from plone import api
from Products.CMFEditions.interfaces.IModifier import ISaveRetrieveModifier
from typing import Any
from zope.interface import implementer


MODIFIER_ID = "RetainNewsSitemapDateLog"


@implementer(ISaveRetrieveModifier)
class RetainDateLog:
    """Does for the log what CMFEditions does for the workflow history.

    The database names this class while the add-on is installed.
    """

    def beforeSaveModifier(self, obj: Any, clone: Any) -> tuple[Any, ...]:
        """Leave the version as it is."""
        return {}, [], []

    def afterRetrieveModifier(
        self, obj: Any, repo_clone: Any, preserve: object = ()
    ) -> tuple[Any, ...]:
        """Give the version the present log."""
        if log := getattr(aq_base(obj), LOG, None):
            setattr(repo_clone, LOG, log)
        return [], [], {}


def add_modifier() -> None:
    """Register the modifier with the site's versioning."""
    modifiers = api.portal.get_tool("portal_modifier")
    if MODIFIER_ID not in modifiers:
        modifiers.register(MODIFIER_ID, RetainDateLog())
        modifiers.edit(MODIFIER_ID, enabled=True, condition="python:True")


def remove_modifier() -> None:
    """Take the modifier out again."""
    modifiers = api.portal.get_tool("portal_modifier")
    if MODIFIER_ID in modifiers:
        modifiers.unregister(MODIFIER_ID)
