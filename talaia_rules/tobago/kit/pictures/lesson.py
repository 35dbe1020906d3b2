"""The diagrams that teach Tobago: the box, and the table at the start."""

from collections.abc import Sequence
from random import Random
from typing import Final

from attrs import evolve

from talaia_rules.core.actors import CHANCE
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture, Shape, group, text
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.events import HunterPlaced
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import Cell, Direction, spots_around
from talaia_rules.tobago.kit.pictures import art, island_map, panels
from talaia_rules.tobago.pieces import CURSE, TREASURES, Pawn, Piece, VolcanoTile
from talaia_rules.tobago.rules.volcano import RADIUS
from talaia_rules.tobago.view import TobagoView

_SET_UP_SEED: Final = 1


def diagrams(game: Tobago, wording: Wording) -> dict[str, Sequence[Picture]]:
    """Each diagram by its name in the lesson."""
    return {
        "components": [*panels.key(wording), _cards(game, wording)],
        "set-up": _set_up(game, wording),
        "volcano": [_volcano_tile(tile, radius, wording) for tile, radius in RADIUS.items()],
    }


def ready_to_play(game: Tobago) -> TobagoView:
    """One way to set the table, with seeded dice and choices, before any predator or tribe has moved."""
    state, rng, lairs = game.start(), Random(_SET_UP_SEED), dict[Pawn, Cell]()
    while (view := state.view(None)).round == 0:
        actor = state.to_act[0]
        move = state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor))
        state, events = state.step(actor, move)
        lairs |= {event.pawn: event.cell for event in events if isinstance(event, HunterPlaced)}
    # The move that ends the set-up also plays the first hunt.
    return evolve(view, hunters=tuple(evolve(hunter, cell=lairs[hunter.pawn]) for hunter in view.hunters))


def set_up_map(view: TobagoView, wording: Wording) -> Picture:
    """The island with all its pieces, which would cover the names of their cells."""
    return island_map.island(view, island_map.Highlights(names_under_pieces=False), wording)


def _label(wording: Wording, key: str) -> str:
    return wording.say("learn", "labels", key)


def _gold(card: Shape) -> Shape:
    return group(card, x=-13, y=-18)


def _cards(game: Tobago, wording: Wording) -> Picture:
    shapes = {
        "clue": art.CLUE,
        "gold": _gold(art.gold_card(max(game.components.gold))),
        "curse": _gold(art.gold_card(CURSE)),
        "rose": art.ROSE,
        "totem": art.TOTEM,
    }
    names = [_label(wording, key) for key in shapes]
    cells = (
        group(shape, text(0, 32, name, 12, within=66), x=68 * (place % 3 + 0.5), y=19 + 60 * (place // 3))
        for place, (shape, name) in enumerate(zip(shapes.values(), names, strict=True))
    )
    return Picture(204, 116, group(*cells), wording.say("pictures", "key-of", names=names))


def _volcano_tile(tile: VolcanoTile, radius: int, wording: Wording) -> Picture:
    """The cells that a tile covers, round the volcano."""
    spots = {(0, 0)}
    for _ in range(radius):
        spots |= {beside for spot in spots for beside in spots_around(spot)}
    name = wording.say("learn", "labels", "volcano-tile", tile=tile, cells=len(spots))
    return svg.captioned(island_map.lava(sorted(spots)), name[:1].upper() + name[1:])


def _set_up(game: Tobago, wording: Wording) -> list[Picture]:
    """The island, and beside it what each of the later steps puts on the table."""
    island, pieces = set_up_map(ready_to_play(game), wording), art.PIECES
    rows = {
        "scenery": [pieces[Piece.HUT], pieces[Piece.TRIBE], pieces[Piece.PALM], art.statue(Direction.E)],
        "gold-deck": [group(*(group(_gold(art.gold_card(None)), x=2 * depth) for depth in range(4)))],
        "reserve": [art.AMULET] * 3,
        "explorer": [art.explorer(0), art.ROSE, art.ROSE, art.ROSE],
        "treasures": [group(art.marker(treasure), scale=1.5) for treasure in TREASURES],
        "hand": [group(*(group(art.CLUE, x=14 * place) for place in range(4)))],
        "animals": [pieces[Piece.CROCODILE], pieces[Piece.PANTHER]],
    }
    shapes = [
        group(
            svg.badge(12, 28, step, 12),
            text(32, 10, _label(wording, key), 14, "start", within=190, font_style="italic"),
            *(group(icon, x=46 + 32 * place, y=34) for place, icon in enumerate(icons)),
            y=72 * (step - 2),
        )
        for step, (key, icons) in enumerate(rows.items(), 2)
    ]
    steps = Picture(222, 72 * len(rows) - 18, group(*shapes), _label(wording, "set-up"))
    return [evolve(island, shape=group(island.shape, svg.badge(22, 44, 1, 12))), steps]
