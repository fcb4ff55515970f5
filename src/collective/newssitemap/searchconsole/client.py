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
from collective.newssitemap.searchconsole.transport import Deadline
from collective.newssitemap.searchconsole.transport import send
from concurrent import futures
from threading import Lock
from typing import Any

import json
import os


ENDPOINT_VARIABLE = "NEWS_SITEMAP_GOOGLE_ENDPOINT"
ENDPOINT = "https://searchconsole.googleapis.com"
READ_SCOPE = "https://www.googleapis.com/auth/webmasters.readonly"
WRITE_SCOPE = "https://www.googleapis.com/auth/webmasters"

# With the rest of the page, this stays below ten seconds.
DEADLINE_SECONDS = 9.0
PARALLEL_CALLS = 4

# Zope often has just two threads, so only one may wait for Google.
_waiting = Lock()


def send_questions(
    account: Account,
    questions: Sequence[Question[Any]],
    scope: str,
    deadline: Deadline,
) -> list[Any]:
    """Each question's answer, or its Failure. Raises a Failure that hits all."""
    if not _waiting.acquire(blocking=False):
        raise Failure("busy")
    # In threads, as nothing else can put a deadline on looking up a host's name.
    pool = futures.ThreadPoolExecutor(PARALLEL_CALLS, "search-console")
    try:
        session = _outcome(pool.submit(_Session, account, scope, deadline), deadline)
        if isinstance(session, Failure):
            raise session
        calls = [pool.submit(session.ask, question) for question in questions]
        return [_outcome(call, deadline) for call in calls]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        _waiting.release()


def _outcome(call: futures.Future[T], deadline: Deadline) -> T | Failure:
    try:
        return call.result(0 if call.done() else deadline.seconds_left())
    except (TimeoutError, futures.TimeoutError):
        return Failure("timeout")
    except Failure as failure:
        return failure


class _Session:
    """A token and the account's properties, which every question needs."""

    def __init__(self, account: Account, scope: str, deadline: Deadline) -> None:
        self.account, self.deadline = account, deadline
        self.endpoint = (os.environ.get(ENDPOINT_VARIABLE) or ENDPOINT).rstrip("/")
        self.headers = {
            "Authorization": f"Bearer {account.token(scope, deadline)}",
            "Content-Type": "application/json",
        }
        self.properties = self._call(LIST_PROPERTIES, read_properties)

    def ask(self, question: Question[T]) -> T:
        address = question.address
        site = covering_property(self.properties, address)
        if site is None:
            raise Failure("no_property", account=self.account.email, address=address)
        try:
            return self._call(question.call(site), question.read)
        except Failure as failure:
            if failure.code == "not_found" and question.not_found:
                return question.not_found
            raise

    def _call(self, call: Call, read: Callable[[Json], T]) -> T:
        url = f"{self.endpoint}/{call.path}"
        body = json.dumps(call.body).encode() if call.body else None
        response = send(call.method, url, body, self.headers, self.deadline)
        self.account.raise_for_status(response)
        try:
            return read({} if call.method == "PUT" else json.loads(response.data))
        except WRONG_SHAPE:
            raise Failure("incomplete") from None
