"""Messages that the command prints in English and that Site Setup translates."""

from string import Template


class Text(str):
    """An English text that keeps its template and its values, for a translation.

    A value may be a Text itself, which is then translated too.
    """

    template: str
    mapping: dict[str, str]


def _(template: str, **mapping: object) -> Text:
    """Return the template with its placeholders filled in."""
    text = Text(Template(template).substitute(mapping))
    text.template = template
    text.mapping = {}
    for name, value in mapping.items():
        text.mapping[name] = value if isinstance(value, Text) else str(value)
    return text


class UnusableInput(Exception):
    """Nothing can be made of the input. The message names the cause.

    `detail` holds a library's own English words, which only the command prints.
    """

    def __init__(self, message: str, line: int | None = None, detail: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.detail = detail

    def __str__(self) -> str:
        if self.detail:
            return f"{self.message} ({self.detail})"
        return self.message
