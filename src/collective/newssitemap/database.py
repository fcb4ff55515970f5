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


class SecondConnection:
    """The connection of `as_committed`. Opening one costs more than reading an item."""

    def __init__(self) -> None:
        self.is_shared = False
        self._root: Any = None

    def root_for(self, root: Any) -> Any:
        """Return Zope's root on this connection, in a request of its own."""
        if self._root is None:
            self.connection = root._p_jar.db().open(TransactionManager())
            own_root = _on_connection(self.connection, root)
            self._root = _with_a_request_like(getRequest(), own_root)
        return self._root

    def close(self) -> None:
        """Give the connection back, if it was opened."""
        if self._root is not None:
            self._root = None
            self.connection.transaction_manager.abort()
            self.connection.close()


@contextmanager
def sharing_one_connection() -> Iterator[None]:
    """Let all calls of `as_committed` in this block use one connection."""
    shared = of_this_transaction(SecondConnection)
    shared.is_shared = True
    try:
        yield
    finally:
        shared.is_shared = False
        shared.close()


@contextmanager
def as_committed(item: Any) -> Iterator[Any]:
    """Give the item and its folders as they are without this transaction's changes.

    They are on another connection, which has transactions of its own. They also get a
    request of their own, because Dexterity caches persistent objects on a request.
    """
    second = of_this_transaction(SecondConnection)
    if not second.is_shared:
        second = SecondConnection()
    request = getRequest()
    try:
        root, *below = (
            aq_base(each)
            for each in reversed(aq_chain(aq_inner(item)))
            if not isinstance(each, RequestContainer)
        )
        found = second.root_for(root)
        setRequest(found.REQUEST)
        for child in below:
            found = _on_connection(second.connection, child).__of__(found)
        yield found
    finally:
        setRequest(request)
        if not second.is_shared:
            second.close()


def after_commit(portal: PloneSite, work: Callable[[PloneSite], object]) -> None:
    """Have `run_apart` called once this transaction is committed."""

    def hook(is_committed: bool) -> None:
        if is_committed:
            run_apart(portal, work)

    transaction.get().addAfterCommitHook(hook)


def run_apart(portal: PloneSite, work: Callable[[PloneSite], object]) -> None:
    """Call `work` with the site on another connection. It writes by `commit_step`."""
    if is_new(portal):
        return  # A rollback has taken the site away again.
    with as_committed(portal) as own, site(own):
        work(own)
    portal._p_jar.newTransaction(None)  # So that a script sees the result


def commit_step(portal: PloneSite, step: Callable[..., Result], *args: Any) -> Result:
    """Commit one short step of the work of `run_apart`, and retry on a conflict."""
    for attempt in portal._p_jar.transaction_manager.attempts(ATTEMPTS):
        with attempt as own_transaction:
            own_transaction.note(f"{__package__}: {step.__name__}")  # For the undo log
            result = step(*args)
    return result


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
