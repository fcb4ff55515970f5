"""Titles for an old sitemap, from a CSV file, a site export or the articles' pages."""

from bs4 import BeautifulSoup
from bs4.dammit import EncodingDetector
from collections import defaultdict
from collections.abc import Iterable
from collections.abc import Iterator
from collections.abc import Mapping
from collective.newssitemap import web
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.limits import MAX_BYTES
from collective.newssitemap.tools.convert import title_table
from collective.newssitemap.tools.convert.matching import align_paths
from collective.newssitemap.tools.convert.matching import locate
from collective.newssitemap.tools.convert.matching import Location
from collective.newssitemap.tools.convert.upgrade import Headline
from collective.newssitemap.tools.export.items import read_paths
from collective.newssitemap.tools.export.items import SiteRoots
from collective.newssitemap.tools.messages import UnusableInput
from pathlib import Path
from urllib.parse import urlsplit

import re


EXPORT_SUFFIXES = (
    *(".json", ".zip", ".tar", ".gz", ".tgz", ".bz2", ".tbz", ".tbz2", ".xz", ".txz"),
    # These cannot be read, and the reader of exports says so.
    *(".7z", ".rar", ".zst"),
)
LOGIN_PATH = re.compile(r"(?i)(log|sign)[-_]?in")


def read_titles(path: Path, columns: title_table.Columns) -> dict[str, Headline]:
    """Return the titles by address or path. The file's name tells its kind."""
    if path.is_dir() or path.suffix.lower() in EXPORT_SUFFIXES:
        return _from_export(path)
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        if len(data) > MAX_BYTES:
            raise UnusableInput("It is larger than 50 MB.")
        data, marked = EncodingDetector.strip_byte_order_mark(data)
        table = title_table.read_table(data.decode(marked or "utf-8"), columns)
    except UnicodeError:
        message = f"{path} is not in UTF-8. Save it as “CSV UTF-8”."
        raise UnusableInput(message) from None
    except UnusableInput as error:
        raise UnusableInput(f"{path}: {error}") from None
    return {url: Headline(title) for url, title in table.items()}


def match_titles(
    locs: Iterable[str], titles: Mapping[str, Headline]
) -> dict[str, Headline]:
    """Return the title of each address that has one, by its path.

    A title for the very same host and path comes first.
    """
    locations = {loc: locate(loc) for loc in locs}
    table = _TitleTable(titles, locations.values())
    aligned = align_paths(locations, table.has_path, table.site_id)
    matched = {}
    for loc, location in locations.items():
        headline = table.by_address(location) or table.by_path(aligned[loc])
        if headline:
            matched[loc] = headline
    return matched


class _TitleTable:
    """Looks up titles. A query is ignored unless it tells articles apart."""

    def __init__(
        self, titles: Mapping[str, Headline], wanted: Iterable[Location]
    ) -> None:
        located = {locate(key): known for key, known in titles.items()}
        wanted = list(wanted)
        self._folders = {each.path.rpartition("/")[0] for each in [*located, *wanted]}
        self._by_address: dict[Location, Headline] = {}
        # A view's title stands in only for an item that has none of its own.
        for location in sorted(located, key=lambda each: bool(each.view)):
            for reading in self._readings(location):
                self._by_address.setdefault(reading, located[location])
        candidates = defaultdict(set)
        for location, known in self._by_address.items():
            candidates[location._replace(host="")].add(known)
        # A path that has different titles on different hosts tells nothing.
        self._by_path = {
            location: known.pop()
            for location, known in candidates.items()
            if len(known) == 1
        }
        self._queries = defaultdict(set)
        for location in [*self._by_address, *wanted]:
            for reading in self._readings(location):
                if reading.query:
                    self._queries[reading.path].add(reading.query)

    @property
    def site_id(self) -> str:
        """The first name of all paths, if they all have the same. Else it is empty."""
        names = {each.path.split("/")[1] for each in self._by_path if each.path}
        return names.pop() if len(names) == 1 else ""

    def by_address(self, location: Location) -> Headline | None:
        return self._look_up(self._by_address, location)

    def by_path(self, location: Location) -> Headline | None:
        return self._look_up(self._by_path, location._replace(host=""))

    def has_path(self, location: Location) -> bool:
        return self.by_path(location) is not None

    def _readings(self, location: Location) -> list[Location]:
        return location.readings(self._folders.__contains__)

    def _look_up(
        self, titles: dict[Location, Headline], location: Location
    ) -> Headline | None:
        found = (self._title_at(titles, each) for each in self._readings(location))
        return next(filter(None, found), None)

    def _title_at(
        self, titles: dict[Location, Headline], location: Location
    ) -> Headline | None:
        if location in titles:
            return titles[location]
        # In /?p=7, and in /story?id=7 beside /story?id=8, the query names the article.
        queries = self._queries.get(location.path, set())
        if not location.path or not queries <= {location.query}:
            return None
        return titles.get(location._replace(query=""))


def _from_export(path: Path) -> dict[str, Headline]:
    roots = SiteRoots()
    for item in read_paths([path]):
        roots.learn(item)
    headlines = {}
    for item in read_paths([path]):
        title = values.text(item.title)
        if title:
            languages, _errors = values.sift(values.language, [item.language])
            headlines[roots.in_site(item).path] = Headline(title, "".join(languages))
    return headlines


def fetch_title(url: str, publication: str) -> str:
    """Return the title on an article's page. Raise RequestFailed if there is none.

    The home page or a login page in its place counts as none.
    """
    answer = web.get_page(url)
    path = urlsplit(answer.url).path.strip("/")
    is_elsewhere = answer.redirected and path != urlsplit(url).path.strip("/")
    if is_elsewhere and (not path or LOGIN_PATH.search(path)):
        raise web.RequestFailed(f"it redirects to {answer.url}")
    for title in _titles(answer.html(), publication):
        if title and title != publication:
            return title
    raise web.RequestFailed("the page has no title")


def _titles(page: BeautifulSoup, publication: str) -> Iterator[str]:
    """Yield what may be the article's title, the most reliable first."""

    def texts(selector: str) -> list[str]:
        return [values.text(each.get_text()) for each in page.select(selector)]

    # A window title often has the site's name added, and a heading may be the logo.
    suffix = re.compile(rf" [-–—|·] {re.escape(publication)}$")
    for meta in page.select("meta[property='og:title'][content]"):
        yield suffix.sub("", values.text(str(meta["content"])))
    yield from texts("h1.documentFirstHeading")
    window_title = "".join(texts("head > title")[:1])
    yield from (heading for heading in texts("h1") if window_title.startswith(heading))
    yield suffix.sub("", window_title)
    yield from texts("h1")
