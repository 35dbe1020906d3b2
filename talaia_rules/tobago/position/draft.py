"""A typed position while it is being read."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, TypeVar, cast, get_args

from attrs import define, field

from talaia_rules.core.errors import InputError, at, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import Key, Typed
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.strings import quoted
from talaia_rules.tobago.phases import PhaseName, Stage
from talaia_rules.tobago.position import keys

T = TypeVar("T")

STAGES: Final[tuple[Stage, ...]] = get_args(Stage)
_LONGEST_KEPT: Final = 2_000
_READ_FROM_STAGE: Final[dict[Stage, tuple[Key[object], ...]]] = {
    "scenery": (keys.ISLAND, keys.HUTS, keys.PALMS, keys.STATUES, keys.TRIBES),
    "explorers": (keys.GOLD_DECK, keys.EXPLORERS),
    "opening": (keys.DECK, keys.DISCARDS, keys.HANDS, keys.TRAILS, keys.SEAT),
    "animals": (keys.CROCODILES, keys.PANTHERS),
}


@define
class Draft:
    """A typed position, and which of its keys have been read.

    During the set-up, a key is read only once the set-up has come to it. A key that is never read follows
    from the others, so `check_the_rest` checks that it agrees with them.
    """

    typed: Typed
    phase: PhaseName
    stage: Stage | None
    """How far the set-up has got, or `None` once it is done."""
    used: set[str] = field(factory=set)

    def has_reached(self, stage: Stage) -> bool:
        """Whether the set-up has come to this stage, or passed it."""
        return self.stage is None or STAGES.index(self.stage) >= STAGES.index(stage)

    def __contains__(self, key: Key[object]) -> bool:
        return key.name in self.typed.entries and (
            self.stage is None
            or any(key in free and self.has_reached(stage) for stage, free in _READ_FROM_STAGE.items())
        )

    def get(self, key: Key[T], default: T) -> T:
        """The value of `key`; or `default` if it is left out, or the set-up has not come to it."""
        if key not in self:
            return default
        self.used.add(key.name)
        return _read(key, self.typed.entries[key.name], self.typed.players)

    def need(self, key: Key[T | None]) -> T:
        """The value of a key that the phase cannot do without."""
        if (value := self.get(key, None)) is None:
            raise InputError(
                Phrase('{key}: this is needed in the phase "{phase}"', key=key.name, phase=self.phase)
            )
        return value

    def check_the_rest(self, write: Callable[[], dict[str, Plain]]) -> None:
        """Refuse any key that was not read, unless it has the value that `write` gives it."""
        unread = self.typed.entries.keys() - self.used
        position = write() if unread else {}
        for key in [key for key in keys.KEYS if key.name in unread]:
            due, given = position.get(key.name, ""), self.typed.entries[key.name]
            if isinstance(due, (str, int)) and type(given) is type(due) and given == due:
                continue
            if _read(key, given, self.typed.players) != _read(key, due, self.typed.players):
                cause = Phrase(
                    'with the other keys, in the phase "{phase}", this must be {due}',
                    phase=position["phase"],
                    due=quoted(due),
                )
                raise InputError(at(key.name, cause))


def _read(key: Key[T], value: object, players: int) -> T:
    """A short text, or a list of them, is read only once: a search reads many positions that are alike."""
    items = value if type(value) is list else [value]
    texts = [item for item in items if type(item) is str]
    if len(texts) == len(items) and sum(map(len, texts)) <= _LONGEST_KEPT:
        return cast(T, _read_once(key.name, key.read, tuple(texts), items is value, players))
    with located(key.name):
        return key.read(value, players)


@lru_cache(maxsize=1024)
def _read_once(
    name: str, read: Callable[[object, int], object], texts: tuple[str, ...], is_list: bool, players: int
) -> object:
    with located(name):
        return read(list(texts) if is_list else texts[0], players)
