"""The settings form."""

from collective.newssitemap.controlpanel.settings import needs_upgrade
from collective.newssitemap.controlpanel.settings import PREFIX
from collective.newssitemap.i18n import _
from collective.newssitemap.interfaces import ISettings
from plone.app.registry.browser.controlpanel import RegistryEditForm
from plone.supermodel import model


class IUpgradeFirst(model.Schema):
    """Stands in for the settings until the upgrade step has added their records."""


def settings_schema() -> type[model.Schema]:
    """Return the schema that the control panel can show now."""
    if needs_upgrade():
        return IUpgradeFirst
    return ISettings


class SettingsForm(RegistryEditForm):
    """Edits the registry records."""

    schema_prefix = PREFIX
    default_fieldset_label = _("Publication")
    enableCSRFProtection = True

    @property
    def schema(self) -> type[model.Schema]:
        """Return the schema with the fields to show."""
        return settings_schema()
