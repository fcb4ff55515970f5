from collective.newssitemap.protocol.crawling import IMAGE_CRAWLERS
from collective.newssitemap.protocol.crawling import MAX_ROBOTS_BYTES
from collective.newssitemap.protocol.crawling import Robots
from hypothesis import given
from hypothesis import strategies as st

import pytest
import re


ALL = "User-agent: *\n"


def is_blocked(text, path):
    return bool(Robots(text).blocked_crawlers(f"https://a.test{path}"))


@pytest.mark.parametrize(
    ("text", "path", "blocked"),
    [
        ("", "/a", False),
        ("Disallow: /", "/a", False),
        (ALL + "Disallow:", "/a", False),
        (ALL + "Disallow: /", "", True),
        (ALL + "Disallow: /A", "/a", False),
        (ALL + "Disallow: a", "/a", False),
        # Only a rule ends a run of User-agent lines.
        (ALL + "Crawl-delay: 10\n\nUser-agent: BadBot\nDisallow: /", "/a", True),
        (ALL + "Sitemap: /s.xml\nUser-agent: BadBot\nDisallow: /", "/a", True),
        (ALL + "Disallow:\nUser-agent: BadBot\nDisallow: /", "/a", False),
        # The whole product token counts, and nothing after it.
        ("User-agent: Google\nDisallow: /", "/a", False),
        ("User-agent: Googlebot-Image\nDisallow: /", "/a", False),
        ("User-agent: GOOGLEBOT/2.1\nDisallow: /", "/a", True),
        ("User-agent: Googlebot*\nDisallow: /", "/a", True),
        ("User-agent: *bot\nDisallow: /", "/a", False),
        ("User-agent: * all\nDisallow: /", "/a", True),
        (ALL + "Disallow: /\nUser-agent: Googlebot", "/a", False),
        (
            ALL + "Disallow: /a\nUser-agent: B\nAllow: /\n" + ALL + "Allow: /b",
            "/a",
            True,
        ),
        # The longest pattern wins, and Allow wins a tie.
        (ALL + "Allow: /\nDisallow: /a", "/a", True),
        (ALL + "Disallow: /a\nAllow: /a", "/a", False),
        (ALL + "Allow: /page\nDisallow: /*.htm", "/page.htm", True),
        (ALL + "Disallow: /\nAllow: /a/index.html", "/a/", False),
        (ALL + "Disallow: /\nAllow: /a/index.html", "/a/b", True),
        (ALL + "Disallow: /*?", "/a?", True),
        (ALL + "Disallow: /a$", "/a#top", True),
        (ALL + "Disallow: /a$b", "/a$b", True),
        (ALL + "Disallow: /fähre", "/f%c3%a4hre", True),
        (ALL + "Disallow: /f%c3%a4hre", "/fähre", True),
        (ALL + "Disallow: /a%2Fb", "/a/b", False),
        # As people type it
        ("\ufeffuser agent : * # all\rDISALOW\t/a # old\r\n", "/a", True),
        (ALL + "Disallow /a /b", "/a", False),
    ],
)
def test_it_is_read_as_google_reads_it(text, path, blocked):
    assert is_blocked(text, path) is blocked


def test_the_news_crawler_obeys_its_own_group_if_it_has_one():
    robots = Robots(ALL + "Disallow: /a\nUser-agent: Googlebot-News\nDisallow: /b")
    assert robots.blocked_crawlers("https://a.test/a") == ["Googlebot"]
    assert robots.blocked_crawlers("https://a.test/b") == ["Googlebot-News"]


@pytest.mark.parametrize(
    ("agent", "crawlers", "blocked"),
    [
        ("*", IMAGE_CRAWLERS, ["Googlebot"]),
        ("Googlebot", IMAGE_CRAWLERS, ["Googlebot"]),
        ("Googlebot", ["Googlebot-Image"], ["Googlebot-Image"]),
        ("Googlebot-Image", IMAGE_CRAWLERS, ["Googlebot-Image"]),
        ("Googlebot-News", IMAGE_CRAWLERS, []),
    ],
)
def test_the_image_crawler_falls_back_to_googlebot(agent, crawlers, blocked):
    robots = Robots(f"User-agent: {agent}\nDisallow: /*@@images")
    assert robots.blocked_crawlers("https://a.test/a/@@images/x", crawlers) == blocked


def test_sitemap_lines_count_anywhere():
    text = f"Sitemap: https://a.test/1\n{ALL}sitemap:https://a.test/2 # news"
    assert Robots(text).sitemaps == {"https://a.test/1", "https://a.test/2"}


def test_only_the_first_500_kib_count():
    padding = "#" + "é" * (MAX_ROBOTS_BYTES // 2)
    text = f"{ALL}Disallow: /a\n{padding}\nDisallow: /b"
    assert (is_blocked(text, "/a"), is_blocked(text, "/b")) == (True, False)


def test_many_wildcards_need_no_backtracking():
    assert not is_blocked(ALL + "Disallow: /" + "*a" * 500 + "*b", "/" + "a" * 2000)


@given(st.text("ab*$", max_size=6), st.text("ab$", max_size=6))
def test_a_pattern_means_what_its_regular_expression_means(pattern, path):
    expression = re.escape(pattern.removesuffix("$")).replace(r"\*", ".*")
    expected = re.match(expression + "$" * pattern.endswith("$"), path)
    assert is_blocked(f"{ALL}Disallow: /{pattern}", f"/{path}") is bool(expected)
