"""The add-on's contracts. The database names IBrowserLayer and ISettings."""

from collective.newssitemap.behaviors import validators
from collective.newssitemap.behaviors.entries import entry_field
from collective.newssitemap.behaviors.newsvalues import OPEN_ACCESS
from collective.newssitemap.i18n import _
from plone.autoform import directives
from plone.supermodel import model
from z3c.form.browser.checkbox import CheckBoxFieldWidget
from zope import schema
from zope.interface import Attribute
from zope.interface import Interface
from zope.publisher.interfaces.browser import IDefaultBrowserLayer
from zope.viewlet.interfaces import IViewletManager


class IBrowserLayer(IDefaultBrowserLayer):
    """Marks the requests to a site that has the add-on installed."""


class IStatusPanels(IViewletManager):
    """Further panels on the status pages, of the site and of an article."""


class IArticleData(Interface):
    """All that the add-on reads from an article. Subclass `api.ArticleData`.

    An empty value follows the section or the settings. The values are read when
    the article is reindexed, so they must depend on the article alone.
    """

    title = Attribute("The headline.")
    description = Attribute("A summary, for the page's markup.")
    text = Attribute("The body, in any form. A change of it moves `dateModified`.")
    images = Attribute("Names of image fields, or `ImageLink`s. The best comes first.")
    keywords = Attribute("A list of texts. Empty: the tags.")
    tags = Attribute("A list of texts, compared with the excluded Tags.")
    authors = Attribute("A list of names or `Author`s. Empty: the publication.")
    access = Attribute("open, Subscription or Registration.")
    genres = Attribute("A list of Google's genres, or ['none'].")
    stock_tickers = Attribute("A list of up to five EXCHANGE:SYMBOL.")
    exclude = Attribute("True keeps the article out of Google News.")
    noindex = Attribute("True if the page asks search engines not to index it.")
    canonical_url = Attribute("The address in the page's canonical link, if special.")
    structured_data = Attribute("A dict that is merged into the NewsArticle.")


class ISettings(model.Schema):
    """The registry records, with the prefix collective.newssitemap."""

    publication_name = schema.TextLine(
        title=_("Publication name"),
        description=_(
            "As Google News shows it. A trailing part in parentheses is left out. "
            "Empty: the site's title."
        ),
        required=False,
    )

    publication_language = schema.Choice(
        title=_("Language"),
        description=_("If you choose one, it applies to all articles."),
        vocabulary="collective.newssitemap.Languages",
        required=False,
    )

    directives.widget(default_genres=CheckBoxFieldWidget)
    default_genres = schema.List(
        title=_("Default genres"),
        description=_("For articles that choose none. Plain news has no genre."),
        value_type=schema.Choice(vocabulary="collective.newssitemap.Genres"),
        required=False,
        default=[],
    )

    default_access = schema.Choice(
        title=_("Default access"),
        description=_(
            "For articles that choose none. It tells Google what readers need; "
            "it does not restrict anyone."
        ),
        vocabulary="collective.newssitemap.AccessLevels",
        default=OPEN_ACCESS,
    )

    paywall_selector = schema.TextLine(
        title=_("CSS class behind the paywall"),
        description=_(
            "If pages hold the text that only members see, the class of that part, "
            "such as .members-only. It applies to Subscription and Registration."
        ),
        constraint=validators.valid_paywall_selector,
        required=False,
    )

    public_url = schema.TextLine(
        title=_("Public URL"),
        description=_(
            "The site's address for readers, such as https://www.example.org. "
            "Empty: follow the request and virtual hosting."
        ),
        constraint=validators.valid_public_url,
        required=False,
    )

    model.fieldset(
        "articles",
        label=_("Articles"),
        fields=[
            "portal_types",
            "published_states",
            "only_folders",
            "excluded_tags",
            "agencies",
            "structured_data",
            "large_image_preview",
        ],
    )

    directives.widget(portal_types=CheckBoxFieldWidget)
    portal_types = schema.List(
        title=_("Content types"),
        description=_(
            "The types that count as articles. They get the Google News tab."
        ),
        value_type=schema.Choice(vocabulary="collective.newssitemap.Types"),
        required=False,
        default=["News Item"],
    )

    directives.widget(published_states=CheckBoxFieldWidget)
    published_states = schema.List(
        title=_("States that count as published"),
        description=_(
            "Whatever its state, an article is only listed while anonymous visitors "
            "can view it."
        ),
        value_type=schema.Choice(vocabulary="plone.app.vocabularies.WorkflowStates"),
        required=False,
        default=["published", "external"],
    )

    only_folders = schema.List(
        title=_("Only these folders"),
        description=_(
            "Paths such as /press. Press Enter after each path. Empty: the whole site."
        ),
        value_type=entry_field(),
        constraint=validators.valid_folders,
        required=False,
        default=[],
    )

    excluded_tags = schema.List(
        title=_("Excluded Tags"),
        description=_(
            "An article with one of these Tags, such as Sponsored, is excluded from "
            "Google News. Press Enter after each Tag."
        ),
        value_type=entry_field(),
        constraint=validators.valid_tags,
        required=False,
        default=[],
    )

    agencies = schema.List(
        title=_("News agencies"),
        description=_(
            "Creators such as Reuters, which Google gets as an organization and not "
            "as a person. Press Enter after each name."
        ),
        value_type=entry_field(),
        constraint=validators.valid_agencies,
        required=False,
        default=[],
    )

    structured_data = schema.Bool(
        title=_("Add structured data to articles and the home page"),
        description=_(
            "NewsArticle and WebSite markup. Switch this off if your SEO add-on "
            "writes its own."
        ),
        required=False,
        default=True,
    )

    large_image_preview = schema.Bool(
        title=_("Let Google show large pictures of articles"),
        description=_("Google Discover needs this for its large cards."),
        required=False,
        default=True,
    )

    model.fieldset(
        "search_engines",
        label=_("Search engines"),
        fields=["verification_files", "indexnow_key"],
    )

    verification_files = schema.List(
        title=_("Search Console verification files"),
        description=_(
            "The names that Search Console gave you, such as "
            "google0123456789abcdef.html. The site serves these files."
        ),
        value_type=entry_field(),
        constraint=validators.valid_verification_files,
        required=False,
        default=[],
    )

    indexnow_key = schema.TextLine(
        title=_("IndexNow key"),
        description=_(
            "For announcing articles to Bing and others. The site serves the key "
            "file. Google does not take part in IndexNow: it reads the sitemap itself."
        ),
        constraint=validators.valid_indexnow_key,
        required=False,
    )
