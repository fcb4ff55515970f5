"""Titles from a CSV file. It takes a column only where nothing else can be meant."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.protocol import values
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.date_formats import read_date
from io import StringIO
from itertools import takewhile
from typing import NamedTuple

import csv
import re


DELIMITERS = "\t;,"
SAMPLE_LENGTH = 64 * 1024
ADDRESS = re.compile(r"(?i)https?://|www\.|/\S")
BETWEEN_WORDS = re.compile(r"[\W_]|(?<=[a-z])(?=[A-Z])")

URL_HEADINGS = {
    *("url", "loc", "link", "permalink", "address", "uri", "href", "path"),
    *("adresse", "dirección", "enlace", "アドレス", "リンク"),
}
TITLE_HEADINGS = {
    *("title", "headline", "heading"),
    *("titel", "überschrift", "schlagzeile", "seitentitel"),
    *("título", "titulo", "titular", "titre", "titolo", "タイトル", "見出し"),
}
# Words that leave a heading's meaning as it is, as in "Page URL" and "Title 1"
QUALIFIERS = {
    *("page", "article", "news", "story", "post", "item", "of", "the", "1"),
    *("full", "public", "web", "canonical", "html", "meta", "seo", "tag"),
    *("seite", "artikel", "der", "página", "artículo", "de", "del", "la"),
}
ADVICE = "Name the columns with --url-column and --title-column."


class Columns(NamedTuple):
    """The heading or the number of each column, where the user gave it."""

    url: str = ""
    title: str = ""


def read_table(text: str, columns: Columns) -> dict[str, str]:
    """Return the titles by address or path."""
    if "\0" in text:
        raise UnusableInput("It is not a text file. Save it as “CSV UTF-8”.")
    sample = text[:SAMPLE_LENGTH]
    delimiter = max(DELIMITERS, key=lambda each: _fitness(sample, each, columns))
    titles: dict[str, str] = {}
    for line, url, title in _pairs(text, delimiter, columns):
        if title and titles.setdefault(url, title) != title:
            raise UnusableInput(f"Line {line} gives {url} a second title.")
    if not titles:
        raise UnusableInput("No line has both an address and a title.")
    return titles


def _pairs(
    text: str, delimiter: str, columns: Columns
) -> Iterator[tuple[int, str, str]]:
    """Yield the line, the address and the title of each row that has an address."""
    rows = (cells for _, cells in _rows(text, delimiter))
    header, places = _header(list(takewhile(_lacks_address, rows)), columns)
    for line, row in _rows(text, delimiter):
        if _lacks_address(row):
            continue
        if header and any(row[len(header) :]):
            raise UnusableInput(
                f"Line {line} has too many columns. Put titles in quotes."
            )
        if places:
            url, title = ("".join(row[place : place + 1]) for place in places)
        else:
            url, title = _without_headings(line, row)
        if ADDRESS.match(url):
            yield line, url, title


def _header(rows: list[list[str]], columns: Columns) -> tuple[list[str], list[int]]:
    """Return the header among the rows above the first address, and the two places.

    Both are empty if the file has no headings.
    """
    # The empty row stands for a file without a header, whose columns have numbers.
    candidates = [*reversed(rows), []]
    for row in candidates:
        places = _both_places(row, columns)
        if places:
            return row, places
    headings = max(([cell for cell in row if cell] for row in candidates), key=len)
    if len(headings) > 1:
        listed = ", ".join(f"“{each}”" for each in headings)
        raise UnusableInput(
            f"It is not clear which columns hold the address and the title. "
            f"The headings are {listed}. {ADVICE}"
        )
    if any(columns):
        raise UnusableInput(f"It has no headings. {ADVICE} Use their numbers, from 1.")
    return [], []


def _both_places(row: list[str], columns: Columns) -> list[int]:
    """Return the places of the address and the title, if the row makes both clear."""
    url = _places(row, columns.url, URL_HEADINGS)
    title = _places(row, columns.title, TITLE_HEADINGS)
    if len(url) == len(title) == 1 and url != title:
        return url + title
    return []


def _places(row: list[str], given: str, headings: set[str]) -> list[int]:
    """Return the places of the cells that the user named, or that have a heading."""
    given = values.text(given).casefold()
    if re.fullmatch("[1-9][0-9]{0,4}", given):
        if row and int(given) > len(row):
            return []
        return [int(given) - 1]
    if given:
        return [place for place, cell in enumerate(row) if cell.casefold() == given]
    plain = []
    qualified = []
    for place, cell in enumerate(row):
        words = set(BETWEEN_WORDS.sub(" ", cell).casefold().split())
        if len(words) == 1 and words <= headings:
            plain.append(place)
        telling_words = words - QUALIFIERS
        if telling_words and telling_words <= headings:
            qualified.append(place)
    return plain or qualified


def _without_headings(line: int, row: list[str]) -> tuple[str, str]:
    """Return the address and the title in a row of two cells, in either order."""
    # A title may start like an address, but then it has more words.
    url, *others = sorted(
        filter(None, row), key=lambda cell: (not ADDRESS.match(cell), " " in cell)
    )
    if len(others) > 1:
        raise UnusableInput(
            f"Line {line} has too many columns. Put titles in quotes, or give the "
            "columns' numbers with --url-column and --title-column."
        )
    title = "".join(others)
    is_address = ADDRESS.match(title) and " " not in title
    dates, _errors = values.sift(read_date, others)
    if is_address or dates:
        raise UnusableInput(f"Line {line} has “{title}”, which is no title. {ADVICE}")
    return url, title


def _rows(
    text: str, delimiter: str, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    lines = (line.rstrip() + "\n" for line in StringIO(text, newline=None))
    reader = csv.reader(
        lines, delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for row in reader:
            yield line, [values.text(cell) for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise UnusableInput(f"Check the quotes in line {line}: {error}.") from None


def _fitness(text: str, delimiter: str, columns: Columns) -> tuple[bool, int]:
    """Return how well a delimiter sets the headings and the addresses apart."""
    rows = [row for _, row in _rows(text, delimiter, strict=False) if len(row) > 1]
    has_header = any(_both_places(r, columns) for r in takewhile(_lacks_address, rows))
    return has_header, sum(not _lacks_address(row) for row in rows)


def _lacks_address(row: Iterable[str]) -> bool:
    return not any(map(ADDRESS.match, row))
