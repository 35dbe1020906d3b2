"""Scenes, geometry, words for pieces, and the types that a view holds."""

import importlib
import re
from math import atan2, degrees, dist
from typing import get_args, get_type_hints

import attrs
import pytest

from talaia_rules import InputError, Match, Move, describe, new_game
from talaia_rules.frontend import geometry, scenes
from talaia_rules.registry import game_type
from talaia_rules.talaia import IslandCard, Talaia
from talaia_rules.tobago import Clue, Terrain, Tobago
from tests.adapters.host import Host
from tests.conformance.samples import every_game, example_records
from tests.frontend.test_game_prompts import HANDS, ISLAND
from tests.frontend.walking import targets
from tests.support import ROOT


def played(match, *moves):
    for move in moves:
        match = match.play(match.state.to_act[0], match.game.parse_move(move))
    return match


def test_a_finished_trick_is_shown_whole_and_deserves_a_pause():
    match = played(Match(Talaia(3), HANDS), "MA5", "MA2", "IB9")
    assert [(scene.move, scene.actor, scene.pause) for scene in scenes(match, None)] == [
        (0, 0, False),
        (1, 1, False),
        (2, 2, True),
    ]
    (last,) = scenes(match, None, 2)
    assert "P1 plays Mallorca 5 (wins). P2 plays Mallorca 2. P3 plays Ibiza 9." in last.panels[0].alt
    assert "trick.highest" in [sentence.clause for sentence in last.sentences]


def test_a_range_has_two_ends_and_only_the_host_sees_every_hand():
    match = played(Match(Talaia(3), HANDS), "MA5", "MA2")
    seen = {seat: scenes(match, seat, 0, 1) for seat in (0, 2, None, "host")}
    shown = {seat for seat, (scene,) in seen.items() if any("Ibiza 9" in panel.alt for panel in scene.panels)}
    assert shown == {2, "host"}
    with pytest.raises(InputError):
        scenes(match, 0, 2, 1)


def test_the_reveal_is_shown_although_the_view_has_moved_on():
    *earlier, reveal = scenes(example_records("plan-de-secours")["loop"].match(), 0)
    assert reveal.pause and not any(scene.pause for scene in earlier)
    assert any("lost at tile 5" in panel.alt for panel in reveal.panels)


def test_a_leg_has_a_route_that_goes_round_a_pawn():
    island = {"island": ["F F F", " F F B", "P P P"], "explorers": ["A0", "B2"], "hands": ["", ""]}
    for hunters, route in (({}, "A0 A1 A2"), ({"panthers": "A1"}, "A0 B0 B1 A2")):
        (scene,) = scenes(played(Match(Tobago(2), island | hunters), "go A2"), 1)
        assert scene.route == tuple(f"cell:{cell}" for cell in route.split())
        assert set(scene.route) <= targets(scene.panels).keys()
    assert targets(scene.panels)["pawn:panther1"].get("aria-label") == "panther 1"
    assert [node.text for node in targets(scene.panels)["pawn:panther1"].iterfind(".//{*}text")] == ["1"]


def test_neighbours_lie_one_apart_at_the_angle_of_their_facing():
    board = geometry(Tobago(2).start(ISLAND).view(None))
    cells = {cell.name: cell for cell in board.cells}
    assert dict(cells["A0"].neighbours) == {"E": "A1", "SE": "B0"}
    assert [name for name in cells if cells[name].area == cells["A2"].area] == ["A2", "A3", "A4", "B3"]
    for cell in board.cells:
        for facing, name in cell.neighbours.items():
            other = cells[name]
            assert dist((cell.x, cell.y), (other.x, other.y)) == pytest.approx(1, abs=1e-5)
            assert round(degrees(atan2(other.x - cell.x, cell.y - other.y))) % 360 == board.facings[facing]


def test_pieces_have_words():
    assert describe(Talaia(), IslandCard.MA5, lang="fr") == "Majorque 5"
    assert describe(Tobago(), Clue.NOT_NEXT_TO_HUT) == "“not next to a hut”"
    assert describe(Tobago(), Terrain.FOREST, lang="fr") == "Forêt"
    host = Host()
    words = host.call("words", match=host.call("create", game="plan-de-secours")["match"])
    floor = new_game("plan-de-secours").components.floors[0]
    assert words["floor"][floor.name] == describe(new_game("plan-de-secours"), floor)
    assert words["danger"]["skip"].endswith("the next player is skipped)")


def test_the_service_gives_the_last_scene_or_a_range_in_parts():
    host = Host()
    count = host.play_on(host.call("create", game="talaia", seed=0), 52, bot="random")["move_count"]
    assert [scene["move"] for scene in host.call("scenes", match=1, seat=0)["scenes"]] == [count - 1]
    first = host.call("scenes", match=1, seat=0, since=0)
    assert (len(first["scenes"]), first["move_count"]) == (50, 50)


def held_by(kind):
    """The classes of a game's own that the fields of a class can hold, at any depth, moves apart."""
    if isinstance(kind, type) and attrs.has(kind) and not issubclass(kind, Move):
        hints = get_type_hints(kind)
        inner = [hints[field.name] for field in attrs.fields(kind) if field.name[0] != "_"]
    else:
        inner = get_args(kind)
    is_own = isinstance(kind, type) and re.match(r"talaia_rules\.(?!core)", kind.__module__)
    return set([kind] if is_own and not issubclass(kind, Move) else []).union(*map(held_by, inner))


@every_game
def test_every_type_in_a_view_is_public_and_every_field_is_on_the_games_page(name):
    package = importlib.import_module(f"talaia_rules.{name.replace('-', '_')}")
    section = (ROOT / "docs" / f"{name}.md").read_text("utf-8").split("## The view\n")[1].split("\n## ")[0]
    kinds = held_by(game_type(name).types.view)
    assert len(kinds) > 3 and kinds <= {getattr(package, public) for public in package.__all__}
    fields = [field.name for field in attrs.fields(game_type(name).types.view) if field.name[0] != "_"]
    assert [field for field in fields if f"`{field}`" not in section] == []
