"""The limits that Google and sitemaps.org set."""

from datetime import timedelta


# Google Search Central, "News sitemaps"
MAX_AGE = timedelta(hours=48)
MAX_ARTICLES = 1_000

# sitemap-news.xsd
MAX_TICKERS = 5

# sitemaps.org, "Protocol"
MAX_URLS = 50_000
MAX_BYTES = 50 * 1024 * 1024
MAX_ADDRESS_LENGTH = 2_047
