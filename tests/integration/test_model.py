"""Random editorial actions and clock moves, against Plone's own anonymous search.

An article's date is the first moment at which that search found it. The oracle knows
only two things besides: which date a person entered, and what a copy is.

Actions happen on the hour and the checks at half past, so the hour names a moment.
"""

from AccessControl.SecurityManagement import getSecurityManager
from AccessControl.SecurityManagement import noSecurityManager
from AccessControl.SecurityManagement import setSecurityManager
from collective.newssitemap import api as news
from collective.newssitemap.dates import tracking
from collective.newssitemap.listing.sitemaps import HostSitemaps
from collective.newssitemap.status.differences import Comparison
from collective.newssitemap.store.trees import RECENT_DAYS
from collective.newssitemap.store.trees import SHARDS
from collective.newssitemap.store.trees import Store
from contextlib import contextmanager
from dataclasses import dataclass
from DateTime import DateTime
from datetime import datetime
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant
from hypothesis.stateful import precondition
from hypothesis.stateful import rule
from hypothesis.stateful import RuleBasedStateMachine
from hypothesis.stateful import run_state_machine_as_test
from itertools import count
from pathlib import Path
from plone import api
from plone.app.dexterity.behaviors.metadata import IPublication
from plone.exportimport.exporters.content import ContentExporter
from plone.exportimport.importers.content import ContentImporter
from plone.protect import createToken
from tempfile import TemporaryDirectory
from tests.routes import REST_SHIFTS_DATES
from tests.schemas import entries
from ZODB.POSException import ConflictError
from zope.lifecycleevent import Attributes
from zope.lifecycleevent import modified

import pytest
import time
import transaction


HOUR = 3600
YEAR = 365 * 24 * HOUR
# Here, a Document has no workflow, so it is as public as its folder.
TYPES = ["News Item", "News Item", "Document"]
articles = st.integers(0, 2)
hours = st.sampled_from([1, 2, 23, 47])
names = map("a{}".format, count())


def hour_of(moment=None):
    return int((moment.timestamp() if moment else time.time()) // HOUR)


@dataclass
class Copy:
    date: int  # Of the original, as the title
    title: str
    is_rewritten: bool = False
    appeared: int | None = None  # With whatever title
    own_title: str = ""  # The one that visitors saw before it got the original's back


class Newsdesk(RuleBasedStateMachine):
    def __init__(self, newsroom, clock):
        super().__init__()
        self.newsroom, self.clock, self.portal = newsroom, clock, newsroom.portal
        self.appeared = {}  # By UID, as the next four
        self.entered = {}  # A back-dating, or None for "when it next appears"
        self.copies = {}
        self.redated = set()
        self.given = {}  # The dates that the add-on has given, and that have passed
        with self.action():
            self.desk = newsroom.folder(next(names))
            self.section = newsroom.folder(next(names), news_section_exclude=False)
            newsroom.configure(portal_types=TYPES[1:])
            self.type_chosen = True
            self.articles = [self.new_article(number) for number in range(3)]
            api.content.transition(self.articles[0], "publish")

    def teardown(self):
        transaction.abort()
        api.content.delete(objects=[self.desk, self.section], check_linkintegrity=False)
        transaction.commit()

    def new_article(self, number):
        return self.newsroom.draft(next(names), self.desk, TYPES[number])

    @contextmanager
    def action(self):
        self.wait(1)
        self.clock.move_to((hour_of() + 1) * HOUR)
        yield
        transaction.commit()
        self.search()
        self.clock.shift(HOUR // 2)

    def search(self):
        """What a visitor finds now, by UID."""
        manager = getSecurityManager()
        noSecurityManager()
        self.portal.REQUEST.other.pop("__catalog_cache__", None)
        brains = list(self.portal.portal_catalog(portal_type=TYPES))
        setSecurityManager(manager)
        for uid in (brain.UID for brain in brains):
            if uid in self.entered:
                self.appeared[uid] = self.entered.pop(uid) or hour_of()
                if uid in self.copies and not self.copies[uid].is_rewritten:
                    del self.copies[uid]
            self.appeared.setdefault(uid, hour_of())
            if uid in self.copies and hour_of() < self.copies[uid].date:
                del self.copies[uid]  # It has come out before its original.
            if uid in self.copies:
                self.copies[uid].appeared = self.copies[uid].appeared or hour_of()
        return {brain.UID: brain.getURL() for brain in brains}

    def date(self, article):
        copy = self.copies.get(article.UID())
        if copy and not copy.is_rewritten:
            return copy.date
        return self.appeared.get(article.UID())

    def enter(self, article, hour):
        article.setEffectiveDate(hour and DateTime(hour * HOUR))
        modified(article, Attributes(IPublication, "IPublication.effective"))

    def follow_the_title(self, article, before):
        uid, title = article.UID(), article.title
        copy, date = self.copies.get(uid), self.date(article)
        if copy is None or title == before:
            return
        if title == copy.title:
            if copy.is_rewritten and uid in self.appeared:
                copy.own_title = before
            copy.is_rewritten = False
        elif title == copy.own_title:
            copy.is_rewritten = True
        elif not copy.is_rewritten and hour_of() < (copy.appeared or hour_of()) + 48:
            copy.is_rewritten, copy.own_title = True, ""
            self.appeared.pop(uid, None)
        if self.date(article) != date:
            self.given.pop(uid, None)

    def is_at_the_limit(self, article):
        """Seconds would decide whether it is still rewritten in time."""
        copy = self.copies.get(article.UID())
        return copy is not None and copy.appeared == hour_of() - 48

    @rule(span=hours)
    def wait(self, span):
        # All embargoes end on the hour, so looking once an hour misses nothing.
        for _ in range(span):
            self.clock.move_to((hour_of() + 1.5) * HOUR)
            self.search()

    @rule(days=st.sampled_from([9, 90]))
    def pause_until_old_records_are_pruned(self, days):
        self.wait(51)  # By then, each embargo has ended.
        self.clock.shift(days * 24 * HOUR)
        for _ in range(RECENT_DAYS + 1):
            self.clock.shift(24 * HOUR)
            with self.action():
                store = Store.of(self.portal)
                store.count_today()
        for shard in range(SHARDS):
            store.prune(shard)
        transaction.commit()

    @rule(number=st.integers(0, 1), from_menu=st.booleans())
    def publish_or_retract(self, number, from_menu):
        with self.action():
            self.toggle(self.articles[number], from_menu)

    @rule(name=st.sampled_from(["desk", "section"]))
    def close_or_open_a_folder(self, name):
        with self.action():
            self.toggle(getattr(self, name), from_menu=False)

    @rule(number=articles)
    def edit_while_the_folder_is_closed(self, number):
        folder = self.articles[number].aq_parent
        with self.action():
            self.toggle(folder, from_menu=False)
        self.rewrite(number)
        with self.action():
            self.toggle(folder, from_menu=False)

    def toggle(self, item, from_menu):
        is_published = api.content.get_state(item) == "published"
        transition = "retract" if is_published else "publish"
        if from_menu:
            self.portal.REQUEST.form["_authenticator"] = createToken()
            api.content.get_view("content_status_modify", item)(transition)
        else:
            api.content.transition(item, transition)

    @rule()
    def publish_recursively(self):
        with self.action():
            service = api.content.get_view("POST_application_json_@workflow", self.desk)
            service.transition = "publish"
            service.recurse_transition([self.desk], "", {}, include_children=True)

    @rule(number=articles, offset=st.sampled_from([-100, -5, 0, 1, 23, 50]))
    def backdate_redate_or_set_an_embargo(self, number, offset):
        article = self.articles[number]
        with self.action():
            hour, date = hour_of() + offset, article.effective_date
            if hour not in (self.date(article), date and hour_of(date.asdatetime())):
                self.enter(article, hour)
                self.redated.add(article.UID())
                self.entered[article.UID()] = hour if offset < 0 else None
                self.given.pop(article.UID(), None)

    @rule(number=articles, loses_a_conflict=st.booleans())
    def clear_the_date(self, number, loses_a_conflict):
        article = self.articles[number]
        if loses_a_conflict:
            self.enter(article, None)
            news.status(article)
            transaction.get().addBeforeCommitHook(self.conflict)
            with pytest.raises(ConflictError):
                transaction.commit()
            transaction.abort()
        with self.action():
            self.enter(article, None)
            self.entered.pop(article.UID(), None)

    def conflict(self):
        raise ConflictError

    @rule(number=articles)
    def try_an_embargo_and_roll_back(self, number):
        article = self.articles[number]
        with self.action():
            article.reindexObject()
            savepoint = transaction.savepoint()
            self.enter(article, hour_of() + 1)
            news.status(article)
            savepoint.rollback()

    @rule(number=articles, version=st.integers(0, 5))
    def revert(self, number, version):
        article, versions = self.articles[number], self.portal.portal_repository
        history = versions.getHistoryMetadata(article)
        with self.action():
            uid, date, title = article.UID(), article.effective_date, article.title
            # Which of several dates comes back is for the next action.
            has_one_date = uid in self.appeared and uid not in self.redated
            if history and has_one_date and not self.is_at_the_limit(article):
                self.revert_to(article, version % history.getLength(countPurged=False))
                if article.effective_date != date:
                    self.entered.pop(uid, None)
                self.follow_the_title(article, title)

    def revert_to(self, article, version):
        uid = article.UID()
        self.portal.portal_repository.revert(article, version)
        # An import saves versions before it sets the UID.
        setattr(article, "_plone.uuid", uid)

    @rule(number=articles, offset=st.sampled_from([-100, 0, 23]))
    def redate_by_mistake_and_revert(self, number, offset):
        article, uid = self.articles[number], self.articles[number].UID()
        with self.action():
            has_appeared = uid in self.appeared and uid not in self.entered
            self.newsroom.edit(article, effective_date=article.effective_date)
            self.portal.portal_repository.save(article)
        date = article.effective_date
        if not has_appeared or (date and hour_of(date.asdatetime()) >= hour_of()):
            return
        version, before = article.version_id, (self.appeared[uid], self.copies.get(uid))
        with self.action():
            self.enter(article, hour_of() + offset)
        with self.action():
            self.revert_to(article, version)
            self.redated.add(uid)
            assert (self.appeared[uid], self.copies.get(uid)) == before

    @rule(number=articles, rewritten=st.booleans())
    def copy(self, number, rewritten):
        original = self.articles[number]
        with self.action():
            self.search()
            self.articles[number] = copy = api.content.copy(original, self.desk)
            self.note_copy(copy, original)
            if rewritten:
                self.retitle(copy, next(names))
            api.content.delete(original, check_linkintegrity=False)

    @rule(number=articles, rewritten=st.booleans())
    def read_and_post_by_rest(self, number, rewritten):
        original, name = self.articles[number], next(names)
        with self.action():
            self.search()
            read = self.newsroom.rest(original.absolute_url()).json()
            body = {key: read[key] for key in ("@type", "title", "news_dates")}
            body |= {"id": name, "title": name if rewritten else original.title}
            self.newsroom.rest(self.desk.absolute_url(), "POST", json=body)
            self.articles[number] = copy = self.desk[name]
            self.note_copy(copy, original)
            self.follow_the_title(copy, original.title)
            api.content.delete(original, check_linkintegrity=False)

    def note_copy(self, copy, original):
        date, status = self.date(original), news.status(original)
        if date is None and "scheduled" in status.reasons:
            date = hour_of(status.published)
        if date is not None:
            self.copies[copy.UID()] = Copy(date, original.title)

    def retitle(self, article, title):
        before = article.title
        if not self.is_at_the_limit(article):
            self.newsroom.edit(article, title=title)
            self.follow_the_title(article, before)

    @rule(number=articles)
    def rewrite(self, number):
        with self.action():
            self.retitle(self.articles[number], next(names))

    @rule(number=articles)
    def type_the_originals_title_back(self, number):
        copy = self.copies.get(self.articles[number].UID())
        with self.action():
            if copy:
                self.retitle(self.articles[number], copy.title)

    @rule(from_menu=st.booleans())
    def publish_while_the_clock_is_a_year_ahead(self, from_menu):
        with self.action():
            api.content.delete(self.articles[0], check_linkintegrity=False)
            self.clock.shift(YEAR)
            self.articles[0] = article = self.new_article(0)
            self.toggle(article, from_menu)
            transaction.commit()
            self.clock.shift(-YEAR)
            self.enter(article, None)

    @rule(number=articles, span=st.sampled_from([None, -30, 1, 23]))
    def set_or_clear_the_expiry(self, number, span):
        with self.action():
            # At a quarter to, because Plone's search counts in minutes.
            date = span and DateTime((hour_of() + span - 0.25) * HOUR)
            self.newsroom.edit(self.articles[number], expiration_date=date)

    @rule(number=articles)
    def toggle_exclusion(self, number):
        article = self.articles[number]
        with self.action():
            self.newsroom.edit(article, news_exclude=not article.news_exclude)

    @rule(number=articles)
    def move(self, number):
        article = self.articles[number]
        target = self.desk if article.aq_parent == self.section else self.section
        with self.action():
            self.articles[number] = api.content.move(article, target, id=next(names))

    @rule(number=articles)
    def replace(self, number):
        with self.action():
            api.content.delete(self.articles[number], check_linkintegrity=False)
            self.articles[number] = self.new_article(number)

    @precondition(lambda self: not REST_SHIFTS_DATES)
    @rule()
    def export_and_import(self):
        paths = ["/".join(article.getPhysicalPath()) for article in self.articles]
        with self.action(), TemporaryDirectory() as folder:
            ContentExporter(self.portal).export_data(Path(folder))
            api.content.delete(objects=self.articles, check_linkintegrity=False)
            transaction.commit()
            ContentImporter(self.portal).import_data(Path(folder))
            self.articles = list(map(self.portal.unrestrictedTraverse, paths))
            for uid, copy in self.copies.items():
                # An export has the dates, and not how they came about.
                copy.own_title, copy.appeared = "", self.appeared.get(uid)

    @rule(excluded=st.booleans())
    def set_section(self, excluded):
        with self.action():
            self.newsroom.edit(self.section, news_section_exclude=excluded)

    @rule(chosen=st.booleans())
    def choose_types(self, chosen):
        with self.action():
            self.type_chosen = chosen
            self.newsroom.configure(portal_types=TYPES[1:] if chosen else [])

    @invariant()
    def a_date_that_has_passed_is_final(self):
        for article in self.articles:
            uid, date = article.UID(), news.status(article).published
            if uid not in self.entered and date and date.timestamp() <= time.time():
                assert self.given.setdefault(uid, date) == date
            else:
                assert uid not in self.given

    @invariant()
    def the_scan_passes_over_no_recent_article(self):
        since = (hour_of() - 3) * HOUR
        for article in self.articles:
            if tracking.is_older(article, since):
                assert (self.date(article) or 0) * HOUR < since

    @invariant()
    def no_article_differs_from_its_record(self):
        assert Comparison(HostSitemaps(self.portal.REQUEST)).differences() == {}

    @invariant()
    def reading_again_changes_nothing(self):
        before = self.portal.restrictedTraverse("news-sitemap.xml")()
        news.read_again(self.portal)
        transaction.commit()
        assert self.portal.restrictedTraverse("news-sitemap.xml")() == before

    @invariant()
    def lists_what_visitors_first_found_in_the_last_48_hours(self):
        found, is_excluded = self.search(), self.section.news_section_exclude
        expected = {
            found[article.UID()]: self.date(article)
            for article in self.articles
            if article.UID() in found
            and hour_of() < self.date(article) + 48
            and self.type_chosen
            and not article.news_exclude
            and not (article.aq_parent == self.section and is_excluded)
        }
        body = self.portal.restrictedTraverse("news-sitemap.xml")()
        assert expected == {
            loc: hour_of(datetime.fromisoformat(tags["publication_date"]))
            for loc, tags in entries(body).items()
            if tags
        }


def test_the_sitemap_follows_plones_own_search(newsroom, clock):
    newsroom.portal.portal_workflow.setChainForPortalTypes(["Document"], [])
    transaction.commit()
    run_state_machine_as_test(
        lambda: Newsdesk(newsroom, clock),
        settings=settings(max_examples=10, stateful_step_count=25, phases=["generate"]),
    )
