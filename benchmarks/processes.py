"""Servers as child processes, on free ports of loopback."""

from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import signal
import socket
import subprocess
import sys
import time


ADMIN = {"Authorization": "Basic YWRtaW46YWRtaW4="}
START_SECONDS = 180


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """A context manager. `{port}` in the command stands for the port."""

    def __init__(
        self, command: list[Any], log: Path, port: int = 0, **options: Any
    ) -> None:
        self.port = port or free_port()
        self.url = f"http://localhost:{self.port}"
        self.command = [str(word).replace("{port}", str(self.port)) for word in command]
        self.log = log
        self.options = options

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, **self.options
            )
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"{self.command} did not start:\n{self.log.read_text()}")

    def stop(self, number: int = signal.SIGTERM) -> None:
        self.process.send_signal(number)
        self.process.wait()

    def __enter__(self) -> Any:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


class Instance(Server):
    """Plone with the views of this package."""

    def __init__(self, home: Path, *options: str) -> None:
        home.mkdir(exist_ok=True)
        self.home = home
        command = [sys.executable, "-m", "benchmarks.serve", home, "{port}", *options]
        super().__init__(command, home / "log")

    def fetch(
        self, path: str, method: str = "GET", **headers: str
    ) -> tuple[int, str, bytes]:
        """Status, ETag and body, from a client that adds little cost."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=600)
        try:
            connection.request(
                method,
                urljoin("/Plone/", path),
                headers={"Host": "www.test", **headers},
            )
            response = connection.getresponse()
            return response.status, response.getheader("ETag", ""), response.read()
        finally:
            connection.close()

    def get(self, path: str, **headers: str) -> bytes:
        status, _, body = self.fetch(path, **headers)
        if status >= 400:
            raise ConnectionError(f"{path}: {status}\n{self.log.read_text()[-2000:]}")
        return body
