from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.settings import PREFIX
from plone.restapi.controlpanels import RegistryConfigletPanel
from zope.component import adapter
from zope.interface import Interface


@adapter(Interface, IBrowserLayer)
class ControlPanel(RegistryConfigletPanel):
    schema = ISettings
    schema_prefix = PREFIX
    configlet_id = "news-sitemap"
    configlet_category_id = "Products"
