"""All besides its own row that bears on an article: settings, sections, addresses."""

from collective.newssitemap.choices import Choices
from collective.newssitemap.listing.catalog import Rows
from collective.newssitemap.listing.record import Record
from collective.newssitemap.protocol.addresses import base_address
from collective.newssitemap.protocol.addresses import is_within
from collective.newssitemap.protocol.values import InvalidValue
from collective.newssitemap.settings import read_settings
from collective.newssitemap.settings import Settings
from collective.newssitemap.settings import VOLTO_DEFAULT_URL
from dataclasses import dataclass
from functools import cached_property
from plone import api
from typing import NamedTuple
from urllib.parse import quote
from zExceptions import BadRequest
from ZPublisher.HTTPRequest import HTTPRequest

import re


API_STEP = re.compile(r"/(\+\+|%2B%2B)api\1")


class Section(NamedTuple):
    path: str
    title: str
    choices: Choices


@dataclass(frozen=True)
class Site:
    settings: Settings
    root_path: str
    root_url: str
    sections: tuple[Section, ...]

    def sections_around(self, path: str) -> list[Section]:
        """Nearest first. An item that is a section counts as part of it."""
        found = []
        while path and self.sections:
            if section := self._section_at.get(path):
                found.append(section)
            path = path.rpartition("/")[0]
        return found

    def address(self, path: str) -> str:
        """The public address of a path. Empty if it lies outside the virtual host."""
        for section in self.sections_around(path):
            if section.choices.public_url:
                return _join(section.choices.public_url, path, section.path)
        if is_within(path, self.root_path):
            return _join(self.root_url, path, self.root_path)
        return ""

    @property
    def roots(self) -> dict[str, str]:
        """Address to path, for the site and the sections that live elsewhere."""
        elsewhere = {
            choices.public_url: path
            for path, _, choices in self.sections
            if choices.public_url and not is_within(choices.public_url, self.root_url)
        }
        return {self.root_url: self.root_path, **elsewhere}

    @cached_property
    def _section_at(self) -> dict[str, Section]:
        return {section.path: section for section in self.sections}


def read_site(rows: Rows, request: HTTPRequest) -> Site:
    settings = read_settings()
    root_path, root_url = _root(settings, request)
    records = {path: Record.unpack(packed) for path, _, packed, _ in rows.sections()}
    sections = (Section(path, r.title, r.section) for path, r in records.items())
    return Site(settings, root_path, root_url, tuple(sorted(sections)))


def _root(settings: Settings, request: HTTPRequest) -> tuple[str, str]:
    path = api.portal.get().getPhysicalPath()
    virtual_root = request.other.get("VirtualRootPhysicalPath", ())
    if settings.choices.public_url:
        return "/".join(path), settings.choices.public_url
    if settings.headless and not virtual_root:
        return "/".join(path), VOLTO_DEFAULT_URL
    path = max(path, virtual_root, key=len)
    url = API_STEP.sub("", request.physicalPathToURL(path))
    try:
        return "/".join(path), base_address(url)
    except InvalidValue:
        raise BadRequest("The request's host is not a valid host name.") from None


def _join(base_url: str, path: str, base_path: str) -> str:
    return base_url + quote(path[len(base_path) :], safe="/@")
