"""The tiles and cards of Plan de Secours as tables, and its examples for a larger table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product

from talaia_rules.core.actors import label
from talaia_rules.core.game import in_force
from talaia_rules.core.reading import Plain
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.kit.handbook import Exhibit, Handbook, headings
from talaia_rules.plan_de_secours import events
from talaia_rules.plan_de_secours.cards import Shape
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit.pictures import art, icons, lesson, panels
from talaia_rules.plan_de_secours.pieces import LEFT, RIGHT, STRAIGHT, Direction, Path, Tile
from talaia_rules.plan_de_secours.rules.reveal import next_step
from talaia_rules.plan_de_secours.rules.setup import losing_shape
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.table import Following
from talaia_rules.plan_de_secours.view import PlanDeSecoursView
from talaia_rules.text.wording import Wording

LONGEST_SHAPE_SHOWN = 8


class PlanDeSecoursHandbook(Handbook[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """The tiles, the losing shapes, the Floors and the Dangers."""

    routine = (
        events.TileDrawn,
        events.FacingChosen,
        events.FollowAnswered,
        events.RoundEnded,
        events.PathRevealed,
        events.RoundLeft,
        events.PlayResumed,
        events.LastHolderBarred,
        events.GroupMissed,
        events.TilesGathered,
    )

    # An added seat would have to leave the round at once, for no reason that a reader could see.
    keeps_examples_small = True

    def exhibits(self, game: PlanDeSecours, wording: Wording) -> list[Exhibit]:
        cards = [exhibit for exhibit in (_floors(game, wording), _dangers(game, wording)) if exhibit.rows]
        return [_tiles(game, wording), *cards, _shapes(game, wording)]

    def diagrams(self, game: PlanDeSecours, wording: Wording) -> Mapping[str, Sequence[Picture]]:
        return lesson.diagrams(game, wording)

    def icons(self, game: PlanDeSecours) -> Mapping[str, svg.Shape]:
        return icons.icons()

    def at_rest(self, state: PlanDeSecoursState) -> bool:
        return not isinstance(state.phase, Following)

    def shows_moves_made(self, state: PlanDeSecoursState) -> bool:
        return bool(state.position()["pile"])

    def reseated(
        self, start: PlanDeSecoursState, typed: Mapping[str, Plain], players: int
    ) -> Mapping[str, Plain]:
        """A new seat has played Lost on the bare Start, so the others play just as they did."""
        position, added = dict(super().reseated(start, typed, players)), range(start.game.players, players)
        for key, blank in (("hands", ""), ("scores", 0)):
            if isinstance(by_seat := position.get(key), list):
                by_seat[added.start :] = [blank] * len(added)
        if added and "hands" in position:
            full = start.position()
            position["pile"] = f"lost {' '.join(map(label, added))}, {full['pile']}".removesuffix(", ")
            position["turn"] = full["turn"]
        return position


def _tiles(game: PlanDeSecours, wording: Wording) -> Exhibit:
    box, counts = game.components, Counter(game.components.tiles)
    rows = [
        (
            wording.word(name, "pictogram") if name else wording.say("handbook", "tiles", "plain"),
            *(str(counts[Tile(f"{direction}-{name}".rstrip("-"))] or "–") for direction in Direction),
        )
        for name in ("", *box.pictograms)
    ]
    totals = Counter(tile.direction for tile in box.tiles)
    rows.append((wording.say("handbook", "tiles", "total"), *(str(totals[each]) for each in Direction)))
    start, lost = wording.say("pictures", "start"), wording.say("pictures", "lost")
    kinds = [(art.tile_face(Tile(each.value)), wording.word(each)) for each in Direction if totals[each]]
    marked = {tile.pictogram: tile for tile in box.tiles if tile.pictogram}
    samples = [(art.tile_face(marked[name]), wording.word(name, "pictogram")) for name in box.pictograms]
    strips = [[(art.start_tile(start), start), *kinds, (art.lost_tile(lost), lost)], samples]
    return Exhibit(
        wording.say("handbook", "tiles", "title"),
        (*headings(wording, "tiles", "pictogram"), *map(wording.word, Direction)),
        tuple(rows),
        tuple(panels.row_of(strip, f"{', '.join(name for _, name in strip)}.") for strip in strips if strip),
        stand_in="tiles" in box.stand_ins,
    )


def _floors(game: PlanDeSecours, wording: Wording) -> Exhibit:
    return Exhibit(
        wording.say("handbook", "floors", "title"),
        headings(wording, "floors", "card", "condition"),
        tuple(
            (
                wording.word(card.name, "card"),
                wording.fill(("handbook", "conditions", type(card).__name__), card),
            )
            for card in game.components.floors
        ),
        stand_in="floors" in game.components.stand_ins,
        name="floors",
    )


def _dangers(game: PlanDeSecours, wording: Wording) -> Exhibit:
    return Exhibit(
        wording.say("handbook", "dangers", "title"),
        headings(wording, "dangers", "card", "pictogram", "effect"),
        tuple(
            (
                wording.word(card.name, "card"),
                wording.word(card.pictogram, "pictogram"),
                wording.word(card.effect),
            )
            for card in game.components.dangers
        ),
        stand_in="dangers" in game.components.stand_ins,
        name="dangers",
        icons=tuple(
            Picture(
                24, 24, svg.group(art.pictogram(name), x=12, y=12, scale=1.2), wording.word(name, "pictogram")
            )
            for name in (card.pictogram for card in game.components.dangers)
        ),
    )


def _shapes(game: PlanDeSecours, wording: Wording) -> Exhibit:
    paths, pictures = _shortest_losses(game), []
    for shape in (shape for shape in Shape if shape in paths):
        name = wording.word(shape)
        pictures.append(
            panels.revealed(paths[shape], len(paths[shape]), name[:1].upper() + name[1:], wording)
        )
    title = wording.say("handbook", "shapes", "title")
    return Exhibit(
        title,
        pictures=tuple(pictures),
        stand_in=True,
        chapter="setup",
        name="shapes",
        rests_on=("setup.floor",),
    )


def _shortest_losses(game: PlanDeSecours) -> dict[Shape, Path]:
    """For each shape that loses at this table, the shortest path that is sound until it makes that shape."""
    tiles = [Tile(direction.value) for direction in (STRAIGHT, RIGHT, LEFT)]
    found: dict[Shape, Path] = {}
    sound: list[Path] = [()]
    while sound and len(found) < len(Shape) and len(sound[0]) < LONGEST_SHAPE_SHOWN:
        longer, sound = [(*path, next_step(path, tile)) for path, tile in product(sound, tiles)], []
        for path in longer:
            if shape := in_force(game, losing_shape)(game, path):
                found.setdefault(shape, path)
            else:
                sound.append(path)
    return found
