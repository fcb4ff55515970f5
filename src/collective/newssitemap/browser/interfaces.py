"""Where other packages add to the pages."""

from zope.viewlet.interfaces import IViewletManager


class IStatusPanels(IViewletManager):
    """Further panels on the status pages, of the site and of an article."""
