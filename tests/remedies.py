"""Situations in which a status offers a remedy, for Classic UI and Volto alike.

Each is set up through the REST API. A test then reads the article's status as each
of `VIEWERS`, and follows the remedy as that viewer.
"""

from collections.abc import Callable
from collections.abc import Collection
from datetime import datetime
from datetime import timedelta
from datetime import timezone
from typing import NamedTuple


SETTINGS, SITE = "@controlpanels/news-sitemap", "@controlpanels/site"
# From a viewer's name to the roles
VIEWERS = {
    "author": ["Owner"],
    "editor": ["Editor"],
    "reviewer": ["Reviewer", "Reader"],
    "administrator": ["Site Administrator"],
    "manager": ["Manager"],
}
ADMINISTRATORS = {"administrator", "manager"}
EDITORS = {"author", "editor", *ADMINISTRATORS}
REVIEWERS = {"reviewer", *ADMINISTRATORS}
# From the end of a note to the only role that the person whom it names is sure to have
NAMED_ROLES = {
    "ask someone who may edit the article.": "Editor",
    "ask an editor of that section or a site administrator.": "Editor",
    "ask a reviewer.": "Reviewer",
    "ask a site administrator.": "Site Administrator",
    "ask a user who has the Manager role.": "Manager",
}


class Stage:
    """A new published folder. `rest(method, path, **body)` acts as a Manager.

    Situations change the settings and robots.txt, which the caller must put back.
    """

    def __init__(self, rest, name, folder_type):
        self.rest, self.folder_type = rest, folder_type
        self.folder = self.add("", name, folder_type)

    def add(self, folder, name, portal_type, transition="publish", **fields):
        body = {"@type": portal_type, "id": name, "title": name, **fields}
        self.rest("POST", folder, **body)
        path = f"{folder}/{name}".lstrip("/")
        if transition:
            self.rest("POST", f"{path}/@workflow/{transition}")
        return path

    def article(self, transition="publish", **fields):
        return self.add(self.folder, "story", "News Item", transition, **fields)

    def after(self, path, **changes):
        """An article, once something else was changed."""
        self.rest("PATCH", path, **changes)
        return self.article()


class Situation(NamedTuple):
    """`make` gives the article's path. Its status then has a note with `code`."""

    make: Callable[[Stage], str]
    code: str
    linked: set[str]  # The viewers who get a link. The others learn whom to ask.
    field: str  # The field that the link opens, or "state" for the workflow's control
    value: object  # What mends it there: a transition, a value, or a function for one
    submitters: Collection[str] = ()  # Their link is only for the transition "submit".


def in_days(days):
    moment = datetime.now(timezone.utc) + timedelta(days=days)
    return moment.isoformat(timespec="seconds")


def tagged(stage):
    stage.rest("PATCH", SETTINGS, excluded_tags=["Sponsored"])
    return stage.article(subjects=["Sponsored"])


def outside_the_folders(stage):
    press = stage.add(stage.folder, "press", stage.folder_type)
    return stage.after(SETTINGS, only_folders=[f"/{press}"])


SITUATIONS = {
    "draft": Situation(
        lambda s: s.article(None),
        "state",
        set(VIEWERS),
        "state",
        "publish",
        submitters={"author", "editor"},
    ),
    "submitted": Situation(
        lambda s: s.article("submit"), "state", REVIEWERS, "state", "publish"
    ),
    "submitted with an embargo": Situation(
        lambda s: s.article("submit", effective=in_days(3)),
        "scheduled",
        REVIEWERS,
        "effective",
        None,
    ),
    "state not chosen": Situation(
        lambda s: s.after(SETTINGS, published_states=["external"]),
        "state",
        ADMINISTRATORS,
        "published_states",
        ["published"],
    ),
    "type not chosen": Situation(
        lambda s: s.after(SETTINGS, portal_types=["Event"]),
        "type",
        ADMINISTRATORS,
        "portal_types",
        ["News Item"],
    ),
    "outside the folders": Situation(
        outside_the_folders, "outside_folders", ADMINISTRATORS, "only_folders", []
    ),
    "excluded": Situation(
        lambda s: s.article(news_exclude=True),
        "excluded",
        EDITORS,
        "news_exclude",
        False,
    ),
    "excluded Tag": Situation(tagged, "excluded", EDITORS, "subjects", []),
    "excluded section": Situation(
        lambda s: s.after(s.folder, news_section_exclude=True),
        "section_excluded",
        EDITORS,
        "news_section_exclude",
        False,
    ),
    "expired": Situation(
        lambda s: s.article(effective=in_days(-1.5), expires=in_days(-1)),
        "expired",
        EDITORS,
        "expires",
        None,
    ),
    "scheduled": Situation(
        lambda s: s.article(effective=in_days(3)),
        "scheduled",
        EDITORS,
        "effective",
        None,
    ),
    "too old": Situation(
        lambda s: s.article(effective=in_days(-9)),
        "too_old",
        EDITORS,
        "effective",
        lambda: in_days(-1),
    ),
    "blocked by robots.txt": Situation(
        lambda s: s.after(SITE, robots_txt="User-agent: *\nDisallow: /*/story"),
        "robots_blocked",
        ADMINISTRATORS,
        "robots_txt",
        "User-agent: *\nDisallow:",
    ),
}
