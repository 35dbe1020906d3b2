"""What should follow from the clauses. These are claims to check, not rules: no transition uses them."""

from typing import Final, TypeAlias

from attrs import evolve

from talaia_rules.core.claims import Transition, always
from talaia_rules.plan_de_secours import events
from talaia_rules.plan_de_secours.moves import PlayTile, PlayUnseen
from talaia_rules.plan_de_secours.pieces import NORTH, Laid
from talaia_rules.plan_de_secours.rules.end import target
from talaia_rules.plan_de_secours.rules.reveal import find_loss
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.table import Following, Layout, Playing, layout_of

Move: TypeAlias = Transition[PlanDeSecoursState]


def _layout(state: PlanDeSecoursState) -> Layout:
    return layout_of(state.table, state.phase)


def _in_a_round(state: PlanDeSecoursState) -> bool:
    return isinstance(state.phase, Playing)


def _continues_a_round(move: Move) -> bool:
    return _in_a_round(move.before) and _in_a_round(move.after)


def _ends_a_round(move: Move) -> bool:
    return _in_a_round(move.before) and not _in_a_round(move.after)


def _revealed(move: Move) -> events.PathRevealed:
    return move.events_of(events.PathRevealed)[0]


def _scorers(move: Move) -> set[int]:
    return {seat for seat, score in enumerate(move.after.scores) if score != move.before.scores[seat]}


@always(given=_in_a_round, clauses=["setup.tiles", "pile.cover"])
def tiles_are_conserved(state: PlanDeSecoursState) -> bool:
    """Every Direction is in exactly one place, and so is every Lost tile."""
    layout = _layout(state)
    directions = sorted(
        sum(layout.hands, layout.deck + layout.aside) + tuple([laid.tile for laid in layout.pile])
    )
    lost = sorted(sum([group.seats for group in layout.groups], layout.holders))
    return tuple(directions) == state.game.components.tiles and lost == list(range(state.game.players))


@always(given=_in_a_round, clauses=["hand.refill", "lost.leave"])
def hands_are_full_while_the_deck_lasts(state: PlanDeSecoursState) -> bool:
    """Those still in hold a full hand while the deck lasts, and those who left hold nothing."""
    layout = _layout(state)
    full = state.game.options.hand_size
    sizes = (full,) if layout.deck else range(full + 1)
    return all(
        len(hand) in sizes if seat in layout.holders else not hand for seat, hand in enumerate(layout.hands)
    )


@always(given=_in_a_round, clauses=["lost.last-holder"])
def only_one_of_several_holders_acts(state: PlanDeSecoursState) -> bool:
    """Whoever is to act is still in, is not the last holder, and has a move."""
    holders, actor = _layout(state).holders, state.to_act[0]
    return actor in holders and len(holders) > 1 and bool(state.legal_moves(actor))


@always(clauses=["round.next", "danger.cards"])
def cards_only_accumulate(move: Move) -> bool:
    """A Floor or a Danger in force stays in force, and a move adds at most one."""
    before, after = move.before.table, move.after.table
    if before is after:
        return True
    old, new = (*before.floors, *before.dangers), (*after.floors, *after.dangers)
    return all(card in new for card in old) and len(new) - len(old) <= 1


@always(given=_ends_a_round, clauses=["reveal.stop", "round.next"])
def more_floors_lose_no_later(move: Move) -> bool:
    """A lost path is lost at the same tile or sooner once more Floors are in force."""
    game, revealed = move.before.game, _revealed(move)
    if revealed.lost_at is None:
        return True
    every_floor = evolve(move.before.table, floors=game.components.floors)
    sooner = find_loss(game, every_floor, revealed.path, groups=(), holders=()).lost_at
    return sooner is not None and sooner <= revealed.lost_at


@always(given=_ends_a_round, clauses=["lost.last-holder"])
def someone_never_declares(move: Move) -> bool:
    """At least one player keeps their Lost tile to the end of the round."""
    return sum(len(group.seats) for group in _revealed(move).groups) < move.before.game.players


@always(given=_ends_a_round, clauses=["score.first-right", "score.safe"])
def one_group_or_the_keepers_or_nobody_scores(move: Move) -> bool:
    """A sound path pays the keepers. A lost one pays one whole group, or nobody."""
    revealed = _revealed(move)
    groups = [set(group.seats) for group in revealed.groups]
    keepers = set(range(move.before.game.players)).difference(*groups)
    return _scorers(move) in ([keepers] if revealed.lost_at is None else [*groups, set()])


@always(given=_ends_a_round, clauses=["score.first-right", "score.safe"])
def the_scoring_group_is_the_first_in_time(move: Move) -> bool:
    """A group scores only if it is not too early, and only if every earlier group is."""
    revealed, scorers = _revealed(move), _scorers(move)
    in_time = [group for group in revealed.groups if revealed.lost_at and group.after >= revealed.lost_at]
    return [group for group in revealed.groups if scorers.intersection(group.seats)] == in_time[:1]


@always(clauses=["game.winner", "score.first-right", "score.safe"])
def scores_rise_by_one_at_a_reveal(move: Move) -> bool:
    """Scores move only at a reveal, by one point, and the game ends just when one reaches the target."""
    before, after = move.before.scores, move.after.scores
    if before == after:
        return bool(move.after.to_act) and not move.after.winners
    won = tuple(seat for seat, score in enumerate(after) if score == target(move.after.game))
    rises = {new - old for old, new in zip(before, after, strict=True)}
    return (
        _ends_a_round(move)
        and rises <= {0, 1}
        and move.after.winners == won
        and bool(won) != bool(move.after.to_act)
    )


@always(given=_ends_a_round, clauses=["pile.orient"])
def facing_changes_no_result(move: Move) -> bool:
    """The round comes out the same however its tiles were laid."""
    before, phase, play = move.before, move.before.phase, move.move
    if not isinstance(phase, Playing):
        return False
    pile = tuple([Laid(laid.tile, NORTH, laid.mirrored) for laid in phase.layout.pile])
    relaid = evolve(phase, layout=evolve(phase.layout, pile=pile))
    in_line = evolve(play, turned=0) if isinstance(play, PlayTile | PlayUnseen) else play
    log: events.Log = []
    # A house may forbid the move in line, so it is applied without asking.
    after = evolve(before, phase=relaid)._apply(move.actor, in_line, log)
    return after == move.after and _revealed(move) in log


def _distance_from_the_end(state: PlanDeSecoursState) -> tuple[int, ...]:
    """A measure that cannot fall for ever: tiles and holders, then answers, last turns and passes to come."""
    phase, layout, players = state.phase, _layout(state), state.game.players
    if not isinstance(phase, Playing):
        return ()
    left = len(layout.deck) + sum(map(len, layout.hands)) + len(layout.holders)
    if isinstance(phase, Following):
        return left, 1, (layout.groups[-1].seats[0] - phase.seat) % players
    way = -1 if layout.effects.reversed else 1
    passes = [(seat - phase.seat) * way % players for seat in layout.holders if layout.hands[seat]]
    return left, 0, min(passes, default=len(phase.last_turns))


@always(given=_continues_a_round, clauses=["round.end", "turn.choice", "lost.follow"])
def a_round_always_ends(move: Move) -> bool:
    """Every move brings the round nearer its end: it uses up a tile, an answer or one of a few passes."""
    return _distance_from_the_end(move.after) < _distance_from_the_end(move.before)


@always(clauses=["table.secrets"])
def hidden_tiles_reach_only_their_owner(move: Move) -> bool:
    """A tile that is dealt, drawn or passed on is shown to no seat but those that hold or held it."""
    for event in move.events:
        if isinstance(event, events.HandDealt | events.TileDrawn | events.HandPassed):
            owners = (event.seat, event.giver) if isinstance(event, events.HandPassed) else (event.seat,)
            for seat in (None, *range(move.before.game.players)):
                if isinstance(event.shown_to(seat), type(event)) != (seat in owners):
                    return False
    return True


INVARIANTS: Final = (
    tiles_are_conserved,
    hands_are_full_while_the_deck_lasts,
    only_one_of_several_holders_acts,
    cards_only_accumulate,
    more_floors_lose_no_later,
    someone_never_declares,
    one_group_or_the_keepers_or_nobody_scores,
    the_scoring_group_is_the_first_in_time,
    scores_rise_by_one_at_a_reveal,
    facing_changes_no_result,
    a_round_always_ends,
    hidden_tiles_reach_only_their_owner,
)
