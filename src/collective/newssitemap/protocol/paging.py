"""Entries to as many files as they need."""

from collective.newssitemap.protocol.entries import Entry
from collective.newssitemap.protocol.limits import MAX_ARTICLES
from collective.newssitemap.protocol.limits import MAX_URLS
from collective.newssitemap.protocol.writing import write_index
from collective.newssitemap.protocol.writing import write_url
from collective.newssitemap.protocol.writing import write_urlset
from urllib.parse import quote


def page_name(name: str, number: int) -> str:
    stem, xml, compression = name.partition(".xml")
    return f"{stem}-{number}{xml}{compression}"


def write_files(entries: list[Entry], name: str, base_url: str) -> dict[str, bytes]:
    """Name to content. An index comes last, so that its pages are written first."""
    pages: list[list[bytes]] = [[]]
    articles = 0
    for entry in entries:
        if len(pages[-1]) == MAX_URLS or (entry.news and articles == MAX_ARTICLES):
            pages.append([])
            articles = 0
        pages[-1].append(write_url(entry))
        articles += bool(entry.news)
    if len(pages) == 1:
        return {name: write_urlset(pages[0])}
    files = {page_name(name, n): write_urlset(urls) for n, urls in enumerate(pages, 1)}
    index = write_index(Entry(f"{base_url}/{quote(page)}") for page in files)
    return {**files, name: index}
