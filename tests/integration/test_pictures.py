"""Which picture Google gets, at which address and in which size."""

from collective.newssitemap.behaviors.contenttypes import enable_behavior
from datetime import timedelta
from demo.articles import picture
from io import BytesIO
from PIL import Image
from plone import api
from plone.app.textfield.value import RichTextValue
from plone.namedfile.file import NamedBlobImage
from tests.newsroom import MANAGER
from tests.routes import MONDAY
from zope.annotation.interfaces import IAnnotations

import base64
import pytest
import transaction


def photo(size, image_format="JPEG"):
    Image.effect_noise(size, 30).save(data := BytesIO(), image_format)
    return NamedBlobImage(data.getvalue(), filename=f"photo.{image_format.lower()}")


def fetch(newsroom, url):
    response = newsroom.request(url)
    assert response.status_code == 200
    return Image.open(BytesIO(response.content))


def addresses(newsroom, article):
    """In the sitemap, in the markup, and in Open Graph."""
    data = newsroom.rest(f"{article.id}/@news-article").json()["data"]
    page = newsroom.page(article.id, auth=None)
    (og_image,) = page.xpath("//meta[@property='og:image']/@content")
    return {newsroom.entry(article)["image"], data["image"][0], og_image}


@pytest.mark.parametrize("size", [(1600, 900), (600, 400)])
@pytest.mark.parametrize("before_install", [False, True])
def test_only_a_new_photo_gets_a_new_address(newsroom, clock, size, before_install):
    if before_install:
        newsroom.uninstall()
    article = newsroom.publish("a", image=photo(size))
    transaction.commit()
    newsroom.install()
    (first,) = addresses(newsroom, article)
    clock.shift(60)
    newsroom.edit(article, title="Corrected")
    assert addresses(newsroom, article) == {first}
    newsroom.edit(article, image=photo(size[::-1]))
    (second,) = addresses(newsroom, article)
    assert second != first
    assert "?" not in second
    assert fetch(newsroom, second).height > size[1]


def test_the_address_is_one_of_plones_image_scales(newsroom):
    article = newsroom.publish("a", image=picture("red"))
    url = newsroom.entry(article)["image"]
    (brain,) = api.content.find(UID=article.UID())
    download = brain.image_scales["image"][0]["scales"]["great"]["download"]
    assert url == f"{newsroom.url}/a/{download}"


def test_a_picture_without_registered_scales_still_has_an_address(newsroom):
    newsroom.uninstall()
    article = newsroom.publish("a", image=picture("red"))
    transaction.commit()
    del IAnnotations(article)["plone.scale"]
    newsroom.install()
    url = newsroom.entry(article)["image"]
    assert fetch(newsroom, url).size == (1200, 675)


def test_the_address_follows_the_sites_scales(newsroom):
    article = newsroom.publish("a", image=picture("red"))
    transaction.commit()
    api.portal.set_registry_record("plone.allowed_sizes", ["wide 1400:1400"])
    assert fetch(newsroom, newsroom.entry(article)["image"]).width == 1400


@pytest.mark.parametrize("before_install", [False, True])
def test_the_same_picture_again_is_no_change(newsroom, clock, before_install):
    def send(data):
        image = {"data": base64.b64encode(data).decode(), "encoding": "base64"}
        image |= {"filename": "wire.jpg", "content-type": "image/jpeg"}
        clock.shift(timedelta(hours=1))
        newsroom.rest("a", "PATCH", json={"image": image}).raise_for_status()
        return newsroom.entry(article)["lastmod"]

    if before_install:
        newsroom.uninstall()
    article = newsroom.publish("a", image=picture("red"))
    transaction.commit()
    newsroom.install()
    data = picture("red").data
    assert (send(data), send(data)) == (MONDAY, MONDAY)
    of_the_same_size = data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]
    assert send(of_the_same_size).startswith("2027-03-01T15:00")


@pytest.mark.parametrize(
    "tag",
    [
        '<img src="../resolveuid/{uid}/@@images/image/large">',
        "<picture><IMG alt='a > b' SRC='resolveuid/{uid}'></picture>",
        '<img src="../media/shown%20here.jpg/@@images/image/large?x=1">',
        '<img src="/plone/media/shown here.jpg/image_preview">',
    ],
)
def test_the_first_public_image_in_the_text_counts(newsroom, tag):
    media, private = newsroom.folder("media"), newsroom.draft("private", None, "Folder")
    hidden, linked, shown, later = (
        newsroom.draft(name, folder, "Image", image=picture("red"))
        for name, folder in [
            ("hidden.jpg", private),
            ("linked.jpg", media),
            ("shown here.jpg", media),
            ("later.jpg", media),
        ]
    )
    html = (
        f'<a href="resolveuid/{linked.UID()}">Big</a>'
        f'<img src="https://other.test/media/linked.jpg"><img>'
        f'<img src="resolveuid/{hidden.UID()}">{tag.format(uid=shown.UID())}'
        f'<img src="resolveuid/{later.UID()}">'
    )
    article = newsroom.publish("a", text=RichTextValue(html))
    url = newsroom.entry(article)["image"]
    assert url.startswith(f"{newsroom.url}/media/shown%20here.jpg/@@images/")
    assert newsroom.rest("a/@news-article").json()["data"]["image"] == [url]
    assert fetch(newsroom, url).width == 1200


@pytest.mark.parametrize(
    ("box", "size", "is_small"),
    [
        ((0, 0, 1500, 250), (1200, 200), True),
        ((100, 0, 1600, 750), (1200, 600), False),
        ((0, 0, 600, 300), (600, 300), True),
        ((0, 0, 701, 300), (1200, 514), False),
    ],
)
@pytest.mark.parametrize("before_install", [False, True])
def test_a_cropped_scale_has_its_true_size(
    newsroom, box, size, is_small, before_install
):
    newsroom.install("plone.app.imagecropping:default")
    enable_behavior("plone.imagecropping", ["News Item"])
    if before_install:
        newsroom.uninstall()
    article = newsroom.publish("a", image=picture("red"))
    transaction.commit()
    api.content.get_view("crop-image", article)._crop("image", "great", box)
    transaction.commit()
    newsroom.install()
    stated = newsroom.rest("a/@news-article").json()["image"]
    assert stated["url"] == newsroom.entry(article)["image"]
    served = fetch(newsroom, stated["url"]).size
    assert (stated["width"], stated["height"]) == served == size
    codes = [note["code"] for note in newsroom.status("a")["advice"]]
    assert ("small_image" in codes) == is_small


@pytest.mark.parametrize("size", [(9000, 300), (800, 600), (2000, 1500)])
def test_a_tiff_comes_in_a_format_that_google_reads(newsroom, size):
    newsroom.publish("a", image=photo(size, "TIFF"))
    stated = newsroom.rest("a/@news-article").json()["image"]
    served = fetch(newsroom, stated["url"])
    assert (served.format, stated["url"][-5:]) == ("JPEG", ".jpeg")
    assert served.size == (stated["width"], stated["height"])


@pytest.mark.parametrize(
    "data", [b"\0\0\0\x18ftypheic" + b"\0" * 99, b"\xff\xd8\xff\xe0"]
)
def test_a_picture_that_plone_cannot_measure_makes_no_get_write(newsroom, data):
    def unmeasured():
        return NamedBlobImage(data, "image/jpeg", "phone.jpg")

    linked = newsroom.draft("phone.jpg", None, "Image", image=unmeasured())
    text = RichTextValue(f'<a href="x"><img src="resolveuid/{linked.UID()}"></a>')
    newsroom.publish("a", preview_image=unmeasured(), text=text)
    newsroom.request("a")  # Plone's own page may register scales, once.
    database = newsroom.portal._p_jar.db()
    before = database.lastTransaction()
    for path in ("news-sitemap.xml", "++api++/a/@news-article"):
        assert newsroom.request(path).status_code == 200
    for path in ("a/@@news-sitemap-status", "@@news-sitemap-status"):
        assert newsroom.request(path, auth=MANAGER).url.endswith(path)
    assert database.lastTransaction() == before
