"""Completing a pile to a position and its last moves, so that the real reveal judges it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from talaia_rules.core.actors import label
from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.kit.asking.questions import Replay, Seats
from talaia_rules.plan_de_secours.cards import Effect, PictogramCount
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit.questions.reading import SeenLost, SeenTile
from talaia_rules.plan_de_secours.moves import LOST, PASS, PlayTile
from talaia_rules.plan_de_secours.pieces import Tile
from talaia_rules.plan_de_secours.rules.rounds import dangers_fired
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.table import Following, Playing, Table

Entry = Tile | list[int]
"""A Direction, or the seats of a group of Lost tiles."""


def significant_pictograms(game: PlanDeSecours, table: Table) -> set[str]:
    """The pictograms that a card in force counts, or that mirror a tile. A house may count any."""
    if game.house is not None:
        return set(game.components.pictograms)
    counted = {floor.pictogram for floor in table.floors if isinstance(floor, PictogramCount)}
    return counted | {card.pictogram for card in table.dangers if card.effect is Effect.MIRROR}


def entries(
    game: PlanDeSecours, table: Table, pile: Sequence[SeenTile | SeenLost], seats: Seats
) -> list[Entry]:
    """The pile with real tiles and seats. A pictogram that is left out is one that changes nothing."""
    named = [Tile(f"{s.direction}-{s.pictogram}") for s in pile if isinstance(s, SeenTile) and s.pictogram]
    significant = significant_pictograms(game, table)
    spare = sorted((Counter(game.components.tiles) - Counter(named)).elements(), key=len)
    found: list[Entry] = []
    for seen in pile:
        if isinstance(seen, SeenTile):
            found.append(named.pop(0) if seen.pictogram else _unmarked(seen.direction, spare, significant))
            continue
        seat = seats.seat(seen.who) if seen.who else seats.anybody()
        if found and isinstance(found[-1], list) and seen.follows is not False:
            found[-1].append(seat)
        else:
            found.append([seat])
    return found


def _unmarked(direction: str, spare: list[Tile], significant: set[str]) -> Tile:
    alike = [tile for tile in spare if tile.direction == direction]
    if not alike:
        raise InputError(Phrase("the position uses more {tile} tiles than the box has", tile=direction))
    if not (plain := [tile for tile in alike if tile.pictogram not in significant]):
        raise InputError(
            Phrase("the answer depends on the pictograms: write them, as in {tile}", tile=alike[0])
        )
    spare.remove(plain[0])
    return plain[0]


def played_out(
    game: PlanDeSecours, table: Table, facts: Mapping[str, Plain], pile: Sequence[Entry], mirrored: set[int]
) -> Replay[PlanDeSecoursState]:
    """The pile lies on the table but for the move that ends the round, which is then played.

    Only that move's player holds a tile, so the round ends there even if several Lost tiles are still held.
    `mirrored` has the places in `pile` of the tiles that are said to be mirrored.
    """
    holders, cut = list(range(game.players)), len(pile) - 1
    for place, entry in enumerate(pile):
        still_in = [seat for seat in holders if not (isinstance(entry, list) and seat in entry)]
        is_repeated = isinstance(entry, list) and len(holders) - len(still_in) < len(entry)
        if len(still_in) < 2 or is_repeated or place == cut:
            cut = place
            break
        holders = still_in
    mirrored = mirrored | _mirrored_by_dangers(table, pile)
    last = pile[cut]
    tiles = Counter(game.components.tiles) - Counter(e for e in pile[:cut] if isinstance(e, Tile))
    seat, hand = (holders[0], last) if isinstance(last, Tile) else (last[0], min(tiles, default=""))
    seat = seat if seat in holders else holders[0]
    words = [
        f"{entry}{' mirrored' * (place in mirrored)}"
        if isinstance(entry, Tile)
        else " ".join(["lost", *map(label, entry)])
        for place, entry in enumerate(pile[:cut])
    ]
    hands = [str(hand) if other == seat else "" for other in range(game.players)]
    position: dict[str, Plain] = {
        **facts,
        "pile": " ".join(words),
        "hands": hands,
        "deck": "",
        "turn": label(seat),
    }
    replay = Replay(game, position | ({"mirror": True} if cut in mirrored else {}))
    for entry in pile[cut:]:
        if isinstance(entry, Tile):
            replay.play(seat, PlayTile(entry))
        else:
            _declare(replay, entry)
    while isinstance(phase := replay.state.phase, Playing) and not replay.refusal:
        replay.play(phase.seat, PASS)
    return replay


def _declare(replay: Replay[PlanDeSecoursState], group: list[int]) -> None:
    declarer, *followers = group
    replay.play(declarer, LOST)
    while isinstance(phase := replay.state.phase, Following) and not replay.refusal:
        replay.play(phase.seat, LOST if phase.seat in followers else PASS)
        followers = [seat for seat in followers if seat != phase.seat]
    for seat in followers:
        replay.play(seat, LOST)


def _mirrored_by_dangers(table: Table, pile: Sequence[Entry]) -> set[int]:
    tiles = [(place, entry) for place, entry in enumerate(pile) if isinstance(entry, Tile)]
    return {
        place
        for (_, before), (place, _) in pairwise(tiles)
        if any(card.effect is Effect.MIRROR for card in dangers_fired(table.dangers, before))
    }
