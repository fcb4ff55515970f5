"""Says why a file is not XML, in words that can be translated."""

from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from lxml import etree

import re


POSITION = re.compile(r", line \d+, column \d+$")
TWO_TAGS = re.compile(r"mismatch: (\S+) line \d+ and (\S+)")
ROOT_START = re.compile(rb"<([\w.-]{1,64}:)?(urlset|sitemapindex)\b")
ROOT_END = re.compile(rb"</([\w.-]{1,64}:)?(urlset|sitemapindex)\s*>")

ENDS_EARLY = _("The file ends before all tags are closed.")
# Each cause, with the names that libxml2 has for its errors
CAUSES = {
    _("The file does not start with a tag."): ("ERR_DOCUMENT_EMPTY",),
    ENDS_EARLY: ("ERR_TAG_NOT_FINISHED", "ERR_LTSLASH_REQUIRED"),
    _("Something follows the last tag."): ("ERR_DOCUMENT_END",),
    _("A tag is not complete, or a text has a bare <. Write that as &lt;."): (
        "ERR_NAME_REQUIRED",
        "ERR_GT_REQUIRED",
        "ERR_SPACE_REQUIRED",
        "ERR_ATTRIBUTE_WITHOUT_VALUE",
    ),
    _("The value of an attribute must stand between two straight quotes."): (
        "ERR_ATTRIBUTE_NOT_STARTED",
        "ERR_ATTRIBUTE_NOT_FINISHED",
        "ERR_LT_IN_ATTRIBUTE",
        "ERR_STRING_NOT_STARTED",
        "ERR_STRING_NOT_CLOSED",
    ),
    _("A tag has the same attribute twice."): ("ERR_ATTRIBUTE_REDEFINED",),
    _("A comment or a CDATA section is not closed in the right way."): (
        "ERR_COMMENT_NOT_FINISHED",
        "ERR_HYPHEN_IN_COMMENT",
        "ERR_CDATA_NOT_FINISHED",
        "ERR_MISPLACED_CDATA_END",
    ),
    _("The XML declaration may stand only at the very start."): (
        "ERR_RESERVED_XML_NAME",
    ),
    _("A prefix is not declared."): ("NS_ERR_UNDEFINED_NAMESPACE",),
    _("A character is not allowed, or is in another encoding. Save it as UTF-8."): (
        "ERR_INVALID_CHAR",
        "ERR_INVALID_ENCODING",
        "ERR_UNKNOWN_ENCODING",
        "ERR_UNSUPPORTED_ENCODING",
        "I18N_CONV_FAILED",
    ),
}
OTHER_CAUSE = _("Open the file in an editor, and correct that line.")


def explain(
    error: etree.XMLSyntaxError, data: bytes, skipped_lines: int
) -> UnusableInput:
    """Return the refusal of a file, with the line and the cause of the error."""
    line = (error.lineno or 1) + skipped_lines
    cause = _cause(error)
    detail = POSITION.sub("", error.msg).strip()
    # Without its zero bytes, the markup of UTF-16 reads like that of UTF-8.
    markup = data.replace(b"\0", b"").rstrip()
    if _is_cut_off(error, markup):
        line = markup.count(b"\n") + 1 + skipped_lines
        cause, detail = ENDS_EARLY, ""
    message = _("Malformed XML in line ${line}: ${cause}", line=line, cause=cause)
    return UnusableInput(message, line, detail)


def _is_cut_off(error: etree.XMLSyntaxError, markup: bytes) -> bool:
    """Return whether the end is missing. The parser only tells where the cut fell."""
    if not ROOT_START.search(markup) or ROOT_END.search(markup):
        return False
    # The end is there if the last tag is misspelt, or if the root is an empty tag.
    is_misspelt = TWO_TAGS.search(error.msg) and markup.endswith(b">")
    return not is_misspelt and error.code != etree.ErrorTypes.ERR_DOCUMENT_END


def _cause(error: etree.XMLSyntaxError) -> Text:
    tags = TWO_TAGS.search(error.msg)
    if tags:
        return _(
            "The tag <${opened}> is closed by </${closed}>.",
            opened=tags[1],
            closed=tags[2].rstrip(","),
        )
    for cause, names in CAUSES.items():
        if any(error.code == getattr(etree.ErrorTypes, name) for name in names):
            return cause
    return OTHER_CAUSE
