"""From physical paths to the addresses that readers use."""

from collective.newssitemap.controlpanel.settings import Settings
from collective.newssitemap.controlpanel.settings import VOLTO_DEFAULT_URL
from collective.newssitemap.listing.verdict import around
from collective.newssitemap.protocol.addresses import base_address
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.addresses import origin
from collective.newssitemap.protocol.paging import SITEMAP_NAME
from collective.newssitemap.protocol.values import InvalidValue
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote
from zExceptions import BadRequest
from ZPublisher.HTTPRequest import HTTPRequest

import re


API_STEP = re.compile(r"/(\+\+|%2B%2B)api\1")


@dataclass(frozen=True)
class Addresses:
    """The site's addresses, as seen from one host."""

    root_path: str
    root_url: str
    section_urls: tuple[tuple[str, str], ...]  # Path and address
    is_guess: bool = False  # Nothing tells the public address of a Volto site

    @property
    def placeholder(self) -> str | None:
        """The address that a front end must replace with its own, if it is a guess."""
        return self.root_url if self.is_guess else None

    def of(self, path: str) -> str:
        """Return the address of a path. It is empty outside the virtual host."""
        for base, url in around(path, self._bases):
            return url + quote(path[len(base) :], safe="/@")
        return ""

    @cached_property
    def roots(self) -> dict[str, str]:
        """The folders whose sitemap no other one includes, from address to path."""
        roots = {self.of(self.root_path): self.root_path}
        for path, url in sorted(self.section_urls):
            is_included = any(
                is_within(url, root_url) and is_within(path, root_path)
                for root_url, root_path in roots.items()
            )
            if is_within(path, self.root_path) and not is_included:
                roots[url] = path
        return roots

    def root_of(self, path: str) -> str:
        """Return the path of the root whose sitemap is meant to hold an item."""
        address = self.of(path)
        found = [
            root
            for url, root in self.roots.items()
            if is_within(path, root) and is_within(address, url)
        ]
        return max(found, key=len, default=self.root_path)

    @cached_property
    def _bases(self) -> dict[str, tuple[str, str]]:
        bases = [(self.root_path, self.root_url), *self.section_urls]
        return {path: (path, url) for path, url in bases}


def read_addresses(
    request: HTTPRequest, settings: Settings, section_urls: tuple[tuple[str, str], ...]
) -> Addresses:
    """Return the addresses for a request.

    The public URL wins over the request's host, unless that is a subsite's own host.
    """
    path = settings.site_path
    virtual_root = "/".join(request.other.get("VirtualRootPhysicalPath", ()))
    is_subsite = len(virtual_root) > len(path)
    if is_subsite:
        path = virtual_root
    elif settings.defaults.public_url:
        return Addresses(path, settings.defaults.public_url, section_urls)
    elif settings.headless and "VirtualRootPhysicalPath" not in request.other:
        return Addresses(path, VOLTO_DEFAULT_URL, section_urls, is_guess=True)
    try:
        url = base_address(API_STEP.sub("", request.physicalPathToURL(path)))
    except InvalidValue:
        raise BadRequest("The request's host is not a valid host name.") from None
    # Only the API's virtual host is Volto's. Classic UI lies elsewhere, as under
    # /ClassicUI, and a proxy rule sends nothing but the sitemap past the front end.
    is_guess = settings.headless and not (is_subsite or _is_for_the_api(request))
    if is_guess and not request["URL"].endswith(SITEMAP_NAME):
        url = origin(url)
    return Addresses(path, url, section_urls, is_guess)


def _is_for_the_api(request: HTTPRequest) -> bool:
    return bool(API_STEP.search(request.get("PATH_INFO", "")))
