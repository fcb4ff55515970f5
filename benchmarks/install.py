"""Prints the seconds of each bare addColumn and each install, on a built site."""

from demo import instance
from pathlib import Path

import json
import sys
import time
import transaction


def main(home: Path, rounds: int) -> None:
    instance.start(home)
    from plone.base.utils import get_installer

    seconds: dict[str, list[float]] = {"addColumn": [], "install": []}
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
    portal._p_jar.db().close()
    print(json.dumps(seconds))


main(Path(sys.argv[1]), int(sys.argv[2]))
