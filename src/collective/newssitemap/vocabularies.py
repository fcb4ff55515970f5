from collections.abc import Mapping
from collective.newssitemap.choices import NO_GENRE
from collective.newssitemap.choices import OPEN_ACCESS
from collective.newssitemap.i18n import _
from plone.i18n.locales.interfaces import IContentLanguageAvailability
from zope.component import getUtility
from zope.interface import provider
from zope.schema.interfaces import IVocabularyFactory
from zope.schema.vocabulary import SimpleVocabulary


GENRES = {
    "PressRelease": _("Press release: an official statement by an organization"),
    "Satire": _("Satire: ridicules its subject to make a point"),
    "Blog": _("Blog: published on a blog, or written like one"),
    "OpEd": _("Op-ed: an opinion piece from the op-ed section"),
    "Opinion": _("Opinion: any other opinion piece, such as a review or a column"),
    "UserGenerated": _("User-generated: sent in by a reader and checked by an editor"),
}
ACCESS_LEVELS = {
    OPEN_ACCESS: _("Open: anyone can read it"),
    "Subscription": _("Subscription: readers must pay"),
    "Registration": _("Registration: readers need a free account"),
}


@provider(IVocabularyFactory)
def genres(context: object) -> SimpleVocabulary:
    return _vocabulary(GENRES)


@provider(IVocabularyFactory)
def genres_or_none(context: object) -> SimpleVocabulary:
    return _vocabulary(
        {NO_GENRE: _("None: plain news, whatever the default"), **GENRES}
    )


@provider(IVocabularyFactory)
def access_levels(context: object) -> SimpleVocabulary:
    return _vocabulary(ACCESS_LEVELS)


@provider(IVocabularyFactory)
def languages(context: object) -> SimpleVocabulary:
    known = getUtility(IContentLanguageAvailability).getLanguages(combined=True)
    by_name = sorted(known, key=lambda code: known[code]["name"])
    return _vocabulary({code: f"{known[code]['name']} ({code})" for code in by_name})


@provider(IVocabularyFactory)
def types(context: object) -> SimpleVocabulary:
    """Plone's own vocabulary of types would accept any name."""
    name = "plone.app.vocabularies.ReallyUserFriendlyTypes"
    return SimpleVocabulary(list(getUtility(IVocabularyFactory, name)(context)))


def _vocabulary(titles: Mapping[str, str]) -> SimpleVocabulary:
    return SimpleVocabulary.fromItems(
        [(value, value, title) for value, title in titles.items()]
    )
