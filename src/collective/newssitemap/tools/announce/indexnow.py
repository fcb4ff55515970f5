"""The IndexNow protocol."""

from collective.newssitemap import web
from collective.newssitemap.protocol.addresses import directory_of
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.tools.reading import date_formats
from urllib.parse import urlsplit

import time


ENDPOINT = "https://api.indexnow.org/indexnow"
MAX_BATCH = 10_000
# So that one wrong header cannot stop all later runs
MAX_WAIT_SECONDS = 7 * 24 * 60 * 60
# What IndexNow asks for after a 429 that names no time
PAUSE_SECONDS = 10 * 60
REFUSALS = {
    400: "the request is malformed",
    403: "it does not accept the key, or has not verified it yet",
    422: "the addresses are not on the key's host",
    429: "too many requests",
}


class RunFailed(Exception):
    """A server failed or refused. It may ask to wait `retry_after` seconds."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


def find_key_file(sitemap_url: str, key: str) -> str:
    """Return the key file's address: at the host's root, or else beside the sitemap."""
    problems = []
    for folder in dict.fromkeys([origin(sitemap_url), directory_of(sitemap_url)]):
        url = f"{folder}/{key}.txt"
        try:
            if web.get_page(url).body.decode("utf-8-sig", "replace").strip() == key:
                return url
            problems.append(f"{url} does not hold the key")
        except web.RequestFailed as error:
            problems.append(f"{url}: {error}")
    raise RunFailed(f"The key file is not served: {'; '.join(problems)}")


def submit(endpoint: str, key: str, key_file: str, urls: list[str]) -> None:
    """Send one batch. Raise RunFailed unless it is accepted."""
    body = {
        "host": urlsplit(key_file).netloc,
        "key": key,
        "keyLocation": key_file,
        "urlList": urls,
    }
    headers = {"Content-Type": "application/json; charset=utf-8"}
    try:
        answer = web.request(
            endpoint,
            "POST",
            web.MAX_PAGE_BYTES,
            json=body,
            headers=headers,
            allow_redirects=False,
        )
    except web.RequestFailed as error:
        raise RunFailed(f"{endpoint}: {error}") from None
    if answer.status in (200, 202):
        return
    wait = min(max(_seconds_to_wait(answer), 0), MAX_WAIT_SECONDS)
    cause = REFUSALS.get(answer.status, "it is not accepted")
    advice = f" It asks to wait {wait:.0f} seconds." if wait else ""
    raise RunFailed(f"{endpoint} answers {answer.status}: {cause}.{advice}", wait)


def _seconds_to_wait(answer: web.Answer) -> float:
    header = answer.headers.get("Retry-After", "").strip()
    try:
        if header.isdecimal():
            return int(header)
        return date_formats.timestamp(header) - time.time()
    except ValueError:
        return PAUSE_SECONDS if answer.status == 429 else 0
