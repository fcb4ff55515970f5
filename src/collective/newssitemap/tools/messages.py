"""Messages that the command prints in English and that Site Setup translates."""

from string import Template


class Text(str):
    """An English sentence that remembers what a translation needs."""

    template: str
    mapping: dict[str, str]


def _(template: str, **mapping: object) -> Text:
    text = Text(Template(template).substitute(mapping))
    text.template = template
    text.mapping = {name: str(value) for name, value in mapping.items()}
    return text


class UnusableInput(Exception):
    """Nothing can be made of the input. The message names the cause."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line
