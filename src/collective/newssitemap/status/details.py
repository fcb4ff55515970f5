"""The values that Google gets of an article, and where each of them comes from."""

from collective.newssitemap.articledata.authors import shows_people
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.behaviors import vocabularies
from collective.newssitemap.dates.rule import Basis
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.verdict import Origin
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.status import reasons
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.picturefields import picture_source
from collective.newssitemap.store.record import Section
from typing import Any
from typing import NamedTuple


ORIGINS = {
    Origin.TAGS: _("Its Tags"),
    Origin.SETTINGS: _("The news sitemap settings"),
    Origin.PLONE: _("The site"),
    Basis.PUBLISHING_DATE: _("Its Publishing Date"),
    Basis.GOING_PUBLIC: _("When it was first published"),
    Basis.ORIGINAL: _("The article of which it is a copy"),
    Basis.CREATED: _("When it was created"),
}
NO_OTHER_AUTHOR = _("The publication name, because no other author can be named")
PEOPLE_HIDDEN = _(
    "The publication name, because no other author can be named: this site does not "
    "show visitors who wrote an article"
)


class Detail(NamedTuple):
    """One value: as Google gets it, and as `text` for people.

    `source` is empty for a value that the article itself plainly has.
    """

    name: str
    label: str
    value: str | tuple[str, ...] | None
    text: str
    source: str


def sitemap_details(article: Article, clock: Clock) -> list[Detail]:
    """Return what the sitemap says of the article, or would say if it were listed."""
    verdict, news = article.verdict, article.verdict.news

    def own(name: str, label: str, value: Any, text: str) -> Detail:
        return Detail(name, say(label), value, text, "")

    def inheritable(name: str, label: str, text: str) -> Detail:
        _value, origin = verdict.value(name)
        return Detail(name, say(label), getattr(news, name), text, _source(origin))

    image = article.image.url if article.image else ""
    language = vocabularies.language_label(news.language)
    genres = vocabularies.short_labels(news.genres or [newsvalues.NO_GENRE])
    access = vocabularies.short_labels([news.access or newsvalues.OPEN_ACCESS])
    tickers = news.stock_tickers
    return [
        own("title", _("Title"), news.title, news.title),
        _address(article),
        _date(article, clock),
        inheritable("name", _("Publication name"), news.name),
        inheritable("language", _("Language"), language),
        inheritable("genres", _("Genres"), genres),
        inheritable("access", _("Access"), access),
        inheritable("keywords", _("Keywords"), ", ".join(news.keywords)),
        own("stock_tickers", _("Stock tickers"), tickers, ", ".join(tickers)),
        Detail("image", say(_("Image")), image, image, picture_source(article)),
    ]


def authors_detail(news_article: dict[str, Any] | None) -> Detail:
    """Return the authors in the page's markup. Without our markup, there are none."""
    label = say(_("Authors"))
    if news_article is None:
        return Detail("authors", label, (), "", "")
    # A site's adapter can replace our list with any JSON-LD, such as a mere name.
    authors = news_article["author"]
    names, texts = [], []
    for author in authors if isinstance(authors, list) else [authors]:
        if not isinstance(author, dict):
            author = {"name": author}
        name = newsvalues.as_text(author.get("name"))
        if not name:
            continue
        names.append(name)
        if author.get("@type") == "Organization":
            texts.append(say(_("${name} (organization)"), name=name))
        else:
            texts.append(name)

    source = ""
    publisher = news_article["publisher"]
    if isinstance(publisher, dict) and names == [publisher["name"]]:
        source = say(NO_OTHER_AUTHOR if shows_people() else PEOPLE_HIDDEN)
    return Detail("authors", label, tuple(names), ", ".join(texts), source)


def _address(article: Article) -> Detail:
    _url, origin = article.verdict.value("public_url")
    address = article.address
    return Detail("loc", say(_("Address")), address, address, _source(origin))


def _date(article: Article, clock: Clock) -> Detail:
    record, label = article.verdict.record, say(_("Publication date"))
    if record.published is None:
        text = say(_("No date yet: visitors have never been able to find it."))
        return Detail("publication_date", label, None, text, "")
    value = write_date(article.verdict.news.publication_date)
    text = clock.full(record.published)
    return Detail("publication_date", label, value, text, _source(record.basis))


def _source(origin: Origin | Basis | Section) -> str:
    if origin is Origin.ARTICLE:
        return ""
    if not isinstance(origin, Section):
        return say(ORIGINS[origin])
    title = reasons.visible_title(origin)
    if not title:
        return say(_("A section above it"))
    return say(_("The section “${section}”"), section=title)
