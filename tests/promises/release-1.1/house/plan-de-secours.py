"""Plan de Secours with a Floor of the table's own: two ghosts in a row lose the path."""

from collections.abc import Sequence

from talaia_rules.house import HouseRules, replace
from talaia_rules.plan_de_secours import PlanDeSecours, decisions
from talaia_rules.plan_de_secours.decisions import Condition, HouseFloor, Path, Table


@replace(
    decisions.conditions_met,
    en="The path is lost at the first tile where a condition in force holds, or at a second ghost in a row.",
    fr="Le chemin se perd dès qu’une condition en vigueur est remplie, ou au deuxième fantôme de suite.",
)
def haunted(game: PlanDeSecours, table: Table, path: Path) -> Sequence[Condition]:
    usual = decisions.conditions_met(game, table, path)
    if [step.tile.pictogram for step in path[-2:]] == ["ghost", "ghost"]:
        return [*usual, HouseFloor(en="two ghosts in a row", fr="deux fantômes de suite")]
    return usual


HOUSE = HouseRules(PlanDeSecours, "haunted-floor", rules=[haunted])
