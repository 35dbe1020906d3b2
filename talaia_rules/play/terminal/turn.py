"""Asking one person for one move."""

from collections.abc import Callable
from typing import Literal

from talaia_rules import Move, NotationError, Refusal, View
from talaia_rules.play.terminal.menu import Menu, matching
from talaia_rules.play.terminal.messages import Voice


class Turn:
    """The dialogue over one view. `parse` is the game's `parse_move`, and `judge` the seat's `refusal`."""

    def __init__(
        self, voice: Voice, view: View, parse: Callable[[str], Move], judge: Callable[[Move], Refusal | None]
    ) -> None:
        self._voice = voice
        self._view = view
        self._parse = parse
        self._judge = judge
        self._menu = Menu.of(view.legal_moves)
        self._refused_under = ""

    def answer(self) -> Move | Literal["undo", "quit"]:
        """Offer the moves, and ask until the answer is a legal one or a wish to undo or stop."""
        voice, legal = self._voice, self._view.legal_moves
        offers = list(map(str, legal))
        prompt = voice.phrase("prompt_forced" if len(legal) == 1 else "prompt", seat=self._view.seat)
        self._offer(self._menu)
        while True:
            typed = voice.screen.ask(prompt, offers)
            word, _, rest = typed.partition(" ")
            command = None if typed in offers else voice.command(word)
            if command in ("undo", "quit") and not rest:
                return "undo" if command == "undo" else "quit"
            if not typed and len(legal) == 1:
                return legal[0]
            if not typed or command is not None:
                self._obey(command, rest)
            elif (move := self._numbered(typed) if typed.isdecimal() else self._written(typed)) is not None:
                return move

    def _obey(self, command: str | None, rest: str) -> None:
        match command:
            case "rule":
                self._voice.rule(rest or self._refused_under)
            case "more":
                self._offer(self._menu.turned())
            case "table":
                self._voice.table(self._view)
                self._offer(self._menu)
            case "moves" | None:
                self._offer(Menu.of(self._view.legal_moves))
            case _:
                self._voice.help()

    def _offer(self, menu: Menu) -> None:
        self._menu = menu
        self._voice.menu(menu)

    def _numbered(self, typed: str) -> Move | None:
        entry = self._menu.numbered(typed)
        if entry is None:
            self._voice.warn("no_such_number", last=len(self._menu.entries))
        elif len(entry.moves) == 1:
            return entry.moves[0]
        else:
            self._offer(Menu.of(entry.moves))
        return None

    def _written(self, typed: str) -> Move | None:
        try:
            move = self._parse(typed)
        except NotationError as error:
            if moves := matching(self._view.legal_moves, typed):
                self._offer(Menu.of(moves))
            else:
                self._voice.warn("not_a_move", why=self._voice.why(error))
            return None
        if (refusal := self._judge(move)) is None:
            return move
        self._refused_under = refusal.clause
        self._voice.refusal(refusal)
        return None
