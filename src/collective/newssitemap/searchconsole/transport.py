"""HTTP requests that end at a deadline, however slowly the answer arrives.

The timeout of ``requests`` starts anew with each byte, so this builds on urllib.
"""

from collections.abc import Mapping
from collective.newssitemap.searchconsole.failures import Failure
from http.client import HTTPConnection
from http.client import HTTPException
from http.client import HTTPResponse
from socket import socket
from time import monotonic
from typing import Any
from typing import NamedTuple
from urllib import request
from urllib.error import URLError

import io


MAX_BYTES = 5 * 1024 * 1024


class Deadline:
    """The moment at which all waiting ends."""

    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    def seconds_left(self) -> float:
        """How long one may still wait. Raises TimeoutError once it has passed."""
        seconds = self._end - monotonic()
        if seconds <= 0:
            raise TimeoutError
        return seconds


class Response(NamedTuple):
    """An HTTP response, with the attributes that google-auth expects."""

    status: int
    headers: Mapping[str, str]
    data: bytes


def send(
    method: str,
    url: str,
    body: bytes | None,
    headers: Mapping[str, str],
    deadline: Deadline,
) -> Response:
    """Make one request. Redirects are not followed: they would get the token."""
    opener = request.OpenerDirector()
    opener.add_handler(request.ProxyHandler())
    opener.add_handler(request.UnknownHandler())
    opener.add_handler(_Handler(deadline))
    try:
        message = request.Request(url, body, dict(headers), method=method)
        with opener.open(message, timeout=deadline.seconds_left()) as response:
            data = response.read(MAX_BYTES + 1)
    except (OSError, HTTPException, ValueError) as error:
        raise _failure(error) from None
    if len(data) > MAX_BYTES:
        raise Failure("incomplete")
    return Response(response.status, response.headers, data)


def _failure(error: Exception) -> Failure:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, TimeoutError):
        return Failure("timeout")
    if isinstance(cause, str | OSError):
        return Failure("unreachable", cause=getattr(cause, "strerror", None) or cause)
    # The text of other errors can quote a header, and so the token.
    return Failure("unreachable", cause=type(cause).__name__)


class _Handler(request.HTTPHandler, request.HTTPSHandler):
    def __init__(self, deadline: Deadline) -> None:
        super().__init__()
        self.deadline = deadline

    def do_open(self, http_class: Any, req: request.Request, **options: Any) -> Any:
        def connection(*args: Any, **kwargs: Any) -> HTTPConnection:
            created = http_class(*args, **kwargs)
            created.response_class = self._response
            return created

        return super().do_open(connection, req, **options)

    def _response(self, sock: socket, *args: Any, **kwargs: Any) -> HTTPResponse:
        response = HTTPResponse(sock, *args, **kwargs)
        reader = _Reader(response.fp.detach(), sock, self.deadline)
        response.fp = io.BufferedReader(reader)
        return response


class _Reader(io.RawIOBase):
    """Gives each read from a socket only the time that is left."""

    def __init__(self, stream: io.RawIOBase, sock: socket, deadline: Deadline) -> None:
        self.stream, self.sock, self.deadline = stream, sock, deadline

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int | None:
        self.sock.settimeout(self.deadline.seconds_left())
        return self.stream.readinto(buffer)

    def close(self) -> None:
        self.stream.close()
        super().close()
