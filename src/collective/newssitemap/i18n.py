"""The add-on's translation domain."""

from zope.globalrequest import getRequest
from zope.i18n import translate
from zope.i18nmessageid import Message
from zope.i18nmessageid import MessageFactory


_ = MessageFactory("collective.newssitemap")


def say(message: str, **mapping: object) -> str:
    """A message in the viewer's language, with its placeholders filled in."""
    return translate(Message(message, mapping=mapping), context=getRequest())
