"""Tobago's island, clues, gold and volcano track as tables."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import Final

from talaia_rules.core.actors import label
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture, Shape
from talaia_rules.kit.handbook import Exhibit, Handbook, headings
from talaia_rules.kit.printables import CutOuts, PadLine
from talaia_rules.text.wording import Wording
from talaia_rules.tobago import events
from talaia_rules.tobago.components.box import FACES, Components
from talaia_rules.tobago.components.track import TrackStep
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import SECTIONS
from talaia_rules.tobago.kit.pictures import art, cut_outs, icons, island_map, lesson, panels
from talaia_rules.tobago.moves import EndTurn
from talaia_rules.tobago.pieces import CURSE, Card, Relation
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView

_BLANKS: Final[Mapping[str, Plain]] = {
    **dict.fromkeys(("hands", "gold", "spared", "looked"), ""),
    **dict.fromkeys(("scores", "amulets", "roses"), 0),
    "loses_turn": False,
}


class TobagoHandbook(Handbook[Tobago, TobagoState, TobagoView]):
    """The components of one box, ours or the table's own."""

    routine = (
        events.TurnBegan,
        events.TurnEnded,
        events.CluesDrawn,
        events.TotemPassed,
        events.StatueTurned,
        events.RenewalDue,
        events.SharingEnded,
        events.LeftoversDiscarded,
        events.GoldDrawn,
    )

    def exhibits(self, game: Tobago, wording: Wording) -> list[Exhibit]:
        box, own = game.components, game.components.replaced()
        return [
            Exhibit(wording.say("handbook", "key", "title"), pictures=tuple(panels.key(wording))),
            _island(box, own, wording),
            _clues(box, own, wording),
            _gold(box, own, wording),
            _set_up(game, own, wording),
            _track(game, own, wording),
        ]

    def diagrams(self, game: Tobago, wording: Wording) -> Mapping[str, Sequence[Picture]]:
        return lesson.diagrams(game, wording)

    def icons(self, game: Tobago) -> Mapping[str, Shape]:
        return icons.icons(game)

    def score_pad(self, game: Tobago, wording: Wording) -> Sequence[PadLine]:
        cards = (wording.say("print", "cards", value=value) for value in sorted(set(game.components.gold)))
        return [
            *(PadLine(label, wording.say("print", "their-sum")) for label in cards),
            PadLine(wording.say("print", "gold"), is_total=True),
            PadLine(wording.say("print", "amulets")),
        ]

    def cut_outs(self, game: Tobago, wording: Wording, cell_size: float) -> list[CutOuts]:
        return cut_outs.cut_outs(game, wording, cell_size)

    def quiet_move(self, state: TobagoState, seat: int) -> Move:
        moves = state.legal_moves(seat)
        return EndTurn() if EndTurn() in moves else moves[0]

    def reseated(self, start: TobagoState, typed: Mapping[str, Plain], players: int) -> Mapping[str, Plain]:
        """A new seat owns nothing, stands out of the way, and has had its turn in this round."""
        old, full, view = start.game.players, start.position(), start.view(None)
        position, added = dict(typed), max(0, players - old)
        new: dict[str, Sequence[Plain]] = {key: [blank] * added for key, blank in _BLANKS.items()}
        new["explorers"] = _remote_cells(view, added)
        for key, values in new.items():
            if isinstance(by_seat := typed.get(key), list):
                position[key] = [*by_seat[:players], *values]
        if added and full["turn"] and view.totem == 0:
            position |= {"totem": label(old), "turn": full["turn"]}
        return position


def _remote_cells(view: TobagoView, count: int) -> list[str]:
    """Cells for new explorers, each as far as can be from every pawn."""
    taken = {player.explorer for player in view.players} | {hunter.cell for hunter in view.hunters}
    pawns = [tile for tile in view.tiles if tile.cell in taken]
    if not pawns:
        return [""] * count
    known = len(pawns)
    for _ in range(count):
        pawns.append(max(view.tiles, key=lambda tile: min(map(tile.distance, pawns))))
    return [str(tile.cell) for tile in pawns[known:]]


def _island(box: Components, own: Mapping[str, Plain], wording: Wording) -> Exhibit:
    if box.island is not None:
        whole = svg.captioned(island_map.bare(box.island.tiles, wording), wording.say("pictures", "island"))
        return Exhibit(wording.say("handbook", "island", "title"), pictures=(whole,))
    replaced = own.get("faces")
    ours = [face for face in FACES if not (isinstance(replaced, Mapping) and face in replaced)]
    pictures = []
    for face in sorted(sorted(FACES), key=str.upper):
        island = box.island_for(SECTIONS if face.isupper() else SECTIONS.lower())
        tiles = tuple(tile for tile in island.tiles if str(tile.cell).startswith(face.upper()))
        caption = wording.say(
            "handbook", "island", "face", face=face, cells=len(tiles), stand_in=face in ours
        )
        pictures.append(svg.captioned(island_map.bare(tiles, wording), caption))
    return Exhibit(wording.say("handbook", "island", "faces"), pictures=tuple(pictures), stand_in=bool(ours))


def _clues(box: Components, own: Collection[str], wording: Wording) -> Exhibit:
    rows = []
    for relation in Relation:
        for negated in (False, True):
            subjects = Counter(
                clue.subject for clue in box.clues if (clue.relation, clue.negated) == (relation, negated)
            )
            names = [
                wording.say("pictures", "key", name) + f" ×{n}" * (n > 1) for name, n in subjects.items()
            ]
            kind = wording.say("handbook", "relations", "not-" * negated + relation)
            rows += [(kind, str(subjects.total()), ", ".join(names))] * bool(subjects)
    columns = headings(wording, "clues", "kind", "cards", "subjects")
    title = wording.say("handbook", "clues", "title", count=len(box.clues))
    return Exhibit(title, columns, tuple(rows), stand_in="clues" not in own, name="clues")


def _gold(box: Components, own: Collection[str], wording: Wording) -> Exhibit:
    counts: dict[Card, int] = {**Counter(box.gold), CURSE: box.pieces.curses}
    shapes = [
        svg.group(
            svg.group(art.gold_card(card), scale=1.4),
            svg.text(18, 66, f"× {count}", 14),
            x=46 * (place % 3),
            y=76 * (place // 3),
        )
        for place, (card, count) in enumerate(counts.items())
    ]
    names = [
        wording.say("handbook", "gold", "curse" if card is CURSE else "card", value=card) for card in counts
    ]
    alt = "; ".join(f"{name} × {count}" for name, count in zip(names, counts.values(), strict=True)) + "."
    picture = Picture(46 * min(3, len(counts)) - 8, 76 * -(-len(counts) // 3) - 6, svg.group(*shapes), alt)
    return Exhibit(
        wording.say("handbook", "gold", "title"), pictures=(picture,), stand_in="gold" not in own, name="gold"
    )


def _set_up(game: Tobago, own: Collection[str], wording: Wording) -> Exhibit:
    view = lesson.ready_to_play(game)
    pictures = lesson.set_up_map(view, wording), panels.treasures(view, wording)
    ours = "island" not in own and "faces" not in own
    return Exhibit(
        wording.say("handbook", "island", "set-up"), pictures=pictures, stand_in=ours, chapter="setup"
    )


def _track(game: Tobago, own: Collection[str], wording: Wording) -> Exhibit:
    rows = []
    for step, alike in groupby(enumerate(game.components.volcano, 1), lambda numbered: numbered[1]):
        numbers = [number for number, _ in alike]
        words = (wording.word(step.tile), wording.word(step.effect))
        rows.append((_span(numbers[0], len(numbers)), *words, *_rolls(step)))
    columns = headings(wording, "track", "step", "tile", "effect", "back", "stay", "on")
    title = wording.say("handbook", "track", "title", in_use=game.options.volcano)
    return Exhibit(
        title,
        columns,
        tuple(rows),
        stand_in="volcano" not in own,
        chapter="volcano",
        name="track",
    )


def _rolls(step: TrackStep) -> tuple[str, str, str]:
    return _span(0, step.back), _span(step.back, step.stay), _span(step.back + step.stay, step.on)


def _span(first: int, length: int) -> str:
    return "–" if not length else str(first) if length == 1 else f"{first}–{first + length - 1}"
