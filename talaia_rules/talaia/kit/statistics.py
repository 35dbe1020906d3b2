"""Where Talaia's points come from, how its prices go, and what the players choose."""

from collections import Counter
from collections.abc import Mapping, Sequence

from talaia_rules.core.claims import Transition
from talaia_rules.kit.statistics import Grid, Statistics, Topic
from talaia_rules.talaia.events import CardsKept, CardSold, FireScored, PriceMoved, Scored
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.moves import Deal, PlaceLetter, PlayCard, PlayCorsair, Sell
from talaia_rules.talaia.pieces import Island
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.rules.setup import islands_in_play
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView
from talaia_rules.text.wording import Wording

_SOURCES = {"sale.pay": "sales", "score.tricks": "tricks", "score.repelled": "repelled", "score.fire": "fire"}
_MEASURED = {*_SOURCES, "sale.supply"}


class TalaiaStatistics(Statistics[Talaia, TalaiaState, TalaiaView]):
    def topics(self, game: Talaia) -> tuple[Topic, ...]:
        islands = tuple(map(str, islands_in_play(game.players)))
        rounds = tuple(str(number + 1) for number in range(ROUNDS))
        points = Topic("points", tuple(_SOURCES.values()), adds_up_to_score=True)
        return points, Topic("prices", islands, rounds, "lines")

    def measure(self, steps: Sequence[Transition[TalaiaState]]) -> tuple[Grid, ...]:
        players = steps[0].before.game.players
        points = {clause: [0] * players for clause in _SOURCES}
        prices: dict[Island, list[int]] = {island: [] for island in islands_in_play(players)}
        for event in [event for step in steps for event in step._events if event.clause in _MEASURED]:
            if isinstance(event, (Scored, FireScored, CardSold)):
                points[event.clause][event.seat] += event.points
            # Supply moves every price once a round, from the price at which the sale was paid.
            elif isinstance(event, PriceMoved):
                prices[event.island].append(event.before)
        return tuple(map(tuple, points.values())), tuple(map(tuple, prices.values()))

    def choices(self, game: Talaia) -> tuple[str, ...]:
        return ("fire", *["smoke"] * bool(game.options.smoke_cards), "board", "pillage", "letter", "keep")

    def count(self, steps: Sequence[Transition[TalaiaState]]) -> Mapping[str, int]:
        made: list[str] = []
        for step in steps:
            move = step.move
            if isinstance(move, PlayCard):
                if move.fire or move.smoke:
                    made += ["fire"] * move.fire + ["smoke"] * move.smoke
            elif isinstance(move, PlayCorsair):
                made.append(move.declaration.value)
            elif isinstance(move, PlaceLetter):
                made.append("letter")
            elif isinstance(move, Sell):
                made += ["keep" for kept in step.events_of(CardsKept) if kept.cards]
        return Counter(made)

    def half_time(self, steps: Sequence[Transition[TalaiaState]]) -> TalaiaState:
        """Points come at a round's end, so this is the end of the second round and not the middle move."""
        deals = [step for step in steps if type(step.move) is Deal]
        return deals[ROUNDS // 2].before

    def label(self, topic: Topic, key: str, wording: Wording) -> str:
        if topic.id != "prices":
            return super().label(topic, key, wording)
        return (
            wording.word(Island(key))
            if key in topic.rows
            else wording.say("statistics", "prices", "round", n=key)
        )
