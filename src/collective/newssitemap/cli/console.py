"""Exit codes and progress bars."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.tools.messages import UnusableInput
from contextlib import contextmanager
from typing import TypeVar

import click
import sys


NEEDS_ATTENTION = 1
UNUSABLE_INPUT = 2

Item = TypeVar("Item")


class Refusal(click.ClickException):
    exit_code = UNUSABLE_INPUT


@contextmanager
def refusing(name: object = "") -> Iterator[None]:
    """Turns unusable input into a message that names the file, and exit code 2."""
    try:
        yield
    except UnusableInput as error:
        raise Refusal(f"{name}: {error}" if name else str(error)) from None
    except OSError as error:
        raise Refusal(f"{name or error.filename}: {error.strerror}") from None


def progress(items: Iterable[Item], label: str) -> Iterator[Item]:
    """A bar on a terminal, and silence in a pipe or under cron."""
    if not sys.stderr.isatty():
        yield from items
        return
    with click.progressbar(items, label=label, show_pos=True, file=sys.stderr) as bar:
        yield from bar
