"""Reads a JSON file of any size, one value at a time."""

from collections.abc import Iterator
from collective.newssitemap.tools.export.filekinds import refuse_unless_export
from collective.newssitemap.tools.messages import _
from collective.newssitemap.tools.messages import UnusableInput
from io import BufferedReader
from io import TextIOWrapper
from typing import Any
from typing import TextIO

import json
import re


CHUNK = 64 * 1024
BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")
LONGEST_WORD = len("-Infinity")
# Python's exporters write NaN. No number is of use here, so none is converted.
DECODER = json.JSONDecoder(strict=False, parse_int=str, parse_constant=lambda _: None)


def read_values(file: BufferedReader, name: str) -> Iterator[Any]:
    """The members of the file's list, or the values that stand by themselves."""
    try:
        # As json.loads() decodes bytes.
        with TextIOWrapper(
            file, json.detect_encoding(file.peek(4)), "surrogatepass"
        ) as text:
            yield from _values(text, name)
    except UnicodeError:
        message = _("${file} is not JSON in UTF-8. Export it again.", file=name)
        raise UnusableInput(message) from None
    except RecursionError:
        message = _("${file} is nested too deeply to be an export.", file=name)
        raise UnusableInput(message) from None


def _values(text: TextIO, name: str) -> Iterator[Any]:
    buffer = text.read(CHUNK)
    refuse_unless_export(buffer, name)
    position = lines_before = open_lists = 0
    while True:
        if between := BETWEEN_VALUES.match(buffer, position):
            open_lists += between[0].count("[") - between[0].count("]")
            position = between.end()
        try:
            value, position = DECODER.raw_decode(buffer, position)
        except json.JSONDecodeError as error:
            is_cut = error.pos == len(buffer) or error.msg.startswith("Unterminated")
            may_go_on = is_cut or len(buffer) - error.pos < LONGEST_WORD
            # An unfinished value is parsed again. Doubling keeps the time linear.
            if may_go_on and (more := text.read(max(CHUNK, len(buffer) - position))):
                lines_before += buffer.count("\n", 0, position)
                buffer, position = buffer[position:] + more, 0
                continue
            if position == len(buffer) and not open_lists:
                return
            raise _invalid(name, is_cut, lines_before + error.lineno) from None
        yield value


def _invalid(name: str, is_cut: bool, line: int) -> UnusableInput:
    if is_cut:
        return UnusableInput(
            _("${file} is not valid JSON: it ends too early.", file=name)
        )
    return UnusableInput(
        _("${file} is not valid JSON: see line ${line}.", file=name, line=line)
    )
