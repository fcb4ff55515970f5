"""What `check` can find, and what to do about each."""

from dataclasses import dataclass


UPGRADE = "`news-sitemap upgrade` repairs this."
VOLTO_ADD_ON = "volto-newssitemap add-on to the Volto project"
ERRORS = {
    "unreadable": "Mend the file, or see that it can be fetched.",
    "xml": UPGRADE,
    "encoding": f"Save it as UTF-8. {UPGRADE}",
    "old-format": "Google needs a publication and a title. Run `news-sitemap upgrade`.",
    "name-is-title": "Run `news-sitemap upgrade` with the publication's --name.",
    "too-many": f"Split it into pages with an index. {UPGRADE}",
    "missing": "Add the tag, with a value.",
    "empty": "Leave out a tag that has no value.",
    "unknown": "Remove it, or correct the tag's name.",
    "order": f"Write each tag once, in the schema's order. {UPGRADE}",
    "two-news": "Keep one news block per address.",
    "value": "Correct the value, or leave it out.",
    "spelling": UPGRADE,
    "address": "Write the full address, with scheme and host.",
    "out-of-scope": "List only addresses with the sitemap's own scheme, host and port.",
    "duplicate": f"List each address once. {UPGRADE}",
    "date": "Write it like 2027-03-01T12:00:00+01:00.",
    "no-zone": "Add Z, or an offset such as +01:00.",
    "future": "Check the server's clock and zone. List an article only once it is out.",
    "too-old": "Remove it after 48 hours. For an archived file, use --ignore-age.",
    "stale": "Check that articles are still published, and reach the sitemap.",
    "nested-index": "List the pages themselves in the first index.",
    "status": "Serve it with status 200, without a login.",
    "volto": f"If the address is right, add the {VOLTO_ADD_ON}. For another front "
    "end, send the sitemap to Plone with the proxy rule from the status page.",
    "content-type": "Serve it as application/xml.",
    "robots-unreachable": "Google does not crawl while robots.txt fails.",
    "blocked": "Narrow the Disallow rule in robots.txt.",
    "noindex": "Remove the noindex, or leave the article out of the sitemap.",
    "canonical": "List the canonical address, or correct the page's link.",
}
WARNINGS = {
    "no-urls": "List one plain address, such as the home page, while there is no news.",
    "outside-directory": "Submit the sitemap in Search Console, or serve it at /.",
    "foreign": "Remove it, unless a search engine asks for it.",
    "escaped-twice": "Escape each text once, and not at all in a CDATA section.",
    "volto-markup": f"Add the {VOLTO_ADD_ON}, and switch on structured data in the "
    "News sitemap settings.",
    "markup": "Switch on structured data in the News sitemap settings. If it is on, "
    "make the theme copy the meta and script elements of Plone's head. Without them, "
    "excluded articles lose their noindex too.",
    "no-news": "That is fine if nothing was published in the last 48 hours.",
    "maybe-old": "Write the time and the zone, and remove articles after 48 hours.",
    "name-suffix": "Leave out the part in parentheses.",
    "redirected": "Submit the final address.",
    "not-in-robots": "Add a Sitemap line there, or submit it in Search Console.",
}


@dataclass(frozen=True)
class Finding:
    """One thing that is wrong. Its code is a key of ERRORS or WARNINGS."""

    code: str
    line: int | None
    message: str
    article: str = ""
    file: str = ""

    @property
    def severity(self) -> str:
        """Either "error" or "warning"."""
        return "warning" if self.code in WARNINGS else "error"

    @property
    def remedy(self) -> str:
        """What to do about it."""
        return WARNINGS.get(self.code) or ERRORS[self.code]
