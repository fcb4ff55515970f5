"""HTTP requests that share one deadline."""

from collections.abc import Mapping
from collective.newssitemap.searchconsole.failures import Failure
from collective.newssitemap.tools import web
from time import monotonic
from typing import NamedTuple


# With the rest of the page, this stays below ten seconds.
DEADLINE_SECONDS = 8
MAX_BYTES = 5 * 1024 * 1024


class Response(NamedTuple):
    """An HTTP response, with the attributes that google-auth expects."""

    status: int
    headers: Mapping[str, str]
    data: bytes


class Transport:
    """Carries all requests for one press of a button. Its time starts at once."""

    def __init__(self) -> None:
        self._end = monotonic() + DEADLINE_SECONDS

    def send(
        self,
        method: str,
        url: str,
        body: bytes | str | None,
        headers: Mapping[str, str],
    ) -> Response:
        """The response, of any status, or a Failure."""
        seconds_left = self._end - monotonic()
        if seconds_left <= 0:
            raise Failure("timeout")
        try:
            answer = web.request(
                url,
                method,
                MAX_BYTES,
                deadline=seconds_left,
                truncate=True,
                data=body,
                headers=headers,
                allow_redirects=False,
                # Or else a .netrc file could replace the token.
                auth=lambda request: request,
            )
        except web.RequestFailed as error:
            code = "timeout" if monotonic() >= self._end else "unreachable"
            raise Failure(code, cause=str(error)) from None
        return Response(answer.status, answer.headers, answer.body)
