"""The methods from which a graphical front-end is built: prompts, pictures, scenes and words."""

from typing import Final, Literal

from talaia_rules.adapters import display
from talaia_rules.adapters.methods import Methods
from talaia_rules.adapters.results import actor_json
from talaia_rules.adapters.service.languages import built_in, wording_of
from talaia_rules.adapters.service.open_matches import OpenMatches
from talaia_rules.core.game import State
from talaia_rules.core.json_data import to_json
from talaia_rules.frontend import Choice, Prompt, Scene, geometry, prompt, scenes
from talaia_rules.kit import kit_of
from talaia_rules.records.match import Match

METHODS = Methods()
MOST_SCENES: Final = 50


@METHODS.offered_to("seat")
def _prompt(
    matches: OpenMatches, *, match: int, seat: int | None, picked: list[str] | None = None, lang: str = "en"
) -> display.Prompt:
    """What a seat must do now, after the choices whose ids are in `picked`."""
    history = matches[match].match
    step = _step(history, seat, picked, lang)
    return {
        "text": step.text,
        "choices": [_choice(choice) for choice in step.choices],
        "move": None if step.move is None else to_json(step.move),
        "blocked": [
            {
                "target": each.target,
                "clause": each.refusal.clause,
                "refusal": to_json(each.refusal),
                "text": each.text,
            }
            for each in step.blocked
        ],
        "move_count": history.move_count,
    }


@METHODS.offered_to("seat")
def _picture(
    matches: OpenMatches, *, match: int, seat: int | None, picked: list[str] | None = None, lang: str = "en"
) -> list[display.Panel]:
    """The table as a seat sees it, in panels, with its picks, choices and blocked pieces marked."""
    return display.panels(_step(matches[match].match, seat, picked, lang).panels())


@METHODS.offered_to("seat")
def _scenes(
    matches: OpenMatches,
    *,
    match: int,
    seat: int | None,
    since: int | None = None,
    until: int | None = None,
    lang: str = "en",
) -> display.Scenes:
    """The moves from `since` up to `until` as a seat or a spectator saw them; by default, the last move."""
    return _some_scenes(matches[match].match, seat, since, until, lang)


@METHODS.offered_to("host")
def _host_scenes(
    matches: OpenMatches, *, match: int, since: int | None = None, until: int | None = None, lang: str = "en"
) -> display.Scenes:
    """The same scenes with every secret shown."""
    return _some_scenes(matches[match].match, "host", since, until, lang)


@METHODS.offered_to("anyone")
def _words(matches: OpenMatches, *, match: int, lang: str = "en") -> dict[str, dict[str, str]]:
    """The words for the game's cards and other pieces, by kind and then by notation."""
    history = matches[match].match
    wording, pieces = wording_of(history, lang), kit_of(history.game).prompts().pieces(history.game)
    return {kind: {key: wording.word(piece) for key, piece in each.items()} for kind, each in pieces.items()}


@METHODS.offered_to("anyone")
def _describe(matches: OpenMatches, *, match: int, move: str, lang: str = "en") -> str:
    """A move in words, whether it is legal or not."""
    history = matches[match].match
    return wording_of(history, lang).describe(history.game.parse_move(move))


@METHODS.offered_to("anyone")
def _geometry(matches: OpenMatches, *, match: int) -> display.Geometry:
    """The board's cells with their centres, neighbours and areas, and the angle of each facing."""
    board = geometry(matches[match].match.state.view(None))
    cells: list[display.BoardCell] = [
        {
            "name": cell.name,
            "target": cell.target,
            "x": cell.x,
            "y": cell.y,
            "terrain": cell.terrain,
            "area": cell.area,
            "neighbours": dict(cell.neighbours),
        }
        for cell in board.cells
    ]
    return {"cells": cells, "facings": dict(board.facings)}


def _step(match: Match[State], seat: int | None, picked: list[str] | None, lang: str) -> Prompt:
    view, lang = match.state.view(seat), built_in(match.game, lang)
    return prompt(match.game, view, picked or (), lang=lang, names=match.names)


def _choice(choice: Choice) -> display.Choice:
    preview = choice.preview
    return {
        "id": choice.id,
        "label": choice.label,
        "target": choice.target,
        "preview": None if preview is None else {"text": preview.text, "targets": list(preview.targets)},
    }


def _some_scenes(
    match: Match[State], seat: int | Literal["host"] | None, since: int | None, until: int | None, lang: str
) -> display.Scenes:
    end = match.move_count if until is None else match.at(until).move_count
    start = max(0, end - 1) if since is None else match.at(since).move_count
    end = min(end, start + MOST_SCENES)
    shown = scenes(match, seat, start, end, lang=built_in(match.game, lang))
    return {"scenes": [_scene(scene) for scene in shown], "move_count": end}


def _scene(scene: Scene) -> display.Scene:
    return {
        "move": scene.move,
        "actor": actor_json(scene.actor),
        "sentences": [
            {"text": each.text, "clause": each.clause, "importance": each.importance}
            for each in scene.sentences
        ],
        "panels": display.panels(scene.panels),
        "pause": scene.pause,
        "route": list(scene.route),
    }
