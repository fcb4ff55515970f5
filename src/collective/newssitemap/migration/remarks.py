"""What a plan says of all that does not come across, and what to do about it."""

from collective.newssitemap.i18n import _


REG_EXP = _(
    "Addresses are no longer rewritten (reg_exp: ${value}). Set the public URL."
)
EXTRA_URLS = _(
    "Extra addresses are not listed (urls: ${value}). Add them as Links, or in a "
    "sitemap of their own."
)
PINGS = _(
    "Google takes no more pings (pingTransitions: ${value}). For other search "
    "engines, use news-sitemap announce."
)
UNKNOWN_TYPE_OR_STATE = _(
    "This site has no such type or state: ${value}. Choose its successor in the "
    "settings."
)
WIDER_NOW = _(
    "The new sitemap covers the whole site, not only ${value}. Exclude the sections "
    "that are not news."
)
UNSUPPORTED_KIND = _(
    "A ${value} sitemap has no counterpart. Remove it from Search Console."
)
FOLDER_MISSING = _(
    "The folder ${value} is not on this site. Add a redirect in URL Management."
)
ADDRESS_TAKEN = _("An item at this address hides ${value}. Delete or rename it.")
IGNORED_BLACKOUTS = _(
    "These blackout rules never had an effect: ${value}. Exclude by hand what they "
    "meant."
)
BLACKOUTS_BY_ID = _(
    "Blackouts by id do not apply to new articles: ${value}. Exclude those on their "
    "Google News tab."
)
CONTENT_SITEMAP_SETTING = _(
    "Plone's own sitemap ignores ${name}: ${value}. It follows the Search control "
    "panel."
)
LOWER_SITEMAP_SETTING = _(
    "Only the top-most sitemap's ${name} become settings. This one had: ${value}. Add"
    " what you need."
)
NOT_FOUND = _(
    "Not found on this site. Import it and migrate again. Its values: ${value}"
)
INVALID = _(
    "Invalid, or more than five tickers: ${value}. Correct it on the Google News tab."
)
PARTLY_BLACKED_OUT = _(
    "Blacked out in ${value} but listed in another sitemap, so not excluded. Exclude "
    "it if you wish."
)
CANONICAL_LINK = _(
    "Its canonical link was ${value}. Exclude it, or set that link in an SEO add-on."
)
KEPT = _(
    "Kept ${name} = ${kept}, which was set on this site. The old value was ${value}."
)
