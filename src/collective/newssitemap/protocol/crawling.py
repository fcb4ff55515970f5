"""What robots.txt means for a news sitemap."""

from protego import Protego


class Robots:
    def __init__(self, text: str) -> None:
        self._rules = Protego.parse(text)
        self.sitemaps = set(self._rules.sitemaps)
        self._crawlers = ["Googlebot"]
        # Without a group of its own it obeys Googlebot's, so asking once is enough.
        if "googlebot-news" in text.lower():
            self._crawlers.append("Googlebot-News")

    def blocked_crawlers(self, url: str) -> list[str]:
        return [name for name in self._crawlers if not self._rules.can_fetch(url, name)]
