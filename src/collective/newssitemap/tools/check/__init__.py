"""Finds what Search Console would say of a sitemap."""
