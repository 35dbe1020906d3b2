"""The host of a table. It holds the match, and moves for chance and the bots."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Generic, TypeVar, overload

from talaia_rules.core.actors import CHANCE, Actor, check_viewer, label, plain_actor
from talaia_rules.core.errors import InputError, RulesError
from talaia_rules.core.events import Event, SeenEvent
from talaia_rules.core.game import Game, House, IllegalMove, S, State
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.state_types import Emits, HasMatch, HasState
from talaia_rules.core.values.strings import quoted
from talaia_rules.frontend.seats import Seats
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import BotChoice, BotSpec, fill_seats, read_bot
from talaia_rules.play.bots.matches import SeatedBot
from talaia_rules.records.contents import MOST_MOVES
from talaia_rules.records.match import Match, check_match

T = TypeVar("T", bound=State)
E = TypeVar("E", bound=Event)
Bots = BotChoice | Sequence[BotChoice | None]


class StaleMove(RulesError):
    """A move answers a question that is already answered, as a double click does. Nothing has changed."""


class MatchTooLong(RulesError):
    """The match has as many moves as a record can hold."""


class Host(Generic[S]):
    """One match in progress. Unlike a `Match` it changes, and it is for one thread at a time.

    `bots` gives each seat's bot, or `None` for a person; the last entry fills the seats left, and with no
    entry every seat is a person's. Without a `seed`, chance draws from the operating system. With one, chance
    and the bots go on alike after a rewind, and after `dumps` and `loads`.
    """

    def __init__(self, match: Match[S], bots: Bots = (), *, seed: int | None = None) -> None:
        check_match(match)
        self._match = match
        self._seed = None if seed is None else _whole_number("seed", seed)
        self._bots = [
            None if bot is None else read_bot(match.game, bot) for bot in fill_seats(match.game, bots, None)
        ]
        self._seated: dict[int, tuple[BotSpec, SeatedBot]] = {}
        self._rng = Random()
        """The bots' generator, which is seeded anew before each use."""
        self._told: dict[int | None, int] = {None: match.move_count}
        """The first move of which each viewer has not been told."""
        for number, (actor, _) in enumerate(match.moves):
            if actor is not CHANCE:
                self._told[actor] = number

    @property
    def match(self) -> Match[S]:
        """The match so far, secrets included."""
        return self._match

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that have no bot."""
        return tuple(seat for seat, bot in enumerate(self._bots) if bot is None)

    def play(self, actor: Actor, move: Move, *, seen: int | None = None) -> None:
        """Make a move. Raises `StaleMove`, then `IllegalMove`.

        `seen` is the `move_count` at which the seat last looked. The move is stale if that count has not been
        reached, or if the seat has moved since. Other seats' moves do not count, so a secret choice that
        several seats make at once still works.
        """
        if seen is not None:
            self._refuse_if_stale(actor, _whole_number("seen", seen))
        if self._match.move_count >= MOST_MOVES:
            raise MatchTooLong(Phrase("a match holds at most {count} moves", count=MOST_MOVES))
        self._match = self._match.play(actor, move)

    def advance(self, at_most: int | None = None) -> int:
        """Let chance and the bots move until only people can, and return the number of moves made.

        `advance(1)` makes one move, for a front-end that shows each in turn.
        """
        limit = None if at_most is None else _whole_number("at_most", at_most)
        people, made = self.people, 0
        while limit is None or made < limit:
            waiting = [actor for actor in self._match.state.to_act if actor not in people]
            if not waiting:
                break
            self.play_for(waiting[0])
            made += 1
        return made

    def play_for(self, actor: Actor, bot: BotChoice | None = None) -> None:
        """Make one move for chance or for any seat. Raises `IllegalMove` if it is not that actor's turn.

        A seat is played by `bot`, else by its own bot, else by the game's usual one.
        """
        state, actor = self._match.state, plain_actor(actor)
        # Every game checks whose turn it is first, so any move will do to learn the clause.
        if actor not in state.to_act and (refusal := state.refusal(actor, Move())):
            raise IllegalMove(state.game, refusal)
        if actor is CHANCE:
            # A generator with a state could be worked out from the deals that a player has seen.
            rng = SystemRandom() if self._seed is None else Random(self._seed_of(self._match.move_count))
            self.play(CHANCE, state.random_outcome(rng))
            return
        if bot is None:
            bot = self._bots[actor] or kit_of(state).bots().default
        spec = read_bot(state.game, bot)
        try:
            self.play(actor, self._choice_of(spec, actor))
        except IllegalMove as error:
            # The fault is the bot's. A refusal might be passed on, and would tell of its seat's hand.
            raise RuntimeError(f"the bot {spec} chose an illegal move: {error}") from None

    def news(self: HasMatch[HasState[Emits[E]]], seat: int | None) -> tuple[SeenEvent[E], ...]:
        """The events that a seat, or a spectator, has not had from this method yet.

        In a match that was already under way, a seat starts from its own last move.
        """
        assert isinstance(self, Host)
        seat = check_viewer(seat, self._match.game.players)
        events = self._match.seen_by(seat, self._told.get(seat, 0))
        self._told[seat] = self._match.move_count
        return events

    def rewind(self, move_count: int) -> None:
        """Go back to where the match stood after `move_count` moves, and forget the later ones."""
        self._match = self._match.at(move_count)
        self._told = {seat: min(told, self._match.move_count) for seat, told in self._told.items()}
        self._seated.clear()  # They remember moves that are unplayed.

    def undo(self) -> bool:
        """Take back the last move that a person made and all that followed. False if there is none."""
        people = self.people
        made = [number for number, (actor, _) in enumerate(self._match.moves) if actor in people]
        if made:
            self.rewind(made[-1])
        return bool(made)

    def dumps(self) -> str:
        """The match as an ordinary record, under a comment that gives the seats and the seed."""
        seats = Seats(tuple(None if bot is None else str(bot) for bot in self._bots), self._seed)
        return seats.header() + self._match.dumps()

    @overload
    @staticmethod
    def loads(text: str, *, bots: Bots | None = None, house: House | None = None) -> "Host[State]": ...

    @overload
    @staticmethod
    def loads(
        text: str, game_type: type[Game[T]], *, bots: Bots | None = None, house: House | None = None
    ) -> "Host[T]": ...

    @staticmethod
    def loads(
        text: str,
        game_type: type[Game[State]] | None = None,
        *,
        bots: Bots | None = None,
        house: House | None = None,
    ) -> "Host[State]":
        """Go on from a record, with any seats and seed that it has. Give your own bots and `house` again."""
        match = (
            Match.loads(text, house=house) if game_type is None else Match.loads(text, game_type, house=house)
        )
        seats = Seats.in_header(text, match.game.players) or Seats((), None)
        return Host(match, seats.bots if bots is None else bots, seed=seats.seed)

    def _refuse_if_stale(self, actor: Actor, seen: int) -> None:
        if seen > self._match.move_count:
            cause = Phrase(
                "the move is stale: it was chosen after {seen} moves, and the match has {count}",
                seen=seen,
                count=self._match.move_count,
            )
            raise StaleMove(cause)
        for step in self._match.transitions(seen):
            if step.actor == actor:
                raise StaleMove(
                    Phrase("the move is stale: {seat} has moved since it was chosen", seat=label(step.actor))
                )

    def _choice_of(self, spec: BotSpec, seat: int) -> Move:
        """A bot is kept between moves and told only what is new, so the cost does not grow.

        It hears of one move at a time, with a generator seeded by that move's number. So a bot that is made
        anew, after a rewind or a load, forgets and guesses just what the kept one did.
        """
        match = self._match
        if seat not in self._seated or self._seated[seat][0] != spec:
            self._rng.seed(self._seed_of("start", seat))
            self._seated[seat] = spec, SeatedBot(spec, match.start, seat, self._rng)
        _, bot = self._seated[seat]
        if bot.observes:
            for step in match.transitions(bot.moves_heard):
                self._rng.seed(self._seed_of(bot.moves_heard, seat))
                bot.hear([step.events])
        self._rng.seed(self._seed_of(match.move_count))
        return bot.choose(match.state)

    def _seed_of(self, *occasion: int | str) -> str | None:
        return None if self._seed is None else "/".join(map(str, (self._seed, *occasion)))


def _whole_number(name: str, value: object) -> int:
    number = plain_actor(value)
    if type(number) is not int:
        raise InputError(Phrase("{name}: expected a whole number, found {it}", name=name, it=quoted(value)))
    return number
