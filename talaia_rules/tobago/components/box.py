"""The contents of the box: our stand-ins from `spec/`, with whatever an owner replaces."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Final, Self, TypeVar, final

import attrs
from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import ComponentsError, InputError, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.core.values.strings import quoted
from talaia_rules.tobago import vocabulary
from talaia_rules.tobago.components import grid
from talaia_rules.tobago.components.grid import Land
from talaia_rules.tobago.components.track import Track, read_track, write_track
from talaia_rules.tobago.geography.cells import COMBINATIONS
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.geography.scenery_placement import SPACING, Need, has_room, suitable_ground
from talaia_rules.tobago.pieces import HIGHEST_GOLD, SCENERY, Clues, Piece, written

T = TypeVar("T")

MOST_CARDS: Final = 200
FACES: Final = ("A", "a", "B", "b", "C", "c")
_KEYS: Final = ("island", "faces", "clues", "gold", "volcano", "pieces")
_LIMITS: Final = {
    **dict.fromkeys(("huts", "palms", "statues", "crocodiles", "panthers"), (0, 4)),
    "curses": (0, 20),
    "amulets": (0, 100),
    "roses": (1, 50),
    "markers": (1, grid.MOST_CELLS),
}


@frozen
class Counts:
    """How many there are of each piece: roses for each player, and markers for each treasure."""

    huts: int
    palms: int
    statues: int
    crocodiles: int
    panthers: int
    curses: int
    amulets: int
    roses: int
    markers: int

    def of(self, piece: Piece) -> int:
        """The number of one kind of scenery or animal."""
        count: int = getattr(self, piece + "s")
        return count


@final
@frozen(init=False)
class Components:
    """The island, cards, volcano track and piece counts. Whatever is not given is our stand-in.

    The keywords and their values are those of a components file: `Components(gold="2 2 3 6")`.
    A mistake raises `ComponentsError`.
    """

    island: Island | None
    """A whole typed island, which is then used instead of the faces."""
    faces: FrozenMap[str, Land]
    clues: Clues
    gold: tuple[int, ...]
    volcano: Track
    pieces: Counts

    def __init__(self, /, **replaced: object) -> None:
        with located("", ComponentsError):
            given = reading.table(replaced, _KEYS, "component")
            if "island" in given and "faces" in given:
                raise InputError("give either a whole island or faces, not both")

            def read(key: str, reader: Callable[[object], T]) -> T:
                with located(key):
                    return reader(given[key] if key in given else _stand_ins()[key])

            self.__attrs_init__(
                read("island", grid.read_island) if "island" in given else None,
                freeze(_faces(_stand_ins()["faces"]) | read("faces", _faces)),
                read("clues", _clues),
                read("gold", _gold),
                read("volcano", read_track),
                Counts(**_counts(_stand_ins()["pieces"]) | read("pieces", _counts)),
            )
            # A test checks the built-in faces, which spares every command the work.
            if given.keys() & {"island", "faces", "pieces"}:
                self._check_islands()

    @classmethod
    def read(cls, data: object) -> Self:
        """Components from the data of a file; `None` gives the stand-ins."""
        if data is None:
            data = stand_ins()
        if isinstance(data, cls):
            return data
        with located("", ComponentsError):
            return cls(**reading.table(data, _KEYS, "component"))

    def island_for(self, faces: str) -> Island:
        """The island of one face of each section, as in `"AbC"`."""
        return grid.assemble(tuple(self.faces[face] for face in faces))

    def replaced(self) -> dict[str, Plain]:
        """What differs from the stand-ins, as plain data that `read` reads back."""
        ours = stand_ins()
        our_counts = attrs.asdict(ours.pieces)
        data: dict[str, Plain] = {
            "island": [] if self.island is None else grid.write_island(self.island),
            "faces": {
                name: grid.write_land(land) for name, land in self.faces.items() if land != ours.faces[name]
            },
            "clues": [str(clue) for clue in self.clues],
            "gold": written(self.gold),
            "volcano": write_track(self.volcano),
            "pieces": {
                name: count for name, count in attrs.asdict(self.pieces).items() if count != our_counts[name]
            },
        }
        return {key: value for key, value in data.items() if getattr(self, key) != getattr(ours, key)}

    def _check_islands(self) -> None:
        if self.island is not None:
            with located("island"):
                _check_playable(self.island, self.pieces)
            return
        for faces in COMBINATIONS:
            with located(Phrase("faces {faces}", faces=written(faces))):
                _check_playable(self.island_for(faces), self.pieces)


@cache
def stand_ins() -> Components:
    """The built-in components."""
    return Components()


def stand_in_parts(box: Components) -> list[str]:
    """Which of the island, clues, gold and volcano are still ours, in whole or in part."""
    ours = stand_ins()
    island = box.island is None and any(box.faces[name] == face for name, face in ours.faces.items())
    cards = [name for name in ("clues", "gold", "volcano") if getattr(box, name) == getattr(ours, name)]
    return ["island", *cards] if island else cards


@cache
def _stand_ins() -> Mapping[str, object]:
    from talaia_rules.core.spec_root import spec_root
    from talaia_rules.text.files import read_toml

    return read_toml(spec_root() / "tobago" / "components.toml")


def _check_playable(island: Island, counts: Counts) -> None:
    for terrain, cells in island.terrain.items():
        if not cells:
            raise InputError(
                Phrase("there is no {terrain}, but each terrain must have a largest area", terrain=terrain)
            )
    needs = {
        piece: Need(counts.of(piece), suitable_ground(island, piece, mountain_huts=False))
        for piece in SCENERY
    }
    for piece, need in needs.items():
        if not has_room(island, {piece: need}):
            among = Phrase("since no cell suits them")
            if need.cells:
                among = Phrase("among {cells}", cells=grid.located_cells(island, need.cells))
            raise InputError(
                Phrase(
                    "there is no room for {count} {piece}s at least {spacing} cells apart, {among}",
                    count=need.pieces,
                    piece=Phrase(piece.value),
                    spacing=SPACING,
                    among=among,
                )
            )
    if not has_room(island, needs):
        where = grid.located_cells(island, island.land)
        raise InputError(
            Phrase("there is no room for all the huts, palms and statues at once, among {where}", where=where)
        )


def _faces(value: object) -> dict[str, Land]:
    """Not `reading.table`, which ignores case."""
    if not isinstance(value, Mapping):
        raise InputError(Phrase("expected a table of faces, found {value}", value=quoted(value)))
    faces = {}
    for name, rows in value.items():
        if name not in FACES:
            raise InputError(
                Phrase(
                    "unknown face {name}; the faces are {allowed}",
                    name=quoted(name),
                    allowed=", ".join(FACES),
                )
            )
        with located(name):
            faces[name] = grid.read_face(rows)
    return faces


def _clues(value: object) -> Clues:
    def read(item: object) -> Clues:
        return vocabulary.clues(vocabulary.words(reading.text(item)))

    groups = [read(value)] if isinstance(value, str) else reading.listed(value, read, MOST_CARDS)
    return _deck(tuple(sorted(clue for group in groups for clue in group)))


def _gold(value: object) -> tuple[int, ...]:
    if not isinstance(value, Mapping):
        return _deck(tuple(sorted(vocabulary.each(vocabulary.gold, card_text(value)))))
    counts: dict[int, int] = {}
    for name, count in value.items():
        worth = reading.integer(name, 1, HIGHEST_GOLD)
        with located(str(worth)):
            if worth in counts:
                raise InputError("the value is given twice")
            counts[worth] = reading.integer(count, 0, MOST_CARDS)
    return _deck(tuple(worth for worth in sorted(counts) for _ in range(counts[worth])))


def card_text(value: object) -> str:
    """Cards of the gold deck as text, whether they were typed as text, as a number or as a list."""
    if isinstance(value, list | tuple):
        return " ".join(reading.listed(value, _one_card_text))
    return _one_card_text(value)


def _one_card_text(value: object) -> str:
    return value if isinstance(value, str) else str(reading.integer(value, 1, HIGHEST_GOLD))


def _deck(cards: tuple[T, ...]) -> tuple[T, ...]:
    if not 1 <= len(cards) <= MOST_CARDS:
        raise InputError(
            Phrase("a deck has 1 to {most_cards} cards, not {count}", most_cards=MOST_CARDS, count=len(cards))
        )
    return cards


def _counts(value: object) -> dict[str, int]:
    counts = {}
    for name, count in reading.table(value, _LIMITS, "piece").items():
        with located(name):
            counts[name] = reading.integer(count, *_LIMITS[name])
    return counts
