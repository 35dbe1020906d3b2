"""A comparison as plain data, the same in every language: JSON for the whole, and a CSV row for each pair."""

from attrs import asdict

from talaia_rules.core.actors import label
from talaia_rules.play.simulation.spreadsheet import Cell
from talaia_rules.records.contents import house_entry
from talaia_rules.verify.comparison.compare import Comparison
from talaia_rules.verify.comparison.differences import Difference
from talaia_rules.verify.comparison.pairs import Pair


def as_data(comparison: Comparison) -> dict[str, object]:
    """The answer as JSON-ready data. Records are given as their text."""
    search = comparison.search
    return {
        "game": comparison.baseline.name,
        "players": comparison.baseline.players,
        "baseline": comparison.baseline.options.values(),
        "variant": comparison.variant.options.values(),
        **house_entry(comparison.baseline, "baseline_house"),
        **house_entry(comparison.variant, "variant_house"),
        "seed": comparison.seed,
        "basis": "sampled",
        "searched": {"games": search.games, "situations": search.situations, "moves": search.moves},
        **({"house_rules": list(map(asdict, comparison._uses))} if comparison._uses else {}),
        "example": difference_data(search.example),
        "real_game": difference_data(search.real_game),
        "effect": {"partial": comparison.effect.partial, **asdict(comparison.effect)},
    }


def difference_data(difference: Difference | None) -> dict[str, object] | None:
    """A difference, with its two records as their text."""
    if difference is None:
        return None
    return {
        "kind": difference.kind,
        "keys": list(difference.keys),
        "baseline": difference.baseline.dumps(),
        "variant": difference.variant.dumps(),
    }


def as_row(pair: Pair, seed: int) -> dict[str, Cell]:
    """One game, under both readings, as a CSV row by heading."""
    row: dict[str, Cell] = {
        "game": pair.index + 1,
        "seed": seed,
        "affected": pair.parted_after is not None,
        "parted_after": pair.parted_after,
    }
    for side, ending in (("baseline", pair.baseline), ("variant", pair.variant)):
        row |= {f"{side}_finished": ending.finished, f"{side}_moves": ending.moves}
        for seat, (score, win) in enumerate(zip(ending.scores, ending.wins, strict=True)):
            row |= {f"{side}_{label(seat)}_score": score, f"{side}_{label(seat)}_win": win}
    return row
