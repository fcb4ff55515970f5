"""The behavior that gives an article its Google News fields."""

from collections.abc import Callable
from collective.newssitemap.behaviors import validators
from collective.newssitemap.behaviors.entries import entry_field
from collective.newssitemap.behaviors.newsvalues import items
from collective.newssitemap.behaviors.newsvalues import typed_items
from collective.newssitemap.i18n import _
from collective.newssitemap.protocol import values
from collective.newssitemap.tree import own_value
from plone.autoform import directives
from plone.autoform.interfaces import IFormFieldProvider
from plone.dexterity.content import DexterityContent
from plone.dexterity.interfaces import IDexterityContent
from plone.schema import JSONField
from plone.supermodel import model
from z3c.form.browser.checkbox import CheckBoxFieldWidget
from zope import schema
from zope.component import adapter
from zope.interface import implementer
from zope.interface import provider


class DatesField(JSONField):
    """Only REST reads and writes it, in restapi/transfer.py."""


@provider(IFormFieldProvider)
class IArticle(model.Schema):
    """What an article tells Google News."""

    model.fieldset(
        "google_news",
        label=_("Google News"),
        fields=[
            "news_exclude",
            "news_genres",
            "news_access",
            "news_keywords",
            "news_stock_tickers",
        ],
    )

    news_exclude = schema.Bool(
        title=_("Exclude from Google News"),
        description=_("Leaves it out of the news sitemap and tells Google News so."),
        required=False,
        default=False,
    )

    directives.widget(news_genres=CheckBoxFieldWidget)
    news_genres = schema.List(
        title=_("Genres"),
        description=_("Empty: follow the default."),
        value_type=schema.Choice(vocabulary="collective.newssitemap.GenresOrNone"),
        constraint=validators.valid_genres,
        required=False,
    )

    news_access = schema.Choice(
        title=_("Access"),
        vocabulary="collective.newssitemap.AccessLevels",
        required=False,
    )

    news_keywords = schema.List(
        title=_("Keywords"),
        description=_("Separate them with commas or with Enter. Empty: the Tags."),
        value_type=entry_field(),
        required=False,
    )

    news_stock_tickers = schema.List(
        title=_("Stock tickers"),
        description=_(
            "Up to five, such as NASDAQ:AMAT. Separate them with commas or with Enter."
        ),
        value_type=entry_field(),
        constraint=validators.valid_tickers,
        required=False,
    )

    # For exports and imports
    directives.omitted("news_dates")
    directives.write_permission(news_dates="plone.app.controlpanel.Site")
    news_dates = DatesField(required=False)


def _stored(name: str, rule: Callable[[str], str] | None = None) -> property:
    """Return a property that keeps a field as an attribute of the content.

    With a rule, the field is a list, and the rule tidies each item as it is set.
    """
    field = IArticle.get(name)

    def read(self: "ArticleFields") -> object:
        value = own_value(self.context, name, field.default)
        if isinstance(field, schema.List):
            return items(value)
        return value

    def write(self: "ArticleFields", value: list[str] | None) -> None:
        if rule:
            tidy, errors = values.sift(rule, typed_items(value))
            # Only a script gets this far with errors. The status page reports them.
            invalid = [str(error.value) for error in errors]
            value = [*tidy, *invalid]
        setattr(self.context, name, value)

    return property(read, write)


@implementer(IArticle)
@adapter(IDexterityContent)
class ArticleFields:
    """Keeps the fields as attributes of the content."""

    def __init__(self, context: DexterityContent) -> None:
        self.context = context

    news_genres = _stored("news_genres")
    news_access = _stored("news_access")
    news_keywords = _stored("news_keywords", values.keyword)
    news_stock_tickers = _stored("news_stock_tickers", values.ticker)
    news_exclude = _stored("news_exclude")
    news_dates = None
