"""HTTP requests, bounded in time, size and redirects. They work from any thread."""

from bs4 import BeautifulSoup
from collective.newssitemap.protocol.limits import MAX_BYTES
from concurrent.futures import Future
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import dataclass
from email.message import EmailMessage
from requests.adapters import HTTPAdapter
from threading import Thread
from typing import Any
from urllib.parse import urljoin

import requests
import socket
import urllib3


SILENCE_SECONDS = 8
DEADLINE_SECONDS = 30
MAX_REDIRECTS = 5
MAX_PAGE_BYTES = 5 * 1024 * 1024
CHUNK_BYTES = 16 * 1024


class RequestFailed(Exception):
    """There was no usable answer. The message names the cause, but not the URL."""


@dataclass(frozen=True)
class Answer:
    """A server's answer of any status. `url` is the address after redirects."""

    url: str
    redirected: bool
    status: int
    headers: urllib3.HTTPHeaderDict
    body: bytes
    location: str = ""  # Where a redirect leads that was not followed

    def html(self) -> BeautifulSoup:
        """Return the body, parsed as a web page."""
        header = EmailMessage()
        header["Content-Type"] = self.headers.get("Content-Type", "")
        return BeautifulSoup(
            self.body, "lxml", from_encoding=header.get_content_charset()
        )


def get_page(url: str, **options: Any) -> Answer:
    """Return a web page or a small file. Any status but 200 raises RequestFailed."""
    answer = request(url, limit=MAX_PAGE_BYTES, **options)
    if answer.status != 200:
        raise RequestFailed(f"status {answer.status}")
    return answer


def request(
    url: str,
    method: str = "GET",
    limit: int = MAX_BYTES,
    *,
    deadline: float = DEADLINE_SECONDS,
    silence: float = SILENCE_SECONDS,
    truncate: bool = False,
    **options: Any,
) -> Answer:
    """Return the answer, or raise RequestFailed. The `options` are those of `requests`.

    `deadline` is in seconds, from the look-up of the name to the last byte, and
    `silence` is the longest pause. A body of more than `limit` bytes fails, or with
    `truncate` is cut there.
    """
    adapter = _Interruptible()
    future: Future[Answer] = Future()

    def exchange() -> None:
        try:
            with (
                _session(adapter) as session,
                session.request(
                    method, url, stream=True, timeout=silence, **options
                ) as response,
            ):
                future.set_result(_download(response, limit, truncate))
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            future.set_exception(RequestFailed(_root_cause(error, silence)))
        except Exception as error:
            future.set_exception(error)

    # The timeout of `requests` bounds only each pause, and the look-up of a name
    # cannot be interrupted at all. So another thread does the waiting.
    try:
        Thread(target=exchange, daemon=True).start()
    except RuntimeError as error:
        raise MemoryError from error
    if not wait([future], deadline).done:
        adapter.hang_up()
        raise RequestFailed(f"the answer takes over {deadline:g} seconds")
    return future.result()


class _Interruptible(HTTPAdapter):
    """A transport for one request, on which another thread can hang up."""

    def __init__(self) -> None:
        super().__init__()
        self._sockets: list[socket.socket] = []
        self._is_over = False

    def cert_verify(self, conn: Any, url: str, verify: Any, cert: Any) -> None:
        """Learn of each socket. Every version of `requests` shows its pool here."""
        super().cert_verify(conn, url, verify, cert)  # type: ignore[no-untyped-call]
        watch = self._watch

        class Connection(type(conn).ConnectionCls):  # type: ignore[misc]
            def connect(self) -> None:
                super().connect()
                watch(self.sock)

        conn.ConnectionCls = Connection

    def _watch(self, connected: socket.socket) -> None:
        self._sockets.append(connected)
        if self._is_over:
            self.hang_up()

    def hang_up(self) -> None:
        """Shut each socket, and any that connects later."""
        self._is_over = True
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


def _session(adapter: HTTPAdapter) -> requests.Session:
    session = requests.Session()
    session.mount("http://", adapter)
    session.mount("https://", adapter)
    session.max_redirects = MAX_REDIRECTS
    session.headers["User-Agent"] = "collective.newssitemap"
    session.hooks["response"].append(_skip_body_of_redirect)
    return session


def _skip_body_of_redirect(response: requests.Response, **options: Any) -> None:
    # The library would read it whole, past our limits.
    if response.is_redirect:
        response.close()


def _download(response: requests.Response, limit: int, truncate: bool) -> Answer:
    body, location = b"", ""
    if response.is_redirect:  # Its body is closed already.
        location = urljoin(response.url, response.headers["Location"])
    else:
        body = _read_body(response, limit, truncate)
    return Answer(
        url=response.url,
        redirected=bool(response.history),
        status=response.status_code,
        headers=response.raw.headers,
        body=body,
        location=location,
    )


def _read_body(response: requests.Response, limit: int, truncate: bool) -> bytes:
    body = bytearray()
    for chunk in response.iter_content(CHUNK_BYTES):
        body += chunk
        if len(body) > limit:
            if not truncate:
                raise RequestFailed(f"the answer is larger than {limit / 2**20:g} MB")
            break
    return bytes(body[:limit])


def _root_cause(error: BaseException, silence: float) -> str:
    """Return the words of the first error in a chain, which names the real cause."""
    while cause := error.__cause__ or error.__context__:
        error = cause
    if isinstance(error, TimeoutError):
        return f"no answer in {silence:g} seconds"
    return getattr(error, "strerror", None) or str(error)
