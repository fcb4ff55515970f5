"""What a sitemap says about one address. All values are tidy already."""

from datetime import date
from typing import NamedTuple


class News(NamedTuple):
    """The news block of an entry."""

    name: str
    language: str
    publication_date: date  # A day, or a datetime with a zone
    title: str
    access: str = ""
    genres: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    stock_tickers: tuple[str, ...] = ()


class Entry(NamedTuple):
    """One `url` of a sitemap, or one `sitemap` of an index."""

    loc: str
    lastmod: date | None = None
    news: News | None = None
    image: str = ""
    # What other makers' files hold besides
    changefreq: str = ""
    priority: str = ""
    extensions: tuple[bytes, ...] = ()
