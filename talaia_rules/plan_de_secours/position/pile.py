"""The pile as one line of text, from the bottom up."""

from talaia_rules.core import reading
from talaia_rules.core.actors import label
from talaia_rules.core.errors import NotationError, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.plan_de_secours.moves import turning
from talaia_rules.plan_de_secours.notation import angle_of, canonical_words, is_tile, tile_of
from talaia_rules.plan_de_secours.pieces import ANGLES, TURNED, Group, Laid, Pile, laid_on, shown_exit
from talaia_rules.plan_de_secours.rules.turns import allowed_angles


def parse_pile(text: str, players: int, pictograms: tuple[str, ...]) -> tuple[Pile, tuple[Group, ...]]:
    """The Directions and the groups in a pile, written from the bottom up."""
    entries: list[list[str]] = []
    for word in canonical_words(text, pictograms):
        if word == "LOST" or is_tile(word) or not entries:
            entries.append([])
        entries[-1].append(word)
    pile: list[Laid] = []
    groups: list[Group] = []
    for first, *rest in entries:
        if first == "LOST":
            groups.append(Group(len(pile), _group(rest, players)))
            continue
        with located(Phrase("tile {number}", number=len(pile) + 1)):
            tile, turned = tile_of(first), angle_of([word for word in rest if word != "MIRRORED"])
            if turned not in allowed_angles(pile[-1].tile if pile else None):
                raise NotationError("only a tile laid on a Repeat can be turned")
        pile.append(laid_on(pile, tile, turned, "MIRRORED" in rest))
    return tuple(pile), tuple(groups)


def _group(words: list[str], players: int) -> tuple[int, ...]:
    """The declarer, then the followers in the order in which they were asked."""
    if not words:
        raise NotationError('"lost" is followed by the declarer and any followers, as in "lost P2 P3"')
    seats = [reading.seat(word.capitalize(), players) for word in words]
    return tuple(sorted(seats, key=lambda seat: (seat - seats[0]) % players))


def write_pile(pile: Pile, groups: tuple[Group, ...]) -> str:
    """A pile from the bottom up, as `parse_pile` reads it."""
    entries = []
    for height, laid in enumerate(pile):
        in_line = shown_exit(pile[:height])
        turned = next(angle for angle in ANGLES if TURNED[in_line][angle] is laid.facing)
        entries.append(f"{laid.tile}{turning(turned)}{' mirrored' * laid.mirrored}")
    for group in reversed(groups):
        entries.insert(group.after, f"lost {' '.join(map(label, group.seats))}")
    return ", ".join(entries)
