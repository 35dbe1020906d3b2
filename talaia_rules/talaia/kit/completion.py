"""Filling in the earlier play of a short position, so that its cards, tricks and scores add up."""

from collections.abc import Mapping, Sequence
from random import Random

from talaia_rules.core.errors import PositionError
from talaia_rules.core.reading import Plain
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.notation import parse_cards
from talaia_rules.talaia.pieces import CORSAIR, CORSAIRS, Card, written
from talaia_rules.talaia.rules.deal import ROUNDS, hand_size
from talaia_rules.talaia.rules.setup import deck
from talaia_rules.talaia.view import TalaiaView


def with_earlier_play(
    game: Talaia,
    round: int,
    *,
    hands: Sequence[Sequence[Card]] = (),
    stored: Sequence[Card] = (),
    kept: Sequence[Card] = (),
) -> dict[str, Plain]:
    """A position with these hands, or a Llotja with these stored cards. `kept` is the warehouse of P1.

    The seats won the earlier tricks in turn, and no earlier sale paid anything.
    """
    players = game.players
    spare = list(deck(players))
    for card in (*kept, *stored, *(card for hand in hands for card in hand)):
        spare.remove(card)
    sold = (round - 1) * players - len(kept)
    finished = hand_size(players, round) - (len(hands[0]) if hands else 1)
    scored = _tricks_before(players, round) + finished * bool(stored)
    position: dict[str, Plain] = {
        "round": round,
        "leader": "P1",
        "tricks": _in_turn(finished, players),
        "played": written(spare[sold : sold + finished * players]),
        "gone": written(spare[:sold]),
        "warehouses": [written(kept), *[""] * (players - 1)],
        "scores": [tricks * game.options.trick_points for tricks in _in_turn(scored, players)],
    }
    if hands:
        return position | {"hands": [written(hand) for hand in hands]}
    return position | {"phase": "letters" if CORSAIR in stored else "sale", "stored": list(map(str, stored))}


def completed(game: Talaia, position: Mapping[str, Plain], rng: Random) -> Mapping[str, Plain] | None:
    """The position with its earlier tricks and sales, or `None` if no real game has its counts."""
    state = game.start(position)
    whole, view, players = state.position(), state.view(None), game.players
    played, spare = (list(parse_cards(str(whole[key]))) for key in ("played", "undealt"))
    rng.shuffle(spare)
    finished = _finished_tricks(game, view)
    if not _opens_as_a_real_round(game, view, finished):
        return None

    # Each round takes a card a player out of the deck, unless it is a letter that returns.
    rounds_done = ROUNDS if view.phase == "over" else view.round - 1
    placed = view.has_stored.count(False) if view.phase in ("letters", "sale") else 0
    unsold = rounds_done * players + placed - len(view.gone) - sum(map(len, view.warehouses))
    unplayed = finished * players - len(played) - sum(view.repelled)
    if min(unsold, unplayed, finished - sum(view.tricks)) < 0:
        return None
    if game.options.spent_letters == "return":
        letters, unsold = 0, max(0, unsold - placed - CORSAIRS * rounds_done)
    else:
        letters = max(0, placed - view.gone.count(CORSAIR))
    spare.sort(key=lambda card: card is CORSAIR)
    if letters > min(unsold, spare.count(CORSAIR)):
        return None
    gone = [*view.gone, *spare[: unsold - letters], *[CORSAIR] * letters]
    spare = spare[unsold - letters : len(spare) - letters]
    rng.shuffle(spare)
    played += spare[:unplayed]

    tricks = _tricks_won(view, finished - (played.count(CORSAIR) >= players and not unplayed), rng)
    whole |= {"gone": written(gone), "played": written(played), "tricks": tricks}
    whole |= {"undealt": written(spare[unplayed:]), "scores": _scores(game, view, tricks, cut=unplayed > 0)}
    try:
        game.start(whole)
    except PositionError:
        return None
    return whole if not finished or tricks[view.leader] or sum(tricks) < finished else None


def _finished_tricks(game: Talaia, view: TalaiaView) -> int:
    if view.phase in ("deal", "over"):
        return 0
    return hand_size(game.players, view.round) - (max(view.hand_sizes) if view.phase == "tricks" else 1)


def _opens_as_a_real_round(game: Talaia, view: TalaiaView, finished: int) -> bool:
    """Whether the opener is the due one, and nothing has happened that would take a trick."""
    rotates = game.options.opener == "rotates" and game.house is None
    if (rotates or view.round == 1) and view.opener != (view.round - 1) % game.players:
        return False
    if any(view.repelled) and view.trump is None:
        return False
    is_untouched = view.round > 1 or view.prices == game.start().view(None).prices
    return bool(finished) or (
        view.leader == view.opener and is_untouched and (bool(view.trick) or not view.trump)
    )


def _tricks_won(view: TalaiaView, total: int, rng: Random) -> list[int]:
    """The leader won a trick, as did whoever repelled a corsair; the others go to anyone."""
    tricks = list(view.tricks)
    owed = [seat for seat in range(len(tricks)) if seat == view.leader or view.repelled[seat]]
    for _ in range(total - sum(tricks)):
        tricks[next((seat for seat in owed if not tricks[seat]), rng.randrange(len(tricks)))] += 1
    return tricks


def _scores(game: Talaia, view: TalaiaView, tricks: Sequence[int], *, cut: bool) -> list[int]:
    """The stated scores, if they hold the points of the tricks so far; or else with those points added."""
    options, players, is_scored = game.options, game.players, view.phase in ("letters", "sale")
    if view.round == 1 and not is_scored:
        return [0] * players
    rounds = ROUNDS if view.phase == "over" else view.round - 1
    earlier = _in_turn(_tricks_before(players, rounds + 1), players)
    points = [
        options.trick_points * (before + now * is_scored) for before, now in zip(earlier, tricks, strict=True)
    ]
    # A round may have one trick that nobody won, and one false alarm.
    least = sum(points) - view.round * (options.trick_points + options.false_alarm)
    if game.house is not None or (sum(view.scores) >= least and not (cut and view.round == 1)):
        return list(view.scores)
    if is_scored:
        points = [own + options.repel_bonus * kept for own, kept in zip(points, view.repelled, strict=True)]
    if is_scored and view.lighter is not None:
        points[view.lighter] += (
            options.fire_bonus if tricks[view.lighter] == max(tricks) else -options.false_alarm
        )
    return [own + stated * (view.round > 1) for own, stated in zip(points, view.scores, strict=True)]


def _tricks_before(players: int, round: int) -> int:
    return sum(hand_size(players, earlier) - 1 for earlier in range(1, round))


def _in_turn(count: int, players: int) -> list[int]:
    return [len(range(seat, count, players)) for seat in range(players)]
