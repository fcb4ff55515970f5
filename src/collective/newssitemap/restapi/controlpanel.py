"""The settings at @controlpanels/news-sitemap."""

from collective.newssitemap.controlpanel.form import settings_schema
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.interfaces import IBrowserLayer
from plone.restapi.controlpanels import RegistryConfigletPanel
from plone.supermodel import model
from zope.component import adapter
from zope.interface import Interface


@adapter(Interface, IBrowserLayer)
class ControlPanel(RegistryConfigletPanel):
    """Reads and writes the registry records."""

    schema_prefix = PREFIX
    configlet_id = "news-sitemap"
    configlet_category_id = "Products"

    @property
    def schema(self) -> type[model.Schema]:
        """The fields to show."""
        return settings_schema()
