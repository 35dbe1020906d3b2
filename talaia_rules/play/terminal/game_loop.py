"""One sitting at the terminal: whose turn it is, and what may be on the screen."""

from functools import cache, partial

from talaia_rules import View
from talaia_rules.play.terminal.host import Host
from talaia_rules.play.terminal.messages import Voice
from talaia_rules.play.terminal.turn import Turn


class Sitting:
    """People play a host's match until it ends or they stop."""

    def __init__(self, host: Host, voice: Voice) -> None:
        self._host = host
        self._voice = voice
        self._hot_seat = len(host.people) > 1
        self._memory_game = host.match.game.memory_game
        self._at_screen: int | None = None
        self._told = {seat: host.last_move_of(seat) or 0 for seat in host.people}
        """The first move of which each person has not been told."""

    def run(self, greeting: str) -> None:
        """Play. `EOFError` and `KeyboardInterrupt` pass through, once the screen is safe to leave."""
        notice = greeting
        try:
            while (seat := self._host.next_person()) is not None:
                self._show_turn(seat, notice)
                match, notice = self._host.match, ""
                judge = partial(match.state.refusal, seat)
                answer = Turn(self._voice, match.state.view(seat), match.game.parse_move, judge).answer()
                if answer == "quit":
                    return
                if answer == "undo":
                    notice = self._undo()
                else:
                    self._host.play(seat, answer)
        finally:
            if self._hot_seat or self._memory_game:
                self._voice.screen.wipe()
            else:
                self._voice.screen.draw()
        self._show_end()

    def _undo(self) -> str:
        if not self._host.undo():
            return self._voice.phrase("nothing_to_undo")
        self._told = {seat: min(told, self._host.match.move_count) for seat, told in self._told.items()}
        return self._voice.phrase("undone")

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
        had_news = self._tell(seat, self._told[seat])
        self._told[seat] = self._host.match.move_count
        if had_news and self._memory_game:
            self._pause("remember", seat)
        self._voice.table(self._host.match.state.view(seat))

    def _pause(self, key: str, seat: int) -> None:
        """Wait for Enter, then wipe. Quitting here is the same as ending the input."""
        if self._voice.command(self._voice.screen.ask(self._voice.phrase(key, seat=seat))) == "quit":
            raise EOFError
        self._voice.screen.wipe()

    def _tell(self, seat: int | None, since: int) -> bool:
        match = self._host.match

        @cache
        def view_after(move: int) -> View:
            return match.at(move + 1).state.view(seat)

        events = match.seen_by(seat, since)
        self._voice.news(events, view_after)
        return bool(events)

    def _show_end(self) -> None:
        """With several people at the screen, the end is told as a spectator sees it."""
        seat = None if self._hot_seat else self._host.people[0]
        self._tell(seat, min(self._told.values()))
        self._voice.table(self._host.match.state.view(seat))
