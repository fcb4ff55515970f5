"""Prints the CPU seconds, the peak memory and the articles held by a chore."""

from collections.abc import Iterator
from demo import instance
from pathlib import Path
from resource import getrusage
from resource import RUSAGE_SELF
from typing import Any

import json
import sys
import time
import transaction


FOLDER = "subsite-0"


def reindex(portal: Any) -> None:
    portal.portal_catalog.reindexIndex("Subject", None)


def rebuild(portal: Any) -> None:
    portal.portal_catalog.clearFindAndRebuild()


def update_security(portal: Any) -> None:
    published = portal.portal_workflow.simple_publication_workflow.states.published
    published.setPermission("Modify portal content", False, ["Manager", "Reviewer"])
    portal.portal_workflow.updateRoleMappings()


def tag(portal: Any) -> None:
    for article in tagged(portal):
        article.notifyModified()
        article.reindexObject(idxs=["Subject", "modified"])


def tag_and_reindex_all(portal: Any) -> None:
    for article in tagged(portal):
        article.reindexObject()


def rename(portal: Any) -> None:
    portal.manage_renameObject(FOLDER, "archive")


def tagged(portal: Any) -> Iterator[Any]:
    """Each article with a new Tag, and a savepoint after every 100."""
    for count, name in enumerate(list(portal[FOLDER]), 1):
        article = portal[FOLDER][name]
        article.subject += ("archive",)
        yield article
        if count % 100 == 0:
            transaction.savepoint(optimistic=True)


CHORES = {
    chore.__name__: chore
    for chore in (reindex, rebuild, update_security, tag, tag_and_reindex_all, rename)
}


def main(home: Path, chore: str) -> None:
    instance.start(home)
    held = []

    class Counter:
        """ZODB calls a synchronizer when all hooks before the commit have run."""

        def beforeCompletion(self, _transaction: object) -> None:
            changed = portal._p_jar._registered_objects
            held.append(sum(type(each).__name__ == "NewsItem" for each in changed))

        afterCompletion = newTransaction = staticmethod(lambda _transaction: None)

    with instance.plone_site() as portal:
        counter = Counter()
        transaction.manager.registerSynch(counter)
        start = time.process_time()
        CHORES[chore](portal)
        transaction.commit()
        seconds = time.process_time() - start
    portal._p_jar.db().close()
    print(json.dumps([seconds, getrusage(RUSAGE_SELF).ru_maxrss / 1024, held[0]]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
