"""The values that an article, a section or the site sets, and how they are tidied."""

from collections.abc import Callable
from collections.abc import Mapping
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import base_address
from typing import NamedTuple
from urllib.parse import unquote


# An empty value follows the level above, so "nothing" needs a name.
NO_GENRE = "none"
OPEN_ACCESS = "open"


class NewsValues(NamedTuple):
    """The tidy values of one level, and those that were left out as invalid."""

    name: str = ""
    language: str = ""
    genres: tuple[str, ...] = ()
    access: str = ""
    keywords: tuple[str, ...] = ()
    stock_tickers: tuple[str, ...] = ()
    public_url: str = ""
    exclude: bool = False
    invalid: tuple[str, ...] = ()


NO_VALUES = NewsValues()


def tidy_values(stored: Mapping[str, object]) -> NewsValues:
    """Return stored values in their tidy form. A script may have stored anything."""
    if not any(stored.values()):
        return NO_VALUES
    tickers, errors = values.tickers(items(stored.get("stock_tickers")))

    def tidy_list(rule: Callable[[str], str], key: str) -> tuple[str, ...]:
        passed, failed = values.sift(rule, items(stored.get(key)))
        errors.extend(failed)
        return passed

    def tidy_text(rule: Callable[[str], str], key: str) -> str:
        text = as_text(stored.get(key))
        if not text:
            return ""
        try:
            return rule(text)
        except values.InvalidValue as error:
            errors.append(error)
            return ""

    return NewsValues(
        name=tidy_text(values.publication_name, "name"),
        language=tidy_text(values.language, "language"),
        genres=tidy_list(_genre, "genres"),
        access=tidy_text(_access, "access"),
        keywords=tidy_list(values.keyword, "keywords"),
        stock_tickers=tickers,
        public_url=tidy_text(base_address, "public_url"),
        exclude=bool(stored.get("exclude")),
        invalid=tuple(as_text(error.value) for error in errors),
    )


def as_text(value: object) -> str:
    """Return any value as one tidy line."""
    return values.text(str(value or ""))


def items(value: object) -> list[str]:
    """Return the items of a sequence, or of one comma-separated text."""
    if isinstance(value, set | frozenset):
        value = sorted(map(str, value))
    if isinstance(value, list | tuple):
        texts = [as_text(item) for item in value]
        return [text for text in texts if text]
    return values.split(str(value or ""))


def typed_items(lines: object) -> list[str]:
    """Return the items that someone typed, one per line or with commas between."""
    return values.split("\n".join(items(lines)))


def tidy_tags(tags: object) -> tuple[str, ...]:
    """Return Tags in the form in which they serve as keywords."""
    keywords, _errors = values.sift(values.keyword, items(tags))
    return keywords


def folder_paths(lines: object) -> list[str]:
    """Return typed paths in one spelling: /press. The site's root is the empty path."""
    paths = ["/" + unquote(line).strip("/") for line in items(lines)]
    return [path.rstrip("/") for path in paths]


def _genre(value: str) -> str:
    if value.lower() == NO_GENRE:
        return NO_GENRE
    return values.genre(value)


def _access(value: str) -> str:
    if value.lower() == OPEN_ACCESS:
        return OPEN_ACCESS
    return values.access(value)
