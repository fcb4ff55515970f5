"""An old address may end in the name of a view."""

from collective.newssitemap.tools.convert.titles import match_titles
from collective.newssitemap.tools.convert.upgrade import Headline

import pytest


TITLES = {"/news": "News", "/news/a": "A", "/news/b/newsitem_view": "B"}


def title_of(path, titles):
    loc = f"https://a.test{path}"
    known = {key: Headline(title) for key, title in titles.items()}
    return match_titles([loc], known).get(loc, Headline("")).title


@pytest.mark.parametrize("site", ["", "/Plone"])
@pytest.mark.parametrize(
    "view", ["", "/view", "/newsitem_view/", "/%40%40view", "/base_view?a", "/my_view"]
)
def test_the_title_is_that_of_the_item(site, view):
    assert title_of(f"{site}/news/a{view}", TITLES) == "A"
    assert title_of(f"{site}/news/b{view.removesuffix('?a')}", TITLES) == "B"


@pytest.mark.parametrize("name", ["view", "document_view", "world_view"])
def test_an_item_with_such_a_name_has_its_own_title(name):
    titles = {f"/news/{name}": "Own", **TITLES}
    assert title_of(f"/news/{name}", titles) == "Own"
    assert title_of(f"/news/{name}/view", titles) == "Own"
    assert title_of("/news", titles) == "News"


def test_a_folder_does_not_stand_in_for_an_article_that_is_gone():
    assert title_of("/news/world_view", TITLES) == ""
    assert title_of("/news/folder_listing", TITLES) == "News"
