"""Field constraints, which the forms and the REST API both apply."""

from collections.abc import Sequence
from collective.newssitemap.choices import items
from collective.newssitemap.choices import NO_GENRE
from collective.newssitemap.i18n import _
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import base_address
from collective.newssitemap.protocol.limits import MAX_TICKERS
from collective.newssitemap.protocol.ownership import INDEXNOW_KEY
from collective.newssitemap.protocol.ownership import VERIFICATION_FILE
from zope.i18nmessageid import Message
from zope.schema import ValidationError


class Refused(ValidationError):
    """A validation error whose message names the value."""

    def __init__(self, message: Message, value: str) -> None:
        super().__init__(Message(message, mapping={"value": value}))

    def doc(self) -> Message:
        return self.args[0]


def typed_items(lines: object) -> list[str]:
    """What someone typed, one per line or with commas between."""
    return values.split("\n".join(items(lines)))


def valid_genres(genres: Sequence[str]) -> bool:
    others = [genre for genre in genres if genre != NO_GENRE]
    if others and NO_GENRE in genres:
        raise Refused(_("“None” cannot be combined with ${value}."), ", ".join(others))
    return True


def valid_tickers(lines: Sequence[str]) -> bool:
    tickers, errors = values.sift(values.ticker, typed_items(lines))
    if errors:
        message = _(
            "“${value}” is not a stock ticker. Write EXCHANGE:SYMBOL, "
            "in letters and digits only, such as NASDAQ:AMAT."
        )
        raise Refused(message, str(errors[0].value))
    if len(tickers) > MAX_TICKERS:
        message = _("Google reads five stock tickers at most. Too many: ${value}")
        raise Refused(message, ", ".join(tickers[MAX_TICKERS:]))
    return True


def valid_public_url(url: str) -> bool:
    try:
        return not url or bool(base_address(url))
    except values.InvalidValue:
        message = _("“${value}” is not an address such as https://www.example.org.")
        raise Refused(message, url) from None


def valid_indexnow_key(key: str) -> bool:
    if key and not INDEXNOW_KEY.fullmatch(key):
        message = _("“${value}” is not a key: use 8 to 128 letters, digits or dashes.")
        raise Refused(message, key)
    return True


def valid_verification_files(lines: Sequence[str]) -> bool:
    for name in typed_items(lines):
        if not VERIFICATION_FILE.fullmatch(name):
            message = _("“${value}” is not a name such as google0123456789abcdef.html.")
            raise Refused(message, name)
    return True
