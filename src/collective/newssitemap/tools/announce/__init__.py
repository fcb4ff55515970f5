"""Tells IndexNow what has changed in a sitemap."""
