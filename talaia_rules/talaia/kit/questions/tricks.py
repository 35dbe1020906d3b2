"""Questions about plays: part of a trick, a trick, a hand, or a whole round."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from talaia_rules.core.actors import label
from talaia_rules.core.errors import InputError, PositionError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.kit.asking.common_words import ASKER
from talaia_rules.kit.asking.questions import Reason, Replay, Solution, refused
from talaia_rules.kit.asking.words import TooFewFacts
from talaia_rules.talaia.kit.questions import telling
from talaia_rules.talaia.kit.questions.faults import faults
from talaia_rules.talaia.kit.questions.hands import (
    Turn,
    filled,
    holding,
    ruled_out,
    surplus,
    with_spare_smoke,
)
from talaia_rules.talaia.kit.questions.sale import play_llotja
from talaia_rules.talaia.kit.questions.setting import Setting, wrong_sum
from talaia_rules.talaia.moves import Play, PlayCard
from talaia_rules.talaia.pieces import CORSAIR, ISLANDS, Card, written
from talaia_rules.talaia.position import keys
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.rules.setup import deck
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Tricks
from talaia_rules.text.wording import Wording


class Plays:
    """The plays of a question, and the hands that complete it.

    They are made twice. The first time, each player holds only the card being played, which settles who
    played what. The second time is from whole hands, and gives the answer.
    """

    def __init__(self, setting: Setting) -> None:
        self.setting, seen, players = setting, setting.seen, setting.game.players
        self.round = setting.get(keys.ROUND, 1)
        self.tricks = max(1, -(-len(seen.plays) // players))
        done, due = sum(setting.get(keys.TRICKS, ())) + self.tricks, setting.tricks_in(self.round)
        if done > due:
            raise wrong_sum(done, self.round, due)
        self.is_scored = done == due and len(seen.plays) == self.tricks * players
        if seen.has_sale and not self.is_scored:
            raise wrong_sum(done - (len(seen.plays) < self.tricks * players), self.round, due)
        self.is_last = done == due or seen.last_trick
        longest = max(map(len, [(), *seen.held.values(), *setting.get(keys.HANDS, ())]))
        self.size = self.tricks + 1 if self.is_last else max(self.tricks + 2, longest + self.tricks - 1)
        self.size = min(self.size, due + 1)
        self.turns: list[Turn] = []
        self.end = self._play_loosely()

    def _position(self, hands: Sequence[Sequence[Card]]) -> dict[str, Plain]:
        facts = {key: value for key, value in self.setting.facts.items() if key != "stored"}
        if bool(facts.get("trump")) != bool(facts.get("lighter")):
            if self.is_scored or not facts.get("trump"):
                raise PositionError("the answer depends on the fire: set both trump and lighter")
            facts["lighter"] = facts["leader"]
        if self.is_scored and "tricks" not in facts:
            facts.setdefault("opener", facts["leader"])
        return {**facts, "hands": [written(hand) for hand in hands]}

    def _play_loosely(self) -> TalaiaState:
        setting, game = self.setting, self.setting.game
        elsewhere = {*setting.get(keys.GONE, ()), *setting.get(keys.PLAYED, ())}.union(
            *setting.get(keys.WAREHOUSES, ())
        )
        free = [card for card in deck(game.players) if card not in elsewhere]
        state = game.start(self._position([free[2 * seat : 2 * seat + 2] for seat in range(game.players)]))
        assert isinstance(state.phase, Tricks)
        hands = ((CORSAIR,) * self.size,) * game.players
        state = TalaiaState(game, state.table, evolve(state.phase, hands=hands))
        for place, seen in enumerate(setting.seen.plays):
            play, due = seen.play, state.view(None).to_act[0]
            assert isinstance(due, int)
            if seen.vague and isinstance(play, PlayCard):
                if place < len(setting.seen.plays) // game.players * game.players:
                    raise TooFewFacts(
                        Phrase("give the rank of the card of {island}", island=play.card.island)
                    )
                play = evolve(play, card=setting.spare_of(play.card.island))
            who = seen.who or (ASKER if self._is_askers(place) else "")
            turn = Turn(state, setting.seats.seat(who, due) if who else due, play, place // game.players + 1)
            self.turns.append(turn)
            if (refusal := turn.refusal()) and refusal.clause == "smoke.supply":
                turn = with_spare_smoke(turn)
            if turn.refusal():
                break
            state = turn.step()
        return state

    def _is_askers(self, place: int) -> bool:
        """Whether a play that names nobody is from the hand that the question gives."""
        seen = self.setting.seen
        hand, play = seen.held.get(ASKER, []), seen.plays[place]
        is_last = place == len(seen.plays) - 1
        return bool(hand) and (
            play.asked or (play.play.card in hand and (is_last or play.play.card is not CORSAIR))
        )

    def _held(self) -> list[list[Card]]:
        """The cards that each seat is said to hold. A hand with no play of its own is the next to play."""
        setting = self.setting
        held = [list(hand) for hand in setting.get(keys.HANDS, ((),) * setting.game.players)]
        due = next((seat for seat in self.end.to_act if isinstance(seat, int)), 0)
        for who, named in setting.seen.held.items():
            held[setting.seats.seat(who, due)] += setting.cards(named)
        return held

    def solve(self, wording: Wording) -> Solution[TalaiaState]:
        """Complete the hands, make the plays, and word the result."""
        setting, turns, seats = self.setting, self.turns, range(self.setting.game.players)
        held, owned = self._held(), setting.owned()
        repeated = list(surplus(turns, deck(len(seats))))
        played = [[t.play.card for t in turns if t.seat == seat and t not in repeated] for seat in seats]
        unlikely = [ruled_out(turns, seat, owned[seat]) for seat in seats]
        stored = setting.shelve(owned, self.round, unlikely)
        unplayed = [
            [
                *(
                    Counter(held[seat]) - Counter(played[seat]) | Counter(filter(None, [stored[seat]]))
                ).elements()
            ]
            for seat in seats
        ]
        known = [played[seat] + unplayed[seat] for seat in seats]
        size = self.size if self.is_last else max(self.size, *map(len, known))
        barred = [ruled_out(turns, seat, setting.spare) for seat in seats]
        fitting = filled(known, size, setting.spare, barred)
        hands = fitting or filled(known, size, setting.spare, [()] * len(seats))
        if hands is None:
            raise InputError("the deck has too few cards left to complete the hands")
        replay = Replay(setting.game, self._position(hands))
        for turn in turns:
            replay.play(turn.seat, turn.play)

        wording = setting.seats.wording(wording)
        assumptions = [*setting.seats.assumptions(wording), *self._assumptions(wording)]
        if replay.refusal:
            found = list(faults(turns, repeated, unplayed, wording))
            if not found and not fitting:
                found = [Reason(wording.say("ask", "fault", "somebody"), replay.refusal.clause)]
            return refused(replay, wording, assumptions, *found)
        lacking = [self._lacking(seat, barred[seat], wording) for seat in seats]
        inferences = [text for text in lacking if text]
        if setting.seen.has_sale:
            assumptions += play_llotja(replay, setting, wording)
            if replay.refusal:
                return refused(replay, wording, assumptions)
        solution = telling.played(replay, turns, self.is_scored, setting, wording)
        if verdict := self._permission(held, unplayed, lacking, wording):
            whole = solution.verdict if turns and len(turns) % len(seats) == 0 else ""
            solution = evolve(solution, verdict=f"{verdict} {whole}".strip())
        return evolve(solution, assumptions=assumptions, inferences=inferences)

    def _permission(
        self, held: list[list[Card]], unplayed: list[list[Card]], lacking: list[str], wording: Wording
    ) -> str:
        """The answer to "may I play this?" or "what may I play?", if that is the question."""
        plays, due = self.setting.seen.plays, next(iter(self.end.to_act), None)
        duty = self.setting.seen.duty
        if plays and (plays[-1].asked or held[self.turns[-1].seat]):
            turn = self.turns[-1]
            play = str(turn.play.card.island) if plays[-1].vague and isinstance(turn.play, PlayCard) else ""
            proviso = "" if held[turn.seat] else lacking[turn.seat]
            return wording.say("ask", "may", seat=turn.seat, play=play or str(turn.play), proviso=proviso)
        if isinstance(due, int) and isinstance(self.end.phase, Tricks) and held[due] and unplayed[due]:
            moves = dict.fromkeys(holding(self.end, due, *unplayed[due]).legal_moves(due))
            choices = wording.say("ask", "choices", seat=due, plays=", ".join(map(str, moves)))
            if duty is None:
                return choices
            cards = [move.card for move in moves if isinstance(move, Play)]
            is_forced = all(card == duty or (card is not CORSAIR and card.island is duty) for card in cards)
            return f"{wording.say('ask', 'must' if is_forced else 'need-not', seat=due, card=duty)} {choices}"
        return ""

    def _lacking(self, seat: int, barred: set[Card], wording: Wording) -> str:
        spare = [card for card in self.setting.spare if card is not CORSAIR]
        unseen = {island: {card for card in spare if card.island is island} for island in ISLANDS}
        islands = [island for island in ISLANDS if unseen[island] and unseen[island] <= barred]
        none = [wording.say("ask", "none-of", island=island) for island in islands]
        return wording.say("ask", "lacks", seat=seat, islands=none) if none else ""

    def _assumptions(self, wording: Wording) -> Iterator[str]:
        setting, seen, facts = self.setting, self.setting.seen, self.setting.facts
        is_resolved = len(self.turns) >= setting.game.players
        later = [
            r for r in range(2, ROUNDS + 1) if setting.tricks_in(r) == self.tricks and "round" not in facts
        ]
        first = self.turns[0].before if self.turns else self.end
        for key, applies in {
            "leader": not any(play.who for play in seen.plays[: setting.game.players]),
            "no-trump": "trump" not in facts and not (self.is_scored and "tricks" not in facts),
            "not-last": is_resolved and not self.is_last and not later,
            "unfinished": later and not self.is_last,
            "not-scored": self.is_last and is_resolved and not self.is_scored,
            "rank": seen.lacks_a_rank,
            "pillages": any(play.vague and play.play.card is CORSAIR for play in seen.plays),
            "smoke": "smoke" not in facts and any(turn.play.smoke for turn in self.turns),
            "repelled": self.is_scored and "tricks" in facts and "repelled" not in facts,
            "scores": self.is_scored and "scores" not in facts and self.round > 1,
        }.items():
            if applies:
                leader, smoke = label(setting.get(keys.LEADER, 0)), max(first.table.smoke)
                yield wording.say(
                    "ask", "assume", key, leader=leader, smoke=smoke, round=next(iter(later), 0)
                )
        if is_resolved:
            yield from telling.assumed_prices(setting, wording)
