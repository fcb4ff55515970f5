"""The part of `migrate` that needs Zope."""

from AccessControl.SecurityManagement import newSecurityManager
from AccessControl.users import system
from collections.abc import Iterable
from collections.abc import Iterator
from collections.abc import Sequence
from collective.newssitemap.cli.console import progress
from collective.newssitemap.cli.console import Refusal
from collective.newssitemap.tools.export.items import OldItem
from collective.newssitemap.tools.export.items import read_paths
from contextlib import contextmanager
from pathlib import Path
from Testing.makerequest import makerequest
from typing import Any
from zc.lockfile import LockError
from ZConfig import ConfigurationError
from ZODB.POSException import ConflictError
from zope.component.hooks import site
from zope.globalrequest import setRequest
from zope.i18n import translate
from Zope2.Startup.run import make_wsgi_app

import click
import transaction
import Zope2


COMMIT_EVERY = 500


@contextmanager
def opened_site(zope_conf: str, site_id: str) -> Iterator[Any]:
    try:
        make_wsgi_app({}, zope_conf)
    except LockError:
        raise Refusal(
            "The database is in use. Stop the instance, or use ZEO."
        ) from None
    except ConfigurationError as error:
        raise Refusal(f"{zope_conf}: {error}") from None
    app = makerequest(Zope2.app())
    app.REQUEST["PARENTS"] = [app]
    setRequest(app.REQUEST)
    newSecurityManager(None, system)
    try:
        portal = app.unrestrictedTraverse(site_id, None)
        if getattr(portal, "meta_type", "") != "Plone Site":
            sites = ", ".join(app.objectIds("Plone Site")) or "none"
            raise Refusal(f"There is no Plone site {site_id!r}. Sites: {sites}.")
        with site(portal):
            yield portal
    except ConflictError:
        raise Refusal("Someone changed the same content. Run it again.") from None
    finally:
        transaction.abort()
        app._p_jar.db().close()


def migrate(portal: Any, exports: Sequence[Path], apply: bool) -> tuple[int, int]:
    """Print the steps, and count the changes and the remarks."""
    # Plone's modules need Zope to be configured first.
    from collective.newssitemap.controlpanel.settings import is_installed
    from collective.newssitemap.migration.run import Migration
    from collective.newssitemap.migration.steps import Attention

    def in_batches(items: Iterable[OldItem]) -> Iterator[OldItem]:
        for count, item in enumerate(items, 1):
            yield item
            if count % COMMIT_EVERY == 0:
                finish()
                portal._p_jar.cacheGC()

    def finish() -> None:
        if apply:
            transaction.get().note("news-sitemap migrate")
            transaction.commit()

    if not is_installed(portal):
        raise Refusal("Install the News sitemap add-on in that site first.")
    migration = Migration(lambda: progress(read_paths(exports), "Reading the export"))
    changes = remarks = 0
    for step in migration.steps(in_batches(migration.old.items()), apply):
        is_remark = isinstance(step, Attention)
        kind = "attention" if is_remark else "change"
        click.echo(f"{kind:9} {step.path}: {translate(step.text)}")
        remarks += is_remark
        changes += not is_remark
    finish()
    return changes, remarks
