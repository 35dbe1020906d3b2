"""House rules: forbid a move, answer one of a game's `decisions` in another way, or add a rule in words."""

from talaia_rules.house.house_file import load_house
from talaia_rules.house.house_rules import HouseRules
from talaia_rules.house.rule_kinds import HouseRuleError, forbid, replace, text_rule

__all__ = ["HouseRuleError", "HouseRules", "forbid", "load_house", "replace", "text_rule"]
