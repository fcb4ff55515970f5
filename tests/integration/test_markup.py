from DateTime import DateTime
from datetime import timedelta
from demo.articles import picture
from io import BytesIO
from PIL import Image
from plone import api
from plone.app.testing import TEST_USER_ID

import json
import pytest


def blocks(newsroom, path):
    scripts = newsroom.page(path).xpath("//head/script[@type='application/ld+json']")
    return [json.loads(script.text) for script in scripts]


def noindex(newsroom, path):
    page = newsroom.page(path, auth=None)
    return page.xpath("//head/meta[@name='googlebot-news']/@content") == ["noindex"]


def test_the_lead_image_is_1200_pixels_wide(newsroom):
    article = newsroom.publish("a", image=picture("red"))
    response = newsroom.request(newsroom.entry(article)["image"])
    assert Image.open(BytesIO(response.content)).width == 1200
    newsroom.edit(article, image=None)
    assert "image" not in newsroom.entry(article)


def test_the_image_of_a_public_article_in_a_private_folder_is_public(newsroom):
    private = newsroom.draft("desk", portal_type="Folder")
    article = newsroom.publish("a", private, image=picture("red"))
    response = newsroom.request(newsroom.entry(article)["image"])
    assert response.headers["Content-Type"] == "image/jpeg"


def test_without_a_wide_scale_the_original_serves(newsroom):
    api.portal.set_registry_record("plone.allowed_sizes", ["thumb 128:128"])
    article = newsroom.publish("a", image=picture("red"))
    response = newsroom.request(newsroom.entry(article)["image"])
    assert Image.open(BytesIO(response.content)).width == 1600


def test_the_page_agrees_with_the_sitemap_at_any_age(newsroom, clock):
    title = "</script><!-- <script> & é"
    article = newsroom.publish(
        "a", title=title, image=picture("red"), news_access="Registration"
    )
    entry = newsroom.entry(article)
    clock.shift(timedelta(days=400))
    expected = {
        "@context": "https://schema.org",
        "@type": "NewsArticle",
        "mainEntityOfPage": article.absolute_url(),
        "headline": title,
        "datePublished": entry["publication_date"],
        "dateModified": entry["lastmod"],
        "inLanguage": "en",
        "publisher": {"@type": "Organization", "name": entry["name"]},
        "image": [entry["image"]],
        "isAccessibleForFree": False,
    }
    assert blocks(newsroom, "a") == [expected]
    assert blocks(newsroom, "a/edit") == []
    # Install leaves the archive without records.
    newsroom.uninstall()
    newsroom.request("a")
    newsroom.install()
    assert blocks(newsroom, "a") == [expected]


def test_the_author_appears_where_the_site_shows_authors(newsroom):
    api.user.get(userid=TEST_USER_ID).setMemberProperties({"fullname": "Ada Quay"})
    newsroom.publish("a")
    assert not {"author", "isAccessibleForFree"} & blocks(newsroom, "a")[0].keys()
    api.portal.set_registry_record("plone.allow_anon_views_about", True)
    assert blocks(newsroom, "a")[0]["author"] == [
        {"@type": "Person", "name": "Ada Quay"}
    ]


@pytest.mark.parametrize(
    "make",
    [
        lambda newsroom: newsroom.draft("a"),
        lambda newsroom: newsroom.publish("a", portal_type="Document"),
        lambda newsroom: newsroom.publish("a", effective_date=DateTime() + 1),
        lambda newsroom: newsroom.publish("a", expiration_date=DateTime() - 1),
    ],
)
def test_only_public_articles_have_a_block(newsroom, make):
    make(newsroom)
    assert blocks(newsroom, "a") == []


def test_a_setting_switches_the_block_off(newsroom):
    newsroom.publish("a", news_exclude=True)
    newsroom.configure(structured_data=False)
    assert blocks(newsroom, "a") == []
    assert noindex(newsroom, "a")


def test_exclusion_reaches_google_news(newsroom):
    newsroom.publish("listed")
    newsroom.publish("excluded", news_exclude=True)
    newsroom.publish("a", newsroom.folder("jobs", news_section_exclude=True))
    paths = ("listed", "excluded", "jobs/a")
    assert [noindex(newsroom, path) for path in paths] == [False, True, True]
