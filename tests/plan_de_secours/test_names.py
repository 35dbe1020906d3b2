"""A component's name is any words in any script. People see it as typed, and programs see its notation."""

import json
import tomllib

import pytest

from talaia_rules import ComponentsError, Match, NotationError, clauses, describe, to_json
from talaia_rules.kit import kit_of
from talaia_rules.plan_de_secours import Components, DrawDanger, DrawFloor, PlanDeSecours
from talaia_rules.plan_de_secours.names import card_name
from talaia_rules.text.wording import Wording
from tests.driving import play

COBWEBS = tomllib.loads("""
floors = [{ name = "Cave inondée", kind = "pictogram-count", pictogram = "toile d'araignée", count = 3 }]
dangers = [{ name = "Courant d'air", kind = "skip", pictogram = "toile d'araignée" }]

[tiles]
S = 12
"L-toile d'araignée" = 12
R = 12
""")


def test_names_are_shown_as_typed_and_written_in_notation():
    game = PlanDeSecours.create(2, {"danger": True}, COBWEBS)
    game = Match.loads(Match(game).dumps()).game.with_options({})
    state = game.start(
        {"floors": ["Cave inondée"], "dangers": ["courant-d-air"], "hands": ["L toile d’araignée", "S"]}
    )
    state, (played, fired, _) = play(state, "gauche (toile d'araignée)")
    assert describe(game, played) == "P1 plays a left turn (toile d'araignée), facing north."
    assert describe(game, fired).startswith("Danger “Courant d'air” (toile d'araignée: ")
    assert (state.position()["pile"], state.position()["floors"]) == ("L-toile-d-araignee", ["cave-inondee"])
    data = json.dumps(to_json(state.view(0)), ensure_ascii=False)
    assert '"cave-inondee"' in data and "é" not in data
    assert "Cave inondée" in state.view(0)._repr_svg_()
    assert "Cave inondée" in kit_of(game).sketch().position(state, Wording.of(game, "fr"))
    assert "Cave inondée" in next(clause.text for clause in clauses(game) if clause.id == "round.next")


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("Чёрный кот", "чёрный-кот"),
        ("ἄνεμος", "ἄνεμοσ"),
        ("ͱ\u0301", "ͱ\u0301"),
        ("Mèo đểu", "meo-đeu"),
        ("ぶた", "ぶた"),
        ("고양이", "고양이"),
        ("बिल्ली", "बिल्ली"),
        ("🕷️", "🕷"),
        ("Main gauche", "main-gauche"),
        ("l'œil", "l-oeil"),
        ("Room 90", "room-90"),
        ("lost", "lost"),
        ("Au secours !", "au-secours"),
        ("{Rats} & co.", "rats-co"),
    ],
)
def test_any_words_in_any_script_name_a_card_and_a_pictogram(typed, notation):
    card = {"name": typed, "kind": "pictogram-count", "pictogram": typed, "count": 2}
    game = PlanDeSecours(3, components={"tiles": {f"L-{typed}": 9, "R": 9}, "floors": [card]})
    assert game.parse_move(f"floor {typed}") == DrawFloor(notation)
    assert str(game.parse_move(f"L-{notation} turned 90")) == f"L-{notation} turned 90"
    state = game.start({"floors": [typed], "pile": f"L-{notation} lost P3 R L-{notation} R"})
    assert state.position()["pile"] == f"L-{notation}, lost P3, R, L-{notation}, R"
    assert game.start(state.position()) == state
    assert Match.loads(Match(game).dumps()).game == game
    assert (
        Wording.of(game).word(game.components.floors[0]) == f"Floor “{typed}” (2 {typed} tiles in the path)"
    )


def test_a_hyphen_tells_a_longer_name_from_the_next_tile():
    game = PlanDeSecours(2, components={"tiles": {"S-chat": 3, "S-chat-x": 3, "X": 3}})
    assert game.start({"pile": "S-chat X S-chat-x"}).position()["pile"] == "S-chat, X, S-chat-x"


def test_a_name_that_begins_like_a_tile_needs_its_hyphen_if_the_rest_is_a_name_too():
    game = PlanDeSecours(2, components={"tiles": {"S": 3, "L-oeil": 3, "S-l'oeil": 3}})
    assert game.start({"pile": "S L-oeil S-l-oeil"}).position()["pile"] == "S, L-oeil, S-l-oeil"


def test_the_longest_name_is_read_whatever_else_is_in_the_box():
    game = PlanDeSecours(2, components={"tiles": {"S-кот": 3, "S-кот-учёный": 3, "S-very-black-panther": 3}})
    assert game.start({"pile": "S кот учёный S кот"}).position()["pile"] == "S-кот-учёный, S-кот"


def test_an_arrow_of_several_words_may_bear_a_pictogram():
    assert Components(tiles=["virage à gauche chat noir"]).tiles == ("L-chat-noir",)


@pytest.mark.parametrize(
    "tile",
    [
        "L-ghost R-ghost",
        "L-ghost L ",
        "L: left",
        "L turned 90",
        "left right",
        "virage à gauche virage à droite",
    ],
)
def test_two_tiles_or_a_facing_are_not_taken_for_a_pictogram(tile):
    with pytest.raises(ComponentsError, match="expected one tile"):
        Components(tiles=[tile])


@pytest.mark.parametrize(
    ("tile", "on_card", "saved"),
    [
        ("L (rayon X)", "rayon X", "L (rayon X)"),
        ("L-rayon-x", "rayon X", "L (rayon X)"),
        ("L-key-turned-90", "key turned 90", "L-key-turned-90"),
        ("L (-Chat)", "chat", "L (-Chat)"),
        ("L (_Chat)", "chat", "L (_Chat)"),
    ],
)
def test_a_pictogram_whose_name_looks_like_notation_is_saved_so_that_it_opens(tile, on_card, saved):
    box = {"tiles": {tile: 12}, "dangers": [{"kind": "skip", "pictogram": on_card}]}
    game = PlanDeSecours(2, components=box)
    record = Match(game).dumps()
    assert tomllib.loads(record)["components"]["tiles"] == {saved: 12}
    assert Match.loads(record).game == game


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_stand_in_card_has_a_readable_name_that_can_be_typed(lang):
    game = PlanDeSecours()
    for word, draw, cards in (
        ("floor", DrawFloor, game.components.floors),
        ("danger", DrawDanger, game.components.dangers),
    ):
        for card in cards:
            shown = Wording.of(game, lang).word(card.name, "card")
            assert shown[0].isupper() and shown in Wording.of(game, lang).word(card)
            assert game.parse_move(f"{word} {shown}") == draw(card.name)


def test_the_french_tables_name_the_stand_ins_in_french():
    game = PlanDeSecours()
    _, floors, dangers, _ = kit_of(game).handbook().exhibits(game, Wording.of(game, "fr"))
    assert (floors.rows[0][0], floors.rows[3][0], dangers.rows[2][0]) == (
        "Trop loin",
        "Fantômes",
        "Passe-mains",
    )


def test_a_card_of_ones_own_keeps_its_name_even_if_ours_has_the_same():
    floors = [{"name": name, "kind": "distance", "cells": 2} for name in ("far", "trop loin")]
    game = PlanDeSecours(components={"floors": floors})
    assert Wording.of(game, "fr").word("far", "card") == "far"
    assert game.parse_move("floor trop loin") == DrawFloor("trop-loin")


def test_among_ones_own_cards_ours_and_those_named_after_their_kind_are_translated():
    def shown(card):
        game = PlanDeSecours(components={"floors": [card]})
        return Wording.of(game, "fr").word(game.components.floors[0])

    run = {"kind": "run", "direction": "L", "count": 2}
    assert "Trop loin" in shown({"name": "far", "kind": "distance", "cells": 5})
    assert shown({"name": "run", **run}) == shown(run)
    assert "corridor" in shown({"name": "corridor", **run})


def test_the_typed_names_stay_out_of_the_repr():
    assert "inondée" not in repr(Components(**COBWEBS))


def test_the_typed_names_are_no_part_of_a_views_value():
    typed, plain = (
        PlanDeSecours(2, components={"floors": [{"name": name, "kind": "distance", "cells": 2}]})
        .start()
        .view(0)
        for name in ("Cave inondée", "cave-inondee")
    )
    assert (typed, repr(typed)) == (plain, repr(plain))


def test_a_mark_on_no_letter_is_dropped():
    assert card_name("\u0301far") == "far"


def test_a_pictogram_has_at_most_24_letters():
    assert Components(tiles=["L-" + "a" * 24]).pictograms == ("a" * 24,)
    with pytest.raises(ComponentsError, match="is over 24 letters long"):
        Components(tiles=["L-" + "a" * 25])


def test_a_name_is_typed_in_at_most_200_characters():
    assert card_name("far".ljust(200, "!")) == "far"
    with pytest.raises(NotationError, match="is not a card's name"):
        card_name("far".ljust(201, "!"))


def test_a_huge_name_is_refused_before_it_is_normalised(monkeypatch):
    monkeypatch.setattr("talaia_rules.plan_de_secours.names.lowered", None)
    with pytest.raises(NotationError, match="is not a card's name"):
        DrawFloor("ﷺ" * 100_000)
