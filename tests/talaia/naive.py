"""A second statement of trick legality and outcome, written from the clauses to be obvious rather than fast.

It imports nothing from the library. Cards and moves are text, and options are a dict.
"""

from typing import NamedTuple


class Play(NamedTuple):
    island: str  # "X" for a corsair
    rank: int
    calls: tuple[str, ...]


def read(text):
    card, *calls = text.split()
    return Play("X", 0, tuple(calls)) if card == "X" else Play(card[:2], int(card[2:]), tuple(calls))


def refusing_clause(options, trick, hand, fire_is_lit, smoke_left, move):
    """The first clause that refuses `move` to the player whose turn it is, or None."""
    play = read(move)
    islands_played = [earlier.island for earlier in trick if earlier.island != "X"]
    islands_held = [read(card).island for card in hand]
    leading = len(trick) == 0
    anything_goes = not leading and trick[0].island == "X" and options["corsair_lead"] == "free"
    waiting_for_an_island = not leading and not anything_goes and not islands_played
    can_follow = not anything_goes and bool(islands_played) and islands_played[0] in islands_held
    boards, lights, smokes = "board" in play.calls, "fire" in play.calls, "smoke" in play.calls

    if move.split()[0] not in hand:
        return "play.own-card"
    if can_follow and play.island not in ("X", islands_played[0]):
        return "play.follow"
    if waiting_for_an_island and (boards or lights):
        return "play.corsair-lead"
    if boards and can_follow:
        return "corsair.board"
    if lights and fire_is_lit:
        return "fire.once"
    if lights and (leading or can_follow):
        return "fire.light"
    if smokes and smoke_left == 0:
        return "smoke.supply"
    if smokes and any("smoke" in earlier.calls for earlier in trick):
        return "smoke.once"
    return None


def outcome(options, trick, trump):
    """The deciding clause, the winner's place in the trick, the price changes and the corsairs repelled.

    `trump` is the trump from before this trick, or None.
    """
    smoked, led, corsairs = None, None, 0
    for play in trick:
        if "fire" in play.calls and options["fire_starts"] == "this_trick":
            trump = play.island
        if "smoke" in play.calls:
            smoked = play.island
        if play.island == "X":
            corsairs += 1
        elif led is None:
            led = play.island

    # Give every card a strength. The strongest wins, and of equals the earliest.
    best, clause, winner = (0, 0), "trick.void", None
    for place, play in enumerate(trick):
        if play.island == smoked:
            strength, why = (4, play.rank), "trick.smoke"
        elif play.island == trump:
            strength, why = (3, play.rank), "trick.trump"
        elif "board" in play.calls:
            strength, why = (2, 0), "trick.boarding"
        elif play.island == led:
            strength, why = (1, play.rank), "trick.highest"
        else:
            continue
        if strength > best:
            best, clause, winner = strength, why, place
    if winner is None:
        return clause, None, {}, 0

    card = trick[winner]
    if smoked and options["smoke_market"] == "ignored":
        trump, corsairs = None, 0
    if card.island == trump:
        return clause, winner, {trump: -options.get("requisition_drop", 1)}, corsairs
    if corsairs:
        return (
            clause,
            winner,
            {play.island: -corsairs * options.get("pillage_drop", 1) for play in trick if play.island != "X"},
            0,
        )
    return clause, winner, {card.island: 3 if card.rank <= 3 else 2 if card.rank <= 7 else 1}, 0


def bounded(price):
    return 0 if price < 0 else 6 if price > 6 else price
