from plone.app.contenttypes.testing import PLONE_APP_CONTENTTYPES_FIXTURE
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
    "plone.app.iterate",
    "plone.app.multilingual",
    "plone.exportimport",
    "plone.volto",
)


class NewsSitemapLayer(PloneSandboxLayer):
    defaultBases = (PLONE_APP_CONTENTTYPES_FIXTURE,)

    def setUpZope(self, app, configurationContext):
        VirtualHostMonster().addToContainer(app)
        for name in (*OPTIONAL, "collective.newssitemap"):
            self.loadZCML(package=importlib.import_module(name))

    def setUpPloneSite(self, portal):
        portal.portal_workflow.setDefaultChain("simple_publication_workflow")
        applyProfile(portal, "plone.restapi:default")
        applyProfile(portal, "collective.newssitemap:default")


FUNCTIONAL = FunctionalTesting(
    bases=(NewsSitemapLayer(), WSGI_SERVER_FIXTURE), name="NewsSitemap:Functional"
)
