"""A site with Mosaic. Its ZCML changes every page, so these tests run on their own."""

from plone.app.testing import applyProfile
from plone.app.testing import FunctionalTesting
from plone.app.testing import PloneSandboxLayer
from plone.testing.zope import WSGI_SERVER_FIXTURE
from tests.layers import NeighboursLayer

import plone.app.mosaic


class MosaicLayer(PloneSandboxLayer):
    defaultBases = (NeighboursLayer(),)

    def setUpZope(self, app, configurationContext):
        self.loadZCML(package=plone.app.mosaic)

    def setUpPloneSite(self, portal):
        applyProfile(portal, "plonetheme.barceloneta:default")
        applyProfile(portal, "plone.app.mosaic:default")


MOSAIC = FunctionalTesting(
    bases=(MosaicLayer(), WSGI_SERVER_FIXTURE), name="Mosaic:Functional"
)
