"""What the add-on needs of ZODB: the state before a transaction, and work after it."""

from Acquisition import aq_base
from Acquisition import aq_chain
from Acquisition import aq_inner
from collections.abc import Callable
from collections.abc import Iterator
from contextlib import contextmanager
from Products.CMFPlone.Portal import PloneSite
from Testing.makerequest import makerequest
from transaction import TransactionManager
from typing import Any
from typing import TypeVar
from zope.component.hooks import site
from zope.globalrequest import getRequest
from zope.globalrequest import setRequest
from zope.interface import directlyProvidedBy
from zope.interface import directlyProvides
from ZPublisher.BaseRequest import RequestContainer

import transaction


ATTEMPTS = 50
# What traversal has put on a request about its host and its language
REQUEST_VARIABLES = ("SERVER_URL", "VirtualRootPhysicalPath", "LANGUAGE")

Result = TypeVar("Result")


def is_new(item: Any) -> bool:
    """Return whether this transaction made the item."""
    return getattr(aq_base(item), "_p_mtime", None) is None


def is_changed(item: Any) -> bool:
    """Return whether this transaction made or changed the item."""
    item = aq_base(item)
    if item._p_changed or item._p_jar is None:
        return True
    # A savepoint resets `_p_changed`, and ZODB has no public way to ask for its items.
    savepoint = item._p_jar._savepoint_storage
    return savepoint is not None and item._p_oid in savepoint.index


def depend_on(item: Any) -> None:
    """Make this transaction conflict with any other that changes the item."""
    if not is_new(item):
        item._p_jar.readCurrent(aq_base(item))


@contextmanager
def as_committed(item: Any) -> Iterator[Any]:
    """Give the item and its folders as they are without this transaction's changes.

    They are on another connection, which has transactions of its own. They also get a
    request of their own, because Dexterity caches persistent objects on a request.
    """
    connection = item._p_jar.db().open(TransactionManager())
    request = getRequest()
    try:
        chain = [aq_base(each) for each in reversed(aq_chain(aq_inner(item)))]
        root, *below = (
            _on_connection(connection, each)
            for each in chain
            if not isinstance(each, RequestContainer)
        )
        found = _with_a_request_like(request, root)
        setRequest(found.REQUEST)
        for child in below:
            found = child.__of__(found)
        yield found
    finally:
        setRequest(request)
        connection.transaction_manager.abort()
        connection.close()


def after_commit(portal: PloneSite, work: Callable[[PloneSite], None]) -> None:
    """Have `run_apart` called once this transaction is committed."""

    def hook(is_committed: bool) -> None:
        if is_committed:
            run_apart(portal, work)

    transaction.get().addAfterCommitHook(hook)


def run_apart(portal: PloneSite, work: Callable[[PloneSite], None]) -> None:
    """Call `work` with the site on another connection. It writes by `commit_step`."""
    if is_new(portal):
        return  # A rollback has taken the site away again.
    with as_committed(portal) as own, site(own):
        work(own)
    portal._p_jar.newTransaction(None)  # So that a script sees the result


def commit_step(portal: PloneSite, step: Callable[..., Result], *args: Any) -> Result:
    """Commit one short step of the work of `run_apart`, and retry on a conflict."""
    return portal._p_jar.transaction_manager.run(lambda: step(*args), ATTEMPTS)


def of_this_transaction(kind: type[Result]) -> Result:
    """Return the one instance of a class that lasts as long as the transaction."""
    current = transaction.get()
    try:
        return current.data(kind)
    except KeyError:
        current.set_data(kind, kind())
        return current.data(kind)


def _on_connection(connection: Any, item: Any) -> Any:
    if is_new(item):
        return item
    name = item._p_jar.db().database_name  # A site may lie in a mounted database.
    return connection.get_connection(name).get(item._p_oid)


def _with_a_request_like(model: Any, root: Any) -> Any:
    """Return Zope's root in a new request, with the model's host and browser layers."""
    root = makerequest(root)
    request = root.REQUEST
    request["PARENTS"] = [root]
    if model is not None:
        directlyProvides(request, directlyProvidedBy(model))
        for name in REQUEST_VARIABLES:
            if name in model.other:
                request.other[name] = model.other[name]
    return root
