"""Writing a position: every key whatever the phase, but for `going`, which only a house has a use for."""

from typing import TYPE_CHECKING

from talaia_rules.core.actors import label
from talaia_rules.core.reading import Plain
from talaia_rules.tobago.components import grid
from talaia_rules.tobago.geography.cell_set import listed
from talaia_rules.tobago.phases import (
    Hunting,
    Meeting,
    Mixing,
    Offering,
    Phase,
    Renewing,
    Reshuffling,
    RollingLegs,
    SettingUp,
    Sharing,
    Turn,
    turn_of,
)
from talaia_rules.tobago.pieces import PAWNS_OF, Piece, written
from talaia_rules.tobago.position.keys import GAP
from talaia_rules.tobago.rules import end
from talaia_rules.tobago.table import Table, Trail

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


def write_position(game: "Tobago", table: Table, phase: Phase) -> dict[str, Plain]:
    """The whole state as plain data."""
    return {
        "phase": phase.name,
        **_island(table),
        **_players(game, table),
        **_cards(table),
        **_turn(turn_of(phase)),
        **({"going": _name(phase.going)} if isinstance(phase, RollingLegs) else {}),
        **_wait(phase),
        **_sharing(phase, len(table.players)),
    }


def _name(value: object) -> str:
    return "" if value is None else str(value)


def _seat(seat: int | None) -> str:
    return "" if seat is None else label(seat)


def _island(table: Table) -> dict[str, Plain]:
    board = table.board
    return {
        "island": grid.write_island(board.island)
        if board.island.land and not board.faces
        else written(board.faces),
        "round": table.round,
        "totem": label(table.totem),
        "huts": written(listed(board.huts)),
        "palms": written(listed(board.palms)),
        "statues": ", ".join(map(written, zip(board.statues, table.facings, strict=True))),
        "crocodiles": _pawns(table, Piece.CROCODILE),
        "panthers": _pawns(table, Piece.PANTHER),
        "tribes": _pawns(table, Piece.TRIBE),
        "volcano": str(table.volcano.cell) if table.volcano else "",
        "volcano_step": table.volcano.step if table.volcano else 0,
        "risen": written(listed(table.risen)),
        "reserve": table.reserve,
    }


def _pawns(table: Table, kind: Piece) -> str:
    cells = {hunter.pawn: hunter.cell for hunter in table.hunters}
    return written(cells.get(pawn, GAP) for pawn in PAWNS_OF[kind]).rstrip(f"{GAP} ")


def _players(game: "Tobago", table: Table) -> dict[str, Plain]:
    players = table.players
    return {
        "explorers": [_name(player.explorer) for player in players],
        "hands": [written(hand) for hand in table.hands],
        "gold": [written(player.gold) for player in players],
        "scores": list(end.scores(game, table)),
        "amulets": [player.amulets for player in players],
        "roses": [player.roses for player in players],
        "loses_turn": [player.loses_turn for player in players],
        "spared": [_name(player.spared) for player in players],
    }


def _laid(trail: Trail) -> str:
    return ", ".join(written((*map(label, laid.roses), laid.clue)) for laid in trail.clues)


def _cards(table: Table) -> dict[str, Plain]:
    return {
        "treasures": [_laid(trail) for trail in table.trails],
        "sites": [written(listed(trail.sites)) if trail.clues else "" for trail in table.trails],
        "lifted": [written(listed(trail.lifted)) for trail in table.trails],
        "deck": written(table.deck),
        "discards": written(table.discards),
        "gold_deck": written(table.gold_deck),
        "gold_discards": written(table.gold_discards),
        "curses_gone": table.curses_gone,
    }


def _turn(turn: Turn | None) -> dict[str, Plain]:
    progress = turn or Turn(seat=-1)
    return {
        "turn": label(turn.seat) if turn else "",
        "action": progress.action,
        "legs": progress.legs,
        "extra_legs": progress.extra_legs,
        "last_leg": progress.last_leg,
        "halted": progress.halted,
        "just_laid": _name(progress.just_laid),
    }


def _wait(phase: Phase) -> dict[str, Plain]:
    return {
        "seat": _seat(phase.seat) if isinstance(phase, SettingUp | Reshuffling | Renewing) else "",
        "draws": phase.draws if isinstance(phase, Reshuffling) else 0,
        "hunter": str(phase.pawn) if isinstance(phase, Hunting | Meeting) else "",
        "target": _seat(phase.target) if isinstance(phase, Hunting) else "",
        "gift": phase.gift if isinstance(phase, Meeting) else 0,
    }


def _sharing(phase: Phase, players: int) -> dict[str, Plain]:
    find = phase.find if isinstance(phase, Sharing) else None
    drawn = phase if isinstance(phase, Mixing | Offering) else None
    return {
        "dug": str(find.treasure) if find else "",
        "queue": [label(seat) for seat in find.queue] if find else [],
        "taker": label(find.taker) if find else "",
        "pile": written(drawn.pile) if drawn else "",
        "looked": [written(cards) for cards in drawn.looked] if drawn else [""] * players,
        "shown": written(phase.shown) if isinstance(phase, Offering) else "",
        "declined": phase.declined if isinstance(phase, Offering) else 0,
    }
