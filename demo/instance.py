"""A Zope instance in a folder."""

from collections.abc import Iterable
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from Testing.makerequest import makerequest
from typing import Any
from zope.component.hooks import setSite
from zope.globalrequest import setRequest
from Zope2.Startup.run import make_wsgi_app

import logging
import transaction
import Zope2


ZOPE_CONF = """\
{imports}
instancehome {home}
<environment>
  zope_i18n_compile_mo_files true
</environment>
<zodb_db main>
  mount-point /
  cache-size 30000
  {storage}
</zodb_db>
"""
FILE_STORAGE = """<filestorage>
    path {home}/var/Data.fs
    blob-dir {home}/var/blobs
  </filestorage>"""


def silence_warnings() -> None:
    """Creating a site logs warnings of Plone's own, which would bury the addresses."""
    for name in ("GenericSetup", "Products.MimetypesRegistry", "waitress.queue"):
        logging.getLogger(name).setLevel(logging.ERROR)


def start(home: Path, storage: str = FILE_STORAGE, imports: str = "") -> Any:
    """Start Zope in this process, and return its WSGI application."""
    home = home.resolve()
    (home / "var").mkdir(parents=True, exist_ok=True)
    conf = home / "zope.conf"
    storage = storage.format(home=home)
    conf.write_text(ZOPE_CONF.format(home=home, storage=storage, imports=imports))
    return make_wsgi_app({}, str(conf))


@contextmanager
def plone_site(profiles: Iterable[str] = ()) -> Iterator[Any]:
    """The site `Plone` as its administrator. Changes are committed at the end."""
    from AccessControl.SecurityManagement import newSecurityManager

    app = makerequest(Zope2.app())
    app.REQUEST["PARENTS"] = [app]
    setRequest(app.REQUEST)
    users = app.acl_users
    if users.getUser("admin") is None:
        users._doAddUser("admin", "admin", ["Manager"], [])
    newSecurityManager(None, users.getUser("admin").__of__(users))
    if "Plone" not in app.objectIds():
        _add_site(app, profiles)
        transaction.commit()
    setSite(app.Plone)
    try:
        yield app.Plone
        transaction.commit()
    finally:
        transaction.abort()
        setSite(None)
        setRequest(None)
        app._p_jar.close()


def _add_site(app: Any, profiles: Iterable[str]) -> None:
    from Products.CMFPlone.factory import addPloneSite

    stock = ["plone.app.contenttypes:default", "plonetheme.barceloneta:default"]
    if not version("Products.CMFPlone").startswith(("6.0.", "6.1.")):
        stock.insert(1, "plone.app.layout:default")
    addPloneSite(app, "Plone", "The Harbour Post", extension_ids=[*stock, *profiles])
