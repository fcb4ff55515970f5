"""The fixtures of the tests that need Plone. Unit tests must not import this."""

from datetime import datetime
from datetime import timedelta
from datetime import timezone
from plone.app.testing import setRoles
from plone.app.testing import TEST_USER_ID
from pytest_plone import fixtures_factory
from tests.layers import FUNCTIONAL
from tests.loopback import look_up_loopback_only
from tests.newsroom import Newsroom
from zope.event import notify
from zope.traversing.interfaces import BeforeTraverseEvent

import gc
import pytest
import socket
import time_machine
import transaction


MONDAY = datetime(2027, 3, 1, 12, tzinfo=timezone.utc)

globals().update(fixtures_factory([(FUNCTIONAL, "functional")]))
# A star import skips names with an underscore, and the layer's keeper has one.
keep_layer = globals().pop("_keep_functional_session")


@pytest.fixture(scope="session")
def fewer_collections(functional_session):
    """Looking through all of Plone for garbage would take a tenth of the time."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture
def clock(fewer_collections, functional):
    # The layer's cache is so small that each request would load the site again.
    functional["zodbDB"].setCacheSize(30_000)
    setRoles(functional["portal"], TEST_USER_ID, ["Manager"])
    # ZODB numbers transactions by the clock. After this one, they only count up.
    transaction.commit()
    with time_machine.travel(MONDAY.timestamp(), tick=True) as traveller:
        yield traveller


@pytest.fixture
def wait(clock):
    """Commit, and then move the clock on."""

    def wait(days=0, **more):
        transaction.commit()
        clock.shift(timedelta(days, **more))

    return wait


@pytest.fixture
def newsroom(functional, clock):
    portal = functional["portal"]
    notify(BeforeTraverseEvent(portal, functional["request"]))
    return Newsroom(portal)


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", look_up_loopback_only)
