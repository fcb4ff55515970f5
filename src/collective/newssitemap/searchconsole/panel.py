"""The panel on both Classic status pages, and the page that its button loads."""

from collective.newssitemap.searchconsole import inquiries
from collective.newssitemap.searchconsole.account import Account
from collective.newssitemap.searchconsole.failures import Failure
from plone.app.layout.viewlets.common import ViewletBase
from plone.base.interfaces import IPloneSiteRoot
from plone.protect import CheckAuthenticator
from Products.Five.browser import BrowserView


class Panel(ViewletBase):
    """The button "Ask Google", or what stands in its way. It asks nothing itself."""

    def obstacle(self) -> str | None:
        """Return why Google cannot be asked, as far as that is known without asking."""
        try:
            Account()
        except Failure as missing_step:
            return inquiries.explain(missing_step)
        failure = inquiries.obstacle(self.context, self.request)
        return inquiries.explain(failure) if failure else None


class AnswerPage(BrowserView):
    """Google's answer about an article or the site, where a POST submits a sitemap."""

    def __call__(self) -> str:
        if self.request.method == "POST" and IPloneSiteRoot.providedBy(self.context):
            CheckAuthenticator(self.request)
            sitemap = self.request.form.get("sitemap")
            return self.index(reply=inquiries.submit_sitemap(self.request, sitemap))
        return self.index(reply=inquiries.ask(self.context, self.request))
