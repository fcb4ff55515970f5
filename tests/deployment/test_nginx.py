"""Debian's nginx in front of Plone, for Classic UI or a stand-in for Volto."""

from benchmarks.processes import free_port
from benchmarks.processes import Server
from contextlib import contextmanager
from demo.articles import picture
from pathlib import Path
from plone import api
from plone.formwidget.namedfile.converter import b64encode_file
from tests.schemas import entries

import pytest
import shutil


CONFIGURATION = """
daemon off; master_process off; pid {home}/pid; error_log stderr;
env FAKETIME_TIMESTAMP_FILE; env FAKETIME_NO_CACHE;
events {{}}
http {{
    access_log off;
    client_body_temp_path {home}; proxy_temp_path {home}; fastcgi_temp_path {home};
    uwsgi_temp_path {home}; scgi_temp_path {home};
    proxy_cache_path {home}/cache keys_zone=plone:1m;
    server {{
        listen 127.0.0.1:{port};
        proxy_cache plone;
        add_header X-Cache $upstream_cache_status;
        {rule}
    }}
}}
"""
FRONT_END = 'location / { return 200 "the front end"; }'
KEY, FILE = "0123456789abcdef", "google0123456789abcdef.html"


@contextmanager
def behind_nginx(newsroom, home, prefix=""):
    """Runs the rule exactly as the status page shows it."""
    port = free_port()
    public_url = f"http://localhost:{port}{prefix}"
    newsroom.configure(
        public_url=public_url, indexnow_key=KEY, verification_files=[FILE]
    )
    (rule,) = newsroom.page("@@news-sitemap-status").xpath(
        "//*[@id='proxy-rule']/pre/text()"
    )
    with nginx(home, port, f"{rule}\n{FRONT_END}"):
        yield public_url


@contextmanager
def classic_ui_behind_nginx(newsroom, home, prefix=""):
    port = free_port()
    backend = newsroom.url.removesuffix("/plone")
    root = f"{backend}/VirtualHostBase/http/localhost:{port}/plone/VirtualHostRoot"
    root += prefix.replace("/", "/_vh_")
    rule = f"location {prefix}/ {{ proxy_pass {root}/; }}"
    newsroom.enable_proxy_caching()
    newsroom.configure(public_url=f"http://localhost:{port}{prefix}")
    with nginx(home, port, rule):
        yield f"http://localhost:{port}{prefix}"


@contextmanager
def nginx(home, port, rule):
    (home / "nginx.conf").write_text(
        CONFIGURATION.format(home=home, port=port, rule=rule)
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    # libfaketime lets a test move nginx's clock, by writing an offset to a file.
    (home / "clock").write_text("+0")
    (library,) = Path("/usr/lib").glob("*/faketime/libfaketime.so.1")
    env = {
        "LD_PRELOAD": library,
        "FAKETIME_TIMESTAMP_FILE": home / "clock",
        "FAKETIME_NO_CACHE": "1",
    }
    command = [program, "-e", "stderr", "-c", home / "nginx.conf"]
    with Server(command, home / "log", port, env=env):
        yield


@pytest.mark.parametrize(
    "prefix", ["", "/my.paper", "/us$/$uri", "/caf%C3%A9/a%20b", "/a;b'%22%5C%7B(%25"]
)
def test_the_proxy_rule_sends_our_files_to_plone(newsroom, tmp_path, prefix):
    newsroom.install("plone.volto:default")
    newsroom.publish("a", newsroom.publish("café", portal_type="Document"))
    newsroom.publish(
        "us$", portal_type="Document", news_section_public_url="http://localhost/$1"
    )
    with behind_nginx(newsroom, tmp_path, prefix) as url:
        expected = [f"{url}/caf%C3%A9/a"]
        assert newsroom.listed(url) == newsroom.listed(f"{url}/café") == expected
        assert newsroom.request(f"{url}/news-sitemap.xml", "HEAD").status_code == 200
        assert newsroom.request(f"{url}/news-sitemap-1.xml").status_code == 404
        assert newsroom.request(f"{url}/{KEY}.txt").text == KEY
        assert newsroom.request(f"{url}/{FILE}").text.endswith(f": {FILE}")
        for path in ("café/a", "robots.txt", "security.txt", "old-news-sitemap.xml"):
            assert newsroom.request(f"{url}/{path}").text == "the front end"


def test_a_retracted_article_leaves_the_cache_within_60_seconds(newsroom, tmp_path):
    article = newsroom.publish("a")
    with classic_ui_behind_nginx(newsroom, tmp_path) as url:
        assert newsroom.listed(url) == [f"{url}/a"]
        api.content.transition(article, "retract")
        cached = newsroom.request(f"{url}/news-sitemap.xml")
        assert cached.headers["X-Cache"] == "HIT"
        assert list(entries(cached.content)) == [f"{url}/a"]
        (tmp_path / "clock").write_text("+61")
        assert newsroom.listed(url) == []


@pytest.mark.parametrize("prefix", ["", "/paper"])
def test_a_sound_site_passes_the_checks_of_the_result(newsroom, tmp_path, wait, prefix):
    def assert_sound():
        checks = {
            each["name"]: each for each in newsroom.status(newsroom.url)["checks"]
        }
        for name in ("public_host", "robots_blocked", "favicon"):
            assert checks[name]["level"] == "passed", checks[name]
        assert "store" not in [name for name in checks if not checks[name]["ok"]]

    api.portal.set_registry_record("plone.site_favicon", b64encode_file("a.ico", b"a"))
    old = newsroom.publish("old", image=picture("red"))
    wait(hours=1)
    with classic_ui_behind_nginx(newsroom, tmp_path, prefix) as url:
        assert_sound()
        # From here on, nginx serves a sitemap that is no longer right.
        new = newsroom.publish("café", image=picture("blue"))
        assert_sound()
        api.content.transition(old, "retract")
        assert_sound()
        api.content.delete(new)
        assert_sound()
        assert newsroom.listed(url) == [f"{url}/old"]
