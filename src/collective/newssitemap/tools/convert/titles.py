"""Titles for an old sitemap, from a CSV file or a site export."""

from collections import defaultdict
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from collections.abc import Mapping
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.limits import MAX_BYTES
from collective.newssitemap.tools.convert.upgrade import Headline
from collective.newssitemap.tools.export.items import read_paths
from collective.newssitemap.tools.export.roots import SiteRoots
from collective.newssitemap.tools.messages import UnusableInput
from io import StringIO
from pathlib import Path
from urllib.parse import unquote

import csv
import json
import re


ADDRESS = re.compile(r"(?i)(https?://|www\.|/)\S*")
HOST_AND_PATH = re.compile(r"(?i)(?:https?://|(?=www\.))([^/]*)|")
ADDRESS_HEADINGS = {"url", "loc", "link", "address"}
TITLE_HEADINGS = {"title", "headline"}

Rows = list[tuple[int, list[str]]]


def read_titles(path: Path) -> dict[str, Headline]:
    """Address or path to title."""
    if path.is_dir() or path.suffix.lower() == ".json":
        return _from_export(path)
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \r\n\t")[:1] in (b"[", b"{"):
        return _from_export(path)
    try:
        if len(data) > MAX_BYTES:
            raise UnusableInput("It is larger than 50 MB.")
        return _from_csv(data.decode(json.detect_encoding(data)))
    except UnicodeError:
        raise UnusableInput(
            f"{path} is not in UTF-8. Save it as “CSV UTF-8”."
        ) from None
    except (UnusableInput, csv.Error) as error:
        raise UnusableInput(f"{path}: {error}") from None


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
    match = HOST_AND_PATH.match(url)
    host, rest = (match[1] or "", url[match.end() :]) if match else ("", url)
    return host.lower(), unquote(rest).rstrip("/").removesuffix("/view")


def without_site_id(path: str) -> str:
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


def _from_csv(text: str) -> dict[str, Headline]:
    # The right delimiter is the one that sets addresses apart from other cells.
    rows = max((_rows(text, each) for each in "\t;,"), key=_fitness)
    titles: dict[str, Headline] = {}
    for line, url, title in _pairs(rows):
        if title and titles.setdefault(url, Headline(title)).title != title:
            raise UnusableInput(f"Line {line} gives {url} a second title.")
    if not titles:
        raise UnusableInput("No line has both an address and a title.")
    return titles


def _rows(text: str, delimiter: str) -> Rows:
    reader = csv.reader(
        StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True
    )
    return [(reader.line_num, [values.text(cell) for cell in row]) for row in reader]


def _fitness(rows: Rows) -> tuple[bool, int]:
    filled = [[cell for cell in row if cell] for _, row in rows]
    pairs = sum(len(row) > 1 and any(map(ADDRESS.fullmatch, row)) for row in filled)
    return any(map(_columns, filled)), pairs


def _columns(row: list[str]) -> list[int]:
    """Where the address and the title stand, if this is the header."""
    found = [
        [
            n
            for n, cell in enumerate(row)
            if headings & {*re.findall(r"[a-z]+", cell.lower())}
        ]
        for headings in (ADDRESS_HEADINGS, TITLE_HEADINGS)
    ]
    is_header = (
        all(found) and found[0] != found[1] and not any(map(ADDRESS.fullmatch, row))
    )
    return [each[0] for each in found] if is_header else []


def _pairs(rows: Rows) -> Iterator[tuple[int, str, str]]:
    header: list[str] = []
    for line, row in rows:
        if not any(map(ADDRESS.fullmatch, row)):
            header = row if _columns(row) else header
            continue
        filled = [cell for cell in row if cell]
        if any(row[len(header) :]) if header else len(filled) > 2:
            raise UnusableInput(
                f"Line {line} has too many columns. Put titles in quotes, and name "
                "the columns url and title in a first line."
            )
        if header:
            url, title = ("".join(row[n : n + 1]) for n in _columns(header))
        else:
            url, title, *_ = [
                *sorted(filled, key=lambda c: not ADDRESS.fullmatch(c)),
                "",
            ]
        yield line, url, title
