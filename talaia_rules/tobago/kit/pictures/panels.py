"""What lies beside Tobago's island: the clues, the players' goods, a sharing, and the map's key."""

from collections.abc import Collection, Sequence

from talaia_rules.kit import svg
from talaia_rules.kit.svg import GREY, INK, Picture, Shape, group, text
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.geography.cells import Direction
from talaia_rules.tobago.kit.pictures import art, island_map
from talaia_rules.tobago.pieces import TREASURES, Clues, Piece, Terrain, Treasure
from talaia_rules.tobago.view import SharingView, TobagoView

_WIDTH = 270


def treasures(view: TobagoView, wording: Wording, only: Collection[Treasure] = TREASURES) -> Picture:
    """Each treasure's clues, oldest first, with the roses on them."""
    shapes, said, y = [], [], 0
    for trail in (trail for trail in view.treasures if trail.treasure in only):
        key = "treasure" if trail.clues else "free-treasure"
        heading = wording.say("pictures", key, number=trail.treasure.number, count=len(trail.sites))
        shapes.append(group(art.marker(trail.treasure), x=7, y=y + 8, scale=1.3))
        shapes.append(text(19, y + 13, heading, 13, "start", bold=True, within=_WIDTH - 20))
        said.append(f"{heading}.")
        y += 19
        for laid in trail.clues:
            clue, room = wording.word(laid.clue), _WIDTH - 32 - 17 * len(laid.roses)
            shapes.append(svg.rect(18, y, _WIDTH - 18, 19, rx=3, fill=svg.WASH, stroke=svg.RULE))
            shapes.append(text(24, y + 14, clue, 13, "start", within=room))
            shapes += [
                _rose(seat, 32 + room + 17 * place + 6, y + 9.5) for place, seat in enumerate(laid.roses)
            ]
            said.append(wording.say("pictures", "laid", clue=clue, seats=laid.roses))
            y += 21
        y += 5
    picture = Picture(_WIDTH, y - 5, group(*shapes), " ".join(said))
    return svg.captioned(picture, wording.say("pictures", "treasures"))


def _rose(seat: int, x: float, y: float) -> Shape:
    return group(art.explorer(seat), x=x, y=y, scale=0.75)


def players(view: TobagoView, hands: Sequence[Clues | None], wording: Wording) -> Picture:
    """Each seat's gold, amulets and roses, and its clues unless its hand is `None`."""
    shapes, said, y = [], [], 0
    for seat, (player, hand) in enumerate(zip(view.players, hands, strict=True)):
        goods = wording.say(
            "pictures", "goods", gold=view.scores[seat], amulets=player.amulets, roses=player.roses
        )
        lines = svg.wrapped(goods, 12, _WIDTH - 32)
        if player.gold:
            lines += svg.wrapped(wording.say("pictures", "gold-cards", cards=player.gold), 12, _WIDTH - 32)
        if hand:
            lines += svg.wrapped(
                wording.say("pictures", "hand", clues=" · ".join(map(wording.word, hand))), 12, _WIDTH - 32
            )
        flags = {"totem": seat == view.totem, "loses-turn": player.loses_turn}
        name = " · ".join(
            [wording.actor(seat), *(wording.say("pictures", key) for key, on in flags.items() if on)]
        )
        shapes += [_rose(seat, 20, y + 9), text(32, y + 14, name, 14, "start", bold=True, within=_WIDTH - 32)]
        if seat in view.to_act or seat in view.winners:
            shapes.append(svg.star(4, y + 9, 7) if view.winners else svg.pointer(4, y + 9))
        shapes += [
            text(32, y + 29 + 14 * row, line, 12, "start", fill=GREY) for row, line in enumerate(lines)
        ]
        said.append(f"{name}. {' '.join(lines)}")
        y += 24 + 14 * len(lines)
    stage = wording.say("pictures", "round" if view.to_act else "over", round=view.round)
    return svg.captioned(Picture(_WIDTH, y - 5, group(*shapes), " ".join(said)), stage)


def sharing(shared: SharingView, wording: Wording) -> Picture:
    """The cards of a treasure, and the roses that wait for them."""
    cards = [*shared.shown, *[None] * shared.pile_size]
    pitch = min(29, (_WIDTH - 26) / max(1, len(cards) - 1))
    shapes = [group(art.gold_card(card), x=pitch * place) for place, card in enumerate(cards)]
    y = 42 if cards else 0
    roses = wording.say("pictures", "queue")
    shapes.append(text(0, y + 11, roses, 12, "start", within=_WIDTH, fill=GREY))
    pitch = min(19, (_WIDTH - 16) / max(1, len(shared.queue)))
    shapes += [_rose(seat, 8 + pitch * place, y + 26) for place, seat in enumerate(shared.queue)]
    alt = wording.say("pictures", "shared", shown=shared.shown, hidden=shared.pile_size, seats=shared.queue)
    y += 36
    if shared.looked:
        pitch = min(29, (_WIDTH - 26) / len(shared.looked))
        shapes.append(text(0, y + 13, wording.say("pictures", "looked"), 12, "start", fill=GREY))
        shapes += [
            group(art.gold_card(card), x=pitch * place, y=y + 19) for place, card in enumerate(shared.looked)
        ]
        alt += f" {wording.say('pictures', 'looked')} {wording.word(shared.looked)}."
        y += 56
    width = min(
        _WIDTH,
        max(29 * len(cards), 29 * len(shared.looked), 19 * len(shared.queue), svg.text_width(roses, 12)),
    )
    caption = wording.say("pictures", "sharing", number=shared.treasure.number)
    return svg.captioned(Picture(width, y, group(*shapes), alt), caption)


def key(wording: Wording) -> list[Picture]:
    """What each terrain and each piece looks like."""
    terrains = {str(terrain): group(island_map.hexagon(terrain), scale=0.8) for terrain in Terrain}
    terrains["ocean"] = group(island_map.hexagon(None), scale=0.8)
    pieces = {str(piece): shape for piece, shape in art.PIECES.items()}
    pieces |= {str(Piece.STATUE): art.statue(Direction.E), str(Piece.EXPLORER): art.explorer(0)}
    pieces |= {"amulet": art.AMULET, "marker": group(art.marker(Treasure.T1), scale=1.3)}
    return [_labelled(terrains, 4, wording), _labelled(pieces, 5, wording)]


def _labelled(shapes: dict[str, Shape], in_a_row: int, wording: Wording) -> Picture:
    names = [wording.say("pictures", "key", name) for name in shapes]
    cells = [
        group(
            shape,
            text(0, 32, name, 12, within=64, fill=INK),
            x=66 * (place % in_a_row + 0.5),
            y=19 + 60 * (place // in_a_row),
        )
        for place, (shape, name) in enumerate(zip(shapes.values(), names, strict=True))
    ]
    alt = wording.say("pictures", "key-of", names=names)
    return Picture(66 * in_a_row, 60 * -(-len(cells) // in_a_row) - 4, group(*cells), alt)
