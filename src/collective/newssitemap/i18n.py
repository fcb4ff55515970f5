"""The add-on's translation domain, and the one language of its texts."""

from zope.component import getUtility
from zope.component import queryUtility
from zope.globalrequest import getRequest
from zope.i18n import negotiate
from zope.i18n import translate
from zope.i18n.interfaces import INegotiator
from zope.i18n.interfaces import ITranslationDomain
from zope.i18n.locales import Locale
from zope.i18n.locales import locales
from zope.i18n.locales.provider import LoadLocaleError
from zope.i18nmessageid import Message
from zope.i18nmessageid import MessageFactory

import unicodedata


DOMAIN = "collective.newssitemap"
SOURCE_LANGUAGE = "en"

_ = MessageFactory(DOMAIN)


def say(message: str, **mapping: object) -> str:
    """Translate a message of any domain into `text_language`, and fill it in."""
    return translate(Message(message, mapping=mapping), target_language=text_language())


def text_language() -> str:
    """Return the language in which the viewer gets our texts, such as pt_BR.

    It is the one that our templates get. Plone has more translations than we do, so
    its own words would come in another language if they were negotiated apart.
    """
    # Zope registers no domain if it finds no compiled catalog.
    request, domain = getRequest(), queryUtility(ITranslationDomain, DOMAIN)
    if request is None or domain is None:
        return SOURCE_LANGUAGE
    ours = domain.getCatalogsInfo()
    # Volto names the language of its screen, which Plone need not offer to visitors.
    language = str(request.form.get("text_language", ""))
    if not language:
        # The first answers only if zope_i18n_allowed_languages is set.
        negotiator = getUtility(INegotiator)
        language = negotiate(request) or negotiator.getLanguage(ours, request)
    if language not in ours:
        return SOURCE_LANGUAGE
    return language


def text_locale() -> Locale:
    """Return the names of days, months and languages in `text_language`."""
    language, _separator, territory = text_language().partition("_")
    try:
        return locales.getLocale(language, territory or None)
    except LoadLocaleError:
        return locales.getLocale(SOURCE_LANGUAGE)


def fold(text: str) -> str:
    """Return a text in lower case and without accents, to search or to sort by it."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
