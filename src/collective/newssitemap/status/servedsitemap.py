"""Compares the sitemap that the public host serves with the one that Plone has."""

from collective.newssitemap import web
from collective.newssitemap.errors import readable_item_at
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.protocol import namespaces
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.status import publichost
from collective.newssitemap.status.publichost import Fault
from collective.newssitemap.status.publichost import PublicHost
from lxml import etree
from plone import api
from urllib.parse import unquote


PREFIXES = {"s": namespaces.SITEMAP, "news": namespaces.NEWS}
# A proxy may keep the sitemap for a minute, and there may be several in a row.
CACHE_SECONDS = 5 * 60

NO_SITEMAP = _("Plone gets no sitemap from the public host")
NOT_OURS = _("The public host does not serve this site's sitemap")
OUT_OF_DATE = _("The public host serves an old sitemap")
CHECK_THE_URL = _(
    "Check the public URL for a typing error. If it is right, the web server must "
    "pass this address on to Plone, without a login and without a redirect."
)
CHECK_THE_FRONT_END = _(
    "Check that the public URL is right, and that Plone can reach it. The "
    "front end needs volto-newssitemap, or the proxy rule below."
)
CHECK_THE_CACHE = _(
    "A caching proxy may keep the sitemap for one minute, and not longer. Check its "
    "rules, and that the public URL does not lead to a copy of the site."
)
STILL_CACHED = _(
    "A caching proxy still has an earlier version of ${url}. Look again in a minute. "
    "If this note stays, the proxy keeps the sitemap for too long."
)


class ServedSitemap:
    """The sitemap of the host's root. Of an index, the first page is read too."""

    def __init__(self, host: PublicHost, sitemaps: HostSitemaps) -> None:
        self.host = host
        self.now = sitemaps.now
        self.headless = sitemaps.settings.headless
        self.root_path = sitemaps.addresses.root_path
        self.ours = sitemaps.at(self.root_path)
        self.url = self.ours.file_url(0)

    def fault(self) -> Fault | None:
        """Return what is wrong with it. Raise NoAnswer if Plone cannot tell."""
        try:
            answers = self._fetch()
        except publichost.Unreachable as error:
            # Many a Classic server cannot reach itself. Volto is another server. But
            # in a container, `localhost` is not the machine that people mean.
            if self.headless and publichost.is_public(self.url):
                return self._misdirected(NO_SITEMAP, str(error))
            raise
        fault = self._judge(answers)
        if fault is None or not any(map(_may_be_recent_copy, answers.values())):
            return fault
        # Someone may just have corrected the public URL, or listed more types.
        if self._judge(self._fetch(publichost.fresh_query())) is None:
            raise publichost.NoAnswer(say(STILL_CACHED, url=self.url))
        return fault

    def _fetch(self, query: str = "") -> dict[str, web.Answer]:
        """Return the answers by address. The last one has the newest articles."""
        answers = {self.url: self.host.get(self.url + query)}
        pages = _addresses(_parse(answers[self.url]), "/s:sitemapindex/s:sitemap")
        first_page = self.ours.file_url(1)
        if first_page in pages:
            answers[first_page] = self.host.get(first_page + query)
        return answers

    def _judge(self, answers: dict[str, web.Answer]) -> Fault | None:
        url, answer = list(answers.items())[-1]
        if answer.status != 200:
            return self._misdirected(NO_SITEMAP, publichost.wrong_status(url, answer))
        file = _parse(answer)
        addresses = _addresses(file, "/s:urlset/s:url")
        articles = _addresses(file, "/s:urlset/s:url[news:news]")
        # Without articles, our sitemap lists the home page.
        is_empty = addresses == [self.ours.url]
        if not is_empty and not self._are_ours(articles):
            return self._misdirected(NOT_OURS, url)
        due = self._newest_due()
        if due and due not in articles:
            text = say(_("${url} lacks the article ${article}"), url=url, article=due)
            return Fault(OUT_OF_DATE, text, CHECK_THE_CACHE, "public_url")
        return None

    def _are_ours(self, articles: list[str]) -> bool:
        """Return whether they are this site's. Some may have been retracted since."""
        if not all(is_within(address, self.ours.url) for address in articles):
            return False
        if not self.ours.page_of.keys().isdisjoint(articles):
            return True
        return any(map(self._has_item_at, articles))

    def _has_item_at(self, address: str) -> bool:
        path = self.root_path + unquote(address.removeprefix(self.ours.url))
        return readable_item_at(api.portal.get(), path) is not None

    def _newest_due(self) -> str | None:
        """Return the address of the newest article that a cache must have by now."""
        limit = self.now - CACHE_SECONDS
        first_page = next(iter(self.ours.pages.values()))
        article = next((a for a in first_page if a.verdict.start < limit), None)
        if article is None:
            return None
        # It may only just have been published with an earlier date, or moved.
        item = readable_item_at(api.portal.get(), article.verdict.path)
        if item is None or (item._p_mtime or self.now) >= limit:
            return None
        return article.address

    def _misdirected(self, title: str, text: str) -> Fault:
        remedy = CHECK_THE_FRONT_END if self.headless else CHECK_THE_URL
        return Fault(title, text, remedy, "public_url")


def _may_be_recent_copy(answer: web.Answer) -> bool:
    """Return whether a cache may have served it, and does not say that it is old."""
    age = answer.headers.get("Age", "")
    is_old = age.isdecimal() and float(age) > CACHE_SECONDS
    return publichost.may_be_cached(answer) and not is_old


def _parse(answer: web.Answer) -> etree._Element | None:
    parser = etree.XMLParser(resolve_entities=False)
    try:
        return etree.fromstring(answer.body, parser)
    except etree.XMLSyntaxError:
        return None


def _addresses(file: etree._Element | None, entries: str) -> list[str]:
    if file is None:
        return []
    return list(map(str, file.xpath(f"{entries}/s:loc/text()", namespaces=PREFIXES)))
