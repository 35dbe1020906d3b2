"""The table of a question about Tobago: its island and scenery, with explorers that play no part."""

import re
from collections.abc import Mapping

from talaia_rules.core.reading import Plain
from talaia_rules.kit.asking.questions import Question
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.kit.questions.reading import Seen


def position_of(game: Tobago, seen: Seen, question: Question) -> dict[str, Plain]:
    """The facts and the scenery as a position. Every island has the cell A0, where the explorers stand."""
    scenery = {key: " ".join(cells) for key, cells in seen.scenery.items()}
    position: dict[str, Plain] = {"explorers": [str(Cell.A0)] * game.players, **scenery, **question.facts}
    if isinstance(statues := position.get("statues"), str):
        # Where a statue looks plays no part in any clue.
        position["statues"] = re.sub(r"(?i)(?<=\d)\b(?! *[nsewo])", " E", statues)
    return position


def is_our_island(game: Tobago, position: Mapping[str, Plain]) -> bool:
    """Whether neither the question nor the box gives the island."""
    return "island" not in position and not {"island", "faces"} & set(game.own_components() or ())
