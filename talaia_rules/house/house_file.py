"""Loading a house from a Python file."""

import os
from functools import cache, partial
from pathlib import Path

from talaia_rules.core.errors import InputError, message_of
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import printable
from talaia_rules.house.house_rules import HouseRules
from talaia_rules.house.rule_kinds import HouseRuleError, file_line
from talaia_rules.text.files import path_text, read_text
from talaia_rules.text.python_files import cause_of, place_of, run_python


def load_house(path: str | os.PathLike[str]) -> HouseRules:
    """Run a Python file, with all your rights, and return its `HOUSE`. Raises `HouseRuleError`.

    A pickle of the house holds the file's text, so it reaches workers that lack the file.
    """
    name = path_text(path)
    try:
        source = read_text(path)
    except InputError as error:
        raise HouseRuleError(printable(name), message_of(error)) from None
    return _house_in(source, name, str(Path(name).resolve().parent))


# A process runs each text once, so a game that comes back from a worker equals the one that was sent.
@cache
def _house_in(source: str, name: str, folder: str) -> HouseRules:
    try:
        house = run_python(source, name, Path(folder), "talaia_rules_house").get("HOUSE")
    except (Exception, SystemExit) as error:
        place = place_of(error, [name])
        cause = message_of(error) if isinstance(error, HouseRuleError) else cause_of(error)
        raise HouseRuleError(file_line(*place) if place else printable(name), cause) from None
    if not isinstance(house, HouseRules):
        raise HouseRuleError(printable(name), Phrase("the file must set HOUSE = HouseRules(...)"))
    return house._loaded_by(partial(_house_in, source, name, folder))
