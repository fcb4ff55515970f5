"""From records to verdicts, entries and the files of a sitemap."""
