"""Reads the export of an old site."""
