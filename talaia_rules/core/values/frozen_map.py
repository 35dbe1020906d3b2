"""A mapping that can sit inside a frozen value."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from types import MappingProxyType
from typing import Final, TypeVar

from attrs import frozen

K = TypeVar("K")
T = TypeVar("T")
V = TypeVar("V", covariant=True)


@frozen(init=False, repr=False, eq=False)
class FrozenMap(Mapping[K, V]):
    """A small, immutable, hashable mapping. It keeps its order, and equals any mapping with its items."""

    _items: MappingProxyType[K, V]

    def __init__(self, pairs: Iterable[tuple[K, V]] = ()) -> None:
        _set_items(self, MappingProxyType(dict(pairs)))

    @property
    def pairs(self) -> tuple[tuple[K, V], ...]:
        """The items, in order."""
        return tuple(self._items.items())

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    # Mapping's own would look each key up again.
    def items(self) -> ItemsView[K, V]:
        return self._items.items()

    def values(self) -> ValuesView[V]:
        return self._items.values()

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenMap, (self.pairs,)

    def __repr__(self) -> str:
        return f"FrozenMap({dict(self._items)!r})"


_set_items: Final = vars(FrozenMap)["_items"].__set__


def freeze(mapping: Mapping[K, V]) -> FrozenMap[K, V]:
    """An immutable copy of `mapping`."""
    made: FrozenMap[K, V] = object.__new__(FrozenMap)
    _set_items(made, MappingProxyType({**mapping}))
    return made


def thaw(mapping: FrozenMap[K, T]) -> dict[K, T]:
    """A copy of `mapping` that can be changed, and is quicker to read."""
    return mapping._items.copy()
