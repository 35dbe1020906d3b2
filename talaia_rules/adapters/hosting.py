"""An open match on the host's side: its history, its source of chance, and its bots."""

from random import Random, SystemRandom

from attrs import define, field

from talaia_rules.adapters.jsonrpc import Code, RpcError
from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.game import IllegalMove, State
from talaia_rules.core.moves import Move
from talaia_rules.kit.bots import Bot
from talaia_rules.play.bots.line_up import make_bot
from talaia_rules.records.match import Match
from talaia_rules.records.record import MOST_MOVES


@define(repr=False)
class _SeatedBot:
    name: str
    bot: Bot
    moves_seen: int = 0


@define(repr=False)
class HostedMatch:
    """The one mutable thing in the service. A call that fails leaves the match as it was."""

    match: Match[State]
    seed: int | None
    _bots: dict[int, _SeatedBot] = field(factory=dict, init=False)

    def play(self, actor: Actor, move: Move) -> None:
        """Make a move. Raises `IllegalMove`."""
        if self.match.move_count >= MOST_MOVES:
            raise RpcError(Code.LIMIT_REACHED, f"a match holds at most {MOST_MOVES} moves")
        self.match = self.match.play(actor, move)

    def play_chance(self) -> None:
        """Draw a fair outcome and play it."""
        self._require_turn(CHANCE)
        # A generator with a state could be worked out from the deals that a player has seen.
        rng = SystemRandom() if self.seed is None else self._generator(CHANCE)
        self.play(CHANCE, self.match.state.random_outcome(rng))

    def play_bot(self, seat: int, name: str) -> None:
        """Let a bot move. It is kept between moves and told only what is new, so the cost does not grow."""
        self._require_turn(seat)
        seated = self._bots.get(seat)
        if seated is None or seated.name != name:
            seated = _SeatedBot(name, make_bot(self.match.game, name, self._generator(seat)))
            if seated.bot.observes:
                seated.bot.begin(self.match.start.view(seat))
            self._bots[seat] = seated
        if seated.bot.observes:
            seated.bot.observe(self.match.seen_by(seat, seated.moves_seen))
            seated.moves_seen = self.match.move_count
        try:
            self.play(seat, seated.bot.choose(self.match.state.view(seat)))
        except IllegalMove as error:
            # The fault is the bot's, and the refusal would tell of its seat's hand.
            raise RuntimeError(f"the bot {name} chose an illegal move: {error}") from None

    def rewind(self, move_count: int) -> None:
        """Go back, and drop the bots, which remember a future that no longer happens."""
        self.match = self.match.at(move_count)
        self._bots.clear()

    def _require_turn(self, actor: Actor) -> None:
        state = self.match.state
        # Every game checks whose turn it is first, so any move will do to learn the clause.
        if actor not in state.to_act and (refusal := state.refusal(actor, Move())):
            raise IllegalMove(state.game, refusal)

    def _generator(self, actor: Actor) -> Random:
        """It depends on the move's number and not on earlier draws, so a rewind or a reload repeats them."""
        return Random(None if self.seed is None else f"{self.seed} {actor} {self.match.move_count}")
