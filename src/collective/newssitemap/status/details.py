"""The values that Google gets of an article, and where each comes from."""

from collective.newssitemap.behaviors.newsvalues import NO_GENRE
from collective.newssitemap.behaviors.newsvalues import OPEN_ACCESS
from collective.newssitemap.behaviors.vocabularies import language_label
from collective.newssitemap.behaviors.vocabularies import short_labels
from collective.newssitemap.catalog.publicationdate import Basis
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.entries import image_address
from collective.newssitemap.listing.entries import make_news
from collective.newssitemap.listing.sections import Section
from collective.newssitemap.listing.verdict import Origin
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.status.clock import Clock
from typing import NamedTuple


ORIGINS = {
    Origin.ARTICLE: _("This article"),
    Origin.TAGS: _("Its Tags"),
    Origin.SETTINGS: _("The news sitemap settings"),
    Origin.PLONE: _("The site"),
    Basis.PUBLISHING_DATE: _("Its Publishing Date"),
    Basis.GOING_PUBLIC: _("When it was first published"),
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
    verdict, news = article.verdict, make_news(article.verdict)
    image = image_address(verdict, article.image)

    def detail(name: str, label: str, text: str | None = None) -> Detail:
        value = getattr(news, name)
        text = ", ".join(value) if text is None else text
        origin = verdict.value(name)[1] if name != "stock_tickers" else Origin.ARTICLE
        return Detail(name, say(label), value, text, _source(origin))

    def plain(name: str, label: str, value: str, origin: Origin | Section) -> Detail:
        return Detail(name, say(label), value, value, _source(origin))

    genres = short_labels(news.genres or [NO_GENRE])
    return [
        plain("title", _("Title"), news.title, Origin.ARTICLE),
        plain("loc", _("Address"), article.address, verdict.value("public_url")[1]),
        _date(article, clock),
        detail("name", _("Publication name"), news.name),
        detail("language", _("Language"), language_label(news.language)),
        detail("genres", _("Genres"), genres),
        detail("access", _("Access"), short_labels([news.access or OPEN_ACCESS])),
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
        values.language and language_label(values.language),
        short_labels([*values.genres, *filter(None, [values.access])]),
        values.public_url,
    ]
    return ", ".join(filter(None, parts))


def _date(article: Article, clock: Clock) -> Detail:
    record, label = article.verdict.record, say(_("Publication date"))
    if record.published is None:
        text = say(_("No date yet: it has not been published."))
        return Detail("publication_date", label, None, text, "")
    value = write_date(make_news(article.verdict).publication_date)
    text = clock.full(record.published)
    return Detail("publication_date", label, value, text, _source(record.basis))


def _source(origin: Origin | Basis | Section) -> str:
    if isinstance(origin, Section):
        return say(_("The section “${section}”"), section=origin.title)
    return say(ORIGINS[origin])
