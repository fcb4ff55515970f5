"""Reads a JSON file of any size, one value at a time."""

from collections.abc import Iterator
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import BufferedReader
from io import TextIOWrapper
from typing import Any
from typing import TextIO

import json
import re


CHUNK = 64 * 1024
# In one item. Each takes up to 200 bytes of memory, though it may be written in three.
MAX_VALUES = 200_000
BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")
LONGEST_WORD = len("-Infinity")
# Python's exporters write NaN. No number is of use here, so none is converted.
DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_constant=lambda _: None)


def read_values(file: BufferedReader, name: str) -> Iterator[Any]:
    """Yield the members of the file's list, or the values that stand by themselves."""
    try:
        # Python 2 writes half of an emoji where a text was cut.
        with TextIOWrapper(file, "utf-8-sig", "surrogatepass") as text:
            yield from _values(text, name)
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":  # In the middle of a character
            raise _ends_early(name) from None
        message = _(
            "${file} is not JSON in UTF-8. Save it in that encoding.", file=name
        )
        raise UnusableInput(message) from None
    except RecursionError:
        message = _("${file} is nested too deeply to be an export.", file=name)
        raise UnusableInput(message) from None


def refuse_too_many(count: int, name: str) -> None:
    """Refuse a file in which one item has this many values, if they are too many."""
    if count > MAX_VALUES:
        message = _(
            "${file} has an item of more than ${limit} values, which is too many for "
            "exported content. Leave that file out.",
            file=name,
            limit=MAX_VALUES,
        )
        raise UnusableInput(message)


def _values(text: TextIO, name: str) -> Iterator[Any]:
    buffer = ""
    position = 0
    lines_before = 0  # Of the text that has left the buffer
    open_lists = 0
    while True:
        between = BETWEEN_VALUES.match(buffer, position)
        if between:
            open_lists += between[0].count("[") - between[0].count("]")
            position = between.end()
        try:
            value, position = DECODER.raw_decode(buffer, position)
        except json.JSONDecodeError as error:
            is_cut = error.pos == len(buffer) or error.msg.startswith("Unterminated")
            may_go_on = is_cut or len(buffer) - error.pos < LONGEST_WORD
            more = ""
            if may_go_on:
                more = _read_on(text, buffer[position:], name)
            if more:
                lines_before += buffer.count("\n", 0, position)
                buffer = buffer[position:] + more
                position = 0
                continue
            if position == len(buffer) and not open_lists:
                return
            # A cut can also fall into a word such as `null`, or into an escape.
            is_inside = open_lists > 0 or buffer.startswith("{", position)
            is_closed = buffer.rstrip().endswith(("]", "}"))
            if is_cut or (may_go_on and is_inside and not is_closed):
                raise _ends_early(name) from None
            line = lines_before + error.lineno
            message = _(
                "${file} is not valid JSON: see line ${line}.", file=name, line=line
            )
            raise UnusableInput(message) from None
        yield value


def _ends_early(name: str) -> UnusableInput:
    return UnusableInput(_("${file} is not valid JSON: it ends too early.", file=name))


def _read_on(text: TextIO, unfinished: str, name: str) -> str:
    """Return more text for an unfinished value, which is then parsed again.

    It reads as much as there is already, which keeps the time linear.
    """
    if len(unfinished) < CHUNK:
        return text.read(CHUNK)
    count, open_string = _count_values(unfinished)
    refuse_too_many(count, name)
    chunks: list[str] = []
    while count <= MAX_VALUES and len(chunks) * CHUNK < len(unfinished):
        chunks.append(text.read(CHUNK))
        more, open_string = _count_values(open_string + chunks[-1])
        count += more
    return "".join(chunks)


def _count_values(piece: str) -> tuple[int, str]:
    """Count the values in a piece of JSON, without parsing it.

    Also return what the next piece must start with, if this one ends in a string.
    """
    unescaped = piece.replace("\\\\", "").replace('\\"', "")
    parts = unescaped.split('"')
    count = sum(map("".join(parts[::2]).count, "[{,"))
    if len(parts) % 2:
        return count, ""
    if unescaped.endswith("\\"):
        return count, '"\\'
    return count, '"'
