"""What lies beside Tobago's island: the clues, the players' goods, a sharing, and the map's key."""

from collections.abc import Collection, Sequence
from itertools import count

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture, Shape, group, text
from talaia_rules.kit.drawing.targets import box, target
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.geography.cells import Direction
from talaia_rules.tobago.kit.pictures import art, island_map
from talaia_rules.tobago.pieces import TREASURES, Card, Clues, Piece, Terrain, Treasure
from talaia_rules.tobago.view import SharingView, TobagoView

_WIDTH = 270


def treasures(
    view: TobagoView, wording: Wording, only: Collection[Treasure] = TREASURES, width: int = _WIDTH
) -> Picture:
    """Each treasure's clues, oldest first, with the roses on them."""
    shapes, said, y = [], [], 3
    for trail in (trail for trail in view.treasures if trail.treasure in only):
        key = "treasure" if trail.clues else "free-treasure"
        heading = wording.say("pictures", key, number=trail.treasure.number, count=len(trail.sites))
        bar = [
            svg.rect(3, 0, width - 6, 30, rx=5, fill=art.JUNGLE),
            group(art.marker(trail.treasure), x=19, y=15, scale=1.7),
            text(35, 20, heading, 14, "start", bold=True, within=width - 44, fill=svg.WHITE),
        ]
        shapes.append(
            group(target(f"treasure:{trail.treasure}", heading, box(3, 0, width - 6, 30), *bar), y=y)
        )
        said.append(f"{heading}.")
        y, numbers = y + 34, count(1)
        for laid in trail.clues:
            clue, room = wording.word(laid.clue), width - 36 - 28 * len(laid.roses)
            shapes.append(svg.rect(18, y, width - 21, 26, rx=3, fill=svg.WASH, stroke=svg.RULE))
            shapes.append(text(24, y + 17.5, clue, 13, "start", within=room))
            for place, (seat, number) in enumerate(zip(laid.roses, numbers, strict=False)):
                name = wording.say("prompt", "rose", number=number, treasure=trail.treasure, seat=seat)
                rose = target(
                    f"rose:{trail.treasure}-{number}", name, box(-10, -10, 20, 20), art.explorer(seat)
                )
                shapes.append(group(rose, x=45 + room + 28 * place, y=y + 13))
            said.append(wording.say("pictures", "laid", clue=clue, seats=laid.roses))
            y += 28
        y += 5
    picture = Picture(width, y - 6, group(*shapes), " ".join(said))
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
        shapes += [_rose(seat, 20, y + 9), svg.label(32, y + 14, name, 14, bold=True, within=_WIDTH - 32)]
        if seat in view.to_act or seat in view.winners:
            shapes.append(svg.star(4, y + 9, 7) if view.winners else svg.pointer(4, y + 9))
        shapes += [svg.label(32, y + 29 + 14 * row, line, 12, faint=True) for row, line in enumerate(lines)]
        said.append(f"{name}. {' '.join(lines)}")
        y += 24 + 14 * len(lines)
    stage = wording.say("pictures", "round" if view.to_act else "over", round=view.round)
    return svg.captioned(Picture(_WIDTH, y - 5, group(*shapes), " ".join(said)), stage)


def supplies(view: TobagoView, wording: Wording) -> Picture:
    """The gold still in the deck, which times the game, the amulets in reserve, and the volcano."""
    said = [wording.say("prompt", "supplies", gold=view.gold_deck_size, amulets=view.reserve)]
    if view.volcano:
        said.append(wording.say("prompt", "volcano", tile=view.volcano.tile, effect=view.volcano.effect))
    lines = [line for sentence in said for line in svg.wrapped(sentence, 13, svg.PANEL)]
    shapes = [svg.label(0, 12 + 17 * row, line) for row, line in enumerate(lines)]
    return Picture(svg.PANEL, 17 * len(lines), group(*shapes), " ".join(said))


def sharing(
    shared: SharingView, wording: Wording, *, on_offer: bool = False, then: Sequence[Card] = ()
) -> Picture:
    """The cards of a treasure, with a frame round one that is `on_offer`, and the roses that wait.

    `then` are the cards that an example goes on to turn up.
    """
    shown, hidden = (*shared.shown, *then), shared.pile_size - len(then)
    cards = [*shown, *[None] * hidden]
    pitch = min(29, (_WIDTH - 26) / max(1, len(cards) - 1))
    shapes = [group(art.gold_card(card), x=pitch * place) for place, card in enumerate(cards)]
    if on_offer:
        shapes.append(svg.stroke(box(pitch * (len(shared.shown) - 1), 0, 26, 36, 1.5), "#d9480f", 2.5))
    y = 42 if cards else 0
    roses = wording.say("pictures", "queue")
    shapes.append(svg.label(0, y + 11, roses, 12, within=_WIDTH, faint=True))
    pitch = min(19, (_WIDTH - 16) / max(1, len(shared.queue)))
    shapes += [_rose(seat, 8 + pitch * place, y + 26) for place, seat in enumerate(shared.queue)]
    alt = wording.say("pictures", "shared", shown=shown, hidden=hidden, seats=shared.queue)
    y += 36
    if shared.looked:
        pitch = min(29, (_WIDTH - 26) / len(shared.looked))
        shapes.append(svg.label(0, y + 13, wording.say("pictures", "looked"), 12, faint=True))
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
            svg.label(0, 32, name, 12, "middle", within=64),
            x=66 * (place % in_a_row + 0.5),
            y=19 + 60 * (place // in_a_row),
        )
        for place, (shape, name) in enumerate(zip(shapes.values(), names, strict=True))
    ]
    alt = wording.say("pictures", "key-of", names=names)
    return Picture(66 * in_a_row, 60 * -(-len(cells) // in_a_row) - 4, group(*cells), alt, "key")
