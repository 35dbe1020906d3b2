"""Plan de Secours in pictures."""

from collections.abc import Sequence

from attrs import evolve

from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.pictures import Pictures, Scene, changed_scores
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.kit.geometry import Geometry
from talaia_rules.plan_de_secours.cards import HouseFloor
from talaia_rules.plan_de_secours.events import (
    FacingChosen,
    FollowAnswered,
    LostDeclared,
    PathRevealed,
    TilePlayed,
)
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit.pictures import art, panels, seat_panels
from talaia_rules.plan_de_secours.pieces import NORTH, Group, Laid, Tile
from talaia_rules.plan_de_secours.rules.reveal import true_path
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.table import Layout, layout_of
from talaia_rules.plan_de_secours.view import PlanDeSecoursView
from talaia_rules.text.wording import Wording

_COVER_PATH = ("R", "S-ghost", "L", "S", "R-candle", "S", "R-bat", "S-rat")
_ABOUT_SCORES = ("setup.", "lost.", "round.", "score.", "game.")


class PlanDeSecoursPictures(Pictures[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """The hands, the pile and the revealed path."""

    colour = art.PLUM

    def wording(self, lang: str = "en", names: Sequence[str] | None = None) -> Wording:
        return evolve(Wording.of(PlanDeSecours(), lang), names=tuple(names or ()))

    def table(self, view: PlanDeSecoursView, wording: Wording) -> list[Picture]:
        wording = evolve(wording, typed_names=view._typed_names)
        hands = [
            view.hand if seat == view.seat else (None,) * size for seat, size in enumerate(view.hand_sizes)
        ]
        return [
            seat_panels.middle(view, wording),
            *seat_panels.hand(view, wording),
            svg.widened(_seats(view, hands, wording)),
            svg.widened(panels.in_force(view, wording)),
        ]

    def position(self, state: PlanDeSecoursState, wording: Wording) -> list[Picture]:
        view, layout = state.view(None), layout_of(state.table, state.phase)
        return [
            _seats(view, layout.hands, wording),
            panels.top(view, wording),
            _pile(layout, wording),
            panels.in_force(view, wording),
        ]

    def setting(
        self, start: PlanDeSecoursState, scene: Scene[PlanDeSecoursView], wording: Wording
    ) -> list[Picture]:
        view, layout = scene.before, layout_of(start.table, start.phase)
        cards = [panels.in_force(view, wording)] if view.floors or view.dangers else []
        laid, turned = [(one.tile, one.facing) for one in layout.pile], []
        for event in scene.events:
            if isinstance(event, TilePlayed):
                laid.append((event.tile, event.facing))
            elif isinstance(event, FacingChosen) and event.turned:
                turned.append(len(laid))
        if _reveals(scene):
            # The reveal shows the pile upright, so only a turned tile needs showing as it lay.
            tops = {each.pile_size: each for each in reversed(scene.views) if each.pile_size in turned}
            return [*(panels.top(tops[size], wording) for size in sorted(tops)), *cards]
        if turned:
            return [panels.pile(laid, (), wording, "as-laid"), *cards]
        if not scene.events:
            return [_seats(view, layout.hands, wording), _pile(layout, wording), *cards]
        hands = svg.captioned(panels.seats(view, layout.hands, wording), wording.say("rulebook", "before"))
        return [hands, panels.pile(laid, _groups(layout, scene), wording), *cards]

    def outcome(self, scene: Scene[PlanDeSecoursView], wording: Wording) -> list[Picture]:
        shown = [picture for reveal in _reveals(scene) for picture in _reveal(reveal, wording)]
        scores = changed_scores(scene, wording) if scene.concerns(*_ABOUT_SCORES) else []
        return (shown or [panels.top(scene.after, wording)]) + scores

    def step(self, scene: Scene[PlanDeSecoursView], table: list[Picture], wording: Wording) -> list[Picture]:
        if not _reveals(scene):
            return table
        shown = self.outcome(scene, wording)
        return [*(each if each.kind == "board" else svg.widened(each) for each in shown), table[-1]]

    def deserves_pause(self, scene: Scene[PlanDeSecoursView]) -> bool:
        return bool(_reveals(scene))

    def geometry(self, view: PlanDeSecoursView) -> Geometry:
        return Geometry(facings=freeze({str(facing): angle for facing, angle in art.DEGREES.items()}))

    def cover(self, wording: Wording) -> Picture:
        path = true_path(tuple(Laid(Tile(name), NORTH, False) for name in _COVER_PATH))
        tiles = svg.group(panels.path_shape(path, None, wording), x=366, y=206, turn=-5, scale=1.08)
        return Picture(640, 240, svg.group(art.night(), tiles), wording.say("pictures", "cover"))


def _seats(view: PlanDeSecoursView, hands: Sequence[Sequence[Tile | None]], wording: Wording) -> Picture:
    stage = wording.say("pictures", "round" if view.to_act else "over", round=view.round, target=view.target)
    return svg.captioned(panels.seats(view, hands, wording), stage)


def _pile(layout: Layout, wording: Wording) -> Picture:
    return panels.pile([(laid.tile, laid.facing) for laid in layout.pile], layout.groups, wording)


def _groups(layout: Layout, scene: Scene[PlanDeSecoursView]) -> list[Group]:
    """The Lost tiles in the pile at the end of a scene that stays within one round."""
    groups = list(layout.groups)
    for event in scene.events:
        if isinstance(event, LostDeclared):
            groups.append(Group(after=event.after, seats=(event.seat,)))
        elif isinstance(event, FollowAnswered) and event.follows:
            groups[-1] = evolve(groups[-1], seats=(*groups[-1].seats, event.seat))
    return groups


def _reveals(scene: Scene[PlanDeSecoursView]) -> list[PathRevealed]:
    return [event for event in scene.events if isinstance(event, PathRevealed)]


def _reveal(reveal: PathRevealed, wording: Wording) -> list[Picture]:
    caption = wording.say("pictures", "sound" if reveal.lost_at is None else "lost-at", number=reveal.lost_at)
    # The reveal stops at the losing tile, so later ones stay face down.
    shown = [(step.tile, NORTH) for step in reveal.path[: reveal.lost_at]]
    pictures = [
        panels.pile([*shown, *[None] * (len(reveal.path) - len(shown))], reveal.groups, wording),
        panels.revealed(reveal.path, reveal.lost_at, caption, wording),
    ]
    # A house's own condition is on no card, so the panel of those in force does not show it.
    if reasons := [wording.word(met) for met in reveal.conditions if isinstance(met, HouseFloor)]:
        pictures.append(panels.cards(reasons, wording.say("pictures", "lost-by")))
    return pictures
