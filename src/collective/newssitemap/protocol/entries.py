"""What a sitemap says about one address. All values are tidy already."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class News:
    name: str
    language: str
    publication_date: date  # A day, or a datetime with a zone
    title: str
    access: str = ""
    genres: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    stock_tickers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Entry:
    loc: str
    lastmod: date | None = None
    news: News | None = None
    image: str = ""
    # What other makers' files hold besides
    changefreq: str = ""
    priority: str = ""
    extensions: tuple[bytes, ...] = ()
