"""HTTP requests, bounded in time, size and redirects."""

from bs4 import BeautifulSoup
from collections.abc import Mapping
from collective.newssitemap.protocol.limits import MAX_BYTES
from dataclasses import dataclass
from email.message import EmailMessage
from time import monotonic
from typing import Any

import requests
import urllib3


SILENCE_SECONDS = 8
DOWNLOAD_SECONDS = 30
MAX_REDIRECTS = 5
MAX_PAGE_BYTES = 5 * 1024 * 1024
CHUNK_BYTES = 64 * 1024


class RequestFailed(Exception):
    """There was no usable answer. The message names the cause, but not the URL."""


@dataclass(frozen=True)
class Answer:
    url: str
    redirected: bool
    status: int
    headers: Mapping[str, str]
    body: bytes

    def html(self) -> BeautifulSoup:
        header = EmailMessage()
        header["Content-Type"] = self.headers.get("Content-Type", "")
        return BeautifulSoup(
            self.body, "lxml", from_encoding=header.get_content_charset()
        )


def request(
    url: str, method: str = "GET", limit: int = MAX_BYTES, **options: Any
) -> Answer:
    with requests.Session() as session:
        session.max_redirects = MAX_REDIRECTS
        session.headers["User-Agent"] = "collective.newssitemap"
        session.hooks["response"].append(_skip_body_of_redirect)
        try:
            response = session.request(
                method, url, stream=True, timeout=SILENCE_SECONDS, **options
            )
            with response:
                body = _download(response, limit)
        except (requests.Timeout, urllib3.exceptions.ReadTimeoutError):
            raise RequestFailed(f"no answer in {SILENCE_SECONDS} seconds") from None
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            raise RequestFailed(_root_cause(error)) from None
    redirected = bool(response.history)
    return Answer(
        response.url, redirected, response.status_code, response.headers, body
    )


def _skip_body_of_redirect(response: requests.Response, **options: Any) -> None:
    # The library would read it whole, past our limits.
    if response.is_redirect:
        response.close()


def _download(response: requests.Response, limit: int) -> bytes:
    body, deadline = bytearray(), monotonic() + DOWNLOAD_SECONDS
    while not response.is_redirect and (
        chunk := response.raw.read1(CHUNK_BYTES, decode_content=True)
    ):
        body += chunk
        if len(body) > limit:
            raise RequestFailed(f"the answer is larger than {limit // 2**20} MB")
        if monotonic() > deadline:
            raise RequestFailed(f"the answer takes over {DOWNLOAD_SECONDS} seconds")
    return bytes(body)


def _root_cause(error: BaseException) -> str:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return getattr(error, "strerror", None) or str(error)
