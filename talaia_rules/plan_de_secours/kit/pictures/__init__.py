"""Plan de Secours in pictures."""

from collections.abc import Sequence

from attrs import evolve

from talaia_rules.core.game import State, View
from talaia_rules.kit import svg
from talaia_rules.kit.pictures import Pictures, Scene, changed_scores
from talaia_rules.kit.svg import Picture
from talaia_rules.plan_de_secours.events import FacingChosen, PathRevealed, TilePlayed
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit.pictures import art, panels
from talaia_rules.plan_de_secours.pieces import NORTH, Laid, Tile
from talaia_rules.plan_de_secours.rules.reveal import true_path
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.table import Layout, layout_of
from talaia_rules.plan_de_secours.view import PlanDeSecoursView
from talaia_rules.text.wording import Wording

_COVER_PATH = ("R", "S-ghost", "L", "S", "R-candle", "S", "R-bat", "S-rat")


class PlanDeSecoursPictures(Pictures):
    """The hands, the pile and the revealed path."""

    colour = art.PLUM

    def wording(self, lang: str = "en", names: Sequence[str] | None = None) -> Wording:
        return evolve(Wording.of(PlanDeSecours(), lang), names=tuple(names or ()))

    def table(self, view: View, wording: Wording) -> list[Picture]:
        seen = _secours(view)
        hands = [
            seen.hand if seat == seen.seat else (None,) * size for seat, size in enumerate(seen.hand_sizes)
        ]
        return [_seats(seen, hands, wording), panels.top(seen, wording), panels.in_force(seen, wording)]

    def position(self, state: State, wording: Wording) -> list[Picture]:
        view, layout = _secours(state.view(None)), _layout(state)
        return [
            _seats(view, layout.hands, wording),
            panels.top(view, wording),
            _pile(layout, wording),
            panels.in_force(view, wording),
        ]

    def setting(self, start: State, scene: Scene, wording: Wording) -> list[Picture]:
        view, layout = _secours(scene.before), _layout(start)
        cards = [panels.in_force(view, wording)] if view.floors or view.dangers else []
        if any(isinstance(event, FacingChosen) and event.turned for event in scene.events):
            laid = [(one.tile, one.facing) for one in layout.pile]
            laid += [(event.tile, event.facing) for event in scene.events if isinstance(event, TilePlayed)]
            return [panels.pile(laid, (), wording, "as-laid"), *cards]
        if _reveals(scene):
            return cards
        return [_seats(view, layout.hands, wording), _pile(layout, wording), *cards]

    def outcome(self, scene: Scene, wording: Wording) -> list[Picture]:
        shown = [picture for reveal in _reveals(scene) for picture in _reveal(reveal, wording)]
        return (shown or [panels.top(_secours(scene.after), wording)]) + changed_scores(scene, wording)

    def step(self, scene: Scene, table: list[Picture], wording: Wording) -> list[Picture]:
        return [*self.outcome(scene, wording), table[-1]] if _reveals(scene) else table

    def cover(self, wording: Wording) -> Picture:
        path = true_path(tuple(Laid(Tile(name), NORTH, False) for name in _COVER_PATH))
        tiles = svg.group(panels.path_shape(path, None, wording), x=366, y=206, turn=-5, scale=1.08)
        return Picture(640, 240, svg.group(art.night(), tiles), wording.say("pictures", "cover"))


def _secours(view: View) -> PlanDeSecoursView:
    assert isinstance(view, PlanDeSecoursView)
    return view


def _layout(state: State) -> Layout:
    assert isinstance(state, PlanDeSecoursState)
    return layout_of(state.table, state.phase)


def _seats(view: PlanDeSecoursView, hands: Sequence[Sequence[Tile | None]], wording: Wording) -> Picture:
    stage = wording.say("pictures", "round" if view.to_act else "over", round=view.round, target=view.target)
    return svg.captioned(panels.seats(view, hands, wording), stage)


def _pile(layout: Layout, wording: Wording) -> Picture:
    return panels.pile([(laid.tile, laid.facing) for laid in layout.pile], layout.groups, wording)


def _reveals(scene: Scene) -> list[PathRevealed]:
    return [event for event in scene.events if isinstance(event, PathRevealed)]


def _reveal(reveal: PathRevealed, wording: Wording) -> list[Picture]:
    caption = wording.say("pictures", "sound" if reveal.lost_at is None else "lost-at", number=reveal.lost_at)
    return [
        panels.pile([(step.tile, NORTH) for step in reveal.path], reveal.groups, wording),
        panels.revealed(reveal.path, reveal.lost_at, caption, wording),
    ]
