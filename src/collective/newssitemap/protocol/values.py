"""One function per kind of value: it returns the tidy form or raises InvalidValue."""

from collections.abc import Callable
from collections.abc import Iterable
from collective.newssitemap.protocol.limits import MAX_TICKERS
from typing import TypeVar

import re
import unicodedata


GENRES = ("PressRelease", "Satire", "Blog", "OpEd", "Opinion", "UserGenerated")
ACCESS_LEVELS = ("Subscription", "Registration")
FREQUENCIES = ("always", "hourly", "daily", "weekly", "monthly", "yearly", "never")

BLANKS = re.compile(r"[ \t-\r]+")
# A control character, and the rest of the terminal's sequence that it may start.
# No sequence reaches past the start of the next, so the time stays linear.
CONTROLS = re.compile(
    r"""[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]
    (?: (?<=\x1b) \[ [0-9:;?]* [@-~]?                   # A colour, or a cursor's move
      | (?<=\x9b) [0-9:;]+ m                            # A colour in its short form
      | (?<=\x1b) \] [^\x07\x1b<\n]* (?:\x07|\x1b\\)    # A link, or a window's title
      | (?<=\x1b) \( B                                  # Part of the reset of tput
    )?""",
    re.VERBOSE,
)
COMMAS = re.compile(r"[,，、\n]")
TRADITIONAL_CHINESE = {"hant", "hk", "mo", "tw"}

Tidy = TypeVar("Tidy")


class InvalidValue(ValueError):
    """A value that the format does not allow."""

    def __init__(self, kind: str, value: object, expected: str) -> None:
        super().__init__(f"{value!r} is not a valid {kind}: use {expected}")
        self.value = value


class TooManyTickers(InvalidValue):
    """A valid stock ticker that comes after the last one that Google reads."""

    def __init__(self, value: str) -> None:
        super().__init__("stock ticker", value, "five at most")


def text(value: str) -> str:
    """Return the text on one line, without terminal codes and what XML cannot hold."""
    return BLANKS.sub(" ", CONTROLS.sub("", value)).strip()


def split(value: str) -> list[str]:
    """Return the items of a comma-separated list, without the empty ones."""
    items = map(text, COMMAS.split(value))
    return [item for item in items if item]


def sift(
    rule: Callable[[str], Tidy], items: Iterable[str]
) -> tuple[tuple[Tidy, ...], list[InvalidValue]]:
    """Return the items that pass a rule, tidy and once each, and the others' errors."""
    passed = []
    errors = []
    for item in items:
        try:
            passed.append(rule(item))
        except InvalidValue as error:
            errors.append(error)
    return tuple(dict.fromkeys(passed)), errors


def publication_name(value: str) -> str:
    """Return the name as Google News knows it: without what trails in parentheses."""
    name = text(value)
    # Walk back to the last character that lies outside all parentheses.
    depth = 0
    for position in reversed(range(len(name))):
        character = name[position]
        if character in ")）":
            depth += 1
        elif depth and character in "(（":
            depth -= 1
        elif not depth and not character.isspace():
            return name[: position + 1]
    return name


def language(value: str) -> str:
    """Return an ISO 639 code. Only Chinese keeps its variant."""
    code, *variants = re.split(r"[-_@.]", text(value).lower())
    if code == "zh":
        if "hans" not in variants and TRADITIONAL_CHINESE.intersection(variants):
            return "zh-tw"
        return "zh-cn"
    if not re.fullmatch(r"[a-z]{2,3}", code):
        raise InvalidValue("language", value, "an ISO 639 code such as en or zh-cn")
    return code


def genre(value: str) -> str:
    """Return one of GENRES."""
    return _one_of(GENRES, "genre", value)


def access(value: str) -> str:
    """Return one of ACCESS_LEVELS."""
    return _one_of(ACCESS_LEVELS, "access level", value)


def keyword(value: str) -> str:
    """Return the keyword with a space for each comma, which would make two of it."""
    tidy = " ".join(split(value))
    if not tidy:
        raise InvalidValue("keyword", value, "a word or a phrase")
    return tidy


def ticker(value: str) -> str:
    """Return EXCHANGE:SYMBOL, in capitals."""
    parts = unicodedata.normalize("NFKC", text(value)).split(":")
    tidy = ":".join(part.strip() for part in parts).upper()
    if not re.fullmatch(r"[A-Z0-9]+:[A-Z0-9]+", tidy):
        raise InvalidValue(
            "stock ticker", value, "EXCHANGE:SYMBOL, in letters and digits only"
        )
    return tidy


def tickers(items: Iterable[str]) -> tuple[tuple[str, ...], list[InvalidValue]]:
    """Return the first five valid tickers, and the errors of the rest."""
    passed, errors = sift(ticker, items)
    errors += [TooManyTickers(each) for each in passed[MAX_TICKERS:]]
    return passed[:MAX_TICKERS], errors


def change_frequency(value: str) -> str:
    """Return one of FREQUENCIES."""
    return _one_of(FREQUENCIES, "change frequency", value)


def priority(value: str) -> str:
    """Return a number from 0.0 to 1.0, as it was written."""
    if not re.fullmatch(r"0(\.[0-9]{0,9})?|\.[0-9]{1,9}|1(\.0{0,9})?", value):
        raise InvalidValue("priority", value, "a number from 0.0 to 1.0")
    return value


def _one_of(names: tuple[str, ...], kind: str, value: str) -> str:
    """Return the name that the value means, whatever its case and its spaces."""
    wanted = text(value).replace(" ", "").lower()
    for name in names:
        if name.lower() == wanted:
            return name
    raise InvalidValue(kind, value, "one of " + ", ".join(names))
