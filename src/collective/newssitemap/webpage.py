"""What a fetched web page tells Google. The status page and `check` both read it."""

from collections.abc import Iterator
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import points_to
from collective.newssitemap.web import Answer
from contextlib import suppress
from functools import cached_property
from typing import Any
from urllib.parse import urljoin

import json
import re


ROBOTS = ("robots", "googlebot", "googlebot-news")
WITH_VALUE = re.compile(r"(max-[a-z-]+|unavailable_after) ?:")
FOR_ONE_ROBOT = re.compile(r"([a-z][\w-]*) ?: ?(.*)")
HEADER_LINK = re.compile(r"<([^<>]*)>([^<]*)")
CANONICAL = re.compile(r'(?i);\s*rel\s*=\s*("([^"]* )?)?canonical(?![\w-])')
ICON_LINKS = "link[href]:is([rel~=icon i], [rel~=apple-touch-icon i])"


class WebPage:
    """A page, with the headers that it came with."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self._html = answer.html()

    @property
    def is_html(self) -> bool:
        """Whether it can have markup. The address of a File serves the file itself."""
        content_type = self.answer.headers.get("Content-Type", "")
        return "html" in content_type or self.answer.body.lstrip().startswith(b"<")

    @cached_property
    def directives(self) -> set[str]:
        """What its meta tags and headers tell Google's crawlers, such as noindex."""
        lines = self.answer.headers.getlist("X-Robots-Tag")
        for meta in self._html.select("meta[name][content]"):
            if str(meta["name"]).lower() in ROBOTS:
                lines.append(str(meta["content"]))
        return {directive for line in lines for directive in _for_google(line)}

    @property
    def says_noindex(self) -> bool:
        """Whether it tells Google, or Google News, to leave it out."""
        return not self.directives.isdisjoint({"noindex", "none"})

    def other_canonical_links(self, address: str) -> list[str]:
        """Return those of its canonical links that do not name this address."""
        tags = self._html.select("link[rel~=canonical i][href]")
        links = [str(tag["href"]) for tag in tags]
        in_header = HEADER_LINK.findall(self.answer.headers.get("Link", ""))
        links += [link for link, options in in_header if CANONICAL.search(options)]
        return [link for link in dict.fromkeys(links) if not points_to(link, address)]

    @cached_property
    def types(self) -> set[str]:
        """Each @type in its JSON-LD, at any depth."""
        types: set[str] = set()

        def note_types(node: dict[str, Any]) -> None:
            types.update(types_of(node))

        for script in self._html.select("script[type='application/ld+json']"):
            with suppress(ValueError, RecursionError):
                json.loads(script.get_text(), object_hook=note_types, strict=False)
        return types

    @property
    def has_article_markup(self) -> bool:
        """Whether its JSON-LD describes an article of any kind."""
        return any(each.endswith(("Article", "BlogPosting")) for each in self.types)

    @property
    def icons(self) -> list[str]:
        """The addresses of its icons. Without any link, browsers try one name."""
        urls = []
        for link in self._html.select(ICON_LINKS):
            with suppress(ValueError):
                urls.append(urljoin(self.answer.url, str(link["href"])))
        return list(dict.fromkeys(urls)) or [urljoin(self.answer.url, "/favicon.ico")]


def types_of(node: dict[str, Any]) -> set[str]:
    """Return the @type of a node of JSON-LD, which may be a text or a list."""
    found = node.get("@type", [])
    return set(map(str, found if isinstance(found, list) else [found]))


def _for_google(line: str) -> Iterator[str]:
    """Yield the directives in a line that apply to Google's crawlers.

    A robot's name holds until the next name or the end of the line.
    """
    robot = "robots"
    for part in values.split(line.lower()):
        named = FOR_ONE_ROBOT.fullmatch(part)
        if named and not WITH_VALUE.match(part):
            robot, part = named.groups()
        if robot not in ROBOTS:
            continue
        if WITH_VALUE.match(part):
            yield part.replace(" ", "")
        else:
            yield from part.split()
