"""Plan de Secours in plain text. Tiles are drawn in notation, so that what is seen can be typed."""

from collections.abc import Mapping
from typing import Final

from talaia_rules.core.events import Event
from talaia_rules.kit.columns import columns, short_name
from talaia_rules.kit.sketch import Sketch
from talaia_rules.plan_de_secours.events import PathRevealed
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.pieces import AHEAD, START, Facing, Tiles, written
from talaia_rules.plan_de_secours.position.pile import write_pile
from talaia_rules.plan_de_secours.rules.scoring import first_right_group, is_too_early
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.table import layout_of
from talaia_rules.plan_de_secours.view import PlanDeSecoursView
from talaia_rules.text.wording import Wording

ARROWS: Final = {Facing.NORTH: "↑", Facing.EAST: "→", Facing.SOUTH: "↓", Facing.WEST: "←"}
START_MARK: Final = "*"
DECK_SHOWN: Final = 8

Rows = list[list[str]]


class PlanDeSecoursSketch(Sketch[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """The cards in force, the seats and the top tile; and at the reveal, the path up to the losing tile."""

    def table(self, game: PlanDeSecours, view: PlanDeSecoursView, wording: Wording) -> str:
        return _drawing(view, {} if view.seat is None else {view.seat: view.hand}, [], wording)

    def position(self, state: PlanDeSecoursState, wording: Wording) -> str:
        layout = layout_of(state.table, state.phase)
        deck = written(layout.deck[:DECK_SHOWN]) + " …" * (len(layout.deck) > DECK_SHOWN)
        secrets = {"whole_pile": write_pile(layout.pile, layout.groups), "next_tiles": deck}
        rows = [[wording.say("sketch", key), text] for key, text in secrets.items() if text]
        return _drawing(state.view(None), dict(enumerate(layout.hands)), rows, wording)

    def event(self, game: PlanDeSecours, event: Event, after: PlanDeSecoursView, wording: Wording) -> str:
        if not isinstance(event, PathRevealed):
            return ""
        return _joined([_map(event), columns(_timeline(event, wording), numbers=[0])])


def _drawing(view: PlanDeSecoursView, hands: Mapping[int, Tiles], secrets: Rows, wording: Wording) -> str:
    heading = wording.fill(("sketch", "heading", view.phase), view)
    in_round = view.phase in ("play", "follow")
    return _joined(
        [
            [heading, *_cards(view, wording)],
            columns(_seats(view, hands, in_round, wording), numbers=[2]),
            columns(_pile(view, wording) + secrets) if in_round else [],
        ]
    )


def _joined(blocks: Rows) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _cards(view: PlanDeSecoursView, wording: Wording) -> list[str]:
    lines = [wording.say("sketch", "first_floor"), *map(wording.word, (*view.floors, *view.dangers))]
    return [*lines, wording.say("sketch", "stand_ins", parts=("shapes", *view.stand_ins))]


def _seats(view: PlanDeSecoursView, hands: Mapping[int, Tiles], in_round: bool, wording: Wording) -> Rows:
    rows = [["", "", wording.say("sketch", "score"), wording.say("sketch", "hand") if in_round else ""]]
    for seat, score in enumerate(view.scores):
        if seat in view.winners:
            status = wording.say("sketch", "winner")
        elif seat not in view.holders:
            status = wording.say("sketch", "in_group" if seat in view.group else "declared")
        else:
            status = written(hands[seat]) if seat in hands else " ".join("?" * view.hand_sizes[seat])
        rows.append([">" if seat in view.to_act else "", short_name(seat, wording), str(score), status])
    return rows


def _pile(view: PlanDeSecoursView, wording: Wording) -> Rows:
    top = wording.say(
        "sketch",
        "bare" if view.top is None else "top_tile",
        code=str(view.top),
        tile=view.top,
        number=view.pile_size,
        arrows=ARROWS[view.facing] + ARROWS[view.exit],
        facing=view.facing,
        exit=view.exit,
    )
    rows = [[wording.say("sketch", "top"), top], [wording.say("sketch", "deck"), str(view.deck_size)]]
    effects = {"reversed": view.reversed, "mirror": view.mirror, "unseen": view.unseen}
    rows += [
        [wording.say("sketch", "effect"), wording.say("sketch", key)] for key, on in effects.items() if on
    ]
    return rows


def _map(revealed: PathRevealed) -> list[str]:
    """Numbered tiles with arrows between them. It stops at the losing tile."""
    marks: dict[tuple[int, int], str] = {}
    for number, step in enumerate((START, *revealed.path[: revealed.lost_at])):
        east, north = AHEAD[step.exit]
        marks[2 * step.x, 2 * step.y] = (
            f"[{number}]" if number == revealed.lost_at else str(number or START_MARK)
        )
        marks[2 * step.x + east, 2 * step.y + north] = ARROWS[step.exit]
    xs, ys = [x for x, _ in marks], [y for _, y in marks]
    cell = max(3, *map(len, marks.values()))
    return [
        "".join(
            marks.get((x, y), "").center(1 if x % 2 else cell) for x in range(min(xs), max(xs) + 1)
        ).rstrip()
        for y in range(max(ys), min(ys) - 1, -1)
    ]


def _timeline(revealed: PathRevealed, wording: Wording) -> Rows:
    """A row for each group and for each tile up to the losing one, in the order of the pile."""
    lost_at = revealed.lost_at
    rows = [[START_MARK, "", wording.say("sketch", "start")]]
    for number, step in enumerate(revealed.path[:lost_at], 1):
        what = wording.fill(("sketch", "step"), step)
        if number == lost_at:
            what = wording.say("sketch", "lost_here", step=what, conditions=revealed.conditions)
        rows.append([f"[{number}]" if number == lost_at else str(number), str(step.tile), what])
    right, shown = first_right_group(revealed.groups, lost_at), len(rows)
    for group in reversed(revealed.groups):
        verdict = "too_early" if is_too_early(group, lost_at) else "right" if group == right else "too_late"
        declared = wording.say("sketch", verdict, seats=group.seats)
        rows.insert(min(group.after + 1, shown), ["", wording.say("sketch", "lost"), declared])
    return rows
