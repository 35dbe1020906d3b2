"""A game's kit: the optional parts that tools need and the rules do not, such as bots and pictures.

Each kind of part is a class here, whose plain behaviour suits any game. To do better, a game subclasses
`Kit`, overrides the methods for the parts that it has, and names that subclass in `Game.types.kit`.
"""

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from talaia_rules.core.errors import OptionError
from talaia_rules.core.game import Game, State, View
from talaia_rules.kit.part import G, Part, S, V

if TYPE_CHECKING:
    from talaia_rules.kit.asking.questions import Questions
    from talaia_rules.kit.bots import Bots
    from talaia_rules.kit.drawing.pictures import Pictures
    from talaia_rules.kit.encoding import Encoding
    from talaia_rules.kit.handbook import Handbook
    from talaia_rules.kit.probes import Probes
    from talaia_rules.kit.prompts import Prompts
    from talaia_rules.kit.scopes import Scopes
    from talaia_rules.kit.sketch import Sketch
    from talaia_rules.kit.statistics import Statistics
    from talaia_rules.kit.trials import Trials
    from talaia_rules.kit.worlds import Worlds


class Kit(Part[G, S, V]):
    """The plain kit. Each method imports its part when called, so that a tool loads only what it uses."""

    def bots(self) -> "Bots[G, S, V]":
        """The game's own bots."""
        from talaia_rules.kit.bots import Bots

        return Bots()

    def encoding(self) -> "Encoding[G, S, V]":
        """Moves and views as numbers, for learning agents."""
        from talaia_rules.kit.encoding import Encoding

        return Encoding()

    def handbook(self) -> "Handbook[G, S, V]":
        """A rulebook's tables, and help with its examples."""
        from talaia_rules.kit.handbook import Handbook

        return Handbook()

    def pictures(self) -> "Pictures[G, S, V]":
        """Drawings in SVG."""
        from talaia_rules.kit.drawing.pictures import Pictures

        return Pictures()

    def probes(self) -> "Probes[G, S, V]":
        """Wrong moves, varied secrets and rare situations, for testing."""
        from talaia_rules.kit.probes import Probes

        return Probes()

    def prompts(self) -> "Prompts[G, S, V]":
        """How a person makes a move by clicking."""
        from talaia_rules.kit.prompts import Prompts

        return Prompts()

    def scopes(self) -> "Scopes[G, S, V]":
        """The parts of the game that can be played out in every way."""
        from talaia_rules.kit.scopes import Scopes

        return Scopes()

    def questions(self) -> "Questions[G, S, V]":
        """How `ask` reads and completes a question from a real table."""
        from talaia_rules.kit.asking.questions import Questions

        return Questions()

    def sketch(self) -> "Sketch[G, S, V]":
        """Drawings in plain text."""
        from talaia_rules.kit.sketch import Sketch

        return Sketch()

    def statistics(self) -> "Statistics[G, S, V]":
        """What a simulation measures."""
        from talaia_rules.kit.statistics import Statistics

        return Statistics()

    def trials(self) -> "Trials[G, S, V]":
        """The settings of `compare` and `verify`."""
        from talaia_rules.kit.trials import Trials

        return Trials()

    def worlds(self) -> "Worlds[G, S, V]":
        """The histories that fit what a seat has seen."""
        from talaia_rules.kit.worlds import Worlds

        return Worlds()


def kit_of(subject: Game[State] | State | View) -> Kit:
    """The kit of a game, or of the game that a state or a view belongs to."""
    if isinstance(subject, View):
        return _kit_for_view(type(subject))
    return _load((subject.game if isinstance(subject, State) else subject).types.kit)


def _kit_for_view(kind: type[View]) -> Kit:
    """A view does not hold its game, so this looks for the game that declares its class."""
    games = Game.__subclasses__()
    for game in games:
        if hasattr(game, "types") and game.types.view is kind:
            return _load(game.types.kit)
        games += game.__subclasses__()
    return Kit()


@cache
def _load(name: str) -> Kit:
    try:
        kit: Kit = resolve_name(name)() if name else Kit()
    except (ImportError, AttributeError) as error:
        raise OptionError(f"the kit {name} cannot be loaded: {error}") from error
    return kit
