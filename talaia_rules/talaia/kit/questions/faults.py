"""Every illegal play in a run of tricks, each with the other play that proves it."""

from collections.abc import Iterator, Sequence

from talaia_rules.core.refusals import Refusal
from talaia_rules.kit.asking.questions import Reason
from talaia_rules.talaia.kit.questions.hands import Turn
from talaia_rules.talaia.pieces import Card
from talaia_rules.text.wording import Wording


def faults(
    turns: Sequence[Turn], repeated: Sequence[Turn], unplayed: Sequence[Sequence[Card]], wording: Wording
) -> Iterator[Reason]:
    """The faults in the order of play. `unplayed` has the cards that each seat is known to hold still."""
    for place, turn in enumerate(turns):
        earlier = turns[:place]
        later = [other for other in turns[place + 1 :] if other.seat == turn.seat and other not in repeated]
        if any(turn is other for other in repeated):
            first = next(other for other in earlier if other.play.card is turn.play.card)
            key = "twice" if turn.play.card.name != "X" else "extra-corsair"
            yield Reason(wording.say("ask", "fault", key, turn=turn, other=first), "play.own-card")
        elif refusal := turn.refusal():
            yield _plain_fault(turn, refusal, earlier, wording)
        else:
            shown = [(other.play.card, other.trick) for other in later]
            for card, trick in (*shown, *((card, 0) for card in unplayed[turn.seat])):
                if refusal := turn.refusal(card):
                    yield _hidden_fault(turn, refusal, card, trick, wording)
                    break


def _plain_fault(turn: Turn, refusal: Refusal, earlier: Sequence[Turn], wording: Wording) -> Reason:
    """A fault that the table could see at once. The earlier calls that it clashes with are the proof."""
    proofs = {
        "smoke.supply": [other for other in earlier if other.play.smoke and other.seat == turn.seat],
        "smoke.once": [other for other in earlier if other.play.smoke and other.trick == turn.trick],
        "fire.once": [other for other in earlier if other.play.fire],
    }.get(refusal.clause, [])
    calls = [wording.say("ask", "fault", "call", turn=other, play=str(other.play)) for other in proofs]
    why = wording.describe(refusal)
    text = wording.say("ask", "fault", "plain", turn=turn, play=str(turn.play), why=why, calls=calls)
    return Reason(text, refusal.clause)


def _hidden_fault(turn: Turn, refusal: Refusal, card: Card, trick: int, wording: Wording) -> Reason:
    """A fault that a card shown later proves. `trick` is 0 for a card that was never played."""
    proof = wording.say("ask", "fault", "shows" if trick else "holds", card=card, trick=trick)
    key = "revoke" if refusal.clause == "play.follow" else "hidden"
    values = {"turn": turn, "play": str(turn.play), "proof": proof, "why": wording.describe(refusal)}
    text = wording.fill(("ask", "fault", key), {**refusal.data, **values})
    return Reason(text, refusal.clause, on_edge=key == "revoke" and trick > 0)
