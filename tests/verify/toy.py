"""A dice game so small that what each of its options does can be worked out by hand.

Six times, chance rolls a die for the seat whose turn it is, who takes the roll as points or leaves it.
"""

from attrs import evolve, field, frozen

from talaia_rules import CHANCE, Game, IllegalMove, Move, PositionError, State, View
from talaia_rules.core.events import PublicEvent
from talaia_rules.core.game import GameTypes
from talaia_rules.core.moves import ChanceMove
from talaia_rules.core.options import GameOptions, choice, number, switch
from talaia_rules.core.refusals import out_of_turn, refuse

TURNS = 6


@frozen(kw_only=True)
class Options(GameOptions):
    chatty: bool = switch(False)
    """Other events, and nothing else."""
    head_start: int = number(0)
    last_bonus: int = number(0)
    """Points for P1 at the end."""
    must_take_six: bool = switch(False)
    toss_first: bool = switch(False)
    """A coin is tossed before each roll, to no effect."""
    faces: int = number(6, low=1)
    bug: str = choice("none", "unlisted", "unrefused", "leak", "forgetful")


@frozen
class Roll(ChanceMove):
    face: int

    def __str__(self):
        return f"roll {self.face}"


@frozen
class Toss(ChanceMove):
    def __str__(self):
        return "toss"


@frozen
class Decide(Move):
    takes: bool

    def __str__(self):
        return "take" if self.takes else "leave"


@frozen
class ToyView(View):
    die: int


@frozen
class ToyState(State):
    game: "Toy"
    turn: int = 0
    die: int = 0
    tossed: bool = False
    scores: tuple = (0, 0)

    @property
    def to_act(self):
        return () if self.turn == TURNS else (self.turn % 2,) if self.die else (CHANCE,)

    @property
    def winners(self):
        return () if self.to_act else tuple(seat for seat in (0, 1) if self.scores[seat] == max(self.scores))

    def legal_moves(self, actor):
        moves = (Decide(True),) if self.game.options.bug == "unlisted" else (Decide(True), Decide(False))
        return () if actor is CHANCE else tuple(move for move in moves if not self._refusal(actor, move))

    def random_outcome(self, rng):
        if self.game.options.toss_first and not self.tossed:
            return Toss()
        return Roll(rng.choice(range(1, self.game.options.faces + 1)))

    def refusal(self, actor, move):
        return None if self.game.options.bug == "unrefused" else self._refusal(actor, move)

    def _refusal(self, actor, move):
        options = self.game.options
        due = Decide if self.die else Toss if options.toss_first and not self.tossed else Roll
        if refusal := out_of_turn("turn", actor, self.to_act, 2):
            return refusal
        if not isinstance(move, due):
            return refuse("turn", "wrong-kind")
        if isinstance(move, Roll) and move.face > options.faces:
            return refuse("die", "no-such-face")
        if move == Decide(False) and self.die == 6 and options.must_take_six:
            return refuse("six", "must-take")
        return None

    def step(self, actor, move):
        if refusal := self._refusal(actor, move):
            raise IllegalMove(self.game, refusal)
        events = (PublicEvent("turn"),) * (1 + self.game.options.chatty)
        if isinstance(move, Toss):
            return evolve(self, tossed=True), events
        if isinstance(move, Roll):
            return evolve(self, die=move.face, tossed=False), events
        scores = [*self.scores]
        scores[actor] += self.die * move.takes
        scores[0] += self.game.options.last_bonus * (self.turn == TURNS - 1)
        return evolve(self, turn=self.turn + 1, die=0, scores=tuple(scores)), events

    def view(self, seat):
        shown = seat in self.to_act or self.game.options.bug == "leak"
        moves = () if seat is None else self.legal_moves(seat)
        return ToyView(seat, self.to_act, moves, self.scores, self.winners, self.die * shown)

    def position(self):
        turn = 0 if self.game.options.bug == "forgetful" else self.turn
        return {"turn": turn, "die": self.die, "tossed": self.tossed, "scores": list(self.scores)}


@frozen
class Toy(Game):
    name = "toy"
    player_counts = range(2, 3)
    default_players = 2
    options_type = Options
    types = GameTypes(ToyView, (Decide,), (PublicEvent,), kit="tests.verify.toy_kit:ToyKit")

    players: int = 2
    options: Options = field(factory=Options)

    @classmethod
    def create(cls, players, options, components=None):
        return cls(players, Options.read(options))

    def start(self, position=None):
        given = dict(position or {})
        if given.get("tossed") and not self.options.toss_first:
            raise PositionError("tossed: there is no coin")
        return ToyState(self, **given | {"scores": tuple(given.get("scores", (self.options.head_start, 0)))})

    def parse_move(self, text):
        return Roll(int(text[5:])) if "roll" in text else Toss() if text == "toss" else Decide(text == "take")

    def read_position_value(self, key, value):
        return value


def toy(**options):
    return Toy(options=Options(**options))
