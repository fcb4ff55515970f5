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
    """Commands that name the cause when the system fails, as with a full memory."""

    def invoke(self, ctx: click.Context) -> Any:
        """Run the chosen command."""
        try:
            return super().invoke(ctx)
        except MemoryError:
            raise Refusal("There is not enough memory.") from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise Refusal(_describe(error, error.filename)) from None


def echo(line: str) -> None:
    """Print a line on standard output."""
    with _writing_output():
        click.echo(line)


def warn(line: str) -> None:
    """Print a line on standard error."""
    click.echo(line, err=True)


def write_output(content: bytes) -> None:
    """Write all of it to standard output, which may take only a part at a time."""
    rest = memoryview(content)
    with _writing_output():
        while rest:
            written = sys.stdout.buffer.write(rest)
            rest = rest[written:]
        sys.stdout.buffer.flush()


@contextmanager
def _writing_output() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # click ends quietly, as it should for `| head`.
    except OSError as error:
        # Python would try to write the rest again as it exits.
        sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
        raise Refusal(_describe(error, "Cannot write the output")) from None


@contextmanager
def refusing(name: object = "") -> Iterator[None]:
    """Turn unusable input into a message that names the file, and exit code 2."""
    try:
        yield
    except UnusableInput as error:
        raise Refusal(f"{name}: {error}" if name else str(error)) from None
    except BrokenPipeError as error:
        raise Refusal(_describe(error, "Cannot write the output")) from None
    except OSError as error:
        raise Refusal(_describe(error, name or error.filename)) from None


def _describe(error: OSError, subject: object) -> str:
    """Return the system's words for an error, after the file or the step it hit."""
    return f"{subject or 'The system reports an error'}: {error.strerror or error}"


def progress(items: Iterable[Item], label: str) -> Iterator[Item]:
    """Yield the items, with a progress bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    with click.progressbar(items, label=label, show_pos=True, file=sys.stderr) as bar:
        yield from bar
