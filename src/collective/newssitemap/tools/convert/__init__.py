"""Rewrites an old or damaged sitemap with today's tags."""
