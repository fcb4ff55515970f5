"""Sends questions to Search Console's API, all within one deadline."""

from collections.abc import Callable
from collections.abc import Sequence
from collective.newssitemap.searchconsole.account import Account
from collective.newssitemap.searchconsole.failures import Failure
from collective.newssitemap.searchconsole.failures import WRONG_SHAPE
from collective.newssitemap.searchconsole.properties import covering_property
from collective.newssitemap.searchconsole.questions import Call
from collective.newssitemap.searchconsole.questions import Json
from collective.newssitemap.searchconsole.questions import LIST_PROPERTIES
from collective.newssitemap.searchconsole.questions import Question
from collective.newssitemap.searchconsole.questions import read_properties
from collective.newssitemap.searchconsole.questions import T
from collective.newssitemap.searchconsole.transport import Transport
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import Any

import json
import os


ENDPOINT_VARIABLE = "NEWS_SITEMAP_GOOGLE_ENDPOINT"
ENDPOINT = "https://searchconsole.googleapis.com"
READ_SCOPE = "https://www.googleapis.com/auth/webmasters.readonly"
WRITE_SCOPE = "https://www.googleapis.com/auth/webmasters"

PARALLEL_CALLS = 4

# Zope often has just two threads, so only one may wait for Google.
_waiting = Lock()


def send_questions(
    account: Account,
    questions: Sequence[Question[Any]],
    scope: str,
    transport: Transport,
) -> list[Any]:
    """Each question's answer, or its Failure. Raises a Failure that hits all."""
    if not _waiting.acquire(blocking=False):
        raise Failure("busy")
    try:
        session = _Session(account, scope, transport)
        with ThreadPoolExecutor(PARALLEL_CALLS) as pool:
            return list(pool.map(session.ask, questions))
    finally:
        _waiting.release()


class _Session:
    """A token and the account's properties, which every question needs."""

    def __init__(self, account: Account, scope: str, transport: Transport) -> None:
        self.account, self.transport = account, transport
        self.endpoint = (os.environ.get(ENDPOINT_VARIABLE) or ENDPOINT).rstrip("/")
        self.headers = {
            "Authorization": f"Bearer {account.token(scope, transport)}",
            "Content-Type": "application/json",
        }
        self.properties = self._call(LIST_PROPERTIES, read_properties)

    def ask(self, question: Question[T]) -> T | Failure:
        address = question.address
        site = covering_property(self.properties, address)
        if site is None:
            return Failure("no_property", account=self.account.email, address=address)
        try:
            return self._call(question.call(site), question.read)
        except Failure as failure:
            if failure.code == "not_found" and question.not_found:
                return question.not_found
            return failure

    def _call(self, call: Call, read: Callable[[Json], T]) -> T:
        url = f"{self.endpoint}/{call.path}"
        body = json.dumps(call.body).encode() if call.body else None
        response = self.transport.send(call.method, url, body, self.headers)
        self.account.raise_for_status(response)
        try:
            return read({} if call.method == "PUT" else json.loads(response.data))
        except WRONG_SHAPE:
            raise Failure("incomplete") from None
