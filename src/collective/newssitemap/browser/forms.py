"""Help on the forms that have our fields: hints in empty fields, and our script."""

from collective.newssitemap.behaviors import ARTICLE_BEHAVIOR
from collective.newssitemap.behaviors import IArticle
from collective.newssitemap.behaviors import ISection
from collective.newssitemap.behaviors import SECTION_BEHAVIOR
from collective.newssitemap.interfaces import ISettings
from collective.newssitemap.status.hints import hint
from plone import api
from plone.app.layout.viewlets.common import ViewletBase
from z3c.form.interfaces import IAddForm
from z3c.form.interfaces import IAfterWidgetUpdateEvent
from zope.component import adapter


@adapter(IAfterWidgetUpdateEvent)
def show_what_applies(event: IAfterWidgetUpdateEvent) -> None:
    """An empty field of ours shows the value that applies in its place."""
    widget = event.widget
    schema = getattr(getattr(widget, "field", None), "interface", None)
    if schema not in (IArticle, ISection, ISettings):
        return
    form = getattr(widget.form, "parentForm", widget.form)
    if text := hint(
        widget.field, form.context, form.request, IAddForm.providedBy(form)
    ):
        widget.placeholder = widget.noValueMessage = text


class FormResources(ViewletBase):
    """Loads our script on the add and edit forms of articles and sections."""

    def render(self) -> str:
        """Nothing on the forms of other types."""
        form = getattr(self.view, "form_instance", self.view)
        portal_type = getattr(form, "portal_type", None) or self.context.portal_type
        fti = api.portal.get_tool("portal_types").get(portal_type)
        ours = {ARTICLE_BEHAVIOR, SECTION_BEHAVIOR} & {*getattr(fti, "behaviors", ())}
        return self.index() if ours else ""
