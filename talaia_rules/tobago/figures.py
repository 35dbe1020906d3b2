"""The values that the engine plays by, for the placeholders in clause texts."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

import attrs
from attrs import frozen

from talaia_rules.tobago.components.box import stand_in_parts
from talaia_rules.tobago.components.track import TrackStep
from talaia_rules.tobago.geography.cells import COMBINATIONS
from talaia_rules.tobago.geography.scenery_placement import SPACING
from talaia_rules.tobago.pieces import D6, D10, D12, TREASURES, Effect, Relation, VolcanoTile, written
from talaia_rules.tobago.rules import decks, setup, turns, volcano

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@frozen
class GoldCount:
    """How many gold cards have one value."""

    value: int
    count: int


@frozen
class StepFigures:
    """A step of the volcano's track, with the faces of the d10 as text."""

    number: int
    tile: VolcanoTile
    effect: Effect
    back: str
    stay: str
    on: str


def figures(game: Tobago) -> dict[str, object]:
    """Every number in the clauses, and under `ours` which components are still stand-ins."""
    box = game.components
    # The faces are only counted, since assembling every island would slow down each command.
    of_faces = [sum(len(box.faces[face]) for face in faces) for faces in COMBINATIONS]
    sizes = [len(box.island.tiles)] if box.island else of_faces
    ours = stand_in_parts(box)
    return {
        **attrs.asdict(box.pieces),
        "ours": {part: part in ours for part in ("island", "clues", "gold", "volcano")},
        "typed_island": box.island is not None,
        "cells": _span(range(min(sizes), max(sizes) + 1)),
        "d12": written(D12),
        "spacing": SPACING,
        "gold_cards": len(box.gold),
        "gold_mix": tuple(GoldCount(*entry) for entry in Counter(box.gold).items()),
        "safe_cards": setup.safe_cards(game),
        "other_cards": len(box.gold) - setup.safe_cards(game),
        "reserve": setup.amulet_supply(game),
        "treasures": len(TREASURES),
        "clue_cards": len(box.clues),
        "hand_size": decks.hand_size(game),
        "totem_passes": turns.totem_passes(game),
        "waking_faces": volcano.WAKING_FACES[game.players],
        "first_step": volcano.FIRST_STEP,
        "last_step": len(box.volcano),
        "track": tuple(step_figures(*entry) for entry in enumerate(box.volcano[1:-1], volcano.FIRST_STEP)),
        "tile_cells": {str(tile): 1 + 3 * radius * (radius + 1) for tile, radius in volcano.RADIUS.items()},
        "range": game.options.hunt_range,
        "late_round": game.options.volcano_from_round if game.options.volcano_from_round > 1 else 0,
        "wounding": _span(D6[: game.options.wound_up_to]),
        "next_to": Relation.NEXT_TO.distance,
        "sight": Relation.IN_SIGHT_OF.distance,
        "animals_as_scenery": game.options.animals == "as_scenery",
        "players_place": game.options.setup == "players",
        "halts_all": game.options.halt == "all_pawns",
    }


def step_figures(number: int, step: TrackStep) -> StepFigures:
    """A step of the track, ready to be worded."""
    moving_on = step.back + step.stay
    faces = (D10[: step.back], D10[step.back : moving_on], D10[moving_on:])
    return StepFigures(number, step.tile, step.effect, *map(_span, faces))


def _span(numbers: range) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else written(numbers)
