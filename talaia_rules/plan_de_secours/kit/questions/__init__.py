"""Questions about Plan de Secours: the pile as it is turned over."""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from talaia_rules.core.errors import InputError
from talaia_rules.core.events import Event
from talaia_rules.core.phrases import Phrase
from talaia_rules.kit.asking.form import Fact, Piece, counts_fact, drawn_piece, seat_pieces
from talaia_rules.kit.asking.questions import (
    Question,
    Questions,
    Reason,
    Seats,
    Solution,
    fewest_seats,
    refused,
    told,
)
from talaia_rules.kit.drawing.pictures import Pictures
from talaia_rules.kit.drawing.svg import Picture, group
from talaia_rules.plan_de_secours import events
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit.questions.pile import Entry, entries, played_out, significant_pictograms
from talaia_rules.plan_de_secours.kit.questions.reading import Seen, SeenLost, SeenTile, read
from talaia_rules.plan_de_secours.kit.sketch import PlanDeSecoursSketch
from talaia_rules.plan_de_secours.moves import LOST
from talaia_rules.plan_de_secours.pieces import Tile
from talaia_rules.plan_de_secours.rules.end import target
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView
from talaia_rules.text.wording import Wording

_OF_THE_PATH = (events.RepeatResolved, events.ConditionMet, events.PathLost, events.PathSound)
_OF_THE_SCORE = (events.GroupMissed, events.Scored, events.NobodyScored)


class PlanDeSecoursQuestions(Questions[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """The reveal depends on the pile alone, so the hands and the order of turns are left out of it."""

    worked_out = ("phase", "turn", "pile", "hands", "deck", "aside", "mirror", "unseen", "last_turns")

    def players(self, game: PlanDeSecours, question: Question) -> int:
        """The usual table, unless the question needs more seats. One player keeps their Lost tile."""
        seen = read(game, question.text)
        if seen.names_everyone:
            return max(fewest_seats(seen.everyone), game.player_counts[0])
        declared = sum(isinstance(each, SeenLost) for each in seen.pile)
        unnamed = sum(isinstance(each, SeenLost) and not each.who for each in seen.pile)
        fewest = max(
            fewest_seats(seen.everyone),
            len(set(seen.everyone)) + unnamed,
            declared + 1,
            game.players,
        )
        return min(fewest, game.player_counts[-1])

    def solve(
        self, game: PlanDeSecours, question: Question, wording: Wording
    ) -> Solution[PlanDeSecoursState]:
        return _solve(game, read(game, question.text), question, wording)

    def cases(
        self, game: PlanDeSecours, question: Question, wording: Wording
    ) -> Iterator[tuple[str, Solution[PlanDeSecoursState]]]:
        seen, facts = read(game, question.text), question.facts
        for place, lost in enumerate(seen.pile):
            if isinstance(lost, SeenLost) and lost.follows is None:
                pile = [*seen.pile[:place], SeenLost(lost.who, follows=False), *seen.pile[place + 1 :]]
                number = sum(isinstance(each, SeenLost) for each in pile[: place + 1])
                solution = _solve(game, evolve(seen, pile=pile), question, wording)
                if solution.replay.refusal is None:
                    yield wording.say("ask", "if", "own-turn", number=number), solution
        for card in () if seen.floors or "floors" in facts else game.components.floors:
            with suppress(InputError):
                solution = _solve(game, seen, question.given("floors", card.name), wording)
                yield wording.say("ask", "if", "floor", name=card.name), solution

    def pictures(self, solution: Solution[PlanDeSecoursState], drawings: Pictures) -> list[Picture]:
        scene = solution.replay.scene()
        # The scores are left out, since the question seldom gives them.
        views = tuple(evolve(view, scores=scene.before.scores, winners=()) for view in scene.views)
        return drawings.outcome(evolve(scene, views=views), solution.wording)

    def facts(self, game: PlanDeSecours, wording: Wording) -> list[Fact]:
        box = game.components
        cards = {"floors": box.floors, "dangers": box.dangers if game.options.danger else ()}
        return [
            *(
                Fact(key, "choices", every[0].name, tuple((card.name, wording.word(card)) for card in every))
                for key, every in cards.items()
                if every
            ),
            counts_fact("scores", (), game.players, 0, target(game) - 1),
        ]

    def pieces(self, game: PlanDeSecours, wording: Wording) -> list[Piece]:
        from talaia_rules.plan_de_secours.kit.pictures import art

        def piece(tile: Tile) -> Piece:
            heading = wording.say("ask", "group", "marked" if tile.pictogram else "plain")
            face = group(art.tile_face(tile), x=art.SIDE / 2, y=art.SIDE / 2)
            return drawn_piece(str(tile), wording.word(tile), heading, face, (art.SIDE, art.SIDE))

        tiles, lost = game.components.tiles, wording.say("ask", "group", "lost")
        plain = dict.fromkeys(Tile(tile.direction.value) for tile in tiles)
        return [
            *map(piece, plain),
            *seat_pieces("lost", "lost {}", lost, game.players, wording),
            *(piece(tile) for tile in dict.fromkeys(tiles) if tile.pictogram),
        ]


def _solve(
    game: PlanDeSecours, seen: Seen, question: Question, wording: Wording
) -> Solution[PlanDeSecoursState]:
    facts = {**({"floors": [*dict.fromkeys(seen.floors)]} if seen.floors else {}), **question.facts}
    seats = Seats.of(game.players, seen.everyone)
    if scores := {seats.seat(who): points for who, points in seen.scores.items()}:
        facts.setdefault("scores", [scores.get(seat, 0) for seat in range(game.players)])
    table = game.start(facts).table
    if max(table.scores) >= target(game):
        raise InputError(
            Phrase(
                "with {players} players, {points} points have won already; --players sets the number",
                players=game.players,
                points=target(game),
            )
        )
    pile = entries(game, table, seen.pile, seats)
    tiles = [place for place, entry in enumerate(pile) if isinstance(entry, Tile)]
    typed = [each for each in seen.pile if isinstance(each, SeenTile)]
    mirrored = {place for place, tile in zip(tiles, typed, strict=True) if tile.mirrored}
    replay, wording = played_out(game, table, facts, pile, mirrored), seats.wording(wording)

    declared = len(seen.pile) - len(typed)
    is_over = declared == game.players - 1 or len(typed) == len(game.components.tiles)
    is_scored = is_over or declared > 0 or question.mentions("scor|point|marqu")
    assumed = {
        "floors": "floors" not in facts,
        "dangers": game.options.danger and "dangers" not in facts,
        "pictograms": significant_pictograms(game, table) and not all(tile.pictogram for tile in typed),
        "follows": any(isinstance(each, SeenLost) and each.follows is None for each in seen.pile),
        "anybody": any(isinstance(each, SeenLost) and not each.who for each in seen.pile),
        "late-follow": any(
            isinstance(each, SeenLost) and each.follows and not isinstance(before, SeenLost)
            for before, each in zip([None, *seen.pile], seen.pile, strict=False)
        ),
        "ended": question.guesses_players and is_scored and not is_over,
        "house": any(rule.kind == "added" for rule in wording.house.values()),
    }
    understood = [*_understood(pile, mirrored, wording), *(f"floors={name}" for name in seen.floors)]
    understood += [f"scores={facts['scores']}"] if scores else []
    assumptions = seats.assumptions(wording) + [
        wording.say("ask", "assume", k) for k in assumed if assumed[k]
    ]
    if replay.refusal:
        # But for a house's ban, a pile's only faults are a second Lost, and a move after the round's end.
        clause = "lost.last-holder" if replay.moves[-1][1] == LOST else "round.end"
        lost = [seat for entry in pile if isinstance(entry, list) for seat in entry]
        clause = "lost.leave" if sum(seat == replay.moves[-1][0] for seat in lost) > 1 else clause
        is_banned = replay.refusal.clause in wording.house
        faults = [] if is_banned else [Reason(wording.say("ask", "too-late", clause), clause)]
        return evolve(refused(replay, wording, assumptions, *faults), understood=understood)

    kinds = (*_OF_THE_PATH, *_OF_THE_SCORE * is_scored, *(events.GameWon,) * (is_over and "scores" in facts))
    # Seats that the question neither names nor counts are spoken of together.
    unnamed = set(range(game.players)) - seats.taken if question.guesses_players else set()
    reasons = [
        evolve(told(event, wording), on_edge=True)
        if isinstance(event, events.ConditionMet)
        else told(event, wording)
        for event in replay.events
        if isinstance(event, kinds) and not (isinstance(event, events.Scored) and event.seat in unnamed)
    ]
    others = [e for e in replay.events if isinstance(e, events.Scored) and e.seat in unnamed and is_scored]
    reasons += [Reason(wording.say("ask", "safe"), event.clause) for event in others[:1]]
    if is_scored and "scores" not in facts:
        assumptions.append(wording.say("ask", "assume", "scores"))
    reveal = next(event for event in replay.events if isinstance(event, events.PathRevealed))
    path = wording.say("ask", "lost" if reveal.lost_at else "sound", reveal=reveal, count=len(typed))
    scoring = _scoring(replay.events, is_over or question.guesses_players, unnamed, wording)
    verdict = " ".join([*[wording.say("ask", "allowed")] * seen.is_proposal, path, *[scoring] * is_scored])
    if "scores" in facts and is_scored:
        won = [wording.describe(event) for event in replay.events if isinstance(event, events.GameWon)]
        verdict = " ".join([verdict, *won * (is_over or question.guesses_players)])
    drawing = PlanDeSecoursSketch().event(game, reveal, replay.state.view(None), wording)
    return Solution(
        replay, wording, verdict, reasons, ("scores",), assumptions, drawing=drawing, understood=understood
    )


def _understood(pile: list[Entry], mirrored: set[int], wording: Wording) -> Iterator[str]:
    """The pile, with no pictograms since some were filled in."""
    for place, entry in enumerate(pile):
        if isinstance(entry, Tile):
            yield wording.say(
                "ask", "read", "tile", tile=Tile(entry.direction.value), mirrored=place in mirrored
            )
        else:
            yield wording.say("ask", "read", "lost", seat=entry[0])
            yield from (wording.say("ask", "read", "follows", seat=seat) for seat in entry[1:])


def _scoring(log: list[Event], is_over: bool, unnamed: set[int], wording: Wording) -> str:
    missed = [event for event in log if isinstance(event, events.GroupMissed)]
    scored = [event for event in log if isinstance(event, events.Scored)]
    seats = {
        "early": [seat for group in missed if group.too_early for seat in group.seats],
        "late": [seat for group in missed if not group.too_early for seat in group.seats],
    }
    parts = [wording.say("ask", key, seats=each, count=len(each)) for key, each in seats.items() if each]
    for points in dict.fromkeys(event.points for event in scored):
        earners = [event.seat for event in scored if event.points == points]
        named = [seat for seat in earners if seat not in unnamed]
        key = "scores" if named == earners else "others-score" if named else "all-score"
        parts.append(wording.say("ask", key, seats=named, count=len(named), points=points))
    outcome = wording.say("ask", "between").join(parts if scored else [*parts, wording.say("ask", "nobody")])
    sentence = wording.say("ask", "over" if is_over else "unfinished", outcome=outcome)
    return (
        sentence
        if wording.names and sentence.startswith(wording.names)
        else sentence[0].upper() + sentence[1:]
    )
