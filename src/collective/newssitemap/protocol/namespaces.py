"""The XML namespaces of sitemaps and their extensions."""

SITEMAP = "http://www.sitemaps.org/schemas/sitemap/0.9"
NEWS = "http://www.google.com/schemas/sitemap-news/0.9"
IMAGE = "http://www.google.com/schemas/sitemap-image/1.1"
VIDEO = "http://www.google.com/schemas/sitemap-video/1.1"
MOBILE = "http://www.google.com/schemas/sitemap-mobile/1.0"
XHTML = "http://www.w3.org/1999/xhtml"
SCHEMA_INSTANCE = "http://www.w3.org/2001/XMLSchema-instance"

# The tag that opens each vocabulary tells its namespace, whatever the prefix.
BY_TAG = {
    "urlset": SITEMAP,
    "sitemapindex": SITEMAP,
    "news": NEWS,
    "image": IMAGE,
    "video": VIDEO,
    "mobile": MOBILE,
    "link": XHTML,
    "meta": XHTML,
}
PREFIXES = {IMAGE: "image", VIDEO: "video", MOBILE: "mobile", XHTML: "xhtml"}
