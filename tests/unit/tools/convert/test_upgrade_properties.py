"""Whatever a file holds, `upgrade` is content only with a result that passes."""

from collective.newssitemap.tools.check.checker import Checker
from collective.newssitemap.tools.convert.upgrade import Upgrade
from collective.newssitemap.tools.messages import Text
from collective.newssitemap.tools.messages import UnusableInput
from collective.newssitemap.tools.reading.extensions import EXTENSION_RULES
from collective.newssitemap.tools.reading.reader import read
from datetime import datetime
from datetime import timezone
from hypothesis import given
from hypothesis import settings
from hypothesis import strategies as st
from lxml import etree
from tests.schemas import needs_schemas
from tests.schemas import schema
from tests.unit.sitemaps import extended
from tests.unit.sitemaps import NOW
from tests.unit.sitemaps import tag
from tests.unit.sitemaps import url


PAST = "2020-03-01T12:00:00Z"
PREFIXES = {"image": "image", "video": "video", "link": "xhtml", "meta": "xhtml"}
TEXTS = [
    *("", "A & B", "é" * 100, "é" * 101, "x" * 257, "a,,b", "en_GB", "alternate"),
    *("https://a.test/ä [1]#a#b", "https://a.test:/?", "/a", "ios-app://1/a b"),
    *("0", "1", "4.5", "5.01", "28800", "28801", "-1", "٣", "9" * 30),
    *(PAST, "2020-03-01T12:00", "2020-02-30", "Sun, 1 Mar 2020 12:00:00 +1400"),
    *("yEs", "NO", "allow", "DENY", "de,gb", "Web TV", "eur", "Rent", "hd", "clip"),
    "url",
]


def passes(rule, text):
    try:
        return bool(rule.read(text))
    except ValueError:
        return False


def text_for(rule, random):
    """Mostly one that the rule takes, so that the schemas get to judge the rule."""
    taken = [text for text in TEXTS if passes(rule, text)]
    return random.choice(taken if random.random() < 0.97 else TEXTS)


def chosen(rules, random):
    names = [n for n, r in rules.items() if random.random() < 0.5 + 0.48 * r.required]
    names += random.sample(names, bool(names) and random.random() < 0.1)
    return random.sample(names, len(names))


def element(prefix, name, rule, random):
    attributes = {
        each: text_for(rule.attributes[each], random)
        for each in chosen(rule.attributes, random)
    }
    children = [
        element(prefix, each, rule.children[each], random)
        for each in chosen(rule.children, random)
    ]
    text = text_for(rule, random) if rule.read else ""
    return tag(f"{prefix}:{name}", text, *children, **attributes)


@st.composite
def files(draw):
    random = draw(st.randoms(use_true_random=True))
    names = draw(st.lists(st.sampled_from(list(PREFIXES)), max_size=3))
    file = extended(
        *(element(PREFIXES[n], n, EXTENSION_RULES[n], random) for n in names)
    )
    locs = st.sampled_from(["/a", "/a?", "/b", "/é", "/%C3%A9", ".b/a"])
    more = [url(f"https://a.test{loc}") for loc in draw(st.lists(locs, max_size=3))]
    return file.replace("</url>", "</url>" + "".join(more)).replace(NOW, PAST).encode()


def upgraded(content):
    result = Upgrade(read(content), "", "", {})
    return result.files("")[""], any(note.needs_attention for note in result.notes)


@needs_schemas
@settings(max_examples=300)
@given(files())
def test_the_result_passes_the_schemas(content):
    schema("all.xsd").assertValid(etree.fromstring(upgraded(content)[0]))


@given(files())
def test_the_result_passes_check_or_needs_attention(content):
    body, needs_attention = upgraded(content)
    checker = Checker(datetime.now(timezone.utc), ignore_age=True)
    codes = {finding.code for finding in checker.check(read(body))}
    assert codes <= ({"out-of-scope"} if needs_attention else set())
    assert upgraded(body)[0] == body


def is_translatable(text):
    """Whether a text is a message, and so are the explanations in it."""
    if not isinstance(text, Text):
        return False
    parts = [text.mapping[key] for key in ("cause", "expected") if key in text.mapping]
    return all(map(is_translatable, parts))


@given(files(), st.integers(0, 900), st.sampled_from(["", "", "", "<", '"', "9", "\0"]))
def test_every_note_and_refusal_can_be_translated(content, at, damage):
    content = content[:at] + damage.encode() + content[at:]
    try:
        notes = Upgrade(read(content), "港 sold", "en", {}).notes
    except UnusableInput as error:
        assert is_translatable(error.message)
    else:
        assert [note for note in notes if not is_translatable(note.text)] == []
