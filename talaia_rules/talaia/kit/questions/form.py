"""The cards to tap and the facts to set, in a form for questions about Talaia."""

from talaia_rules.kit.asking.form import Fact, Piece, counts_fact, drawn_piece, seat_fact, seat_pieces
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.moves import BOARD, PILLAGE
from talaia_rules.talaia.pieces import CARDS_OF, CORSAIR, CORSAIRS
from talaia_rules.talaia.rules.deal import ROUNDS, hand_size
from talaia_rules.talaia.rules.market import HIGHEST_PRICE, LOWEST_PRICE
from talaia_rules.talaia.rules.setup import islands_in_play
from talaia_rules.text.wording import Wording


def facts(game: Talaia, wording: Wording) -> list[Fact]:
    """The prices and the fire first, then the score sheet."""
    players, smoke = game.players, game.options.smoke_cards
    islands = tuple((str(island), wording.word(island)) for island in islands_in_play(players))
    return [
        Fact("prices", "number-by-choice", "{MA=5, IB=1}", islands, (LOWEST_PRICE, HIGHEST_PRICE)),
        Fact("trump", "choice", "IB", islands),
        seat_fact("lighter", players),
        seat_fact("leader", players),
        Fact("round", "number", "2", bounds=(1, ROUNDS)),
        counts_fact("tricks", (3, 2, 1), players, 0, hand_size(players, 1) - 1),
        counts_fact("repelled", (1,), players, 0, CORSAIRS),
        counts_fact("smoke", (smoke,) * players, players, 0, smoke),
        counts_fact("scores", (12, 9, 7), players, -99, 999),
        Fact("hands", "text-by-seat", str(["", "MA3 IB2", *[""] * (players - 2)])),
    ]


def pieces(game: Talaia, wording: Wording) -> list[Piece]:
    """Each card, the corsair with each declaration, the calls, and the words that start a hand or a sale."""
    from talaia_rules.talaia.kit.pictures import art

    size, islands = (art.CARD_WIDTH, art.CARD_HEIGHT), islands_in_play(game.players)
    calls, others = (wording.say("ask", "group", key) for key in ("calls", "others"))
    corsair = art.card_face(CORSAIR, wording)
    return [
        *(
            drawn_piece(
                str(card), wording.word(card), wording.word(island), art.card_face(card, wording), size
            )
            for island in islands
            for card in sorted(CARDS_OF[island])
        ),
        *(
            drawn_piece(str(play), wording.say("ask", "piece", str(play.declaration)), calls, corsair, size)
            for play in (BOARD, PILLAGE)
        ),
        *(Piece(call, wording.say("ask", "piece", call), calls) for call in ("fire", "smoke")),
        Piece("I hold", wording.say("ask", "piece", "hold"), others),
        Piece("may I play", wording.say("ask", "piece", "may"), others),
        *seat_pieces("sells", "{} sells", others, game.players, wording),
    ]
