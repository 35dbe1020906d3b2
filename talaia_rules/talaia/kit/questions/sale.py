"""Questions about the end of a round: a score sheet, the letters of marque and the sale."""

from attrs import evolve

from talaia_rules.core.errors import InputError, PositionError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.kit.asking.questions import Replay, Solution, refused
from talaia_rules.kit.asking.words import TooFewFacts
from talaia_rules.talaia.events import Log
from talaia_rules.talaia.kit.questions import telling
from talaia_rules.talaia.kit.questions.setting import Setting, wrong_sum
from talaia_rules.talaia.moves import PlaceLetter, Sell
from talaia_rules.talaia.pieces import CORSAIR, CORSAIRS, Island
from talaia_rules.talaia.position import keys
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.rules.scoring import round_end, score_round
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Letters, tally_of
from talaia_rules.text.wording import Wording

_TALLIES = ("tricks", "repelled", "trump", "lighter")


def solve_sheet(setting: Setting, wording: Wording) -> Solution[TalaiaState]:
    """Score the round's tallies, then play the Llotja."""
    game, facts, seen = setting.game, setting.facts, setting.seen
    if not (seen.has_sale or "tricks" in facts):
        raise TooFewFacts("the question names no card that was played or sold")
    owned, counted = setting.owned(), _counted_seats(setting)
    round = _round(setting, max(1, *map(len, owned)), is_whole=len(counted) == game.players)
    stored = setting.shelve(owned, round, [()] * game.players)
    position: dict[str, Plain] = {
        **facts,
        "round": round,
        "phase": "letters" if CORSAIR in stored else "sale",
        "stored": [str(card or "") for card in stored],
    }
    # The points for the fire depend on its lighter alone, so any island will do for trump.
    position["trump"] = (facts.get("trump") or Island.MA.value) if facts.get("lighter") else ""
    _check_fire(setting, round, counted)
    unscored = game.start(position)
    log: Log = []
    result = round_end(unscored.table, tally_of(unscored.table, unscored.phase), None, None)
    table = score_round(game, unscored.table, result, log)
    position = {key: value for key, value in position.items() if key not in _TALLIES}
    replay = Replay(game, {**position, "scores": list(table.scores)})

    wording = setting.seats.wording(wording)
    assumptions = setting.seats.assumptions(wording)
    for key, applies in {
        "round": "round" not in facts,
        "scores": "scores" not in facts,
        "no-tricks": "tricks" not in facts,
        "some-tricks": "tricks" in facts and len(counted) < game.players,
        "repelled": "tricks" in facts and "repelled" not in facts,
        "no-fire": "lighter" not in facts and facts.keys() & _TALLIES,
    }.items():
        assumptions += [wording.say("ask", "assume", key, round=round)] * bool(applies)
    if seen.has_sale:
        assumptions += [*telling.assumed_prices(setting, wording), *play_llotja(replay, setting, wording)]
    if replay.refusal:
        return refused(replay, wording, assumptions)
    shown = counted if "tricks" in facts else range(game.players)
    return evolve(
        telling.scored(replay, [*log, *replay.events], shown, setting, wording), assumptions=assumptions
    )


def _counted_seats(setting: Setting) -> list[int]:
    """The seats whose tricks are known."""
    named = setting.seen.tallies.get("tricks")
    return sorted(map(setting.seats.seat, named)) if named else list(range(setting.game.players))


def _round(setting: Setting, earliest: int, is_whole: bool) -> int:
    """The round that is set, or else the first that the sheet fits. Only void tricks may be missing."""
    won, void = sum(setting.get(keys.TRICKS, ())), CORSAIRS // setting.game.players
    given = setting.get(keys.ROUND, 0)
    rounds = [given] if given else list(range(min(earliest, ROUNDS), ROUNDS + 1))
    for missing in range(void + 1) if is_whole and "tricks" in setting.facts else ():
        for round in rounds:
            if setting.tricks_in(round) == won + missing:
                return round
    if won > setting.tricks_in(rounds[0]) or (is_whole and "tricks" in setting.facts):
        nearest = min(rounds, key=lambda round: abs(setting.tricks_in(round) - won))
        raise wrong_sum(won, nearest, setting.tricks_in(nearest))
    return rounds[0]


def _check_fire(setting: Setting, round: int, counted: list[int]) -> None:
    """The lighter's points cannot be told while a player whose tricks are unknown may have won more."""
    lighter, tricks = setting.get(keys.LIGHTER, None), setting.get(keys.TRICKS, ())
    if lighter is None or (tricks and len(counted) == len(tricks)):
        return
    if (
        not tricks
        or lighter not in counted
        or max(tricks) == tricks[lighter] < setting.tricks_in(round) - sum(tricks)
    ):
        raise PositionError("the points for the fire depend on everyone's tricks: set tricks")


def play_llotja(replay: Replay[TalaiaState], setting: Setting, wording: Wording) -> list[str]:
    """Place the letters and make the sales. Returns what that assumes."""
    seen, seats = setting.seen, setting.seats
    letters = {seats.seat(who): island for who, island in seen.letters.items()}
    while isinstance(replay.state.phase, Letters) and not replay.refusal:
        seat = replay.state.to_act[0]
        if seat not in letters:
            raise InputError(
                Phrase("{name} has a letter of marque: say where it goes", name=wording.actor(seat))
            )
        replay.play(seat, PlaceLetter(letters[seat]))
    sold = {seats.seat(who): setting.cards(cards) for who, cards in seen.sold.items()}
    silent = [seat for seat in range(seats.players) if seat not in sold]
    for seat in range(seats.players):
        # In the last round a player who is not mentioned has one legal sale, of all that they have.
        replay.play(
            seat, Sell(sold[seat]) if seat in sold else next(iter(replay.state.legal_moves(seat)), Sell(()))
        )
    assumed = {"silent": silent, "before-letters": letters and not seen.plays}
    return [wording.say("ask", "assume", key, seats=silent) for key, applies in assumed.items() if applies]
