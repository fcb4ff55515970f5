from DateTime import DateTime
from datetime import timedelta
from demo.articles import picture
from io import BytesIO
from PIL import Image
from plone import api
from plone.formwidget.namedfile.converter import b64encode_file
from plone.namedfile.file import NamedBlobImage
from z3c.caching.interfaces import IPurgeEvent
from zope.component import getGlobalSiteManager
from zope.component import provideHandler

import json
import pytest
import transaction


def blocks(newsroom, path, **options):
    scripts = newsroom.page(path, **options).xpath(
        "//head/script[@type='application/ld+json']"
    )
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
        "a",
        title=title,
        image=picture("red"),
        news_access="Registration",
        description="In short",
        subject=("ships",),
    )
    entry = newsroom.entry(article)
    clock.shift(timedelta(days=400))
    publication = {
        "@type": "Organization",
        "name": entry["name"],
        "url": f"{newsroom.url}/",
    }
    expected = {
        "@context": "https://schema.org",
        "@type": "NewsArticle",
        "mainEntityOfPage": article.absolute_url(),
        "headline": title,
        "datePublished": entry["publication_date"],
        "dateModified": entry["lastmod"],
        "inLanguage": "en",
        "description": "In short",
        "keywords": ["ships"],
        "author": [publication],
        "publisher": publication,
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


def test_authors_are_people_with_a_name_or_else_the_publication(newsroom):
    for login, properties in {
        "aquay": {"fullname": "Ada Quay"},
        "bpier": {"fullname": "Ben Pier", "home_page": "https://ben.test"},
        "kmueller3": {},
        "jdoe": {"fullname": "jdoe"},
    }.items():
        api.user.create(f"{login}@example.org", login, properties=properties)
    newsroom.publish("a", creators=("aquay", "kmueller3", "bpier"))
    logins = ("left-the-paper", "Gone", "jürgen", "jo@post.test", "CN=Jo Guest,O=Post")
    newsroom.publish("b", creators=("kmueller3", "admin", "jdoe", *logins))
    newsroom.publish("c", creators=("Jo Guest", "山田太郎"))
    (block,) = blocks(newsroom, "a")
    assert block["author"] == [block["publisher"]]
    assert "isAccessibleForFree" not in block
    api.portal.set_registry_record("plone.allow_anon_views_about", True)
    ada, ben = blocks(newsroom, "a", auth=None)[0]["author"]
    assert ben == {"@type": "Person", "name": "Ben Pier", "url": "https://ben.test"}
    assert ada["name"] in newsroom.request(ada["url"], allow_redirects=False).text
    assert blocks(newsroom, "b")[0]["author"] == [block["publisher"]]
    guests = [{"@type": "Person", "name": name} for name in ("Jo Guest", "山田太郎")]
    assert blocks(newsroom, "c")[0]["author"] == guests
    newsroom.install("plone.volto:default")
    ada, ben = newsroom.rest("a/@news-article").json()["data"]["author"]
    assert (ada.get("url"), ben["url"]) == (None, "https://ben.test")


def test_a_creator_among_the_agencies_is_an_organization(newsroom):
    def authors():
        found = blocks(newsroom, "a")[0]["author"]
        assert newsroom.status("a")["values"]["authors"] == [a["name"] for a in found]
        return [(each["@type"], each["name"]) for each in found]

    for login, name in {
        "afp-feed": "Agence France-Presse",
        "feed2": "Kyodo",
        "ansa": "",
        "aquay": "Ada Quay",
    }.items():
        api.user.create(f"{login}@example.org", login, properties={"fullname": name})
    guests = ("reuters", "dpa", "Deutsche Presse-Agentur", "Reuters", "ap")
    newsroom.publish("a", creators=(*guests, "afp-feed", "feed2", "ansa", "aquay"))
    assert authors() == [("Organization", "Plone site")]
    assert "no other author can be named" in newsroom.status("a")["sources"]["authors"]

    by_text = ["Reuters", "dpa", "Deutsche Presse-Agentur"]
    newsroom.configure(agencies=[*by_text, "afp-feed", "kyodo", "ANSA"])
    names = [*by_text, "Agence France-Presse", "Kyodo", "ANSA"]
    agencies = [("Organization", name) for name in names]
    assert authors() == agencies
    assert not any("url" in each for each in blocks(newsroom, "a")[0]["author"])
    api.portal.set_registry_record("plone.allow_anon_views_about", True)
    assert authors() == [*agencies, ("Person", "Ada Quay")]
    shown = newsroom.text("a/@@news-sitemap-status", "values")
    assert shown.endswith("ANSA (organization), Ada Quay")

    newsroom.configure(structured_data=False)
    assert newsroom.status("a")["values"]["authors"] == []


def test_authors_need_no_record_of_the_agencies(newsroom):
    """A site has none until the upgrade step has run."""
    api.portal.set_registry_record("plone.allow_anon_views_about", True)
    newsroom.publish("a", creators=("Jo Guest",))
    del newsroom.portal.portal_registry.records["collective.newssitemap.agencies"]
    assert blocks(newsroom, "a")[0]["author"] == [
        {"@type": "Person", "name": "Jo Guest"}
    ]


def test_the_publishers_logo_is_the_sites(newsroom):
    logo = b64encode_file("our logo.jpg", picture("red").data)
    api.portal.set_registry_record("plone.site_logo", logo)
    newsroom.publish("a")
    response = newsroom.request(blocks(newsroom, "a")[0]["publisher"]["logo"]["url"])
    assert response.headers["Content-Type"] == "image/jpeg"


def test_the_articles_section_is_one_that_visitors_may_see(newsroom):
    news = newsroom.folder("news", title="News")
    newsroom.publish("a", newsroom.folder("2027", news))
    newsroom.publish("a", newsroom.folder("sport", news, news_section_name="Kick"))
    newsroom.publish("a", newsroom.draft("secret", portal_type="Folder"))
    paths = ("news/2027/a", "news/sport/a", "secret/a")
    found = [blocks(newsroom, path)[0].get("articleSection") for path in paths]
    assert found == ["News", "sport", None]


def test_public_articles_allow_a_large_image_preview(newsroom):
    def robots(path):
        return newsroom.page(path).xpath("//head/meta[@name='robots']/@content")

    newsroom.publish("a")
    newsroom.draft("draft")
    newsroom.publish("page", portal_type="Document")
    assert [robots(p) for p in ("a", "draft", "page")] == [
        ["max-image-preview:large"],
        [],
        [],
    ]
    assert newsroom.rest("a/@news-article").json()["robots"] == robots("a")[0]
    newsroom.configure(large_image_preview=False)
    assert robots("a") == []


def test_the_home_page_of_each_host_names_the_publication(newsroom):
    def names(path):
        return [(each["name"], each["url"]) for each in blocks(newsroom, path)]

    newsroom.configure(publication_name="Post", public_url="https://www.test")
    newsroom.folder("desk", news_section_name="Desk")
    newsroom.folder("sport", news_section_public_url="https://sport.test")
    newsroom.folder("arts", news_section_public_url="https://www.test/culture")
    assert names("") == [("Post", "https://www.test/")]
    assert names("sport") == [("Post", "https://sport.test/")]
    assert names(newsroom.virtual("desk.test", "/desk")) == [
        ("Desk", "https://desk.test/")
    ]
    assert names("desk") == names("arts") == names("@@overview-controlpanel") == []
    newsroom.publish("welcome", portal_type="Document")
    newsroom.portal.setDefaultPage("welcome")
    assert names("") == [("Post", "https://www.test/")]
    assert [newsroom.rest("@news-article").json()["website"]] == blocks(newsroom, "")
    newsroom.configure(structured_data=False)
    assert names("") == []


@pytest.mark.parametrize("view", ["", "/view"])
def test_an_acquired_path_has_the_same_markup(newsroom, view):
    newsroom.folder("other")
    newsroom.publish("a", newsroom.folder("news", news_section_exclude=True))
    newsroom.publish("b", newsroom.folder("press"))
    assert blocks(newsroom, f"other/news/a{view}") == blocks(newsroom, "news/a") != []
    assert noindex(newsroom, f"other/news/a{view}")
    assert not noindex(newsroom, f"news/press/b{view}")


@pytest.mark.parametrize(
    ("size", "width"),
    [
        ((1600, 900), 1400),
        ((4000, 900), 1200),
        ((1300, 2600), 1300),
        ((4000, 700), 1400),
    ],
)
def test_the_scale_is_chosen_by_what_comes_out(newsroom, size, width):
    sizes = ["banner 1200:300", "wide 1400:1400"]
    api.portal.set_registry_record("plone.allowed_sizes", sizes)
    Image.new("RGB", size).save(data := BytesIO(), "JPEG")
    article = newsroom.publish(
        "a", image=NamedBlobImage(data.getvalue(), filename="a.jpg")
    )
    response = newsroom.request(newsroom.entry(article)["image"])
    assert Image.open(BytesIO(response.content)).width == width


def test_a_picture_that_plone_cannot_read_gives_way_to_the_next(newsroom):
    damaged = NamedBlobImage(b"not a picture", "image/jpeg", "a.jpg")
    article = newsroom.publish("a", image=damaged)
    assert "image" not in newsroom.entry(article)
    newsroom.edit(article, opengraph_image=picture("red"))
    url = newsroom.entry(article)["image"]
    assert "opengraph_image" in url
    assert newsroom.request(url).headers["Content-Type"] == "image/jpeg"


@pytest.mark.parametrize(
    "make",
    [
        lambda newsroom: newsroom.draft("a"),
        lambda newsroom: newsroom.publish("a", portal_type="Document"),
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


@pytest.mark.parametrize(
    ("genres", "types"),
    [
        ([], "NewsArticle"),
        (["PressRelease", "UserGenerated"], "NewsArticle"),
        (["OpEd", "Opinion"], ["NewsArticle", "OpinionNewsArticle"]),
        (["Satire", "Blog"], ["NewsArticle", "SatiricalArticle", "BlogPosting"]),
    ],
)
def test_the_page_carries_the_genres(newsroom, genres, types):
    newsroom.publish("a", newsroom.folder("desk", news_section_genres=genres))
    (block,) = blocks(newsroom, "desk/a")
    assert (block["@type"], block.get("genre", [])) == (types, genres)


def test_the_withheld_part_is_named_by_its_class(newsroom):
    def save(selector):
        body = {"paywall_selector": selector}
        return newsroom.rest("@controlpanels/news-sitemap", "PATCH", json=body)

    newsroom.publish("paid", news_access="Subscription")
    newsroom.publish("free")
    assert "hasPart" not in blocks(newsroom, "paid")[0]
    for selector in ("members-only", "#paid", "div.paid", ".a .b", ".1st", ".a, .b"):
        assert selector in save(selector).json()["message"]
    save(".members-only").raise_for_status()
    assert blocks(newsroom, "paid")[0]["hasPart"] == {
        "@type": "WebPageElement",
        "isAccessibleForFree": False,
        "cssSelector": ".members-only",
    }
    assert "hasPart" not in blocks(newsroom, "free")[0]


def test_og_image_is_our_picture_unless_an_seo_field_overrides_it(newsroom):
    def og(name):
        page = newsroom.page("a", auth=None)
        return page.xpath(f"//meta[@property='og:{name}']/@content")

    article = newsroom.publish("a", image=picture("red"), preview_image=picture("tan"))
    image = newsroom.rest("a/@news-article").json()["image"]
    size = Image.open(BytesIO(newsroom.request(image["url"]).content)).size
    assert (image["width"], image["height"]) == size
    assert og("image") == [image["url"]] == [newsroom.entry(article)["image"]]
    assert og("image:width") == ["1200"]
    newsroom.edit(article, opengraph_image=picture("blue"))
    assert newsroom.rest("a/@news-article").json()["image"] is None
    assert og("image") != [image["url"]]


def open_graph(newsroom, path, **options):
    tags = newsroom.page(path, **options).xpath(
        "//head/meta[@property='og:type' or starts-with(@property, 'article:')]"
    )
    return sorted((tag.get("property"), tag.get("content")) for tag in tags)


def test_open_graph_repeats_the_markup_once(newsroom, clock):
    article = newsroom.publish("a")
    newsroom.publish("page", portal_type="Document")
    transaction.commit()
    clock.shift(timedelta(hours=3))
    newsroom.edit(article, title="Corrected")
    markup = newsroom.rest("a/@news-article").json()
    assert markup["data"]["datePublished"] < markup["data"]["dateModified"]
    assert markup["open_graph"] == {
        "og:type": "article",
        "article:published_time": markup["data"]["datePublished"],
        "article:modified_time": markup["data"]["dateModified"],
    }
    # Plone writes its own og:type for anonymous visitors only.
    assert open_graph(newsroom, "a", auth=None) == sorted(markup["open_graph"].items())
    assert open_graph(newsroom, "a") == sorted(markup["open_graph"].items())
    assert open_graph(newsroom, "page", auth=None) == [("og:type", "website")]
    newsroom.configure(structured_data=False)
    assert open_graph(newsroom, "a", auth=None) == [("og:type", "website")]
    assert newsroom.rest("a/@news-article").json()["open_graph"] is None


def test_a_cached_page_has_its_markup_whatever_the_time(newsroom, clock):
    newsroom.enable_proxy_caching()
    dates = {"effective_date": DateTime() + 1, "expiration_date": DateTime() + 3}
    newsroom.publish("a", **dates)
    seen = []
    for _ in range(3):
        markup = newsroom.rest("a/@news-article", auth=None).json()
        assert blocks(newsroom, "a", auth=None) == [markup["data"]]
        seen.append(markup)
        clock.shift(timedelta(days=2))
    assert seen == [seen[0]] * 3


def test_a_setting_or_a_section_reaches_cached_pages(newsroom):
    newsroom.enable_proxy_caching()
    newsroom.publish("a", newsroom.folder("desk"))
    newsroom.publish("b")
    prefix = "plone.cachepurging.interfaces.ICachePurgingSettings"
    api.portal.set_registry_record(f"{prefix}.enabled", True)
    purged = []
    provideHandler(
        handler := lambda event: purged.append(event.object.getId()), [IPurgeEvent]
    )
    try:
        for path, change, expected in [
            ("@controlpanels/news-sitemap", {"publication_name": "Post"}, {"a", "b"}),
            ("desk", {"news_section_name": "Desk"}, {"a"}),
        ]:
            etag = newsroom.request("desk/a").headers["ETag"]
            purged.clear()
            newsroom.rest(path, "PATCH", json=change).raise_for_status()
            headers = {"If-None-Match": etag}
            (block,) = blocks(newsroom, "desk/a", auth=None, headers=headers)
            assert [block["publisher"]["name"]] == list(change.values())
            assert {"a", "b"}.intersection(purged) == expected
    finally:
        getGlobalSiteManager().unregisterHandler(handler, [IPurgeEvent])


@pytest.mark.parametrize(
    ("record", "value"),
    [
        ("plone.allowed_sizes", ["", "great 1200:65536", " "]),
        ("plone.allowed_sizes", ["great", "1200:x"]),
        ("plone.allowed_sizes", None),
        ("plone.default_language", "x-klingon"),
        ("plone.site_title", None),
        ("plone.site_logo", b"not a logo"),
    ],
)
def test_no_setting_of_plones_takes_the_sitemap_down(newsroom, record, value):
    newsroom.publish("a", image=picture("red"), language="")
    transaction.commit()
    newsroom.portal.portal_registry.records._values[record] = value
    assert newsroom.listed() == ["a"]
    assert newsroom.status("a")["listed"]
    assert newsroom.rest("@news-sitemap-status").json()["totals"]["listed"] == 1


@pytest.mark.parametrize(
    "fields",
    [
        {"subject": None},
        {"preview_image": "a text"},
        {"blocks": {"a": 1}, "blocks_layout": {"items": [[]]}},
        {"news_section_genres": 7},
        {"_news_sitemap_facts": {"dating": None}},
        {"seo_canonical_url": "http://["},
    ],
)
def test_no_single_article_takes_the_sitemap_down(newsroom, fields):
    newsroom.publish("good")
    article = newsroom.publish("a")
    transaction.commit()
    for name, value in fields.items():
        setattr(article, name, value)
    article.reindexObject(idxs=["id"], update_metadata=False)
    assert "good" in newsroom.listed()
    assert newsroom.rest("@news-sitemap-status").status_code == 200
