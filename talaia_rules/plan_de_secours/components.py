"""The box: the Direction tiles, the later Floors and the Dangers."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Final, Literal, TypeAlias, TypeVar, get_args

from attrs import Factory, field, frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import ComponentsError, located
from talaia_rules.core.reading import Plain
from talaia_rules.core.strings import quoted, suggestion
from talaia_rules.plan_de_secours import components_file as card_format
from talaia_rules.plan_de_secours.cards import Danger, Floor, PictogramCount
from talaia_rules.plan_de_secours.pieces import Tiles

T = TypeVar("T")
Part: TypeAlias = Literal["tiles", "floors", "dangers"]
PARTS: Final[tuple[Part, ...]] = get_args(Part)


@cache
def _our_file() -> Mapping[str, object]:
    from talaia_rules.core.spec_root import spec_root
    from talaia_rules.text.files import read_toml

    return read_toml(spec_root() / "plan-de-secours" / "components.toml")


def _read(part: Part, read: Callable[[object], T], value: object) -> T:
    with located(f"components: {part}", ComponentsError):
        return read(_our_file()[part] if value is None else value)


def _tiles(value: object) -> Tiles:
    return _read("tiles", card_format.read_tiles, value)


def _floors(value: object) -> tuple[Floor, ...]:
    return _read("floors", card_format.read_floors, value)


def _dangers(value: object) -> tuple[Danger, ...]:
    return _read("dangers", card_format.read_dangers, value)


@cache
def _our_parts() -> tuple[object, ...]:
    return _tiles(None), _floors(None), _dangers(None)


def _stand_ins(box: "Components") -> tuple[Part, ...]:
    given = (box.tiles, box.floors, box.dangers)
    return tuple(part for part, value, ours in zip(PARTS, given, _our_parts(), strict=True) if value == ours)


@frozen(cache_hash=True)
class Components:
    """The tiles and cards of one box, each part given as in a components file.

    A part that is left out is our stand-in, not the published one: `Components()` is all stand-ins.
    """

    tiles: Tiles = field(default=None, converter=_tiles)
    floors: tuple[Floor, ...] = field(default=None, converter=_floors)
    dangers: tuple[Danger, ...] = field(default=None, converter=_dangers)
    stand_ins: tuple[Part, ...] = field(default=Factory(_stand_ins, takes_self=True), init=False)
    """The parts that are still ours."""

    def __attrs_post_init__(self) -> None:
        """A card of one's own whose pictogram is on no tile is a slip. A stand-in card just never applies."""
        for part, cards in (("floors", self.floors), ("dangers", self.dangers)):
            for number, card in enumerate(() if part in self.stand_ins else cards, 1):
                if isinstance(card, PictogramCount | Danger) and card.pictogram not in self.pictograms:
                    raise ComponentsError(
                        f"components: {part}: item {number}: pictogram: no tile bears "
                        f"{quoted(card.pictogram)}; {suggestion(card.pictogram, self.pictograms)}"
                    )

    @property
    def pictograms(self) -> tuple[str, ...]:
        """The pictograms on the tiles, in alphabetical order."""
        return _pictograms(self.tiles)

    def own(self) -> dict[str, Plain]:
        """The parts that are not stand-ins, as the data of a components file."""
        data: dict[str, Plain] = {
            "tiles": card_format.write_tiles(self.tiles),
            "floors": [card_format.write_card(card) for card in self.floors],
            "dangers": [card_format.write_card(card) for card in self.dangers],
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
