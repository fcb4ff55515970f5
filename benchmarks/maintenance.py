"""Prints the CPU seconds and the peak memory of a chore on the catalog."""

from demo import instance
from pathlib import Path
from resource import getrusage
from resource import RUSAGE_SELF

import json
import sys
import time
import transaction


def main(home: Path, chore: str) -> None:
    instance.start(home)
    with instance.plone_site() as portal:
        start = time.process_time()
        if chore == "rebuild":
            portal.portal_catalog.clearFindAndRebuild()
        else:
            portal.portal_catalog.reindexIndex("Subject", None)
        transaction.commit()
        seconds = time.process_time() - start
    portal._p_jar.db().close()
    print(json.dumps([seconds, getrusage(RUSAGE_SELF).ru_maxrss / 1024]))


main(Path(sys.argv[1]), sys.argv[2])
