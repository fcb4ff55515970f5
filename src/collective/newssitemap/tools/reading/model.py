"""A sitemap as it was read, with its values still as written."""

from collective.newssitemap.tools.messages import Text
from dataclasses import dataclass
from dataclasses import field
from typing import NamedTuple


class Tag(NamedTuple):
    """A tag's name without its prefix, and its text on one line."""

    name: str
    text: str
    line: int


class Extension(NamedTuple):
    """An image, video, mobile or xhtml tag, or a tag inside one."""

    name: str
    text: str
    line: int
    attributes: dict[str, str]
    children: list["Extension"]


@dataclass
class Url:
    """A `url`, or a `sitemap` of an index."""

    line: int
    tags: list[Tag] = field(default_factory=list)
    # Per news block: `publication`, what that holds, and the rest, as they come.
    news: list[list[Tag]] = field(default_factory=list)
    extensions: list[Extension] = field(default_factory=list)
    # Tags of a namespace that we have no rules for. Their text is their XML.
    foreign: list[Tag] = field(default_factory=list)

    @property
    def loc(self) -> str:
        """The address as written."""
        return text_of(self.tags, "loc")

    def news_text(self, name: str) -> str:
        """The text of a tag in the first news block."""
        return text_of(self.news[0], name) if self.news else ""


@dataclass
class SitemapFile:
    """A sitemap or an index."""

    is_index: bool
    encoding: str
    urls: list[Url]
    # What we read past, but a crawler would not, each with its first line.
    repairs: dict[str, int]
    # The same, where we had to decide what a text says.
    text_repairs: dict[Text, int]
    # What has no place in a sitemap.
    strays: list[Tag]


def text_of(tags: list[Tag], name: str) -> str:
    """The text of the first tag of that name."""
    return next((tag.text for tag in tags if tag.name == name), "")
