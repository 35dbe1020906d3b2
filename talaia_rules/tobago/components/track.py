"""The volcano's track, as components give it."""

from typing import Final, TypeAlias

from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.strings import fold
from talaia_rules.tobago.pieces import D10, Effect, VolcanoTile

LONGEST_TRACK: Final = 30
_LONGEST_WORD: Final = 100
_WAYS: Final = ("back", "stay", "on")
_FRENCH: Final = {
    "eteint": "gone",
    "failles": "rifts",
    "aucun": "none",
    "arret": "halt",
}


@frozen
class TrackStep:
    """A step's tile and effect, and how many faces of the d10, from 0 up, go back, stay and go on."""

    tile: VolcanoTile
    effect: Effect = Effect.NONE
    back: int = 0
    stay: int = 0
    on: int = 0


Track: TypeAlias = tuple[TrackStep, ...]
GONE: Final = TrackStep(VolcanoTile.GONE)


def read_track(value: object) -> Track:
    """The steps, from step 1."""
    track = reading.listed(value, _step, LONGEST_TRACK)
    if len(track) < 3 or (track[0], track[-1]) != (GONE, GONE) or GONE in track[1:-1]:
        raise InputError(
            'the first and last steps, and no others, must be { tile = "gone" }, with a step between'
        )
    return track


def _step(value: object) -> TrackStep:
    entries = reading.table(value, ("tile", "effect", *_WAYS))
    if "tile" not in entries:
        raise InputError('the key "tile" is missing')
    step = TrackStep(
        reading.entry(entries, "tile", lambda word: reading.one_of(_english(word), VolcanoTile), GONE.tile),
        reading.entry(entries, "effect", lambda word: reading.one_of(_english(word), Effect), GONE.effect),
        *(reading.entry(entries, way, lambda count: reading.integer(count, 0, len(D10)), 0) for way in _WAYS),
    )
    if step.tile is VolcanoTile.GONE:
        if step != GONE:
            raise InputError("a step where the volcano is gone has no effect and no roll")
    elif (faces := step.back + step.stay + step.on) != len(D10):
        raise InputError(
            Phrase(
                "back, stay and on must share the {count} faces of the d10, but add up to {faces}",
                count=len(D10),
                faces=faces,
            )
        )
    return step


def _english(word: object) -> object:
    return _FRENCH.get(fold(word[:_LONGEST_WORD]), word) if isinstance(word, str) else word


def write_track(track: Track) -> list[Plain]:
    """The data that `read_track` reads back."""
    return [
        {"tile": str(step.tile)}
        if step == GONE
        else {
            "tile": str(step.tile),
            "effect": str(step.effect),
            **{way: getattr(step, way) for way in _WAYS},
        }
        for step in track
    ]
