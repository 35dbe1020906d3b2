"""A set of cells that is quick to combine with another."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import compress
from typing import Final, final

from attrs import frozen

from talaia_rules.tobago.geography.cells import Cell, Cells


@final
@frozen(init=False, repr=False, eq=False)
class CellSet:
    """An immutable set of cells, such as `CellSet([Cell.A2, Cell.B3])`.

    It has `in`, `len`, `&`, `|`, `-` and `<=` as a `frozenset` does, and yields its cells in order.
    """

    _mask: int

    def __init__(self, cells: Iterable[Cell] = ()) -> None:
        mask = 0
        for cell in cells:
            mask |= cell.bit
        _set_mask(self, mask)

    def __contains__(self, cell: Cell | None) -> bool:
        return cell is not None and self._mask & cell.bit != 0

    def __iter__(self) -> Iterator[Cell]:
        return iter(_cells(self._mask))

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __bool__(self) -> bool:
        return self._mask != 0

    def __and__(self, other: "CellSet") -> "CellSet":
        shared = self._mask & other._mask
        return self if shared == self._mask else from_mask(shared)

    def __or__(self, other: "CellSet") -> "CellSet":
        return from_mask(self._mask | other._mask) if other._mask else self

    def __sub__(self, other: "CellSet") -> "CellSet":
        shared = self._mask & other._mask
        return from_mask(self._mask - shared) if shared else self

    def __le__(self, other: "CellSet") -> bool:
        return self._mask & other._mask == self._mask

    def isdisjoint(self, other: "CellSet") -> bool:
        """Whether the two sets have no cell in common."""
        return not self._mask & other._mask

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CellSet) and self._mask == other._mask

    def __hash__(self) -> int:
        return hash(self._mask)

    def __repr__(self) -> str:
        return f"CellSet({list(self)})"


# The slot's own setter is the quickest way into a frozen instance.
_set_mask: Final = vars(CellSet)["_mask"].__set__
_ALL: Final = tuple(Cell)
_DIGITS_AS_FLAGS: Final = bytes.maketrans(b"01", b"\0\1")
NO_CELLS: Final = CellSet()


@lru_cache(maxsize=16_384)
def from_mask(mask: int) -> CellSet:
    """The set of the cells whose `bit`s add up to `mask`."""
    cells = object.__new__(CellSet)
    _set_mask(cells, mask)
    return cells


@cache
def only(cell: Cell) -> CellSet:
    """The set of one cell."""
    return CellSet([cell])


def mask_of(cells: CellSet) -> int:
    """The sum of the cells' `bit`s."""
    return cells._mask


def union(sets: Iterable[CellSet]) -> CellSet:
    """The cells that are in any of the sets."""
    mask = 0
    for cells in sets:
        mask |= cells._mask
    return from_mask(mask)


def splits(cells: CellSet, other: CellSet) -> bool:
    """Whether some of the cells are in the other set, but not all."""
    return 0 != cells._mask & other._mask != cells._mask


def count_shared(cells: CellSet, other: CellSet) -> int:
    """`len(cells & other)`, without making that set."""
    return (cells._mask & other._mask).bit_count()


def first(cells: CellSet) -> Cell:
    """The first of some cells, of which there is at least one."""
    return _ALL[(cells._mask & -cells._mask).bit_length() - 2]


def listed(cells: CellSet) -> Cells:
    """The cells as a tuple, in order, which is how views and events hold them."""
    return _cells(cells._mask)


@lru_cache(maxsize=1024)
def unlisted(cells: Cells) -> CellSet:
    """The set that `listed` gave this tuple for. Views repeat their tuples from move to move."""
    return CellSet(cells)


@lru_cache(maxsize=8192)
def _cells(mask: int) -> Cells:
    lowest_first = f"{mask >> 1:b}"[::-1]
    return tuple(compress(_ALL, lowest_first.encode().translate(_DIGITS_AS_FLAGS)))
