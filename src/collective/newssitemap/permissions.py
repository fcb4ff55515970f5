"""The titles of the permissions that the code checks."""

VIEW_STATUS = "collective.newssitemap: View status"
SITE_SETUP = "Plone Site Setup: Site"
