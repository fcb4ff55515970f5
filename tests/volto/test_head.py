"""The markup and the tags in the head of Volto's pages."""

from base64 import b64encode
from io import BytesIO
from PIL import Image
from playwright.sync_api import expect

import json
import pytest


ARTICLE = "news/harbour-reopens"
SECURITY = "@controlpanels/security"


def set_seo_fields(site, on):
    behaviors = {"kitconcept.seo": on}
    site.rest("PATCH", "@controlpanels/dexterity-types/News Item", **behaviors)


def upload(colour):
    Image.new("RGB", (1600, 900), colour).save(file := BytesIO(), "PNG")
    data = b64encode(file.getvalue()).decode()
    return {"data": data, "encoding": "base64", "content-type": "image/png"}


def in_a_block(site):
    image = site.add("picture", "Image", title="A picture", image=upload("navy"))
    block = {"@type": "image", "url": f"{site.url}/{image}"}
    return site.publish("a", blocks={"a": block}, blocks_layout={"items": ["a"]})


def test_an_articles_head_has_what_the_backend_says(site):
    head = site.head_of(ARTICLE)
    assert head.blocks == [site.rest("GET", f"{ARTICLE}/@news-article")["data"]]
    assert head.types == ["NewsArticle"]
    assert head.meta("robots") == ["max-image-preview:large"]
    assert head.meta("googlebot-news") == []


def test_other_pages_heads(site):
    assert site.head_of("").types == ["WebSite"]
    assert site.head_of("news").types == []
    for path in ("news/office-closed", "jobs/deckhand"):
        assert site.head_of(path).meta("googlebot-news") == ["noindex"]


def test_a_title_stays_text(site):
    title = '</script><!-- <b>"$&" http://localhost:3000'
    (block,) = site.head_of(site.publish("a", title=title)).blocks
    assert block["headline"] == title


def test_the_noindex_of_an_seo_addon_stays(site):
    set_seo_fields(site, True)
    path = site.publish("a", seo_noindex=True)
    assert "noindex" in site.head_of(path).meta("robots")


def test_the_head_follows_navigation_without_a_request_of_its_own(site, browse):
    page = browse(site, "/news")
    requested = []
    page.on("request", lambda request: requested.append(request))
    block = page.locator("head script[type='application/ld+json']")
    noindex = page.locator("head meta[name=googlebot-news]")

    page.get_by_role("link", name="Harbour reopens").click()
    assert json.loads(block.text_content())["headline"].startswith("Harbour reopens")
    assert f"{site.url}/{ARTICLE}" in block.text_content()
    page.go_back()
    block.wait_for(state="detached")
    page.get_by_role("link", name="Our office is closed").click()
    noindex.wait_for(state="attached")
    page.go_back()
    noindex.wait_for(state="detached")
    assert [r.url for r in requested if r.is_navigation_request()] == []
    assert [r.url for r in requested if "@news" in r.url] == []


@pytest.mark.parametrize("make", [lambda site: ARTICLE, in_a_block])
def test_open_graph_names_the_picture_that_google_gets(site, make):
    head = site.head_of(make(site))
    (url,) = head.meta("og:image")
    assert [url] == head.blocks[0]["image"]
    width, height = Image.open(
        BytesIO(site.get(url.removeprefix(f"{site.url}/")).content)
    ).size
    assert width >= 1200
    assert head.meta("og:image:width") == [str(width)]
    assert head.meta("og:image:height") == [str(height)]


def test_an_svg_without_a_size_is_given_none(site):
    data = b64encode(b'<svg xmlns="http://www.w3.org/2000/svg"><g/></svg>').decode()
    image = {"data": data, "encoding": "base64", "content-type": "image/svg+xml"}
    head = site.head_of(site.publish("a", image=image))
    assert head.meta("og:image") == head.blocks[0]["image"]
    assert head.meta("og:image:width") == head.meta("og:image:height") == [""]


def test_open_graph_has_the_dates_of_the_markup(site):
    head = site.head_of(ARTICLE)
    assert head.meta("og:type") == ["article"]
    assert head.meta("article:published_time") == [head.blocks[0]["datePublished"]]
    assert head.meta("article:modified_time") == [head.blocks[0]["dateModified"]]
    for name in ("og:type", "article:published_time", "article:modified_time"):
        assert site.head_of("news").meta(name) == []


def test_open_graph_follows_navigation(site, browse):
    page = browse(site, "/news")
    tag = page.locator("head meta[property='og:image']")
    page.get_by_role("link", name="Harbour reopens").click()
    expect(tag).to_have_attribute(
        "content", site.head_of(ARTICLE).blocks[0]["image"][0]
    )
    page.go_back()
    expect(tag).to_have_count(0)


def test_an_seo_field_overrides_the_picture(site):
    set_seo_fields(site, True)
    path = site.publish("a", image=upload("navy"), opengraph_image=upload("teal"))
    scale = site.rest("GET", path)["opengraph_image"]["scales"]["large"]
    assert site.head_of(path).meta("og:image") == [scale["download"]]


def test_a_wire_story_names_the_agencys_address(site):
    assert site.head_of(ARTICLE).canonical == [f"{site.url}/{ARTICLE}"]
    address = "https://agency.test/story?id=1&part=2"
    set_seo_fields(site, True)
    path = site.publish("a", seo_canonical_url=address)
    # Without the field Volto does not see the address, as with one from an adapter.
    for has_field in (True, False):
        set_seo_fields(site, has_field)
        head = site.head_of(path)
        assert head.canonical == head.meta("og:url") == [address]
        assert head.blocks[0]["mainEntityOfPage"] == address


def test_the_page_carries_the_genres(site):
    (block,) = site.head_of("news/gulls-form-union").blocks
    assert block["@type"] == ["NewsArticle", "SatiricalArticle", "BlogPosting"]
    assert block["genre"] == ["Satire", "Blog"]


def test_the_paywalls_class_goes_from_the_settings_to_the_page(site, browse):
    page = browse(site, "/controlpanel/news-sitemap#field-paywall_selector", "Manager")
    field = page.locator(".field-wrapper-paywall_selector")
    for typed, answer in [
        ("#paid", field.locator(".form-error-label")),
        (".members-only", page.get_by_text("Changes saved.")),
    ]:
        field.locator("input").fill(typed)
        page.get_by_role("button", name="Save").click()
        expect(answer).to_be_in_viewport()
    assert site.head_of("premium/tide-power").blocks[0]["hasPart"] == {
        "@type": "WebPageElement",
        "isAccessibleForFree": False,
        "cssSelector": ".members-only",
    }
    assert "hasPart" not in site.head_of(ARTICLE).blocks[0]


def test_a_byline_names_a_user_and_a_guest_without_an_address(site):
    user = {"username": "mreed", "fullname": "Mara Reed", "email": "m@example.org"}
    site.rest("POST", "@users", **user, password="a long password")
    path = site.publish("a", creators=["mreed", "Jo Guest", "jguest"])
    site.rest("PATCH", SECURITY, allow_anon_views_about=True)
    assert site.head_of(path).blocks[0]["author"] == [
        {"@type": "Person", "name": "Mara Reed"},
        {"@type": "Person", "name": "Jo Guest"},
    ]
    site.rest("PATCH", SECURITY, allow_anon_views_about=False)
    (author,) = site.head_of(path).blocks[0]["author"]
    assert author["@type"] == "Organization"
