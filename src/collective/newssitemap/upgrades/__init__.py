"""All that only old data needs, with one module for each version of the profile."""

from collective.newssitemap.upgrades.oldclasses import register_old_names


register_old_names()
