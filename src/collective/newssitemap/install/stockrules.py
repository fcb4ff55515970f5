"""Narrows the rules of Plone's stock robots.txt that also block what Google needs.

A comment marks each replacement, so that it can be taken back.
"""

from collections.abc import Iterator
from plone.base.interfaces.controlpanel import ROBOTS_TXT

import re


# Stock rules that also catch articles (an-interview, credit-crunch, cancer-research),
# each with the rules that catch only the forms that it was meant for.
CLASSIC_RULES = {"/*view$": ["/view$", "/*/view$", "/*@@view$", "/*_view$"]}
VOLTO_RULES = {
    f"/*{name}": [f"/{name}$", f"/{name}?", f"/*/{name}$", f"/*/{name}?", f"/*@@{name}"]
    for name in ("login", "search", "edit")
}
VOLTO_RULES_FOR_ALL = {
    f"/{name}": [f"/{name}$", f"/{name}?", f"/{name}/"] for name in ("login", "search")
}

QUERY_RULE = "Disallow: /*?"
# Classic UI links an uploaded icon with a query, at the site's or a language's root.
QUERY_RULE_FOR_CLASSIC = (
    f"{QUERY_RULE}\n"
    "# Added by collective.newssitemap for the site's icon\n"
    "Allow: /*favicon.ico?name="
)
# Volto's pages call the API with a query. plone.volto replaces Classic UI's file only
# if nothing in it was changed, not even by us.
QUERY_RULE_FOR_VOLTO = (
    f"{QUERY_RULE}\n# Added by collective.newssitemap for Volto\nAllow: /*++api++/"
)

# The crawler and the lines of each group in Plone's stock files
CLASSIC_LINES = {
    line for line in ROBOTS_TXT.splitlines() if line.startswith("Disallow: /")
}
STOCK_GROUPS = [
    ("googlebot", CLASSIC_LINES),
    ("googlebot", {f"Disallow: {rule}" for rule in VOLTO_RULES}),
    ("*", {f"Disallow: {rule}" for rule in VOLTO_RULES_FOR_ALL}),
]


def narrow(text: str, headless: bool = False) -> str:
    """Return a robots.txt with narrower rules in place of the stock ones."""
    replacements = _replacements(headless)
    lines = []
    for group in _groups(text.split("\n")):
        stock_lines = _stock_lines(group)
        for line in group:
            if line in stock_lines and line in replacements:
                lines.append(replacements[line])
            else:
                lines.append(line)
    return "\n".join(lines)


def widen(text: str) -> str:
    """Return a robots.txt with the stock rules back, where nobody has edited ours."""
    for headless in (False, True):
        for stock_line, replacement in _replacements(headless).items():
            text = re.sub(rf"(?m)^{re.escape(replacement)}$", stock_line, text)
    return text


def _replacements(headless: bool) -> dict[str, str]:
    """Return the text that replaces each stock line."""
    replacements = {}
    all_rules = CLASSIC_RULES | VOLTO_RULES | VOLTO_RULES_FOR_ALL
    for stock_rule, narrow_rules in all_rules.items():
        lines = [f"# Narrowed by collective.newssitemap from {stock_rule}"]
        lines += [f"Disallow: {rule}" for rule in narrow_rules]
        replacements[f"Disallow: {stock_rule}"] = "\n".join(lines)
    query_rule = QUERY_RULE_FOR_VOLTO if headless else QUERY_RULE_FOR_CLASSIC
    replacements[QUERY_RULE] = query_rule
    return replacements


def _stock_lines(group: list[str]) -> set[str]:
    """Return the lines of a group that come from one of Plone's files.

    An administrator may have written the same rule. So a line counts only under its
    stock crawler, and beside another stock line.
    """
    agents = [line.lower().split() for line in group if _is_agent(line)]
    found: set[str] = set()
    for crawler, stock_lines in STOCK_GROUPS:
        present = stock_lines.intersection(group)
        if agents == [["user-agent:", crawler]] and len(present) > 1:
            found |= present
    return found


def _groups(lines: list[str]) -> Iterator[list[str]]:
    """Split the lines before each run of User-agent lines."""
    group: list[str] = []
    for line in lines:
        if _is_agent(line) and group and not _is_agent(group[-1]):
            yield group
            group = []
        group.append(line)
    yield group


def _is_agent(line: str) -> bool:
    return line.lstrip().lower().startswith("user-agent")
