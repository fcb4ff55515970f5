"""What Google can be asked: each question's request, and how to read the answer.

The contract is Google's discovery document ``searchconsole.v1.json``.
"""

from abc import ABC
from abc import abstractmethod
from collective.newssitemap.searchconsole.failures import Failure
from dataclasses import dataclass
from datetime import date
from datetime import datetime
from datetime import timezone
from dateutil.parser import isoparse
from typing import Any
from typing import ClassVar
from typing import Generic
from typing import NamedTuple
from typing import TypeVar
from urllib.parse import quote
from urllib.parse import urlsplit


Json = dict[str, Any]
T = TypeVar("T")

# A property's name is a URL prefix, or this and a domain.
DOMAIN = "sc-domain:"


class Call(NamedTuple):
    """A request to the API, with a path below its endpoint."""

    method: str
    path: str
    body: Json | None = None


@dataclass(frozen=True)
class Question(ABC, Generic[T]):
    """A question about one address. Equal questions share their answer."""

    address: str

    #: The answer that a 404 stands for, if it is not a failure.
    not_found: ClassVar[Any] = None

    @abstractmethod
    def call(self, site: str) -> Call:
        """Return the request, given the property that covers the address."""

    @abstractmethod
    def read(self, answer: Json) -> T:
        """Return the answer's meaning. A wrong shape raises one of ``WRONG_SHAPE``."""


@dataclass(frozen=True)
class SitemapState:
    """What Google knows of a sitemap. None stands for what it did not say."""

    known: bool
    pending: bool = False
    last_submitted: datetime | None = None
    last_read: datetime | None = None
    errors: int | None = None
    warnings: int | None = None
    articles: int | None = None


class SitemapQuestion(Question[SitemapState]):
    """What did Google do with this sitemap?"""

    not_found = SitemapState(known=False)

    def call(self, site: str) -> Call:
        return Call("GET", _path(site, "sitemaps", self.address))

    def read(self, answer: Json) -> SitemapState:
        if not answer:
            raise ValueError("The answer is empty.")
        counts = {
            _constant(content.get("type")): content.get("submitted")
            for content in answer.get("contents", [])
        }
        return SitemapState(
            known=True,
            pending=answer.get("isPending") is True,
            last_submitted=_time(answer.get("lastSubmitted")),
            last_read=_time(answer.get("lastDownloaded")),
            errors=_count(answer.get("errors")),
            warnings=_count(answer.get("warnings")),
            articles=_count(counts.get("news")),
        )


@dataclass(frozen=True)
class Submission(Question[SitemapState]):
    """Please read this sitemap from now on.

    An address that no setting states comes from the request, which may have gone to
    an editing host. It is submitted only if the property names that very site.
    """

    is_stated: bool

    def call(self, site: str) -> Call:
        homes = [site.replace(DOMAIN, start) for start in ("https://", "https://www.")]
        folder = self.address.rpartition("/")[0]
        if not self.is_stated and folder not in (home.rstrip("/") for home in homes):
            raise Failure("guessed_address")
        return Call("PUT", _path(site, "sitemaps", self.address))

    def read(self, answer: Json) -> SitemapState:
        now = datetime.now(timezone.utc).replace(microsecond=0)
        return SitemapState(known=True, pending=True, last_submitted=now)


@dataclass(frozen=True)
class IndexState:
    """What Google's index holds of a page. None stands for what it did not say."""

    indexed: bool | None
    coverage: str | None
    last_crawl: datetime | None
    canonical: str | None
    link: str | None


@dataclass(frozen=True)
class IndexQuestion(Question[IndexState]):
    """Is this page indexed, and why? Google says why in the given language."""

    language: str

    def call(self, site: str) -> Call:
        body = {
            "siteUrl": site,
            "inspectionUrl": self.address,
            "languageCode": self.language,
        }
        return Call("POST", "v1/urlInspection/index:inspect", body)

    def read(self, answer: Json) -> IndexState:
        result = answer["inspectionResult"]
        index = result["indexStatusResult"]
        verdicts = {"PASS": True, "FAIL": False, "NEUTRAL": False}
        return IndexState(
            indexed=verdicts.get(index.get("verdict")),
            coverage=_text(index.get("coverageState")),
            last_crawl=_time(index.get("lastCrawlTime")),
            canonical=_text(index.get("googleCanonical")),
            link=https_only(_text(result.get("inspectionResultLink"))),
        )


@dataclass(frozen=True)
class Traffic:
    """How often a page was clicked and shown. Both are None without data."""

    clicks: int | None = None
    impressions: int | None = None


@dataclass(frozen=True)
class TrafficQuestion(Question[Traffic]):
    """How did this page do in one type of search, between two days of Google's?"""

    search_type: str
    first_day: date
    last_day: date

    def call(self, site: str) -> Call:
        page = {"dimension": "PAGE", "operator": "EQUALS", "expression": self.address}
        body = {
            "type": self.search_type,
            "startDate": self.first_day.isoformat(),
            "endDate": self.last_day.isoformat(),
            # Final figures come days later, when an article is news no more.
            "dataState": "ALL",
            # Grouped, "no data" is no row, and not a row of zeros.
            "dimensions": ["PAGE"],
            "dimensionFilterGroups": [{"filters": [page]}],
        }
        return Call("POST", _path(site, "searchAnalytics", "query"), body)

    def read(self, answer: Json) -> Traffic:
        rows = answer.get("rows")
        if not rows:
            return Traffic()
        return Traffic(
            clicks=sum(round(row["clicks"]) for row in rows),
            impressions=sum(round(row["impressions"]) for row in rows),
        )


LIST_PROPERTIES = Call("GET", "webmasters/v3/sites")


def read_properties(answer: Json) -> dict[str, bool]:
    """Return whether the account has full rights, for each property that it may see."""
    properties = {}
    for entry in answer.get("siteEntry", []):
        level = _constant(entry.get("permissionLevel"))
        if level != "siteunverifieduser":
            properties[str(entry["siteUrl"])] = level in ("siteowner", "sitefulluser")
    return properties


def covering_property(properties: dict[str, bool], address: str) -> str | None:
    """Return the best property that covers an address, or None.

    Full rights count first, then the longest URL prefix, then the longest domain.
    """
    return max(
        (name for name in properties if _covers(name, address)),
        key=lambda name: (properties[name], not name.startswith(DOMAIN), len(name)),
        default=None,
    )


def https_only(address: str | None) -> str | None:
    """Return an address that Google gave if a page may link to it, or else None."""
    if address and address.startswith("https://"):
        return address
    return None


def _covers(name: str, address: str) -> bool:
    if name.startswith(DOMAIN):
        host = urlsplit(address).hostname
        return f".{host}".endswith(f".{name.removeprefix(DOMAIN).lower()}")
    return f"{address}/".startswith(f"{name.removesuffix('/')}/")


def _path(*segments: str) -> str:
    return "/".join([LIST_PROPERTIES.path, *(quote(s, safe="") for s in segments)])


def _constant(value: object) -> str:
    # The contract says SITE_OWNER where Google's older calls answer siteOwner.
    return str(value).replace("_", "").lower()


def _text(value: object) -> str | None:
    if not isinstance(value, str | None):
        raise TypeError("Expected a string.")
    if not value:
        return None
    # JSON can hold half a character, which no page can.
    return value.encode(errors="replace").decode()


def _count(value: str | None) -> int | None:
    return None if value is None else int(value)


def _time(value: str | None) -> datetime | None:
    if not value:
        return None
    moment = isoparse(value)
    moment = moment.replace(tzinfo=moment.tzinfo or timezone.utc, microsecond=0)
    # An API's "never" is the first or the last moment that it can write.
    if moment.year <= 1970 or moment.year == 9999:
        return None
    return moment.astimezone(timezone.utc)
