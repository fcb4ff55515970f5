"""One verdict in words."""

from collective.newssitemap.i18n import _
from collective.newssitemap.listing.dates import Basis
from collective.newssitemap.listing.site import Section
from collective.newssitemap.listing.verdict import Origin
from collective.newssitemap.listing.verdict import Reason
from collective.newssitemap.listing.verdict import Verdict
from collective.newssitemap.protocol.writing import write_date
from collective.newssitemap.status.clock import Clock
from plone import api
from typing import NamedTuple
from zope.i18n import translate
from zope.i18nmessageid import Message


SENTENCES = {
    None: _("Listed until ${until}"),
    Reason.TYPE: _("Not listed: its type is not one of the chosen content types"),
    Reason.WORKING_COPY: _("Not listed: it is a working copy"),
    Reason.STATE: _("Not listed: its state, “${state}”, does not count as published"),
    Reason.PRIVATE: _("Not listed: anonymous visitors cannot view it"),
    Reason.EXCLUDED: _("Not listed: it is excluded on its Google News tab"),
    Reason.SECTION_EXCLUDED: _("Not listed: the section “${section}” is excluded"),
    Reason.NOINDEX: _("Not listed: its SEO settings say noindex"),
    Reason.NO_ADDRESS: _("Not listed: its address is too long, or on another host"),
    Reason.CANONICAL_ELSEWHERE: _("Not listed: its canonical URL is ${canonical}"),
    Reason.LANGUAGE_COPY: _(
        "Not listed here: all languages share it, and only the default one lists it"
    ),
    Reason.NO_TITLE: _("Not listed: it has no title"),
    Reason.EXPIRED: _("Not listed: its Expiration Date is ${until}"),
    Reason.SCHEDULED: _("Scheduled for ${published}"),
    Reason.NOT_INDEXED: _("Not listed: the catalog has no record of it. Save it once"),
}
TOO_OLD = {
    Basis.PUBLISHING_DATE: _("Not listed: its Publishing Date is ${day}"),
    Basis.GOING_PUBLIC: _("Not listed: it was first published on ${day}"),
    Basis.CREATED: _("Not listed: it has no Publishing Date and was created on ${day}"),
}
ORIGINS = {
    Origin.ARTICLE: _("This article"),
    Origin.TAGS: _("Its Tags"),
    Origin.SETTINGS: _("The news sitemap settings"),
    Origin.PLONE: _("The site"),
    Basis.PUBLISHING_DATE: _("Its Publishing Date"),
    Basis.GOING_PUBLIC: _("When it was first published"),
    Basis.CREATED: _("When it was created"),
}
CHOSEN_VALUES = {
    "name": _("Publication name"),
    "language": _("Language"),
    "genres": _("Genres"),
    "access": _("Access"),
    "keywords": _("Keywords"),
}
REMEDIES = {
    Reason.WORKING_COPY: (_("Open"), "view"),
    Reason.LANGUAGE_COPY: (_("Open"), "view"),
    Reason.STATE: (_("Change state"), "content_status_history"),
    Reason.PRIVATE: (_("Sharing"), "@@sharing"),
    Reason.NO_ADDRESS: (_("Rename"), "object_rename"),
}


class Link(NamedTuple):
    label: str
    url: str


class Value(NamedTuple):
    name: str
    label: str
    value: str | tuple[str, ...]
    source: str

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ", ".join(self.value)


class Explanation:
    def __init__(self, verdict: Verdict, clock: Clock, now: int) -> None:
        self.verdict = verdict
        self.clock = clock
        self.request = clock.request
        self.reason = next(iter(verdict.reasons(now)), None)
        self.url = self.request.physicalPathToURL(verdict.path)
        self.title = verdict.record.title or verdict.path.rpartition("/")[2]

    @property
    def sentence(self) -> str:
        verdict, record = self.verdict, self.verdict.record
        too_old = self.reason is Reason.TOO_OLD
        ends = record.expires if self.reason is Reason.EXPIRED else verdict.until
        section = self._excluded_section
        workflow = api.portal.get_tool("portal_workflow")
        state = workflow.getTitleForStateOnType(record.state, record.portal_type)
        return self._say(
            TOO_OLD[verdict.basis] if too_old else SENTENCES[self.reason],
            until=self.clock.moment(ends or 0),
            published=self.clock.moment(verdict.published),
            day=self.clock.day(verdict.published),
            state=translate(state, domain="plone", context=self.request),
            section=section.title if section else "",
            canonical=record.canonical_url,
        )

    @property
    def remedy(self) -> Link | None:
        if self.reason is None:
            return None
        if self.reason is Reason.TYPE:
            url = f"{api.portal.get().absolute_url()}/@@news-sitemap-controlpanel"
            return Link(self._say(_("Settings")), url)
        if self.reason is Reason.SECTION_EXCLUDED and self._excluded_section:
            url = self.request.physicalPathToURL(self._excluded_section.path)
            return Link(self._say(_("Edit the section")), f"{url}/edit")
        label, view = REMEDIES.get(self.reason, (_("Edit"), "edit"))
        return Link(self._say(label), f"{self.url}/{view}")

    @property
    def values(self) -> list[Value]:
        """What Google gets, or would get if the article were listed."""
        verdict, news, own = self.verdict, self.verdict.news, Origin.ARTICLE
        published = write_date(news.publication_date)
        rows = [
            ("title", _("Title"), news.title, own),
            ("loc", _("Address"), verdict.loc, verdict.choice("public_url")[1]),
            ("publication_date", _("Publication date"), published, verdict.basis),
            *(
                (name, label, getattr(news, name), verdict.choice(name)[1])
                for name, label in CHOSEN_VALUES.items()
            ),
            ("stock_tickers", _("Stock tickers"), news.stock_tickers, own),
            ("image", _("Image"), verdict.image, own),
        ]
        return [
            Value(name, self._say(label), value, self._source(origin))
            for name, label, value, origin in rows
        ]

    @property
    def _excluded_section(self) -> Section | None:
        return next((s for s in self.verdict.sections if s.choices.exclude), None)

    def _source(self, origin: Origin | Basis | Section) -> str:
        if isinstance(origin, Section):
            return self._say(_("The section “${section}”"), section=origin.title)
        return self._say(ORIGINS[origin])

    def _say(self, message: Message, **mapping: str) -> str:
        return translate(Message(message, mapping=mapping), context=self.request)
