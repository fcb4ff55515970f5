"""The verdicts and the state of the site, explained for the pages and for REST."""
