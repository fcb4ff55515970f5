"""One article's status in words, for the pages and for REST alike."""

from AccessControl import Unauthorized
from collective.newssitemap.behaviors import vocabularies
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.listing import newsarticle
from collective.newssitemap.listing.article import Article
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.permissions import VIEW_STATUS
from collective.newssitemap.status import briefs
from collective.newssitemap.status import reasons
from collective.newssitemap.status.advice import advise
from collective.newssitemap.status.clock import Clock
from collective.newssitemap.status.details import authors_detail
from collective.newssitemap.status.details import Detail
from collective.newssitemap.status.details import sitemap_details
from collective.newssitemap.status.links import Links
from collective.newssitemap.status.links import may
from collective.newssitemap.status.links import Note
from collective.newssitemap.status.remedies import explain_reason
from collective.newssitemap.store.record import Section
from functools import cached_property
from plone.dexterity.content import DexterityContent
from Products.CMFCore.permissions import ModifyPortalContent
from Products.CMFCore.permissions import View
from typing import Any
from typing import NamedTuple


def section_summary(section: Section) -> str:
    """Return what a section sets, in one line."""
    values = section.values
    parts = []
    if values.exclude:
        parts.append(say(_("Excluded")))
    if values.name:
        parts.append(values.name)
    if values.language:
        parts.append(vocabularies.language_label(values.language))
    if values.genres:
        parts.append(vocabularies.short_labels(values.genres))
    if values.access:
        parts.append(vocabularies.short_labels([values.access]))
    if values.public_url:
        parts.append(values.public_url)
    return ", ".join(parts)


def may_read_status(item: DexterityContent) -> bool:
    """Return whether the viewer is an owner, editor or reviewer who may view it."""
    return may(item, View, VIEW_STATUS) or may(item, View, ModifyPortalContent)


def require_status_access(item: DexterityContent) -> None:
    """Refuse all other viewers. A view's registration can name one permission only."""
    if not may_read_status(item):
        raise Unauthorized("You may not read the Google News status of this item.")


class Preview(NamedTuple):
    """The picture, at an address on the viewer's host, and its original size."""

    url: str
    width: int | None
    height: int | None


class Explanation:
    """An article's status as the viewer may know it, in the viewer's language."""

    def __init__(
        self, item: DexterityContent, sitemaps: HostSitemaps, clock: Clock, links: Links
    ) -> None:
        self.article = Article(item, clock.request)
        self.status = self.article.status(sitemaps)
        self.clock = clock
        self.now = sitemaps.now
        self.links = links
        self.url = item.absolute_url()
        self.title = self.status.title or item.Title() or item.getId()

    @property
    def group(self) -> str:
        """The list that it belongs to. A scheduled article waits only for its date."""
        if self.status.listed:
            return "listed"
        if self.status.reasons == (Reason.SCHEDULED,):
            return "scheduled"
        return "left_out"

    @cached_property
    def reasons(self) -> list[Note]:
        """All reasons that apply."""
        notes = []
        for reason in self._reasons_to_tell:
            note = explain_reason(reason, self.article, self.clock, self.links)
            if reason is Reason.SCHEDULED and Reason.STATE in self.status.reasons:
                # The note on its state has said whom to ask.
                message = reasons.sentence(reason, self.article, self.clock)
                note = note._replace(message=message)
            notes.append(note)
        return notes

    @property
    def brief(self) -> str:
        """Until when it is listed, or a few words for each reason why it is not."""
        if self.status.listed:
            return self.sentence
        return " · ".join(
            briefs.brief(reason, self.article, self.clock)
            for reason in self._reasons_to_tell
        )

    @property
    def sentence(self) -> str:
        """Until when it is listed, or the first reason why it is not."""
        if self.reasons:
            return self.reasons[0].message
        until = self.clock.moment_with_zone(self.article.verdict.end)
        return say(_("Listed until ${until}."), until=until)

    @property
    def advice(self) -> list[Note]:
        """What would make the article do better, whether it is listed or not."""
        markup_failed = self._has_our_markup and self._news_article is None
        return advise(self.article, self.clock, self.links, markup_failed)

    def repair(self, name: object) -> bool:
        """Do what a note's button says, and return whether the viewer has that one."""
        for note in self.advice:
            for repair in note.repairs:
                if repair.name == name:
                    repair.run()
                    return True
        return False

    @property
    def preview(self) -> Preview | None:
        """The picture that Google gets."""
        image = self.article.image
        if image is None:
            return None
        url = self.clock.request.physicalPathToURL(image.path)
        url += image.picture.scale_path
        return Preview(url, image.picture.width, image.picture.height)

    @property
    def details_heading(self) -> str:
        """The heading above `details`."""
        if self.status.listed:
            return say(_("What Google gets"))
        return say(_("What Google would get"))

    @cached_property
    def details(self) -> list[Detail]:
        """The values and their sources."""
        from_the_sitemap = sitemap_details(self.article, self.clock)
        return [*from_the_sitemap, authors_detail(self._news_article)]

    @cached_property
    def texts(self) -> dict[str, str]:
        """The text of each value in the sitemap, by name."""
        details = sitemap_details(self.article, self.clock)
        return {detail.name: detail.text for detail in details}

    @cached_property
    def _reasons_to_tell(self) -> list[Reason]:
        found = dict.fromkeys(self.status.reasons)
        if Reason.STATE in found:
            # That a draft is private goes without saying, but its embargo does not.
            found.pop(Reason.PRIVATE, None)
            if self.article.verdict.start > self.now:
                found[Reason.SCHEDULED] = None
        return list(found)

    @cached_property
    def _has_our_markup(self) -> bool:
        is_readable = not self.article.verdict.record.failed
        return is_readable and newsarticle.is_wanted(self.article)

    @cached_property
    def _news_article(self) -> dict[str, Any] | None:
        """The markup that its page has, or will have once it is public."""
        if not self._has_our_markup:
            return None
        return newsarticle.read(self.article)
