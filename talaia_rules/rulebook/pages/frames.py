"""A record one move at a time, as one viewer got it. The stepping page and the service show these."""

from typing import Literal

from attrs import frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.game import State
from talaia_rules.core.moves import Move
from talaia_rules.explain.summary import result
from talaia_rules.frontend import scenes
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing.pictures import Scene
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.text.wording import Wording


@frozen
class Frame:
    """The table at one move. `told` holds sentences, each with its clause's id."""

    heading: str
    told: tuple[tuple[str, str], ...]
    status: str
    panels: list[Picture]
    refused: bool = False


class Frames:
    """Frame 0 is the start, and each move has one. So has an illegal move, if the viewer may know of it."""

    def __init__(self, match: Match[State] | Record, seat: int | Literal["host"] | None, lang: str) -> None:
        self.played, self._illegal = match.replay() if isinstance(match, Record) else (match, None)
        self._moves, self._seat = match.moves, seat
        self._wording = Wording.of(match.game, lang, match.names)
        self._pictures = kit_of(match.game).pictures()
        count = self.played.move_count
        self.last = count + (self._illegal is not None and seat in ("host", self._moves[count][0]))

    def at(self, number: int) -> Frame:
        """The frame after this many moves, from 0 to `last`."""
        if number == 0:
            start = self.played.start
            return Frame(self._wording.say("stepping", "start"), (), self._status(start), self._table(start))
        actor, move = self._moves[number - 1]
        if self._illegal is not None and number > self.played.move_count:
            state, refusal = self.played.state, self._illegal.refusal
            tried = Scene((state.view(None if self._seat == "host" else self._seat),), (), (actor, move))
            return Frame(
                self._heading("refused", number, actor, move),
                ((self._wording.describe(refusal), refusal.clause),),
                self._status(state),
                self._pictures.step(tried, self._table(state), self._wording),
                refused=True,
            )
        match = self.played.at(number)
        (scene,) = scenes(match, self._seat, number - 1, lang=self._wording.lang)
        return Frame(
            self._heading("move", number, actor, move),
            tuple((sentence.text, sentence.clause) for sentence in scene.sentences),
            self._status(match.state),
            [panel for panel in scene.panels if panel.kind != "key"],
        )

    def _heading(self, key: str, number: int, actor: Actor, move: Move) -> str:
        """Another seat's move may be secret, so it is not named."""
        if self._seat not in ("host", actor):
            return self._wording.say("stepping", "other-move", number=number, actor=actor)
        words = self._wording.describe(move)
        return self._wording.say("stepping", key, number=number, actor=actor, move=words)

    def _status(self, state: State) -> str:
        return result(state, self._wording)

    def _table(self, state: State) -> list[Picture]:
        if self._seat == "host":
            return self._pictures.position(state, self._wording)
        return self._pictures.table(state.view(self._seat), self._wording)
