"""Google's answers, kept in memory so that asking again spends no quota."""

from cachetools import TTLCache
from collections.abc import Sequence
from collective.newssitemap.searchconsole import client
from collective.newssitemap.searchconsole.account import Account
from collective.newssitemap.searchconsole.failures import Failure
from collective.newssitemap.searchconsole.questions import Question
from collective.newssitemap.searchconsole.questions import SitemapQuestion
from collective.newssitemap.searchconsole.questions import Submission
from collective.newssitemap.searchconsole.questions import T
from collective.newssitemap.searchconsole.transport import Transport
from threading import Lock
from typing import Any
from typing import NamedTuple

import time


KEEP_SECONDS = 10 * 60
KEEP_ANSWERS = 1000


class _Kept(NamedTuple):
    answer: Any
    received: float


_cache: TTLCache[tuple[str, Question[Any]], _Kept] = TTLCache(
    KEEP_ANSWERS, KEEP_SECONDS, time.time
)
_cache_lock = Lock()


class Answers:
    """The answers to some questions: from memory, or else from Google.

    A sitemap to ``submit`` is submitted first, within the same deadline.
    ``failures`` says why answers are missing. Failures are not remembered.
    """

    def __init__(
        self, questions: Sequence[Question[Any]], submit: str | None = None
    ) -> None:
        self.failures: list[Failure] = []
        self._kept: dict[Question[Any], _Kept] = {}
        self._transport = Transport()
        try:
            self._account = Account()
            self._recall(questions)
            if submit:
                self._submit(submit)
            if missing := [each for each in questions if each not in self._kept]:
                self._fetch(missing)
        except Failure as failure:
            self.failures.append(failure)

    def to(self, question: Question[T]) -> T | None:
        """The answer to one of the questions, or None if it has none."""
        return self._kept[question].answer if question in self._kept else None

    @property
    def received(self) -> float | None:
        """When the oldest answer arrived, or None if there is no answer."""
        return min((kept.received for kept in self._kept.values()), default=None)

    def _recall(self, questions: Sequence[Question[Any]]) -> None:
        with _cache_lock:
            for question in questions:
                if kept := _cache.get((self._account.email, question)):
                    self._kept[question] = kept

    def _submit(self, sitemap: str) -> None:
        (outcome,) = self._send([Submission(sitemap)], client.WRITE_SCOPE)
        if isinstance(outcome, Failure):
            raise outcome
        outdated = SitemapQuestion(sitemap)
        self._kept.pop(outdated, None)
        with _cache_lock:
            _cache.pop((self._account.email, outdated), None)

    def _fetch(self, questions: Sequence[Question[Any]]) -> None:
        outcomes = self._send(questions, client.READ_SCOPE)
        for question, outcome in zip(questions, outcomes, strict=True):
            if isinstance(outcome, Failure):
                self.failures.append(outcome)
                continue
            kept = self._kept[question] = _Kept(outcome, time.time())
            with _cache_lock:
                _cache[self._account.email, question] = kept

    def _send(self, questions: Sequence[Question[Any]], scope: str) -> list[Any]:
        return client.send_questions(self._account, questions, scope, self._transport)
