"""The behavior that makes a folder a section."""

from collective.newssitemap.behaviors import validators
from collective.newssitemap.i18n import _
from plone.autoform import directives
from plone.autoform.interfaces import IFormFieldProvider
from plone.supermodel import model
from z3c.form.browser.checkbox import CheckBoxFieldWidget
from zope import schema
from zope.interface import provider


@provider(IFormFieldProvider)
class ISection(model.Schema):
    """What a folder says about all articles below it."""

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
        constraint=validators.valid_genres,
        required=False,
    )

    news_section_access = schema.Choice(
        title=_("Default access"),
        vocabulary="collective.newssitemap.AccessLevels",
        required=False,
    )

    # It takes the folder's articles out of the site's sitemap.
    directives.write_permission(news_section_public_url="plone.app.controlpanel.Site")
    news_section_public_url = schema.TextLine(
        title=_("Public URL"),
        description=_(
            "Only if this section has an address of its own, such as "
            "https://sport.example.org. Its articles are then in the sitemap there."
        ),
        constraint=validators.valid_public_url,
        required=False,
    )

    news_section_exclude = schema.Bool(
        title=_("Exclude this section from Google News"),
        required=False,
        default=False,
    )
