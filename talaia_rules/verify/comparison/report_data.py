"""A comparison as plain data, the same in every language: JSON for the whole, and a CSV row for each pair."""

from attrs import asdict

from talaia_rules.core.actors import label
from talaia_rules.play.simulation.findings import unweighed_clauses
from talaia_rules.play.simulation.spreadsheet import Cell
from talaia_rules.play.simulation.summary import allowance_data, means_data, verdict_data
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
        **_study_data(comparison),
    }


def _study_data(comparison: Comparison) -> dict[str, object]:
    study = comparison._study
    main, second = study.main, study.second
    if not main.effect.played:
        return {"findings": None, "measures": None, "second_bot": None}
    bots = (*main.effect.bots, *(second.effect.bots if second else ()))
    sides = {"baseline": comparison.baseline, "variant": comparison.variant}
    return {
        "findings": {
            **allowance_data(study.judge.comparisons, main.effect.finished),
            "partial": comparison._stopped,
            "use": main.use,
            "untaken": [id for _, id in main.untaken],
            "differences": [
                {**verdict_data(key, verdict), "second_bot": study.agreement.get(key)}
                for key, verdict in study.verdicts.items()
            ],
            "unweighed": {side: unweighed_clauses(game, bots) for side, game in sides.items()},
        },
        "measures": {
            "baseline": means_data(main.contrast.baseline, study.skill.baseline),
            "variant": means_data(main.contrast.variant, study.skill.variant),
        },
        "second_bot": second
        and {
            "use": second.use,
            "effect": {"partial": second.effect.partial, **asdict(second.effect)},
            "differences": [verdict_data(*pair) for pair in study.second_verdicts.items()],
            "disputed_shares": [id for group, id in study.agreement if group == "pairs"],
        },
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
