"""The server's side of the stress test."""

from App.config import getConfiguration
from BTrees.IOBTree import IOBTree
from pathlib import Path
from plone import api
from plone.protect.interfaces import IDisableCSRFProtection
from Products.Five.browser import BrowserView
from random import Random
from typing import Any
from ZODB.POSException import ConflictError
from zope.annotation.interfaces import IAnnotations
from zope.interface import alsoProvides

import json
import transaction


NAME_RECORD = "collective.newssitemap.publication_name"
STATES_SETTING = "collective.newssitemap.published_states"
NOTE = "stress action"
ARTICLES = 30


class Editors(BrowserView):
    """Each action notes, in its own transaction, what must be listed afterwards."""

    def act(self, seed: int, then: str = "") -> None:
        """One random action. `then` may be abort, rebuild or scan."""
        alsoProvides(self.request, IDisableCSRFProtection)
        random, articles = Random(seed), self._articles()
        action = random.choice(["toggle", "toggle", "toggle", "rename", "setting"])
        if len(articles) < ARTICLES:
            article = api.content.create(self.context, "News Item", f"a{seed}", "News")
            api.content.transition(article, "publish")
        elif action == "setting":
            api.portal.set_registry_record(NAME_RECORD, f"Post {seed}")
        elif action == "rename":
            api.content.rename(random.choice(articles), f"a{seed}")
        else:
            article = random.choice(articles)
            is_public = api.content.get_state(article) == "published"
            api.content.transition(article, "retract" if is_public else "publish")
        if then == "rebuild":
            self.context.portal_catalog.clearFindAndRebuild()
        if then == "scan":
            states = {*api.portal.get_registry_record(STATES_SETTING)} ^ {"visible"}
            api.portal.set_registry_record(STATES_SETTING, sorted(states))
        log = IAnnotations(self.context).setdefault("stress", IOBTree())
        log[int(self.version()) + 1] = self.truth()
        transaction.get().note(NOTE)
        if then == "abort":
            # So that the caches have seen a state that never comes to be.
            self.context.restrictedTraverse("news-sitemap.xml")()
            transaction.abort()

    def undo(self) -> None:
        """Undo the last action."""
        database = self.context._p_jar.db()
        last = database.undoLog(0, 1)[0]
        database.undo(last["id"])

    def version(self) -> str:
        """The number of the last action that this instance sees."""
        log = IAnnotations(self.context).get("stress")
        return str(log.maxKey() if log else 0)

    def truth(self) -> str:
        """What must be listed, from the objects and not from the catalog."""
        name = api.portal.get_registry_record(NAME_RECORD) or self.context.Title()
        public = [
            a.id for a in self._articles() if api.content.get_state(a) == "published"
        ]
        return json.dumps([[each, name] for each in sorted(public)])

    def history(self) -> str:
        """The truth after each action."""
        return json.dumps(["[]", *IAnnotations(self.context)["stress"].values()])

    def _articles(self) -> list[Any]:
        return self.context.contentValues({"portal_type": "News Item"})


def watch_fetches(event: Any) -> None:
    """Log to a file, which outlives a killed instance."""
    if not event.request.get("ACTUAL_URL", "").endswith("/news-sitemap.xml"):
        return
    error = getattr(event, "exc_info", (None, None))[1]
    parents = event.request.get("PARENTS")
    wrote = (
        parents
        and getattr(parents[-1], "_p_jar", None)
        and parents[-1]._p_jar._registered_objects
    )
    if wrote or isinstance(error, ConflictError):
        with Path(getConfiguration().instancehome, "violations").open("a") as file:
            file.write(f"A fetch wrote {wrote} or conflicted: {error!r}\n")
