"""What the `news-sitemap` command does. No Zope."""
