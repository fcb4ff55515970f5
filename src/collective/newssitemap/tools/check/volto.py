"""Recognizes Volto, Plone's React front end, which needs an add-on of its own."""

from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.tools.web import Answer
from collective.newssitemap.tools.web import MAX_PAGE_BYTES
from collective.newssitemap.tools.web import request
from collective.newssitemap.tools.web import RequestFailed


# Volto hands its settings and its store to the browser in these two variables.
MARKS = (b"window.env =", b"window.__data=")


def is_volto_page(answer: Answer) -> bool:
    """Whether Volto rendered the page."""
    return all(mark in answer.body for mark in MARKS)


def volto_answers_instead(answer: Answer) -> bool:
    """Whether the answer to a request for a sitemap is a web page of a Volto host."""
    if not answer.body.lstrip().lower().startswith(b"<!doctype html"):
        return False
    # Its page for an error on the server has no mark, so the home page must tell.
    try:
        return is_volto_page(answer) or is_volto_page(
            request(origin(answer.url), limit=MAX_PAGE_BYTES)
        )
    except RequestFailed:
        return False
