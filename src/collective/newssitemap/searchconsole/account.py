"""The service account in whose name Google is asked, and its requests over HTTP."""

from collections.abc import Mapping
from collective.newssitemap import web
from collective.newssitemap.searchconsole.failures import Failure
from collective.newssitemap.searchconsole.failures import WRONG_SHAPE
from contextlib import suppress
from pathlib import Path
from time import monotonic
from types import SimpleNamespace
from typing import Any

import json
import os
import re


KEY_FILE_VARIABLE = "NEWS_SITEMAP_GOOGLE_KEY_FILE"
# For all calls together. One inspection alone is reported to take 5 to 10 seconds.
DEADLINE_SECONDS = 30

# Google gives most of these reasons with a 403, which alone would mislead.
REASONS = {
    b"accessNotConfigured": "api_disabled",
    b"SERVICE_DISABLED": "api_disabled",
    b"quotaExceeded": "quota",
    b"LimitExceeded": "quota",
    b"invalid_grant": "key_refused",
}
STATUSES = {401: "key_refused", 403: "forbidden", 404: "not_found", 429: "quota"}


class Account:
    """The account of the key file that the environment names, and no other.

    Make one for each press of a button, because its requests share one deadline.
    Creating it contacts nobody. It raises a Failure that names the next step.
    """

    def __init__(self) -> None:
        try:
            from google.oauth2.service_account import Credentials
        except ImportError:
            raise Failure("no_extra") from None
        path = os.environ.get(KEY_FILE_VARIABLE)
        if not path:
            raise Failure("no_key")
        # The errors' own texts can quote the key, so none is passed on.
        try:
            key = json.loads(Path(path).read_bytes())
            self._credentials = Credentials.from_service_account_info(key)  # type: ignore[no-untyped-call]
        except OSError as error:
            raise Failure("key_unreadable", cause=error.strerror) from None
        except Exception:  # Their classes depend on the library that parses the key.
            raise Failure("key_invalid") from None
        self.email = str(key["client_email"])
        self._token_uri = str(key["token_uri"])
        self._end = monotonic() + DEADLINE_SECONDS

    def token(self, scope: str) -> str:
        """Get an access token from the key file's ``token_uri``."""
        from google.auth.exceptions import GoogleAuthError

        def request(url: str, method: str, **options: Any) -> SimpleNamespace:
            # Some versions can be told to look up an access boundary elsewhere.
            if url != self._token_uri:
                return SimpleNamespace(status=403, data=b"{}")
            # An error is raised, which keeps the library from sleeping and retrying.
            data = self.send(method, url, options["body"], options["headers"])
            return SimpleNamespace(status=200, data=data)

        credentials = self._credentials.with_scopes([scope])
        # Not before_request(), which starts such a look-up in the background.
        with suppress(GoogleAuthError, *WRONG_SHAPE):
            credentials.refresh(request)
        # The error for a token that no header can hold would quote it.
        if not re.fullmatch("[!-~]+", str(credentials.token or "")):
            raise Failure("incomplete")
        return credentials.token

    def send(
        self, method: str, url: str, body: bytes | None, headers: Mapping[str, str]
    ) -> bytes:
        """Return the body of Google's answer. Raise an error status as its Failure."""
        seconds_left = self._end - monotonic()
        if seconds_left <= 0:
            raise Failure("timeout")
        try:
            answer = web.request(
                url,
                method,
                web.MAX_PAGE_BYTES,
                deadline=seconds_left,
                silence=seconds_left,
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
        if answer.status in (200, 204):
            return answer.body
        raise Failure(_failure_code(answer), account=self.email, status=answer.status)


def _failure_code(answer: web.Answer) -> str:
    for word, code in REASONS.items():
        if word in answer.body:
            return code
    if answer.status >= 500:
        return "unavailable"
    return STATUSES.get(answer.status, "rejected")
