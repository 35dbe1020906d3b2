"""Questions about Tobago: the sites that clues leave, one more clue, or a sharing."""

from collections.abc import Iterator

from attrs import evolve

from talaia_rules.kit.asking.form import Fact, Piece, counts_fact, seat_pieces
from talaia_rules.kit.asking.questions import Question, Questions, Solution, fewest_seats
from talaia_rules.kit.drawing.pictures import Pictures
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.kit.questions.reading import read
from talaia_rules.tobago.kit.questions.sharing import Sharing
from talaia_rules.tobago.kit.questions.sites import map_view, solve_sites
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView


class TobagoQuestions(Questions[Tobago, TobagoState, TobagoView]):
    """The question is about the first treasure, on an island with no pawn and only the scenery named."""

    worked_out = (
        "phase",
        "treasures",
        "sites",
        "hands",
        "turn",
        "queue",
        "pile",
        "shown",
        "gold_deck",
        "taker",
    )

    def players(self, game: Tobago, question: Question) -> int:
        return max(game.players, fewest_seats(read(question.text).everyone))

    def solve(self, game: Tobago, question: Question, wording: Wording) -> Solution[TobagoState]:
        seen = read(question.text)
        if not seen.is_sharing:
            return solve_sites(game, seen, question, wording)
        sharing = Sharing(game, seen, question)
        for reply in seen.replies:
            sharing.answer(reply)
        return sharing.solution(wording)

    def cases(
        self, game: Tobago, question: Question, wording: Wording
    ) -> Iterator[tuple[str, Solution[TobagoState]]]:
        seen = read(question.text)
        if seen.cards and not seen.replies:
            sharing = Sharing(game, seen, question)
            sharing.accept_all()
            yield wording.say("ask", "if", "all-accept"), sharing.solution(wording)

    def pictures(self, solution: Solution[TobagoState], drawings: Pictures) -> list[Picture]:
        from talaia_rules.tobago.kit.pictures import island_map, panels

        replay = solution.replay
        if solution.drawing:
            view = map_view(replay.state)
            trail = view.treasures[0]
            marks = island_map.Highlights(sites=frozenset(trail.sites) if trail.clues else None)
            return [island_map.island(view, marks, solution.wording)]
        # The cards stay face down, since some of them may have been filled in.
        shared = replay.states[0].view(None).sharing
        return [panels.sharing(evolve(shared, shown=()), solution.wording)] if shared else []

    def facts(self, game: Tobago, wording: Wording) -> list[Fact]:
        return [
            Fact("island", "rows", "B B F F F M / P R R F L L / P P R M M L"),
            Fact("huts", "text", "A1"),
            Fact("palms", "text", "A0"),
            Fact("statues", "text", "B2 NE"),
            Fact("gold", "text-by-seat", str(["2 5", *[""] * (game.players - 1)])),
            counts_fact("amulets", (1,), game.players, 0, game.components.pieces.amulets),
        ]

    def pieces(self, game: Tobago, wording: Wording) -> list[Piece]:
        from talaia_rules.kit.drawing.svg import group
        from talaia_rules.tobago.kit.pictures import art, hand
        from talaia_rules.tobago.rules.setup import gold_cards

        def heading(key: str) -> str:
            return wording.say("ask", "group", key)

        clues = []
        for clue in sorted(set(game.components.clues)):
            face = hand.clue_face(clue, wording)
            clues.append(Piece(str(clue), face.alt, heading(str(clue.relation.distance)), face))
        cards = []
        for card in sorted(set(gold_cards(game))):
            name = wording.word(card)
            cards.append(
                Piece(
                    f"gold {card}", name, heading("gold"), Picture(26, 36, group(art.gold_card(card)), name)
                )
            )
        return [
            *clues,
            *seat_pieces("rose", "rose {}", heading("roses"), game.players, wording),
            *seat_pieces("digs", "{} digs", heading("roses"), game.players, wording),
            *cards,
            *(
                Piece(move, wording.say("ask", "piece", move), heading("gold"))
                for move in ("accept", "decline")
            ),
        ]
