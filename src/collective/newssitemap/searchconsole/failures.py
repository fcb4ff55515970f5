"""Why a question has no answer: a code, and a sentence that says what to do."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say


# What reading JSON of an unexpected shape can raise.
WRONG_SHAPE = (
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)

SENTENCES = {
    "no_extra": _(
        "google_no_extra",
        default="To see what Google did, install collective.newssitemap with the "
        "extra “google” and restart Plone.",
    ),
    "no_key": _(
        "google_no_key",
        default="To see what Google did, create a key for a Google service account "
        "and name its file in the environment variable NEWS_SITEMAP_GOOGLE_KEY_FILE.",
    ),
    "key_unreadable": _(
        "google_key_unreadable",
        default="Plone cannot read the file that NEWS_SITEMAP_GOOGLE_KEY_FILE names "
        "(${cause}).",
    ),
    "key_invalid": _(
        "google_key_invalid",
        default="The file that NEWS_SITEMAP_GOOGLE_KEY_FILE names is not a service "
        "account's key. Download the key from Google Cloud again, in JSON format.",
    ),
    "key_refused": _(
        "google_key_refused",
        default="Google refused the key of ${account}. Check that the key still "
        "exists in Google Cloud, and that the server's clock is right.",
    ),
    "api_disabled": _(
        "google_api_disabled",
        default="Enable the Google Search Console API in the Google Cloud project "
        "of ${account}.",
    ),
    "no_property": _(
        "google_no_property",
        default="In Search Console, add ${account} as a user of a property that "
        "covers ${address}.",
    ),
    "forbidden": _(
        "google_forbidden",
        default="Google refused access. In Search Console, give ${account} the "
        "permission “Full” for this site.",
    ),
    "not_found": _(
        "google_not_found",
        default="Google did not find what was asked for. Check that the site is "
        "still a property in Search Console.",
    ),
    "quota": _(
        "google_quota",
        default="Google's limit of requests is reached. Try again later.",
    ),
    "unavailable": _(
        "google_unavailable",
        default="Google has a server error (HTTP ${status}). Try again later.",
    ),
    "rejected": _(
        "google_rejected",
        default="Google did not accept the question (HTTP ${status}).",
    ),
    "incomplete": _(
        "google_incomplete",
        default="Google's answer was incomplete or could not be read. Try again later.",
    ),
    "unreachable": _(
        "google_unreachable",
        default="The server cannot reach Google (${cause}).",
    ),
    "timeout": _(
        "google_timeout",
        default="Google did not answer in time. Try again later.",
    ),
    "busy": _(
        "google_busy",
        default="The site is waiting for Google's answer to another question. "
        "Try again in half a minute.",
    ),
    "guessed_address": _(
        "google_guessed_address",
        default="The site's public address is not known for certain, so it is not "
        "sent to Google. Enter the public URL in the News sitemap settings, or on "
        "the section if it has a host of its own.",
    ),
    "not_public": _(
        "google_not_public",
        default="This item is not public, so Google is not asked about it.",
    ),
}
NOT_SET_UP = _(
    "google_not_set_up",
    default="This site is not set up to ask Google. A site administrator can see "
    "here what is missing.",
)
REFUSED = _(
    "google_refused",
    default="Google refused a question from this site. A site administrator can see "
    "the reason here.",
)
# What others read in place of a step that only an administrator can take
SENTENCES_FOR_EDITORS = {
    "no_extra": NOT_SET_UP,
    "no_key": NOT_SET_UP,
    "key_unreadable": NOT_SET_UP,
    "key_invalid": NOT_SET_UP,
    "guessed_address": NOT_SET_UP,
    "key_refused": REFUSED,
    "api_disabled": REFUSED,
    "no_property": REFUSED,
    "forbidden": REFUSED,
    "not_found": REFUSED,
}


class Failure(Exception):
    """There is no answer. It holds no secret and none of Google's own text."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    @property
    def sentence(self) -> str:
        """What happened or what to do, in the viewer's language."""
        return say(SENTENCES[self.code], **self.details)
