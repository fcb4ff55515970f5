"""Finds what Search Console would say of one file.

`upgrade` repeats the errors that it cannot mend, so their messages can be translated.
"""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.protocol import addresses
from collective.newssitemap.protocol import limits
from collective.newssitemap.protocol import values
from collective.newssitemap.tools.check.findings import Finding
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.reading import date_formats
from collective.newssitemap.tools.reading import tags
from collective.newssitemap.tools.reading.extensions import tidy_extension
from collective.newssitemap.tools.reading.reader import ParsedSitemap
from collective.newssitemap.tools.reading.reader import Tag
from collective.newssitemap.tools.reading.reader import text_of
from collective.newssitemap.tools.reading.reader import Url
from dataclasses import replace
from datetime import date
from datetime import datetime
from datetime import timedelta
from typing import Any

import re


REQUIRED = ("name", "language", "publication_date", "title")
MAY_BE_EMPTY = ("publication", "keywords", "stock_tickers")
ESCAPED_TWICE = re.compile(r"&(amp|lt|gt|quot|apos|nbsp|#[0-9]+|#x[0-9A-Fa-f]+);")
CLOCK_DRIFT = timedelta(minutes=1)
# A cache may serve a sitemap for a while after an article has left it.
OLDEST = limits.MAX_AGE + timedelta(minutes=5)
DAY = timedelta(days=1)


class Checker:
    """Checks the files of one sitemap, remembering addresses from page to page."""

    def __init__(self, now: datetime, ignore_age: bool = False) -> None:
        self.now = now
        self.ignore_age = ignore_age
        self.seen: set[str] = set()
        # The age of the newest article so far. A doubt counts in its favour.
        self.newest = timedelta.max

    def check(self, file: ParsedSitemap, directory: str = "") -> Iterator[Finding]:
        """Yield the findings. `directory` is where the file is served, if known."""
        yield from _whole_file(file)
        scope = directory or tags.main_origin(url.loc for url in file.urls)
        for url in file.urls:
            for finding in self._url(url, scope, file.is_index):
                yield replace(finding, article=url.loc)

    def _url(self, url: Url, scope: str, in_index: bool) -> Iterator[Finding]:
        yield from self._tags(url.tags, tags.entry_rules(in_index), ["loc"], url.line)
        yield from self._place(url, scope)
        if len(url.news) > 1:
            yield Finding("two-news", url.line, "It has several news blocks")
        for block in url.news:
            required = ["publication_date"] if tags.is_old_format(block) else REQUIRED
            yield from self._tags(block, tags.NEWS_RULES, required, url.line)
        for extension in url.extensions:
            _element, flaws = tidy_extension(extension)
            for flaw in flaws:
                yield Finding(flaw.code, flaw.line, flaw.message)
        for tag in url.foreign:
            message = f"<{tag.name}> is not a tag that we know"
            yield Finding("foreign", tag.line, message)

    def _place(self, url: Url, scope: str) -> Iterator[Finding]:
        """Check that the address lies where the file is served, and is listed once."""
        try:
            loc = addresses.address(url.loc)
        except values.InvalidValue:
            return  # The check of the tag has reported it.
        if scope and addresses.origin(loc) != addresses.origin(scope):
            message = f"It is not on {addresses.origin(scope)}"
            yield Finding("out-of-scope", url.line, message)
        elif not addresses.is_within(loc, scope):
            yield Finding("outside-directory", url.line, f"It is not below {scope}/")
        if loc in self.seen:
            yield Finding("duplicate", url.line, "It is listed more than once")
        self.seen.add(loc)

    def _tags(
        self, found: list[Tag], order: Iterable[str], required: Iterable[str], line: int
    ) -> Iterator[Finding]:
        for name in required:
            if not text_of(found, name):
                yield Finding("missing", line, f"<{name}> is missing or empty")
        names = list(order)
        position = -1
        for tag in found:
            if tag.name not in names:
                yield Finding("unknown", tag.line, f"<{tag.name}> does not belong here")
                continue
            if names.index(tag.name) <= position:
                message = f"<{tag.name}> cannot follow <{names[position]}>"
                yield Finding("order", tag.line, message)
            position = names.index(tag.name)
            if tag.text:
                yield from self._value(tag)
            elif tag.name not in (*required, *MAY_BE_EMPTY):
                yield Finding("empty", tag.line, f"<{tag.name}> is empty")

    def _value(self, tag: Tag) -> Iterator[Finding]:
        tidy, errors = tags.read_tag(tag)
        if errors:
            code = "address" if tag.name == "loc" else "value"
            yield from (Finding(code, tag.line, str(error)) for error in errors)
        elif isinstance(tidy, date):
            yield from self._date(tag, tidy)
        elif tag.name == "name" and tidy != tag.text:
            yield Finding("name-suffix", tag.line, f"Google knows it as {tidy!r}")
        else:
            yield from _spelling(tag, tidy)

    def _date(self, tag: Tag, value: date) -> Iterator[Finding]:
        if not date_formats.W3C.fullmatch(tag.text):
            yield Finding("date", tag.line, f"{tag.text!r} is not a W3C date")
        elif date_formats.lacks_zone(value):
            yield Finding("no-zone", tag.line, f"{tag.text} has no time zone")
        # A day stands for all of it, in a zone that we do not know.
        is_exact = isinstance(value, datetime) and not date_formats.lacks_zone(value)
        leeway = timedelta() if is_exact else DAY
        age = self.now - date_formats.earliest(value)
        if -age > leeway + CLOCK_DRIFT:
            message = _("${date} lies in the future", date=tag.text)
            yield Finding("future", tag.line, message)
        elif tag.name == "publication_date":
            self.newest = min(self.newest, age - leeway)
            if not self.ignore_age:
                yield from _too_old(tag, age, leeway)


def _too_old(tag: Tag, age: timedelta, leeway: timedelta) -> Iterator[Finding]:
    if age > OLDEST + leeway:
        yield Finding("too-old", tag.line, f"{tag.text} is over 48 hours ago")
    elif age > OLDEST:
        yield Finding("maybe-old", tag.line, f"{tag.text} may be over 48 hours ago")


def _whole_file(file: ParsedSitemap) -> Iterator[Finding]:
    for text, line in [*file.repairs.items(), *file.text_repairs.items()]:
        yield Finding("xml", line, text)
    for tag in file.strays:
        what = f"<{tag.name}>" if tag.name else repr(tag.text)
        yield Finding("unknown", tag.line, f"{what} does not belong here")
    if file.encoding.upper() not in ("UTF-8", "UTF8", "US-ASCII", "ASCII"):
        yield Finding("encoding", 1, f"The file is in {file.encoding}")
    articles = [url for url in file.urls if url.news]
    old = [url for url in articles if tags.is_old_format(url.news[0])]
    if old:
        message = f"{len(old)} of {len(articles)} articles are in the old format"
        yield Finding("old-format", old[0].line, message)
    if tags.names_are_titles(articles):
        message = _("The publication's name is each article's title")
        yield Finding("name-is-title", articles[0].line, message)
    yield from _too_many(articles, file.urls)
    if not file.urls:
        yield Finding("no-urls", 1, "The file lists no address")
    elif not articles and not file.is_index:
        yield Finding("no-news", 1, "No address has a news block")


def _too_many(articles: list[Url], urls: list[Url]) -> Iterator[Finding]:
    limit = limits.MAX_ARTICLES
    if len(articles) > limit:
        message = f"The file has {len(articles):,} articles, and {limit:,} are allowed"
        yield Finding("too-many", articles[limit].line, message)
    limit = limits.MAX_URLS
    if len(urls) > limit:
        message = _(
            "The file has ${count} addresses, and ${limit} are allowed",
            count=len(urls),
            limit=limit,
        )
        yield Finding("too-many", urls[limit].line, message)


def _spelling(tag: Tag, tidy: Any) -> Iterator[Finding]:
    """Check how a valid value is written."""
    escaped = ESCAPED_TWICE.search(tag.text)
    if _is_misspelled(tag, tidy):
        right = ", ".join(tidy) if tag.name in tags.LISTS else tidy
        message = f"<{tag.name}> is {tag.text!r} and should be {right!r}"
        yield Finding("spelling", tag.line, message)
    elif escaped and tag.name != "publication":
        message = f"<{tag.name}> says “{escaped[0]}” where a character may be meant"
        yield Finding("escaped-twice", tag.line, message)


def _is_misspelled(tag: Tag, tidy: Any) -> bool:
    """Return whether Google would not take the text as it is, but its tidy form."""
    if not tidy:
        return False
    if tag.name == "loc":
        return bool(tags.UNENCODED.search(tag.text))
    if tag.name == "genres":
        return set(re.split(", ?", tag.text)) != set(tidy)
    if tag.name == "stock_tickers":
        return sorted(re.split(", ?", tag.text.upper())) != sorted(tidy)
    return tag.name in ("language", "access", "changefreq") and tidy != tag.text
