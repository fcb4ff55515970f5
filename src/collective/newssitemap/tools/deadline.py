"""A deadline for a whole request. The timeout of `requests` bounds only each pause."""

from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures import wait
from contextlib import suppress
from requests.adapters import HTTPAdapter
from threading import Thread
from typing import Any
from typing import TypeVar

import socket


Result = TypeVar("Result")


class DeadlinePassed(Exception):
    """The request was not over in time."""


class DeadlineAdapter(HTTPAdapter):
    """A transport for one use, which hangs up when the time is over."""

    def __init__(self) -> None:
        super().__init__()
        self._sockets: list[socket.socket] = []
        self._is_over = False

    def run(self, exchange: Callable[[], Result], seconds: float) -> Result:
        """The result of a function that makes its requests through this adapter."""
        future: Future[Result] = Future()

        def work() -> None:
            try:
                future.set_result(exchange())
            except Exception as error:
                future.set_exception(error)

        # The look-up of a name cannot be interrupted, so another thread waits for it.
        try:
            Thread(target=work, daemon=True).start()
        except RuntimeError as error:
            raise MemoryError from error
        if wait([future], seconds).done:
            return future.result()
        self._hang_up()
        raise DeadlinePassed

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
            self._hang_up()

    def _hang_up(self) -> None:
        self._is_over = True
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
