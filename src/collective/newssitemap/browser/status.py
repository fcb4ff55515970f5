from collective.newssitemap.choices import items
from collective.newssitemap.listing.site import Section
from collective.newssitemap.settings import read_settings
from collective.newssitemap.status.health import run_checks
from collective.newssitemap.status.overview import explain_item
from collective.newssitemap.status.overview import Overview
from collective.newssitemap.status.recipes import proxy_rule
from plone.base.batch import Batch
from Products.Five.browser import BrowserView


BATCH_SIZE = 25


class SiteStatus(BrowserView):
    def __call__(self) -> str:
        self.overview = Overview(self.request)
        self.checks = run_checks(self.overview)
        self.search = str(self.request.form.get("title", ""))
        self.batches = {
            name: Batch(verdicts, BATCH_SIZE, self._start(name), b_start_str=name)
            for name, verdicts in self.overview.groups(self.search).items()
        }
        port = self.request.environ["SERVER_PORT"]
        self.proxy_rule = proxy_rule(self.overview.site, port)
        return self.index()

    def chosen(self, section: Section) -> str:
        own = section.choices
        chosen = [own.name, own.language, *own.genres, own.access, own.public_url]
        return ", ".join(items(chosen))

    def _start(self, name: str) -> int:
        start = str(self.request.form.get(name, ""))
        return int(start) if start.isdecimal() else 0


class ArticleStatus(BrowserView):
    def __call__(self) -> str:
        self.explanation = explain_item(self.context, self.request)
        return self.index()


class IsArticle(BrowserView):
    """The condition of the toolbar's entry."""

    def __call__(self) -> bool:
        return read_settings().is_article(self.context.portal_type)
