"""Gets the answers to questions: from memory, which spends no quota, or from Google."""

from cachetools import TTLCache
from collections.abc import Callable
from collections.abc import Sequence
from collective.newssitemap.searchconsole import questions
from collective.newssitemap.searchconsole.account import Account
from collective.newssitemap.searchconsole.failures import Failure
from collective.newssitemap.searchconsole.failures import WRONG_SHAPE
from collective.newssitemap.searchconsole.questions import Question
from collective.newssitemap.searchconsole.questions import T
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Lock
from typing import Any
from typing import NamedTuple

import json
import os
import time


ENDPOINT_VARIABLE = "NEWS_SITEMAP_GOOGLE_ENDPOINT"
ENDPOINT = "https://searchconsole.googleapis.com"
READ_SCOPE = "https://www.googleapis.com/auth/webmasters.readonly"
WRITE_SCOPE = "https://www.googleapis.com/auth/webmasters"
PARALLEL_CALLS = 4
# The failures that an outdated token or list of properties can cause
OUTDATED = ("key_refused", "forbidden", "no_property")

# Each question's answer, or its Failure
Outcomes = dict[Question[Any], Any]


class _Kept(NamedTuple):
    answer: Any
    received: float


class _Session:
    """A token and the account's properties, which every question needs."""

    def __init__(self, account: Account, scope: str) -> None:
        self._headers = {
            "Authorization": f"Bearer {account.token(scope)}",
            "Content-Type": "application/json",
        }
        self._properties = self._call(
            account, questions.LIST_PROPERTIES, questions.read_properties
        )

    def ask(self, account: Account, asked: Sequence[Question[Any]]) -> Outcomes:
        with ThreadPoolExecutor(PARALLEL_CALLS) as pool:
            outcomes = pool.map(partial(self._outcome, account), asked)
        return dict(zip(asked, outcomes, strict=True))

    def _outcome(self, account: Account, question: Question[T]) -> T | Failure:
        address = question.address
        site = questions.covering_property(self._properties, address)
        if not site:
            return Failure("no_property", account=account.email, address=address)
        try:
            return self._call(account, question.call(site), question.read)
        except Failure as failure:
            if failure.code == "not_found" and question.not_found:
                return question.not_found
            return failure

    def _call(
        self, account: Account, call: questions.Call, read: Callable[[Any], T]
    ) -> T:
        endpoint = (os.environ.get(ENDPOINT_VARIABLE) or ENDPOINT).rstrip("/")
        body = json.dumps(call.body).encode() if call.body else None
        data = account.send(call.method, f"{endpoint}/{call.path}", body, self._headers)
        try:
            if call.method == "PUT":  # Its answer has no body.
                return read({})
            return read(json.loads(data))
        except WRONG_SHAPE:
            raise Failure("incomplete") from None


# By account and question, for ten minutes
_answers: TTLCache[tuple[str, Question[Any]], _Kept] = TTLCache(1000, 600, time.time)
_answers_lock = Lock()
# By account and scope, for a little less than the hour that a token lasts
_sessions: TTLCache[tuple[str, str], _Session] = TTLCache(2, 3300, time.time)
# Zope often has just two threads, so only one may wait for Google and use _sessions.
_waiting = Lock()


class Answers:
    """The answers to some questions. A sitemap to ``submit`` is submitted first.

    ``failures`` says why answers are missing. Failures are not remembered.
    """

    def __init__(
        self, asked: Sequence[Question[Any]], submit: questions.Submission | None = None
    ) -> None:
        self.failures: list[Failure] = []
        self._kept: dict[Question[Any], _Kept] = {}
        try:
            account = Account()
        except Failure as failure:
            self.failures.append(failure)
            return
        with _answers_lock:
            found = {each: _answers.get((account.email, each)) for each in asked}
        self._kept = {each: kept for each, kept in found.items() if kept}
        missing = [each for each in asked if each not in self._kept]
        if submit:
            outcomes = _submit_and_ask(account, submit, missing)
        else:
            outcomes = _ask(account, missing, READ_SCOPE)
        for question, outcome in outcomes.items():
            if not isinstance(outcome, Failure):
                kept = _Kept(outcome, time.time())
                self._kept[question] = kept
                with _answers_lock:
                    _answers[account.email, question] = kept
            elif outcome not in self.failures:
                self.failures.append(outcome)

    def to(self, question: Question[T]) -> T | None:
        """Return the answer to one of the questions, or None if it has none."""
        if question not in self._kept:
            return None
        return self._kept[question].answer

    @property
    def received(self) -> float | None:
        """When the oldest answer arrived, or None if there is no answer."""
        return min((kept.received for kept in self._kept.values()), default=None)


def _submit_and_ask(
    account: Account, submission: questions.Submission, asked: list[Question[Any]]
) -> Outcomes:
    outcomes = _ask(account, [submission], WRITE_SCOPE)
    receipt = outcomes[submission]
    if isinstance(receipt, Failure):
        return outcomes
    sitemap = questions.SitemapQuestion(submission.address)
    outcomes = _ask(account, list(dict.fromkeys([sitemap, *asked])), READ_SCOPE)
    # The submission holds, also if this read fails or Google does not list it yet.
    if isinstance(outcomes[sitemap], Failure) or not outcomes[sitemap].known:
        outcomes[sitemap] = receipt
    return outcomes


def _ask(account: Account, asked: list[Question[Any]], scope: str) -> Outcomes:
    """Ask in the kept session. What Google refuses there is asked in a new one."""
    if not asked:
        return {}
    if not _waiting.acquire(blocking=False):
        return dict.fromkeys(asked, Failure("busy"))
    key = account.email, scope
    outcomes = {}
    try:
        session = _sessions.get(key)
        if session:
            outcomes = session.ask(account, asked)
            asked = [each for each in asked if _may_be_outdated(outcomes[each])]
        if asked:
            session = _Session(account, scope)
            _sessions[key] = session
            outcomes |= session.ask(account, asked)
    except Failure as failure:
        outcomes |= dict.fromkeys(asked, failure)
    finally:
        _waiting.release()
    return outcomes


def _may_be_outdated(outcome: object) -> bool:
    return isinstance(outcome, Failure) and outcome.code in OUTDATED
