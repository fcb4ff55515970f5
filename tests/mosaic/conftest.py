from pytest_plone import fixtures_factory
from tests.fixtures import *  # noqa: F403
from tests.mosaic.layer import MOSAIC


globals().update(fixtures_factory([(MOSAIC, "functional")]))
