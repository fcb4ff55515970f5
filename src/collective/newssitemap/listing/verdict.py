"""Whether an article is listed, and as what. Everything else asks here."""

from collections.abc import Iterator
from collective.newssitemap.choices import Choices
from collective.newssitemap.choices import NO_GENRE
from collective.newssitemap.choices import OPEN_ACCESS
from collective.newssitemap.listing.catalog import Row
from collective.newssitemap.listing.dates import publication_date
from collective.newssitemap.listing.record import Record
from collective.newssitemap.listing.site import Section
from collective.newssitemap.listing.site import Site
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import points_to
from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.entries import News
from collective.newssitemap.protocol.limits import MAX_ADDRESS_LENGTH
from collective.newssitemap.protocol.limits import MAX_AGE
from collective.newssitemap.protocol.writing import write_url
from datetime import datetime
from datetime import timezone
from enum import Enum
from functools import cached_property
from typing import Any


WINDOW = int(MAX_AGE.total_seconds())


class Reason(Enum):
    """Why an article is left out. The values are part of the REST API."""

    TYPE = "type"
    WORKING_COPY = "working_copy"
    STATE = "state"
    PRIVATE = "private"
    EXCLUDED = "excluded"
    SECTION_EXCLUDED = "section_excluded"
    NOINDEX = "noindex"
    NO_ADDRESS = "no_address"
    CANONICAL_ELSEWHERE = "canonical_elsewhere"
    LANGUAGE_COPY = "language_copy"
    NO_TITLE = "no_title"
    EXPIRED = "expired"
    SCHEDULED = "scheduled"
    TOO_OLD = "too_old"
    NOT_INDEXED = "not_indexed"


class Origin(Enum):
    """Where a value comes from, if not from a section."""

    ARTICLE = "article"
    TAGS = "tags"
    SETTINGS = "settings"
    PLONE = "plone"


class Verdict:
    """Holds nothing that depends on the time, so it lasts as long as its row."""

    def __init__(self, row: Row, site: Site, *, indexed: bool = True) -> None:
        self.path, self._findable, packed, self._linked_image = row
        self.site = site
        self.indexed = indexed
        self.record = record = Record.unpack(packed)
        self.sections = site.sections_around(self.path)
        has_fields = record.portal_type in site.settings.types_with_fields
        self.own = record.article if has_fields else Choices()
        self.loc = self._canonical_address()
        self.obstacles = tuple(self._obstacles())
        self.published, self.basis = publication_date(
            record.dates, site.settings.published_states
        )
        self.until = self.published + WINDOW
        if record.expires is not None:
            self.until = min(self.until, record.expires)

    def is_listed(self, now: int) -> bool:
        return not self.obstacles and self.published <= now < self.until

    def reasons(self, now: int) -> list[Reason]:
        """Why it is not listed, the most telling reason first."""
        reasons = list(self.obstacles)
        expires = self.record.expires
        if expires is not None and expires <= max(now, self.published):
            reasons.append(Reason.EXPIRED)
        elif now < self.published:
            reasons.append(Reason.SCHEDULED)
        elif now >= self.until:
            reasons.append(Reason.TOO_OLD)
        return reasons or ([] if self.indexed else [Reason.NOT_INDEXED])

    def choice(self, field: str) -> tuple[Any, Origin | Section]:
        """The value of the nearest level that has one, and that level."""
        if value := getattr(self.own, field):
            return value, Origin.ARTICLE
        for section in self.sections:
            if value := getattr(section.choices, field):
                return value, section
        if value := getattr(self.site.settings.choices, field):
            return value, Origin.SETTINGS
        return self._fallback(field, value)

    @property
    def news(self) -> News:
        genres, access = self.choice("genres")[0], self.choice("access")[0]
        return News(
            name=self.choice("name")[0],
            language=self.choice("language")[0],
            publication_date=as_datetime(self.published),
            title=self.record.title,
            access="" if access == OPEN_ACCESS else access,
            genres=tuple(genre for genre in genres if genre != NO_GENRE),
            keywords=self.choice("keywords")[0],
            stock_tickers=self.own.stock_tickers,
        )

    @property
    def modified(self) -> datetime:
        return as_datetime(max(self.record.modified, self.published))

    @property
    def image(self) -> str:
        scale = self.site.settings.image_scale
        for path, field in [
            (self._linked_image, "image"),
            (self.path, self.record.image_field),
        ]:
            if path and field and (url := self.site.address(path)):
                return f"{url}/@@images/{field}/{scale}".rstrip("/")
        return ""

    @cached_property
    def xml(self) -> bytes:
        return write_url(Entry(self.loc, self.modified, self.news, self.image))

    def _fallback(self, field: str, empty: Any) -> tuple[Any, Origin]:
        settings = self.site.settings
        if field == "name":
            return settings.site_title, Origin.PLONE
        if field == "keywords":
            return self.record.tags, Origin.TAGS
        if field == "public_url":
            return self.site.root_url, Origin.PLONE
        if field != "language":
            return empty, Origin.SETTINGS
        try:
            return values.language(self.record.language), Origin.ARTICLE
        except values.InvalidValue:
            return values.language(settings.site_language), Origin.PLONE

    def _canonical_address(self) -> str:
        if self.record.default_page:
            return self.site.address(self.path.rpartition("/")[0])
        if self.record.portal_type in self.site.settings.types_with_view_action:
            return self.site.address(f"{self.path}/view")
        return self.site.address(self.path)

    def _obstacles(self) -> Iterator[Reason]:
        record, settings = self.record, self.site.settings
        applies = {
            Reason.TYPE: record.portal_type not in settings.portal_types,
            Reason.WORKING_COPY: record.working_copy,
            Reason.STATE: record.state
            and record.state not in settings.published_states,
            Reason.PRIVATE: not self._findable or record.view_denied,
            Reason.EXCLUDED: self.own.exclude,
            Reason.SECTION_EXCLUDED: any(s.choices.exclude for s in self.sections),
            Reason.NOINDEX: record.noindex,
            Reason.NO_ADDRESS: not 0 < len(self.loc) <= MAX_ADDRESS_LENGTH,
            Reason.CANONICAL_ELSEWHERE: record.canonical_url
            and not points_to(record.canonical_url, self.loc),
            Reason.LANGUAGE_COPY: record.shared_in not in ("", settings.site_language),
            Reason.NO_TITLE: not record.title,
        }
        return (reason for reason, holds in applies.items() if holds)


def as_datetime(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, timezone.utc)
