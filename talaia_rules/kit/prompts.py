"""How a person makes a move by clicking: the picks that spell it, and the words for each step."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Generic, TypeAlias

from attrs import frozen

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal
from talaia_rules.kit.part import G, Part, S, V
from talaia_rules.text.wording import Wording

Picks: TypeAlias = tuple[str, ...]
MOST_BUTTONS: Final = 8


@frozen
class Preview:
    """What a choice would lead to, as far as the seat's own view tells."""

    text: str
    targets: tuple[str, ...] = ()
    """What to highlight in the picture."""


@frozen
class Choice:
    """One thing that the seat can pick."""

    id: str
    """What to add to `picked`."""
    label: str
    target: str | None = None
    """The `data-target` to click in the picture, or `None` for a button."""
    preview: Preview | None = None


@frozen
class Question(Generic[G, V]):
    """A seat that is to act, with the picks that it has made so far."""

    game: G
    view: V
    seat: int
    picked: Picks
    wording: Wording

    def say(self, *path: str, **values: object) -> str:
        """A template from the `[prompt]` table of the language files."""
        return self.wording.say("prompt", *path, **values)


class Prompts(Part[G, S, V]):
    """A game's prompts. The plain ones give each legal move a button, in groups if there are many."""

    def spellings(self, view: V, moves: Sequence[Move]) -> Iterable[tuple[Picks, Move]]:
        """Each run of picks that makes one of these moves. No run may be the beginning of another."""
        if len(moves) <= MOST_BUTTONS:
            return [((str(move),), move) for move in moves]
        size = MOST_BUTTONS
        while size * MOST_BUTTONS < len(moves):
            size *= MOST_BUTTONS
        groups = [moves[start : start + size] for start in range(0, len(moves), size)]
        return [
            ((f"{group[0]} … {group[-1]}", *picks) if len(group) > 1 else picks, move)
            for group in groups
            for picks, move in self.spellings(view, group)
        ]

    def instruction(self, question: Question[G, V], moves: Sequence[Move]) -> str:
        """What the seat must do next. `moves` are the legal moves that its picks can still lead to."""
        return question.say("choose")

    def choices(self, question: Question[G, V], leads_to: Mapping[str, Sequence[Move]]) -> Iterable[Choice]:
        """A choice for each id that may be picked next, given the legal moves that it leads to."""
        for id, moves in leads_to.items():
            ends = dict.fromkeys((moves[0], moves[-1]))
            yield Choice(id, " … ".join(map(question.wording.describe, ends)))

    def target(self, id: str) -> str | None:
        """What is clicked to make a pick, or `None` for a button."""
        return None

    def refusals(self, question: Question[G, V]) -> Iterable[tuple[str, Refusal | None]]:
        """The targets that a hand might reach for next, each with what the usual rules say against that."""
        return ()

    def usual_moves(self, question: Question[G, V]) -> tuple[Move, ...]:
        """The seat's moves before a house forbids any, so that a piece can be blocked under its clause."""
        return question.view.legal_moves

    def pieces(self, game: G) -> Mapping[str, Mapping[str, object]]:
        """The game's cards and other named things, by kind and then by notation."""
        return {}
