"""Everything that the terminal prints, in one language. It is given views and seen events, never a state."""

from collections.abc import Callable, Sequence
from typing import Final, Protocol

from talaia_rules import Game, Refusal, SeenEvent, State, View, clauses, describe, lookup, sketch
from talaia_rules.play.terminal.menu import Menu
from talaia_rules.play.terminal.screen import Screen

COMMANDS: Final = ("help", "moves", "more", "table", "rule", "undo", "quit")
MOST_CLAUSES_IN_FULL: Final = 3


class Phrases(Protocol):
    """The front-end's own words, by key."""

    def __call__(self, *key: str, **values: object) -> str: ...


class Voice:
    """Words and drawings for one table."""

    def __init__(
        self,
        game: Game[State],
        lang: str,
        names: Sequence[str],
        phrase: Phrases,
        why: Callable[[Exception], str],
        screen: Screen,
    ) -> None:
        self._game = game
        self._lang = lang
        self._names = names
        self.phrase = phrase
        self.why = why
        """An error's text in the table's language."""
        self.screen = screen

    def say(self, key: str, **values: object) -> None:
        """One of the front-end's own sentences."""
        self.screen.say(self.phrase(key, **values))

    def warn(self, key: str, **values: object) -> None:
        """A sentence about something that went wrong."""
        self.screen.say(self.phrase(key, **values), colour="yellow")

    def command(self, word: str) -> str | None:
        """The command that a word means. The English words work in every language."""
        known = {alias: name for name in COMMANDS for alias in (name, *self.phrase("commands", name).split())}
        return known.get(word.casefold())

    def news(self, events: Sequence[SeenEvent], view_after: Callable[[int], View]) -> None:
        """What has happened. `view_after` gives the seat's view once a move is done."""
        for event in events:
            self.screen.say(describe(self._game, event, lang=self._lang, names=self._names), tag=event.clause)
            if drawing := sketch(
                self._game, view_after(event.move), event, lang=self._lang, names=self._names
            ):
                self.screen.draw(drawing)
        if events:
            self.screen.draw()

    def table(self, view: View) -> None:
        """The table as one seat sees it."""
        self.screen.draw(sketch(self._game, view, lang=self._lang, names=self._names) + "\n")

    def menu(self, menu: Menu) -> None:
        """A page of moves."""
        self.screen.draw("\n".join(menu.lines(self.screen.width)))
        if menu.unshown:
            self.say("more", count=menu.unshown)

    def refusal(self, refusal: Refusal) -> None:
        """Why a move is refused, and under which clause."""
        why = describe(self._game, refusal, lang=self._lang, names=self._names)
        self.screen.say(why, tag=refusal.clause, colour="yellow")
        self.say("see_rule")

    def help(self) -> None:
        """The commands, and the game's notation."""
        self.screen.draw(self.phrase("help"))
        if notation := self.phrase("notation"):
            self.screen.draw("\n" + notation)

    def rule(self, typed: str) -> None:
        """The clauses on a subject, best first: the first few in full, and the others by title."""
        found = lookup(self._game, typed, lang=self._lang) if typed else clauses(self._game, lang=self._lang)
        if not found:
            self.warn("no_such_rule", typed=typed)
        for place, clause in enumerate(found):
            in_full = bool(typed) and place < MOST_CLAUSES_IN_FULL
            self.screen.say(clause.title, tag=clause.id, bold=in_full)
            if in_full:
                self.screen.say(self.phrase("basis", clause.passages[0].basis, text=clause.text))
