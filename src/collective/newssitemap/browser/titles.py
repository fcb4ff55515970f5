"""The titles of our pages in the browser. Plone's own names only the context."""

from collective.newssitemap.browser.pages import page_title
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from html import escape
from plone.app.layout.viewlets.common import TitleViewlet
from plone.base.interfaces import IPloneSiteRoot


class PageTitle(TitleViewlet):
    """Puts the page's name before the title of the site or of the article."""

    site_title: str

    def update(self) -> None:
        """Extend the title that Plone has made."""
        super().update()
        if IPloneSiteRoot.providedBy(self.context):
            name = page_title(self.view.__name__)
        else:
            name = say(_("Google News"))
        self.site_title = self.sep.join([escape(name), self.site_title])
