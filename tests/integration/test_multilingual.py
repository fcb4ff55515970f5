from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from plone import api
from plone.app.multilingual.api import translate
from plone.app.multilingual.browser.setup import SetupMultilingualSite
from plone.app.multilingual.interfaces import IPloneAppMultilingualInstalled
from tests.newsroom import MANAGER
from zope.interface import alsoProvides

import pytest


@pytest.fixture
def multilingual(newsroom):
    api.portal.set_registry_record("plone.available_languages", ["en", "de", "ja"])
    newsroom.install("plone.app.multilingual:default")
    alsoProvides(newsroom.portal.REQUEST, IPloneAppMultilingualInstalled)
    SetupMultilingualSite().setupSite(newsroom.portal)
    for language in ("en", "de", "ja"):
        newsroom.publish("a", newsroom.portal[language])
    return newsroom


def test_the_root_lists_all_languages_whatever_the_request(multilingual):
    asked = {"cookies": {"I18N_LANGUAGE": "ja"}, "headers": {"Accept-Language": "de"}}
    found = multilingual.sitemap(**asked)
    assert found == multilingual.sitemap()
    assert {loc.split("/")[-2]: tags["language"] for loc, tags in found.items()} == {
        "en": "en",
        "de": "de",
        "ja": "ja",
    }


def test_a_language_root_lists_its_own_and_sets_no_cookie(multilingual):
    api.portal.set_registry_record("plone.set_cookie_always", True)
    assert multilingual.listed("de") == ["de/a"]
    assert "Set-Cookie" not in multilingual.request("de/news-sitemap.xml").headers


def test_a_language_root_is_a_section(multilingual):
    multilingual.rest("de", "PATCH", json={"news_section_name": "Die Post"})
    assert multilingual.entry(multilingual.portal["de"]["a"])["name"] == "Die Post"


def test_a_language_independent_item_appears_once(multilingual):
    portal = multilingual.portal
    english, german = (
        api.content.find(portal[x], portal_type="LIF")[0] for x in ("en", "de")
    )
    shared = multilingual.publish("shared", german.getObject())
    found = [loc for loc in multilingual.sitemap() if loc.endswith("/shared")]
    assert found == [f"{english.getURL()}/shared"]
    api.content.transition(shared, "retract")
    assert len(multilingual.listed()) == 3


def test_the_copies_of_a_shared_item_are_not_called_left_out(multilingual):
    assets = api.content.find(multilingual.portal["en"], portal_type="LIF")[0]
    multilingual.publish("shared", assets.getObject())
    for query in ("", "?title=shared"):
        totals = multilingual.rest(f"@news-sitemap-status{query}").json()["totals"]
        assert totals["left_out"] == 0 < totals["listed"]


def test_a_language_root_is_the_hosts_home_page(multilingual):
    website = multilingual.rest("de/@news-article").json()["website"]
    assert website["url"] == f"{multilingual.url}/"


ARTICLE_VALUES = {
    "news_exclude": True,
    "news_access": "Subscription",
    "news_genres": ["Blog"],
    "news_stock_tickers": ["LON:D"],
}
SECTION_VALUES = {
    "news_section_exclude": True,
    "news_section_access": "Subscription",
    "news_section_genres": ["Blog"],
}
OF_ONE_LANGUAGE = {
    "news_keywords": ["ships"],
    "news_section_name": "The Post",
    "news_section_language": "en",
    "news_section_public_url": "https://en.test",
}


def own_values(item):
    item._p_activate()
    return {k: v for k, v in vars(item).items() if k.startswith("news_") and v}


def by_form(site, original, fields=()):
    path = f"de/++addtranslation++{original.UID()}"
    fields = {"form.widgets.IDublinCore.title": "b", **dict(fields)}
    site.submit(path, "form.buttons.save", fields).raise_for_status()


def by_plain_form(site, original):
    api.portal.set_registry_record("plone.redirect_babel_view", False)
    by_form(site, original)


def by_volto(site, original, fields=()):
    schema = site.rest(f"de/@types/{original.portal_type}").json()["properties"]
    defaults = {
        name: field["default"]
        for name, field in schema.items()
        if name.startswith("news_") and "default" in field
    }
    body = {
        "@type": original.portal_type,
        "title": "b",
        "translation_of": original.UID(),
        "language": "de",
    }
    response = site.rest("de", "POST", json=defaults | body | dict(fields))
    assert response.status_code == 201, response.text


def by_api(site, original):
    # As from a subscriber, while the original's own form is saved
    site.portal.REQUEST.form["form.widgets.IArticle.news_exclude"] = ["selected"]
    translate(original, "de")


def test_a_new_translation_starts_with_its_originals_values(multilingual):
    english, german = multilingual.portal["en"], multilingual.portal["de"]
    for route in (by_form, by_volto, by_api, by_plain_form):
        for kind, values in [("News Item", ARTICLE_VALUES), ("Folder", SECTION_VALUES)]:
            original = multilingual.publish(
                "b", english, kind, **values, **OF_ONE_LANGUAGE
            )
            route(multilingual, original)
            assert own_values(german["b"]) == values, route
            api.content.transition(german["b"], "publish")
            if kind == "Folder":
                multilingual.publish("c", german["b"])
            assert multilingual.listed("de") == ["de/a"], route
            api.content.delete(objects=[original, german["b"]])


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        (
            by_form,
            {
                "form.widgets.IArticle.news_exclude:list": [],
                "form.widgets.IArticle.news_access:list": "--NOVALUE--",
                "form.widgets.IArticle.news_stock_tickers": "",
            },
        ),
        (
            by_volto,
            {"news_exclude": False, "news_access": None, "news_stock_tickers": []},
        ),
    ],
)
def test_the_translator_can_change_the_values(multilingual, route, fields):
    original = multilingual.publish("b", multilingual.portal["en"], **ARTICLE_VALUES)
    route(multilingual, original, fields)
    assert own_values(multilingual.portal["de"]["b"]) == {"news_genres": ["Blog"]}
    assert own_values(original) == ARTICLE_VALUES


def by_volto_form(site, original):
    """As Volto's form, which sends the values that the backend has proposed."""
    path = f"de/@news-sitemap-translation?translation_of={original.UID()}"
    empty = {"news_exclude": False, "news_access": None, "news_genres": []}
    if original.portal_type == "Folder":
        empty = {key.replace("_", "_section_"): each for key, each in empty.items()}
    by_volto(site, original, empty | site.rest(path).json()["values"])


def translated(site, original):
    """Return the own values of a translation, on which all routes must agree."""
    results = []
    for route in (by_form, by_volto, by_volto_form, by_api, by_plain_form):
        api.portal.set_registry_record("plone.redirect_babel_view", True)
        route(site, original)
        results.append(own_values(site.portal["de"]["b"]))
        api.content.delete(site.portal["de"]["b"])
    assert results == [results[0]] * len(results)
    return results[0]


def of_article(section_values):
    return {key.replace("_section", ""): each for key, each in section_values.items()}


PLAIN_SECTION = {"news_section_access": "open", "news_section_genres": ["none"]}


@pytest.mark.parametrize(
    ("english", "german", "expected"),
    [
        (SECTION_VALUES, {}, SECTION_VALUES),
        (SECTION_VALUES, SECTION_VALUES, {}),
        ({}, SECTION_VALUES, PLAIN_SECTION),
        (PLAIN_SECTION, {}, {}),
    ],
)
def test_it_starts_with_what_its_own_place_would_not_give(
    multilingual, english, german, expected
):
    portal = multilingual.portal
    multilingual.edit(portal["en"], **english)
    multilingual.edit(portal["de"], **german)
    article = multilingual.publish("b", portal["en"])
    assert translated(multilingual, article) == of_article(expected)
    api.content.delete(article)
    section = multilingual.publish("b", portal["en"], "Folder")
    assert translated(multilingual, section) == expected


def test_an_excluded_tag_excludes_the_translation(multilingual):
    api.portal.set_registry_record("collective.newssitemap.excluded_tags", ["advert"])
    original = multilingual.publish("b", multilingual.portal["en"], subject=["Advert"])
    assert translated(multilingual, original) == {"news_exclude": True}
    api.content.transition(translate(original, "de"), "publish")
    assert multilingual.listed("de") == ["de/a"]


def test_the_sites_defaults_are_given_everywhere(multilingual):
    api.portal.set_registry_record(
        "collective.newssitemap.default_access", "Subscription"
    )
    original = multilingual.publish("b", multilingual.portal["en"])
    assert translated(multilingual, original) == {}
    multilingual.edit(multilingual.portal["de"], **PLAIN_SECTION)
    assert translated(multilingual, original) == {"news_access": "Subscription"}


def test_an_article_follows_its_translated_section(multilingual):
    english = multilingual.portal["en"]
    section = multilingual.publish("s", english, "Folder", **SECTION_VALUES)
    first, second = (multilingual.publish(name, section) for name in "bc")
    assert own_values(translate(first, "de")) == of_article(SECTION_VALUES)
    translate(section, "de")
    assert own_values(translate(second, "de")) == {}


def test_a_section_that_is_an_article_needs_its_values_only_once(multilingual):
    enable_behavior(ARTICLE_BEHAVIOR, ["Folder"])
    multilingual.edit(multilingual.portal["en"], **SECTION_VALUES)
    original = multilingual.publish("b", multilingual.portal["en"], "Folder")
    assert own_values(translate(original, "de")) == SECTION_VALUES


def test_what_is_no_article_gets_no_values(multilingual):
    multilingual.edit(multilingual.portal["en"], **SECTION_VALUES)
    file = api.content.create(multilingual.portal["en"], "File", "b")
    assert own_values(translate(file, "de")) == {}


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        (
            by_form,
            {
                "form.widgets.IArticle.news_exclude:list": [],
                "form.widgets.IArticle.news_access:list": "--NOVALUE--",
            },
        ),
        (by_volto, {"news_exclude": False, "news_access": None}),
    ],
)
def test_the_translator_can_change_inherited_values(multilingual, route, fields):
    multilingual.edit(multilingual.portal["en"], **SECTION_VALUES)
    route(multilingual, multilingual.publish("b", multilingual.portal["en"]), fields)
    assert own_values(multilingual.portal["de"]["b"]) == {"news_genres": ["Blog"]}


def test_a_form_without_our_fields_gives_the_values_too(multilingual):
    multilingual.edit(multilingual.portal["en"], **SECTION_VALUES)
    original = multilingual.publish("b", multilingual.portal["en"])
    path = f"de/++addtranslation++{original.UID()}"
    (token,) = set(multilingual.page(path).xpath("//*[@name='_authenticator']/@value"))
    data = {
        "_authenticator": token,
        "form.widgets.IDublinCore.title": "b",
        "form.buttons.save": "1",
    }
    multilingual.request(path, "POST", data=data, auth=MANAGER).raise_for_status()
    assert own_values(multilingual.portal["de"]["b"]) == of_article(SECTION_VALUES)


def test_a_translator_gets_only_the_values_of_a_hidden_section(multilingual):
    english = multilingual.portal["en"]
    section = api.content.create(english, "Folder", "secret", **SECTION_VALUES)
    public, draft = multilingual.publish("b", section), multilingual.draft("c", section)
    auth = multilingual.user("Member")

    def ask(uid):
        path = f"de/@news-sitemap-translation?translation_of={uid}"
        return multilingual.rest(path, auth=auth)

    assert ask(public.UID()).status_code in (401, 403)
    api.user.grant_roles(auth[0], obj=multilingual.portal["de"], roles=["Contributor"])
    assert ask(public.UID()).json()["values"] == of_article(SECTION_VALUES)
    assert "secret" not in ask(public.UID()).text
    assert [ask(uid).status_code for uid in (draft.UID(), "", "no")] == [400] * 3


def test_an_existing_translation_stays_as_it_is(multilingual):
    english, german = multilingual.portal["en"], multilingual.portal["de"]
    multilingual.edit(english["a"], **ARTICLE_VALUES)
    link = {"id": german["a"].UID()}
    multilingual.rest("en/a/@translations", "POST", json=link).raise_for_status()
    change = {"news_access": "Registration"}
    multilingual.rest("en/a", "PATCH", json=change).raise_for_status()
    assert own_values(german["a"]) == {}


def test_the_add_form_shows_no_value_of_a_hidden_original(multilingual):
    original = multilingual.draft("b", multilingual.portal["en"], **ARTICLE_VALUES)
    auth = multilingual.user("Member")
    api.user.grant_roles(auth[0], obj=multilingual.portal["de"], roles=["Contributor"])
    path = f"de/++addtranslation++{original.UID()}"
    tickers = "//textarea[contains(., 'LON:D')]"
    assert multilingual.page(path).xpath(tickers)
    assert not multilingual.page(path, auth=auth).xpath(tickers)
