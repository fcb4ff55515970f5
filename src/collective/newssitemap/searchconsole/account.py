"""The service account in whose name Google is asked."""

from collective.newssitemap.searchconsole.failures import Failure
from collective.newssitemap.searchconsole.failures import WRONG_SHAPE
from collective.newssitemap.searchconsole.transport import Response
from collective.newssitemap.searchconsole.transport import Transport
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any

import json
import os
import re


KEY_FILE_VARIABLE = "NEWS_SITEMAP_GOOGLE_KEY_FILE"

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

    def token(self, scope: str, transport: Transport) -> str:
        """Get an access token from the key file's ``token_uri``."""
        from google.auth.exceptions import GoogleAuthError

        def request(url: str, method: str, **options: Any) -> Response:
            # Some versions can be told to look up an access boundary elsewhere.
            if url != self._token_uri:
                return Response(HTTPStatus.FORBIDDEN, {}, b"{}")
            response = transport.send(method, url, options["body"], options["headers"])
            # Raising here keeps the library from sleeping and trying again.
            self.raise_for_status(response)
            return response

        credentials = self._credentials.with_scopes([scope])
        # Not before_request(), which starts such a look-up in the background.
        with suppress(GoogleAuthError, *WRONG_SHAPE):
            credentials.refresh(request)
        # The error for a token that no header can hold would quote it.
        if not re.fullmatch("[!-~]+", str(credentials.token or "")):
            raise Failure("incomplete")
        return credentials.token

    def raise_for_status(self, response: Response) -> None:
        """Raise the Failure that an error response means for this account."""
        status = response.status
        if status in (HTTPStatus.OK, HTTPStatus.NO_CONTENT):
            return
        reasons = (code for word, code in REASONS.items() if word in response.data)
        other = "unavailable" if status >= 500 else "rejected"
        code = next(reasons, STATUSES.get(status, other))
        raise Failure(code, account=self.email, status=status)
