from Acquisition import aq_base
from collections.abc import Callable
from collective.newssitemap import constraints
from collective.newssitemap.choices import items
from collective.newssitemap.i18n import _
from collective.newssitemap.protocol import values
from plone.autoform import directives
from plone.autoform.interfaces import IFormFieldProvider
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.supermodel import model
from z3c.form.browser.checkbox import CheckBoxFieldWidget
from zope import schema
from zope.component import adapter
from zope.interface import implementer
from zope.interface import provider


@provider(IFormFieldProvider)
class IArticle(model.Schema):
    model.fieldset(
        "google_news",
        label=_("Google News"),
        fields=[
            "news_genres",
            "news_access",
            "news_keywords",
            "news_stock_tickers",
            "news_exclude",
        ],
    )

    directives.widget(news_genres=CheckBoxFieldWidget)
    news_genres = schema.List(
        title=_("Genres"),
        description=_("Empty: follow the default."),
        value_type=schema.Choice(vocabulary="collective.newssitemap.GenresOrNone"),
        constraint=constraints.valid_genres,
        required=False,
    )

    news_access = schema.Choice(
        title=_("Access"),
        description=_("No value: follow the default."),
        vocabulary="collective.newssitemap.AccessLevels",
        required=False,
    )

    news_keywords = schema.List(
        title=_("Keywords"),
        description=_("One per line, or with commas between. Empty: the Tags."),
        value_type=schema.TextLine(),
        required=False,
    )

    news_stock_tickers = schema.List(
        title=_("Stock tickers"),
        description=_(
            "Up to five, such as NASDAQ:AMAT. One per line, or with commas between."
        ),
        value_type=schema.TextLine(),
        constraint=constraints.valid_tickers,
        required=False,
    )

    news_exclude = schema.Bool(
        title=_("Exclude from Google News"),
        description=_("Leaves it out of the news sitemap and tells Google News so."),
        required=False,
        default=False,
    )


def stored(name: str, rule: Callable[[str], str] | None = None) -> property:
    """An attribute of the content. With a rule, a list that is tidied as it is set."""
    field = IArticle.get(name)

    def read(self: "Article") -> object:
        value = getattr(aq_base(self.context), name, field.default)
        return items(value) if isinstance(field, schema.List) else value

    def write(self: "Article", value: list[str] | None) -> None:
        if rule:
            tidy, errors = values.sift(rule, constraints.typed_items(value))
            # Only a script gets this far with errors. The status page reports them.
            value = [*tidy, *(str(error.value) for error in errors)]
        setattr(self.context, name, value)

    return property(read, write)


@implementer(IArticle)
@adapter(IDexterityContent)
class Article:
    def __init__(self, context: DexterityContent) -> None:
        self.context = context

    news_genres = stored("news_genres")
    news_access = stored("news_access")
    news_keywords = stored("news_keywords", values.keyword)
    news_stock_tickers = stored("news_stock_tickers", values.ticker)
    news_exclude = stored("news_exclude")


@provider(IFormFieldProvider)
class ISection(model.Schema):
    model.fieldset(
        "google_news_section",
        label=_("Google News section"),
        description=_("For all articles below. What you leave empty is inherited."),
        fields=[
            "news_section_name",
            "news_section_language",
            "news_section_genres",
            "news_section_access",
            "news_section_public_url",
            "news_section_exclude",
        ],
    )

    news_section_name = schema.TextLine(title=_("Publication name"), required=False)

    news_section_language = schema.Choice(
        title=_("Language"),
        description=_("Applies to all articles below, whatever their own language."),
        vocabulary="collective.newssitemap.Languages",
        required=False,
    )

    directives.widget(news_section_genres=CheckBoxFieldWidget)
    news_section_genres = schema.List(
        title=_("Default genres"),
        value_type=schema.Choice(vocabulary="collective.newssitemap.GenresOrNone"),
        constraint=constraints.valid_genres,
        required=False,
    )

    news_section_access = schema.Choice(
        title=_("Default access"),
        vocabulary="collective.newssitemap.AccessLevels",
        required=False,
    )

    news_section_public_url = schema.TextLine(
        title=_("Public URL"),
        description=_(
            "Only if this section has an address of its own, such as "
            "https://sport.example.org. Its articles are then in the sitemap there."
        ),
        constraint=constraints.valid_public_url,
        required=False,
    )

    news_section_exclude = schema.Bool(
        title=_("Exclude this section from Google News"),
        required=False,
        default=False,
    )
