"""What a seat must do now, and the picks by which it makes a move."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from attrs import evolve, field, frozen

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import InputError
from talaia_rules.core.game import Game, State, View
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.refusals import Refusal
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.kit.drawing.targets import Mark, marked
from talaia_rules.kit.geometry import Geometry
from talaia_rules.kit.prompts import Choice, Picks, Prompts, Question
from talaia_rules.text.wording import Wording


@frozen
class Blocked:
    """A piece that cannot be picked, and why."""

    target: str
    refusal: Refusal
    text: str


@frozen
class Prompt:
    """One step in the making of a move. It has `choices` or a `move`, or neither if the seat must wait."""

    text: str
    """What this seat must do now, or whom it waits for."""
    choices: tuple[Choice, ...]
    move: Move | None
    """The legal move that the picks spell."""
    blocked: tuple[Blocked, ...]
    _draw: Callable[["Prompt"], tuple[Picture, ...]] = field(eq=False, repr=False)

    def panels(self) -> tuple[Picture, ...]:
        """The table in panels that each fit a phone, with the picks, choices and blocked pieces marked."""
        return self._draw(self)


def prompt(
    game: Game[State],
    view: View,
    picked: Sequence[str] = (),
    *,
    lang: str = "en",
    names: Sequence[str] | None = None,
) -> Prompt:
    """The next step for the seat whose view this is. `picked` holds the ids of its choices so far.

    The moves that the choices can spell are exactly `view.legal_moves`, and no choice is a dead end.
    """
    wording, prompts = Wording.of(game, lang, names), kit_of(game).prompts()
    if not isinstance(view, game.types.view) or len(view.scores) != game.players:
        raise InputError("expected a view of this game, from state.view(seat)")
    picks = _checked_picks(picked)
    spelt = list(prompts.spellings(view, view.legal_moves))
    for place, id in enumerate(picks):
        spelt = [(run, move) for run, move in spelt if run[place : place + 1] == (id,)]
        if not spelt:
            raise InputError(Phrase("picked: pick {number} is not among the choices", number=place + 1))
    drawing = _Drawing(game, view, wording, tuple(filter(None, map(prompts.target, picks))))
    if view.seat is None or not spelt:
        return Prompt(_waiting(view, wording), (), None, (), drawing)
    if (move := dict(spelt).get(picks)) is not None:
        return Prompt(wording.describe(move), (), move, (), drawing)

    question, leads_to = Question(game, view, view.seat, picks, wording), _next_picks(spelt, picks)
    choices = tuple(prompts.choices(question, leads_to))
    open_targets = {*drawing.picked, *(choice.target for choice in choices)}
    blocked = {
        target: Blocked(target, refusal, wording.describe(refusal))
        for target, refusal in (*prompts.refusals(question), *_house_refusals(prompts, question))
        if refusal is not None and target not in open_targets
    }
    text = prompts.instruction(question, [move for _, move in spelt])
    return Prompt(text, choices, None, tuple(blocked.values()), drawing)


def geometry(view: View) -> Geometry:
    """The cells of the board in a view, with their centres, neighbours and areas, and the facings."""
    if not isinstance(view, View):
        raise InputError("expected a view of this game, from state.view(seat)")
    return kit_of(view).pictures().geometry(view)


def _checked_picks(picked: object) -> Picks:
    if not isinstance(picked, list | tuple) or not all(isinstance(id, str) for id in picked):
        raise InputError(
            Phrase("picked: expected a list of choices' ids, found {it}", it=type(picked).__name__)
        )
    return tuple(picked)


def _waiting(view: View, wording: Wording) -> str:
    if not view.to_act:
        return wording.say("prompt", "won" if view.winners else "over", winners=view.winners)
    return wording.say("prompt", "chance" if CHANCE in view.to_act else "waiting", seats=view.to_act)


def _next_picks(spelt: Iterable[tuple[Picks, Move]], picks: Picks) -> dict[str, list[Move]]:
    """Each id that can follow these picks, with the moves that it leads to."""
    leads_to: dict[str, list[Move]] = {}
    for run, move in spelt:
        if len(run) > len(picks) and run[: len(picks)] == picks:
            leads_to.setdefault(run[len(picks)], []).append(move)
    return leads_to


def _house_refusals(prompts: Prompts, question: Question) -> Iterator[tuple[str, Refusal | None]]:
    """The targets that lead to a move which the usual rules allow and the house forbids."""
    house = question.game.house
    if house is None or not house._forbids_moves:
        return
    # A house is asked about the view whose legal moves are the usual ones.
    usual = evolve(question.view, legal_moves=prompts.usual_moves(question))
    for id, moves in _next_picks(prompts.spellings(usual, usual.legal_moves), question.picked).items():
        if target := prompts.target(id):
            yield target, house._refusal(usual, moves[0])


@frozen
class _Drawing:
    """Draws a prompt's panels when they are asked for, since a front-end may draw its own."""

    game: Game[State]
    view: View
    wording: Wording
    picked: tuple[str, ...]

    def __call__(self, step: Prompt) -> tuple[Picture, ...]:
        marks = {target: Mark("picked", self.wording.say("prompt", "picked")) for target in self.picked}
        marks |= {each.target: Mark("blocked", each.text) for each in step.blocked}
        for choice in step.choices:
            if choice.target is not None and choice.target not in marks:
                marks[choice.target] = Mark("choice", choice.preview.text if choice.preview else "")
        pictures = kit_of(self.game).pictures()
        panels = [marked(panel, marks) for panel in pictures.table(self.view, self.wording)]
        return (*panels, *pictures.key(self.wording))
