"""The forms of a front end: the settings, and the hints in empty fields."""

from collective.newssitemap.behaviors import ISection
from collective.newssitemap.controlpanel.form import settings_schema
from collective.newssitemap.controlpanel.form import SettingsForm
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import IBrowserLayer
from collective.newssitemap.status.hints import hints
from plone.restapi.controlpanels import RegistryConfigletPanel
from plone.restapi.serializer.controlpanels import ControlpanelSerializeToJson
from plone.restapi.types.interfaces import IJsonSchemaProvider
from plone.supermodel import model
from typing import Any
from zope.component import adapter
from zope.component import getMultiAdapter
from zope.interface import implementer
from zope.interface import Interface
from zope.schema.interfaces import IField


@adapter(Interface, IBrowserLayer)
class ControlPanel(RegistryConfigletPanel):
    """Reads and writes the registry records."""

    schema_prefix = PREFIX
    configlet_id = "news-sitemap"
    configlet_category_id = "Products"

    @property
    def schema(self) -> type[model.Schema]:
        """Return the schema with the fields to show."""
        return settings_schema()


@adapter(ControlPanel)
class Serializer(ControlpanelSerializeToJson):
    """Adds the first fieldset's title and the hints, as Classic UI has them."""

    def __call__(self) -> dict[str, Any]:
        result = super().__call__()
        panel = self.controlpanel
        for name, properties in result["schema"]["properties"].items():
            properties.update(hints(self.schema[name], panel.context, panel.request))
        fieldsets = result["schema"]["fieldsets"]
        if fieldsets:
            fieldsets[0]["title"] = say(SettingsForm.default_fieldset_label)
        return result


@implementer(IJsonSchemaProvider)
@adapter(IField, Interface, IBrowserLayer)
class FieldWithHint:
    """Describes a field of an article or a section in {item}/@types/{type}."""

    def __init__(self, field: Any, context: Any, request: Any) -> None:
        self.field = field
        self.request = request
        self.plain = getMultiAdapter((field, context, request), IJsonSchemaProvider)

    def get_schema(self) -> dict[str, Any]:
        """Return Plone's description of the field, with the hint."""
        schema = self.plain.get_schema()
        # Volto's add form sends each default as if the editor had chosen it. A new
        # translation would then lose its original's exclusion.
        schema.pop("default", None)
        # For a Manager, plone.restapi passes the site in place of the item.
        item = getattr(self.request.get("PUBLISHED"), "context", None)
        # Nothing tells whether a section's form edits the item or adds to it. The
        # hint is the same for both, unless the item has a value of its own.
        is_section = self.field.interface is ISection
        if is_section and getattr(ISection(item, None), self.field.__name__, None):
            return schema
        return schema | hints(self.field, item, self.request)
