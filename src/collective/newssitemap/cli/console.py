"""Exit codes, output and progress bars."""

from collections.abc import Iterable
from collections.abc import Iterator
from collective.newssitemap.tools.messages import UnusableInput
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from typing import TypeVar

import click
import os
import sys


NEEDS_ATTENTION = 1
UNUSABLE_INPUT = 2

Item = TypeVar("Item")


class Refusal(click.ClickException):
    """The command cannot do its work."""

    exit_code = UNUSABLE_INPUT


class Commands(click.Group):
    """Commands that name the cause when the memory or the disk is full."""

    def invoke(self, ctx: click.Context) -> Any:
        """Run the chosen command."""
        try:
            return super().invoke(ctx)
        except MemoryError:
            message = "There is not enough memory."
        except BrokenPipeError:
            raise
        except OSError as error:
            message = f"{error.filename or 'Cannot write the output'}: {error.strerror}"
            # Python would try to write the rest again as it exits.
            sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
        raise Refusal(message)


def write_output(content: bytes) -> None:
    """Write all of it to standard output, which may take only a part at a time."""
    rest = memoryview(content)
    while rest:
        rest = rest[sys.stdout.buffer.write(rest) :]
    sys.stdout.buffer.flush()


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
