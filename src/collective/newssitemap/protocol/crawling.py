"""What robots.txt means for a news sitemap."""

from protego import Protego


CRAWLERS = ("Googlebot", "Googlebot-News")


def blocked_crawlers(robots: Protego, url: str) -> list[str]:
    return [name for name in CRAWLERS if not robots.can_fetch(url, name)]
