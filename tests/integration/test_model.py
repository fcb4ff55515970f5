"""Random editorial actions and clock moves, against Plone's own anonymous search.

The oracle knows no rule of the add-on. An article's date is the first moment at which
that search found it. So nobody here back-dates or re-dates: test_routines has those.
"""

from AccessControl.SecurityManagement import getSecurityManager
from AccessControl.SecurityManagement import noSecurityManager
from AccessControl.SecurityManagement import setSecurityManager
from DateTime import DateTime
from datetime import datetime
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant
from hypothesis.stateful import rule
from hypothesis.stateful import RuleBasedStateMachine
from hypothesis.stateful import run_state_machine_as_test
from itertools import count
from plone import api
from plone.protect import createToken
from tests.schemas import entries

import time
import transaction


HOUR = 3600
articles = st.integers(0, 2)
hours = st.sampled_from([1, 2, 23, 47, 48])


class Newsdesk(RuleBasedStateMachine):
    def __init__(self, newsroom, clock):
        super().__init__()
        self.newsroom, self.clock, self.portal = newsroom, clock, newsroom.portal
        self.names = map("a{}".format, count())
        self.first_found, self.excluded = {}, set()
        self.desk, self.section = newsroom.folder("desk"), newsroom.folder("section")
        self.set_section(False)
        # The registry's cache on the request outlives an abort.
        self.choose_types(True)
        self.articles = [self.new_article() for _ in range(3)]
        self.publish_or_retract(0, False)
        self.publish_or_retract(1, True)

    def new_article(self):
        return self.newsroom.draft(next(self.names), self.desk)

    def teardown(self):
        transaction.abort()
        # The catalog's cache on the request would outlive the abort.
        self.portal.REQUEST.other.pop("__catalog_cache__", None)

    def search(self):
        """What a visitor finds now, by UID."""
        manager = getSecurityManager()
        noSecurityManager()
        brains = list(self.portal.portal_catalog(portal_type="News Item"))
        setSecurityManager(manager)
        for brain in brains:
            self.first_found.setdefault(brain.UID, time.time())
        return {brain.UID: brain.getURL() for brain in brains}

    def has_appeared(self, article):
        self.search()
        return article.UID() in self.first_found

    @rule(span=hours)
    def wait(self, span):
        # All embargoes end on the hour, so looking once an hour misses nothing.
        for _ in range(span):
            self.clock.shift(HOUR)
            self.search()

    @rule(number=articles, from_menu=st.booleans())
    def publish_or_retract(self, number, from_menu):
        article = self.articles[number]
        transition = (
            "retract" if api.content.get_state(article) == "published" else "publish"
        )
        if from_menu:
            view = api.content.get_view("content_status_modify", article)
            self.portal.REQUEST.form["_authenticator"] = createToken()
            view(transition)
        else:
            api.content.transition(article, transition)

    @rule()
    def publish_recursively(self):
        service = api.content.get_view("POST_application_json_@workflow", self.desk)
        service.transition = "publish"
        service.recurse_transition([self.desk], "", {}, include_children=True)

    @rule(number=articles, span=hours)
    def set_or_move_the_embargo(self, number, span):
        if not self.has_appeared(article := self.articles[number]):
            self.newsroom.edit(
                article, effective_date=DateTime(time.time() + span * HOUR)
            )
            self.wait(1)

    @rule(number=articles)
    def clear_the_date(self, number):
        self.wait(1)
        self.newsroom.edit(self.articles[number], effective_date=None)

    @rule(number=articles, version=st.integers(0, 5))
    def revert(self, number, version):
        article, versions = self.articles[number], self.portal.portal_repository
        if not (history := versions.getHistoryMetadata(article)):
            return
        version %= history.getLength(countPurged=False)
        date = versions.retrieve(article, version).object.effective()
        if not (self.has_appeared(article) and date > self.first_found[article.UID()]):
            self.wait(1)
            versions.revert(article, version)

    @rule(original=articles, number=articles)
    def copy(self, original, number):
        copy = api.content.copy(self.articles[original], self.desk, next(self.names))
        self.newsroom.edit(copy, expiration_date=None)
        api.content.delete(self.articles[number])
        self.articles[number] = copy

    @rule(number=articles, span=hours)
    def set_expiry(self, number, span):
        if self.has_appeared(article := self.articles[number]):
            # At half past, because Plone's search counts in minutes.
            date = DateTime(time.time() + (span - 0.5) * HOUR)
            self.newsroom.edit(article, expiration_date=date)

    @rule(number=articles)
    def toggle_exclusion(self, number):
        article = self.articles[number]
        self.newsroom.edit(
            article, news_exclude=not getattr(article, "news_exclude", False)
        )

    @rule(number=articles)
    def move(self, number):
        article = self.articles[number]
        target = self.desk if article.aq_parent == self.section else self.section
        self.articles[number] = api.content.move(article, target, id=next(self.names))

    @rule(number=articles)
    def replace(self, number):
        api.content.delete(self.articles[number])
        self.articles[number] = self.new_article()

    @rule(excluded=st.booleans())
    def set_section(self, excluded):
        self.newsroom.edit(self.section, news_section_exclude=excluded)

    @rule(chosen=st.booleans())
    def choose_types(self, chosen):
        self.type_chosen = chosen
        self.newsroom.configure(portal_types=["News Item"] if chosen else [])

    @invariant()
    def lists_what_visitors_first_found_in_the_last_48_hours(self):
        found = self.search()
        expected = {
            found[uid]: self.first_found[uid]
            for article in self.articles
            if (uid := article.UID()) in found
            and time.time() < self.first_found[uid] + 48 * HOUR
            and self.type_chosen
            and not getattr(article, "news_exclude", False)
            and not (
                article.aq_parent == self.section and self.section.news_section_exclude
            )
        }
        body = self.portal.restrictedTraverse("news-sitemap.xml")()
        assert expected == {
            loc: datetime.fromisoformat(tags["publication_date"]).timestamp()
            for loc, tags in entries(body).items()
            if tags
        }


def test_the_sitemap_follows_plones_own_search(newsroom, clock):
    run_state_machine_as_test(
        lambda: Newsdesk(newsroom, clock),
        settings=settings(max_examples=30, stateful_step_count=25),
    )
