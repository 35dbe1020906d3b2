"""Wording what the plays and the sale came to. Nothing here tells of a card that was filled in."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from talaia_rules.core.events import Event
from talaia_rules.kit.asking.questions import Reason, Replay, Solution, told
from talaia_rules.talaia import events
from talaia_rules.talaia.facts import PlayedTrick
from talaia_rules.talaia.kit.questions.hands import Turn
from talaia_rules.talaia.kit.questions.setting import Setting
from talaia_rules.talaia.pieces import CORSAIR, IslandCard
from talaia_rules.talaia.position import keys
from talaia_rules.talaia.rules.signals import trump_in_force
from talaia_rules.talaia.rules.tricks import trick_winner
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Tricks, tally_of
from talaia_rules.text.wording import Wording

_OF_A_TRICK = (
    *(events.IslandLed, events.FireLit, events.SmokeCalled, events.NewTrumpWeighed, events.TrickWon),
    *(
        events.TrickVoided,
        events.SmokeWeighed,
        events.CorsairsRepelled,
        events.PriceMoved,
        events.PriceStopped,
    ),
)
_OF_THE_SCORE = (events.Scored, events.FireScored, events.LetterPlaced, events.CardSold)


def played(
    replay: Replay[TalaiaState], turns: Sequence[Turn], is_scored: bool, setting: Setting, wording: Wording
) -> Solution[TalaiaState]:
    """One trick is told event by event, and several in a line each."""
    state, tricks = replay.state, _by_trick(replay.events, setting.game.players)
    resolved = len(turns) // setting.game.players
    if len(tricks) > 1:
        reasons = [
            reason for number, trick in enumerate(tricks, 1) for reason in _in_brief(number, trick, wording)
        ]
    else:
        reasons = _by_clause(
            told(e, wording) for trick in tricks for e in trick if isinstance(e, _OF_A_TRICK)
        )
    if is_scored:
        solution = scored(replay, replay.events, range(setting.game.players), setting, wording)
        verdict = f"{wording.say('ask', 'legal', count=len(turns))} {solution.verdict}"
        return evolve(solution, verdict=verdict, reasons=[*reasons, *solution.reasons])
    if len(tricks) == resolved == 1:
        verdict = _outcome(tricks[0], "trick", wording)
    else:
        sentences = [wording.say("ask", "legal", count=len(turns))]
        if resolved:
            won = _by_seat(tally_of(state.table, state.phase).tricks, range(setting.game.players), wording)
            sentences += [wording.say("ask", "tricks", tricks=won), _prices(state, wording)]
        verdict = " ".join([*sentences, *_under_way(state, not setting.seen.lacks_a_rank, wording)])
    if len(tricks) > resolved or not tricks:
        reasons.append(Reason(wording.say("ask", "following"), "play.follow"))
    return Solution(
        replay, wording, verdict, reasons, ("leader", "tricks", "repelled", "trump", "prices", "trick")
    )


def scored(
    replay: Replay[TalaiaState],
    log: Sequence[Event],
    seats: Iterable[int],
    setting: Setting,
    wording: Wording,
) -> Solution[TalaiaState]:
    """The round's points, and the Llotja's."""
    state, seen = replay.state, setting.seen
    first = next((place for place, event in enumerate(log) if isinstance(event, _OF_THE_SCORE)), len(log))
    kinds = (*_OF_THE_SCORE, events.PriceMoved, *([events.GameWon] if "scores" in setting.facts else []))
    reasons = [told(event, wording) for event in log[first:] if isinstance(event, kinds)]
    sentences = [wording.say("explain", "scores", scores=_by_seat(state.scores, seats, wording))]
    sentences += [_prices(state, wording)] if seen.has_sale or seen.plays else []
    return Solution(replay, wording, " ".join(sentences), reasons, ("scores", "prices"))


def understood(turns: Sequence[Turn], setting: Setting, wording: Wording) -> Iterator[str]:
    """What the text was taken to say. The plays stop at one that cannot be made at all."""
    seen, seats = setting.seen, setting.seats
    for turn, typed in zip(turns, seen.plays, strict=False):
        card = turn.play.card
        play = card.island if typed.vague and card is not CORSAIR else str(turn.play)
        yield f"{wording.actor(turn.seat)} {wording.word(play)}{'?' * typed.asked}"
    letters = {who: [island] for who, island in seen.letters.items()}
    for key, lists in (("held", seen.held), ("letter", letters), ("sold", seen.sold), ("kept", seen.kept)):
        for who, cards in lists.items():
            # A rank may have been filled in, and only a card in hand needs one.
            named = [c.island if key != "held" and isinstance(c, IslandCard) else c for c in cards]
            yield wording.say("ask", "read", key, seat=seats.seat(who), cards=" ".join(map(str, named)))
    for key, counts in seen.tallies.items():
        by_seat = ", ".join(f"{wording.actor(seats.seat(who))} {count}" for who, count in counts.items())
        yield f"{key}: {by_seat}"
    yield from (f"{key}={setting.facts[key]}" for key in seen.facts)
    yield from (f"{island}={price}" for island, price in seen.prices.items())


def assumed_prices(setting: Setting, wording: Wording) -> list[str]:
    """The prices that the question leaves out, unless a whole first round makes them certain."""
    start, given = setting.game.start().table.prices, setting.get(keys.PRICES, {})
    from_the_start = len(setting.seen.plays) == setting.game.players * setting.tricks_in(1)
    if from_the_start or len(given) == len(start):
        return []
    return [wording.say("ask", "assume", "prices", price=max(start.values()), others=bool(given))]


def _by_trick(log: Sequence[Event], players: int) -> list[list[Event]]:
    """The events of each trick, up to the storing of the last cards."""
    tricks: list[list[Event]] = []
    plays = 0
    for event in log:
        if isinstance(event, events.CardStored):
            break
        if isinstance(event, events.CardPlayed | events.CorsairPlayed):
            tricks += [[]] * (plays % players == 0)
            plays += 1
        tricks[-1].append(event)
    return tricks


def _by_clause(reasons: Iterable[Reason]) -> list[Reason]:
    """One reason for each clause, so that a pillage of four islands takes one line."""
    joined: dict[str, Reason] = {}
    for reason in reasons:
        earlier = joined.get(reason.clause)
        joined[reason.clause] = evolve(reason, text=f"{earlier.text} {reason.text}") if earlier else reason
    return list(joined.values())


def _in_brief(number: int, trick: Sequence[Event], wording: Wording) -> Iterator[Reason]:
    for event in trick:
        if isinstance(event, events.FireLit | events.TrickWon | events.TrickVoided):
            text = (
                wording.describe(event)
                if isinstance(event, events.FireLit)
                else _outcome(trick, "brief", wording)
            )
            yield Reason(wording.say("ask", "numbered", number=number, text=text), event.clause)


def _outcome(trick: Sequence[Event], key: str, wording: Wording) -> str:
    win = next((event for event in trick if isinstance(event, events.TrickWon)), None)
    if win is None:
        return next(wording.describe(event) for event in trick if isinstance(event, events.TrickVoided))
    repelled = sum(event.count for event in trick if isinstance(event, events.CorsairsRepelled))
    moves = [
        wording.fill(("ask", "price", "stays" if e.after == e.before else "falls" if e.falls else "rises"), e)
        for e in trick
        if isinstance(e, events.PriceMoved)
    ]
    repels = wording.say("ask", "repels", count=repelled) if repelled else ""
    return wording.say(
        "ask", key, win=win, repels=repels, prices=moves or [wording.say("ask", "price", "none")]
    )


def _under_way(state: TalaiaState, has_ranks: bool, wording: Wording) -> Iterator[str]:
    """Who is winning the trick on the table, and who plays next. A house is only asked of whole tricks."""
    game, table, phase = state.game, state.table, state.phase
    if not isinstance(phase, Tricks):
        return
    leader, trump = phase.tally.leader, trump_in_force(game.options, phase.tally.trump, phase.trick)
    trick = PlayedTrick(phase.trick, trump, leader, table.prices, table.round, len(phase.hands[leader]) - 1)
    if has_ranks and game.house is None and (win := trick_winner(game, trick)):
        yield wording.say("ask", "winning", seat=(leader + win.place) % game.players)
    yield wording.say("explain", "to-act", to_act=state.to_act)


def _prices(state: TalaiaState, wording: Wording) -> str:
    prices = ", ".join(f"{wording.word(island)} {price}" for island, price in state.table.prices.items())
    return wording.say("ask", "prices", prices=prices)


def _by_seat(counts: Sequence[int], seats: Iterable[int], wording: Wording) -> str:
    return ", ".join(f"{wording.actor(seat)} {wording.word(counts[seat])}" for seat in seats)
