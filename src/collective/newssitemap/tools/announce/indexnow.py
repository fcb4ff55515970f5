"""The IndexNow protocol."""

from collective.newssitemap.protocol.addresses import directory_of
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.tools.web import MAX_PAGE_BYTES
from collective.newssitemap.tools.web import request
from collective.newssitemap.tools.web import RequestFailed
from urllib.parse import urlsplit
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry


ENDPOINT = "https://api.indexnow.org/indexnow"
MAX_BATCH = 10_000
REFUSALS = {
    400: "the request is malformed",
    403: "it does not accept the key",
    422: "the addresses are not on the key's host",
    429: "too many requests",
}


class RunFailed(Exception):
    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


def find_key_file(sitemap_url: str, key: str) -> str:
    """The key file's address: at the host's root, or else beside the sitemap."""
    problems = []
    for folder in dict.fromkeys([origin(sitemap_url), directory_of(sitemap_url)]):
        url = f"{folder}/{key}.txt"
        try:
            answer = request(url, limit=MAX_PAGE_BYTES)
        except RequestFailed as error:
            problems.append(f"{url}: {error}")
            continue
        if answer.status != 200:
            problems.append(f"{url} has status {answer.status}")
        elif answer.body.decode("utf-8-sig", errors="replace").strip() != key:
            problems.append(f"{url} does not hold the key")
        else:
            return url
    raise RunFailed(f"The key file is not served: {'; '.join(problems)}")


def submit(endpoint: str, key: str, key_file: str, urls: list[str]) -> None:
    body = {
        "host": urlsplit(key_file).netloc,
        "key": key,
        "keyLocation": key_file,
        "urlList": urls,
    }
    headers = {"Content-Type": "application/json; charset=utf-8"}
    try:
        answer = request(
            endpoint,
            "POST",
            MAX_PAGE_BYTES,
            json=body,
            headers=headers,
            allow_redirects=False,
        )
    except RequestFailed as error:
        raise RunFailed(f"{endpoint}: {error}") from None
    if answer.status in (200, 202):
        return
    try:
        wait = Retry().parse_retry_after(answer.headers.get("Retry-After", "0"))
    except InvalidHeader:
        wait = 0
    cause = REFUSALS.get(answer.status, "it is not accepted")
    advice = f" It asks to wait {wait:.0f} seconds." if wait else ""
    raise RunFailed(f"{endpoint} answers {answer.status}: {cause}.{advice}", wait)
