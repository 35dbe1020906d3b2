"""The box: the Direction tiles, the later Floors and the Dangers."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Final, Literal, TypeAlias, TypeVar, get_args

from attrs import field, frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import ComponentsError, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.core.values.strings import quoted, suggestion
from talaia_rules.plan_de_secours.cards import Danger, Floor, PictogramCount
from talaia_rules.plan_de_secours.components_file import (
    TypedNames,
    kind_of,
    read_dangers,
    read_floors,
    read_tiles,
    write_card,
    write_tiles,
)
from talaia_rules.plan_de_secours.pieces import Tiles

T = TypeVar("T")
Part: TypeAlias = Literal["tiles", "floors", "dangers"]
PARTS: Final[tuple[Part, ...]] = get_args(Part)


@cache
def _our_file() -> Mapping[str, object]:
    from talaia_rules.core.spec_root import spec_root
    from talaia_rules.text.files import read_toml

    return read_toml(spec_root() / "plan-de-secours" / "components.toml")


def _read(part: Part, read: Callable[[object, TypedNames], T], value: object, names: TypedNames) -> T:
    with located("components", ComponentsError), located(part):
        return read(_our_file()[part] if value is None else value, names)


@cache
def _our_parts() -> Mapping[Part, tuple[object, ...]]:
    return {
        "tiles": _read("tiles", read_tiles, None, {}),
        "floors": _read("floors", read_floors, None, {}),
        "dangers": _read("dangers", read_dangers, None, {}),
    }


@frozen(init=False)
class Components:
    """The tiles and cards of one box, each part given as in a components file.

    A part that is left out is our stand-in, not the published one: `Components()` is all stand-ins.
    """

    tiles: Tiles
    floors: tuple[Floor, ...]
    dangers: tuple[Danger, ...]
    stand_ins: tuple[Part, ...] = field(init=False)
    """The parts that are still ours."""
    _typed_names: FrozenMap[tuple[str, str], str] = field(init=False, repr=False)

    def __init__(self, tiles: object = None, floors: object = None, dangers: object = None) -> None:
        names: dict[Part, TypedNames] = {part: {} for part in PARTS}
        self.__attrs_init__(
            _read("tiles", read_tiles, tiles, names["tiles"]),
            _read("floors", read_floors, floors, names["floors"]),
            _read("dangers", read_dangers, dangers, names["dangers"]),
        )
        stand_ins = tuple(part for part in PARTS if getattr(self, part) == _our_parts()[part])
        object.__setattr__(self, "stand_ins", stand_ins)
        object.__setattr__(self, "_typed_names", freeze(self._names_to_show(names)))
        self._check_pictograms()

    def _names_to_show(self, names: Mapping[Part, TypedNames]) -> TypedNames:
        """The typed names, but for our own cards and those named after their kind, which are translated."""
        shown = dict(ChainMap(*(names[part] for part in PARTS if part not in self.stand_ins)))
        ours = (*_our_parts()["floors"], *_our_parts()["dangers"])
        for card in (*self.floors, *self.dangers):
            if shown.get(("card", card.name)) == card.name and (card in ours or card.name == kind_of(card)):
                del shown["card", card.name]
        return {
            (style, name): typed
            for (style, name), typed in shown.items()
            if style == "card" or name in self.pictograms
        }

    def _check_pictograms(self) -> None:
        """A card of one's own whose pictogram is on no tile is a slip. A stand-in card just never applies."""
        for part, cards in (("floors", self.floors), ("dangers", self.dangers)):
            for number, card in enumerate(() if part in self.stand_ins else cards, 1):
                if isinstance(card, PictogramCount | Danger) and card.pictogram not in self.pictograms:
                    raise ComponentsError(
                        Phrase(
                            "components: {part}: item {number}: pictogram: no tile bears {name}; {hint}",
                            part=part,
                            number=number,
                            name=quoted(card.pictogram),
                            hint=suggestion(card.pictogram, self.pictograms),
                        )
                    )

    @property
    def pictograms(self) -> tuple[str, ...]:
        """The pictograms on the tiles, in alphabetical order."""
        return _pictograms(self.tiles)

    def own(self) -> dict[str, Plain]:
        """The parts that are not stand-ins, as the data of a components file."""
        data: dict[str, Plain] = {
            "tiles": write_tiles(self.tiles, self._typed_names),
            "floors": [write_card(card, self._typed_names) for card in self.floors],
            "dangers": [write_card(card, self._typed_names) for card in self.dangers],
        }
        return {part: value for part, value in data.items() if part not in self.stand_ins}


@lru_cache(maxsize=16)
def _pictograms(tiles: Tiles) -> tuple[str, ...]:
    return tuple(sorted({tile.pictogram for tile in tiles} - {""}))


@cache
def _built_in() -> Components:
    return Components()


def as_components(value: object) -> Components:
    """Components from themselves, from the data of a components file, or from `None` for our stand-ins."""
    if value is None:
        return _built_in()
    if isinstance(value, Components):
        return value
    with located("components", ComponentsError):
        parts = reading.table(value, PARTS)
    return Components(parts.get("tiles"), parts.get("floors"), parts.get("dangers"))
