"""Small positions in which rare clauses are near, and ways to make a position smaller."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Final

from talaia_rules.core.actors import label
from talaia_rules.core.errors import PositionError
from talaia_rules.core.reading import Plain
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cell_set import listed
from talaia_rules.tobago.geography.cells import DIRECTIONS, Cell
from talaia_rules.tobago.pieces import CURSE, Clue, Piece, written
from talaia_rules.tobago.rules import hunters, volcano
from talaia_rules.tobago.rules.clues import meanings, narrows
from talaia_rules.tobago.table import Table

Position = dict[str, Plain]

ISLET: Final = ("B B F F F M", " P R R F L L", "P P R M M L")
ATTEMPTS: Final = 5


def situation(game: Tobago, rng: Random) -> Position | None:
    """Mostly a turn on a small island; now and then a stage of the set-up."""
    for _ in range(ATTEMPTS):
        position = _set_up(game, rng) if _often(rng, 0.15) else _in_play(game, rng)
        try:
            game.start(position)
        except PositionError:
            continue
        return position
    return None


def _often(rng: Random, share: float) -> bool:
    """False for the smallest draws, so that shrinking leaves things out."""
    return rng.random() > 1 - share


def _explorers(game: Tobago, rng: Random) -> list[Cell]:
    cells = [Cell[f"{section}{number}"] for section in "ABC" for number in range(6)]
    return [rng.choice(cells) for _ in range(game.players)]


def _set_up(game: Tobago, rng: Random) -> Position:
    if _often(rng, 0.4):
        return {} if game.components.island else {"island": "A B C"}
    if _often(rng, 0.3):
        return {"island": ISLET, "phase": "gold"}
    explorers = [str(cell) for cell in _explorers(game, rng)]
    return {"island": ISLET, "phase": "animals", "explorers": explorers, "crocodiles": "B5 C5"}


def _in_play(game: Tobago, rng: Random) -> Position:
    explorers, counts = _explorers(game, rng), game.components.pieces
    position: Position = {"island": ISLET, "explorers": [str(cell) for cell in explorers]}
    if counts.huts and _often(rng, 0.4):
        position["huts"] = rng.choice(("A1", "A3", "C1"))
    if counts.statues and _often(rng, 0.4):
        position["statues"] = f"B2 {rng.choice(DIRECTIONS)}"
    table = game.start(position).table
    seat = rng.choice((0, game.players - 1))
    if seat:
        position["turn"] = label(seat)
    position |= _clues(game, table, seat, explorers[seat], rng)
    position |= _wealth(game, seat, explorers[seat], rng)
    position |= _perils(game, table, explorers[seat], rng)
    if position.get("tribes") == str(explorers[seat]) and _often(rng, 0.5):
        position["phase"] = "gift"
    return position


def _near(table: Table, cell: Cell, rng: Random) -> Cell:
    return rng.choice(listed(table.board.island.within(cell, 1))) if _often(rng, 0.6) else cell


def _clues(game: Tobago, table: Table, seat: int, explorer: Cell, rng: Random) -> Position:
    """Treasures that lie under or beside the explorer, and hands that may narrow them."""
    deck: list[Clue] = list(game.components.clues)
    allowed, treasures, sites = meanings(game, table.board), [], []
    for _ in range(rng.randrange(3)):
        spot, left, laid = _near(table, explorer, rng), table.board.island.land, []
        for _ in range(rng.randint(1, 3)):
            if fitting := [one for one in deck if narrows(left, allowed[one]) and spot in allowed[one]]:
                clue = rng.choice(fitting)
                deck.remove(clue)
                left &= allowed[clue]
                laid.append(f"{label(rng.randrange(game.players))} {clue}")
        treasures.append(", ".join(laid))
        sites.append(str(spot) if laid and _often(rng, 0.5) else "")
    holders = [seat] * rng.randrange(3) + [rng.randrange(game.players) for _ in range(rng.randrange(2))]
    hands = [
        written(deck.pop(rng.randrange(len(deck))) for _ in range(holders.count(holder)) if deck)
        for holder in range(game.players)
    ]
    entries = {"treasures": treasures, "sites": sites, "hands": hands}
    return {key: value for key, value in entries.items() if any(value)}


def _wealth(game: Tobago, seat: int, explorer: Cell, rng: Random) -> Position:
    """Amulets, gold in hand, and a deck that is about to run out or to curse."""
    position: Position = {}
    gold = list(game.components.gold)

    def cards(most: int) -> list[int]:
        return [gold.pop(rng.randrange(len(gold))) for _ in range(rng.randint(0, most)) if gold]

    if _often(rng, 0.6):
        position["amulets"] = [rng.randint(1, 2) if other == seat else 0 for other in range(game.players)]
    if _often(rng, 0.6):
        position["gold"] = [written(cards(2)) for _ in range(game.players)]
    if _often(rng, 0.2):
        position["risen"] = str(explorer)
    if _often(rng, 0.5) and (deck := cards(5)):
        if game.components.pieces.curses and _often(rng, 0.5):
            deck.insert(rng.randrange(len(deck)), CURSE)
        position["gold_deck"] = written(deck)
    return position


def _perils(game: Tobago, table: Table, explorer: Cell, rng: Random) -> Position:
    position: Position = {}
    for kind in (Piece.TRIBE, Piece.PANTHER, Piece.CROCODILE):
        cell = _near(table, explorer, rng)
        if _often(rng, 0.5 if kind is Piece.TRIBE else 0.25) and hunters.may_stand(
            game, table.board, kind, cell
        ):
            position[f"{kind}s"] = str(cell)
    if game.options.volcano and _often(rng, 0.5):
        position["volcano"] = str(rng.choice(listed(table.board.island.land)))
        position["volcano_step"] = rng.randrange(volcano.FIRST_STEP, len(game.components.volcano))
    return position


_DERIVED: Final = ("scores", "roses", "reserve", "curses_gone", "discards", "gold_discards", "lifted")
_GROUPS: Final = (
    ("treasures", "sites", "just_laid"),
    ("crocodiles", "panthers", "tribes", "spared"),
    ("huts", "palms", "statues"),
    ("deck", "gold_deck"),
    ("volcano", "volcano_step", "halted"),
    ("action", "legs", "extra_legs", "last_leg"),
)
_LISTS: Final = ("hands", "gold", "treasures", "sites", "looked", "amulets", "spared")
_SEQUENCES: Final = (
    "huts",
    "palms",
    "statues",
    "crocodiles",
    "panthers",
    "tribes",
    "risen",
    "deck",
    "gold_deck",
)


def simpler(position: Mapping[str, Plain]) -> Iterator[Position]:
    """First without the keys that follow from the others, which would only contradict each further cut."""
    lean = {key: value for key, value in position.items() if key not in _DERIVED and not _is_blank(value)}
    if len(lean) < len(position):
        yield lean
    for group in (*_GROUPS, *((key,) for key in position)):
        for base in (lean, position) if len(lean) < len(position) else (lean,):
            if not base.keys().isdisjoint(group):
                yield {key: value for key, value in base.items() if key not in group}
    for key, value in lean.items():
        if key in _LISTS and isinstance(value, list):
            for index, item in enumerate(value):
                for less in _smaller(item, key):
                    smaller = lean | {key: [*value[:index], less, *value[index + 1 :]]}
                    yield _without_sites(smaller, index) if key == "treasures" else smaller
        elif key in _SEQUENCES or key in ("round", "extra_legs"):
            yield from (lean | {key: less} for less in _smaller(value, key))


def _is_blank(value: Plain) -> bool:
    return not any(value) if isinstance(value, list) else value == ""


def _smaller(value: Plain, key: str) -> list[Plain]:
    if isinstance(value, int):
        return [less for less in dict.fromkeys((1, value - 1)) if 0 <= less < value]
    joint = ", " if key in ("treasures", "statues") else " "
    parts = str(value).split(joint) if value else []
    halves = [[], parts[: len(parts) // 2]] if len(parts) > 2 else []
    fewer = [parts[:index] + parts[index + 1 :] for index in range(min(len(parts), 6))]
    return [joint.join(kept) for kept in (*halves, *fewer)]


def _without_sites(position: Position, index: int) -> Position:
    """An emptied treasure has no sites to state."""
    treasures, sites = position["treasures"], position.get("sites")
    if isinstance(treasures, list) and isinstance(sites, list) and not treasures[index]:
        return position | {"sites": ["" if other == index else cells for other, cells in enumerate(sites)]}
    return position
