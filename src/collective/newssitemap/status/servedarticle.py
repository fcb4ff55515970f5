"""Compares an article's page and picture on the public host with what Plone meant."""

from collective.newssitemap.errors import log_errors
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.files import ListedArticle
from collective.newssitemap.listing.markup import Markup
from collective.newssitemap.listing.markup import read_markup
from collective.newssitemap.protocol.addresses import points_to
from collective.newssitemap.status import publichost
from collective.newssitemap.status.publichost import Fault
from collective.newssitemap.status.publichost import PublicHost
from collective.newssitemap.tree import item_at
from collective.newssitemap.webpage import types_of
from collective.newssitemap.webpage import WebPage
from functools import cached_property
from plone import api
from ZPublisher.HTTPRequest import HTTPRequest


# The start of a picture shows that it is not empty.
PICTURE_BYTES = 1024

NO_PAGE = _("Google does not get the page of the newest article")
PASS_THE_PAGE = _(
    "Open this address while you are logged out. It must show the article, without "
    "a redirect. If it does not, check the public URL and the web server's rules."
)
NOINDEX = _("The page of the newest article says noindex")
REMOVE_THE_NOINDEX = _(
    "Google leaves out such a page. Look for the noindex in the theme, in an add-on "
    "for search engines, and in the web server's header X-Robots-Tag."
)
OTHER_CANONICAL = _("The page of the newest article names another canonical address")
CORRECT_THE_CANONICAL = _(
    "Google takes that address in place of the one in the sitemap. Correct the "
    "public URL, or the address that the web server tells Plone."
)
NO_MARKUP = _("The page of the newest article lacks the markup for Google")
MEND_THE_THEME = _(
    "The theme probably drops it. Excluded articles then lose their noindex too, so "
    "Google News may show them. A developer makes the theme copy the meta and script "
    "elements from the head of Plone's page."
)
MEND_THE_FRONT_END = _(
    "Volto needs volto-newssitemap, and another front end must write the markup "
    "itself. Without it, excluded articles have no noindex either, so Google News may "
    "show them."
)
NO_PICTURE = _("Google does not get the picture of the newest article")
MEND_THE_PICTURE = _(
    "Open this address while you are logged out. If it shows no picture, upload the "
    "picture again. If that does not help, check the web server's rules."
)


class ServedArticle:
    """One listed article, as a visitor gets it."""

    def __init__(
        self, host: PublicHost, article: ListedArticle, request: HTTPRequest
    ) -> None:
        self.host = host
        self.article = article
        self.url = article.address
        self.request = request

    @cached_property
    def page(self) -> WebPage:
        """Its page, of any status."""
        return WebPage(self.host.get(self.url))

    def fault(self) -> Fault | None:
        """Return the first step that is wrong. Raise NoAnswer if Plone cannot tell."""
        return self._fault_of_page() or self._fault_of_picture()

    def _fault_of_page(self) -> Fault | None:
        fault = self._judge(self.page, self.url)
        if fault is None or not publichost.may_be_cached(self.page.answer):
            return fault
        # A proxy may rightly keep a page from before a change.
        url = self.url + publichost.fresh_query()
        if self._judge(WebPage(self.host.get(url)), url) is None:
            return None
        return fault

    def _judge(self, page: WebPage, asked_url: str) -> Fault | None:
        answer, url = page.answer, self.url
        if answer.status != 200 or not points_to(answer.url, asked_url):
            text = publichost.wrong_status(url, answer)
            return Fault(NO_PAGE, text, PASS_THE_PAGE, "public_url")
        if page.says_noindex:
            return Fault(NOINDEX, url, REMOVE_THE_NOINDEX)
        others = page.other_canonical_links(url)
        if others:
            text = say(_("${url} names ${other}"), url=url, other=others[0])
            return Fault(OTHER_CANONICAL, text, CORRECT_THE_CANONICAL, "public_url")
        missing = self._missing_markup(page)
        if missing:
            text = say(_("${url} lacks ${markup}."), url=url, markup=", ".join(missing))
            headless = self.article.verdict.settings.headless
            remedy = MEND_THE_FRONT_END if headless else MEND_THE_THEME
            return Fault(NO_MARKUP, text, remedy)
        return None

    def _missing_markup(self, page: WebPage) -> list[str]:
        """Return the names of what the add-on writes for the page, and it lacks."""
        if not page.is_html:
            return []
        missing = []
        # An adapter may change the type.
        types = types_of(self._markup.news_article or {})
        if types and types.isdisjoint(page.types):
            missing += sorted(types)
        # This is a meta tag, as the noindex of an excluded article is.
        robots = self._markup.robots
        if robots and robots not in page.directives:
            missing.append(robots)
        return missing

    @cached_property
    def _markup(self) -> Markup:
        path = self.article.verdict.path
        with log_errors(path):
            item = item_at(api.portal.get(), path)
            if item is not None:
                return read_markup(item, self.request)
        return Markup()

    def _fault_of_picture(self) -> Fault | None:
        """Fetch the picture, unless another host has it."""
        image = self.article.image
        if image is None or not self.host.has(image.url):
            return None
        answer = self.host.get(image.url, PICTURE_BYTES)
        if answer.location and not self.host.has(answer.location):
            return None
        if answer.status != 200:
            text = publichost.wrong_status(image.url, answer)
        elif not answer.body:
            text = say(_("${url} is empty."), url=image.url)
        elif "html" in answer.headers.get("Content-Type", ""):
            text = say(_("${url} is a web page, and not a picture."), url=image.url)
        else:
            return None
        return Fault(NO_PICTURE, text, MEND_THE_PICTURE)
