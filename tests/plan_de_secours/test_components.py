"""The stand-ins, and components of one's own."""

from collections import Counter

import pytest

from talaia_rules import ComponentsError, Match, OptionError, clauses, describe, new_game
from talaia_rules.plan_de_secours import Components, PlanDeSecours, cards
from tests.driving import play
from tests.plan_de_secours.tables import at
from tests.support import run_cli

OWN = {
    "tiles": {"L": 5, "R-black-cat": 4, "S-ghost": 6},
    "floors": [
        {"name": "a", "kind": "distance", "cells": 3},
        {"name": "b", "kind": "run", "direction": "L", "count": 2},
        {"name": "c", "kind": "pattern", "directions": "S R", "or_mirrored": False},
        {"name": "d", "kind": "pictogram-count", "pictogram": "black-cat", "count": 2},
        {"name": "e", "kind": "direction-count", "direction": "S", "count": 200},
        {"name": "f", "kind": "region", "side": "left", "cells": 1},
    ],
    "dangers": [{"name": "g", "kind": "pass-hands", "pictogram": "black-cat"}],
}


def test_the_stand_ins_are_as_specified():
    box = Components()
    assert Counter(tile.direction for tile in box.tiles) == {"S": 10, "L": 12, "R": 12, "X": 6}
    pictograms = Counter(tile.pictogram for tile in box.tiles if tile.direction != "X")
    assert pictograms == {"": 16, "ghost": 8, **{card.pictogram: 2 for card in box.dangers}}
    assert Counter(tile.direction for tile in box.tiles if tile.pictogram) == {"S": 6, "L": 6, "R": 6}
    assert [card.effect for card in box.dangers] == list(cards.Effect)
    assert box.floors == (
        cards.Distance("far", 5),
        cards.Run("corridor", "S", 4),
        cards.Pattern("zigzag", ("L", "R", "L", "R"), True),
        cards.PictogramCount("ghosts", "ghost", 5),
        cards.DirectionCount("lefts", "L", 6),
        cards.Region("behind", "behind", 2),
    )
    assert (box.stand_ins, PlanDeSecours().own_components()) == (("tiles", "floors", "dangers"), None)


def test_own_components_are_canonical_and_travel_with_a_record():
    game = PlanDeSecours(components=OWN)
    assert game.own_components() == OWN
    assert game.components.stand_ins == ()
    assert Match.loads(Match(game).dumps()).game == game == game.with_options({})


def test_the_label_of_a_stand_in_cannot_be_removed():
    with pytest.raises(TypeError):
        Components(stand_ins=())


def test_the_pictograms_of_a_box_are_those_on_its_tiles():
    assert Components(**OWN).pictograms == ("black-cat", "ghost")
    assert Components(tiles={"L-rat": 6}).pictograms == ("rat",)
    assert Components(tiles=["L black cat", "L cat"]).pictograms == ("black-cat", "cat")


def test_components_may_be_given_as_a_value():
    box = Components(**OWN)
    assert PlanDeSecours.create(4, {}, box) == PlanDeSecours(components=OWN)
    assert Components(box.tiles, box.floors, box.dangers) == box
    assert hash(Components(**OWN)) == hash(box)


@pytest.mark.parametrize("part", OWN)
def test_any_part_can_be_replaced_alone(part):
    value = OWN[part] if part == "tiles" else []
    game = PlanDeSecours(components={part: value})
    assert game.own_components() == {part: value}
    assert set(game.components.stand_ins) == OWN.keys() - {part}


def test_a_copy_of_our_file_is_still_stand_ins():
    assert (
        new_game("plan-de-secours", components=PlanDeSecours.spec_folder() / "components.toml")
        == PlanDeSecours()
    )


def test_components_are_read_as_people_type_them():
    typed = {
        "Tiles": {"gauche": "5", "Droite (Black Cat)": 4, "tout droit fantôme": 6, "X": 0},
        "FLOORS": [
            {"Name": "A", "Kind": "Distance", "cells": "3"},
            {"name": "b", "kind": "suite", "direction": "left", "count": 2},
            {"name": "c", "kind": "motif", "directions": ["straight", "droite"]},
            {"name": "d", "kind": "Nombre de pictogrammes", "pictogram": "Black cat", "count": 2},
            {"name": "e", "kind": "nombre de directions", "direction": "s", "count": 200},
            {"name": "f", "kind": "zone", "side": "Gauche", "cells": 1},
        ],
        "dangers": [{"name": "g", "kind": "Pass hands", "pictogram": "black_cat"}],
    }
    box, plain = PlanDeSecours(components=typed).components, Components(**OWN)
    assert (box.tiles, box.floors, box.dangers) == (plain.tiles, plain.floors, plain.dangers)
    assert (box.own()["tiles"], box.own()["floors"][0]["name"]) == (
        {"L": 5, "R-Black Cat": 4, "S-ghost": 6},
        "A",
    )
    assert Components(tiles="R-cœur, L, L").tiles == ("L", "L", "R-coeur")


def test_kinds_and_sides_have_french_names():
    kinds = ("inversion", "saut", "passe-mains", "miroir", "aveugle")
    dangers = Components(dangers=[{"kind": kind, "pictogram": "rat"} for kind in kinds]).dangers
    assert [card.name for card in dangers] == ["reverse", "skip", "pass-hands", "mirror", "unseen"]
    for typed, side in (("devant", "ahead"), ("derrière", "behind"), ("droite", "right")):
        assert Components(floors=[{"kind": "région", "side": typed, "cells": 1}]).floors[0].side == side


def test_the_limits_themselves_are_allowed():
    floors = [{"name": str(n), "kind": "pattern", "directions": "L " * (200 if n else 1)} for n in range(2)]
    floors += [{"name": str(n), "kind": "distance", "cells": 1} for n in range(2, 50)]
    assert len(Components(tiles={"L": 200}, floors=floors).floors) == 50
    assert PlanDeSecours(2, components={"tiles": {"L": 6}}).players == 2


def floor(**keys):
    return {"floors": [{"kind": "distance", "cells": 1}, keys]}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (3, "expected a table of keys and values, found 3"),
        ({"tile": {}}, 'unknown key "tile"; did you mean "tiles"?'),
        ({"tiles": {"L": 11}}, "tiles: 4 players need 12 tiles or more, not 11"),
        ({"tiles": {"L": 200, "R": 1}}, "tiles: 201 tiles are too many; the limit is 200"),
        ({"tiles": {"L": -1}}, 'tiles: "L": -1 is not a whole number from 0 to 200'),
        ({"tiles": {"L": 0, "left": 2}}, 'tiles: "left": the tile L is given twice'),
        ({"tiles": {"L R": 2}}, 'tiles: "L R": expected one tile, such as "L" or "L-ghost"'),
        ({"tiles": {"": 2}}, 'tiles: "": expected one tile'),
        ({"tiles": "S S rigth"}, 'tiles: item 3: unexpected word "rigth"'),
        ({"tiles": ["S", "rigth"]}, 'tiles: item 2: unexpected word "rigth"; did you mean "right"?'),
        ({"tiles": ["S rat", "S bat", "L rat bat"]}, 'tiles: "L-rat-bat" names several pictograms'),
        ({"tiles": {"L": 12, "Floors": []}}, 'tiles: "Floors": this list must come before the heading'),
        ({"floors": {}}, "floors: expected a list in square brackets"),
        ({"floors": [{}] * 51}, "floors: 51 items are too many; the limit is 50"),
        (floor(), 'floors: item 2: the key "kind" is missing'),
        (
            floor(kind="patern"),
            'floors: item 2: kind: unknown kind of Floor "patern"; did you mean "pattern"?',
        ),
        (floor(kind="saut"), 'floors: item 2: kind: unknown kind of Floor "saut"'),
        (floor(kind="distance", cells=2), 'floors: item 2: name: another card is called "distance"'),
        (floor(kind="run", cells=2), 'floors: item 2: unknown run key "cells"'),
        (floor(kind="run", direction="L"), 'floors: item 2: the key "count" is missing'),
        (
            floor(kind="run", direction="L", count=0),
            "floors: item 2: count: 0 is not a whole number from 1 to 200",
        ),
        (floor(kind="run", direction="X", count=2), 'floors: item 2: direction: "X" is not S, L or R'),
        (
            floor(kind="pattern", directions="L-ghost"),
            'floors: item 2: directions: "L-ghost" is not S, L or R',
        ),
        (
            floor(kind="pattern", directions=""),
            "floors: item 2: directions: expected 1 to 200 directions, found 0",
        ),
        (floor(kind="pattern", directions="L " * 201), "floors: item 2: directions: expected 1 to 200"),
        (floor(kind="region", side="up", cells=1), 'floors: item 2: side: unknown side "up"'),
        (floor(kind="region", name="#1"), 'floors: item 2: name: "#1" is not a card\'s name'),
        (
            floor(kind="pictogram-count", pictogram="gost", count=1),
            'floors: item 2: pictogram: no tile bears "gost"; did you mean "ghost"?',
        ),
        (
            {"dangers": [{"kind": "skip", "pictogram": "cat"}]},
            'dangers: item 1: pictogram: no tile bears "cat"',
        ),
        (
            {"dangers": [{"kind": "skip", "pictogram": "rat#2"}]},
            'dangers: item 1: pictogram: "rat#2" cannot name a pictogram',
        ),
        (
            {"dangers": [{"kind": "skip", "pictogram": ""}]},
            'dangers: item 1: pictogram: "" cannot name a pictogram',
        ),
        ({"dangers": [{"kind": "jump"}]}, 'dangers: item 1: kind: unknown kind of Danger "jump"'),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_mistake_is_named_with_its_place(given, message):
    with pytest.raises(ComponentsError) as raised:
        PlanDeSecours(components=given)
    assert str(raised.value).startswith(f"components: {message}")


def test_the_table_is_still_checked():
    with pytest.raises(OptionError, match="for 2 to 5 players"):
        PlanDeSecours(6)


def test_a_mistake_in_a_file_names_the_file(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text('floors = [{ kind = "run", direction = "up", count = 2 }]')
    code, out, err = run_cli("rulings", "plan-de-secours", "--components", path)
    assert (code, out) == (2, "")
    assert "box.toml: components: floors: item 1: direction:" in err


def test_the_texts_are_filled_from_what_the_engine_plays_by():
    figures = PlanDeSecours(3, components=OWN).figures()
    expected = {"players": 3, "hand_size": 3, "points": 1, "target": 3, "facings": 4, "u_turn_length": 3}
    expected |= {
        "tiles": 15,
        "straight": 6,
        "left": 5,
        "right": 4,
        "repeat": 0,
        "floor_count": 6,
        "danger_count": 1,
    }
    assert {key: figures[key] for key in expected} == expected


def test_the_texts_say_whose_components_they_show():
    def texts(game):
        found = {clause.id: clause.text for clause in clauses(game)}
        return found["setup.tiles"], found["round.next"], found["danger.cards"]

    assert all("unpublished, so th" in text for text in texts(PlanDeSecours()))
    tiles, floors, dangers = texts(PlanDeSecours(components=OWN))
    assert "with its own" in tiles and "4 × black-cat and 6 × ghost" in tiles
    assert "with its own: Floor “a” (a tile lies 3 cells" in floors
    assert "with its own: Danger “g” (black-cat: hands pass" in dangers


def test_a_pictogram_of_ones_own_is_worded_as_typed():
    state = at(components=OWN, hands=["R-black-cat", "L"])
    _, (event,) = play(state, "right black cat")
    assert describe(state.game, event) == "P1 plays a right turn (black-cat), facing north."
    assert "un virage à droite (black-cat)" in describe(state.game, event, lang="fr")


def test_a_box_holds_fifty_floors_at_most():
    floors = [{"name": f"far{number}", "kind": "distance", "cells": 5} for number in range(51)]
    with pytest.raises(ComponentsError, match="51 items are too many; the limit is 50"):
        Components(floors=floors)


def test_the_way_that_a_name_was_typed_is_no_part_of_a_views_value():
    one, other = (
        PlanDeSecours(2, components={"floors": [{"name": name, "kind": "distance", "cells": 5}]})
        .start()
        .view(None)
        for name in ("Far Away", "far away")
    )
    assert (one, repr(one)) == (other, repr(other))
