"""A mapping that can sit inside a frozen value."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import TypeVar

from attrs import frozen

K = TypeVar("K")
T = TypeVar("T")
V = TypeVar("V", covariant=True)


@frozen(repr=False, eq=False)
class FrozenMap(Mapping[K, V]):
    """A small, immutable, hashable mapping. It keeps its order, and equals any mapping with its items."""

    pairs: tuple[tuple[K, V], ...] = ()

    def __getitem__(self, key: K) -> V:
        for known, value in self.pairs:
            if known == key:
                return value
        raise KeyError(key)

    def __iter__(self) -> Iterator[K]:
        return iter([key for key, _ in self.pairs])

    # Mapping's own would search for each key again.
    def items(self) -> ItemsView[K, V]:
        return dict(self.pairs).items()

    def values(self) -> ValuesView[V]:
        return dict(self.pairs).values()

    def __len__(self) -> int:
        return len(self.pairs)

    def __hash__(self) -> int:
        return hash(frozenset(self.pairs))

    def __repr__(self) -> str:
        return f"FrozenMap({dict(self.pairs)!r})"


def freeze(mapping: Mapping[K, V]) -> FrozenMap[K, V]:
    """An immutable copy of `mapping`."""
    return FrozenMap(tuple(mapping.items()))


def with_item(mapping: FrozenMap[K, T], key: K, value: T) -> FrozenMap[K, T]:
    """A copy of `mapping` with one value changed or added."""
    items = dict(mapping.pairs)
    items[key] = value
    return FrozenMap(tuple(items.items()))
