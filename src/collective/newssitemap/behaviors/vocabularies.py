"""The values that the forms offer, with their labels."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.behaviors.newsvalues import NO_GENRE
from collective.newssitemap.behaviors.newsvalues import OPEN_ACCESS
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import fold
from collective.newssitemap.i18n import say
from collective.newssitemap.i18n import text_locale
from collective.newssitemap.protocol.values import ACCESS_LEVELS
from collective.newssitemap.protocol.values import GENRES
from plone.i18n.locales.interfaces import IContentLanguageAvailability
from zope.component import getUtility
from zope.interface import implementer
from zope.interface import provider
from zope.schema.interfaces import IVocabularyFactory
from zope.schema.interfaces import IVocabularyTokenized
from zope.schema.vocabulary import SimpleTerm
from zope.schema.vocabulary import SimpleVocabulary


# Each label is a name, a colon and an explanation.
LABELS = {
    NO_GENRE: _("None: plain news, whatever the default"),
    "PressRelease": _("Press release: an official statement by an organization"),
    "Satire": _("Satire: ridicules its subject to make a point"),
    "Blog": _("Blog: published on a blog, or written like one"),
    "OpEd": _("Op-ed: an opinion piece from the op-ed section"),
    "Opinion": _("Opinion: any other opinion piece, such as a review or a column"),
    "UserGenerated": _("User-generated: sent in by a reader and checked by an editor"),
    OPEN_ACCESS: _("Open: anyone can read it"),
    "Subscription": _("Subscription: readers must pay"),
    "Registration": _("Registration: readers need a free account"),
}
# Plone knows these. ISO 639 never had "Viking", and it has withdrawn the other two.
NOT_IN_ISO_639 = {"vk", "mo", "sh"}


@implementer(IVocabularyTokenized)
class Languages:
    """Offers the languages of ISO 639, and accepts any that a site may have stored.

    It is no SimpleVocabulary, because the registry's import converts a value to the
    type of the keys in `by_value`. That would turn None into the text "None".
    """

    def __init__(self, vocabulary: SimpleVocabulary) -> None:
        self._vocabulary = vocabulary
        self._offered = [t for t in vocabulary if t.value not in NOT_IN_ISO_639]
        self.getTerm = vocabulary.getTerm
        self.getTermByToken = vocabulary.getTermByToken

    def __contains__(self, value: object) -> bool:
        return value in self._vocabulary

    def __iter__(self) -> Iterator[SimpleTerm]:
        return iter(self._offered)

    def __len__(self) -> int:
        return len(self._offered)


def short_labels(names: Iterable[str]) -> str:
    """Return the translated labels of genres or access levels, up to their colons."""
    labels = (say(LABELS[name]) for name in names)
    return ", ".join(label.replace("：", ":").partition(":")[0] for label in labels)


def language_label(code: str) -> str:
    """Return a language's name in the viewer's language, and its code."""
    return _language_labels([code])[code]


@provider(IVocabularyFactory)
def genres(context: object) -> SimpleVocabulary:
    """Return Google's genres."""
    return _labelled(GENRES)


@provider(IVocabularyFactory)
def genres_or_none(context: object) -> SimpleVocabulary:
    """Return the genres, and the choice to have none in spite of a default."""
    return _labelled([NO_GENRE, *GENRES])


@provider(IVocabularyFactory)
def access_levels(context: object) -> SimpleVocabulary:
    """Return Google's access levels, and open access."""
    return _labelled([OPEN_ACCESS, *ACCESS_LEVELS])


@provider(IVocabularyFactory)
def languages(context: object) -> Languages:
    """Return the languages, sorted by their names in the viewer's language."""
    known = getUtility(IContentLanguageAvailability).getLanguages(combined=True)
    labels = _language_labels(known)
    terms = [SimpleTerm(code, code, label) for code, label in labels.items()]
    terms.sort(key=lambda term: fold(term.title))
    return Languages(SimpleVocabulary(terms))


@provider(IVocabularyFactory)
def types(context: object) -> SimpleVocabulary:
    """Return the content types. Plone's own vocabulary would accept any name."""
    name = "plone.app.vocabularies.ReallyUserFriendlyTypes"
    return SimpleVocabulary(list(getUtility(IVocabularyFactory, name)(context)))


def _labelled(names: Iterable[str]) -> SimpleVocabulary:
    return SimpleVocabulary.fromItems([(name, name, LABELS[name]) for name in names])


def _language_labels(codes: Iterable[str]) -> dict[str, str]:
    known = getUtility(IContentLanguageAvailability).getLanguages(combined=True)
    translated = text_locale().displayNames.languages
    labels = {}
    for code in codes:
        name = translated.get(code.partition("-")[0]) or known.get(code, {}).get("name")
        labels[code] = f"{name} ({code})" if name else code
    return labels
