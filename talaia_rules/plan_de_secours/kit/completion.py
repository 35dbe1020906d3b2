"""Filling in a short position, so that its round, cards, scores and tiles add up."""

from collections.abc import Mapping, Sequence
from random import Random

from talaia_rules.core import reading
from talaia_rules.core.errors import PositionError
from talaia_rules.core.reading import Plain
from talaia_rules.plan_de_secours.cards import Card
from talaia_rules.plan_de_secours.game import PlanDeSecours


def completed(game: PlanDeSecours, position: Mapping[str, Plain], rng: Random) -> Mapping[str, Plain] | None:
    """The position in a round that fits its cards and scores, with only the declarers' tiles set aside."""
    state, box = game.start(position), game.components
    whole = state.position()
    floors, dangers = (list(reading.listed(whole[key], reading.text)) for key in ("floors", "dangers"))
    # A round's Floor is turned up first, then its Danger. Its points come last.
    floor_due, danger_due = whole["phase"] == "floor", whole["phase"] in ("floor", "danger")
    scored = max(state.scores) + (whole["phase"] != "over") if game.house is None else 1
    round = max(
        reading.integer(whole["round"]), scored, len(floors) + floor_due + 1, len(dangers) + danger_due
    )
    whole |= {"round": round, "floors": _topped_up(floors, box.floors, round - floor_due - 1, rng)}
    if game.options.danger:
        whole["dangers"] = _topped_up(dangers, box.dangers, round - danger_due, rng)
    if whole["phase"] in ("play", "follow"):
        whole |= _tiles_put_back(whole, state.view(None).holders, game.options.hand_size, rng)
    try:
        game.start(whole)
    except PositionError:
        return None
    return whole


def _topped_up(names: list[str], cards: Sequence[Card], count: int, rng: Random) -> list[str]:
    others = [card.name for card in cards if card.name not in names]
    return names + rng.sample(others, min(len(others), count - len(names)))


def _tiles_put_back(
    whole: Mapping[str, Plain], holders: Sequence[int], size: int, rng: Random
) -> dict[str, Plain]:
    """Only a declarer's hand is set aside. The other tiles are still in the deck, or else were played."""
    aside, hands = str(whole["aside"]).split(), reading.listed(whole["hands"], reading.text)
    rng.shuffle(aside)
    left = size * (len(hands) - len(holders))
    kept, extra = " ".join(aside[:left]), aside[left:]
    if all(len(hands[seat].split()) == size for seat in holders):
        return {"aside": kept, "deck": " ".join([*str(whole["deck"]).split(), *extra])}
    return {"aside": kept, "pile": ", ".join(filter(None, [*extra, str(whole["pile"])]))}
