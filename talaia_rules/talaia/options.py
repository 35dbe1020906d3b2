"""The alternative readings and the house-rule numbers."""

from typing import Literal

from attrs import frozen

from talaia_rules.core.options import GameOptions, choice, number


@frozen(kw_only=True)
class Options(GameOptions):
    """Talaia's options. The defaults are the published numbers and our rulings."""

    smoke_market: Literal["ordinary", "ignored"] = choice("ordinary", "ignored")
    fire_starts: Literal["this_trick", "next_trick"] = choice("this_trick", "next_trick")
    corsair_lead: Literal["next_island", "free"] = choice("next_island", "free")
    spent_letters: Literal["leave", "return"] = choice("leave", "return")
    opener: Literal["rotates", "last_trick"] = choice("rotates", "last_trick")

    start_price: int = number(2, high=6)
    smoke_cards: int = number(2)
    fire_bonus: int = number(3)
    false_alarm: int = number(2)
    repel_bonus: int = number(2)
    letter_drop: int = number(2)
    trick_points: int = number(1)
    requisition_drop: int = number(1)
    pillage_drop: int = number(1)
