"""The host: it holds the match, moves for chance and the bots, and saves after every move."""

from collections.abc import Callable, Sequence
from random import Random

from talaia_rules import CHANCE, Actor, Match, Move, State
from talaia_rules.play import make_bot


class _SeatedBot:
    """A bot, and how far into the match it has been told."""

    def __init__(self, match: Match[State], seat: int, name: str) -> None:
        self._seat = seat
        self._rng = Random(0)
        self._bot = make_bot(match.game, name, self._rng)
        self._told = 0
        if self._bot.observes:
            self._bot.begin(match.start.view(seat))

    def choose(self, match: Match[State], seed: str) -> Move:
        self._rng.seed(seed)
        if self._bot.observes:
            self._bot.observe(match.seen_by(self._seat, self._told))
            self._told = match.move_count
        return self._bot.choose(match.state.view(self._seat))


class Host:
    """One match in progress. `bots` names each seat's bot, with `None` for a person."""

    def __init__(
        self, match: Match[State], bots: Sequence[str | None], seed: int, save: Callable[[Match[State]], None]
    ) -> None:
        self.match = match
        self.bots = tuple(bots)
        self.people = tuple(seat for seat, bot in enumerate(bots) if bot is None)
        self._seed = seed
        self._save = save
        self._seated: dict[int, _SeatedBot] = {}

    def play(self, actor: Actor, move: Move) -> None:
        """Make one move. Raises `IllegalMove`."""
        self.match = self.match.play(actor, move)
        self._save(self.match)

    def next_person(self) -> int | None:
        """Let chance and the bots move until only people can. Returns the first, or `None` at the end."""
        while others := [actor for actor in self.match.state.to_act if actor not in self.people]:
            self.play(others[0], self._move_of(others[0]))
        return next((actor for actor in self.match.state.to_act if actor is not CHANCE), None)

    def _move_of(self, actor: Actor) -> Move:
        # Seeded by the move's number, so that neither undoing nor resuming rolls the dice again.
        seed = f"{self._seed}/{self.match.move_count}"
        if actor is CHANCE:
            return self.match.state.random_outcome(Random(seed))
        if actor not in self._seated:
            self._seated[actor] = _SeatedBot(self.match, actor, str(self.bots[actor]))
        return self._seated[actor].choose(self.match, seed)

    def last_move_of(self, *seats: int) -> int | None:
        """The number of the latest move by any of these seats."""
        made = [number for number, (actor, _) in enumerate(self.match.moves) if actor in seats]
        return made[-1] if made else None

    def undo(self) -> bool:
        """Take back the last move that a person made and all that followed, if there is one."""
        number = self.last_move_of(*self.people)
        if number is None:
            return False
        self.match = self.match.at(number)
        self._seated.clear()  # They remember moves that are now unplayed.
        self._save(self.match)
        return True
