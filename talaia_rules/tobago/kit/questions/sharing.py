"""Questions about a sharing: who is offered which card, and who ends up with it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from talaia_rules.core.actors import CHANCE, label
from talaia_rules.core.errors import InputError, NotationError
from talaia_rules.core.events import Event
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.kit.asking.common_words import EVERYONE
from talaia_rules.kit.asking.questions import Question, Reason, Replay, Seats, Solution, refused
from talaia_rules.kit.asking.words import TooFewFacts
from talaia_rules.text.wording import Wording
from talaia_rules.tobago import events
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cell_set import CellSet
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.kit.questions.reading import Reply, Seen
from talaia_rules.tobago.kit.questions.setting import position_of
from talaia_rules.tobago.moves import Accept, Decline, Dig
from talaia_rules.tobago.phases import Cursed, Mixing, Offering, Turn
from talaia_rules.tobago.pieces import CURSE, Clue, Treasure, written
from talaia_rules.tobago.rolls import ShuffleGold
from talaia_rules.tobago.rules.setup import gold_cards
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.table import LaidClue, Trail

_OF_THE_OFFERS = (events.GoldTurnedUp, events.GoldAccepted, events.GoldDeclined, events.GoldDiscarded)
_OF_THE_LOSSES = (events.GoldLost, events.AmuletLost, events.NothingLost)


class Sharing:
    """A sharing, played as far as the question's cards and answers go."""

    def __init__(self, game: Tobago, seen: Seen, question: Question) -> None:
        self.seen, self.seats = seen, Seats.of(game.players, seen.everyone)
        self.position = position_of(game, seen, question)
        for key, held, nothing in (
            ("amulets", seen.amulets, 0),
            ("gold", {who: written(cards) for who, cards in seen.gold.items()}, ""),
        ):
            if by_seat := {self.seats.seat(who): value for who, value in held.items()}:
                self.position.setdefault(key, [by_seat.get(seat, nothing) for seat in range(game.players)])
        if not all(seen.roses) or seen.discoverer == "" or not (seen.roses or seen.discoverer):
            raise TooFewFacts(
                'say whose the roses are, oldest first, and who digs: "roses P1 P2 P1, P2 digs"'
            )
        roses = [self.seats.seat(who) for who in seen.roses]
        if seen.discoverer is None:
            discoverer = roses[-1]
            roses = roses[: -game.options.discoverer_roses]
        else:
            discoverer = self.seats.seat(seen.discoverer)
        self.queue, due, self.digging = self._dig(game, roses, discoverer)
        self.size = due if question.mentions("how (?:many|much)|combien") else 0
        """The number of cards, if the question asks for it."""
        if len(seen.cards) > due:
            raise InputError(
                Phrase("this treasure has {due} cards, not {count}", due=due, count=len(seen.cards))
            )
        players = game.start(self.position).table.players
        spare = Counter(gold_cards(game)) - Counter(
            [*seen.cards, *(card for p in players for card in p.gold)]
        )
        fillers = [card for card in spare.elements() if card is not CURSE]
        pile = [*seen.cards, *fillers[: due - len(seen.cards)]]
        # One card stays in the deck, so that the game goes on and any curse may have come up already.
        sharing: dict[str, Plain] = {
            "phase": "mix",
            "turn": label(discoverer),
            "queue": [label(seat) for seat in self.queue],
            "pile": written(pile),
            "gold_deck": written(fillers[-1:]),
        }
        self.replay = Replay(game, self.position | sharing)
        self.replay.play(CHANCE, ShuffleGold(pile))
        self.skipped = False
        """Whether a player is taken to have declined a card, since a later answer is given."""

    def _dig(self, game: Tobago, roses: list[int], seat: int) -> tuple[tuple[int, ...], int, list[Event]]:
        """Dig up a treasure with these roses. Returns the order of offers, its size, and the events."""
        table = game.start({**self.position, "explorers": [str(Cell.A0)] * game.players}).table
        clues = tuple(LaidClue(Clue.IN_BEACH, (owner,)) for owner in roses) or (LaidClue(Clue.IN_BEACH, ()),)
        for owner in roses:
            table = table.with_roses(owner, -1)
        if any(player.roses < 0 for player in table.players):
            raise InputError(Phrase("a player has only {count} roses", count=game.components.pieces.roses))
        table = table.with_trail(Treasure.T1, Trail(CellSet([Cell.A0]), clues))
        after, log = TobagoState(game, table, Turn(seat)).step(seat, Dig(Treasure.T1))
        if not isinstance(after.phase, Mixing):
            raise InputError("the deck has too few cards for this treasure")
        return (
            after.phase.find.queue,
            len(after.phase.pile),
            [e for e in log if isinstance(e, events.RosesAdded)],
        )

    @property
    def offer(self) -> Offering | None:
        """The offer that waits for an answer, if its card is one that the question gives."""
        phase = self.replay.state.phase
        is_known = isinstance(phase, Offering) and len(phase.shown) <= len(self.seen.cards)
        return phase if is_known and isinstance(phase, Offering) and not self.replay.refusal else None

    def answer(self, reply: Reply) -> None:
        """Play one answer. Everyone who is offered a card before it comes to that answer declines."""
        replay, move = self.replay, self.replay.game.parse_move(reply.move)
        seat = self.seats.seat(reply.who) if reply.who not in ("", EVERYONE) else None
        while (offer := self.offer) and (seat is None or seat in offer.find.queue):
            due = offer.find.queue[offer.declined]
            if seat in (None, due) and reply.card in (None, offer.shown[-1]):
                break
            replay.play(due, Decline())
            self.skipped = True
        if isinstance(replay.state.phase, Offering) and not self.offer and not replay.refusal:
            raise NotationError(Phrase("give the value of card {number}", number=len(self.seen.cards) + 1))
        replay.play(replay.state.to_act[0] if seat is None and replay.state.to_act else seat or 0, move)
        while reply.who == EVERYONE and (offer := self.offer) and offer.declined:
            replay.play(offer.find.queue[offer.declined], Decline())

    def accept_all(self) -> None:
        """Let each card that the question gives go to the first player who is offered it."""
        while offer := self.offer:
            self.replay.play(offer.find.queue[offer.declined], Accept())

    def solution(self, wording: Wording) -> Solution[TobagoState]:
        """The sharing so far, in words."""
        seen, replay, wording = self.seen, self.replay, self.seats.wording(wording)
        log = list(self._known(replay.events))
        is_cursed = any(isinstance(event, events.CurseTurnedUp) for event in log)
        took = any(isinstance(event, events.GoldAccepted) for event in log)
        assumed = {
            "roses": True,
            "discoverer": seen.discoverer is None,
            "declines": self.skipped,
            "gold": took and "gold" not in self.position,
            "amulets": is_cursed and "amulets" not in self.position,
            "held": any(0 < len(held) < len(set(self.queue)) for held in (seen.gold, seen.amulets)),
        }
        assumptions = self.seats.assumptions(wording)
        assumptions += [wording.say("ask", "assume", key) for key in assumed if assumed[key]]
        understood = list(self._understood(wording))
        if replay.refusal:
            return evolve(refused(replay, wording, assumptions), understood=understood)
        kinds = (*_OF_THE_OFFERS, events.CurseTurnedUp, *_OF_THE_LOSSES * ("gold" in self.position))
        reasons = [
            *(Reason(wording.describe(event), event.clause) for event in self.digging),
            Reason(wording.say("ask", "order", seats=self._in_order(self.queue, wording)), "share.offer"),
            *(Reason(wording.describe(event), event.clause) for event in log if isinstance(event, kinds)),
        ]
        if is_cursed and "gold" not in self.position:
            reasons.append(Reason(wording.say("ask", "curse-costs"), "share.curse"))
        size = [wording.say("ask", "size", count=self.size)] * bool(self.size)
        verdict = " ".join([*size, *self._results(log, wording), *self._next(wording)])
        return Solution(
            replay, wording, verdict, reasons, ("gold", "queue"), assumptions, understood=understood
        )

    def _understood(self, wording: Wording) -> Iterator[str]:
        seen, seat = self.seen, self.seats.seat
        if seen.roses:
            yield wording.say(
                "ask", "read", "roses", names=", ".join(wording.actor(seat(who)) for who in seen.roses)
            )
        if seen.discoverer:
            yield wording.say("ask", "read", "digs", seat=seat(seen.discoverer))
        if seen.cards:
            yield wording.say("ask", "read", "cards", cards=", ".join(map(wording.word, seen.cards)))
        for who, count in seen.amulets.items():
            yield wording.say("ask", "read", "amulets", seat=seat(who), count=count)
        for who, cards in seen.gold.items():
            yield wording.say("ask", "read", "gold", seat=seat(who), cards=written(cards))
        for reply in seen.replies:
            anybody = wording.say("ask", "read", "everyone" if reply.who else "next")
            name = anybody if reply.who in ("", EVERYONE) else wording.actor(seat(reply.who))
            yield wording.say("ask", "read", reply.move.replace(" ", "-"), name=name, card=reply.card or "")

    def _known(self, log: Sequence[Event]) -> Iterator[Event]:
        """The events up to the first card that was filled in."""
        turned = 0
        for event in log:
            turned += isinstance(event, events.GoldTurnedUp)
            if turned > len(self.seen.cards):
                return
            yield event

    def _results(self, log: Sequence[Event], wording: Wording) -> Iterator[str]:
        for event in log:
            if isinstance(event, events.GoldAccepted | events.GoldDiscarded | events.CurseTurnedUp) or (
                isinstance(event, events.GoldLost | events.AmuletLost) and "gold" in self.position
            ):
                yield wording.fill(("ask", "result", type(event).__name__), event)
            if isinstance(event, events.CurseTurnedUp) and "gold" not in self.position:
                for seat in event.seats:
                    amulets = self.replay.states[0].table.players[seat].amulets
                    has_gold = any(isinstance(one, events.GoldAccepted) and one.seat == seat for one in log)
                    yield wording.say("ask", "pays", seat=seat, gold=has_gold, amulets=bool(amulets))

    def _next(self, wording: Wording) -> Iterator[str]:
        match phase := self.replay.state.phase:
            case Offering():
                seats = self._in_order(phase.find.queue[phase.declined :], wording)
                yield wording.say(
                    "ask", "offered" if self.offer else "next", value=phase.shown[-1], seats=seats
                )
            case Cursed():
                yield wording.say("ask", "chooses", seat=phase.find.queue[0])
                for seat in list(dict.fromkeys(phase.find.queue))[1:]:
                    owner = self.replay.state.table.players[seat]
                    yield wording.say(
                        "ask", "pays", seat=seat, gold=bool(owner.gold), amulets=bool(owner.amulets)
                    )
            case _:
                yield wording.say("ask", "shared")

    @staticmethod
    def _in_order(seats: Sequence[int], wording: Wording) -> str:
        return wording.say("ask", "then").join(map(wording.actor, seats))
