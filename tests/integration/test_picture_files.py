"""What a picture's address answers with: in each format, and after a revert."""

from collective.newssitemap.behaviors.contenttypes import enable_behavior
from io import BytesIO
from PIL import Image
from plone import api
from plone.app.textfield.value import RichTextValue
from plone.namedfile.file import NamedBlobImage
from tests.newsroom import MANAGER
from zope.annotation.interfaces import IAnnotations

import pytest
import transaction


LARGE, SMALL = (1300, 400), (300, 200)
RED, BLUE, CLEAR_RED = (255, 0, 0), (0, 0, 255), (255, 0, 0, 128)


def upload(image_format, size=LARGE, colour=RED, animated=False, label=None):
    Image.init()
    if image_format not in Image.SAVE:
        pytest.skip(f"This Pillow has no {image_format}.")
    picture = Image.new("RGBA" if len(colour) == 4 else "RGB", size, colour)
    frames = {"save_all": True, "append_images": [Image.new("RGB", size, BLUE)]}
    picture.save(data := BytesIO(), image_format, **(frames if animated else {}))
    label = label or image_format.lower()
    return NamedBlobImage(data.getvalue(), f"image/{label}", f"photo.{label}")


def svg(attributes):
    data = f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}><g/></svg>'
    return NamedBlobImage(data.encode(), "image/svg+xml", "chart.svg")


def fetch(newsroom, url):
    response = newsroom.request(url)
    assert response.status_code == 200
    return Image.open(BytesIO(response.content))


def colour_at(newsroom, url):
    return fetch(newsroom, url).convert("RGB").getpixel((0, 0))


def stated(newsroom):
    return newsroom.rest("a/@news-article").json()["image"]


def crop(newsroom, article):
    newsroom.install("plone.app.imagecropping:default")
    enable_behavior("plone.imagecropping", ["News Item"])
    transaction.commit()
    view = api.content.get_view("crop-image", article)
    view._crop("image", "great", (0, 0, 1200, 300))
    transaction.commit()


def revert(newsroom, item, version):
    data = {"version_id": version, "_authenticator": newsroom.token()}
    url = f"{item.id}/revertversion"
    response = newsroom.request(
        url, "POST", data=data, auth=MANAGER, allow_redirects=False
    )
    assert response.status_code == 302


@pytest.mark.parametrize(
    ("image_format", "options", "extension"),
    [
        ("GIF", {}, "png"),
        ("GIF", {"size": SMALL}, "gif"),
        ("GIF", {"animated": True}, "gif"),
        ("AVIF", {}, "jpeg"),
        ("AVIF", {"size": SMALL}, "avif"),
        ("AVIF", {"colour": CLEAR_RED}, "png"),
        ("TIFF", {"colour": CLEAR_RED}, "png"),
        ("TIFF", {"colour": (*RED, 255)}, "jpeg"),
        ("BMP", {}, "jpeg"),
        ("WEBP", {}, "webp"),
        ("MPO", {"size": SMALL, "animated": True, "label": "jpeg"}, "jpeg"),
        ("PNG", {"label": "jpeg"}, "png"),
        ("PNG", {"size": SMALL, "label": "jpeg"}, "png"),
    ],
    ids=str,
)
def test_the_extension_is_that_of_the_bytes(newsroom, image_format, options, extension):
    article = newsroom.publish("a", image=upload(image_format, **options))
    url = newsroom.entry(article)["image"]
    assert url.endswith(f".{extension}")
    assert stated(newsroom)["url"] == url
    assert fetch(newsroom, url).format.lower().replace("mpo", "jpeg") == extension
    assert stated(newsroom)["url"] == url  # Now that Plone has made the scale


@pytest.mark.parametrize("kept", [1, 5])
def test_a_gif_that_is_cut_off_leaves_the_article_listed(newsroom, kept):
    image = upload("GIF", animated=True)
    second_frame = image.data.rindex(b",\0\0\0\0")
    image.data = image.data[: second_frame + kept]
    newsroom.publish("a", image=image)
    assert newsroom.listed() == ["a"]


@pytest.mark.parametrize(
    ("attributes", "size"),
    [
        ("", None),
        ('width="300"', None),
        ('width="100%" height="100%" viewBox="0 0 16 9"', None),
        ('width="20cm" height="10cm"', None),
        ('viewBox="0 0 800 450"', (800, 450)),
        ('width="1600px" height="900"', (1600, 900)),
    ],
)
def test_an_svg_has_its_own_size_or_none(newsroom, attributes, size):
    image = svg(attributes)
    article = newsroom.publish("a", image=image)
    url = newsroom.entry(article)["image"]
    assert url.endswith(".svg")
    assert newsroom.request(url).content == image.data

    width, height = size or (None, None)
    assert stated(newsroom) == {"url": url, "width": width, "height": height}
    status = newsroom.status("a")
    assert status["picture"] == stated(newsroom)
    is_small = "small_image" in [note["code"] for note in status["advice"]]
    assert is_small == (size == (800, 450))
    shown = newsroom.text("a/@@news-sitemap-status", "picture")
    assert shown == (f"{width} × {height} px" if size else "")
    page = newsroom.page("a", auth=None)
    tags = page.xpath("//meta[starts-with(@property, 'og:image')]/@content")
    assert tags == [url, *map(str, size or ())]


def test_an_svg_in_the_text_has_no_false_size(newsroom):
    chart = newsroom.draft("chart.svg", None, "Image", image=svg(""))
    text = RichTextValue(f'<img src="resolveuid/{chart.UID()}">')
    url = newsroom.entry(newsroom.publish("a", text=text))["image"]
    assert stated(newsroom) == {"url": url, "width": None, "height": None}


@pytest.mark.parametrize(
    ("options", "is_cropped", "size"),
    [
        ({}, False, (1200, 369)),
        ({"size": SMALL}, False, SMALL),
        ({}, True, (1200, 300)),
        ({"animated": True}, True, (1200, 300)),
    ],
    ids=str,
)
def test_a_revert_brings_the_earlier_photo_back(
    newsroom, wait, options, is_cropped, size
):
    article = newsroom.publish("a", image=upload("GIF", **options))
    if is_cropped:
        crop(newsroom, article)
    url = newsroom.entry(article)["image"]
    urls = [url, "a/@@images/image/thumb", "a/@@images/image/great"]
    assert {colour_at(newsroom, each) for each in urls} == {RED}
    newsroom.edit(article, title="Corrected")
    corrected = article.version_id
    wait(minutes=5)
    newsroom.edit(article, image=upload("PNG", colour=BLUE))
    assert colour_at(newsroom, newsroom.entry(article)["image"]) == BLUE
    wait(minutes=5)

    revert(newsroom, article, corrected)
    assert newsroom.entry(article)["image"] == stated(newsroom)["url"] == url
    assert {colour_at(newsroom, each) for each in urls} == {RED}
    served = fetch(newsroom, url)
    assert served.size == size
    assert url.endswith(served.format.lower())
    page = newsroom.page("a", auth=None)
    assert page.xpath("//meta[@property='og:image']/@content") == [url]


def test_a_version_from_before_the_install_has_its_photo(newsroom, wait):
    newsroom.uninstall()
    article = newsroom.publish("a", image=upload("PNG"))
    assert colour_at(newsroom, "a/@@images/image/great") == RED
    newsroom.edit(article, title="Corrected")
    corrected = article.version_id
    wait(minutes=5)
    newsroom.edit(article, image=upload("PNG", colour=BLUE))
    newsroom.install()
    revert(newsroom, article, corrected)
    assert colour_at(newsroom, newsroom.entry(article)["image"]) == RED


def test_viewing_a_version_writes_nothing(newsroom):
    article = newsroom.publish("a", image=upload("PNG"))
    url = newsroom.entry(article)["image"]
    fetch(newsroom, url)
    newsroom.edit(article, title="Corrected")
    newsroom.page("a")  # Plone's own page may register scales, once.
    database = newsroom.portal._p_jar.db()
    before = database.lastTransaction()
    newsroom.page(f"a/versions_history_form?version_id={article.version_id}")
    assert newsroom.rest(f"a/@history/{article.version_id}").status_code == 200
    assert colour_at(newsroom, url) == RED
    assert database.lastTransaction() == before


def test_the_versions_of_other_content_stay_as_they_are(newsroom):
    enable_behavior("plone.leadimage", ["Document"])
    page = newsroom.publish("a", None, "Document", image=upload("PNG"))
    fetch(newsroom, "a/@@images/image/great")
    newsroom.edit(page, title="Corrected")
    repository = api.portal.get_tool("portal_repository")
    version = repository.retrieve(page, page.version_id).object
    scales = IAnnotations(version)["plone.scale"].values()
    assert any(scale["data"] is not None for scale in scales)
