from collections.abc import Sequence

from talaia_rules import Move
from talaia_rules.house import HouseRules, forbid, replace
from talaia_rules.talaia import PlayCard, Talaia, TalaiaView, decisions


@forbid("late-smoke", en="Nobody may call smoke in the last trick of a round.")
def late_smoke(view: TalaiaView, move: Move) -> bool:
    return isinstance(move, PlayCard) and move.smoke and len(view.hand) == 2


@replace(decisions.boarding_winner, en="Otherwise the last boarding corsair wins.")
def last_boarder(trick: Sequence[Move]) -> int | None:
    boarders = [place for place, play in enumerate(trick) if str(play) == "X board"]
    return boarders[-1] if boarders else None


HOUSE = HouseRules(
    Talaia, "club-night", revision=1, options={"repel_bonus": 1}, rules=[late_smoke, last_boarder]
)
