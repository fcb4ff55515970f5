"""What robots.txt allows Google's crawlers, read as Google reads it."""

from collections import defaultdict
from collections.abc import Iterable
from collections.abc import Iterator
from urllib.parse import quote

import re
import string


NEWS_CRAWLERS = ("Googlebot", "Googlebot-News")
IMAGE_CRAWLERS = ("Googlebot", "Googlebot-Image")
AGENTS = {"*", *(name.lower() for name in NEWS_CRAWLERS + IMAGE_CRAWLERS)}

# Google ignores the rest of the file.
MAX_ROBOTS_BYTES = 500 * 1024

# Google looks only at how a field's name starts, and forgives these misspellings.
FIELD = re.compile(
    r"""(?P<agent> user[-\ ]?agent ) | (?P<sitemap> site-?map ) | (?P<allow> allow )
    | (?P<disallow> diss?all?ow | diasllow | disallaw )""",
    re.IGNORECASE | re.VERBOSE,
)
PRODUCT_TOKEN = re.compile(r"\*(?!\S)|[A-Za-z_-]*")
SCHEME_AND_HOST = re.compile(r"\A[^/?]*//[^/?]*")
PERCENT_ESCAPE = re.compile(r"%[0-9A-Fa-f]{2}")


class Robots:
    """One robots.txt. `sitemaps` holds the addresses in its Sitemap lines."""

    def __init__(self, text: str) -> None:
        lines = list(_lines(text))
        self.sitemaps = {value for field, value in lines if field == "sitemap"}
        self._groups = {agent: _Group(rules) for agent, rules in _groups(lines).items()}

    def blocked_crawlers(
        self, url: str, crawlers: Iterable[str] = NEWS_CRAWLERS
    ) -> list[str]:
        """Return those of Google's crawlers that may not fetch the address.

        A crawler without a group of its own obeys Googlebot's, or else that of `*`.
        Of several crawlers that obey one group, only the first is named.
        """
        general = self._groups.get("googlebot", self._groups["*"])
        first_crawler: dict[_Group, str] = {}
        for name in crawlers:
            group = self._groups.get(name.lower(), general)
            first_crawler.setdefault(group, name)
        path = SCHEME_AND_HOST.sub("", url.partition("#")[0])
        path = _encoded("/" + path.removeprefix("/"))
        return [name for group, name in first_crawler.items() if group.blocks(path)]


class _PathRule:
    """One Allow or Disallow line. `*` stands for any text, and a last $ for the end."""

    def __init__(self, pattern: str, allows: bool) -> None:
        self.allows = allows
        # The longest pattern wins, and Allow wins a tie.
        self.rank = len(pattern), allows
        if pattern.endswith("$"):
            pattern = pattern.removesuffix("$")
        else:
            pattern += "*"
        self.start, *self._rest = pattern.split("*")
        # A path that lacks this part cannot match, which is quick to see.
        self.longest_part = max(self._rest, key=len, default="")

    def matches(self, path: str) -> bool:
        if not self._rest:
            return path == self.start
        # The first place for each part is always the best, so nothing is tried twice.
        *middle, end = self._rest
        position = len(self.start)
        for part in middle:
            found = path.find(part, position)
            if found < 0:
                return False
            position = found + len(part)
        return path.startswith(self.start) and path.endswith(end, position)


class _Group:
    """One crawler's rules, grouped by their start so that few are tried on a path."""

    def __init__(self, rules: Iterable[_PathRule]) -> None:
        self._by_start: dict[str, list[_PathRule]] = defaultdict(list)
        for rule in rules:
            self._by_start[rule.start].append(rule)
        self._lengths = {len(start) for start in self._by_start}

    def blocks(self, path: str) -> bool:
        """Return whether the best rule that matches the path is a Disallow."""
        matching = [
            rule
            for start in {path[:length] for length in self._lengths}
            for rule in self._by_start.get(start, ())
            if rule.longest_part in path and rule.matches(path)
        ]
        if not matching:
            return False
        best = max(matching, key=lambda rule: rule.rank)
        return not best.allows


def _lines(text: str) -> Iterator[tuple[str, str]]:
    """Yield the field and the value of each line that Google understands."""
    head = text.encode(errors="replace")[:MAX_ROBOTS_BYTES]
    text = head.decode("utf-8-sig", "ignore")
    for line in re.split(r"[\r\n]", text):
        line = line.partition("#")[0].strip(string.whitespace)
        parts = line.split(":", 1)
        if ":" not in line:  # Two words need no colon.
            parts = line.split()
        if len(parts) != 2:
            continue
        name, value = parts
        field = FIELD.match(name)
        if field:
            yield str(field.lastgroup), value.strip(string.whitespace)


def _groups(lines: Iterable[tuple[str, str]]) -> dict[str, list[_PathRule]]:
    """Return the rules of `*`, and of each of Google's crawlers that the file names."""
    groups: dict[str, list[_PathRule]] = {"*": []}
    agents: set[str] = set()
    has_rules = False
    for field, value in lines:
        if field == "agent":
            # A User-agent line after a rule starts a new group.
            if has_rules:
                agents = set()
                has_rules = False
            token = PRODUCT_TOKEN.findall(value)[0].lower()
            if token in AGENTS:
                agents.add(token)
                groups.setdefault(token, [])
        elif field != "sitemap":
            has_rules = True
            for agent in agents:
                groups[agent] += _rules(_encoded(value), allows=field == "allow")
    return groups


def _rules(pattern: str, allows: bool) -> Iterator[_PathRule]:
    """Yield the rules of one line. To allow an index.html allows its folder too."""
    if pattern:
        yield _PathRule(pattern, allows)
    folder, slash, name = pattern.rpartition("/")
    if allows and slash and name.startswith("index.htm"):
        yield _PathRule(f"{folder}/$", allows)


def _encoded(path: str) -> str:
    """Return the path as Google compares it: percent-encoded, escapes in capitals."""
    path = quote(path, safe=string.printable)
    return PERCENT_ESCAPE.sub(lambda escape: escape[0].upper(), path)
