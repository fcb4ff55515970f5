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
# The last name of an address, if it is that of a view in an older Plone
PLONES_VIEW = re.compile(
    r"""/( view | index_html | @@[^/]+ | atct_\w+ | image_view_fullscreen
    | (base|document|event|file|image|link|link_redirect|newsitem)_view
    | (folder_)?(album|full|listing|standard|summary|tabular|thumbnail)_view
    | (event|folder|news)_listing | folder_contents )$""",
    re.VERBOSE,
)
# A site's own views are named like this. But so is an article now and then.
OTHER_VIEW = re.compile(r"/[\w.-]+_(view|listing)$")


class Location(NamedTuple):
    """The parts of an address or a path, in one spelling."""

    host: str
    path: str
    query: str = ""  # With its "?", and with any fragment
    view: str = ""  # What follows the path and looks like a view, with its "/"

    def readings(self, is_folder: Callable[[str], bool]) -> list["Location"]:
        """Return where the item may be that the address means, the likeliest first.

        An item may have the name of a view. If such an article is gone, its folder
        must not stand in for it.
        """
        whole = self._replace(path=self.path + self.view, view="")
        if not self.view:
            return [whole]
        if not PLONES_VIEW.match(self.view) and is_folder(self.path):
            return [whole]
        return [whole, self._replace(view="")]


def locate(url: str) -> Location:
    """Return the parts of an address. A mere path has no host."""
    host, path, query = HOST_PATH_AND_QUERY.findall(url)[0]
    path = unquote(path).rstrip("/")
    found = PLONES_VIEW.search(path) or OTHER_VIEW.search(path)
    view = found[0] if found else ""
    query = unquote(query).rstrip("/?#")
    return Location(host.lower(), path.removesuffix(view), query, view)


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
