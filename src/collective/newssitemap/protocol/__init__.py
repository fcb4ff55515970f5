"""The news sitemap format: its values, its rules and how it is written. No Zope."""
