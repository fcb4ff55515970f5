"""The recent articles and the sections, kept on the site for a quick fetch."""
