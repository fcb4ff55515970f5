"""One article's status in words, for the pages and for REST alike."""

from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.sitemaps import Sitemaps
from collective.newssitemap.listing.status import article_status
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.status.advice import advise
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.details import Detail
from collective.newssitemap.status.details import read_details
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import Note
from collective.newssitemap.status.reasons import explain_reason
from functools import cached_property
from plone.dexterity.content import DexterityContent
from typing import NamedTuple


class Preview(NamedTuple):
    """The picture, at an address on the viewer's host, and its original size."""

    url: str
    width: int
    height: int


class Explanation:
    """All texts are in the viewer's language."""

    def __init__(
        self, item: DexterityContent, sitemaps: Sitemaps, clock: Clock, links: Links
    ) -> None:
        self.article = Article(item, clock.request)
        self.status = article_status(self.article, sitemaps)
        self.clock = clock
        self.links = links
        self.url = item.absolute_url()
        self.title = self.status.title or item.Title() or item.getId()

    @cached_property
    def reasons(self) -> list[Note]:
        """All reasons that apply."""
        reasons = self.status.reasons
        # That a draft is private goes without saying, and sharing is no remedy.
        if Reason.STATE in reasons:
            reasons = tuple(each for each in reasons if each is not Reason.PRIVATE)
        return [
            explain_reason(r, self.article, self.clock, self.links) for r in reasons
        ]

    @property
    def sentence(self) -> str:
        """Until when it is listed, or the first reason why it is not."""
        if self.reasons:
            return self.reasons[0].message
        until = self.clock.moment_with_zone(self.article.verdict.end)
        return say(_("Listed until ${until}."), until=until)

    @property
    def advice(self) -> list[Note]:
        """What could be better."""
        return list(advise(self.article, self.clock, self.links))

    @property
    def preview(self) -> Preview | None:
        """The picture that Google gets."""
        if (image := self.article.image) is None:
            return None
        url = self.clock.request.physicalPathToURL(image.path)
        url += image.scale_path(self.article.verdict.settings.allowed_sizes)
        return Preview(url, image.picture.width, image.picture.height)

    @property
    def details_heading(self) -> str:
        """The heading above `details`."""
        listed = self.status.listed
        return say(_("What Google gets") if listed else _("What Google would get"))

    @cached_property
    def details(self) -> list[Detail]:
        """The values and their sources."""
        return read_details(self.article, self.clock)

    @property
    def texts(self) -> dict[str, str]:
        """The text of each of the `details`, by name."""
        return {detail.name: detail.text for detail in self.details}
