"""Prints the seconds of each bare addColumn and each install, and the peak memory."""

from demo import instance
from pathlib import Path
from resource import getrusage
from resource import RUSAGE_SELF

import json
import sys
import time
import transaction


def main(home: Path, rounds: int) -> None:
    instance.start(home)
    from plone.base.utils import get_installer

    seconds: dict[str, list[float]] = {"addColumn": [], "install": []}
    peaks = {}
    with instance.plone_site() as portal:
        installer, catalog = (
            get_installer(portal, portal.REQUEST),
            portal.portal_catalog,
        )
        installer.uninstall_product("collective.newssitemap")
        transaction.commit()
        actions = {
            "addColumn": lambda: catalog.addColumn("bare"),
            "install": lambda: installer.install_product("collective.newssitemap"),
        }
        for _ in range(rounds):
            for name, action in actions.items():
                portal._p_jar.cacheMinimize()
                start = time.perf_counter()
                action()
                # It writes all that a commit would, and it can be taken back.
                transaction.savepoint()
                seconds[name].append(time.perf_counter() - start)
                transaction.abort()
                peaks.setdefault(name, getrusage(RUSAGE_SELF).ru_maxrss / 1024)
    portal._p_jar.db().close()
    print(json.dumps([seconds, peaks]))


main(Path(sys.argv[1]), int(sys.argv[2]))
