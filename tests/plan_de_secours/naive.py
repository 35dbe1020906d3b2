"""A second implementation of the reveal, which shares no code with the first.

It works on strings and complex numbers, starts afresh for every path, and spells out the stand-in Floors.
"""


def resolved(arrows, mirrored=()):
    """What each tile counts as. `mirrored` holds tile numbers, from 1."""
    turns = ""
    for number, arrow in enumerate(arrows, 1):
        turn = ("S" + turns)[-1] if arrow == "X" else arrow
        turns += turn.translate(str.maketrans("LR", "RL")) if number in mirrored else turn
    return turns


def cells(turns):
    """The Start's cell, each tile's cell, and last the cell that the final exit points at. North is 1j."""
    found, heading = [0j, 1j], 1j
    for turn in turns:
        heading *= {"S": 1, "L": 1j, "R": -1j}[turn]
        found.append(found[-1] + heading)
    return found


def conditions(turns, two_turns=False, ghosts=0):
    """The names of the conditions that hold at the last tile, with every stand-in Floor in force."""
    *occupied, target = cells(turns)
    here, names = occupied[-1], []
    if two_turns and turns.endswith(("LL", "RR")):
        names.append("u-turn")
    elif target in occupied:
        if turns.endswith(("LLL", "RRR")):
            names.append("u-turn")
        else:
            names.append("loop" if (here, target) == (-1j, 0) else "dead-end")
    floors = {
        "far": abs(here.real) >= 5 or abs(here.imag) >= 5,
        "corridor": turns.endswith("SSSS"),
        "zigzag": turns.endswith(("LRLR", "RLRL")),
        "ghosts": ghosts >= 5,
        "lefts": turns.count("L") >= 6,
        "behind": here.imag <= -2,
    }
    return names + [name for name, holds in floors.items() if holds]


def loss(tiles, floors, two_turns=False, mirrored=()):
    """The number of the tile where a path is lost and the names of the conditions, or `(None, [])`."""
    turns = resolved([tile[0] for tile in tiles], mirrored)
    for number in range(1, len(tiles) + 1):
        ghosts = sum(tile.endswith("-ghost") for tile in tiles[:number])
        held = conditions(turns[:number], two_turns, ghosts)
        if in_force := [name for name in held if name in ("u-turn", "loop", "dead-end", *floors)]:
            return number, in_force
    return None, []
