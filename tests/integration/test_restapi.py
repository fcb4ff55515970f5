from tests.routes import Minute

import pytest


PANEL = "@controlpanels/news-sitemap"


def test_the_control_panel_reads_and_writes(newsroom):
    assert "News sitemap" in [
        each["title"] for each in newsroom.rest("@controlpanels").json()
    ]
    data = newsroom.rest(PANEL).json()["data"]
    changes = {"publication_name": "The Post", "default_genres": ["Blog"]}
    administrator = newsroom.user("Site Administrator")
    response = newsroom.rest(PANEL, "PATCH", auth=administrator, json=data | changes)
    assert response.status_code == 204
    entry = newsroom.entry(newsroom.publish("a"))
    assert (entry["name"], entry["genres"]) == ("The Post", "Blog")
    assert newsroom.rest(PANEL, auth=newsroom.user("Editor")).status_code == 401


@pytest.mark.parametrize(
    "bad",
    [
        {"public_url": "www.example.org"},
        {"publication_language": "klingon"},
        {"default_genres": ["Gossip"]},
        {"default_access": "Paid"},
        {"portal_types": ["Nothing"]},
        {"only_folders": ["/nowhere"]},
        {"excluded_tags": ["Sponsored, Advertorial"]},
        {"indexnow_key": "short"},
        {"verification_files": ["index.html"]},
    ],
)
def test_the_control_panel_refuses_what_the_form_refuses(newsroom, bad):
    before = newsroom.rest(PANEL).json()["data"]
    response = newsroom.rest(PANEL, "PATCH", json={"publication_name": "X", **bad})
    assert response.status_code == 400
    assert newsroom.rest(PANEL).json()["data"] == before


def test_article_and_section_fields_read_and_write(newsroom):
    article = newsroom.publish("a", newsroom.folder("press"))
    fields = {"news_genres": ["Blog"], "news_stock_tickers": ["lon:d, nyse:c"]}
    newsroom.rest("press/a", "PATCH", json=fields).raise_for_status()
    newsroom.rest(
        "press", "PATCH", json={"news_section_name": "Press"}
    ).raise_for_status()
    assert newsroom.rest("press/a").json()["news_stock_tickers"] == ["LON:D", "NYSE:C"]
    assert newsroom.rest("press").json()["news_section_name"] == "Press"
    entry = newsroom.entry(article)
    assert (entry["name"], entry["genres"]) == ("Press", "Blog")
    newsroom.rest("press/a", "PATCH", json=dict.fromkeys(fields)).raise_for_status()
    assert not {"genres", "stock_tickers"} & newsroom.entry(article).keys()


@pytest.mark.parametrize(
    ("path", "bad", "named"),
    [
        ("press/a", {"news_genres": ["Gossip"]}, "news_genres"),
        ("press/a", {"news_genres": ["none", "Blog"]}, "Blog"),
        ("press/a", {"news_access": "Paid"}, "news_access"),
        ("press/a", {"news_stock_tickers": ["AAPL"]}, "AAPL"),
        ("press/a", {"news_keywords": [7]}, "news_keywords"),
        ("press", {"news_section_public_url": "ftp://a.test"}, "ftp://a.test"),
        ("press", {"news_section_language": "klingon"}, "news_section_language"),
    ],
)
def test_bad_values_give_400(newsroom, path, bad, named):
    newsroom.publish("a", newsroom.folder("press"))
    response = newsroom.rest(path, "PATCH", json=bad)
    assert response.status_code == 400
    assert named in response.json()["message"]


def test_the_status_of_an_article_and_of_the_site(newsroom):
    newsroom.publish("a", news_genres=["Blog"])
    newsroom.draft("b")
    article = newsroom.rest("a/@news-sitemap-status").json()
    assert (article["listed"], article["reason"]) == (True, None)
    assert article["until"] == Minute("2027-03-03T12:00:00+00:00")
    assert article["values"]["genres"] == ["Blog"]
    site = newsroom.rest("@news-sitemap-status?group=listed").json()
    assert site["totals"] == {"listed": 1, "scheduled": 0, "left_out": 1}
    assert site["items"] == [article]
    assert "batching" not in site
    assert "next" in newsroom.rest("@news-sitemap-status?b_size=1").json()["batching"]
    assert newsroom.rest("@news-sitemap-status?group=x").status_code == 400


def test_the_news_article_is_an_expandable_component(newsroom):
    newsroom.publish("a", news_exclude=True)
    link = newsroom.rest("a", auth=None).json()["@components"]["news-article"]
    expanded = newsroom.rest("a?expand=news-article", auth=None).json()
    component = expanded["@components"]["news-article"]
    assert (component["data"]["headline"], component["noindex"]) == ("a", True)
    assert newsroom.rest(link["@id"], auth=None).json() == component


@pytest.mark.parametrize(
    ("asked", "message"),
    [("de", "Aufgeführt bis Mittwoch"), ("xx", "Listed until"), ("", "Listed until")],
)
def test_a_front_end_names_its_language(newsroom, asked, message):
    newsroom.publish("a")
    status = newsroom.status("a", params={"text_language": asked})
    assert status["message"].startswith(message)
