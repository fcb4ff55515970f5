"""The site's settings: their form, and their value for the rest of the code."""
