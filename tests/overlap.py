"""Lets an editor work while the test's own transaction is open."""

from contextlib import contextmanager
from tests.newsroom import MANAGER

import requests


def over_http(newsroom, method, path, **body):
    url, headers = f"{newsroom.url}/{path}", {"Accept": "application/json"}
    response = requests.request(
        method, url, auth=MANAGER, headers=headers, json=body, timeout=60
    )
    response.raise_for_status()


@contextmanager
def counting(monkeypatch, module, name, then=lambda: None):
    """Collect the calls of a function, and do something after each."""
    calls, function = [], getattr(module, name)

    def counted(*args):
        calls.append(args)
        result = function(*args)
        then()
        return result

    with monkeypatch.context() as patch:
        patch.setattr(module, name, counted)
        yield calls
