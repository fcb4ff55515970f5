"""Test layers for packages that build on this one. They need plone.app.testing."""

from plone.app.contenttypes.testing import PLONE_APP_CONTENTTYPES_FIXTURE
from plone.app.testing import applyProfile
from plone.app.testing import FunctionalTesting
from plone.app.testing import IntegrationTesting
from plone.app.testing import PloneSandboxLayer
from typing import Any

import collective.newssitemap


class NewsSitemapLayer(PloneSandboxLayer):
    """A site with Plone's content types, its simple workflow, and this add-on."""

    defaultBases = (PLONE_APP_CONTENTTYPES_FIXTURE,)

    def setUpZope(self, app: Any, configurationContext: Any) -> None:
        """Load the package's ZCML."""
        self.loadZCML(package=collective.newssitemap)

    def setUpPloneSite(self, portal: Any) -> None:
        """Install the add-on."""
        portal.portal_workflow.setDefaultChain("simple_publication_workflow")
        applyProfile(portal, "collective.newssitemap:default")


FIXTURE = NewsSitemapLayer()
INTEGRATION_TESTING = IntegrationTesting(
    bases=(FIXTURE,), name="NewsSitemap:Integration"
)
FUNCTIONAL_TESTING = FunctionalTesting(bases=(FIXTURE,), name="NewsSitemap:Functional")
