"""A page that steps through a match."""

from collections.abc import Iterator, Sequence
from typing import Literal

from attrs import frozen

from talaia_rules.core.actors import Actor, check_viewer
from talaia_rules.core.game import State
from talaia_rules.core.moves import Move
from talaia_rules.core.options import written
from talaia_rules.explain.summary import result
from talaia_rules.frontend import scenes
from talaia_rules.kit import kit_of
from talaia_rules.kit.pictures import Pictures, Scene
from talaia_rules.kit.svg import Picture
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record, check_match_or_record
from talaia_rules.rulebook.language_check import require_sound
from talaia_rules.rulebook.markup import render
from talaia_rules.rulebook.source import clause_links, language_code, tool_words
from talaia_rules.text.clauses import clauses
from talaia_rules.text.wording import Wording, house_label


@frozen
class _Frame:
    """The page at one move. `told` holds sentences, each with its clause's id."""

    heading: str
    told: tuple[tuple[str, str], ...]
    status: str
    panels: list[Picture]
    refused: bool = False


def stepping_page(
    match: Match[State] | Record, *, seat: int | Literal["host"] | None = "host", lang: str = "en"
) -> str:
    """One self-contained HTML page that steps through a match, with the table and the clauses at each move.

    The host's page shows every secret. The page of a seat, or of a spectator (`None`), is made from that
    viewer's views and seen events alone; it leaves out the title, and others' moves, which may be secret.
    """
    check_match_or_record(match)
    game = match.game
    if seat != "host":
        seat = check_viewer(seat, game.players)
    require_sound(game, lang)
    wording = Wording.of(game, lang, match.names)
    teller = _Teller(kit_of(game).pictures(), wording, None if seat == "host" else seat, seat == "host")

    # Most of a picture is the same from move to move, so each distinct line of SVG is stored once.
    lines: dict[str, int] = {}
    frames = [
        {
            "heading": frame.heading,
            "told": frame.told,
            "status": frame.status,
            "refused": frame.refused,
            "panels": _runs(
                [
                    lines.setdefault(line, len(lines))
                    for panel in frame.panels
                    for line in panel.svg.split("\n")
                ]
            ),
        }
        for frame in teller.frames(match)
    ]
    title = wording.say("game", "title")
    viewer = "host" if seat == "host" else "spectator" if seat is None else "seat"
    departures = [f"{name}={written(value)}" for name, value in game.options.departures().items()]
    values = {
        "game": title,
        "players": game.players,
        "options": ", ".join(departures),
        "seat": teller.seat or 0,
    }
    words = tool_words(wording, "stepping", values, but=("move", "other-move", "refused"))
    return render(
        "stepping.html.jinja",
        lang=language_code(wording),
        colour=teller.pictures.colour,
        title=(teller.sees_all and match.title.strip()) or title,
        credit=wording.fill(("game", "credit"), game.figures()),
        translation=wording.say("rulebook", "translation"),
        words=words,
        viewer=f"{house_label(game, wording)} {words[viewer]}".lstrip(),
        bases={basis: wording.say("basis", "name", basis) for basis in wording.entries("basis", "name")},
        clauses=clauses(game, lang=lang),
        references=clause_links(game, wording),
        data={"lines": list(lines), "frames": frames},
    )


def _runs(numbers: Sequence[int]) -> list[int]:
    """Numbers as pairs of a first one and a length, since lines mostly recur in order."""
    runs: list[int] = []
    for number in numbers:
        if runs and runs[-2] + runs[-1] == number:
            runs[-1] += 1
        else:
            runs += [number, 1]
    return runs


@frozen
class _Teller:
    pictures: Pictures
    wording: Wording
    seat: int | None
    sees_all: bool

    def frames(self, match: Match[State] | Record) -> Iterator[_Frame]:
        played, illegal = match.replay() if isinstance(match, Record) else (match, None)
        start = played.start
        yield _Frame(
            self.wording.say("stepping", "start"), (), result(start, self.wording), self._table(start)
        )
        shown = scenes(played, "host" if self.sees_all else self.seat, lang=self.wording.lang)
        for scene, step in zip(shown, played.transitions(), strict=True):
            yield _Frame(
                self._heading("move", scene.move + 1, step.actor, step.move),
                tuple((sentence.text, sentence.clause) for sentence in scene.sentences),
                result(step.after, self.wording),
                [panel for panel in scene.panels if panel.kind != "key"],
            )
        if illegal is not None:
            actor, move = match.moves[illegal.number - 1]
            if self.sees_all or actor == self.seat:
                state, refusal = played.state, illegal.refusal
                tried = Scene((state.view(self.seat),), (), (actor, move))
                yield _Frame(
                    self._heading("refused", illegal.number, actor, move),
                    ((self.wording.describe(refusal), refusal.clause),),
                    result(state, self.wording),
                    self.pictures.step(tried, self._table(state), self.wording),
                    refused=True,
                )

    def _heading(self, key: str, number: int, actor: Actor, move: Move) -> str:
        """Another seat's move may be secret, so it is not named."""
        if self.sees_all or actor == self.seat:
            return self.wording.say(
                "stepping", key, number=number, actor=actor, move=self.wording.describe(move)
            )
        return self.wording.say("stepping", "other-move", number=number, actor=actor)

    def _table(self, state: State) -> list[Picture]:
        if self.sees_all:
            return self.pictures.position(state, self.wording)
        return self.pictures.table(state.view(self.seat), self.wording)
