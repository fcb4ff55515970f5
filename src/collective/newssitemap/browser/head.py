"""What the add-on puts into the head of Classic UI pages."""

from collective.newssitemap.listing.markup import Markup
from collective.newssitemap.listing.markup import read_markup
from plone.app.layout.globals.interfaces import IViewView
from plone.app.layout.viewlets.common import ViewletBase

import json


class HeadMarkup(ViewletBase):
    """The tags and the JSON-LD for Google."""

    def update(self) -> None:
        """Only an item's own view has them, and not its forms."""
        self.markup = Markup()
        if self._is_own_view():
            self.markup = read_markup(self.context, self.request)

    def json_ld(self) -> list[str]:
        """Without a literal <, no text can end the script element."""
        blocks = filter(None, [self.markup.news_article, self.markup.website])
        return [json.dumps(block).replace("<", r"\u003c") for block in blocks]

    def _is_own_view(self) -> bool:
        # Plone does not mark the view if the page was reached by acquisition.
        name = getattr(self.view, "__name__", None)
        return IViewView.providedBy(self.view) or name in (
            "view",
            self.context.getLayout(),
        )
