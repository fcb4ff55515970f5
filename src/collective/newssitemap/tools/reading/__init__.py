"""Reads a sitemap of any maker and either generation."""
