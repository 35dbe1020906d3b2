"""The island as a map of hexagons, with what stands on it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import atan2, cos, degrees, pi, sin, sqrt
from typing import Final

from attrs import frozen

from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import (
    INK,
    RED,
    WHITE,
    Picture,
    Point,
    Shape,
    element,
    group,
    number,
    path,
    stroke,
)
from talaia_rules.kit.drawing.targets import NO_AREA, target
from talaia_rules.kit.geometry import BoardCell, Geometry
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.geography.cell_set import CellSet
from talaia_rules.tobago.geography.cells import DIRECTIONS, Cell, Cells, Spot, spots_around
from talaia_rules.tobago.geography.island import Tile, island_of
from talaia_rules.tobago.kit.pictures import art
from talaia_rules.tobago.pieces import Piece, Terrain
from talaia_rules.tobago.view import TobagoView

_HALF: Final = 20
_ROW: Final = 35
# From the centre. The side from one corner to the next faces the place at that index of `spots_around`.
_CORNERS: Final = ((20, -12), (20, 12), (0, 23), (-20, 12), (-20, -12), (0, -23))
_HEXAGON: Final = "m20-12v24l-20 11l-20-11v-24l20-11z"
_SMALL_ISLAND: Final = 40
_MARKER_PLACES: Final = ((-14, 11), (-5, 16), (5, 16), (14, 11))
_INNER_HEXAGON: Final = "m17.5-10.5v21l-17.5 9.6l-17.5-9.6v-21l17.5-9.6z"


@frozen
class Highlights:
    """What a map points out."""

    focus: frozenset[Cell] = frozenset()
    """Only the land round these cells is drawn; all of it if there are none, or the island is small."""
    sites: frozenset[Cell] | None = None
    """These cells are ringed, and the others fade."""
    arrows: tuple[Cells, ...] = ()
    """Each runs through its cells in order."""
    refused: Cell | None = None
    names_under_pieces: bool = True
    """Whether a cell keeps its name when something stands on it."""
    caption: str = ""
    """In place of the usual one."""


@frozen
class _Standing:
    """A piece or a marker on a cell."""

    target: str
    name: str
    cell: Cell
    shape: Shape


def _centre(spot: Spot) -> Point:
    return _HALF * spot[1], _ROW * spot[0]


def _on_each(spots: Iterable[Spot], data: str) -> str:
    return "".join(f"M{number(x)} {number(y)}{data}" for x, y in map(_centre, spots))


def hexagon(terrain: Terrain | None) -> Shape:
    """One cell around the origin; `None` is the ocean."""
    cell = path(f"M0 0{_HEXAGON}", fill=art.FILLS[terrain] if terrain else art.OCEAN, stroke=INK)
    return group(cell, stroke(f"M0-4{art.TEXTURES[terrain]}", INK, 1.2) if terrain else Shape())


@lru_cache(maxsize=32)
def land(tiles: tuple[Tile, ...], shown: tuple[Tile, ...], *, sea: bool = True) -> Shape:
    """The cells `shown` of an island: terrain, a line round each area, names, and the ocean beside them."""
    terrain_at = {tile.spot: tile.terrain for tile in tiles}
    ocean = sorted({spot for tile in shown for spot in spots_around(tile.spot)} - terrain_at.keys())
    shapes = [path(_on_each(ocean, _HEXAGON), fill=art.OCEAN)] if sea and ocean else []
    for terrain in Terrain:
        if spots := [tile.spot for tile in shown if tile.terrain is terrain]:
            shapes.append(
                path(_on_each(spots, _HEXAGON), fill=art.FILLS[terrain], stroke=WHITE, stroke_width=0.7)
            )
            shapes.append(stroke(_on_each(spots, art.TEXTURES[terrain]), INK, 1.1, opacity=0.55))
    borders = _outline({tile.spot: tile.terrain for tile in shown}, terrain_at)
    return group(*shapes, stroke(borders, INK, 1.1))


@lru_cache(maxsize=32)
def _names(shown: tuple[Tile, ...]) -> Shape:
    names = (element("text", str(tile.cell), x=_HALF * tile.x, y=_ROW * tile.row - 9) for tile in shown)
    return group(*names, font_size=11.5, text_anchor="middle")


def _outline(drawn: Mapping[Spot, object], kinds: Mapping[Spot, object]) -> str:
    """Path data for each side of a drawn cell beyond which lies something of another kind."""
    sides = {}
    for spot, kind in drawn.items():
        x, y = _centre(spot)
        for side, beyond in enumerate(spots_around(spot)):
            if kinds.get(beyond) != kind:
                ends = (_CORNERS[side], _CORNERS[(side + 1) % 6])
                sides[frozenset((spot, beyond))] = svg.through(
                    (x + across, y + down) for across, down in ends
                )
    return "".join(sides.values())


def _framed(shown: Sequence[Tile], shapes: Sequence[Shape], alt: str, spots: Iterable[Spot]) -> Picture:
    across, down = zip(*map(_centre, [*spots, *(tile.spot for tile in shown)]), strict=True)
    left, top = min(across) - _HALF, min(down) - 23
    return Picture(
        max(across) + _HALF - left, max(down) + 23 - top, group(*shapes, x=-left, y=-top), alt, "board"
    )


def lava(spots: Sequence[Spot]) -> Picture:
    """Some cells under the volcano, which stands at the origin."""
    cells = path(_on_each(spots, _HEXAGON), fill=art.LAVA, fill_opacity=0.28, stroke=art.LAVA)
    return _framed((), [cells, art.PIECES[Piece.VOLCANO]], "", spots)


def bare(tiles: tuple[Tile, ...], wording: Wording) -> Picture:
    """A section or an island with nothing on it. Its text alternative gives every cell's terrain."""
    cells = {terrain: [str(tile.cell) for tile in tiles if tile.terrain is terrain] for terrain in Terrain}
    alt = " ".join(
        _listed(_term(terrain, wording), names, wording) for terrain, names in cells.items() if names
    )
    return _framed(tiles, [land(tiles, tiles, sea=False), _names(tiles)], alt, ())


def island(view: TobagoView, marks: Highlights, wording: Wording, *, clickable: bool = False) -> Picture:
    """The island of a view, or the part of it that matters. If it is `clickable`, each cell is a target."""
    shown = _near(view.tiles, marks.focus)
    is_whole = shown == view.tiles
    subject = "sites-left" if marks.sites is not None else "island" if is_whole else "part"
    caption = marks.caption or wording.say("pictures", subject)
    spot_of = {tile.cell: tile.spot for tile in shown}
    shapes, said = [land(view.tiles, shown, sea=not is_whole)], []
    if marks.sites is not None:
        ruled_out = [spot for cell, spot in spot_of.items() if cell not in marks.sites]
        sites = {spot: True for cell, spot in spot_of.items() if cell in marks.sites}
        shapes += [
            path(_on_each(ruled_out, _HEXAGON), fill=WHITE, opacity=0.72),
            stroke(_outline(sites, sites), INK, 2.8),
        ]
        said.append(_listed(wording.say("pictures", "sites"), map(str, sorted(marks.sites)), wording))
    if view.volcano is not None and (
        covered := {spot_of[cell]: True for cell in view.volcano.covered if cell in spot_of}
    ):
        shapes.append(path(_on_each(covered, _HEXAGON), fill=art.LAVA, opacity=0.28))
        shapes.append(stroke(_outline(covered, covered), art.LAVA, 3, stroke_dasharray="5 5"))
    pieces = [piece for piece in _pieces(view, wording) if piece.cell in spot_of]
    said += [_listed(piece.name, [str(piece.cell)], wording) for piece in pieces]
    markers = []
    for trail in view.treasures:
        if marked := [cell for cell in trail.sites if trail.marked and cell in spot_of]:
            name = wording.say("pictures", "markers", number=trail.treasure.number)
            across, down = _MARKER_PLACES[trail.treasure.index]
            shape = group(art.marker(trail.treasure), x=across, y=down)
            markers += [_Standing(f"marker:{trail.treasure}-{cell}", name, cell, shape) for cell in marked]
            said.append(_listed(name, map(str, marked), wording))
    if clickable:
        shapes.append(_cells(shown, [*pieces, *markers], wording))
    unnamed = set() if marks.names_under_pieces else {piece.cell for piece in pieces}
    names = _names(tuple(tile for tile in shown if tile.cell not in unnamed))
    above = [names, *_arranged(pieces, spot_of), *(_at(each, spot_of[each.cell]) for each in markers)]
    above += [_arrow([_centre(spot_of[cell]) for cell in cells if cell in spot_of]) for cells in marks.arrows]
    shapes.append(group(*above, pointer_events="none"))
    if marks.refused in spot_of:
        x, y = _centre(spot_of[marks.refused])
        shapes.append(svg.cross(x, y + 4))
    if is_whole:
        # A cloth stands for the ocean, since a ring of cells would make the land smaller.
        bare_land = _framed(shown, shapes, " ".join(said), ())
        inset = group(bare_land.shape, x=10, y=10)
        padded = Picture(bare_land.width + 20, bare_land.height + 20, inset, bare_land.alt)
        return svg.captioned(svg.on_mat(padded, "#cfe8f0"), caption)
    on_land = {tile.spot for tile in view.tiles}
    ocean = {spot for tile in shown for spot in spots_around(tile.spot)} - on_land
    return svg.captioned(_framed(shown, shapes, " ".join(said), ocean), caption)


def _near(tiles: tuple[Tile, ...], focus: Collection[Cell]) -> tuple[Tile, ...]:
    inside = [tile for tile in tiles if tile.cell in focus]
    if not inside or len(tiles) <= _SMALL_ISLAND:
        return tiles
    rows, columns = [tile.row for tile in inside], [tile.x for tile in inside]
    return tuple(
        tile
        for tile in tiles
        if min(rows) - 2 <= tile.row <= max(rows) + 2 and min(columns) - 4 <= tile.x <= max(columns) + 4
    )


def _pieces(view: TobagoView, wording: Wording) -> list[_Standing]:
    plain = [(Piece.HUT, view.huts), (Piece.PALM, view.palms)]
    plain += [(Piece.VOLCANO, (view.volcano.cell,))] if view.volcano else []
    unnumbered = [
        *((str(piece), cell, art.PIECES[piece]) for piece, cells in plain for cell in cells),
        *((str(Piece.STATUE), one.cell, art.statue(one.facing)) for one in view.statues),
        *(("amulet", cell, art.AMULET) for cell in view.risen),
    ]
    return [
        *(_Standing(f"{kind}:{cell}", _term(kind, wording), cell, shape) for kind, cell, shape in unnumbered),
        *(
            _Standing(f"pawn:{one.pawn}", wording.word(one.pawn), one.cell, art.hunter(one.pawn))
            for one in view.hunters
        ),
        *(
            _Standing(f"explorer:{seat}", wording.actor(seat), one.explorer, art.explorer(seat))
            for seat, one in enumerate(view.players)
            if one.explorer is not None
        ),
    ]


def _arranged(pieces: Sequence[_Standing], spot_of: Mapping[Cell, Spot]) -> Iterator[Shape]:
    """Pieces that share a cell stand in a ring, and shrink so that none hides another."""
    on_cell = defaultdict(list)
    for piece in pieces:
        on_cell[piece.cell].append(piece)
    for cell, crowd in on_cell.items():
        if len(crowd) == 1:
            yield _at(crowd[0], spot_of[cell], (0, 4))
            continue
        half_gap = pi / len(crowd)
        radius = 21 / (1 + sin(half_gap))
        for place, piece in enumerate(crowd):
            angle = half_gap * (2 * place - 1)
            # A pair stands lower, clear of the cell's name.
            offset = radius * sin(angle), (4 if len(crowd) == 2 else 1) + radius * cos(angle)
            yield _at(piece, spot_of[cell], offset, min(0.88, radius * sin(half_gap) / 11.5))


@lru_cache(maxsize=2048)
def _at(piece: _Standing, spot: Spot, offset: Point = (0, 0), scale: float = 1) -> Shape:
    x, y = _centre(spot)
    shape = group(piece.shape, x=x + offset[0], y=y + offset[1], scale=scale)
    return target(piece.target, piece.name, NO_AREA, shape)


def _cells(shown: Sequence[Tile], standing: Sequence[_Standing], wording: Wording) -> Shape:
    """Each cell as a target, named with its terrain and whatever is on it."""
    terrains = {terrain: _term(terrain, wording) for terrain in Terrain}
    names = {tile.cell: f"{tile.cell}, {terrains[tile.terrain]}" for tile in shown}
    for piece in standing:
        names[piece.cell] += f", {piece.name}"
    return group(*(_cell(tile, names[tile.cell]) for tile in shown))


@lru_cache(maxsize=2048)
def _cell(tile: Tile, name: str) -> Shape:
    return target(f"cell:{tile.cell}", name, _on_each([tile.spot], _INNER_HEXAGON))


def _arrow(centres: Sequence[Point]) -> Shape:
    """From the middle of one cell, through any others, to just short of the piece on the last."""
    if len(centres) < 2 or centres[-1] == centres[-2]:
        return Shape()
    *way, (x, y) = centres
    angle = atan2(y - way[-1][1], x - way[-1][0])
    line = svg.through([*way, (x - 19 * cos(angle), y - 19 * sin(angle))])
    head = group(path("M-11 0l-10-6v12Z", fill=RED, stroke=WHITE), x=x, y=y, turn=degrees(angle))
    return group(stroke(line, WHITE, 5), stroke(line, RED, 2.6), head, y=4)


def geometry(tiles: tuple[Tile, ...]) -> Geometry:
    """The same grid as numbers. Areas are numbered in the order of their first cells."""
    land, areas, cells = island_of(tiles), dict[CellSet, int](), []
    for tile in tiles:
        beside = zip(DIRECTIONS, map(land.cell_at.get, spots_around(tile.spot)), strict=True)
        neighbours = freeze({str(facing): str(cell) for facing, cell in beside if cell is not None})
        area = areas.setdefault(land.area[tile.cell], len(areas))
        name, x, y = str(tile.cell), tile.x / 2, round(tile.row * sqrt(3) / 2, 6)
        cells.append(BoardCell(name, f"cell:{name}", x, y, str(tile.terrain), area, neighbours))
    facings = {str(facing): (90 + 60 * place) % 360 for place, facing in enumerate(DIRECTIONS)}
    return Geometry(tuple(cells), freeze(facings))


def _term(key: str, wording: Wording) -> str:
    return wording.say("pictures", "key", key)


def _listed(name: str, cells: Iterable[str], wording: Wording) -> str:
    return wording.say("pictures", "at", name=name[:1].upper() + name[1:], cells=", ".join(cells))
