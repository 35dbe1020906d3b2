"""One sitting at the terminal: whose turn it is, and what may be on the screen."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from talaia_rules import Match, SeenEvent, State, View
from talaia_rules.frontend import Host
from talaia_rules.play.terminal.messages import Voice
from talaia_rules.play.terminal.turn import Turn


class Sitting:
    """People play a host's match until it ends or they stop. `save` is called after every move."""

    def __init__(self, host: Host[State], voice: Voice, save: Callable[[Match[State]], None]) -> None:
        self._host = host
        self._voice = voice
        self._save = save
        self._hot_seat = len(host.people) > 1
        self._memory_game = host.match.game.memory_game
        self._at_screen: int | None = None

    def run(self, greeting: str) -> None:
        """Play. `EOFError` and `KeyboardInterrupt` pass through, once the screen is safe to leave."""
        notice = greeting
        try:
            while (seat := self._next_person()) is not None:
                self._show_turn(seat, notice)
                match, notice = self._host.match, ""
                judge = partial(match.state.refusal, seat)
                answer = Turn(self._voice, match.state.view(seat), match.game.parse_move, judge).answer()
                if answer == "quit":
                    return
                if answer == "undo":
                    notice = self._voice.phrase("undone" if self._host.undo() else "nothing_to_undo")
                else:
                    self._host.play(seat, answer)
                self._save(self._host.match)
        finally:
            if self._hot_seat or self._memory_game:
                self._voice.screen.wipe()
            else:
                self._voice.screen.draw()
        self._show_end()

    def _next_person(self) -> int | None:
        """Let chance and the bots move until only people can. Returns the first, or `None` at the end."""
        while self._host.advance(1):
            self._save(self._host.match)
        return next((seat for seat in self._host.match.state.to_act if isinstance(seat, int)), None)

    def _show_turn(self, seat: int, notice: str) -> None:
        screen = self._voice.screen
        changes_hands = self._hot_seat and seat != self._at_screen
        if changes_hands or self._memory_game:
            screen.wipe()
        elif self._at_screen is not None:
            screen.divide()
        if notice:
            screen.say(notice + "\n")
        if changes_hands:
            self._pause("hand_over", seat)
        self._at_screen = seat
        news = self._host.news(seat)
        self._tell(seat, news)
        if news and self._memory_game:
            self._pause("remember", seat)
        self._voice.table(self._host.match.state.view(seat))

    def _pause(self, key: str, seat: int) -> None:
        """Wait for Enter, then wipe. Quitting here is the same as ending the input."""
        if self._voice.command(self._voice.screen.ask(self._voice.phrase(key, seat=seat))) == "quit":
            raise EOFError
        self._voice.screen.wipe()

    def _tell(self, seat: int | None, events: Sequence[SeenEvent]) -> None:
        match = self._host.match

        @cache
        def view_after(move: int) -> View:
            return match.at(move + 1).state.view(seat)

        self._voice.news(events, view_after)

    def _show_end(self) -> None:
        """With several people at the screen, the end is told as a spectator sees it."""
        host = self._host
        seat = None if self._hot_seat else host.people[0]
        untold = [seen.move for person in host.people for seen in host.news(person)]
        self._tell(seat, host.match.seen_by(seat, min(untold, default=host.match.move_count)))
        self._voice.table(host.match.state.view(seat))
