"""Questions from a real table: completing what was seen to a position and moves, and wording the result."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, cast

from attrs import Factory, define, evolve, field, frozen

from talaia_rules.core import reading
from talaia_rules.core.actors import Actor, label
from talaia_rules.core.errors import InputError, NotationError, located
from talaia_rules.core.events import Event
from talaia_rules.core.game import Game
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.values.strings import fold, printable, quoted
from talaia_rules.kit.asking.common_words import ASKER
from talaia_rules.kit.asking.form import Fact, Piece
from talaia_rules.kit.asking.words import TooFewFacts
from talaia_rules.kit.drawing.pictures import Pictures, Scene
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.kit.part import G, Part, S, V
from talaia_rules.text.wording import Wording


@frozen
class Question:
    """What was seen, and the position keys that were set."""

    text: str
    facts: Mapping[str, Plain]
    asked: str = ""
    """The words of the question proper, which are no facts. They may steer how a verdict is worded."""
    guesses_players: bool = False

    def mentions(self, pattern: str) -> bool:
        """Whether a word of the question proper starts like this."""
        return re.search(rf"\b(?:{pattern})", fold(self.asked)) is not None

    def given(self, key: str, value: Plain) -> "Question":
        """The same question with one more fact."""
        return evolve(self, facts={**self.facts, key: value})


@define
class Replay(Generic[S]):
    """A position, and moves made from it by the real `step`, up to the first that is refused."""

    game: Game[S]
    position: Mapping[str, Plain]
    states: list[S] = Factory(lambda self: [self.game.start(self.position or None)], takes_self=True)
    moves: list[tuple[Actor, Move]] = Factory(list)
    events: list[Event] = Factory(list)
    refusal: Refusal | None = None

    @property
    def state(self) -> S:
        """The state after the last legal move."""
        return self.states[-1]

    def play(self, actor: Actor, move: Move) -> None:
        """Make a move, or note why it is refused. After a refusal, nothing more is played."""
        if self.refusal is None:
            self.moves.append((actor, move))
            self.refusal = self.state.refusal(actor, move)
        if self.refusal is None:
            state, events = self.state.step(actor, move)
            self.states.append(state)
            self.events += events

    def scene(self) -> Scene:
        """What a spectator saw, so that no card that was filled in is drawn."""
        events = tuple(shown for event in self.events if (shown := event.shown_to(None)))
        views = tuple(state.view(None) for state in self.states)
        return Scene(views, events, self.moves[-1] if self.refusal else None)


@frozen
class Reason:
    """A sentence of an answer, with its clause."""

    text: str
    clause: str
    on_edge: bool = False
    """For a clause that is only partly ours: whether that part bears on the answer."""
    minor: bool = False
    """Whether it is worth telling only if another reading of its clause changes the verdict."""


def told(event: Event, wording: Wording) -> Reason:
    """An event as a reason. Its clause's ruling counts only if the event itself says that it does."""
    on_edge = type(event).meets_ruled_edge is not Event.meets_ruled_edge and event.meets_ruled_edge()
    return Reason(wording.describe(event), event.clause, on_edge, event.importance == "minor")


@frozen
class Solution(Generic[S]):
    """A question completed and played out. Its words hold nothing that rests on a card that was filled in."""

    replay: Replay[S]
    wording: Wording
    """The words, with the names that the question gave."""
    verdict: str
    """One line. It gives the whole outcome and no reasons, so that two verdicts differ if the outcomes do."""
    reasons: Sequence[Reason]
    expected: Sequence[str] = ()
    """The position keys that hold the answer."""
    assumptions: Sequence[str] = ()
    inferences: Sequence[str] = ()
    drawing: str = ""
    needs_players: bool = True
    """Whether the answer could depend on the number of players."""
    understood: Sequence[str] = ()
    """What the text was taken to say, item by item."""


def refused(
    replay: Replay[S], wording: Wording, assumptions: Sequence[str] = (), *faults: Reason
) -> Solution[S]:
    """The solution for a replay that ends in a refusal. `faults` may tell it better, the chief one first."""
    assert replay.refusal is not None
    faults = faults or (Reason(wording.describe(replay.refusal), replay.refusal.clause),)
    verdict = wording.say("ask", "illegal", why=faults[0].text, clause=faults[0].clause)
    return Solution(replay, wording, verdict, faults, assumptions=assumptions)


@define
class Seats:
    """Which seat each name in a question stands for."""

    players: int
    by_name: dict[str, int] = field(factory=dict)
    taken: set[int] = field(factory=set)

    @classmethod
    def of(cls, players: int, named: Iterable[str]) -> "Seats":
        """Seats in the order in which the players are named, around those that are named by number."""
        seats = cls(players)
        for who in sorted(filter(None, named), key=lambda who: not _is_label(who)):
            seats.seat(who)
        return seats

    def seat(self, who: str, likely: int = 0) -> int:
        """The seat of a player. A new name takes the first free seat, clockwise from `likely`."""
        if who not in self.by_name:
            around = [(likely + step) % self.players for step in range(self.players)]
            free = [seat for seat in around if seat not in self.taken]
            if not (free or _is_label(who)):
                raise InputError(
                    Phrase("{name} is one player too many for {count}", name=quoted(who), count=self.players)
                )
            self.by_name[who] = reading.seat(who, self.players) if _is_label(who) else free[0]
            self.taken.add(self.by_name[who])
        return self.by_name[who]

    def anybody(self) -> int:
        """A seat for a player who is not named: the first that is free."""
        free = [seat for seat in range(self.players) if seat not in self.taken]
        return self.seat(label(free[0]) if free else "?")

    def named(self, value: object) -> int:
        """The seat that a fact gives, by its label or by a name that the question uses."""
        known = {fold(name): seat for name, seat in self.by_name.items()}
        typed = fold(reading.text(value))
        return known[typed] if typed in known else reading.seat(value, self.players)

    def wording(self, wording: Wording) -> Wording:
        """The same words, with these names."""
        names = {seat: who for who, seat in self.by_name.items() if who != ASKER and not _is_label(who)}
        every = tuple(printable(names.get(seat, label(seat))) for seat in range(self.players))
        return evolve(wording, names=every if names else ())

    def assumptions(self, wording: Wording) -> list[str]:
        """Where the asker and the named players were seated."""
        asker = [wording.say("ask", "you-are", seat=self.by_name[ASKER])] if ASKER in self.by_name else []
        return asker + ([wording.say("ask", "seated", names=wording.names)] if wording.names else [])


def _is_label(who: str) -> bool:
    return re.fullmatch("P[0-9]", who) is not None


def fewest_seats(named: Iterable[str]) -> int:
    """The smallest table that has a seat for each of these players."""
    everyone = set(named) - {""}
    return max([len(everyone), *(int(who[1]) for who in everyone if _is_label(who))])


class Questions(Part[G, S, V]):
    """A game's part in `ask`. Its words and its examples come from the `[ask]` table of its language files.

    The plain one fills nothing in: it reads moves in notation, and plays them from the position that is set.
    """

    worked_out: tuple[str, ...] = ()
    """The position keys that follow from a question's text, and so cannot be set."""

    def players(self, game: G, question: Question) -> int:
        """The number of players that a question suggests, when nothing states it."""
        return game.players

    def solve(self, game: G, question: Question, wording: Wording) -> Solution[S]:
        """Complete the question and play it out. Raises `InputError`."""
        replay = Replay(cast(Game[S], game), question.facts)
        for typed in filter(str.strip, re.split("[,/\n]", question.text)):
            who, _, move = typed.rpartition(":")
            with located(quoted(typed.strip()), NotationError):
                actor = reading.actor(who) if who else next(iter(replay.state.to_act), 0)
                replay.play(actor, game.parse_move(move.strip()))
        if not replay.moves:
            raise TooFewFacts("the question is empty")
        understood = [f"{wording.actor(actor)} {move}" for actor, move in replay.moves]
        if replay.refusal:
            return evolve(refused(replay, wording), understood=understood)
        reasons = [told(event, wording) for event in replay.events]
        chief = [reason.text for reason in reasons if not reason.minor][-1:]
        verdict = " ".join([wording.say("explain", "legal", moves=len(replay.moves)), *chief])
        return Solution(
            replay, wording, verdict, reasons, tuple(replay.state.position()), understood=understood
        )

    def cases(self, game: G, question: Question, wording: Wording) -> Iterator[tuple[str, Solution[S]]]:
        """What the table may have been like instead of what is assumed, each with its solution."""
        return iter(())

    def pictures(self, solution: Solution[S], drawings: Pictures) -> list[Picture]:
        """The panels that show an answer."""
        return drawings.outcome(solution.replay.scene(), solution.wording)

    def warnings(self, start: S, wording: Wording) -> list[str]:
        """What the author of a record that starts at this typed position may have meant otherwise."""
        return []

    def facts(self, game: G, wording: Wording) -> list[Fact]:
        """The position keys that are worth offering in a form. Their labels are in `[ask.fact]`."""
        return []

    def pieces(self, game: G, wording: Wording) -> list[Piece]:
        """What can be tapped in a form. The texts of tapped pieces, joined by commas, make a question."""
        return []
