"""Tobago in plain text. Cells and clues are drawn in notation, so that what is seen can be typed."""

import textwrap
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Final

from talaia_rules.core.events import Event
from talaia_rules.kit.columns import columns, short_name
from talaia_rules.kit.sketch import Sketch
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.components.box import stand_in_parts
from talaia_rules.tobago.events import RoundBegan, SitesNarrowed
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import Cell, Cells
from talaia_rules.tobago.phases import Mixing, Offering
from talaia_rules.tobago.pieces import Clues, written
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView, TreasureView

WIDTH: Final = 78
CELL_WIDTH: Final = 6
CARDS_SHOWN: Final = 4

Lines = list[str]
Rows = list[list[str]]


class TobagoSketch(Sketch[Tobago, TobagoState, TobagoView]):
    """The island with its pawns and sites, the seats, and the treasures."""

    def table(self, game: Tobago, view: TobagoView, wording: Wording) -> str:
        return _drawing(game, view, {} if view.seat is None else {view.seat: view.hand}, [], wording)

    def position(self, state: TobagoState, wording: Wording) -> str:
        table, phase = state.table, state.phase
        secrets = {
            "pile": written(phase.pile) if isinstance(phase, Mixing | Offering) else "",
            "next_clues": _top(table.deck) if table.round else "",
            "next_gold": _top(table.gold_deck) if table.round else "",
        }
        rows = [[wording.say("sketch", key), text] for key, text in secrets.items()]
        hands = dict(enumerate(table.hands))
        return _drawing(state.game, state.view(None), hands, rows, wording)

    def event(self, game: Tobago, event: Event, after: TobagoView, wording: Wording) -> str:
        """The island as play begins, and the sites that a clue leaves once they are marked."""
        if isinstance(event, RoundBegan) and event.round == 1:
            return _joined([island_lines(after, _marked(after)), _wrapped(wording.say("sketch", "legend"))])
        if isinstance(event, SitesNarrowed) and after.round and after.treasures[event.treasure.index].marked:
            return _joined([island_lines(after, [event.sites])])
        return ""

    def _may_draw(self, event: Event) -> bool:
        return isinstance(event, SitesNarrowed) or (isinstance(event, RoundBegan) and event.round == 1)


def _top(cards: Sequence[object]) -> str:
    return written(cards[:CARDS_SHOWN]) + " …" * (len(cards) > CARDS_SHOWN)


def _marked(view: TobagoView) -> list[Cells]:
    return [treasure.sites for treasure in view.treasures if treasure.marked]


def _joined(blocks: Sequence[Lines]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _wrapped(text: str) -> Lines:
    return textwrap.wrap(text, WIDTH, break_on_hyphens=False)


def _drawing(
    game: Tobago, view: TobagoView, hands: Mapping[int, Clues], secrets: Rows, wording: Wording
) -> str:
    heading = "over" if view.phase == "over" else "heading" if view.round else "setting_up"
    # A position may bring its own typed island.
    ours = [
        part
        for part in stand_in_parts(game.components)
        if (part != "island" or view.faces or not view.tiles) and (part != "volcano" or game.options.volcano)
    ]
    held = [
        [wording.say("sketch", "hand", name=short_name(seat, wording)), written(hand)]
        for seat, hand in hands.items()
    ]
    return _joined(
        [
            _wrapped(wording.fill(("sketch", heading), view)),
            island_lines(view, _marked(view)),
            _wrapped(wording.say("sketch", "legend")) if view.tiles else [],
            columns(_seats(view, wording), numbers=[3, 4, 5, 6]),
            _labelled([row for treasure in view.treasures for row in _treasure(treasure, wording)]),
            _labelled([*_pieces(view, wording), *_progress(view, wording), *held, *secrets]),
            _wrapped(wording.say("sketch", "stand_ins", parts=ours)) if ours else [],
        ]
    )


def _labelled(rows: Rows) -> Lines:
    """The rows that have something to say, each wrapped beside its label."""
    rows = [row for row in rows if row[1]]
    room = WIDTH - 2 - max((len(label) for label, _ in rows), default=0)
    return columns(
        [
            ["" if number else label, line]
            for label, text in rows
            for number, line in enumerate(textwrap.wrap(text, room, break_on_hyphens=False))
        ]
    )


def island_lines(view: TobagoView, sites: Sequence[Cells]) -> Lines:
    """Two lines for each row of cells: their names, then their terrain and all that is on them."""
    marks = {cell: "?!"[len(cells) == 1] for cells in sorted(sites, key=len, reverse=True) for cell in cells}
    contents, left = _contents(view), min((tile.x for tile in view.tiles), default=0)
    lines: defaultdict[tuple[int, int], str] = defaultdict(str)
    for tile in sorted(view.tiles, key=lambda tile: tile.spot):
        ground = tile.terrain[0].upper() + "+" * (tile.cell in view.largest_areas) + contents[tile.cell]
        if len(ground) >= CELL_WIDTH:
            ground = ground[: CELL_WIDTH - 2] + "…"
        for line, text in enumerate((f"{tile.cell}{marks.get(tile.cell, '')}", ground)):
            lines[tile.row, line] = lines[tile.row, line].ljust((tile.x - left) * CELL_WIDTH // 2) + text
    return list(lines.values())


def _contents(view: TobagoView) -> Mapping[Cell | None, str]:
    contents: defaultdict[Cell | None, str] = defaultdict(str)
    for seat, player in enumerate(view.players):
        # A bare number after a terrain's letter would read as a cell's name, and two as one number.
        contents[player.explorer] = "@@" if contents[player.explorer] else f"@{seat + 1}"
    for hunter in view.hunters:
        contents[hunter.cell] += hunter.pawn.kind[0]
    statues = [statue.cell for statue in view.statues]
    covered = view.volcano.covered if view.volcano else ()
    for mark, cells in zip("^ohys", (covered, view.risen, view.huts, view.palms, statues), strict=True):
        for cell in cells:
            contents[cell] += mark
    return contents


def _seats(view: TobagoView, wording: Wording) -> Rows:
    headings = (wording.say("sketch", key) for key in ("explorer", "gold", "amulets", "roses", "clues"))
    rows = [["", "", *headings, ""]]
    for seat, player in enumerate(view.players):
        notes = {"winner": seat in view.winners, "totem": seat == view.totem, "loses_turn": player.loses_turn}
        counts = (view.scores[seat], player.amulets, player.roses, player.hand_size)
        remarks = [wording.say("sketch", key) for key, applies in notes.items() if applies]
        rows.append(
            [
                ">" if seat in view.to_act else "",
                short_name(seat, wording),
                str(player.explorer or "-"),
                *map(str, counts),
                ", ".join([*remarks, *[f"({written(player.gold)})"] * bool(player.gold)]),
            ]
        )
    return rows


def _treasure(treasure: TreasureView, wording: Wording) -> Rows:
    if not treasure.clues:
        return [[str(treasure.treasure), wording.say("sketch", "empty")]]
    laid = (written([*(short_name(seat, wording) for seat in one.roses), one.clue]) for one in treasure.clues)
    key = "stuck" if treasure.stuck else "sites" if treasure.marked else "site_count"
    sites = wording.say("sketch", key, count=len(treasure.sites), cells=written(treasure.sites))
    return [[str(treasure.treasure), ", ".join(laid)], ["", sites]]


def _pieces(view: TobagoView, wording: Wording) -> Rows:
    texts = {
        "hunters": ", ".join(f"{hunter.pawn} {hunter.cell}" for hunter in view.hunters),
        "statues": ", ".join(f"{statue.cell} {statue.facing}" for statue in view.statues),
        "volcano": wording.fill(("sketch", "volcano_at"), view.volcano) if view.volcano else "",
        "stocks": wording.fill(("sketch", "stock_sizes"), view),
    }
    return [[wording.say("sketch", key), text] for key, text in texts.items()]


def _progress(view: TobagoView, wording: Wording) -> Rows:
    texts = {
        "turn": wording.fill(("sketch", "turn_so_far"), view.turn) if view.turn else "",
        "met": wording.word(view.met) if view.met else "",
        "placing": wording.word(view.placing) if view.placing else "",
    }
    if sharing := view.sharing:
        queue = [short_name(seat, wording) for seat in sharing.queue]
        if view.phase == "offer":
            queue[sharing.declined] = f"[{queue[sharing.declined]}]"
            texts["offer"] = wording.say(
                "sketch", "offer_is", value=sharing.shown[-1], count=sharing.pile_size
            )
        texts |= {"queue": written(queue), "looked": written(sharing.looked)}
    return [[wording.say("sketch", key), text] for key, text in texts.items()]
