"""Questions about Talaia: plays, a hand, a whole round, or a score sheet and its sale."""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from talaia_rules.core.errors import InputError
from talaia_rules.kit.asking.common_words import ASKER
from talaia_rules.kit.asking.form import Fact, Piece
from talaia_rules.kit.asking.questions import Question, Questions, Solution, fewest_seats
from talaia_rules.kit.asking.words import TooFewFacts
from talaia_rules.kit.drawing.pictures import Pictures
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.questions import form
from talaia_rules.talaia.kit.questions.reading import Seen, read
from talaia_rules.talaia.kit.questions.sale import solve_sheet
from talaia_rules.talaia.kit.questions.setting import Setting
from talaia_rules.talaia.kit.questions.telling import understood
from talaia_rules.talaia.kit.questions.tricks import Plays
from talaia_rules.talaia.moves import BOARD
from talaia_rules.talaia.pieces import CORSAIR, Island
from talaia_rules.talaia.rules.deal import hand_size
from talaia_rules.talaia.rules.setup import deck, islands_in_play
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Letters, Sale
from talaia_rules.talaia.view import TalaiaView
from talaia_rules.text.wording import Wording


class TalaiaQuestions(Questions[Talaia, TalaiaState, TalaiaView]):
    """The hands are filled in with cards that make no play illegal, and no answer tells of those cards."""

    worked_out = ("phase", "trick", "choices", "undealt")

    def players(self, game: Talaia, question: Question) -> int:
        seen = read(question.text)
        plays, named = seen.plays, fewest_seats(seen.everyone)
        pieces = {play.play.card for play in plays}.union(*seen.held.values(), *seen.sold.values())
        pieces |= {Island.FO} if "FO" in str([question.facts, seen.facts]) or "FO" in seen.prices else set()
        counts = [n for n in game.player_counts if n >= named and pieces <= {*deck(n), *islands_in_play(n)}]
        if not plays:
            is_everyone = named > 1 and not seen.held
            return min(counts, key=lambda n: n != (named if is_everyone else game.players), default=named)
        asked = plays[-1].asked or (ASKER in seen.held and plays[-1].who != ASKER)
        if asked and len(plays) < game.player_counts[-1]:
            return min(
                counts, key=lambda n: (n <= len(plays) - plays[-1].asked, n < game.players), default=named
            )
        row = next((place for place, play in enumerate(plays, 1) if play.ends_row), len(plays))

        def fit(n: int) -> tuple[bool, ...]:
            is_a_round = len(plays) == n * (hand_size(n, 1) - 1)
            is_everyone = n == named and all(play.who for play in plays)
            return is_everyone, n == row, is_a_round, len(plays) % n == 0, n == game.players

        return max(counts, key=fit, default=named)

    def solve(self, game: Talaia, question: Question, wording: Wording) -> Solution[TalaiaState]:
        return _solve(game, read(question.text), question, wording)

    def cases(
        self, game: Talaia, question: Question, wording: Wording
    ) -> Iterator[tuple[str, Solution[TalaiaState]]]:
        seen = read(question.text)
        for place, play in enumerate(seen.plays):
            if play.vague and play.play.card is CORSAIR:
                other = read(question.text)
                other.plays[place] = evolve(play, play=BOARD, vague=False)
                yield (
                    wording.say("ask", "if", "boards", number=place + 1),
                    _solve(game, other, question, wording),
                )
        could_be_lit = not any(play.play.fire for play in seen.plays) and len(seen.plays) <= game.players
        if could_be_lit and "trump" not in {*question.facts, *seen.facts}:
            for island in dict.fromkeys(p.play.card.island for p in seen.plays if p.play.card is not CORSAIR):
                with suppress(InputError):
                    solution = self.solve(game, question.given("trump", str(island)), wording)
                    yield wording.say("ask", "if", "trump", island=island, code=str(island)), solution

    def pictures(self, solution: Solution[TalaiaState], drawings: Pictures) -> list[Picture]:
        scene = solution.replay.scene()
        if "scores" not in solution.expected:
            # The scores rest on tallies that the question did not give.
            scene = evolve(
                scene, views=tuple(evolve(view, scores=scene.before.scores) for view in scene.views)
            )
        return drawings.outcome(scene, solution.wording)

    def warnings(self, start: TalaiaState, wording: Wording) -> list[str]:
        if not isinstance(start.phase, Letters | Sale):
            return []
        tally = start.phase.tally
        return (
            [wording.say("ask", "tallies")] if any(tally.tricks) or any(tally.repelled) or tally.fire else []
        )

    def facts(self, game: Talaia, wording: Wording) -> list[Fact]:
        return form.facts(game, wording)

    def pieces(self, game: Talaia, wording: Wording) -> list[Piece]:
        return form.pieces(game, wording)


def _solve(game: Talaia, seen: Seen, question: Question, wording: Wording) -> Solution[TalaiaState]:
    is_one_vague_play = [(play.vague, play.asked) for play in seen.plays] == [(True, False)]
    if question.asked and is_one_vague_play and not seen.held:
        raise TooFewFacts("the question names no card that was played or sold")
    setting = Setting.of(game, seen, question)
    if seen.plays or seen.held or "hands" in question.facts:
        plays = Plays(setting)
        solution, turns = plays.solve(wording), plays.turns
    else:
        solution, turns = solve_sheet(setting, wording), []
    return evolve(solution, understood=list(understood(turns, setting, solution.wording)))
