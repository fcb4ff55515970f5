"""Whether an article is listed, and with which values. Everything else asks here."""

from collections.abc import Iterable
from collections.abc import Iterator
from collections.abc import Mapping
from collections.abc import Sequence
from collective.newssitemap import tree
from collective.newssitemap.behaviors import newsvalues
from collective.newssitemap.controlpanel.settings import Settings
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.addresses import points_to
from collective.newssitemap.protocol.entries import News
from collective.newssitemap.protocol.limits import MAX_ADDRESS_LENGTH
from collective.newssitemap.protocol.limits import MAX_AGE
from collective.newssitemap.store.record import ArticleRecord
from collective.newssitemap.store.record import read_section
from collective.newssitemap.store.record import Section
from collective.newssitemap.times import as_datetime
from contextlib import suppress
from datetime import datetime
from enum import Enum
from functools import lru_cache
from typing import Any
from typing import TypeVar


WINDOW = int(MAX_AGE.total_seconds())

Value = TypeVar("Value")


class Reason(str, Enum):
    """Why an article is left out, the most telling first. The values are public."""

    TYPE = "type"
    WORKING_COPY = "working_copy"
    STATE = "state"
    PRIVATE = "private"
    ADAPTER_ERROR = "adapter_error"
    EXCLUDED = "excluded"
    SECTION_EXCLUDED = "section_excluded"
    OUTSIDE_FOLDERS = "outside_folders"
    NOINDEX = "noindex"
    REDIRECT = "redirect"
    LANGUAGE_COPY = "language_copy"
    NO_TITLE = "no_title"
    NO_ADDRESS = "no_address"
    CANONICAL_ELSEWHERE = "canonical_elsewhere"
    EXPIRED = "expired"
    SCHEDULED = "scheduled"
    TOO_OLD = "too_old"
    # Nothing is wrong with the article, and yet no sitemap holds it.
    NEEDS_UPGRADE = "needs_upgrade"
    OTHER_CATALOG = "other_catalog"
    NOT_READY = "not_ready"
    NOT_INDEXED = "not_indexed"
    SITEMAP_FULL = "sitemap_full"
    SITEMAP_HIDDEN = "sitemap_hidden"


class Origin(Enum):
    """Where a value comes from, if not from a section."""

    ARTICLE = "article"
    TAGS = "tags"
    SETTINGS = "settings"
    PLONE = "plone"


class Verdict:
    """What an article's record, its sections and the settings say of its listing.

    It knows neither the time nor the host, so it lasts as long as the record.
    """

    __slots__ = (
        "end",
        "obstacles",
        "order",
        "path",
        "record",
        "sections",
        "settings",
        "start",
    )

    def __init__(
        self,
        path: str,
        public: bool,
        record: ArticleRecord,
        sections: Sequence[Section],
        settings: Settings,
    ) -> None:
        self.path = path
        self.record = record
        self.sections = sections
        self.settings = settings
        # The reasons that hold at any time and on any host
        self.obstacles = (*self._why_not_public(public), *self._why_not_wanted())
        published = record.published or 0
        self.order = -published, path  # Newest first
        # It is listed from `start` until `end`.
        # A revert can put an article that has appeared under embargo again.
        self.start = max(published, record.effective or published)
        self.end = published + WINDOW
        if record.expires is not None:
            self.end = min(self.end, record.expires)

    @property
    def page_path(self) -> str:
        """The path that its canonical link names: a default page has its folder's."""
        if self.record.default_page:
            return self.path.rpartition("/")[0]
        return self.path

    @property
    def published(self) -> datetime | None:
        """The date that Google gets. None for an article that has none yet."""
        if self.record.published is None:
            return None
        return as_datetime(self.record.published)

    @property
    def excluded_tags(self) -> list[str]:
        """Those of its Tags that keep it out of Google News."""
        excluded = self.settings.excluded_tags
        if not excluded:
            return []
        return [tag for tag in self.record.tags if tag.casefold() in excluded]

    def reasons(self, address: str, now: int) -> list[Reason]:
        """Return all that keeps it from being listed now, at this address."""
        record, reasons = self.record, list(self.obstacles)
        if not address or len(address) > MAX_ADDRESS_LENGTH:
            reasons.append(Reason.NO_ADDRESS)
        if record.canonical_url and not points_to(record.canonical_url, address):
            reasons.append(Reason.CANONICAL_ELSEWHERE)
        earliest = max(now, self.start)
        if record.expires is not None and record.expires <= earliest:
            reasons.append(Reason.EXPIRED)
        if record.published is not None:
            if now < self.start:
                reasons.append(Reason.SCHEDULED)
            if earliest >= record.published + WINDOW:
                reasons.append(Reason.TOO_OLD)
        return reasons

    @property
    def news(self) -> News:
        """The news block. A draft has no date yet, and gets that of its last edit."""
        record = self.record
        genres, access = self.value("genres")[0], self.value("access")[0]
        if access == newsvalues.OPEN_ACCESS:
            access = ""
        return News(
            name=self.value("name")[0],
            language=self.value("language")[0],
            publication_date=as_datetime(record.published or record.modified),
            title=record.title,
            access=access,
            genres=tuple([genre for genre in genres if genre != newsvalues.NO_GENRE]),
            keywords=self.value("keywords")[0],
            stock_tickers=record.article.stock_tickers,
        )

    def value(self, field: str) -> tuple[Any, Origin | Section]:
        """Return the value of the nearest level that has one, and that level."""
        value = getattr(self.record.article, field)
        if value:
            return value, Origin.ARTICLE
        if field == "keywords":
            return self.record.tags, Origin.TAGS
        value, origin = inherited(field, self.sections, self.settings)
        if field == "language" and not value:
            return _language(self.record.language, self.settings.site_language)
        return value, origin

    def _why_not_public(self, public: bool) -> Iterator[Reason]:
        """Yield the reasons why it is no article that visitors can read."""
        record, settings = self.record, self.settings
        if record.portal_type not in settings.portal_types:
            yield Reason.TYPE
        if record.working_copy:
            yield Reason.WORKING_COPY
        if record.state and record.state not in settings.published_states:
            yield Reason.STATE
        if not public:
            yield Reason.PRIVATE
        if record.failed:
            yield Reason.ADAPTER_ERROR

    def _why_not_wanted(self) -> Iterator[Reason]:
        """Yield the reasons why Google should not get it, even if it is public."""
        record, settings = self.record, self.settings
        folders = settings.only_folders
        if record.article.exclude or self.excluded_tags:
            yield Reason.EXCLUDED
        if any(section.values.exclude for section in self.sections):
            yield Reason.SECTION_EXCLUDED
        if folders and not any(is_within(self.path, folder) for folder in folders):
            yield Reason.OUTSIDE_FOLDERS
        if record.noindex:
            yield Reason.NOINDEX
        if record.is_link and settings.links_redirect:
            yield Reason.REDIRECT
        if record.shared_in not in ("", settings.site_language):
            yield Reason.LANGUAGE_COPY
        if not record.title and not record.failed:
            yield Reason.NO_TITLE


def inherited(
    field: str, sections: Iterable[Section], settings: Settings
) -> tuple[Any, Origin | Section]:
    """Return the value of the nearest section that has one, or else the site's."""
    for section in sections:
        value = getattr(section.values, field)
        if value:
            return value, section
    value = getattr(settings.defaults, field)
    if not value and field == "name":
        return settings.site_title, Origin.PLONE
    if not value and field == "public_url":
        return value, Origin.PLONE  # The address comes from the request.
    return value, Origin.SETTINGS


def sections_of(item: Any) -> list[Section]:
    """Return the sections around an item, nearest first, from the content itself."""
    found = map(read_section, tree.containers(item))
    return [section for section in found if section and any(section.values)]


def around(path: str, by_path: Mapping[str, Value]) -> Iterator[Value]:
    """Yield what stands at a path and above it, nearest first."""
    while path and by_path:
        if path in by_path:
            yield by_path[path]
        path = path.rpartition("/")[0]


def public_urls(sections: Iterable[Section]) -> tuple[tuple[str, str], ...]:
    """Return the path and the address of each section that has its own address."""
    return tuple((s.path, s.values.public_url) for s in sections if s.values.public_url)


@lru_cache(maxsize=256)
def _language(own: str, site_language: str) -> tuple[str, Origin]:
    """Return the first valid one of the article's and the site's language."""
    for text, origin in ((own, Origin.ARTICLE), (site_language, Origin.PLONE)):
        with suppress(values.InvalidValue):
            return values.language(text), origin
    return "en", Origin.PLONE
