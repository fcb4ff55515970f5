"""The findings on an article's own page, and whether Volto rendered a page."""

from collections.abc import Iterator
from collective.newssitemap import web
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.webpage import WebPage


# Volto hands its settings and its store to the browser in these two variables.
VOLTO_MARKS = (b"window.env =", b"window.__data=")


def page_problems(url: str, has_our_sitemap: bool) -> Iterator[tuple[str, str]]:
    """Fetch an article's page, and yield the code and the message of each finding."""
    try:
        page = WebPage(web.get_page(url, allow_redirects=False))
    except web.RequestFailed as error:
        yield "status", f"The page cannot be fetched: {error}"
        return
    if page.says_noindex:
        yield "noindex", "The page says noindex"
    for link in page.other_canonical_links(url):
        yield "canonical", f"The page's canonical address is {link}"
    if page.has_article_markup:
        return
    if _is_volto_page(page.answer):
        yield "volto-markup", "Volto's page has no NewsArticle markup"
    elif has_our_sitemap and page.is_html:
        yield "markup", "The page has no NewsArticle markup"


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
