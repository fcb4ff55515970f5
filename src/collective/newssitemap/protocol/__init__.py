"""The news sitemap format: its rules, writing, reading and checking. No Zope."""
