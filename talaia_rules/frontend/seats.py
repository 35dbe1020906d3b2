"""Who plays each seat, and the comment that keeps this on the first line of a saved record."""

import re
from typing import Final, Self

from attrs import frozen

PERSON: Final = "human"
_HEADER: Final = re.compile(r"\ufeff?# talaia-rules play; (?:seed (-?[0-9]{1,4000}); )?seats (.+)")


@frozen
class Seats:
    """Who plays: each seat's bot, or `None` for a person, and the seed for chance and the bots."""

    bots: tuple[str | None, ...]
    seed: int | None

    @classmethod
    def in_header(cls, text: str, players: int) -> Self | None:
        """What the first line of a record says, if it is a header for this many players."""
        found = _HEADER.match(text)
        if found is None or len(words := found[2].split()) != players:
            return None
        bots = tuple(None if word == PERSON else word for word in words)
        return cls(bots, None if found[1] is None else int(found[1]))

    def header(self) -> str:
        """The first line of the file."""
        seed = "" if self.seed is None else f"seed {self.seed}; "
        return f"# talaia-rules play; {seed}seats {' '.join(bot or PERSON for bot in self.bots)}\n"
