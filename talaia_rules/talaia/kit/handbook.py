"""Talaia's components and reference tables, and its examples for a larger or smaller table."""

from collections.abc import Mapping, Sequence

from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture, Shape
from talaia_rules.kit.handbook import Exhibit, Handbook, headings
from talaia_rules.kit.printables import PadLine
from talaia_rules.talaia import events
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.holdings import placed_cards
from talaia_rules.talaia.kit.pictures import art, icons, lesson, panels
from talaia_rules.talaia.moves import PILLAGE
from talaia_rules.talaia.pieces import CATALAN_NAMES, CORSAIR, RANKS, Card, IslandCard, written
from talaia_rules.talaia.rules import deal, market, setup
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView
from talaia_rules.text.wording import Wording


class TalaiaHandbook(Handbook[Talaia, TalaiaState, TalaiaView]):
    """The cards, the hand sizes and the rise by rank."""

    routine = (events.CardStored, events.SaleChosen, events.CardsKept)

    def exhibits(self, game: Talaia, wording: Wording) -> list[Exhibit]:
        return [_cards(game, wording), _hand_sizes(game, wording), _rises(wording)]

    def diagrams(self, game: Talaia, wording: Wording) -> Mapping[str, Sequence[Picture]]:
        return lesson.diagrams(game, wording)

    def icons(self, game: Talaia) -> Mapping[str, Shape]:
        return icons.icons()

    def score_pad(self, game: Talaia, wording: Wording) -> Sequence[PadLine]:
        """Each round has a line for each way to score. A hint is left out where a house scores otherwise."""
        figures = game.figures()
        ways = [
            PadLine(
                wording.say("print", clause, "label"),
                "" if clause in wording.house else wording.fill(("print", clause, "hint"), figures),
            )
            for clause in ("score.tricks", "score.repelled", "score.fire", "sale.pay")
        ]
        totals = (wording.say("print", "total", round=round + 1) for round in range(deal.ROUNDS))
        return [line for total in totals for line in (*ways, PadLine(total, is_total=True))]

    def at_rest(self, state: TalaiaState) -> bool:
        view = state.view(None)
        return not view.trick and view.phase in ("deal", "tricks", "over")

    def shows_moves_made(self, state: TalaiaState) -> bool:
        return bool(state.view(None).trick)

    def quiet_move(self, state: TalaiaState, seat: int) -> Move:
        moves = state.legal_moves(seat)
        return PILLAGE if PILLAGE in moves and set(state.view(None).trick) == {PILLAGE} else moves[0]

    def reseated(self, start: TalaiaState, typed: Mapping[str, Plain], players: int) -> Mapping[str, Plain]:
        """A new seat has won nothing, and holds low cards that are unlikely to change the outcome."""
        position = dict(super().reseated(start, typed, players))
        old, view = start.game.players, start.view(None)
        placed = placed_cards(start.table, start.phase)
        spare = [card for card in setup.deck(players) if isinstance(card, IslandCard) and card not in placed]
        spare.sort(key=lambda card: (card.island in setup.islands_in_play(old), card.rank))
        all_hold_corsairs = all(CORSAIR in start.view(seat).hand for seat in range(old))
        for seat in range(old, players):
            hand: list[Card] = [CORSAIR] * all_hold_corsairs
            hand += [spare.pop(0) for _ in range(max(view.hand_sizes) - len(hand))]
            stored = [spare.pop(0)] if view.phase in ("letters", "sale") else []
            new: dict[str, Plain] = {
                "hands": written(hand),
                "stored": written(stored),
                "warehouses": "",
                "choices": "",
            }
            new |= {"tricks": 0, "repelled": 0, "scores": min(view.scores) // 2}
            for key, value in new.items():
                if isinstance(by_seat := position.get(key), list):
                    by_seat[seat] = value
        return position


def _cards(game: Talaia, wording: Wording) -> Exhibit:
    islands, prices = setup.islands_in_play(game.players), game.start().view(None).prices
    samples = [IslandCard[f"{island}{RANKS[3 * place + 1]}"] for place, island in enumerate(islands)]
    others = [
        art.card_face(CORSAIR, wording),
        art.signal_card(art.FLAME, wording.say("pictures", "fire").capitalize()),
        art.signal_card(art.SMOKE, wording.say("pictures", "smoke").capitalize()),
    ]
    rows = tuple(
        (
            wording.word(island),
            wording.word(island, "good"),
            ", ".join(
                f"{card.rank}\u00a0{name}" for card, name in CATALAN_NAMES.items() if card.island is island
            ),
        )
        for island in islands
    )
    pictures = (
        _row([art.card_face(card, wording) for card in samples], wording.word(samples) + "."),
        _row(others, wording.say("handbook", "cards", "others")),
        panels.prices(prices, prices, wording),
    )
    columns = headings(wording, "cards", "island", "good", "names")
    return Exhibit(wording.say("handbook", "cards", "title"), columns, rows, pictures)


def _row(cards: list[Shape], alt: str) -> Picture:
    shapes = [svg.group(card, x=(art.CARD_WIDTH + 8) * place) for place, card in enumerate(cards)]
    return Picture((art.CARD_WIDTH + 8) * len(cards) - 8, art.CARD_HEIGHT, svg.group(*shapes), alt)


def _hand_sizes(game: Talaia, wording: Wording) -> Exhibit:
    sizes = {round: deal.hand_size(game.players, round) for round in range(1, deal.ROUNDS + 1)}
    rows = tuple((str(round), str(size), str(size - 1)) for round, size in sizes.items())
    columns = headings(wording, "deals", "round", "cards", "tricks")
    return Exhibit(
        wording.say("handbook", "deals", "title"),
        columns,
        rows,
        chapter="deal",
        by_players=True,
        name="deals",
    )


def _rises(wording: Wording) -> Exhibit:
    rows = tuple((f"{ranks[0]}–{ranks[-1]}", wording.word(rise, "+")) for ranks, rise in market.rise_bands())
    columns = headings(wording, "rises", "rank", "rise")
    return Exhibit(
        wording.say("handbook", "rises", "title"),
        columns,
        rows,
        chapter="market",
        rests_on=("market.rise",),
        name="rises",
    )
