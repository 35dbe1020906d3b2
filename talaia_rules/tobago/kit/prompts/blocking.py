"""Asking the rules, from a view, why a piece cannot be picked."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal
from talaia_rules.kit.prompts import Question
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.kit.prompts.picks import picks_of
from talaia_rules.tobago.moves import Go, LayClue, Lift, Place, SwapRoses
from talaia_rules.tobago.phases import Meeting, Phase, Renewing, SettingUp
from talaia_rules.tobago.rules import legality, setup
from talaia_rules.tobago.table import PublicTable
from talaia_rules.tobago.view import TobagoView, board_in, table_in

Asked: TypeAlias = Question[Tobago, TobagoView]


def table_of(view: TobagoView) -> PublicTable:
    """The table that a view shows."""
    return table_in(view, _first_seen(board_in(view)))


@lru_cache(maxsize=32)
def _first_seen(board: Board) -> Board:
    """A board keeps what was worked out about it, so an equal one is used again."""
    return board


def usual_moves(question: Asked) -> tuple[Move, ...]:
    """The seat's moves before a house forbids any, where some of them are made by clicking on a piece."""
    view, phase = question.view, _phase(question)
    if phase is None:
        return view.legal_moves
    return legality.legal_moves(question.game, table_of(view), view.hand, phase, question.seat)


def refusals(question: Asked) -> Iterator[tuple[str, Refusal | None]]:
    """Each target that could be the next pick, with the refusal of one move that it would lead to."""
    view, picked, phase = question.view, question.picked, _phase(question)
    if phase is None:
        return
    spelt = [(picks_of(move), move) for move in _moves_within_reach(question)]
    tried = {run[len(picked)]: move for run, move in spelt if run[: len(picked)] == picked != run}
    table = table_of(view)
    for id, move in tried.items():
        if ":" in id:
            yield id, legality.seat_refusal(question.game, table, view.hand, phase, question.seat, move)


def _phase(question: Asked) -> Phase | None:
    """`None` while a treasure is shared, when every move is a button."""
    view = question.view
    match view.phase:
        case "turn":
            return view.turn
        case "renew" if view.turn:
            return Renewing(view.turn, question.seat)
        case "gift" | "escape" if view.turn and view.met:
            return Meeting(view.phase, view.turn, view.met)
        case "scenery" | "explorers" | "opening" | "animals":
            return SettingUp(view.phase, question.seat)
    return None


def _moves_within_reach(question: Asked) -> Sequence[Move]:
    """Moves, legal or not, for every piece of the kinds that are clicked next."""
    view, picked, amulet = question.view, question.picked, "amulet" in question.picked
    cells = [tile.cell for tile in view.tiles]
    if view.placing:
        return [Place(view.placing, cell, setup.facings_of(view.placing)[0]) for cell in cells]
    if "lift" in picked:
        # The last move of a run speaks for it, and a site says best why no marker can be lifted.
        return [
            Lift(one.treasure, cell, amulet) for one in view.treasures for cell in (*cells, *one.sites[:1])
        ]
    if "roses" in picked:
        return _rose_swaps(view)
    # A clue that fits nowhere is explained at the treasure with the most sites, which comes last.
    trails = sorted(view.treasures, key=lambda trail: len(trail.sites))
    laid = [LayClue(trail.treasure, clue, amulet) for trail in trails for clue in view.hand]
    return [*laid, *map(Go, cells)] if view.phase == "turn" and not picked else laid


def _rose_swaps(view: TobagoView) -> list[SwapRoses]:
    roses = [
        (trail.treasure, number)
        for trail in view.treasures
        for number in range(1, 1 + sum(len(laid.roses) for laid in trail.clues))
    ]
    return [SwapRoses(*one, *other) for one in roses for other in roses]
