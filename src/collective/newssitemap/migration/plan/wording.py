"""The sentences of a plan."""

from collective.newssitemap.i18n import _


# Each change, as it is planned and when it is done
SET_FIELDS = _("Set ${values}"), _("Saved ${values}")
CHANGE_SETTING = (
    _("Change “${name}” from “${before}” to “${value}”"),
    _("Changed “${name}” from “${before}” to “${value}”"),
)
ENABLE_BEHAVIOR = (
    _("Give the type ${name} the Google News tab"),
    _("Gave the type ${name} the Google News tab"),
)
DISABLE_BEHAVIOR = (
    _("Take the unused Google News tab from the type ${name}"),
    _("Took the unused Google News tab from the type ${name}"),
)
REDIRECT = (
    _("Redirect permanently to ${target}"),
    _("Redirected permanently to ${target}"),
)
REMOVE_LEFTOVER = (
    _("Remove this broken Sitemap, which hides the new one"),
    _("Removed this broken Sitemap, which hid the new one"),
)

EMPTY = _("empty")
# The fields of a Sitemap object
OLD_LABELS = {
    "portalTypes": _("Content types"),
    "states": _("Review states"),
    "blackout_list": _("Blackout entries"),
}

# What does not come across, and what to do about it
PASSED_OVER = _("These files hold no exported content, and were passed over: ${value}")
REWRITES = _(
    "Addresses are no longer rewritten. Set the public URL instead of these rules: "
    "${value}"
)
EXTRA_URLS = _(
    "These extra addresses are not listed: ${value}. Put them in a sitemap of their "
    "own."
)
PINGS = _(
    "Google takes no more pings (${value}). For other search engines, use "
    "news-sitemap announce."
)
UNKNOWN_TYPE_OR_STATE = _(
    "This site has no such type or state: ${value}. Choose its successor in the "
    "settings."
)
WIDER_NOW = _(
    "The old sitemaps covered only ${value}, and not all of that is on this site. "
    "The new sitemap covers the whole site until you fill in “${name}”."
)
NO_SITEMAPS = _(
    "These files hold no Sitemap object, so the types, the states and the blackouts "
    "are missing. Migrate the export of the type Sitemap too, now or later."
)
NO_CONTENT = _(
    "No content was given, so the blackouts were looked up on this site. Migrate the "
    "export of the content after this. It has the articles' access, genres and stock "
    "tickers, and it is needed to find articles that were imported at another path."
)
UNSUPPORTED_KIND = _(
    "A ${value} sitemap has no counterpart. Remove it from Search Console."
)
FOLDER_MISSING = _(
    "The folder ${value} is not on this site. Import it, or redirect it to another "
    "folder in URL Management. Then migrate again."
)
ADDRESS_TAKEN = _("An item at this address hides ${value}. Delete or rename it.")
REDIRECT_HIDDEN = _(
    "An item at this address keeps the redirect to ${value} from working. Delete or "
    "rename it."
)
REDIRECT_HIDDEN_BY_LEFTOVER = _(
    "This broken Sitemap keeps the redirect to ${value} from working. Delete it in the "
    "Management Interface."
)
IGNORED_BLACKOUTS = _(
    "These blackout rules never had an effect: ${value}. Exclude by hand what they "
    "meant."
)
BLACKOUTS_BY_ID = _(
    "Blackouts by id do not apply to new articles: ${value}. Exclude those on their "
    "Google News tab."
)
CONTENT_SITEMAP_SETTING = _(
    "Plone's own sitemap follows the Search settings. This old sitemap had, under "
    "“${name}”: ${value}"
)
LOWER_SITEMAP_SETTING = _(
    "Only the top-most sitemap gives the settings. Add what you need from "
    "“${name}” of this old sitemap: ${value}"
)
NOT_FOUND = _(
    "Not found on this site. Import it and migrate again. Its values: ${value}"
)
INVALID = _(
    "Invalid, or more than five tickers: ${value}. Correct it on the Google News tab."
)
EXPORTS_DIFFER = _(
    "The files disagree about this article, and the first one counts. Another one has: "
    "${value}"
)
PARTLY_BLACKED_OUT = _(
    "Blacked out in ${value} but listed in another sitemap. Decide on its Google News "
    "tab whether to exclude it."
)
CANONICAL_LINK = _(
    "Its canonical link was ${value}. Exclude it, or set that link in an SEO add-on."
)
KEPT = _(
    "“${name}” stays “${kept}”, as it was set on this site. The old value was "
    "“${value}”."
)
