"""Talaia in pictures."""

from collections.abc import Iterator, Sequence

from talaia_rules.core.actors import clockwise, replaced
from talaia_rules.core.game import State as State
from talaia_rules.core.game import View as View
from talaia_rules.core.values.evolve import evolve
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.pictures import Pictures, Scene, changed_scores
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.talaia import events
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.pictures import art, panels, seat_panels
from talaia_rules.talaia.kit.pictures.panels import Holding, Trick
from talaia_rules.talaia.moves import Play, PlayCard, PlayCorsair
from talaia_rules.talaia.pieces import CORSAIR, Card, IslandCard
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView
from talaia_rules.text.wording import Wording

_ABOUT_PRICES = ("market.", "corsair.", "trick.void", "letter.", "sale.", "game.")


class TalaiaPictures(Pictures[Talaia, TalaiaState, TalaiaView]):
    """Hands, tricks and price tracks."""

    colour = art.SEA

    def wording(self, lang: str = "en", names: Sequence[str] | None = None) -> Wording:
        return evolve(Wording.of(Talaia(), lang), names=tuple(names or ()))

    def table(self, view: TalaiaView, wording: Wording) -> list[Picture]:
        hand = [] if view.seat is None else seat_panels.hand(view, view.seat, wording)
        seats = seat_panels.players(view, [_holding(view, seat) for seat in range(len(view.scores))], wording)
        return _table(view, hand, seats, wording)

    def position(self, state: TalaiaState, wording: Wording) -> list[Picture]:
        view = state.view(None)
        return _table(view, [], panels.seats(view, _all_holdings(state), wording, with_tallies=True), wording)

    def setting(self, start: TalaiaState, scene: Scene[TalaiaView], wording: Wording) -> list[Picture]:
        view, after = scene.before, scene.after
        if view.phase == "deal":
            return []
        tallies = after.phase != "tricks" or (scene.refused is not None and 0 in view.smoke)
        seats = panels.seats(view, _all_holdings(start), wording, with_tallies=tallies)
        return [svg.captioned(seats, _stage(view, wording) if tallies else wording.say("pictures", "hands"))]

    def outcome(self, scene: Scene[TalaiaView], wording: Wording) -> list[Picture]:
        before, after = scene.before, scene.after
        shown = [panels.trick(trick, len(after.scores), wording) for trick in _tricks(scene)]
        settles_prices = any(
            isinstance(event, events.PriceMoved | events.TrickVoided) for event in scene.events
        )
        if settles_prices and scene.concerns(*_ABOUT_PRICES):
            shown.append(panels.prices(before.prices, after.prices, wording))
        return shown + changed_scores(scene, wording)

    def step(self, scene: Scene[TalaiaView], table: list[Picture], wording: Wording) -> list[Picture]:
        before, after = scene.before, scene.after
        players, (*kept, _, seats) = len(after.scores), table
        boards = [seat_panels.board(trick, before.leader, players, wording) for trick in _tricks(scene)]
        if _ends_sale(scene):
            sold = [event for event in scene.events if isinstance(event, events.CardSold)]
            boards = [seat_panels.sale(sold, players, wording)]
        if boards:
            kept = [panel for panel in kept if panel.kind != "board"]
        return [*boards, *kept, svg.widened(panels.prices(before.prices, after.prices, wording)), seats]

    def deserves_pause(self, scene: Scene[TalaiaView]) -> bool:
        ends_trick = any(isinstance(event, events.TrickWon | events.TrickVoided) for event in scene.events)
        return ends_trick or _ends_sale(scene)

    def cover(self, wording: Wording) -> Picture:
        cards: tuple[Card, ...] = (IslandCard.MA4, IslandCard.ME8, IslandCard.IB11, CORSAIR)
        fan = [
            svg.group(svg.group(art.card_face(card, wording), x=-30, y=-190), turn=13 * place - 19.5)
            for place, card in enumerate(cards)
        ]
        scene = svg.group(art.coast(), svg.group(*fan, x=462, y=312, scale=1.2))
        return Picture(640, 240, scene, wording.say("pictures", "cover"))


def _holding(view: TalaiaView, seat: int) -> Holding:
    """What this view shows of a seat's cards."""
    own = seat == view.seat
    stored = view.stored if own else CORSAIR if seat in view.letters else None
    return Holding(view.hand if own else (None,) * view.hand_sizes[seat], (stored,) * view.has_stored[seat])


def _all_holdings(state: TalaiaState) -> list[Holding]:
    return [_holding(state.view(seat), seat) for seat in range(state.game.players)]


def _stage(view: TalaiaView, wording: Wording) -> str:
    return wording.say("pictures", "stage", view.phase, round=view.round)


def _table(view: TalaiaView, hand: Sequence[Picture], seats: Picture, wording: Wording) -> list[Picture]:
    board = []
    if view.phase == "tricks":
        board.append(seat_panels.board(_on_table(view), view.leader, len(view.scores), wording))
    prices = panels.prices(view.prices, view.prices, wording)
    # The prices bear on every play, so they come first, where a phone shows them.
    return [*board, *hand, svg.widened(prices), svg.captioned(seats, _stage(view, wording))]


def _ends_sale(scene: Scene[TalaiaView]) -> bool:
    return scene.before.phase == "sale" and scene.after.phase != "sale"


def _on_table(view: TalaiaView) -> Trick:
    return Trick(tuple(zip(clockwise(view.leader, len(view.scores)), view.trick, strict=False)), view.trump)


def _tricks(scene: Scene[TalaiaView]) -> Iterator[Trick]:
    """The tricks that a scene touches. A finished one has left the view, so events rebuild it."""
    trick = _on_table(scene.before)
    for event in scene.events:
        match event:
            case events.CardPlayed():
                trick = _with(trick, event.seat, PlayCard(event.card))
            case events.CorsairPlayed():
                trick = _with(trick, event.seat, PlayCorsair(event.declaration))
            case events.FireLit():
                trick = evolve(_called(trick, fire=True), trump=event.island)
            case events.SmokeCalled():
                trick = _called(trick, smoke=True)
            case events.NewTrumpWeighed(counts=False):
                trick = evolve(trick, trump=None)
            case events.TrickWon() | events.TrickVoided():
                yield evolve(trick, winner=event.seat if isinstance(event, events.TrickWon) else None)
                lit = [
                    play.card.island for _, play in trick.plays if isinstance(play, PlayCard) and play.fire
                ]
                trick = Trick((), lit[0] if lit else trick.trump)
            case events.RoundBegan():
                trick = Trick((), None)
    match scene.refused:
        case (int(seat), PlayCard() | PlayCorsair() as play):
            trick = evolve(_with(trick, seat, play), last_is_refused=True)
    if trick.plays:
        yield trick


def _with(trick: Trick, seat: int, play: Play) -> Trick:
    return evolve(trick, plays=(*trick.plays, (seat, play)))


def _called(trick: Trick, *, fire: bool = False, smoke: bool = False) -> Trick:
    seat, play = trick.plays[-1]
    if not isinstance(play, PlayCard):
        return trick
    called: tuple[int, Play] = seat, PlayCard(play.card, play.fire or fire, play.smoke or smoke)
    return evolve(trick, plays=replaced(trick.plays, -1, called))
