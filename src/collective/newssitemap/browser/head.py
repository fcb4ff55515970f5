from collective.newssitemap.listing.markup import is_kept_from_google_news
from collective.newssitemap.listing.markup import news_article
from collective.newssitemap.listing.selection import Selection
from plone.app.layout.viewlets.common import ViewletBase

import json
import time


class HeadMarkup(ViewletBase):
    noindex = False
    json_ld = ""

    def update(self) -> None:
        selection = Selection(self.request)
        if not selection.site.settings.is_article(self.context.portal_type):
            return
        verdict = selection.verdict(self.context)
        self.noindex = is_kept_from_google_news(verdict)
        if data := news_article(self.context, verdict, int(time.time())):
            # Without a literal <, no text can end the script element.
            self.json_ld = json.dumps(data).replace("<", r"\u003c")
