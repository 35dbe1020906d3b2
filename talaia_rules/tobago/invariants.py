"""What should follow from the clauses. These are claims to check, not rules: no transition uses them."""

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.claims import Claim, Transition, always
from talaia_rules.tobago import events, inventory
from talaia_rules.tobago.options import Options
from talaia_rules.tobago.phases import Mixing, Offering, Over
from talaia_rules.tobago.pieces import CURSE, Effect
from talaia_rules.tobago.rules import clues, decks, end, hunters, setup, volcano
from talaia_rules.tobago.state import TobagoState

Step = Transition[TobagoState]
_SECRET = (events.CluesDrawn, events.HandDiscarded, events.GoldDrawn)


@always(clauses=["setup.gold"])
def gold_and_curses_are_conserved(state: TobagoState) -> bool:
    """Every gold card is in exactly one place, and every curse is in play or has left the game."""
    box, cards = state.game.components, inventory.cards_in_play(state.table, state.phase)
    return sorted(cards) == [*(CURSE,) * (box.pieces.curses - state.table.curses_gone), *box.gold]


@always(clauses=["clue.play"])
def clues_are_conserved(state: TobagoState) -> bool:
    """Every clue is in exactly one place, and no hand is too large."""
    size = decks.hand_size(state.game)
    fit = all(len(hand) <= size for hand in state.table.hands)
    return fit and tuple(sorted(inventory.clues_in_play(state.table))) == state.game.components.clues


@always(clauses=["dig.rose"])
def roses_are_conserved(state: TobagoState) -> bool:
    """Each player's roses are in front of them, on a clue, or waiting for gold."""
    laid, roses = inventory.roses_in_play(state.table, state.phase), state.game.components.pieces.roses
    return all(
        0 <= player.roses == roses - laid.count(seat) for seat, player in enumerate(state.table.players)
    )


@always(clauses=["setup.amulets"])
def amulets_are_conserved(state: TobagoState) -> bool:
    """Every amulet is in the reserve, on the island or with a player."""
    table = state.table
    counts = [table.reserve, len(table.risen), *[player.amulets for player in table.players]]
    return min(counts) >= 0 and sum(counts) == setup.amulet_supply(state.game)


def _has_an_island(state: TobagoState) -> bool:
    return bool(state.table.board.island.land)


@always(given=_has_an_island, clauses=["clue.play"])
def sites_follow_from_the_clues(state: TobagoState) -> bool:
    """A treasure's sites are the intersection of its clues, less the lifted markers, and never none."""
    board = state.table.board
    for trail in state.table.trails:
        sites = board.island.land - trail.lifted
        for laid in trail.clues:
            sites &= clues.meanings(state.game, board)[laid.clue]
        if not sites or sites != trail.sites:
            return False
    return True


def _changes_a_treasure(step: Step) -> bool:
    before = step.before.table
    return before.trails is not step.after.table.trails and bool(before.board.island.land)


@always(given=_changes_a_treasure, clauses=["clue.play"])
def sites_only_shrink(step: Step) -> bool:
    """Until a treasure has been shared, it gains no site, and each new clue costs it at least one."""
    shared = [event.treasure.index for event in step.events_of(events.SharingEnded)]
    return all(
        after.sites <= before.sites and (after.sites != before.sites or len(after.clues) == len(before.clues))
        for index, (before, after) in enumerate(
            zip(step.before.table.trails, step.after.table.trails, strict=True)
        )
        if index not in shared
    )


@always(clauses=["setup.gold"])
def no_curse_comes_early(state: TobagoState) -> bool:
    """No curse is among the first 12 cards of the gold deck, drawn or still to draw."""
    return not inventory.curse_is_too_high(state.game, state.table)


def _has_hunters(state: TobagoState) -> bool:
    return bool(state.table.hunters)


@always(given=_has_hunters, clauses=["hunt.terrain"])
def no_pawn_is_on_barred_terrain(state: TobagoState) -> bool:
    """Every predator and tribe stands where it is permitted to."""
    return all(
        hunters.may_stand(state.game, state.table.board, hunter.pawn.kind, hunter.cell)
        for hunter in state.table.hunters
    )


def _has_a_volcano(state: TobagoState) -> bool:
    return state.table.volcano is not None


@always(given=_has_a_volcano, clauses=["volcano.effect", "volcano.barred"])
def no_pawn_outlives_an_eruption(state: TobagoState) -> bool:
    """No pawn stands under a tile that eliminates."""
    table, deadly = state.table, volcano.affected_cells(state.game, state.table, Effect.ELIMINATION)
    cells = [*[player.explorer for player in table.players], *[hunter.cell for hunter in table.hunters]]
    return not any(cell in deadly for cell in cells)


def _waits_for_a_seat(state: TobagoState) -> bool:
    return state.to_act not in ((), (CHANCE,))


@always(given=_waits_for_a_seat, clauses=["round.order"])
def whoever_is_to_act_can_move(state: TobagoState) -> bool:
    """The seat that is to act has a legal move."""
    return bool(state.legal_moves(state.to_act[0]))


def _is_over(state: TobagoState) -> bool:
    return isinstance(state.phase, Over)


@always(given=_is_over, clauses=["game.end", "game.score", "game.winner"])
def the_end_is_earned(state: TobagoState) -> bool:
    """A game ends only for want of gold or of explorers, and nobody has more gold than a winner."""
    spent = end.gold_has_run_out(state.table) or not any(player.explorer for player in state.table.players)
    gold = [sum(player.gold) for player in state.table.players]
    return spent and {gold[seat] for seat in state.winners} == {max(gold)}


def _is_a_leg(step: Step) -> bool:
    return bool(step.events_of(events.LegMoved))


@always(given=_is_a_leg, clauses=["move.company"])
def a_leg_takes_nothing_from_anyone(step: Step) -> bool:
    """A leg leaves the other players' gold and amulets as they were."""
    pairs = enumerate(zip(step.before.table.players, step.after.table.players, strict=True))
    mover = step.events_of(events.LegMoved)[0].seat
    return all(
        (was.gold, was.amulets) == (now.gold, now.amulets) for seat, (was, now) in pairs if seat != mover
    )


def _is_a_miss(step: Step) -> bool:
    return any(not roll.wounded for roll in step.events_of(events.AttackRolled))


@always(given=_is_a_miss, clauses=["meet.after"])
def a_predator_that_misses_stays(step: Step) -> bool:
    """A roll that does not wound leaves every predator and tribe where it was."""
    return step.after.table.hunters == step.before.table.hunters


def _is_a_curse(step: Step) -> bool:
    return bool(step.events_of(events.CurseTurnedUp))


@always(given=_is_a_curse, clauses=["share.struck"])
def a_curse_strikes_every_rose_left(step: Step) -> bool:
    """A curse strikes the owners of the roses that have taken no card, and nobody else."""
    before = step.before.phase
    waiting = list(before.find.queue) if isinstance(before, Mixing | Offering) else []
    for taken in step.events_of(events.GoldAccepted):
        waiting.remove(taken.seat)
    return set(step.events_of(events.CurseTurnedUp)[0].seats) == set(waiting)


def _holds_a_secret(step: Step) -> bool:
    return any(isinstance(event, _SECRET) for event in step.events)


@always(given=_holds_a_secret, clauses=["table.secrets"])
def cards_are_shown_to_their_holder_alone(step: Step) -> bool:
    """Clues drawn or discarded, and gold looked at, reach no other seat."""
    return all(
        isinstance(event.shown_to(seat), _SECRET) == (seat == event.seat)
        for event in step.events
        if isinstance(event, _SECRET)
        for seat in (*range(step.after.game.players), None)
    )


def invariants(options: Options) -> tuple[Claim, ...]:
    """The claims that hold under these options."""
    return (
        gold_and_curses_are_conserved,
        clues_are_conserved,
        roses_are_conserved,
        amulets_are_conserved,
        sites_follow_from_the_clues,
        sites_only_shrink,
        no_curse_comes_early,
        no_pawn_is_on_barred_terrain,
        *([no_pawn_outlives_an_eruption] if options.volcano else []),
        whoever_is_to_act_can_move,
        the_end_is_earned,
        a_leg_takes_nothing_from_anyone,
        a_predator_that_misses_stays,
        a_curse_strikes_every_rose_left,
        cards_are_shown_to_their_holder_alone,
    )
