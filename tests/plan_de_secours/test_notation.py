"""Moves as people type them."""

import pickle

import pytest

from talaia_rules import NotationError
from talaia_rules.plan_de_secours import (
    Deal,
    DrawDanger,
    DrawFloor,
    PlanDeSecours,
    PlayTile,
    PlayUnseen,
    Tile,
)
from talaia_rules.plan_de_secours.notation import parse_tiles

SPELLINGS = {
    "S": ["s", "straight", "Straight on", "tout droit", "tout-droit", "droit", "ligne droite"],
    "L": ["left", "GAUCHE", "g", " l\u00a0", "L turned 0", "left turn", "à gauche", "virage à gauche"],
    "R": ["right", "droite", "D", "turn right", "virage a droite"],
    "X": ["repeat", "Répétition"],
    "L-ghost": ["l ghost", "left (ghost)", "L+ghost", "gauche, fantôme", "L_ghost", "L–ghost"],
    "R-bat": ["droite chauve-souris"],
    "S-spider": ["S araignée"],
    "S-mirror": ["S miroir"],
    "S-candle": ["S bougie"],
    "L turned 90": ["L 90", "left turned 90°", "gauche tournée 90", "g tourné 90"],
    "L-ghost turned 270": [
        "L ghost 270",
        "left turn (ghost) turned 270 degrees",
        "g fantôme tournée de 270°",
    ],
    "unseen": ["blind", "à l’aveugle", "a l'aveugle", "aveugle"],
    "unseen turned 180": ["unseen 180"],
    "lost": ["LOST", "Perdu", "perdue", "follow", "follows", "suit", "suivre"],
    "pass": ["passes", "passe", "stay", "stays", "reste"],
    "floor far": ["Floor  FAR", "étage far", "Floor: far", "étage : far"],
    "floor coeur-d-or-2": ["floor Cœur d’or_2"],
    "danger pass-hands": ["DANGER pass hands"],
    "deal L S / R-ghost X / X L": ["donne s, l/x; R ghost/x l", "deal LS / XR-ghost / XL"],
    "deal L / R /": ["deal l/r/"],
}


@pytest.mark.parametrize(("canonical", "others"), SPELLINGS.items())
def test_every_spelling_gives_the_same_move(canonical, others):
    game = PlanDeSecours()
    assert {str(game.parse_move(text)) for text in (canonical, *others)} == {canonical}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", 'a move is a tile such as "L-ghost", or "lost", "pass" or "unseen"'),
        ("lost P2", "a move is a tile such as"),
        ("90", "a move is a tile such as"),
        ("lefft", 'unexpected word "lefft"; did you mean "left"?'),
        ("flor far", 'did you mean "floor"?'),
        ("dangr skip", 'did you mean "danger"?'),
        ("zzz", 'unexpected word "zzz"; tiles are written like S, L-ghost, R or X'),
        ("L gost", 'unknown pictogram "gost"; did you mean "ghost"?'),
        ("L R", 'only a facing can follow a tile, as in "L turned 90"'),
        ("L turned", "only a facing can follow"),
        ("L turned -90", "only a facing can follow"),
        ("L turned –90", "only a facing can follow"),
        ("L turned - 90", "only a facing can follow"),
        ("L 左", "only a facing can follow"),
        ("L turned 45", "a tile is turned by 90, 180 or 270 degrees, not 45"),
        ("deal L / lost", 'unexpected word "lost"; tiles are written like'),
        ("deal L-gost /", "unknown pictogram"),
        ("floor", "is not a card's name, which is up to 40 letters, digits and hyphens"),
        ("deal floor", 'unexpected word "floor"; tiles are written like'),
        ("floor a.b", "is not a card's name"),
        ("danger " + "a" * 41, "is not a card's name"),
        ("L-" + "a" * 24, "unknown pictogram"),
        ("L-" + "a" * 25, "is over 24 letters long"),
        ("L " * 5001, "longer than the limit"),
        (None, "a move is written as text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_move_is_named_with_its_cause(text, cause):
    with pytest.raises(NotationError, match="is not a move: ") as raised:
        PlanDeSecours().parse_move(text)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Tile("Q"),
        lambda: Tile("L-"),
        lambda: Tile("L-Ghost"),
        lambda: Tile(3),
        lambda: PlayTile("L"),
        lambda: PlayTile(Tile("L"), 90.5),
        lambda: PlayUnseen(False),
        lambda: DrawFloor("Far"),
        lambda: Tile("L-fantôme"),
        lambda: DrawFloor("fantômes"),
        lambda: DrawDanger(None),
        lambda: Deal([["L"]], []),
        lambda: Deal([], ["L"]),
    ],
)
def test_junk_cannot_enter_a_move(make):
    with pytest.raises(NotationError):
        make()


def test_a_tile_is_its_own_notation():
    tile = Tile("L-black-cat")
    assert (tile.direction.name, tile.pictogram, Tile("X").pictogram) == ("LEFT", "black-cat", "")
    assert (str(PlayTile(tile)), str(PlayUnseen()), DrawFloor("a" * 40).name) == (tile, "unseen", "a" * 40)


def test_a_numpy_angle_is_stored_as_an_int():
    numpy = pytest.importorskip("numpy")
    move = PlayTile(Tile("L"), numpy.int64(90))
    assert (move.turned, type(move.turned)) == (90, int)


def test_tiles_are_written_in_at_most_20000_characters():
    assert parse_tiles("L".ljust(20_000)) == ("L",)
    with pytest.raises(NotationError, match="limit of 20"):
        parse_tiles("L".ljust(20_001))


def test_a_tile_is_a_frozen_value():
    tile = pickle.loads(pickle.dumps(Tile("L-ghost")))
    with pytest.raises(AttributeError):
        tile.pictogram = "bat"
    with pytest.raises(AttributeError):
        del tile.direction
    assert (tile, tile.direction, tile.pictogram) == ("L-ghost", "L", "ghost")
