"""Opens a site from the command line, without a server."""

from AccessControl.SecurityManagement import newSecurityManager
from AccessControl.users import system
from collections.abc import Iterator
from collective.newssitemap.tools.messages import UnusableInput
from contextlib import contextmanager
from Testing.makerequest import makerequest
from typing import Any
from zc.lockfile import LockError
from ZConfig import ConfigurationError
from ZODB.POSException import ConflictError
from zope.component.hooks import site
from zope.globalrequest import setRequest
from Zope2.Startup.run import make_wsgi_app

import transaction
import Zope2


@contextmanager
def opened_site(zope_conf: str, site_id: str) -> Iterator[Any]:
    """Start Zope, and make the site active. What is not committed is dropped."""
    try:
        make_wsgi_app({}, zope_conf)
    except LockError:
        raise UnusableInput(
            "The database is in use. Stop the instance, or use ZEO."
        ) from None
    except ConfigurationError as error:
        raise UnusableInput(f"{zope_conf}: {error}") from None
    app = makerequest(Zope2.app())
    app.REQUEST["PARENTS"] = [app]
    setRequest(app.REQUEST)
    newSecurityManager(None, system)
    try:
        portal = app.unrestrictedTraverse(site_id, None)
        if getattr(portal, "meta_type", "") != "Plone Site":
            sites = ", ".join(app.objectIds("Plone Site")) or "none"
            raise UnusableInput(f"There is no Plone site {site_id!r}. Sites: {sites}.")
        with site(portal):
            yield portal
    except ConflictError:
        raise UnusableInput("Someone changed the same content. Run it again.") from None
    finally:
        transaction.abort()
        app._p_jar.db().close()
