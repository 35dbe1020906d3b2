"""Predators and tribes: how they close in on the explorers, and what happens when one is met."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from attrs import frozen

from talaia_rules.core.game import in_force
from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve, quick_init
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.board import Board, once_per_board
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, first, listed, only
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.geography.island import closer_cells, distances_from
from talaia_rules.tobago.moves import Escape, Gift, GiveAmulet, GiveGold, Surrender
from talaia_rules.tobago.phases import Done, Hunting, Meeting, Result, Turn, TurnOver
from talaia_rules.tobago.pieces import PAWNS_OF, Pawn, Piece, Terrain
from talaia_rules.tobago.rolls import Roll, RollD6, RollStep, RollTarget
from talaia_rules.tobago.rules import amulets, losses, volcano
from talaia_rules.tobago.table import Hunter, Player, PublicTable, Table, decide, explorer_of

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@quick_init
@frozen
class Pursuit:
    """Whom a predator or tribe goes after in a round, and how far."""

    seats: tuple[int, ...] = ()
    """The seats that it may go after; none if it stays. A roll picks one, unless all share a cell."""
    steps: int = 1
    """The most cells that it moves, from 1 to 20. Each step must be permitted and get closer."""


@clause("hunt.step")
def pursuit(game: Tobago, table: PublicTable, hunter: Hunter, /) -> Pursuit:
    """Whom a predator or tribe goes after, and how far.

    Usually it takes one step toward the nearest explorer, as the crow flies, if one is within `hunt_range`.
    """
    distances = distances_from(table.board.island, hunter.cell)
    nearest, seats = game.options.hunt_range, []
    for seat, player in enumerate(table.players):
        if player.explorer is None:
            continue
        distance = distances[player.explorer]
        if distance < nearest:
            nearest, seats = distance, [seat]
        elif distance == nearest:
            seats.append(seat)
    return Pursuit(tuple(seats))


def pursuit_of(game: Tobago, table: PublicTable, hunter: Hunter) -> Pursuit:
    """The pawn's pursuit at this table."""
    return decide(pursuit, game, table, hunter)


def needs_target_roll(table: PublicTable, seats: Sequence[int]) -> bool:
    """Equally near explorers are rolled for first, unless all are on one cell."""
    return len(seats) > 1 and len({table.players[seat].explorer for seat in seats}) > 1


def move_hunters(game: Tobago, table: Table, hunters: Sequence[Hunter], log: Log) -> Result:
    """These pawns move one after the other, until one of them needs a roll."""
    for hunter in hunters:
        chase = pursuit_of(game, table, hunter)
        if not chase.seats:
            continue
        if volcano.halts_hunter(game, table, hunter.cell):
            log.append(events.HunterHalted("volcano.effect", hunter.pawn, hunter.cell))
        elif needs_target_roll(table, chase.seats):
            return Outcome(table, Hunting(hunter.pawn, None))
        else:
            return _pursue(game, table, hunter, chase.seats[0], chase.steps, log)
    return Outcome(table, Done.HUNT)


def _pursue(game: Tobago, table: Table, hunter: Hunter, seat: int, steps: int, log: Log) -> Result:
    """The pawn goes toward one explorer. With equally good cells it waits for a roll; with none it stays."""
    pawn, ways = hunter.pawn, _steps_toward(game, table, hunter, explorer_of(table, seat))
    if barred := ways.closer - ways.habitable:
        log.append(events.StepsBarred("hunt.terrain", pawn, listed(barred)))
    if barred := ways.habitable - ways.permitted:
        log.append(events.StepsBarred("volcano.barred", pawn, listed(barred)))
    if ways.best != ways.permitted:
        log.append(events.TerrainPreferred("hunt.terrain", pawn, listed(ways.best)))
    if not ways.best:
        log.append(events.HunterStayed("hunt.step", pawn, hunter.cell, seat))
        return move_hunters(game, table, _hunters_after(table, pawn), log)
    # Only a house gives a pawn more than one step.
    cells = _after_steps(game, table, pawn, ways.best, seat, steps - 1)
    if len(cells) > 1:
        return Outcome(table, Hunting(pawn, seat))
    return step_hunter(game, table, hunter, first(cells), seat, log, rolled=False)


def step_hunter(
    game: Tobago, table: Table, hunter: Hunter, cell: Cell, seat: int, log: Log, *, rolled: bool
) -> Result:
    """The pawn goes to the cell, and the pawns after it move."""
    log.append(events.HunterStepped("hunt.step", hunter.pawn, hunter.cell, cell, seat, rolled))
    return move_hunters(
        game, _with_pawn_on(table, hunter.pawn, cell), _hunters_after(table, hunter.pawn), log
    )


def _with_pawn_on(table: Table, pawn: Pawn, cell: Cell) -> Table:
    hunters = [Hunter(pawn, cell) if hunter.pawn is pawn else hunter for hunter in table.hunters]
    return evolve(table, hunters=tuple(hunters))


def pursue_rolled_target(game: Tobago, table: Table, pawn: Pawn, seat: int, log: Log) -> Result:
    """The roll has picked one of the explorers."""
    log.append(events.TargetRolled("hunt.step", pawn, seat))
    hunter = hunter_of(table, pawn)
    return _pursue(game, table, hunter, seat, pursuit_of(game, table, hunter).steps, log)


def hunter_of(table: PublicTable, pawn: Pawn) -> Hunter:
    """A pawn that is on the island."""
    return next(hunter for hunter in table.hunters if hunter.pawn is pawn)


def _hunters_after(table: PublicTable, pawn: Pawn) -> list[Hunter]:
    """Pawns sort in the order in which they move: crocodiles, panthers, then tribes."""
    return [hunter for hunter in table.hunters if hunter.pawn > pawn]


class _Steps(NamedTuple):
    """The cells next to a pawn, narrowed down rule by rule."""

    closer: CellSet
    habitable: CellSet
    permitted: CellSet
    best: CellSet


def _steps_toward(game: Tobago, table: PublicTable, hunter: Hunter, goal: Cell) -> _Steps:
    """Only a permitted step that gets closer counts. Ties go by terrain preference."""
    terrain = habitats(game, table.board)[hunter.pawn.kind]
    closer = closer_cells(table.board.island, hunter.cell, goal)
    habitable = closer & terrain.permitted
    permitted = habitable - volcano.barred_cells(game, table)
    for preferred in terrain.preferred:
        if not permitted.isdisjoint(preferred):
            return _Steps(closer, habitable, permitted, best=permitted & preferred)
    return _Steps(closer, habitable, permitted, best=permitted)


def destinations(game: Tobago, table: PublicTable, hunter: Hunter, seat: int) -> CellSet:
    """The cells where a pawn's best steps toward an explorer can end. A roll picks among several."""
    steps = pursuit_of(game, table, hunter).steps
    return _after_steps(game, table, hunter.pawn, only(hunter.cell), seat, steps)


def _after_steps(
    game: Tobago, table: PublicTable, pawn: Pawn, cells: CellSet, seat: int, steps: int
) -> CellSet:
    """Where a pawn on one of these cells can be after more steps. One that cannot go on stays."""
    for _ in range(steps):
        reached = NO_CELLS
        for cell in cells:
            best = _steps_toward(game, table, Hunter(pawn, cell), explorer_of(table, seat)).best
            reached |= best if best and not volcano.halts_hunter(game, table, cell) else only(cell)
        cells = reached
    return cells


def hunting_rolls(game: Tobago, table: PublicTable, phase: Hunting) -> list[Roll]:
    """The equally likely outcomes of the roll that breaks a tie."""
    hunter = hunter_of(table, phase.pawn)
    if phase.target is None:
        return [RollTarget(seat) for seat in pursuit_of(game, table, hunter).seats]
    return [RollStep(cell) for cell in destinations(game, table, hunter, phase.target)]


def target_refusal(game: Tobago, table: PublicTable, pawn: Pawn, seat: int) -> Refusal | None:
    """The roll picks one of the explorers that the pawn may go after."""
    seats = pursuit_of(game, table, hunter_of(table, pawn)).seats
    return None if seat in seats else refuse("hunt.step", "not-nearest", pawn=pawn, seats=seats)


def step_refusal(game: Tobago, table: PublicTable, pawn: Pawn, seat: int, cell: Cell) -> Refusal | None:
    """The roll picks one of the equally good cells."""
    cells = destinations(game, table, hunter_of(table, pawn), seat)
    return None if cell in cells else refuse("hunt.step", "not-a-best-step", pawn=pawn, cells=listed(cells))


@frozen
class Habitat:
    """Where one kind of pawn goes."""

    permitted: CellSet
    """The cells that it may step onto."""
    preferred: tuple[CellSet, ...] = ()
    """The cells that it prefers when two steps are as close, best first."""


@clause("hunt.terrain")
def habitat(game: Tobago, board: Board, kind: Piece, /) -> Habitat:
    """Where a crocodile, a panther or a tribe may step, and which cells it prefers."""
    island, terrain = board.island, board.island.terrain
    forest, mountain, lake = terrain[Terrain.FOREST], terrain[Terrain.MOUNTAIN], terrain[Terrain.LAKE]
    if kind is Piece.CROCODILE:
        water = lake | terrain[Terrain.RIVER]
        return Habitat(island.around(water) - mountain - forest, preferred=(water,))
    if kind is Piece.PANTHER:
        return Habitat(island.land - mountain - lake, preferred=(forest,))
    return Habitat(island.land - mountain, preferred=(forest, terrain[Terrain.PLAIN]))


@once_per_board
def habitats(game: Tobago, board: Board) -> Mapping[Piece, Habitat]:
    """Each kind's habitat at this table."""
    return {kind: in_force(game, habitat)(game, board, kind) for kind in PAWNS_OF}


def may_stand(game: Tobago, board: Board, kind: Piece, cell: Cell) -> bool:
    """A pawn is on a permitted cell, or is a tribe that is still at its hut on a mountain."""
    return cell in habitats(game, board)[kind].permitted or (kind is Piece.TRIBE and cell in board.huts)


@clause("meet.when")
def meet(game: Tobago, table: Table, turn: Turn, log: Log) -> Result:
    """At the start of its turn and on entering a cell, an explorer meets a pawn that is alone there."""
    match pawns_with(table, turn.seat):
        case ():
            pass
        case (pawn,) if is_spared(game, table.players[turn.seat], pawn):
            log.append(events.Spared("meet.penalty", turn.seat, pawn))
        case (pawn,):
            log.append(events.Met("meet.when", turn.seat, pawn, _has_entered(turn)))
            if pawn.kind is not Piece.TRIBE:
                return Outcome(table, Meeting("attack", turn, pawn))
            if is_caught_at_once(game, table.players[turn.seat], turn):
                return _catch(game, table, turn, pawn, log)
            return Outcome(table, Meeting("gift", turn, pawn))
        case pawns:
            log.append(events.CrowdHarmless("meet.when", turn.seat, pawns))
    return Outcome(table, turn)


def pawns_with(table: PublicTable, seat: int) -> tuple[Pawn, ...]:
    """The predators and tribes on the cell of a seat's explorer."""
    cell = table.players[seat].explorer
    return tuple([hunter.pawn for hunter in table.hunters if hunter.cell is cell])


def _has_entered(turn: Turn) -> bool:
    """Whether a meeting comes on entering a cell, and not at the start of the turn."""
    return turn.last_leg != "none"


@clause("meet.tribe")
def is_caught(game: Tobago, table: PublicTable, seat: int, gift: int, face: int, /) -> bool:
    """Whether a tribe scorns a gold card worth `gift` on this face of the d6. Usually any higher face does.

    Under any answer, the card is given before the roll, an amulet is always accepted, and a player who gives
    nothing is caught.
    """
    return face > gift


def meet_tribe(
    game: Tobago, table: Table, meeting: Meeting, move: Gift | Escape | RollD6, log: Log
) -> Result:
    """Give an amulet, or give gold and roll the d6. With a gift that fails, or with none, one is caught."""
    turn, seat, tribe = meeting.turn, meeting.turn.seat, meeting.pawn
    match move:
        case GiveAmulet():
            log.append(events.AmuletGiven("meet.tribe", seat))
            return Outcome(table.spending_amulet(seat), turn)
        case GiveGold(value):
            log.append(events.GoldGiven("meet.tribe", seat, value))
            return Outcome(table.losing_gold(seat, value), evolve(meeting, name="bargain", gift=value))
        case RollD6(face):
            failed = decide(is_caught, game, table, seat, meeting.gift, face)
            log.append(events.GiftRolled("meet.tribe", seat, face, meeting.gift, failed))
            if not failed:
                return Outcome(table, turn)
            if may_escape(game, table.players[seat]):
                return Outcome(table, Meeting("escape", turn, tribe))
            return _catch(game, table, turn, tribe, log)
        case Escape():
            return Outcome(amulets.spend_amulet(table, seat, "escape", log), turn)
        case Surrender():
            return _catch(game, table, turn, tribe, log)


def gift_refusal(table: PublicTable, seat: int, gift: Gift) -> Refusal | None:
    """A player gives what they have. Only one with no gold may give nothing."""
    player = table.players[seat]
    match gift:
        case GiveAmulet() if not player.amulets:
            return refuse("meet.tribe", "no-amulet", seat=seat)
        case GiveGold(value) if value not in player.gold:
            return refuse("meet.tribe", "gold-not-held", seat=seat, value=value)
        case Surrender() if player.gold:
            return refuse("meet.tribe", "must-give", seat=seat)
    return None


def legal_gifts(table: PublicTable, seat: int) -> tuple[Gift, ...]:
    """Every gift that `gift_refusal` lets through."""
    values = sorted(set(table.players[seat].gold))
    gifts: list[Gift] = [GiveAmulet(), *map(GiveGold, values), Surrender()]
    return tuple(gift for gift in gifts if not gift_refusal(table, seat, gift))


def is_caught_at_once(game: Tobago, player: Player, turn: Turn) -> bool:
    """A player with nothing to give is caught without being asked, unless that could recur on every turn.

    Suppose that every explorer is penniless, stands with a tribe, and meets it anew on each turn. Nobody
    would ever have a choice to make, so one `step` would never end. There, each must play `surrender`.
    """
    if player.gold or player.amulets or game.options.after_penalty == "meets":
        return False
    # Under a house's own pursuit, a new tribe could await the player at the start of each turn.
    follows_a_penalty = player.spared is not None and not _has_entered(turn)
    return game.house is None or not follows_a_penalty


def may_escape(game: Tobago, player: Player) -> bool:
    """Under the option `amulet_escape`, an amulet buys an escape right after a failed gift."""
    return game.options.amulet_escape and player.amulets > 0


def _catch(game: Tobago, table: Table, turn: Turn, tribe: Pawn, log: Log) -> Result:
    """The tribe catches the explorer."""
    log.append(events.Caught("meet.tribe", turn.seat, tribe, table.players[turn.seat].amulets))
    return _penalise(game, table, turn, tribe, log)


@clause("meet.predator")
def is_wounded(game: Tobago, table: PublicTable, seat: int, pawn: Pawn, face: int, /) -> bool:
    """Whether a predator wounds on this face of the d6. Usually the faces up to `wound_up_to` do."""
    return face <= game.options.wound_up_to


def meet_predator(game: Tobago, table: Table, meeting: Meeting, face: int, log: Log) -> Result:
    """An explorer that is not wounded goes on with its turn, and keeps its remaining legs."""
    turn, predator = meeting.turn, meeting.pawn
    wounded = decide(is_wounded, game, table, turn.seat, predator, face)
    log.append(events.AttackRolled("meet.predator", turn.seat, predator, face, wounded))
    hunter = hunter_of(table, predator)
    if (cell := decide(cell_after_attack, game, table, turn.seat, hunter, face)) is not hunter.cell:
        table = _drive_off(table, predator, cell, log)
    return _penalise(game, table, turn, predator, log) if wounded else Outcome(table, turn)


@clause("meet.after")
def cell_after_attack(
    game: Tobago, table: PublicTable, seat: int, predator: Hunter, face: int, /
) -> Cell | None:
    """Where a predator is once a seat has rolled this face against it, or `None` if it leaves the game.

    Usually it stays on its cell. Another cell must be one that it may step onto.
    """
    return predator.cell


def _drive_off(table: Table, pawn: Pawn, cell: Cell | None, log: Log) -> Table:
    """The predator goes to the cell, or leaves the game."""
    if cell is None:
        log.append(events.PredatorRemoved("meet.after", pawn))
        return evolve(table, hunters=tuple(hunter for hunter in table.hunters if hunter.pawn is not pawn))
    log.append(events.PredatorFled("meet.after", pawn, cell))
    return _with_pawn_on(table, pawn, cell)


@frozen
class Penalty:
    """What a player loses for being caught or wounded. They lose all of it."""

    turns: int = 0
    """0 if the turn goes on, 1 for the rest of this turn, and 2 for the next turn too."""
    gold: tuple[int, ...] = ()
    """The values of the player's own cards that are discarded."""
    amulets: int = 0
    """How many of the player's amulets go back to the reserve."""


@clause("meet.penalty")
def penalty(game: Tobago, table: PublicTable, seat: int, pawn: Pawn, entering: bool, /) -> Penalty:
    """What it costs to be caught or wounded by a pawn, on `entering` its cell or as a turn starts.

    Usually it costs the rest of the turn, and on entering the next turn too, which `turns` then skips.
    """
    return Penalty(turns=2 if entering else 1)


def is_spared(game: Tobago, player: Player, pawn: Pawn) -> bool:
    """The first turn after a penalty has no meeting with the same pawn, unless `after_penalty` says so."""
    return game.options.after_penalty == "spared" and pawn is player.spared


def _penalise(game: Tobago, table: Table, turn: Turn, pawn: Pawn, log: Log) -> Result:
    """The player pays the penalty. If it costs a turn, this turn is over."""
    seat = turn.seat
    cost = decide(penalty, game, table, seat, pawn, _has_entered(turn))
    if cost == Penalty():
        log.append(events.NothingLost("meet.penalty", seat))
    table = losses.lose("meet.penalty", table, seat, cost.gold, cost.amulets, log)
    if not cost.turns:
        return Outcome(table, turn)
    loses_next = cost.turns == 2
    spared = pawn if game.options.after_penalty == "spared" else None
    log.append(events.Penalised("meet.penalty", seat, loses_next))
    player = evolve(table.players[seat], loses_turn=loses_next, spared=spared)
    return Outcome(table.with_player(seat, player), TurnOver(seat))
