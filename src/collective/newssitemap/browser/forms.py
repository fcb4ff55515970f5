"""Help on the forms that have our fields: hints in empty fields, and our script."""

from Acquisition import aq_inner
from Acquisition import aq_parent
from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.behaviors.newsvalues import NO_VALUES
from collective.newssitemap.behaviors.newsvalues import OPEN_ACCESS
from collective.newssitemap.behaviors.newsvalues import tidy_tags
from collective.newssitemap.behaviors.vocabularies import language_label
from collective.newssitemap.behaviors.vocabularies import short_labels
from collective.newssitemap.catalog.content import path_of
from collective.newssitemap.controlpanel.settings import read_settings
from collective.newssitemap.i18n import _
from collective.newssitemap.i18n import say
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.listing.addresses import read_addresses
from collective.newssitemap.listing.sections import public_urls
from collective.newssitemap.listing.sections import sections_of
from dataclasses import replace
from plone import api
from plone.app.layout.viewlets.common import ViewletBase
from typing import Any
from z3c.form.interfaces import IAddForm
from z3c.form.interfaces import IAfterWidgetUpdateEvent
from zope.component import adapter


OWN_LANGUAGE = _("Each article's own, else the site's")


@adapter(IAfterWidgetUpdateEvent)
def show_what_applies(event: IAfterWidgetUpdateEvent) -> None:
    """An empty field of ours shows the value that applies in its place."""
    widget = event.widget
    schema = getattr(getattr(widget, "field", None), "interface", None)
    if schema not in (IArticle, ISection, ISettings):
        return
    name = widget.field.__name__
    for prefix in ("news_", "section_", "publication_"):
        name = name.removeprefix(prefix)
    if hint := _hint(name, schema, widget.form):
        widget.placeholder = widget.noValueMessage = hint


class FormResources(ViewletBase):
    """Loads our script on the add and edit forms of articles and sections."""

    def render(self) -> str:
        """Nothing on the forms of other types."""
        form = getattr(self.view, "form_instance", self.view)
        portal_type = getattr(form, "portal_type", None) or self.context.portal_type
        fti = api.portal.get_tool("portal_types").get(portal_type)
        ours = {ARTICLE_BEHAVIOR, SECTION_BEHAVIOR} & {*getattr(fti, "behaviors", ())}
        return self.index() if ours else ""


def _hint(name: str, schema: Any, form: Any) -> str:
    if name not in ("name", "language", "access", "public_url", "keywords"):
        return ""
    form = getattr(form, "parentForm", form)
    item, is_new = aq_inner(form.context), IAddForm.providedBy(form)
    if name == "keywords":
        return "" if is_new else ", ".join(tidy_tags(item.subject))
    settings, sections = read_settings(), []
    if schema is ISettings:
        settings = replace(settings, defaults=NO_VALUES)
    else:
        sections = sections_of(
            aq_parent(item) if schema is ISection and not is_new else item
        )
    if name == "public_url":
        addresses = read_addresses(form.request, settings, public_urls(sections))
        return "" if is_new else addresses.of(path_of(item))
    levels = [*(section.values for section in sections), settings.defaults]
    value = next(filter(None, (getattr(level, name) for level in levels)), "")
    if name == "name":
        return value or settings.site_title
    if name == "language" and not value:
        return say(OWN_LANGUAGE)
    label = (
        language_label(value)
        if name == "language"
        else short_labels([value or OPEN_ACCESS])
    )
    return say(_("The default: ${value}"), value=label)
