"""The folders that have settings of their own."""

from collections.abc import Iterable
from collections.abc import Iterator
from collections.abc import Mapping
from collective.newssitemap.behaviors.newsvalues import as_text
from collective.newssitemap.behaviors.newsvalues import NewsValues
from collective.newssitemap.catalog.content import containers
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.catalog.content import read_section
from typing import Any
from typing import NamedTuple
from typing import TypeVar


Value = TypeVar("Value")


class Section(NamedTuple):
    """A folder, and what it says about the articles below it."""

    path: str
    title: str
    values: NewsValues


def sections_of(item: Any) -> list[Section]:
    """The sections around an item, nearest first, without asking the catalog."""
    return [
        Section(path_of(folder), as_text(folder.Title()), values)
        for folder in containers(item)
        if any(values := read_section(folder))
    ]


def public_urls(sections: Iterable[Section]) -> tuple[tuple[str, str], ...]:
    """Path and address of the sections that have an address of their own."""
    return tuple((s.path, s.values.public_url) for s in sections if s.values.public_url)


def around(path: str, by_path: Mapping[str, Value]) -> Iterator[Value]:
    """What stands at a path and above it, nearest first."""
    while path and by_path:
        if path in by_path:
            yield by_path[path]
        path = path.rpartition("/")[0]
