"""The diagrams of Plan de Secours: the revealed path, the pile in order, and the hands."""

from collections.abc import Sequence
from math import ceil

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import INK, RED, Picture, Shape, group, text
from talaia_rules.plan_de_secours.kit.pictures import art
from talaia_rules.plan_de_secours.pieces import AHEAD, NORTH, Facing, Group, Path, Tile
from talaia_rules.plan_de_secours.view import PlanDeSecoursView
from talaia_rules.text.wording import Wording

PITCH = art.SIDE + 2
_WIDEST = svg.PANEL


def path_shape(path: Path, lost_at: int | None, wording: Wording) -> Shape:
    """The path up to where it is lost, numbered, with the Start at the origin."""
    shapes, facing = [art.start_tile(wording.say("pictures", "start"))], NORTH
    for number, step in enumerate(path[:lost_at], 1):
        fill = "#fbd9d2" if number == lost_at else art.STONE
        face = art.tile_face(step.tile, facing, step.direction, fill)
        count = text(-19, -11, str(number), 11, "start", bold=True)
        shapes.append(group(face, count, x=step.x * PITCH, y=-step.y * PITCH))
        facing = step.exit
    if lost_at is not None:
        step = path[lost_at - 1]
        east, north = AHEAD[step.exit]
        frame = svg.rect(-22, -22, 44, 44, rx=5, fill="none", stroke=RED, stroke_width=3)
        shapes.append(group(frame, svg.cross(east * 23, -north * 23, 7), x=step.x * PITCH, y=-step.y * PITCH))
    return group(*shapes)


def revealed(path: Path, lost_at: int | None, caption: str, wording: Wording) -> Picture:
    """The true path on its grid. It stops at the losing tile."""
    cells = [(0, 0), *((step.x, -step.y) for step in path[:lost_at])]
    across, down = ([cell[axis] * PITCH for cell in cells] for axis in (0, 1))
    margin = PITCH / 2 + (0 if lost_at is None else 8)
    width, height = (max(spread) - min(spread) + 2 * margin for spread in (across, down))
    scale = min(1, _WIDEST / width)
    shape = group(
        path_shape(path, lost_at, wording),
        x=(margin - min(across)) * scale,
        y=(margin - min(down)) * scale,
        scale=scale,
    )
    alt = wording.say("pictures", "path", directions=[step.direction for step in path[:lost_at]])
    return svg.captioned(Picture(width * scale, height * scale, shape, alt, "board"), caption)


def row_of(items: Sequence[tuple[Shape, str]], alt: str) -> Picture:
    """Tiles in rows, each with a few words under it."""
    pitch = min(74, max(art.SIDE + 7, *(svg.text_width(words, 12) + 4 for _, words in items)))
    depth = art.SIDE + (22 if any(words for _, words in items) else 6)
    rows = ceil(len(items) / (_WIDEST // pitch))
    in_a_row = ceil(len(items) / rows)
    shapes = [
        group(
            tile,
            svg.label(0, 36, words, 12, "middle", within=pitch - 2) if words else Shape(),
            x=pitch * (place % in_a_row + 0.5),
            y=23 + depth * (place // in_a_row),
        )
        for place, (tile, words) in enumerate(items)
    ]
    return Picture(pitch * in_a_row, depth * rows - 4, group(*shapes), alt)


def pile(
    tiles: Sequence[tuple[Tile, Facing] | None],
    groups: Sequence[Group],
    wording: Wording,
    caption: str = "pile",
) -> Picture:
    """The whole pile from the bottom up, Lost tiles included. `None` is a tile face down."""
    start = wording.say("pictures", "start")
    items, said = [(art.start_tile(start), "")], [start]
    for number in range(len(tiles) + 1):
        if number:
            laid = tiles[number - 1]
            items.append((art.tile_face(*laid) if laid else art.tile_back(), str(number)))
            said.append(wording.word(laid[0]) if laid else wording.say("pictures", "face-down", count=1))
        for seat in (seat for declared in groups if declared.after == number for seat in declared.seats):
            items.append((art.lost_tile(wording.say("pictures", "lost")), wording.actor(seat)))
            said.append(wording.say("pictures", "lost-of", seat=seat))
    return svg.captioned(row_of(items, f"{', '.join(said)}."), wording.say("pictures", caption))


def top(view: PlanDeSecoursView, wording: Wording) -> Picture:
    """All that a player may see of the pile: its top tile, as laid."""
    face = (
        art.tile_face(view.top, view.facing) if view.top else art.start_tile(wording.say("pictures", "start"))
    )
    under = [
        svg.rect(3 * depth, 3 * depth, 79, 79, rx=9, fill="#cdbfd6", stroke=INK)
        for depth in range(min(view.pile_size, 3), 0, -1)
    ]
    notes = [wording.say("pictures", key, count=getattr(view, key)) for key in ("pile_size", "deck_size")]
    notes += [wording.say("pictures", key) for key in ("reversed", "mirror", "unseen") if getattr(view, key)]
    lines = [svg.label(100, 16 + 17 * row, note, within=180) for row, note in enumerate(notes)]
    alt = wording.say("pictures", "top-is", tile=view.top or "", facing=view.facing) + f" {'; '.join(notes)}."
    width = 100 + min(180, max(svg.text_width(note, 13) for note in notes))
    picture = Picture(width, 90, group(*under, group(face, x=40, y=40, scale=1.8), *lines), alt)
    return svg.captioned(picture, wording.say("pictures", "top"))


def seats(view: PlanDeSecoursView, hands: Sequence[Sequence[Tile | None]], wording: Wording) -> Picture:
    """Each seat's score, hand and Lost tile; `None` is a tile face down."""
    shapes, said = [], []
    left = 25 + min(84, max(54, *(svg.text_width(wording.actor(seat), 14) for seat in range(len(hands)))))
    for seat, hand in enumerate(hands):
        is_in, points = seat in view.holders, wording.say("pictures", "points", count=view.scores[seat])
        tiles = [art.tile_back() if tile is None else art.tile_face(tile) for tile in hand]
        tiles += [art.lost_tile(wording.say("pictures", "lost"))] * is_in
        row = [
            svg.label(14, 15, wording.actor(seat), 14, bold=True, within=84),
            svg.label(14, 30, points, 12, within=left - 16, faint=True),
            *(group(tile, x=left + 18 + 39 * place, y=18, scale=0.8) for place, tile in enumerate(tiles)),
        ]
        if not is_in:
            out = wording.say("pictures", "declared")
            row.append(
                svg.label(left + 39 * len(tiles), 22, out, within=150, faint=True, font_style="italic")
            )
        if seat in view.to_act or seat in view.winners:
            row.append(svg.star(4, 10, 7) if view.winners else svg.pointer(4, 10))
        shapes.append(group(*row, y=41 * seat))
        shown = [wording.word(tile) for tile in hand if tile is not None]
        held = shown or [wording.say("pictures", "face-down", count=len(hand))]
        said.append(wording.say("pictures", "seat", seat=seat, points=points, tiles=held, is_in=is_in))
    widths = [39 * len(hand) + (39 if seat in view.holders else 120) for seat, hand in enumerate(hands)]
    return Picture(left + max(widths), 41 * len(hands) - 4, group(*shapes), " ".join(said))


def in_force(view: PlanDeSecoursView, wording: Wording) -> Picture:
    """The Floors and Dangers, with our stand-ins marked."""
    listed = [(wording.say("pictures", "first-floor"), True)]
    listed += [(wording.word(card), "floors" in view.stand_ins) for card in view.floors]
    listed += [(wording.word(card), "dangers" in view.stand_ins) for card in view.dangers]
    said = [wording.say("pictures", "card", card=card, stand_in=ours) for card, ours in listed]
    return cards(said, wording.say("pictures", "in-force"))


def cards(said: Sequence[str], caption: str) -> Picture:
    """Some texts, each on a card."""
    shapes, y = [], 0
    for words in said:
        lines = svg.wrapped(words, 12, 290)
        shapes.append(
            svg.rect(0, y, 300, 14 * len(lines) + 8, rx=4, fill="#f1ebf5", stroke=art.PLUM, stroke_width=0.6)
        )
        shapes += [text(6, y + 15 + 14 * row, line, 12, "start") for row, line in enumerate(lines)]
        y += 14 * len(lines) + 12
    return svg.captioned(Picture(300, y - 4, group(*shapes), " ".join(said)), caption)
