"""The island as a map of hexagons, with what stands on it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Final

from attrs import frozen

from talaia_rules.kit import svg
from talaia_rules.kit.svg import INK, RED, WHITE, Picture, Point, Shape, element, group, number, path, stroke
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.geography.cells import Cell, Spot, spots_around
from talaia_rules.tobago.geography.island import Tile
from talaia_rules.tobago.kit.pictures import art
from talaia_rules.tobago.pieces import Piece, Terrain
from talaia_rules.tobago.view import TobagoView

_HALF: Final = 20
_ROW: Final = 35
# From the centre. The side from one corner to the next faces the place at that index of `spots_around`.
_CORNERS: Final = ((20, -12), (20, 12), (0, 23), (-20, 12), (-20, -12), (0, -23))
_HEXAGON: Final = "m20-12v24l-20 11l-20-11v-24l20-11z"
_SMALL_ISLAND: Final = 40
_MARKER_PLACES: Final = ((-13, 8), (-5, 14), (5, 14), (13, 8))


@frozen
class Highlights:
    """What a map points out."""

    focus: frozenset[Cell] = frozenset()
    """Only the land round these cells is drawn; all of it if there are none, or the island is small."""
    sites: frozenset[Cell] | None = None
    """These cells are ringed, and the others fade."""
    arrows: tuple[tuple[Cell, Cell], ...] = ()
    refused: Cell | None = None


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
    names = (element("text", str(tile.cell), x=_HALF * tile.x, y=_ROW * tile.row - 8) for tile in shown)
    return group(*names, font_size=10, text_anchor="middle")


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
    return Picture(max(across) + _HALF - left, max(down) + 23 - top, group(*shapes, x=-left, y=-top), alt)


def bare(tiles: tuple[Tile, ...], wording: Wording) -> Picture:
    """A section or an island with nothing on it. Its text alternative gives every cell's terrain."""
    cells = {terrain: [str(tile.cell) for tile in tiles if tile.terrain is terrain] for terrain in Terrain}
    alt = " ".join(
        _listed(_term(terrain, wording), names, wording) for terrain, names in cells.items() if names
    )
    return _framed(tiles, [land(tiles, tiles, sea=False), _names(tiles)], alt, ())


def island(view: TobagoView, marks: Highlights, wording: Wording) -> Picture:
    """The island of a view, or the part of it that matters."""
    shown = _near(view.tiles, marks.focus)
    caption = "sites-left" if marks.sites is not None else "island" if shown == view.tiles else "part"
    spot_of = {tile.cell: tile.spot for tile in shown}
    shapes, said = [land(view.tiles, shown)], []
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
    shapes.append(_names(shown))
    standing = defaultdict(list)
    for cell, shape, name in _pieces(view, wording):
        if cell in spot_of:
            standing[cell].append(shape)
            said.append(_listed(name, [str(cell)], wording))
    for cell, pieces in standing.items():
        (x, y), scale = _centre(spot_of[cell]), max(0.6, 1.22 - 0.22 * len(pieces))
        pitch = min(19 * scale, 26 / max(1, len(pieces) - 1))
        for place, piece in enumerate(pieces):
            shapes.append(group(piece, x=x + pitch * (place - (len(pieces) - 1) / 2), y=y + 4, scale=scale))
    for trail in view.treasures:
        if marked := [cell for cell in trail.sites if trail.marked and cell in spot_of]:
            across, down = _MARKER_PLACES[trail.treasure.index]
            for x, y in (_centre(spot_of[cell]) for cell in marked):
                shapes.append(group(art.marker(trail.treasure), x=x + across, y=y + down))
            name = wording.say("pictures", "markers", number=trail.treasure.number)
            said.append(_listed(name, map(str, marked), wording))
    shapes += [_arrow(_centre(spot_of[origin]), _centre(spot_of[goal])) for origin, goal in marks.arrows]
    if marks.refused in spot_of:
        x, y = _centre(spot_of[marks.refused])
        shapes.append(svg.cross(x, y + 4))
    on_land = {tile.spot for tile in view.tiles}
    ocean = {spot for tile in shown for spot in spots_around(tile.spot)} - on_land
    return svg.captioned(_framed(shown, shapes, " ".join(said), ocean), wording.say("pictures", caption))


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


def _pieces(view: TobagoView, wording: Wording) -> list[tuple[Cell, Shape, str]]:
    scenery = [(Piece.HUT, view.huts), (Piece.PALM, view.palms)]
    scenery += [(Piece.VOLCANO, (view.volcano.cell,))] if view.volcano else []
    return [
        *((cell, art.PIECES[piece], _term(piece, wording)) for piece, cells in scenery for cell in cells),
        *((one.cell, art.statue(one.facing), _term(Piece.STATUE, wording)) for one in view.statues),
        *((cell, art.AMULET, _term("amulet", wording)) for cell in view.risen),
        *((one.cell, art.PIECES[one.pawn.kind], _term(one.pawn.kind, wording)) for one in view.hunters),
        *(
            (one.explorer, art.explorer(seat), wording.actor(seat))
            for seat, one in enumerate(view.players)
            if one.explorer is not None
        ),
    ]


def _arrow(origin: Point, goal: Point) -> Shape:
    """From the middle of one cell to just short of the piece on another."""
    across, down = goal[0] - origin[0], goal[1] - origin[1]
    length = (across**2 + down**2) ** 0.5
    if not length:
        return Shape()
    line, end = f"M0 0H{number(length - 19)}", number(length - 11)
    head = path(f"M{end} 0l-10-6v12Z", fill=RED, stroke=WHITE)
    turned = " ".join(
        map(
            number,
            (across / length, down / length, -down / length, across / length, origin[0], origin[1] + 4),
        )
    )
    return element("g", stroke(line, WHITE, 5), stroke(line, RED, 2.6), head, transform=f"matrix({turned})")


def _term(key: str, wording: Wording) -> str:
    return wording.say("pictures", "key", key)


def _listed(name: str, cells: Iterable[str], wording: Wording) -> str:
    return wording.say("pictures", "at", name=name[:1].upper() + name[1:], cells=", ".join(cells))
