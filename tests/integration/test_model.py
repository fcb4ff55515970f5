"""Random editorial actions and clock moves, against a plain model of the rules."""

from dataclasses import dataclass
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
from tests.schemas import entries

import math
import time
import transaction


HOUR = 3600
articles = st.integers(0, 2)
hours = st.sampled_from([1, 23, 24, 47, 48])


@dataclass
class Article:
    item: object
    public: bool = False
    first_public: float = math.inf
    embargo: float = 0
    expires: float = math.inf
    excluded: bool = False
    in_section: bool = False


class Newsdesk(RuleBasedStateMachine):
    def __init__(self, newsroom, clock):
        super().__init__()
        self.newsroom, self.clock, self.names = (
            newsroom,
            clock,
            map("a{}".format, count()),
        )
        self.section = newsroom.folder("section")
        self.set_section(False)
        # The registry's cache on the request outlives an abort.
        self.choose_types(True)
        self.articles = [self.new_article() for _ in range(3)]
        self.publish_or_retract(0, False)
        self.publish_or_retract(1, True)

    def new_article(self):
        return Article(self.newsroom.draft(next(self.names)))

    def teardown(self):
        transaction.abort()

    @rule(span=hours)
    def wait(self, span):
        self.clock.shift(span * HOUR)

    @rule(number=articles, from_menu=st.booleans())
    def publish_or_retract(self, number, from_menu):
        article = self.articles[number]
        if from_menu and article.item.effective_date is None:
            article.item.setEffectiveDate(DateTime())
        api.content.transition(article.item, "retract" if article.public else "publish")
        article.public = not article.public
        article.first_public = min(article.first_public, time.time())

    @rule(number=articles, span=hours)
    def schedule(self, number, span):
        # At half past, when nothing else happens that could have filled the date in.
        article = self.articles[number]
        article.embargo = time.time() + (span - 0.5) * HOUR
        self.newsroom.edit(article.item, effective_date=DateTime(article.embargo))

    @rule(number=articles, span=hours)
    def set_expiry(self, number, span):
        article = self.articles[number]
        article.expires = time.time() + span * HOUR
        self.newsroom.edit(article.item, expiration_date=DateTime(article.expires))

    @rule(number=articles)
    def toggle_exclusion(self, number):
        article = self.articles[number]
        article.excluded = not article.excluded
        self.newsroom.edit(article.item, news_exclude=article.excluded)

    @rule(number=articles)
    def move(self, number):
        article = self.articles[number]
        article.in_section = not article.in_section
        target = self.section if article.in_section else self.newsroom.portal
        article.item = api.content.move(article.item, target, id=next(self.names))

    @rule(number=articles)
    def replace(self, number):
        api.content.delete(self.articles[number].item)
        self.articles[number] = self.new_article()

    @rule(excluded=st.booleans())
    def set_section(self, excluded):
        self.section_excluded = excluded
        self.newsroom.edit(self.section, news_section_exclude=excluded)

    @rule(chosen=st.booleans())
    def choose_types(self, chosen):
        self.type_chosen = chosen
        self.newsroom.configure(portal_types=["News Item" if chosen else "Event"])

    @invariant()
    def lists_what_the_model_lists(self):
        now = time.time()
        expected = {
            article.item.absolute_url(): date
            for article in self.articles
            if (date := max(article.first_public, article.embargo)) <= now
            and now < min(date + 48 * HOUR, article.expires)
            and self.type_chosen
            and article.public
            and not article.excluded
            and not (article.in_section and self.section_excluded)
        }
        body = self.newsroom.portal.restrictedTraverse("news-sitemap.xml")()
        assert expected == {
            loc: datetime.fromisoformat(tags["publication_date"]).timestamp()
            for loc, tags in entries(body).items()
            if tags
        }


def test_the_sitemap_follows_the_model(newsroom, clock):
    run_state_machine_as_test(
        lambda: Newsdesk(newsroom, clock),
        settings=settings(max_examples=40, stateful_step_count=25),
    )
