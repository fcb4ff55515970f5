"""One item of any age, read from the content itself and not from the catalog."""

from collective.newssitemap.catalog.content import is_public
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.catalog.content import read_article
from collective.newssitemap.catalog.content import read_image
from collective.newssitemap.catalog.times import now
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.images import choose_image
from collective.newssitemap.listing.images import Image
from collective.newssitemap.listing.images import linked_image
from collective.newssitemap.listing.sections import public_urls
from collective.newssitemap.listing.sections import sections_of
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import Verdict
from dataclasses import replace
from functools import cached_property
from plone import api
from plone.dexterity.content import DexterityContent
from ZPublisher.HTTPRequest import HTTPRequest


# With any of these, visitors are not meant to read it.
NOT_PUBLIC = {
    Reason.WORKING_COPY,
    Reason.STATE,
    Reason.PRIVATE,
    Reason.NO_ADDRESS,
    Reason.EXPIRED,
    Reason.SCHEDULED,
}


class Article:
    """The verdict on an item, now and on the request's host."""

    def __init__(self, item: DexterityContent, request: HTTPRequest) -> None:
        settings, sections = read_settings(), sections_of(item)
        self.item = item
        self.verdict = Verdict(
            path_of(item), is_public(item), read_article(item), sections, settings
        )
        self.addresses = read_addresses(request, settings, public_urls(sections))
        self.address = self.addresses.of(self.verdict.page_path)
        self.reasons = self.verdict.reasons(self.address, now())

    @property
    def public(self) -> bool:
        """Whether it is published, past its embargo, and open to anonymous visitors."""
        return not NOT_PUBLIC.intersection(self.reasons)

    @cached_property
    def image(self) -> Image | None:
        """The picture that Google gets."""
        return choose_image(
            self.verdict, self.addresses.of(self.verdict.path), self._find_image
        )

    def _find_image(self, uid: str) -> Image | None:
        search = api.portal.get_tool("portal_catalog").unrestrictedSearchResults
        for brain in search(UID=uid):
            if is_public(item := brain._unrestrictedGetObject()):
                # It may lie in another section, which has an address of its own.
                urls = public_urls(sections_of(item))
                addresses = replace(self.addresses, section_urls=urls)
                return linked_image(path_of(item), read_image(item), addresses)
        return None
