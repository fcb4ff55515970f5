"""What one level (an article, a section or the site) has chosen."""

from collections.abc import Callable
from collections.abc import Mapping
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import base_address
from collective.newssitemap.protocol.limits import MAX_TICKERS
from typing import NamedTuple


# An empty choice follows the level above, so "nothing" needs a name.
NO_GENRE = "none"
OPEN_ACCESS = "open"


class Choices(NamedTuple):
    """Tidy values. The catalog stores them by position: only append fields."""

    name: str = ""
    language: str = ""
    genres: tuple[str, ...] = ()
    access: str = ""
    keywords: tuple[str, ...] = ()
    stock_tickers: tuple[str, ...] = ()
    public_url: str = ""
    exclude: bool = False
    invalid: tuple[str, ...] = ()


def read_choices(stored: Mapping[str, object]) -> Choices:
    """Tidy what is stored. Scripts bypass the forms, so it may be anything."""
    invalid: list[str] = []

    def sift(rule: Callable[[str], str], items: list[str]) -> tuple[str, ...]:
        passed, errors = values.sift(rule, items)
        invalid.extend(values.text(str(error.value)) for error in errors)
        return passed

    def one(rule: Callable[[str], str], key: str) -> str:
        text = values.text(str(stored.get(key) or ""))
        return "".join(sift(rule, [text])) if text else ""

    tickers = sift(values.ticker, items(stored.get("stock_tickers")))
    invalid.extend(tickers[MAX_TICKERS:])
    return Choices(
        name=one(values.publication_name, "name"),
        language=one(values.language, "language"),
        genres=sift(_genre, items(stored.get("genres"))),
        access=one(_access, "access"),
        keywords=sift(values.keyword, items(stored.get("keywords"))),
        stock_tickers=tickers[:MAX_TICKERS],
        public_url=one(base_address, "public_url"),
        exclude=bool(stored.get("exclude")),
        invalid=tuple(invalid),
    )


def items(value: object) -> list[str]:
    """The items of a sequence, or of one comma-separated text."""
    if isinstance(value, set | frozenset):
        value = sorted(map(str, value))
    if isinstance(value, list | tuple):
        return [text for item in value if item and (text := values.text(str(item)))]
    return values.split(str(value or ""))


def _genre(value: str) -> str:
    return NO_GENRE if value.lower() == NO_GENRE else values.genre(value)


def _access(value: str) -> str:
    return OPEN_ACCESS if value.lower() == OPEN_ACCESS else values.access(value)
