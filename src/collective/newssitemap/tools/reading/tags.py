"""Which rule reads which tag. `upgrade` keeps the result; `check` compares with it."""

from collections import Counter
from collections.abc import Callable
from collections.abc import Iterable
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.protocol.values import InvalidValue
from collective.newssitemap.tools.reading.date_formats import read_date
from collective.newssitemap.tools.reading.reader import Tag
from collective.newssitemap.tools.reading.reader import Url
from contextlib import suppress
from typing import Any

import re


UNENCODED = re.compile(r"""[^!-~]|["<>\\^`{|}]|%(?![0-9A-Fa-f]{2})""")
# The schema's minLength
MIN_ADDRESS_LENGTH = 12


def _loc(text: str) -> str:
    tidy = address(text)
    if len(tidy) < MIN_ADDRESS_LENGTH:
        raise InvalidValue("address", text, f"{MIN_ADDRESS_LENGTH} characters at least")
    return tidy


# In the order that the schemas demand
URL_RULES: dict[str, Callable[[str], Any]] = {
    "loc": _loc,
    "lastmod": read_date,
    "changefreq": values.change_frequency,
    "priority": values.priority,
}
INDEX_RULES = {name: URL_RULES[name] for name in ("loc", "lastmod")}
NEWS_RULES: dict[str, Callable[[str], Any]] = {
    "publication": values.text,
    "name": values.publication_name,
    "language": values.language,
    "access": values.access,
    "genres": values.genre,
    "publication_date": read_date,
    "title": values.text,
    "keywords": values.keyword,
    "stock_tickers": values.ticker,
}
RULES = URL_RULES | NEWS_RULES
LISTS = ("genres", "keywords", "stock_tickers")


def entry_rules(is_index: bool) -> dict[str, Callable[[str], Any]]:
    """Return the rules for the tags of an entry in an index, or in a sitemap."""
    return INDEX_RULES if is_index else URL_RULES


def read_tag(tag: Tag) -> tuple[Any, list[InvalidValue]]:
    """Return the tidy value, empty if there is none, and what had to be left out."""
    rule = RULES[tag.name]
    if tag.name not in LISTS:
        return _read_single(rule, tag.text)
    if tag.name == "stock_tickers":
        return values.tickers(values.split(tag.text))
    return values.sift(rule, values.split(tag.text))


def _read_single(
    rule: Callable[[str], Any], text: str
) -> tuple[Any, list[InvalidValue]]:
    if not text:
        return "", []
    try:
        return rule(text), []
    except InvalidValue as error:
        return "", [error]


def is_old_format(block: list[Tag]) -> bool:
    """Return whether a news block is in the old format, without a publication."""
    return not any(tag.name == "publication" for tag in block)


def names_are_titles(urls: list[Url]) -> bool:
    """Return whether most articles have their own title as the publication's name.

    qPloneGoogleSitemaps wrote each title there, up to a parenthesis.
    """
    pairs = [(url.news_text("name"), url.news_text("title")) for url in urls]
    alike = [
        name == title or name == title.partition("(")[0].strip()
        for name, title in pairs
        if name and title
    ]
    return sum(alike) > len(alike) / 2


def main_origin(locs: Iterable[str]) -> str:
    """Return the scheme and host of most addresses. Empty if none is valid."""
    counts: Counter[str] = Counter()
    for loc in locs:
        with suppress(ValueError):
            counts[origin(loc)] += 1
    return max(counts, key=lambda each: counts[each], default="")
