from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.contenttypes import disable_behavior
from collective.newssitemap.behaviors.contenttypes import enable_behavior
from plone import api
from tests.newsroom import MANAGER

import pytest


PANEL = "@@news-sitemap-controlpanel"
SAVE = "form.buttons.save"


def record(name):
    return api.portal.get_registry_record(f"collective.newssitemap.{name}")


def save_article(newsroom, **fields):
    widgets = {f"form.widgets.IArticle.{name}": text for name, text in fields.items()}
    return newsroom.submit("a/edit", SAVE, widgets)


def test_the_form_tidies_what_people_type(newsroom):
    article = newsroom.publish("a")
    save_article(
        newsroom,
        news_keywords=" ships ,, sale\r\n\r\nships\r\n港、船",
        news_stock_tickers="nasdaq : amat,ＴＹＯ：7203,\r\n lon:d, LON:D",
    )
    assert article.news_keywords == ["ships", "sale", "港", "船"]
    assert article.news_stock_tickers == ["NASDAQ:AMAT", "TYO:7203", "LON:D"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"news_stock_tickers": "LON:D, NYSE:BRK.B"}, "“NYSE:BRK.B” is not a stock"),
        ({"news_stock_tickers": "<b>"}, "“&lt;b&gt;” is not a stock"),
        ({"news_stock_tickers": "McDonald's"}, "“McDonald's” is not a stock"),
        ({"news_stock_tickers": "A:1,A:2,A:3,A:4,A:5,A:6"}, "Too many: A:6"),
        ({"news_genres:list": ["none", "Blog"]}, "cannot be combined with Blog"),
    ],
)
def test_the_form_names_the_value_that_it_refuses(newsroom, fields, message):
    article = newsroom.publish("a")
    assert message in save_article(newsroom, **fields).text
    assert not article.news_stock_tickers
    assert not article.news_genres


def test_the_form_opens_on_bad_values_from_a_script(newsroom):
    newsroom.publish(
        "a", news_genres="Gossip", news_access="Paid", news_stock_tickers="AAPL"
    )
    assert newsroom.page("a/edit").xpath("//textarea[contains(., 'AAPL')]")


@pytest.mark.parametrize("tickers", ["lon:d, AAPL", ["lon:d", "AAPL"]])
def test_the_behavior_keeps_a_bad_value_from_a_script(newsroom, tickers):
    article = newsroom.publish("a")
    IArticle(article).news_stock_tickers = tickers
    article.reindexObject()
    assert article.news_stock_tickers == ["LON:D", "AAPL"]
    assert newsroom.entry(article)["stock_tickers"] == "LON:D"


def test_the_control_panel_saves_and_links_to_the_sitemap(newsroom):
    article = newsroom.publish("a")
    response = newsroom.submit(
        PANEL, SAVE, {"form.widgets.publication_name": "The Post"}
    )
    assert f'href="{newsroom.url}/news-sitemap.xml"' in response.text
    assert newsroom.entry(article)["name"] == "The Post"
    assert record("published_states") in (
        ["published", "external"],
        ["external", "published"],
    )


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("public_url", "www.example.org"),
        ("public_url", "https://example.org/?a"),
        ("public_url", "https://https://www.example.org"),
        ("public_url", "https://http:/www.example.org"),
        ("public_url", "https://www.example.org/https://www.example.org"),
        ("public_url", "https://www.example.org/news-sitemap.xml"),
        ("public_url", "https://www.example.org/sitemap.xml.gz/"),
        ("only_folders", "/pres"),
        ("excluded_tags", "Sponsored, Advertorial"),
        ("excluded_tags", "Sponsored; Advertorial"),
        ("excluded_tags", "広告、提供"),
        ("agencies", "AP, dpa"),
        ("agencies", "AP; dpa"),
        ("indexnow_key", "robots"),
        ("verification_files", "index.html"),
    ],
)
def test_the_control_panel_names_the_value_that_it_refuses(newsroom, field, value):
    response = newsroom.submit(PANEL, SAVE, {f"form.widgets.{field}": value})
    assert f"“{value}” is not" in response.text
    assert not record(field)


def test_a_real_tag_may_have_a_comma(newsroom):
    newsroom.publish("a", subject=("Paid, partly",))
    newsroom.publish("b", subject=("Paid",))
    newsroom.submit(PANEL, SAVE, {"form.widgets.excluded_tags": "paid, partly"})
    assert newsroom.listed() == ["b"]


@pytest.mark.parametrize(
    "page", [PANEL, "@@news-sitemap-status", "@@news-sitemap-migration"]
)
def test_site_setup_is_for_administrators(newsroom, page):
    for role, status in [("Site Administrator", 200), ("Editor", 302)]:
        response = newsroom.request(
            page, auth=newsroom.user(role), allow_redirects=False
        )
        assert response.status_code == status


def test_the_key_is_served_and_stands_in_the_cron_line(newsroom):
    response = newsroom.submit(PANEL, SAVE, {"form.widgets.indexnow_key": "k" * 32})
    key = record("indexnow_key")
    assert f"announce {newsroom.url}/news-sitemap.xml --key {key}" in response.text
    assert newsroom.request(f"{key}.txt").text == key
    assert newsroom.request("0123456789abcdef.txt").status_code == 404
    assert newsroom.request("@@news-sitemap-ownership-file").status_code == 404


def test_verification_files_are_served_and_are_not_content(newsroom):
    name = "google0123456789abcdef.html"
    newsroom.folder("desk")
    newsroom.submit(PANEL, SAVE, {"form.widgets.verification_files": f" {name} \r\n"})
    for base in (newsroom.url, newsroom.virtual("desk.test", "/desk")):
        response = newsroom.request(f"{base}/{name}")
        assert response.text == f"google-site-verification: {name}"
    assert newsroom.request("googlefedcba9876543210.html").status_code == 404
    assert not api.content.find(getId=name)
    assert name not in newsroom.portal


def test_only_the_two_name_patterns_are_served(newsroom):
    newsroom.configure(indexnow_key="robots", verification_files=["about.html"])
    assert "Sitemap:" in newsroom.request("robots.txt").text
    assert newsroom.request("about.html").status_code == 404


def test_a_chosen_type_gets_the_tab_and_exclude_comes_first(newsroom):
    newsroom.publish("a", portal_type="Document")
    types = {"form.widgets.portal_types:list": ["News Item", "Document"]}
    newsroom.submit(PANEL, SAVE, types)
    fields = newsroom.page("a/edit").xpath(
        "//*[@id='fieldset-google_news']//@data-fieldname"
    )
    assert fields[0] == "form.widgets.IArticle.news_exclude"
    assert newsroom.listed() == ["a"]


def test_empty_fields_show_what_applies(newsroom):
    def hints(path):
        page = newsroom.page(path)
        empty_options = (
            "//select[contains(@id, 'news_') or contains(@id, 'publication_')]"
        )
        texts = page.xpath(f"{empty_options}/option[@value='--NOVALUE--']/text()")
        return {*texts, *page.xpath("//*[@id='content']//@placeholder")}

    api.portal.set_registry_record("plone.site_title", "The Post")
    premium = newsroom.folder("premium", news_section_access="Subscription")
    newsroom.publish("a", premium)
    own_language = "Each article's own, else the site's"
    assert hints(PANEL) == {"The Post", own_language, newsroom.url}
    assert hints("premium/edit") >= {"The Post", own_language, "The default: Open"}
    assert hints("premium/a/edit") == {"The default: Subscription"}
    assert "The default: Subscription" in hints("premium/++add++News Item")
    fields = newsroom.rest("@controlpanels/news-sitemap").json()["schema"]["properties"]
    assert fields["publication_name"]["placeholder"] == "The Post"


def test_the_tab_shows_the_inherited_genres_and_exclusion(newsroom):
    values = {"news_section_genres": ["PressRelease"], "news_section_exclude": True}
    newsroom.publish("a", press := newsroom.folder("press", **values))
    newsroom.folder("desk", press)
    for path, tab in [
        ("press/a/edit", "google_news"),
        ("press/++add++News Item", "google_news"),
        ("press/desk/edit", "google_news_section"),
    ]:
        text = newsroom.text(path, f"fieldset-{tab}")
        assert "The default: Press release" in text
        assert "A section above it is excluded" in text
    for path, tab in [("press/edit", "_section"), ("++add++News Item", "")]:
        text = newsroom.text(path, f"fieldset-google_news{tab}")
        assert "The default: None" in text
        assert "A section above" not in text


@pytest.mark.parametrize("role", ["Editor", "Manager"])
def test_a_front_ends_form_gets_the_same_hints(newsroom, role):
    def fields(path, portal_type):
        return newsroom.rest(f"{path}/@types/{portal_type}", auth=auth).json()[
            "properties"
        ]

    auth = newsroom.user(role)
    values = {"news_section_access": "Subscription", "news_section_exclude": True}
    newsroom.publish("a", press := newsroom.folder("press", **values))
    newsroom.folder("desk", press)
    for path in ("press", "press/a"):
        article = fields(path, "News Item")
        assert article["news_access"]["placeholder"] == "The default: Subscription"
        assert "vocabulary" in article["news_access"]
        assert "excluded already" in article["news_exclude"]["description"]
    access = "news_section_access"
    assert "Subscription" in fields("press/desk", "Folder")[access]["placeholder"]
    assert "placeholder" not in fields("press", "Folder")[access]


ARTICLE_VALUES = {
    "news_exclude": True,
    "news_genres": ["Blog"],
    "news_access": "Subscription",
    "news_keywords": ["ships"],
    "news_stock_tickers": ["LON:D"],
}
SECTION_VALUES = {
    "news_section_name": "Press",
    "news_section_language": "de",
    "news_section_genres": ["Blog"],
    "news_section_access": "Subscription",
    "news_section_public_url": "https://press.test",
    "news_section_exclude": True,
}


def open_form(newsroom, path):
    """Return what a browser would send for the form as it is now."""
    return dict(newsroom.page(path).get_element_by_id("form").form_values())


def send_form(newsroom, path, data):
    response = newsroom.request(path, "POST", data={**data, SAVE: "1"}, auth=MANAGER)
    assert "Changes saved" in response.text


@pytest.mark.parametrize("is_uninstalled", [True, False])
def test_a_form_leaves_alone_the_fields_that_it_did_not_show(newsroom, is_uninstalled):
    items = [
        (newsroom.publish("a", **ARTICLE_VALUES), ARTICLE_VALUES),
        (newsroom.folder("press", **SECTION_VALUES), SECTION_VALUES),
    ]
    if is_uninstalled:
        newsroom.uninstall()
    else:
        disable_behavior(ARTICLE_BEHAVIOR)
        disable_behavior(SECTION_BEHAVIOR)
    forms = {name: open_form(newsroom, f"{name}/edit") for name in ("a", "press")}
    if is_uninstalled:
        newsroom.install()
    else:
        enable_behavior(ARTICLE_BEHAVIOR, ["News Item"])
        enable_behavior(SECTION_BEHAVIOR, ["Folder"])
    for item, values in items:
        data = forms[item.id] | {"form.widgets.IDublinCore.title": "Saved"}
        send_form(newsroom, f"{item.id}/edit", data)
        assert item.title == "Saved"
        assert {name: getattr(item, name) for name in values} == values


def test_a_form_empties_the_fields_that_it_showed(newsroom):
    items = [
        (newsroom.publish("a", **ARTICLE_VALUES), ARTICLE_VALUES),
        (newsroom.folder("press", **SECTION_VALUES), SECTION_VALUES),
    ]
    for item, values in items:
        data = open_form(newsroom, f"{item.id}/edit")
        for key in list(data):
            if ".news_" in key and key.endswith(":list"):
                del data[key]
            elif ".news_" in key and not key.endswith("-empty-marker"):
                data[key] = ""
        send_form(newsroom, f"{item.id}/edit", data)
        assert [name for name in values if getattr(item, name)] == []


def test_the_control_panel_leaves_alone_a_setting_that_it_did_not_show(newsroom):
    data = open_form(newsroom, PANEL) | {"form.widgets.publication_name": "The Post"}
    newsroom.configure(agencies=["Reuters"], structured_data=True)
    old_form = {
        key: value
        for key, value in data.items()
        if "agencies" not in key and "structured_data" not in key
    }
    send_form(newsroom, PANEL, old_form)
    assert record("publication_name") == "The Post"
    assert (record("agencies"), record("structured_data")) == (["Reuters"], True)
