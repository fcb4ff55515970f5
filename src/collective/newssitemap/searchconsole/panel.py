"""The panel on both Classic status pages, and the page that its button loads."""

from collective.newssitemap.searchconsole import inquiries
from collective.newssitemap.searchconsole.readiness import readiness
from plone.app.layout.viewlets.common import ViewletBase
from plone.base.interfaces import IPloneSiteRoot
from plone.protect import CheckAuthenticator
from Products.Five.browser import BrowserView


class Panel(ViewletBase):
    """The button "Ask Google", or what stands in its way. It asks nothing itself."""

    def update(self) -> None:
        """Find out whether Google can be asked."""
        super().update()
        self.readiness = readiness(self.context, self.request)


class AnswerPage(BrowserView):
    """Google's answer about an article or the site, where a POST submits a sitemap."""

    def __call__(self) -> str:
        if self.request.method == "POST" and IPloneSiteRoot.providedBy(self.context):
            CheckAuthenticator(self.request)
            sitemap = self.request.form.get("sitemap")
            return self.index(reply=inquiries.submit_sitemap(self.request, sitemap))
        return self.index(reply=inquiries.ask(self.context, self.request))
