from collective.newssitemap import constraints
from collective.newssitemap.choices import OPEN_ACCESS
from collective.newssitemap.i18n import _
from plone.autoform import directives
from plone.supermodel import model
from z3c.form.browser.checkbox import CheckBoxFieldWidget
from zope import schema
from zope.publisher.interfaces.browser import IDefaultBrowserLayer


class IBrowserLayer(IDefaultBrowserLayer):
    """Marks the requests to a site that has the add-on installed."""


class ISettings(model.Schema):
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
        description=_(
            "Applies to all articles. No value: each article's own, else the site's."
        ),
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

    public_url = schema.TextLine(
        title=_("Public URL"),
        description=_(
            "The site's address for readers, such as https://www.example.org. "
            "Empty: follow the request and virtual hosting."
        ),
        constraint=constraints.valid_public_url,
        required=False,
    )

    model.fieldset(
        "articles",
        label=_("Articles"),
        fields=["portal_types", "published_states", "structured_data"],
    )

    directives.widget(portal_types=CheckBoxFieldWidget)
    portal_types = schema.List(
        title=_("Content types"),
        description=_("The types that count as articles."),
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

    structured_data = schema.Bool(
        title=_("Add NewsArticle data to article pages"),
        description=_("Switch this off if your SEO add-on writes its own."),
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
            "The names that Search Console gave you, one per line, such as "
            "google0123456789abcdef.html. The site serves these files."
        ),
        value_type=schema.TextLine(),
        constraint=constraints.valid_verification_files,
        required=False,
        default=[],
    )

    indexnow_key = schema.TextLine(
        title=_("IndexNow key"),
        description=_(
            "For announcing articles to Bing and others. The site serves the key "
            "file. Google does not take part in IndexNow: it reads the sitemap itself."
        ),
        constraint=constraints.valid_indexnow_key,
        required=False,
    )
