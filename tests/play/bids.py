"""A tiny game whose every result is known beforehand: chance rolls a die, then each seat names a score."""

from typing import ClassVar

from attrs import evolve, field, frozen

from talaia_rules import CHANCE, Event, Game, Move, State, View
from talaia_rules.core.claims import always
from talaia_rules.core.game import GameTypes
from talaia_rules.core.options import GameOptions
from talaia_rules.play import Bot


@frozen
class Number(Move):
    value: int

    def __str__(self):
        return str(self.value)


@frozen
class BidState(State):
    game: "Bids"
    moves: tuple[int, ...] = ()

    @property
    def to_act(self):
        return (CHANCE, *range(self.game.players))[len(self.moves) : len(self.moves) + 1]

    @property
    def scores(self):
        return (*self.moves[1:], 0, 0, 0)[: self.game.players]

    @property
    def winners(self):
        return (
            ()
            if self.to_act
            else tuple(s for s, score in enumerate(self.scores) if score == max(self.scores))
        )

    def legal_moves(self, actor):
        return tuple(map(Number, range(10)))

    def random_outcome(self, rng):
        return Number(rng.randint(1, 6))

    def refusal(self, actor, move):
        return None

    def step(self, actor, move):
        return evolve(self, moves=(*self.moves, move.value)), (Event("bid"),)

    def view(self, seat):
        return View(seat, self.to_act, self.legal_moves(seat), self.scores, self.winners)

    def position(self):
        return {"moves": self.moves}


@always()
def nobody_bids_nine(state: BidState) -> bool:
    """No score is 9."""
    return 9 not in state.scores


@frozen
class Bids(Game):
    name: ClassVar = "bids"
    player_counts: ClassVar = range(3, 4)
    options_type: ClassVar = GameOptions
    types: ClassVar = GameTypes(View, (Number,), (Event,))
    players: int = 3
    options: GameOptions = field(factory=GameOptions)

    @classmethod
    def create(cls, players, options, components=None):
        return cls()

    def start(self, position=None):
        return BidState(self)

    def parse_move(self, text):
        return Number(int(text))

    def read_position_value(self, key, value):
        return value

    def invariants(self):
        return (nobody_bids_nine,)


class High(Bot):
    bid = 7

    def __init__(self, game, rng):
        pass

    def choose(self, view):
        return Number(self.bid)


class Low(High):
    bid = 2
