"""The houses, tables and files that the tests of house rules share."""

from talaia_rules.house import load_house
from tests.support import ROOT

FOLDER = ROOT / "docs" / "houses"
CLUB_NIGHT = FOLDER / "club-night.py"
CLUB = load_house(CLUB_NIGHT)

# P1 leads a corsair, and P3, who cannot follow P2, boards too.
TWO_BOARDERS = """game = "talaia"
players = 3
moves = ["P1: X board", "P2: MA9", "P3: X board"]
position.hands = ["X ME1 ME2", "MA9 IB3 IB4", "X IB7 IB8"]
"""

TELLTALE = """from talaia_rules.house import HouseRules, forbid
from talaia_rules.talaia import Talaia


@forbid("telltale", en="A rule that fails.")
def telltale(view, move):
    raise ValueError(f"I hold {view.hand}")


HOUSE = HouseRules(Talaia, "telltale", rules=[telltale])
"""


def written(folder, text, name="house.py"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name
