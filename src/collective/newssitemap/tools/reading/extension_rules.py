"""What the image, video and xhtml tags of a sitemap may hold, in the schemas' order."""

from collections.abc import Callable
from collections.abc import Mapping
from collective.newssitemap.protocol.addresses import address
from collective.newssitemap.protocol.values import InvalidValue
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.tools.reading.date_formats import read_date
from dataclasses import dataclass
from dataclasses import field
from math import inf

import re


Reader = Callable[[str], str]
MAX_VIDEO_SECONDS = 28_800


@dataclass(frozen=True)
class Rule:
    """For one tag or attribute. `read` tidies its text, if it may have any."""

    read: Reader | None = None
    required: bool = False
    most: float = 1
    attributes: Mapping[str, "Rule"] = field(default_factory=dict)
    children: Mapping[str, "Rule"] = field(default_factory=dict)
    needs_one_of: tuple[str, ...] = ()


def link(text: str) -> str:
    """An address, which keeps a last `?`, because a server may tell the two apart."""
    tidy = address(text)
    return text if text.rstrip("?#") == tidy else tidy


def link_or_app(text: str) -> str:
    """The address of a page, or of the same content in an app."""
    scheme, _, rest = text.partition("://")
    if scheme in ("android-app", "ios-app"):
        return scheme + link(f"https://{rest}").removeprefix("https")
    return link(text)


def moment(text: str) -> str:
    """A date as the schemas spell it."""
    return write_date(read_date(text))


def _like(pattern: str, expected: str, spelling: Reader = str) -> Reader:
    def read(text: str) -> str:
        for candidate in (text, spelling(text)):
            if re.fullmatch(pattern, candidate, re.ASCII):
                return candidate
        raise InvalidValue("value", text, expected)

    return read


def _one_of(*names: str, upper_too: bool = False) -> Reader:
    accepted = [*names, *map(str.upper, names if upper_too else ())]
    return _like("|".join(accepted), "one of " + ", ".join(names), str.lower)


def _up_to(length: int) -> Reader:
    return _like(f".{{0,{length}}}", f"{length} characters at most")


def _seconds(text: str) -> str:
    if re.fullmatch("[0-9]{1,9}", text) and int(text) <= MAX_VIDEO_SECONDS:
        return text
    raise InvalidValue("duration", text, f"whole seconds, up to {MAX_VIDEO_SECONDS}")


def _words(text: str) -> str:
    return " ".join(text.replace(",", " ").split())


TEXT = Rule(str)
YES_OR_NO = Rule(_like("[Yy]es|YES|[Nn]o|NO", "yes or no", str.lower))
ORDINAL = Rule(_like("0?[1-9][0-9]{0,8}", "a whole number from 1"))
RELATIONSHIP = {"relationship": Rule(_one_of("allow", "deny"), required=True)}
COUNTRIES = _like(
    "([A-Z]{2}( [A-Z]{2})*)?", "codes such as DE GB", lambda t: _words(t).upper()
)
PLATFORMS = _like(
    "((web|mobile|tv)( (web|mobile|tv))*)?",
    "some of web, mobile and tv",
    lambda text: _words(text).lower(),
)
LANGUAGE = _like(
    "[A-Za-z]{1,8}(-[A-Za-z0-9]{1,8})*",
    "a code such as en-GB",
    lambda text: text.replace("_", "-"),
)
PRICE = {
    "currency": Rule(_like("[A-Z]{3}", "a code such as EUR", str.upper)),
    "type": Rule(_one_of("purchase", "rent", upper_too=True)),
    "resolution": Rule(_one_of("sd", "hd", upper_too=True)),
}
EPISODE_KINDS = ("full", "preview", "clip", "interview", "news", "other")
ID_KINDS = (
    "tms:series",
    "tms:program",
    "rovi:series",
    "rovi:program",
    "freebase",
    "url",
)

IMAGE = {
    "loc": Rule(link, required=True),
    "caption": TEXT,
    "geo_location": TEXT,
    "title": TEXT,
    "license": Rule(link),
}
TV_SHOW = {
    "show_title": Rule(str, required=True),
    "video_type": Rule(_one_of(*EPISODE_KINDS), required=True),
    "episode_title": TEXT,
    "season_number": ORDINAL,
    "episode_number": ORDINAL,
    "premier_date": Rule(moment),
}
VIDEO = {
    "thumbnail_loc": Rule(link, required=True),
    "title": Rule(_up_to(100), required=True),
    "description": Rule(_up_to(2048), required=True),
    "content_loc": Rule(link),
    "player_loc": Rule(link, attributes={"allow_embed": YES_OR_NO, "autoplay": TEXT}),
    "duration": Rule(_seconds),
    "expiration_date": Rule(moment),
    "rating": Rule(_like(r"[0-4](\.\d{1,17})?|5(\.0{1,17})?", "a number from 0 to 5")),
    "content_segment_loc": Rule(
        link, most=inf, attributes={"duration": Rule(_seconds)}
    ),
    "view_count": Rule(_like(r"\d{1,18}", "a whole number")),
    "publication_date": Rule(moment),
    "tag": Rule(str, most=32),
    "category": Rule(_up_to(256)),
    "family_friendly": YES_OR_NO,
    "restriction": Rule(COUNTRIES, attributes=RELATIONSHIP),
    "gallery_loc": Rule(link, attributes={"title": TEXT}),
    "price": Rule(str, most=inf, attributes=PRICE),
    "requires_subscription": YES_OR_NO,
    "uploader": Rule(str, attributes={"info": Rule(link)}),
    "tvshow": Rule(children=TV_SHOW),
    "platform": Rule(PLATFORMS, attributes=RELATIONSHIP),
    "live": YES_OR_NO,
    "id": Rule(
        str, most=inf, attributes={"type": Rule(_one_of(*ID_KINDS), required=True)}
    ),
}
LINK = {
    "rel": Rule(_like(r"[\w.:-]+( [\w.:-]+)*", "a word such as alternate")),
    "hreflang": Rule(LANGUAGE),
    "media": Rule(_like("[^,]+(,[^,]+)*", "a media query")),
    "type": TEXT,
    "title": TEXT,
    "href": Rule(link_or_app, required=True),
}
META = {"name": TEXT, "http-equiv": TEXT, "content": Rule(str, required=True)}

EXTENSION_RULES = {
    "image": Rule(children=IMAGE),
    "video": Rule(children=VIDEO, needs_one_of=("content_loc", "player_loc")),
    "link": Rule(attributes=LINK),
    "meta": Rule(attributes=META),
}
