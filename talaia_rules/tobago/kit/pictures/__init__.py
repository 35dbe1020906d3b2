"""Tobago in pictures."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import attrs
from attrs import evolve

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.pictures import Pictures, Scene, changed_scores
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.kit.geometry import Geometry
from talaia_rules.text.wording import Wording
from talaia_rules.tobago import events
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import Cell, Cells
from talaia_rules.tobago.kit.leg_route import leg_routes
from talaia_rules.tobago.kit.pictures import art, hand, island_map, panels
from talaia_rules.tobago.kit.pictures.island_map import Highlights
from talaia_rules.tobago.pieces import CURSE, Card, Clues, Treasure
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView

T = TypeVar("T")

_TAKING_OFF_THE_ISLAND = (events.AmuletTaken, events.ExplorerEliminated, events.HunterEliminated)
_WORTH_A_PAUSE = (
    events.SitesNarrowed,
    events.TreasureDug,
    events.CurseTurnedUp,
    events.Penalised,
    events.ExplorerEliminated,
)


class TobagoPictures(Pictures[Tobago, TobagoState, TobagoView]):
    """The island, the clues and the gold."""

    colour = art.JUNGLE

    def wording(self, lang: str = "en", names: Sequence[str] | None = None) -> Wording:
        return evolve(Wording.of(Tobago(), lang), names=tuple(names or ()))

    def table(self, view: TobagoView, wording: Wording) -> list[Picture]:
        return _table(view, [None] * len(view.players), wording)

    def position(self, state: TobagoState, wording: Wording) -> list[Picture]:
        hands = [state.view(seat).hand for seat in range(state.game.players)]
        return _table(state.view(None), hands, wording)

    def setting(self, start: TobagoState, scene: Scene[TobagoView], wording: Wording) -> list[Picture]:
        """The outcome's map shows where things came from, but not a sharing, nor what has left the island."""
        before = scene.before
        if before.sharing and scene.concerns("share."):
            return [panels.sharing(before.sharing, wording, then=list(_turned_up(scene)))]
        if _takes_off_the_island(scene):
            marks = Highlights(_highlights(scene).focus, caption=wording.say("rulebook", "before"))
            return [island_map.island(before, marks, wording)]
        return []

    def outcome(self, scene: Scene[TobagoView], wording: Wording) -> list[Picture]:
        after, marks = scene.after, _highlights(scene)
        shown = []
        if _takes_off_the_island(scene):
            marks = evolve(marks, caption=wording.say("rulebook", "after"))
        if after.tiles and (marks.focus or marks.sites or not scene.before.sharing):
            shown.append(island_map.island(after, marks, wording))
        named = set(_named(scene, Treasure))
        for view in (after,) if scene.before.sharing else (after, scene.before):
            if any(trail.clues for trail in view.treasures if trail.treasure in named):
                shown.append(panels.treasures(view, wording, named))
                break
        if after.sharing and not scene.before.sharing and scene.concerns("share.", "dig.rose"):
            shown.append(panels.sharing(after.sharing, wording))
        return shown + (changed_scores(scene, wording) if scene.concerns("share.", "meet.", "game.") else [])

    def step(self, scene: Scene[TobagoView], table: list[Picture], wording: Wording) -> list[Picture]:
        if not scene.after.tiles:
            return table
        marks = evolve(_highlights(scene), focus=frozenset())
        return [island_map.island(scene.after, marks, wording, clickable=True), *table[1:]]

    def deserves_pause(self, scene: Scene[TobagoView]) -> bool:
        return any(isinstance(event, _WORTH_A_PAUSE) for event in scene.events)

    def route(self, scene: Scene[TobagoView]) -> tuple[str, ...]:
        legs = [event for event in scene.events if isinstance(event, events.LegMoved)]
        return tuple(f"cell:{cell}" for leg in legs for cell in _route(scene.before, leg))

    def key(self, wording: Wording) -> list[Picture]:
        return [svg.widened(panel) for panel in panels.key(wording)]

    def geometry(self, view: TobagoView) -> Geometry:
        return island_map.geometry(view.tiles)

    def cover(self, wording: Wording) -> Picture:
        return Picture(640, 240, art.shore(), wording.say("pictures", "cover"))


def _table(view: TobagoView, hands: Sequence[Clues | None], wording: Wording) -> list[Picture]:
    """`hands` are those that the list of players shows. The viewer's own has a panel to itself."""
    shown = [island_map.island(view, Highlights(), wording, clickable=True)] if view.tiles else []
    if view.sharing:
        shown.append(panels.sharing(view.sharing, wording, on_offer=view.phase == "offer"))
    if view.seat is not None:
        shown += hand.hand(view, view.seat, wording)
    shown += [panels.treasures(view, wording, width=svg.PANEL), panels.players(view, hands, wording)]
    return [*map(svg.widened, shown), panels.supplies(view, wording)]


def _takes_off_the_island(scene: Scene[TobagoView]) -> bool:
    """Whether it takes two maps, before and after, to show a scene."""
    return not scene.before.sharing and any(
        isinstance(event, _TAKING_OFF_THE_ISLAND) for event in scene.events
    )


def _turned_up(scene: Scene[TobagoView]) -> Iterator[Card]:
    for event in scene.events:
        if isinstance(event, events.GoldTurnedUp | events.CurseTurnedUp):
            yield event.value if isinstance(event, events.GoldTurnedUp) else CURSE


def _route(view: TobagoView, leg: events.LegMoved) -> Cells:
    return leg_routes(view, leg.origin).get(leg.cell, (leg.origin, leg.cell))


def _named(scene: Scene[TobagoView], kind: type[T]) -> Iterator[T]:
    """Every value of one type that the events or the refused move hold."""
    for subject in (*scene.events, *(scene.refused or ())[1:]):
        for value in attrs.astuple(subject, recurse=False) if attrs.has(type(subject)) else ():
            yield from (
                each for each in (value if isinstance(value, tuple) else (value,)) if isinstance(each, kind)
            )


def _highlights(scene: Scene[TobagoView]) -> Highlights:
    arrows, sites = [], None
    cells = set(_named(scene, Cell))
    seats = {scene.refused[0]} if scene.refused else set()
    for event in scene.events:
        match event:
            case events.LegMoved():
                arrows.append(_route(scene.before, event))
                cells.update(arrows[-1])
                seats.add(event.seat)
            case events.HunterStepped():
                arrows.append((event.origin, event.cell))
                seats.add(event.seat)
            case events.AmuletRose():
                arrows.append((event.statue, event.cell))
            case events.Met() | events.CrowdHarmless() | events.Spared() | events.HunterStayed():
                seats.add(event.seat)
            case events.SitesNarrowed():
                sites = frozenset(event.sites)
            case events.MarkerLifted():
                sites = frozenset(scene.after.treasures[event.treasure.index].sites) or None
    if scene.refused and (treasure := getattr(scene.refused[1], "treasure", None)):
        trail = scene.after.treasures[treasure.index]
        sites = frozenset(trail.sites) if trail.clues else None
    for view in (scene.before, scene.after):
        pawns = (player.explorer for seat, player in enumerate(view.players) if seat in seats)
        cells.update(cell for cell in pawns if cell is not None)
    refused = getattr(scene.refused[1], "cell", None) if scene.refused else None
    return Highlights(frozenset(() if sites else cells), sites, tuple(arrows), refused)
