"""What an article's own page says, and whether Volto rendered a page."""

from bs4 import BeautifulSoup
from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap import web
from collective.newssitemap.protocol import values
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.protocol.addresses import points_to
from contextlib import suppress
from typing import Any

import json
import re


ROBOTS = ("robots", "googlebot", "googlebot-news")
WITH_VALUE = re.compile(r"(max-[a-z-]+|unavailable_after) ?:")
FOR_ONE_ROBOT = re.compile(r"([a-z][\w-]*) ?: ?(.*)")
HEADER_LINK = re.compile(r"<([^<>]*)>([^<]*)")
CANONICAL = re.compile(r'(?i);\s*rel\s*=\s*("([^"]* )?)?canonical(?![\w-])')
# Volto hands its settings and its store to the browser in these two variables.
VOLTO_MARKS = (b"window.env =", b"window.__data=")


def page_problems(url: str) -> Iterator[tuple[str, str]]:
    """Fetch an article's page, and yield the code and the message of each finding."""
    try:
        answer = web.get_page(url, allow_redirects=False)
    except web.RequestFailed as error:
        yield "status", f"The page cannot be fetched: {error}"
        return
    page = answer.html()
    if {"noindex", "none"}.intersection(_directives(answer, page)):
        yield "noindex", "The page says noindex"
    for link in _canonical_links(answer, page):
        if not points_to(link, url):
            yield "canonical", f"The page's canonical address is {link}"
    if _is_volto_page(answer) and not _has_article_markup(page):
        yield "volto-markup", "Volto's page has no NewsArticle markup"


def _canonical_links(answer: web.Answer, page: BeautifulSoup) -> Iterable[str]:
    in_page = [
        str(each["href"]) for each in page.select("link[rel~=canonical i][href]")
    ]
    links = HEADER_LINK.findall(answer.headers.get("Link", ""))
    in_header = [link for link, parameters in links if CANONICAL.search(parameters)]
    return dict.fromkeys(in_page + in_header)


def _has_article_markup(page: BeautifulSoup) -> bool:
    types: list[Any] = []

    def note_types(node: dict[str, Any]) -> None:
        found = node.get("@type")
        types.extend(found if isinstance(found, list) else [found])

    for script in page.select("script[type='application/ld+json']"):
        with suppress(ValueError, RecursionError):
            json.loads(script.get_text(), object_hook=note_types, strict=False)
    return any(str(each).endswith(("Article", "BlogPosting")) for each in types)


def _directives(answer: web.Answer, page: BeautifulSoup) -> Iterator[str]:
    for meta in page.select("meta[name][content]"):
        if str(meta["name"]).lower() in ROBOTS:
            yield from _for_google(str(meta["content"]))
    for line in answer.headers.getlist("X-Robots-Tag"):
        yield from _for_google(line)


def _for_google(line: str) -> Iterator[str]:
    """Yield the directives in a line that apply to Google's crawlers.

    A robot's name holds until the next name or the end of the line.
    """
    robot = "robots"
    for part in values.split(line.lower()):
        named = FOR_ONE_ROBOT.fullmatch(part)
        if named and not WITH_VALUE.match(part):
            robot, part = named.groups()
        if robot in ROBOTS and not WITH_VALUE.match(part):
            yield from part.split()


def _is_volto_page(answer: web.Answer) -> bool:
    return all(mark in answer.body for mark in VOLTO_MARKS)


def volto_answers_instead(answer: web.Answer) -> bool:
    """Return whether a Volto host answered with a web page in place of a sitemap."""
    if not answer.body.lstrip().lower().startswith(b"<!doctype html"):
        return False
    if _is_volto_page(answer):
        return True
    # Its page for an error on the server has no mark, so the home page must tell.
    try:
        return _is_volto_page(web.get_page(origin(answer.url)))
    except web.RequestFailed:
        return False
