"""The panel on both Classic status pages, and the page that its button loads."""

from collective.newssitemap.api import status
from collective.newssitemap.searchconsole.account import Account
from collective.newssitemap.searchconsole.failures import Failure
from collective.newssitemap.searchconsole.inquiries import ask_about_article
from collective.newssitemap.searchconsole.inquiries import ask_about_site
from collective.newssitemap.searchconsole.inquiries import submit_sitemap
from plone.app.layout.viewlets.common import ViewletBase
from plone.base.interfaces import IPloneSiteRoot
from plone.protect import CheckAuthenticator
from Products.Five.browser import BrowserView


class Panel(ViewletBase):
    """The button "Ask Google", or what stands in its way. It asks nothing itself."""

    def obstacle(self) -> str | None:
        """Why Google cannot be asked, as far as that is known without asking."""
        if not (IPloneSiteRoot.providedBy(self.context) or status(self.context).public):
            return Failure("not_public").sentence
        try:
            Account()
        except Failure as failure:
            return failure.sentence
        return None


class SiteAnswer(BrowserView):
    """Google's answer about the sitemaps. A POST submits one of them first."""

    def __call__(self) -> str:
        if self.request.method == "POST":
            CheckAuthenticator(self.request)
            result = submit_sitemap(self.request, self.request.form.get("sitemap"))
        else:
            result = ask_about_site(self.request)
        return self.index(result=result)


class ArticleAnswer(BrowserView):
    """Google's answer about an article."""

    def __call__(self) -> str:
        return self.index(result=ask_about_article(self.context, self.request))
