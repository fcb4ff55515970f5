"""A web server on loopback whose answers a test sets."""

from contextlib import contextmanager
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from http.server import ThreadingHTTPServer
from threading import Thread

import json


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        status, headers, body = self.server.answers.get(self.path, (404, {}, b""))
        if "ETag" in headers and headers["ETag"] == self.headers["If-None-Match"]:
            status, body = 304, b""
        body = body() if callable(body) else body
        if status:  # Without one, the body is all that is sent.
            self.send_response(status)
            for name, value in headers.items():
                for line in value if isinstance(value, list) else [value]:
                    self.send_header(name, line)
            self.end_headers()
        with suppress(ConnectionError):
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)

    def do_POST(self):
        self.server.posts.append(
            json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        )
        self.do_GET()

    def log_message(self, *args):
        pass


class WebServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.requests, self.posts = {}, [], []

    def serve(self, path, body=b"", status=200, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers.setdefault("Content-Type", "application/xml")
        body = body.encode() if isinstance(body, str) else body
        self.answers[path] = status, headers, body
        return self.url + path


@contextmanager
def running_server():
    with WebServer() as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
