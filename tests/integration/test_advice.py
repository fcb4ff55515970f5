"""The advice on an article's creators, its dates and the field of its picture."""

from DateTime import DateTime
from demo.articles import picture
from io import BytesIO
from PIL import Image
from plone import api
from plone.namedfile.file import NamedBlobImage

import pytest


def note(newsroom, code, path="a", **options):
    notes = newsroom.status(path, **options)["advice"]
    return next((each for each in notes if each["code"] == code), None)


def small_picture():
    Image.new("RGB", (800, 600)).save(data := BytesIO(), "JPEG")
    return NamedBlobImage(data.getvalue(), filename="a.jpg")


def test_a_creator_who_is_not_passed_on_is_named(newsroom):
    def message(**options):
        return note(newsroom, "creator_left_out", **options)["message"]

    api.user.create("a@example.org", "aquay", properties={"fullname": "Ada Quay"})
    api.user.create("b@example.org", "bpier")
    newsroom.publish("a", creators=("Reuters", "aquay", "bpier"))
    assert "“Reuters” as an author, because it is neither a listed" in message()
    assert "“Ada Quay” as an author, because this site does not show" in message()
    link = note(newsroom, "creator_left_out")["link"]
    assert link["url"].endswith("#field-agencies")
    for_editor = note(newsroom, "creator_left_out", auth=newsroom.user("Editor"))
    assert "A site administrator can list an agency" in for_editor["message"]
    assert for_editor["link"] is None

    newsroom.configure(agencies=["Reuters"])
    api.portal.set_registry_record("plone.allow_anon_views_about", True)
    assert message().count("Google does not get") == 1
    assert "“bpier” as an author, because this user has no full name" in message()
    newsroom.configure(structured_data=False)
    assert note(newsroom, "creator_left_out") is None


def test_the_owner_is_no_cause_for_advice_on_a_site_that_names_nobody(newsroom):
    newsroom.publish("a")
    assert note(newsroom, "creator_left_out") is None
    assert "does not show visitors" in newsroom.status("a")["sources"]["authors"]


@pytest.mark.parametrize(
    ("days_ago", "days_waited", "is_too_old"),
    [(9, 0, True), (1, 0, False), (1, 2, True), (0.01, 3, False), (-1, 5, False)],
)
def test_a_draft_foretells_whether_it_will_be_too_old(
    newsroom, wait, days_ago, days_waited, is_too_old
):
    newsroom.draft("a", effective_date=DateTime() - days_ago)
    wait(days_waited)
    assert bool(note(newsroom, "will_be_too_old")) is is_too_old
    newsroom.rest("a/@workflow/publish", "POST")
    assert newsroom.status("a")["reason"] == ("too_old" if is_too_old else None)
    assert note(newsroom, "will_be_too_old") is None


def test_the_date_that_plone_fills_in_makes_no_draft_too_old(newsroom, wait):
    newsroom.draft("a")
    newsroom.rest("a/@workflow/submit", "POST")
    wait(5)
    assert note(newsroom, "will_be_too_old") is None


def test_an_old_draft_leads_to_its_date(newsroom):
    newsroom.draft("a", effective_date=DateTime() - 9)
    found = note(newsroom, "will_be_too_old")
    assert "its Publishing Date is 20 February" in found["message"]
    assert found["link"]["url"].endswith("/a/edit#field-effective")


def test_an_expired_article_that_anyone_can_read(newsroom, wait):
    article = newsroom.publish("a", expiration_date=DateTime() + 1)
    assert note(newsroom, "expired_open") is None
    wait(1.1)
    assert newsroom.request("a", allow_redirects=False).status_code == 200
    assert note(newsroom, "expired_open")["link"]["label"] == "Make it private"
    api.content.transition(article, "retract")
    assert note(newsroom, "expired_open") is None


@pytest.mark.parametrize(
    ("behaviors", "field"),
    [
        (
            ["volto.preview_image_link", "volto.preview_image", "plone.leadimage"],
            "image",
        ),
        (["volto.preview_image_link", "volto.preview_image"], "preview_image"),
        (["volto.preview_image_link"], "preview_image_link"),
    ],
)
def test_a_new_picture_goes_to_a_field_that_takes_an_upload(newsroom, behaviors, field):
    fti = newsroom.portal.portal_types["News Item"]
    others = [name for name in fti.behaviors if name != "plone.leadimage"]
    fti.manage_changeProperties(behaviors=[*others, *behaviors])
    newsroom.publish("a")
    assert note(newsroom, "no_image")["link"]["url"].endswith(f"#field-{field}")


def test_the_picture_names_its_field_and_the_advice_leads_there(newsroom):
    def source_and_field():
        link = note(newsroom, "small_image")["link"]["url"]
        return newsroom.status("a")["sources"]["image"], link.partition("#field-")[2]

    newsroom.install("plone.volto:default")
    fti = newsroom.portal.portal_types["News Item"]
    if "volto.preview_image_link" not in fti.behaviors:  # Before plone.volto 5
        fti.manage_changeProperties(
            behaviors=[*fti.behaviors, "volto.preview_image_link"]
        )
    photo = newsroom.draft("photo", portal_type="Image", image=small_picture())
    block = {"@type": "image", "url": f"../resolveuid/{photo.UID()}"}
    article = newsroom.publish("a", blocks={"1": block}, blocks_layout={"items": ["1"]})
    assert source_and_field() == ("A picture in its text", "image")
    newsroom.edit(article, image=small_picture())
    assert source_and_field() == ("Its field “Lead Image”", "image")
    newsroom.edit(article, image=picture("red"))
    link = {"preview_image_link": photo.UID()}
    assert newsroom.rest("a", "PATCH", json=link).status_code == 204
    assert source_and_field() == ("Its field “Preview image”", "preview_image_link")
