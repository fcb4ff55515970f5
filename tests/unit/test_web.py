from collective.newssitemap import web
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import gzip
import pytest
import socket


@pytest.fixture
def done():
    yield (event := Event())
    event.set()


@pytest.mark.parametrize(
    "start", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"]
)
def test_the_deadline_hangs_up_on_dripping_headers_or_body(server, done, start):
    hung_up = Event()

    def drip():
        try:
            yield start
            while not done.wait(0.01):
                yield b"a"
        finally:
            hung_up.set()

    url = server.serve("/", drip, status=None)
    with ThreadPoolExecutor() as worker:
        error = worker.submit(web.request, url, deadline=0.5).exception()
    assert repr(error) == "RequestFailed('the answer takes over 0.5 seconds')"
    assert hung_up.wait(10)


def test_the_deadline_covers_the_look_up_of_the_name(server, done, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: done.wait(10) and [])
    with pytest.raises(web.RequestFailed, match="takes over"):
        web.request(server.url, deadline=0.05)


def test_a_silent_server_is_given_up(server, done):
    with pytest.raises(web.RequestFailed, match="no answer"):
        web.request(server.serve("/", lambda: done.wait(10) and b""), silence=0.05)


def test_the_limit_is_on_the_unpacked_body(server):
    url = server.serve("/", gzip.compress(bytes(2**21)), Content_Encoding="gzip")
    assert web.request(url, limit=2**21).body == bytes(2**21)
    assert web.request(url, limit=5, truncate=True).body == bytes(5)
    with pytest.raises(web.RequestFailed, match="larger than 1 MB"):
        web.request(url, limit=2**20)


def test_a_body_that_is_cut_short_fails(server):
    with pytest.raises(web.RequestFailed, match="IncompleteRead"):
        web.request(server.serve("/", "abc", Content_Length="10"))
