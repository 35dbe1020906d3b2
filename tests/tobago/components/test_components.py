"""The stand-ins, and an owner's own components."""

from collections import Counter

import pytest

from talaia_rules import ComponentsError, Match, clauses, new_game
from talaia_rules.tobago import Components, Tobago
from talaia_rules.tobago.components.grid import read_face, read_island, write_land
from tests.support import run_cli
from tests.tobago import naive
from tests.tobago.tables import SMALL, at, seen

OWN_FACE = {"C": [*[".", " ."] * 3, ".", " . P P P P P P P P P", ". . B B B B B B B"]}
NO_SCENERY = {"huts": 0, "palms": 0, "statues": 0}
GONE, RIFTS = {"tile": "gone"}, {"tile": "rifts", "effect": "halt", "back": 1, "stay": 2, "on": 7}


def test_the_built_in_faces_pass_the_checks_of_an_owners():
    faces = {name: write_land(land) for name, land in Components().faces.items()}
    assert Components(faces=faces) == Components()


def test_the_stand_ins_are_those_of_the_rules():
    box, terrains = Components(), list(naive.TERRAINS.values())
    things = ["ocean", "hut", "palm", "statue"]
    kinds = {
        **dict.fromkeys(["in", "not-in", "in-largest", "not-in-largest"], terrains),
        "next-to": [*terrains, *things],
        "not-next-to": [*things, "forest", "mountain"],
        "in-sight-of": [*things, "lake", "river", "mountain", "forest"],
        "not-in-sight-of": things,
    }
    assert sorted(map(str, box.clues)) == sorted(f"{kind}-{one}" for kind in kinds for one in kinds[kind])
    assert Counter(box.gold) == {2: 9, 3: 12, 4: 10, 5: 6, 6: 2}
    assert Tobago(components=box) == Tobago() == Tobago(components={})
    assert Tobago().own_components() is None


@pytest.mark.parametrize(
    "own",
    [
        {"island": SMALL},
        {"faces": OWN_FACE},
        {"clues": ["in-forest", "in-lake", "in-lake"]},
        {"gold": "1 1 99"},
        {"volcano": [GONE, RIFTS, GONE]},
        {"pieces": {"roses": 9}},
        {"pieces": {"roses": 16}},
    ],
    ids=lambda own: next(iter(own)),
)
def test_each_component_can_be_replaced_alone_and_a_record_carries_it(own):
    game = new_game("tobago", components=own)
    assert game != Tobago()
    assert game.own_components() == own
    assert Match.loads(Match(game).dumps()).game == game


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"gold": [6, 2, "2"]}, {"gold": {"2": 2, "6": "1", "3": 0}}),
        ({"gold": 5}, {"gold": "5"}),
        ({"Clues": "Dans la forêt, pas à côté d’un lac"}, {"clues": ["in-forest", "not-next-to-lake"]}),
        ({"island": "\n\n".join(SMALL).lower().replace("b b", "b  b")}, {"island": SMALL}),
        ({"island": [row.replace(" ", "") for row in SMALL]}, {"island": SMALL}),
        ({"island": ["    " + row for row in SMALL]}, {"island": SMALL}),
        (
            {"volcano": [{"tile": "Éteint"}, {**RIFTS, "tile": "failles", "effect": "arrêt"}, GONE]},
            {"volcano": [GONE, RIFTS, GONE]},
        ),
    ],
)
def test_components_as_people_type_them(typed, clean):
    assert Components(**typed) == Components(**clean)


@pytest.mark.parametrize(
    "rows",
    [
        [". B F"],
        [" . B F", "."],
        ["B F F"],
        [" B F F", "."],
        [" B F", "P R L"],
        [".", " . B", ". . F F"],
        [" .", "B F"],
    ],
)
def test_a_typed_island_is_written_back_as_it_was_typed(rows):
    assert seen(at("A0 A0", island=rows), "island") == rows


def test_a_typed_island_has_no_faces_to_roll():
    state = Tobago(components={"island": SMALL}).start()
    view = state.view(None)
    assert (view.phase, view.faces, len(view.tiles)) == ("scenery", "", 45)
    assert [(tile.row, tile.x) for tile in view.tiles[6:9]] == [(0, 14), (1, 1), (1, 3)]


def row_of(letters):
    return {"island": [letters], "pieces": NO_SCENERY}


@pytest.mark.parametrize(
    ("own", "message"),
    [
        (
            row_of("B F F P F F R L M"),
            r"^island: 2 forest areas tie for the largest, at size 2: "
            r"A1 A2 \(from row 1, column 2\); B1 B2 \(from row 1, column 5\)$",
        ),
        (row_of("B F P R L"), "^island: there is no mountain, but each"),
        (row_of("B F P . R L M M"), r"not in one piece: A0 A1 A2 \(from row 1, column 1\) is cut off"),
        (row_of("B F Q"), '^island: row 1, column 3: unknown letter "Q"; use B beach, F forest'),
        (row_of(". ."), "there is no land"),
        (
            {"island": ["F F F", " F B F", "F F F"]},
            r"the beach B1 \(from row 2, column 2\) does not touch the ocean",
        ),
        ({"island": ["F F F", " F . F", "F F F"]}, "the ocean at row 2, column 2 has land all round it"),
        ({"island": ["F F F", " F F", "  F"]}, "row 3 is not indented like row 1"),
        ({"island": ["F F F", " F F", "F", "F"]}, "row 4 is not indented like row 2"),
        (
            {"island": ["F" * 11] * 11},
            "121 cells, but the dice can name only 120: the first one too many is at row 11, column 11",
        ),
        ({"island": ["F" * 41]}, "larger than the limit of 40 rows of 40 letters"),
        ({"island": ["F"] * 41}, "larger than the limit of 40 rows of 40 letters"),
        ({"island": " " * 20_001}, "longer than the limit of 20000 characters"),
        (
            {"island": ["B F P R L M"]},
            r"no room for 4 huts at least 4 cells apart, among A0 A1 B0 B1 C0 \(from row 1",
        ),
        (
            {"island": ["B F P R L M"], "pieces": {**NO_SCENERY, "statues": 1}},
            "no room for 1 statues .* since no cell suits them",
        ),
        (
            {"island": ["B F P R M M M M L"], "pieces": {"huts": 2, "palms": 3, "statues": 0}},
            "no room for all the huts, palms and statues at once",
        ),
        ({"island": SMALL, "faces": {}}, "either a whole island or faces, not both"),
        ({"faces": {"D": "F"}}, '^faces: unknown face "D"'),
        ({"faces": "A"}, "expected a table of faces"),
        (
            {"faces": {"b": ["F" * 21] * 2}},
            "^faces: b: it has 42 cells, .* only 40 in a section: .* row 2, column 20",
        ),
        ({"faces": {"b": "...F"}}, "^faces A b C: A0 and B0 overlap at row 1, column 4"),
        ({"faces": {"b": [" ......F", "."]}}, "^faces A b C: the faces do not shift the same rows"),
        ({"isle": SMALL}, 'unknown component "isle"'),
        ({"clues": ["in-lake", "in-lava"]}, '^clues: item 2: unknown word "lava"'),
        ({"clues": []}, "^clues: a deck has 1 to 200 cards, not 0"),
        ({"gold": "2 " * 201}, "^gold: a deck has 1 to 200 cards, not 201"),
        ({"gold": "2 X"}, '^gold: "x" is not a value of gold'),
        ({"gold": {"0": 1}}, "from 1 to 99"),
        ({"gold": [0]}, "from 1 to 99"),
        ({"gold": {"2": -1}}, "^gold: 2: -1 is not a whole number from 0 to 200"),
        ({"gold": {"2": 1, "02": 1}}, "^gold: 2: the value is given twice"),
        ({"volcano": [GONE, GONE]}, "the first and last steps, and no others"),
        ({"volcano": [RIFTS, RIFTS, GONE]}, "the first and last steps, and no others"),
        ({"volcano": [GONE, RIFTS, RIFTS]}, "the first and last steps, and no others"),
        ({"volcano": [GONE, GONE, RIFTS, GONE]}, "the first and last steps, and no others"),
        ({"volcano": [GONE, RIFTS, GONE, GONE]}, "the first and last steps, and no others"),
        ({"volcano": [GONE, *[RIFTS] * 29, GONE]}, "31 items are too many; the limit is 30"),
        ({"volcano": [GONE, {"on": 10}, GONE]}, '^volcano: item 2: the key "tile" is missing'),
        (
            {"volcano": [{**GONE, "on": 1}, RIFTS, GONE]},
            "item 1: a step where the volcano is gone has no effect",
        ),
        ({"volcano": [GONE, {**RIFTS, "on": 6}, GONE]}, "item 2: .* 10 faces of the d10, but add up to 9"),
        ({"volcano": [GONE, {**RIFTS, "on": 8}, GONE]}, "item 2: .* 10 faces of the d10, but add up to 11"),
        (
            {"volcano": [GONE, {**RIFTS, "back": -1}, GONE]},
            "item 2: back: -1 is not a whole number from 0 to 10",
        ),
        ({"pieces": {"hutts": 1}}, 'did you mean "huts"'),
    ],
)
def test_a_mistake_is_named_with_its_place(own, message):
    with pytest.raises(ComponentsError, match=message):
        Components(**own)


@pytest.mark.parametrize(
    ("piece", "low", "high"),
    [("crocodiles", 0, 4), ("curses", 0, 20), ("amulets", 0, 100), ("roses", 1, 50), ("markers", 1, 120)],
)
def test_the_limits_of_the_pieces(piece, low, high):
    with pytest.raises(
        ComponentsError, match=f"^pieces: {piece}: {high + 1} is not a whole number from {low} to {high}$"
    ):
        Components(pieces={piece: high + 1})


def test_what_is_just_within_the_limits_is_read():
    assert len(at("A0 A0", island=["F" * 40] * 3).view(None).tiles) == 120
    assert len(at("A0 A0", island="F".ljust(20_000)).view(None).tiles) == 1
    assert len(Components(gold="2 " * 200).gold) == 200


def test_a_file_is_named_in_its_error_and_played_from_the_command_line(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text('island = """\n' + "\n".join(SMALL) + '\n"""\n')
    code, out, _ = run_cli("simulate", "tobago", "--games", 1, "--components", path, "--check")
    assert (code, out[:6]) == (0, "1 game")
    path.write_text('island = "B F Z"')
    code, _, err = run_cli("simulate", "tobago", "--components", path)
    assert code == 2
    assert f"{path}: island: row 1, column 3" in err


def test_the_clauses_give_the_numbers_that_the_engine_plays_by():
    figures = Tobago(2).figures()
    assert [figures[key] for key in ("safe_cards", "other_cards", "hand_size", "treasures")] == [12, 27, 6, 4]
    assert [figures[key] for key in ("wounding", "range", "next_to", "sight", "legs")] == ["1–3", 3, 1, 2, 3]
    assert figures["tile_cells"] == {"fissures": 1, "rifts": 7, "eruption": 19}
    assert [(step.number, step.back, step.stay, step.on) for step in figures["track"]] == [
        *((number, "0–1", "2–4", "5–9") for number in (2, 3, 4, 5)),
        *((number, "", "0–3", "4–9") for number in (6, 7, 8, 9)),
    ]
    assert [Tobago(players).figures()["totem_passes"] for players in (2, 3, 4)] == [False, True, True]
    own = Tobago(components={"island": SMALL, "volcano": [GONE, RIFTS, GONE]}).figures()
    assert (own["cells"], own["typed_island"], figures["typed_island"]) == ("45", True, False)
    assert (own["track"][0].back, own["track"][0].stay) == ("0", "1–2")


def test_a_stand_in_is_labelled_as_ours_until_it_is_replaced():
    def text(id, **own):
        return next(clause.text for clause in clauses(Tobago(components=own)) if clause.id == id)

    assert "track is ours" in text("volcano.evolve", island=SMALL)
    assert "track is your own" in text("volcano.evolve", volcano=[GONE, RIFTS, GONE])
    assert "our stand-ins" in text("setup.island", faces=OWN_FACE)
    assert "The island is your own" in text("setup.island", island=SMALL)
    assert Tobago(components={"gold": "2"}).figures()["ours"] == {
        "island": True,
        "clues": True,
        "gold": False,
        "volcano": True,
    }


@pytest.mark.parametrize(
    ("island", "message"),
    [
        ("", "there is no land"),
        ("B # F", 'row 1, column 2: unknown letter "#"'),
        (["B", " B", "B", " B", " B"], "row 5 is not indented like row 1;"),
        (["B", " B", "B", "B"], "row 4 is not indented like row 2;"),
    ],
)
def test_a_mistyped_grid_is_named_by_its_row(island, message):
    with pytest.raises(ComponentsError, match=message):
        Components(island=island)


def test_a_face_may_have_as_many_cells_as_the_dice_can_name():
    assert len(read_face(["F" * 20] * 2)) == 40


def test_faces_that_are_all_replaced_are_no_longer_called_ours():
    ours = Components().faces
    turned = {name: write_land(ours[name.swapcase()]) for name in ours}
    game = Tobago(components={"faces": turned})
    assert game.own_components() == {"faces": turned}
    assert game.figures()["ours"]["island"] is False


@pytest.mark.parametrize(
    ("length", "sizes"), [(3, [1, 1, 1]), (4, [2, 1, 1]), (5, [2, 2, 1]), (7, [3, 2, 2])]
)
def test_a_typed_island_is_cut_into_sections_as_equal_as_can_be_with_the_larger_first(length, sizes):
    names = [str(tile.cell) for tile in read_island("F" * length).tiles]
    assert [sum(name[0] == section for name in names) for section in "ABC"] == sizes


def test_a_grid_is_written_back_with_no_ocean_at_the_end_of_a_row():
    assert write_land(read_face(["F F F", " F . ."])) == ["F F F", " F"]
    assert write_land(read_face(["F"])) == ["F"]


def test_of_several_parts_that_are_cut_off_the_smallest_is_named():
    with pytest.raises(ComponentsError, match=r"not in one piece: C1 \(from row 1, column 8\) is cut off"):
        Components(island="F F F . P P . L")


def test_with_no_indent_the_second_row_is_the_shifted_one():
    assert write_land(read_face(["F F", "F"])) == ["F F", " F"]


def test_a_lone_row_that_is_not_shifted_needs_no_row_of_ocean():
    assert write_land(read_face([". F"])) == [". F"]


def test_the_box_stays_out_of_a_games_repr():
    assert "Components" not in repr(Tobago())
