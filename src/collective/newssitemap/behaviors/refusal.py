"""The error with which our fields refuse a value, and its text on both front ends."""

from collective.newssitemap.i18n import say
from z3c.form.error import ErrorViewSnippet
from zope.component import adapter
from zope.i18nmessageid import Message
from zope.schema import ValidationError


# plone.restapi sends its errors as Python prints them. Volto reads that as HTML, turns
# each ' into ", and parses the result as JSON. If it fails, the add form crashes.
LOOKALIKES = {"'": "’", '"': "”", "\\": "＼", "<": "‹", ">": "›", "&": "＆"}
UNPRINTABLE = "\N{REPLACEMENT CHARACTER}"


class Refused(ValidationError):
    """A validation error whose message names the value."""

    def __init__(self, message: Message, value: str) -> None:
        super().__init__(say(message, value=value))

    def doc(self) -> str:
        """Return the message for plone.restapi, in characters that Volto can parse."""
        return "".join(_safe_for_volto(character) for character in self.args[0])


@adapter(Refused, None, None, None, None, None)
class RefusalSnippet(ErrorViewSnippet):
    """Shows a refusal in Classic UI."""

    def createMessage(self) -> str:
        """Return the message with the value exactly as it was typed."""
        return self.error.args[0]


def _safe_for_volto(character: str) -> str:
    if character.isspace():
        return " "
    if not character.isprintable():
        return UNPRINTABLE
    return LOOKALIKES.get(character, character)
