from collective.newssitemap.protocol.namespaces import IMAGE
from tests.schemas import parse_valid
from tests.unit.sitemaps import extended
from tests.unit.sitemaps import tag

import pytest


pytestmark = pytest.mark.usefixtures("clock")

LOC = tag("image:loc", "https://cdn.test/f%C3%A4hre%201.jpg")
CAPTION, TITLE = tag("image:caption", "C"), tag("image:title", "T")
THUMBNAIL = tag("video:thumbnail_loc", "https://a.test/t.jpg")
NAME, ABOUT = tag("video:title", "Ferry"), tag("video:description", "D")
PLAYER = tag("video:player_loc", "https://a.test/p", allow_embed="yes")
DATE = tag("video:publication_date", "2027-03-01T12:00:00+00:00")
TAGS = tag("video:tag", "z") + tag("video:tag", "a")
PICTURE = tag("image:image", LOC, CAPTION, TITLE)
FILM = tag("video:video", THUMBNAIL, NAME, ABOUT, PLAYER, DATE, TAGS)
LINKS = tag("xhtml:link", rel="alternate", hreflang="en-GB", href="https://a.test/en")
LINKS += tag("xhtml:link", rel="alternate", href="android-app://a.test/https/a")
VALID = extended(PICTURE, FILM, LINKS)


def test_valid_extensions_keep_every_value(upgrade, codes, tmp_path):
    def values(body):
        leaves = (each for each in parse_valid(body).iter() if not len(each))
        return [(each.tag, each.text, each.items()) for each in leaves]

    result = upgrade(VALID)
    assert (result.exit_code, result.stderr, codes(tmp_path / "in.xml")) == (0, "", {})
    assert values(result.stdout_bytes) == values(VALID.encode())


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (CAPTION + TITLE, TITLE + CAPTION, "order"),
        (DATE + TAGS, TAGS + DATE, "order"),
        (THUMBNAIL + NAME, NAME + THUMBNAIL, "order"),
        (IMAGE, IMAGE.replace("1.1", "0.9"), "xml"),
        ("sitemap-video/1.1", "sitemap-video/1.0/", "xml"),
        ("f%C3%A4hre%201", "fähre 1", "spelling"),
        ('"yes"', '"yEs"', "spelling"),
        ("en-GB", "en_GB", "spelling"),
        (DATE, tag("video:publication_date", "2027-03-01 12:00Z"), "spelling"),
        (DATE, tag("video:duration") + DATE, "empty"),
    ],
    ids=range(10),
)
def test_a_flaw_is_found_and_mended(upgrade, codes, tmp_path, old, new, code):
    expected = upgrade(VALID).stdout
    flawed = VALID.replace(old, new)
    result = upgrade(flawed)
    assert (result.exit_code, result.stdout) == (0, expected)
    assert codes(tmp_path / "in.xml") == {code: 1}


@pytest.mark.parametrize(
    ("old", "extra", "code", "lost"),
    [
        (FILM, tag("video:video", tag("video:title", "Only")), "missing", "Only"),
        (FILM, tag("video:video", THUMBNAIL, NAME, ABOUT), "missing", "player_loc"),
        (FILM, tag("image:image", tag("image:loc", "/b.jpg")), "address", "/b.jpg"),
        (PLAYER, tag("video:duration", "1:30"), "value", "1:30"),
        (TAGS, tag("video:restriction", "DE"), "missing", "relationship"),
        (TITLE, tag("image:title", "Second"), "order", "Second"),
        (TITLE, tag("image:credit", "Ann"), "unknown", "Ann"),
    ],
    ids=range(7),
)
def test_what_cannot_be_mended_is_left_out_with_a_note(
    upgrade, codes, tmp_path, old, extra, code, lost
):
    expected = upgrade(VALID).stdout
    result = upgrade(VALID.replace(old, old + extra))
    assert (result.exit_code, result.stdout) == (1, expected)
    assert lost in result.stderr
    assert code in codes(tmp_path / "in.xml")


def test_a_prefix_may_be_declared_where_it_is_used(upgrade, codes, tmp_path):
    upgrade(upgrade(VALID).stdout.replace("Ferry", "R & D"))
    assert codes(tmp_path / "in.xml") == {"xml": 1}


def test_a_tag_of_another_namespace_is_kept_with_a_note(upgrade, codes, tmp_path):
    own = '<x:image xmlns:x="urn:x" a="1">A <x:b>B</x:b> C</x:image>'
    result = upgrade(extended(own))
    assert result.exit_code == 1
    assert own in result.stdout
    assert codes(tmp_path / "in.xml") == {"foreign": 1}
    assert upgrade(result.stdout).stdout == result.stdout
