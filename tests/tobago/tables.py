"""Short ways to set a table. Most tests play on this islet, whose rows are the sections A, B and C:

A0 beach  A1 beach  A2 forest  A3 forest  A4 forest  A5 mountain
    B0 plain  B1 river  B2 river   B3 forest  B4 lake    B5 lake
C0 plain  C1 plain  C2 river   C3 mountain  C4 mountain  C5 lake
"""

from talaia_rules.tobago import Cell, Clue, Options, Tobago

ISLET = ["B B F F F M", " P R R F L L", "P P R M M L"]
SMALL = [
    ". B B F F F P P",
    " B P F F R M M B",
    "B P P L L R M F",
    " P P L L F R R B",
    "F F M P F F L B",
    " . B B B P P B",
]
"""45 cells, where the scenery only just fits."""
LOCATED = "P2 in-forest, P1 next-to-beach"
"""Two clues that leave A2 alone."""


def at(explorers, *, components=None, **entries):
    """The state with explorers on these cells, `-` for none. Keywords are options or position keys."""
    cells = [cell.strip("-") for cell in explorers.split()]
    return start(len(cells), components=components, explorers=cells, **entries)


def start(players=2, *, components=None, **entries):
    options = {
        key: entries.pop(key)
        for key in Options().values()
        if key in entries and key not in ("volcano", "legs")
    }
    erupts = "volcano" in entries or entries.get("phase") in ("wake", "fissures")
    game = Tobago.create(players, {**options, "volcano": erupts}, components)
    return game.start({"island": ISLET, **entries})


def without_curses(gold):
    """Components with only these gold cards."""
    return {"gold": gold, "pieces": {"curses": 0}}


def cells(text):
    return tuple(Cell[name] for name in text.split())


def clues(text):
    return tuple(Clue[name.upper().replace("-", "_")] for name in text.split())


def seen(state, *keys):
    """Some entries of the state's position; one key gives its value."""
    position = state.position()
    return position[keys[0]] if len(keys) == 1 else tuple(position[key] for key in keys)
