"""Tobago by clicking: a cell to go to, a clue and then a treasure, and a menu of what an amulet buys."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal
from talaia_rules.kit.prompts import Choice, Picks, Preview, Prompts
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import Cells, Direction
from talaia_rules.tobago.kit.leg_route import leg_routes
from talaia_rules.tobago.kit.prompts import blocking
from talaia_rules.tobago.kit.prompts.blocking import Asked, table_of
from talaia_rules.tobago.kit.prompts.picks import picks_of
from talaia_rules.tobago.moves import Dig, Go, LayClue, Lift, Place
from talaia_rules.tobago.phases import Turn
from talaia_rules.tobago.pieces import TREASURES, Clue, Pawn, Piece, Terrain
from talaia_rules.tobago.rules import clues, moving
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView


class TobagoPrompts(Prompts[Tobago, TobagoState, TobagoView]):
    """A clue's preview is the sites that it would leave, and a leg's is its route."""

    def spellings(self, view: TobagoView, moves: Sequence[Move]) -> Iterable[tuple[Picks, Move]]:
        return [(picks_of(move), move) for move in moves]

    def instruction(self, question: Asked, moves: Sequence[Move]) -> str:
        view, move = question.view, moves[0]
        if question.picked:
            return question.say("after", question.picked[-1].partition(":")[0], move=move)
        if view.placing:
            return question.say("place", piece=view.placing)
        if view.phase == "turn" and view.turn:
            return _turn_instruction(question, view.turn, moves)
        offered = view.sharing.shown[-1:] if view.sharing else ()
        return question.say(view.phase, pawn=view.met, value=offered)

    def choices(self, question: Asked, leads_to: Mapping[str, Sequence[Move]]) -> Iterator[Choice]:
        origin = question.view.players[question.seat].explorer
        routes = leg_routes(question.view, origin) if origin and not question.picked else {}
        for id, (move, *_) in leads_to.items():
            if picks_of(move) != (*question.picked, id):
                label, preview = _label_on_the_way(question, id, move), _markers(question, id, move)
            elif isinstance(move, Place) and move.facing:
                label, preview = question.say("face", facing=move.facing), None
            elif isinstance(move, Go):
                label, preview = question.wording.describe(move), _leg(question, routes[move.cell])
            else:
                label, preview = question.wording.describe(move), _sites_left(question, move)
            yield Choice(id, label, self.target(id), preview)

    def target(self, id: str) -> str | None:
        return id if ":" in id else None

    def refusals(self, question: Asked) -> Iterable[tuple[str, Refusal | None]]:
        return blocking.refusals(question)

    def usual_moves(self, question: Asked) -> tuple[Move, ...]:
        return blocking.usual_moves(question)

    def pieces(self, game: Tobago) -> Mapping[str, Mapping[str, object]]:
        kinds: dict[str, Iterable[object]] = {
            "clue": Clue,
            "terrain": Terrain,
            "piece": Piece,
            "pawn": Pawn,
            "treasure": TREASURES,
            "facing": Direction,
        }
        return {kind: {str(piece): piece for piece in pieces} for kind, pieces in kinds.items()}


def _turn_instruction(question: Asked, turn: Turn, moves: Sequence[Move]) -> str:
    kinds = set(map(type, moves))
    if kinds == {Dig}:
        return question.say("must-dig")
    dig = question.say("may-dig") + " " if Dig in kinds else ""
    if moving.has_legs_left(turn) and Go in kinds:
        return dig + question.say("legs-left", count=turn.legs + turn.extra_legs)
    if turn.action != "none":
        return dig + question.say("acted")
    may_lay = any(isinstance(move, LayClue) and not move.amulet for move in moves)
    legs = moving.full_move(question.game, table_of(question.view), question.seat) if Go in kinds else 0
    if isinstance(legs, moving.Die):
        return dig + question.say("lay-or-roll" if may_lay else "roll")
    key = "lay-or-move" if may_lay and legs else "lay" if may_lay else "move" if legs else "stuck"
    return dig + question.say(key, count=legs)


def _label_on_the_way(question: Asked, id: str, move: Move) -> str:
    """The label of a pick that does not finish its move."""
    kind, colon, _ = id.partition(":")
    return question.say("pick" if colon else "menu", kind, move=move)


def _markers(question: Asked, id: str, move: Move) -> Preview | None:
    if not (isinstance(move, Lift) and id.startswith("treasure:")):
        return None
    sites = question.view.treasures[move.treasure.index].sites
    return Preview(question.say("markers", count=len(sites)), _targets(sites))


def _leg(question: Asked, route: Cells) -> Preview:
    view = question.view
    said = [question.say("route", count=len(route) - 1)]
    if pawns := [hunter.pawn for hunter in view.hunters if hunter.cell is route[-1]]:
        said.append(question.say("pawns-there", pawns=pawns))
    if route[-1] in view.risen:
        said.append(question.say("amulet-there"))
    return Preview(" ".join(said), _targets(route))


def _sites_left(question: Asked, move: Move) -> Preview | None:
    if not isinstance(move, LayClue | Lift):
        return None
    before = question.view.treasures[move.treasure.index].sites
    if isinstance(move, LayClue):
        allowed = clues.meanings(question.game, table_of(question.view).board)[move.clue]
        left = [cell for cell in before if cell in allowed]
    else:
        left = [cell for cell in before if cell is not move.cell]
    text = question.say("sites-left", treasure=move.treasure, count=len(left), before=len(before))
    return Preview(text, _targets(left))


def _targets(cells: Iterable[object]) -> tuple[str, ...]:
    return tuple(f"cell:{cell}" for cell in cells)
