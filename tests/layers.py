from collective.newssitemap.testing import FIXTURE
from plone.app.testing import applyProfile
from plone.app.testing import FunctionalTesting
from plone.app.testing import PloneSandboxLayer
from plone.testing.zope import WSGI_SERVER_FIXTURE
from Products.SiteAccess.VirtualHostMonster import VirtualHostMonster

import importlib


# Tests install the profiles of these where they need them.
OPTIONAL = (
    "plone.restapi",
    "plone.app.caching",
    "plone.app.imagecropping",
    "plone.app.iterate",
    "plone.app.multilingual",
    "plone.exportimport",
    "plone.volto",
    "collective.behavior.seo",
    "collective.exportimport",
    "collective.lineage",
    "kitconcept.seo",
)


class NeighboursLayer(PloneSandboxLayer):
    """The package's own layer, and the add-ons that it has to get along with."""

    defaultBases = (FIXTURE,)

    def setUpZope(self, app, configurationContext):
        VirtualHostMonster().addToContainer(app)
        for name in OPTIONAL:
            self.loadZCML(package=importlib.import_module(name))

    def setUpPloneSite(self, portal):
        applyProfile(portal, "plone.restapi:default")


FUNCTIONAL = FunctionalTesting(
    bases=(NeighboursLayer(), WSGI_SERVER_FIXTURE), name="Neighbours:Functional"
)
