"""Matches the addresses of an old sitemap with the articles that another source knows.

The command looks them up in a table of titles, and the Migration page on the site.
"""

from collections import defaultdict
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import unquote

import re


HOST_PATH_AND_QUERY = re.compile(
    r"(?is) (?: (?:https?://|(?=www\.)) ([^/?#]*) )? ([^?#]*) (.*)", re.VERBOSE
)


class Location(NamedTuple):
    """The parts of an address or a path, in one spelling."""

    host: str
    path: str
    query: str = ""  # With its "?", and with any fragment


def locate(url: str) -> Location:
    """Return the parts of an address. A mere path has no host."""
    host, path, query = HOST_PATH_AND_QUERY.findall(url)[0]
    path = unquote(path).rstrip("/").removesuffix("/view")
    return Location(host.lower(), path, unquote(query).rstrip("/?#"))


def align_paths(
    locations: Mapping[str, Location],
    is_known: Callable[[Location], bool],
    site_id: str = "",
) -> dict[str, Location]:
    """Return the locations, with their paths as the other source writes them.

    A backend's paths start with the site's id. So the paths are tried as they are,
    without their first name, and with `site_id` in front, if there is one. The form
    that finds most articles holds for a whole host. Otherwise an article that is
    gone could get the title of one with the same name in another folder.
    """
    by_host: dict[str, dict[str, Location]] = defaultdict(dict)
    for loc, location in locations.items():
        by_host[location.host][loc] = location

    def count_known(form: dict[str, Location]) -> int:
        return sum(map(is_known, form.values()))

    aligned = {}
    for of_host in by_host.values():
        aligned.update(max(_forms(of_host, site_id), key=count_known))
    return aligned


def _forms(
    locations: dict[str, Location], site_id: str
) -> Iterable[dict[str, Location]]:
    yield locations
    yield {loc: _without_first_name(each) for loc, each in locations.items()}
    if site_id:
        yield {loc: _below(site_id, each) for loc, each in locations.items()}


def _without_first_name(location: Location) -> Location:
    return location._replace(path=re.sub(r"^/[^/]*(?=/)", "", location.path))


def _below(name: str, location: Location) -> Location:
    if not location.path:
        return location
    return location._replace(path=f"/{name}{location.path}")
