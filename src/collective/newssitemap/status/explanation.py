"""One article's status in words, for the pages and for REST alike."""

from AccessControl import Unauthorized
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.behaviors import vocabularies
from collective.newssitemap.dates.rule import Basis
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.listing.verdict import Origin
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.permissions import VIEW_STATUS
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.status import reasons
from collective.newssitemap.status.advice import advise
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import may
from collective.newssitemap.status.links import Note
from collective.newssitemap.store.record import Section
from functools import cached_property
from plone.dexterity.content import DexterityContent
from Products.CMFCore.permissions import ModifyPortalContent
from Products.CMFCore.permissions import View
from typing import NamedTuple


ORIGINS = {
    Origin.ARTICLE: _("This article"),
    Origin.TAGS: _("Its Tags"),
    Origin.SETTINGS: _("The news sitemap settings"),
    Origin.PLONE: _("The site"),
    Basis.PUBLISHING_DATE: _("Its Publishing Date"),
    Basis.GOING_PUBLIC: _("When it was first published"),
    Basis.ORIGINAL: _("The article of which it is a copy"),
    Basis.CREATED: _("When it was created"),
}


class Detail(NamedTuple):
    """One value: as Google gets it, and as `text` for people."""

    name: str
    label: str
    value: str | tuple[str, ...] | None
    text: str
    source: str


def read_details(article: Article, clock: Clock) -> list[Detail]:
    """What Google gets, or would get if the article were listed."""
    verdict, news = article.verdict, article.verdict.news
    image = article.image.url if article.image else ""

    def detail(name: str, label: str, text: str | None = None) -> Detail:
        value = getattr(news, name)
        text = ", ".join(value) if text is None else text
        origin = verdict.value(name)[1] if name != "stock_tickers" else Origin.ARTICLE
        return Detail(name, say(label), value, text, _source(origin))

    def plain(name: str, label: str, value: str, origin: Origin | Section) -> Detail:
        return Detail(name, say(label), value, value, _source(origin))

    genres = vocabularies.short_labels(news.genres or [newsvalues.NO_GENRE])
    return [
        plain("title", _("Title"), news.title, Origin.ARTICLE),
        plain("loc", _("Address"), article.address, verdict.value("public_url")[1]),
        _date(article, clock),
        detail("name", _("Publication name"), news.name),
        detail("language", _("Language"), vocabularies.language_label(news.language)),
        detail("genres", _("Genres"), genres),
        detail(
            "access",
            _("Access"),
            vocabularies.short_labels([news.access or newsvalues.OPEN_ACCESS]),
        ),
        detail("keywords", _("Keywords")),
        detail("stock_tickers", _("Stock tickers")),
        plain("image", _("Image"), image, Origin.ARTICLE),
    ]


def section_summary(section: Section) -> str:
    """What a section sets, in a line."""
    values = section.values
    parts = [
        say(_("Excluded")) if values.exclude else "",
        values.name,
        values.language and vocabularies.language_label(values.language),
        vocabularies.short_labels([*values.genres, *filter(None, [values.access])]),
        values.public_url,
    ]
    return ", ".join(filter(None, parts))


def _date(article: Article, clock: Clock) -> Detail:
    record, label = article.verdict.record, say(_("Publication date"))
    if record.published is None:
        text = say(_("No date yet: visitors have never been able to find it."))
        return Detail("publication_date", label, None, text, "")
    value = write_date(article.verdict.news.publication_date)
    text = clock.full(record.published)
    return Detail("publication_date", label, value, text, _source(record.basis))


def _source(origin: Origin | Basis | Section) -> str:
    if isinstance(origin, Section):
        title = reasons.visible_title(origin)
        message = _("The section “${section}”") if title else _("A section above it")
        return say(message, section=title)
    return say(ORIGINS[origin])


def may_read_status(item: DexterityContent) -> bool:
    """Its owners, editors and reviewers may, while they may view it."""
    return may(item, View, VIEW_STATUS) or may(item, View, ModifyPortalContent)


def require_status_access(item: DexterityContent) -> None:
    """For views, whose registration can name one permission only."""
    if not may_read_status(item):
        raise Unauthorized("You may not read the Google News status of this item.")


class Preview(NamedTuple):
    """The picture, at an address on the viewer's host, and its original size."""

    url: str
    width: int
    height: int


class Explanation:
    """An article's status as the viewer may know it, in the viewer's language."""

    def __init__(
        self, item: DexterityContent, sitemaps: HostSitemaps, clock: Clock, links: Links
    ) -> None:
        self.article = Article(item, clock.request)
        self.status = self.article.status(sitemaps)
        self.clock = clock
        self.now = sitemaps.now
        self.links = links
        self.url = item.absolute_url()
        self.title = self.status.title or item.Title() or item.getId()

    @cached_property
    def reasons(self) -> list[Note]:
        """All reasons that apply."""
        found = dict.fromkeys(self.status.reasons)
        if Reason.STATE in found:
            # That a draft is private goes without saying, but its embargo does not.
            found.pop(Reason.PRIVATE, None)
            if self.article.verdict.start > self.now:
                found[Reason.SCHEDULED] = None
        article, clock, links = self.article, self.clock, self.links
        return [reasons.explain_reason(each, article, clock, links) for each in found]

    @property
    def sentence(self) -> str:
        """Until when it is listed, or the first reason why it is not."""
        if self.reasons:
            return self.reasons[0].message
        until = self.clock.moment_with_zone(self.article.verdict.end)
        return say(_("Listed until ${until}."), until=until)

    @property
    def advice(self) -> list[Note]:
        """What would make the article do better, whether it is listed or not."""
        return list(advise(self.article, self.clock, self.links))

    def repair(self, name: object) -> bool:
        """Do what a note's button says. False if the viewer is offered no such one."""
        for note in self.advice:
            for repair in note.repairs:
                if repair.name == name:
                    repair.run()
                    return True
        return False

    @property
    def preview(self) -> Preview | None:
        """The picture that Google gets."""
        if (image := self.article.image) is None:
            return None
        url = self.clock.request.physicalPathToURL(image.path)
        url += image.scale_path
        return Preview(url, image.picture.width, image.picture.height)

    @property
    def details_heading(self) -> str:
        """The heading above `details`."""
        listed = self.status.listed
        return say(_("What Google gets") if listed else _("What Google would get"))

    @cached_property
    def details(self) -> list[Detail]:
        """The values and their sources."""
        return read_details(self.article, self.clock)

    @property
    def texts(self) -> dict[str, str]:
        """The text of each of the `details`, by name."""
        return {detail.name: detail.text for detail in self.details}
