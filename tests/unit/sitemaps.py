"""Small sitemaps, written without the code under test."""

from collective.newssitemap.protocol.namespaces import IMAGE
from collective.newssitemap.protocol.namespaces import NEWS
from collective.newssitemap.protocol.namespaces import SITEMAP
from collective.newssitemap.protocol.namespaces import VIDEO
from collective.newssitemap.protocol.namespaces import XHTML


NOW = "2027-03-01T12:00:00+00:00"


def url(loc="https://a.test/a", date=NOW, title="港 sold"):
    return f"""<url>
<loc>{loc}</loc>
<news:news>
<news:publication><news:name>Post</news:name><news:language>zh-tw</news:language></news:publication>
<news:access>Subscription</news:access>
<news:genres>PressRelease, Blog</news:genres>
<news:publication_date>{date}</news:publication_date>
<news:title>{title}</news:title>
<news:stock_tickers>LON:A, LON:B</news:stock_tickers>
</news:news>
</url>
"""


def urlset(*urls):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="{SITEMAP}" xmlns:news="{NEWS}">
{"".join(urls)}</urlset>"""


def index(*locs):
    pages = "".join(f"<sitemap><loc>{loc}</loc></sitemap>\n" for loc in locs)
    return f'<sitemapindex xmlns="{SITEMAP}">\n{pages}</sitemapindex>'


def tag(name, /, *content, **attributes):
    words = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"<{name}{words}>{''.join(content)}</{name}>"


def extended(*extensions):
    """The clean file, with these tags after its news block."""
    declared = f' xmlns:image="{IMAGE}" xmlns:video="{VIDEO}" xmlns:xhtml="{XHTML}"'
    file = CLEAN.replace("<urlset", "<urlset" + declared)
    return file.replace("</url>", "".join(extensions) + "</url>")


CLEAN = urlset(url())
