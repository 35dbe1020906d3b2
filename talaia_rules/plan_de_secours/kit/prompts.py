"""Plan de Secours by clicking: a tile, then on a Repeat the way to lay it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Final, TypeAlias

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal
from talaia_rules.kit.prompts import Choice, Picks, Preview, Prompts, Question
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.moves import LOST, PASS, Play, PlayTile, PlayUnseen
from talaia_rules.plan_de_secours.pieces import ANGLES, TURNED, Direction, Facing, Laid
from talaia_rules.plan_de_secours.rules import lost, turns
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

Asked: TypeAlias = Question[PlanDeSecours, PlanDeSecoursView]

_DECK: Final = "deck:top"


class PlanDeSecoursPrompts(Prompts[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """No preview tells of the true path, which the players must remember."""

    def spellings(self, view: PlanDeSecoursView, moves: Sequence[Move]) -> Iterable[tuple[Picks, Move]]:
        return [(_picks(view, move), move) for move in moves]

    def instruction(self, question: Asked, moves: Sequence[Move]) -> str:
        view = question.view
        if question.picked:
            return question.say("facing")
        if view.phase == "follow":
            return question.say("follow", declarer=view.group[0])
        key = "unseen" if _unseen_due(view) else "turn" if view.hand else "no-tile"
        return question.say(key, mirror=view.mirror)

    def choices(self, question: Asked, leads_to: Mapping[str, Sequence[Move]]) -> Iterator[Choice]:
        view, wording = question.view, question.wording
        for id, (move, *_) in leads_to.items():
            label, preview = wording.describe(move), None
            match move:
                case PlayTile() | PlayUnseen() if question.picked:
                    label = question.say("lay", facing=_facing(view, move))
                    preview = _where_it_points(question, move)
                case PlayTile():
                    label = wording.describe(PlayTile(move.tile))
                    preview = None if _may_turn(view) else _where_it_points(question, move)
                case PlayUnseen():
                    label = wording.describe(PlayUnseen())
                case _ if view.phase == "follow":
                    label = question.say("join" if move == LOST else "stay")
            yield Choice(id, label, self.target(id), preview)

    def target(self, id: str) -> str | None:
        return None if id == "pass" else id

    def refusals(self, question: Asked) -> Iterator[tuple[str, Refusal | None]]:
        view, seat = question.view, question.seat
        plays: list[Play] = [] if question.picked else [*map(PlayTile, view.hand), PlayUnseen()]
        for play in plays:
            if view.phase == "follow":
                refusal = lost.answer_refusal(seat, play)
            else:
                refusal = turns.turn_refusal(seat, view.hand, view.top, _unseen_due(view), play)
            yield _picks(view, play)[0], refusal

    def usual_moves(self, question: Asked) -> tuple[Move, ...]:
        view = question.view
        if view.phase == "follow":
            return LOST, PASS
        return turns.turn_moves(view.hand, view.top, _unseen_due(view))

    def pieces(self, game: PlanDeSecours) -> Mapping[str, Mapping[str, object]]:
        box = game.components
        return {
            "tile": {str(tile): tile for tile in box.tiles},
            "direction": {str(direction): direction for direction in Direction},
            "facing": {str(facing): facing for facing in Facing},
            "floor": {card.name: card for card in box.floors},
            "danger": {card.name: card for card in box.dangers},
        }


def _picks(view: PlanDeSecoursView, move: Move) -> Picks:
    if not isinstance(move, PlayTile | PlayUnseen):
        return ("tile:lost",) if move == LOST else ("pass",)
    source = f"tile:{move.tile}" if isinstance(move, PlayTile) else _DECK
    return (source, f"facing:{_facing(view, move)}") if _may_turn(view) else (source,)


def _may_turn(view: PlanDeSecoursView) -> bool:
    return turns.allowed_angles(view.top) == ANGLES


def _unseen_due(view: PlanDeSecoursView) -> bool:
    return view.unseen and view.deck_size > 0


def _facing(view: PlanDeSecoursView, play: Play) -> Facing:
    return TURNED[view.exit][play.turned]


def _where_it_points(question: Asked, play: Play) -> Preview | None:
    if not isinstance(play, PlayTile):
        return None
    laid = Laid(play.tile, _facing(question.view, play), question.view.mirror)
    return Preview(question.say("points", facing=laid.exit))
