"""Titles for an old sitemap, from a CSV file, a site export or the articles' pages."""

from bs4 import BeautifulSoup
from bs4.dammit import EncodingDetector
from collections import defaultdict
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from collections.abc import Mapping
from collective.newssitemap import web
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.limits import MAX_BYTES
from collective.newssitemap.tools.convert import title_table
from collective.newssitemap.tools.convert.upgrade import Headline
from collective.newssitemap.tools.export.items import read_paths
from collective.newssitemap.tools.export.items import SiteRoots
from collective.newssitemap.tools.messages import UnusableInput
from pathlib import Path
from urllib.parse import unquote
from urllib.parse import urlsplit

import re


HOST_AND_PATH = re.compile(r"(?i)(?:https?://|(?=www\.))([^/]*)|")
EXPORT_SUFFIXES = (".json", ".zip", ".gz")


def read_titles(path: Path, columns: title_table.Columns) -> dict[str, Headline]:
    """Address or path to title. The file's name tells an export from a CSV file."""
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
    """Match by path. On either side, a backend's paths start with the site's id."""
    exact = {split_address(key): known for key, known in titles.items()}
    candidates = defaultdict(set)
    for (_, path), known in exact.items():
        candidates[path].add(known)
    by_path = {path: each.pop() for path, each in candidates.items() if len(each) == 1}
    readings: list[tuple[dict[str, Headline], Callable[[str], str]]]
    readings = [(by_path, str), (by_path, without_site_id)]
    if len({path.split("/")[1] for path in by_path if path}) == 1:
        readings.append(({without_site_id(p): k for p, k in by_path.items()}, str))

    hosts: dict[str, dict[str, str]] = defaultdict(dict)
    for loc in locs:
        host, path = split_address(loc)
        hosts[host][loc] = path
    matched: dict[str, Headline] = {}
    for host, paths in hosts.items():
        # One reading for a whole host, so that no article gets a namesake's title.
        attempts = (
            {loc: table[key(path)] for loc, path in paths.items() if key(path) in table}
            for table, key in readings
        )
        best = max(attempts, key=len)
        matched |= best
        matched |= {
            loc: exact[host, p] for loc, p in paths.items() if (host, p) in exact
        }
    return matched


def split_address(url: str) -> tuple[str, str]:
    """The host, which may be empty, and the path in one spelling."""
    match = HOST_AND_PATH.match(url)
    host, rest = (match[1] or "", url[match.end() :]) if match else ("", url)
    return host.lower(), unquote(rest).rstrip("/").removesuffix("/view")


def without_site_id(path: str) -> str:
    """The path without its first name."""
    return re.sub(r"^/[^/]*(?=/)", "", path)


def _from_export(path: Path) -> dict[str, Headline]:
    roots = SiteRoots()
    for item in read_paths([path]):
        roots.learn(item)
    return {
        roots.in_site(item).path: Headline(
            title, "".join(values.sift(values.language, [item.language])[0])
        )
        for item in read_paths([path])
        if (title := values.text(item.title))
    }


def fetch_title(url: str, publication: str) -> str:
    """The headline. Raises RequestFailed rather than return another page's."""
    answer = web.get_page(url)
    path = urlsplit(answer.url).path.strip("/")
    is_elsewhere = answer.redirected and path != urlsplit(url).path.strip("/")
    if is_elsewhere and (not path or re.search(r"(?i)(log|sign)[-_]?in", path)):
        raise web.RequestFailed(f"it redirects to {answer.url}")
    candidates = _titles(answer.html(), publication)
    if title := next((each for each in candidates if each and each != publication), ""):
        return title
    raise web.RequestFailed("the page has no title")


def _titles(page: BeautifulSoup, publication: str) -> Iterator[str]:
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
