"""Classic UI's forms that have our fields: what they save, hints, and our script."""

from Acquisition import aq_inner
from Acquisition import aq_parent
from collective.newssitemap import behaviors
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.status.hints import hints
from html import escape
from plone import api
from plone.app.layout.viewlets.common import ViewletBase
from z3c.form.interfaces import IAddForm
from z3c.form.interfaces import IAfterWidgetUpdateEvent
from z3c.form.interfaces import IDataExtractedEvent
from z3c.form.interfaces import ISingleCheckBoxWidget
from z3c.form.interfaces import IWidget
from z3c.form.interfaces import NO_VALUE
from zope.component import adapter


OUR_SCHEMAS = (behaviors.IArticle, behaviors.ISection, ISettings)
OUR_BEHAVIORS = {behaviors.ARTICLE_BEHAVIOR, behaviors.SECTION_BEHAVIOR}


@adapter(IDataExtractedEvent)
def keep_absent_fields(event: IDataExtractedEvent) -> None:
    """Leave a field of ours as it is if the submitted form did not have it.

    z3c.form would empty it. A form that was opened before a reinstall, or before its
    type got our behavior, lacks the fields, while the item still has their values.
    """
    for name, widget in event.form.widgets.items():
        if _schema_of(widget) in OUR_SCHEMAS and widget.extract() is NO_VALUE:
            event.data.pop(name, None)


@adapter(IAfterWidgetUpdateEvent)
def show_what_applies(event: IAfterWidgetUpdateEvent) -> None:
    """Show in an empty field of ours which value applies in its place."""
    widget = event.widget
    schema = _schema_of(widget)
    if schema not in OUR_SCHEMAS:
        return
    form = getattr(widget.form, "parentForm", widget.form)
    folder = form.context
    if schema is behaviors.ISection and not IAddForm.providedBy(form):
        folder = aq_parent(aq_inner(folder))
    texts = hints(widget.field, folder, form.request)
    if "placeholder" in texts:
        widget.placeholder = widget.noValueMessage = texts["placeholder"]
    if "description" in texts:
        widget.description = escape(texts["description"])
        if ISingleCheckBoxWidget.providedBy(widget):
            widget.updateTerms()  # It shows the description as a part of its term.


class FormResources(ViewletBase):
    """Loads our script on the add and edit forms of articles and sections."""

    def render(self) -> str:
        """Return the script's tag, or nothing on the forms of other types."""
        form = getattr(self.view, "form_instance", self.view)
        portal_type = getattr(form, "portal_type", None) or self.context.portal_type
        fti = api.portal.get_tool("portal_types").get(portal_type)
        if OUR_BEHAVIORS.isdisjoint(getattr(fti, "behaviors", ())):
            return ""
        return self.index()


def _schema_of(widget: IWidget) -> object:
    """Return the schema that has a widget's field. A button's widget has none."""
    field = getattr(widget, "field", None)
    return getattr(field, "interface", None)
