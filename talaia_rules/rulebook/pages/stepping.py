"""A page that steps through a match."""

from collections.abc import Sequence
from typing import Literal

from talaia_rules.core.actors import check_viewer
from talaia_rules.core.game import State
from talaia_rules.core.options import written
from talaia_rules.kit import kit_of
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record, check_match_or_record
from talaia_rules.rulebook.formats.markup import render
from talaia_rules.rulebook.language_check import require_sound
from talaia_rules.rulebook.pages.frames import Frames
from talaia_rules.rulebook.source import clause_links, language_code, tool_words
from talaia_rules.text.clauses import clauses
from talaia_rules.text.wording import Wording, house_label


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
    every = Frames(match, seat, lang)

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
        for frame in map(every.at, range(every.last + 1))
    ]
    title = wording.say("game", "title")
    viewer = "host" if seat == "host" else "spectator" if seat is None else "seat"
    departures = [f"{name}={written(value)}" for name, value in game.options.departures().items()]
    values = {
        "game": title,
        "players": game.players,
        "options": ", ".join(departures),
        "seat": seat if isinstance(seat, int) else 0,
    }
    words = tool_words(wording, "stepping", values, but=("move", "other-move", "refused"))
    return render(
        "stepping.html.jinja",
        lang=language_code(wording),
        colour=kit_of(game).pictures().colour,
        title=(seat == "host" and match.title.strip()) or title,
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
