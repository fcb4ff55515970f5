"""The examples of docs/dates.rst, and more, against the rule alone."""

from collective.newssitemap.dates import rule
from collective.newssitemap.dates.rule import Publication
from collective.newssitemap.dates.rule import StateChange

import pytest
import subprocess
import sys


HOUR, DAY = 3600, 86400
MONDAY = 1_803_902_400  # 1 March 2027, at noon
TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY = (MONDAY + n * DAY for n in range(1, 6))
LAST_WEEK, NEXT_WEEK, LAST_MONTH = MONDAY - 7 * DAY, MONDAY + 7 * DAY, MONDAY - 30 * DAY


class Article:
    """Written on Monday, unless it says otherwise. Each step takes its time first."""

    def __init__(self, time=MONDAY, state="private", **fields):
        self.history = [StateChange(time, state)]
        self.publication = Publication(time, **fields)
        self.text = "original"

    @classmethod
    def copy_of_last_week(cls):
        copy = cls()
        copy.publication = Publication(MONDAY, copy=rule.Copy(LAST_WEEK, copy.text))
        return copy

    @property
    def periods(self):
        return rule.published_periods(self.history, ["published"])

    @property
    def date(self):
        return rule.settle(self.publication, self.periods).published

    def go(self, time, state):
        self.history.append(StateChange(time, state))
        return self

    def publish(self, time):
        return self.go(time, "published")

    def retract(self, time):
        return self.go(time, "private")

    def change(self, time, **fields):
        self.publication = rule.change(self.publication, self.periods, time, **fields)
        return self

    def enter(self, time, date):
        return self.change(time, effective=date, chosen=time)

    def clear(self, time):
        return self.change(time, effective=None, chosen=None)

    def write(self, time, text):
        self.publication = rule.change_text(
            self.publication, self.periods, time, self.text, text
        )
        self.text = text
        return self


copy = Article.copy_of_last_week

EXAMPLES = {
    "a draft": (Article(), None),
    "submitted on Monday, approved on Thursday": (
        Article().go(MONDAY, "pending").publish(THURSDAY),
        THURSDAY,
    ),
    "now is picked on Monday, approved on Thursday": (
        Article().enter(MONDAY + 600, MONDAY).publish(THURSDAY),
        THURSDAY,
    ),
    "half an hour back, and published at once": (
        Article().enter(MONDAY, MONDAY - 1800).publish(MONDAY + 120),
        MONDAY - 1800,
    ),
    "entered with last month's date": (
        Article().enter(MONDAY, LAST_MONTH).publish(THURSDAY),
        LAST_MONTH,
    ),
    "approved under embargo": (
        Article().enter(MONDAY, FRIDAY).publish(TUESDAY),
        FRIDAY,
    ),
    "approved after its embargo": (
        Article().enter(MONDAY, TUESDAY).publish(FRIDAY),
        FRIDAY,
    ),
    "next week's date is cleared on Thursday": (
        Article().enter(MONDAY, NEXT_WEEK).publish(MONDAY).clear(THURSDAY),
        THURSDAY,
    ),
    "without a workflow, in a folder that is published on Thursday": (
        Article(state="", private=True).change(THURSDAY, private=False),
        THURSDAY,
    ),
    "expired when it is published, until that is cleared": (
        Article(expires=LAST_WEEK).publish(MONDAY).change(THURSDAY, expires=None),
        THURSDAY,
    ),
    "retracted and published again": (
        Article().publish(MONDAY).retract(MONDAY + HOUR).publish(MONDAY + 3 * HOUR),
        MONDAY,
    ),
    "published by mistake last week, and dated anew today": (
        Article(LAST_WEEK)
        .publish(LAST_WEEK)
        .retract(LAST_WEEK + 300)
        .enter(MONDAY, MONDAY)
        .publish(MONDAY),
        MONDAY,
    ),
    "a new date is cleared": (
        Article().publish(MONDAY).enter(THURSDAY, THURSDAY).clear(FRIDAY),
        THURSDAY,
    ),
    "a copy, unchanged": (copy().publish(MONDAY), LAST_WEEK),
    "a copy, changed": (copy().write(MONDAY, "new").publish(TUESDAY), TUESDAY),
    "a copy, changed while it is public": (
        copy().publish(MONDAY).write(TUESDAY, "new"),
        TUESDAY,
    ),
    "a copy, retracted, changed and published again": (
        copy()
        .publish(MONDAY)
        .retract(MONDAY + 300)
        .write(TUESDAY, "new")
        .publish(WEDNESDAY + HOUR),
        WEDNESDAY + HOUR,
    ),
    "a copy, changed and corrected": (
        copy().publish(MONDAY).write(TUESDAY, "new").write(FRIDAY, "newer"),
        TUESDAY,
    ),
    "a copy, changed after two days": (
        copy().publish(MONDAY).write(THURSDAY, "new"),
        LAST_WEEK,
    ),
    "a copy, changed and typed back": (
        copy().write(MONDAY, "new").publish(MONDAY).write(FRIDAY, "original"),
        LAST_WEEK,
    ),
    "a copy that gets its own text again": (
        copy()
        .write(MONDAY, "new")
        .publish(MONDAY)
        .write(FRIDAY, "original")
        .write(SATURDAY, "new"),
        MONDAY,
    ),
    "a copy that is changed again cannot stretch the two days": (
        copy()
        .publish(MONDAY)
        .write(TUESDAY, "new")
        .write(TUESDAY + HOUR, "original")
        .write(WEDNESDAY + HOUR, "other"),
        LAST_WEEK,
    ),
    "an old copy with a new Publishing Date": (
        copy().publish(MONDAY).enter(FRIDAY, FRIDAY),
        FRIDAY,
    ),
}


@pytest.mark.parametrize(("article", "date"), EXAMPLES.values(), ids=EXAMPLES)
def test_googles_date(article, date):
    assert article.date == date


@pytest.mark.parametrize(
    ("effective", "created", "date"),
    [
        (None, MONDAY, THURSDAY),
        (TUESDAY, MONDAY, THURSDAY),  # Filled in when it was submitted
        (LAST_MONTH, MONDAY, LAST_MONTH),
        (FRIDAY, MONDAY, FRIDAY),
        (None, LAST_MONTH, LAST_MONTH),  # Imported
    ],
)
def test_the_date_of_an_article_from_before_the_install(effective, created, date):
    article = Article().go(TUESDAY, "pending").publish(THURSDAY)
    present = Publication(0, effective)
    found = rule.from_history(present, created, article.history, article.periods)
    assert rule.settle(found, article.periods).published == date


@pytest.mark.parametrize(
    ("saved", "effective", "date"),
    [
        (MONDAY, MONDAY, MONDAY),
        (LAST_WEEK, None, MONDAY),  # A draft, whose date Plone filled in later
        (THURSDAY, THURSDAY, THURSDAY),
        (LAST_WEEK, NEXT_WEEK, None),  # With an embargo that was lifted
        (SATURDAY, None, None),
    ],
)
def test_the_date_with_which_visitors_saw_a_version(saved, effective, date):
    earlier = [
        rule.EarlierPublication(THURSDAY, Publication(0, MONDAY, date=MONDAY)),
        rule.EarlierPublication(FRIDAY, Publication(0, THURSDAY, date=THURSDAY)),
    ]
    found = rule.of_a_version(earlier, saved, effective)
    assert (found and found.date) == date


def test_a_change_of_workflow_publishes_nothing():
    history = [StateChange(MONDAY, "visible"), StateChange(FRIDAY, "published", True)]
    assert rule.published_periods(history, ["published"])[0][0] == MONDAY


def test_the_rule_needs_no_plone():
    code = f"import sys, {rule.__name__}; sys.exit('zope.interface' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
