from collective.newssitemap.i18n import _
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.listing.documents import NAME
from collective.newssitemap.listing.selection import Selection
from collective.newssitemap.settings import PREFIX
from collective.newssitemap.status.recipes import cron_lines
from plone import api
from plone.app.registry.browser.controlpanel import ControlPanelFormWrapper
from plone.app.registry.browser.controlpanel import RegistryEditForm
from Products.Five.browser import BrowserView
from Products.Five.browser.pagetemplatefile import ViewPageTemplateFile
from z3c.form import button
from z3c.form import form

import secrets


class SettingsForm(RegistryEditForm):
    form.extends(RegistryEditForm)

    schema = ISettings
    schema_prefix = PREFIX
    default_fieldset_label = _("Publication")
    enableCSRFProtection = True

    @button.buttonAndHandler(
        _("Save and generate an IndexNow key"),
        name="generate",
        condition=lambda self: not self.getContent().indexnow_key,
    )
    def generate_key(self, action: button.ButtonAction) -> None:
        data, errors = self.extractData()
        if errors:
            self.status = self.formErrorsMessage
            return
        self.applyChanges({**data, "indexnow_key": secrets.token_hex(16)})
        api.portal.show_message(_("Changes saved, with a new key."), self.request)
        self.request.response.redirect(self.request.getURL())


class ControlPanel(ControlPanelFormWrapper):
    form = SettingsForm
    index = ViewPageTemplateFile("templates/controlpanel.pt")

    @property
    def cron_lines(self) -> str:
        return cron_lines(Selection(self.request).site)


class Header(BrowserView):
    """What the three pages in Site Setup share."""

    tabs = {
        "news-sitemap-controlpanel": _("Settings"),
        "news-sitemap-status": _("Status"),
        "news-sitemap-migration": _("Migration"),
    }

    @property
    def sitemap_url(self) -> str:
        return f"{Selection(self.request).site.root_url}/{NAME}"
