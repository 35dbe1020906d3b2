"""The scope `paths`: every sequence of arrows up to some length, laid and then revealed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from attrs import evolve, frozen

from talaia_rules.core.actors import CHANCE, label
from talaia_rules.core.reading import Plain
from talaia_rules.kit.scopes import Choices, Scope, Scopes, Tree
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.moves import LOST, PlayTile
from talaia_rules.plan_de_secours.pieces import Direction, Tile, written
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

_ARROWS: Final = tuple(Direction)


class PlanDeSecoursScopes(Scopes[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """The scopes of Plan de Secours."""

    def at(self, game: PlanDeSecours) -> Sequence[Scope[PlanDeSecoursState]]:
        return (Paths(game),)


@frozen
class Paths(Scope[PlanDeSecoursState]):
    """A part is a pile, under the first Floor or under all of them. Its trees add each last tile."""

    name = "paths"
    smaller = "each step less of --depth shrinks it to a quarter"
    most_cases = 1_000_000

    game: PlanDeSecours
    depth: int = 7

    @property
    def parts(self) -> int:
        return len(self._rounds()) * sum(int(len(_ARROWS) ** length) for length in range(self.depth))

    def facts(self) -> Mapping[str, int]:
        return {"depth": self.depth}

    def at_depth(self, depth: int) -> "Paths":
        return evolve(self, depth=depth)

    def trees(self, part: int) -> Iterator[Tree[PlanDeSecoursState]]:
        box, players, size = self.game.components, self.game.players, self.game.options.hand_size
        number, which = divmod(part, len(self._rounds()))
        round = self._rounds()[which]
        spare = sorted(box.tiles, key=lambda tile: bool(tile.pictogram))
        pile = [tile for arrow in _numbered_pile(number) for tile in _taken(spare, [arrow])]
        if len(pile) < len(_numbered_pile(number)) or len(spare) < players * size:
            return
        mover = (round - 1 + len(pile)) % players
        for first in range(0, len(_ARROWS), size):
            left = list(spare)
            last = _taken(left, _ARROWS[first : first + size])
            held = [*last, *left]
            turns = [(seat - mover) % players for seat in range(players)]
            position: dict[str, Plain] = {
                "round": round,
                "floors": [card.name for card in box.floors[: round - 1]],
                "pile": ", ".join(map(str, pile)),
                "turn": label(mover),
                "hands": [written(held[turn * size :][:size]) for turn in turns],
            }
            yield _Path(position, tuple(map(PlayTile, last)))

    def _rounds(self) -> tuple[int, ...]:
        """The first, and the one that brings in the last Floor."""
        return tuple(dict.fromkeys((1, 1 + len(self.game.components.floors))))


@frozen
class _Path(Tree[PlanDeSecoursState]):
    position: Mapping[str, Plain]
    last: tuple[PlayTile, ...]

    def is_case(self, state: PlanDeSecoursState, played: int) -> bool:
        return state.to_act in ((), (CHANCE,))

    def moves(self, state: PlanDeSecoursState, played: int) -> Choices:
        """The last tile; then everyone plays Lost, until one is left and the path is revealed."""
        (seat,) = state.to_act
        wanted = (LOST,) if played else self.last
        return [(seat, move) for move in state.legal_moves(seat) if move in wanted]


def _numbered_pile(number: int) -> list[Direction]:
    """Piles are numbered from the empty one, the shorter first."""
    arrows = []
    while number:
        number, arrow = divmod(number - 1, len(_ARROWS))
        arrows.append(_ARROWS[arrow])
    return arrows


def _taken(spare: list[Tile], arrows: Sequence[Direction]) -> list[Tile]:
    """Take the first spare tile with each arrow, if there is one."""
    found = (next((tile for tile in spare if tile.direction is arrow), None) for arrow in arrows)
    return [spare.pop(spare.index(tile)) for tile in found if tile is not None]
