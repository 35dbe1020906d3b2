"""The text of an error, in English, in a form that can be translated when it is shown."""

from collections.abc import Mapping
from typing import Self


class Phrase(str):
    """English text that remembers its template and its values. The template is the key of a translation.

    Text with no values needs no `Phrase`: it is its own key.
    """

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, template.format_map(values))
        phrase.template, phrase.values = template, values
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), dict(self.values)


def as_phrase(text: str) -> Phrase:
    """Our own text, constant or a phrase already, ready to be translated inside another phrase."""
    return text if isinstance(text, Phrase) else Phrase(text.replace("{", "{{").replace("}", "}}"))


def translated(text: str, catalogue: Mapping[str, str]) -> str:
    """`text` in the catalogue's language. Values that are phrases are translated; a user's text never is."""
    if not isinstance(text, Phrase):
        return catalogue.get(text, text)
    values = {
        name: translated(value, catalogue) if isinstance(value, Phrase) else value
        for name, value in text.values.items()
    }
    return catalogue.get(text.template, text.template).format_map(values)
