"""Questions about clues: the sites that they leave, and whether one more may be laid."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from talaia_rules.core.actors import label
from talaia_rules.core.errors import InputError
from talaia_rules.core.reading import Plain
from talaia_rules.kit.asking.questions import Question, Reason, Replay, Seats, Solution, refused
from talaia_rules.text.wording import Wording
from talaia_rules.tobago import events
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.kit.questions.reading import Seen
from talaia_rules.tobago.kit.questions.setting import is_our_island, position_of
from talaia_rules.tobago.kit.sketch import island_lines
from talaia_rules.tobago.moves import LayClue
from talaia_rules.tobago.pieces import SCENERY, Clue, Treasure, written
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView

_MOST_SITES_NAMED = 20


def solve_sites(game: Tobago, seen: Seen, question: Question, wording: Wording) -> Solution[TobagoState]:
    """The clues are laid in turn on treasure 1. The replay is that of the first refused, or of the last."""
    game = _with_clues(game, [each.clue for each in seen.clues])
    position, seats = position_of(game, seen, question), Seats.of(game.players, seen.everyone)
    if "lifted" in position and len(seen.clues) == 1:
        raise InputError("a marker is lifted only from a treasure that has a clue already")
    wording = seats.wording(wording)
    laid: list[str] = []
    reasons = []
    replays: list[Replay[TobagoState]] = []
    for number, each in enumerate(seen.clues, 1):
        seat = seats.seat(each.who) if each.who else len(laid) % game.players
        hands = [str(each.clue) if other == seat else "" for other in range(game.players)]
        turn: dict[str, Plain] = {"turn": label(seat), "hands": hands, "treasures": [", ".join(laid)]}
        is_last = number == len(seen.clues)
        replay = Replay(
            game, {key: value for key, value in position.items() if is_last or key != "lifted"} | turn
        )
        replay.play(seat, LayClue(Treasure.T1, each.clue))
        replays.append(replay)
        if replay.refusal:
            continue
        laid.append(f"{label(seat)} {each.clue}")
        narrowed = next(event for event in replay.events if isinstance(event, events.SitesNarrowed))
        reasons.append(Reason(wording.fill(("ask", "narrows"), narrowed), narrowed.clause))

    view = map_view(replay.state)
    sites = view.treasures[0].sites if laid else ()
    drawing = "\n".join([*island_lines(view, [sites]), "", wording.say("ask", "legend")])
    absent = [
        kind
        for kind in SCENERY
        if f"{kind}s" not in position and any(c.clue.subject == kind for c in seen.clues)
    ]
    assumptions = [wording.say("ask", "assume", "island")] if is_our_island(game, position) else []
    assumptions += [wording.say("ask", "assume", f"{kind}s") for kind in absent]
    understood = [wording.word(each.clue) + "?" * each.asked for each in seen.clues]
    understood += [
        f"{key}={question.facts.get(key, ' '.join(cells).upper())}" for key, cells in seen.scenery.items()
    ]
    named = sites if len(sites) <= _MOST_SITES_NAMED else ()
    verdict = wording.say("ask", "sites", count=len(sites), sites=named)
    if about_digging := laid and (
        seen.discoverer is not None or question.mentions("dig|dug|rais|creus|deterr")
    ):
        verdict = f"{verdict} {wording.say('ask', 'dig' if len(sites) == 1 else 'no-dig')}"
    if seen.clues[-1].asked and not replay.refusal:
        verdict = f"{wording.say('ask', 'may', clue=seen.clues[-1].clue)} {verdict}"
    if faulty := [each for each in replays if each.refusal]:
        faults = [
            Reason(wording.describe(each.refusal), each.refusal.clause) for each in faulty if each.refusal
        ]
        solution = evolve(refused(faulty[0], wording, assumptions, *faults), understood=understood)
        if laid and (about_digging or faulty[0] is not replay or not seen.clues[-1].asked):
            rest = wording.say("ask", "without", count=len(faulty), verdict=verdict)
            solution = evolve(solution, verdict=f"{solution.verdict} {rest}")
        return evolve(solution, reasons=[*reasons, *solution.reasons], drawing=drawing, needs_players=False)
    if seen.clues[-1].asked:
        reasons.append(Reason(wording.say("ask", "narrowing"), "clue.play"))
        assumptions.append(wording.say("ask", "assume", "rose"))
    return Solution(
        replay,
        wording,
        verdict,
        reasons,
        ("sites",),
        assumptions,
        drawing=drawing,
        needs_players=False,
        understood=understood,
    )


def _with_clues(game: Tobago, clues: Sequence[Clue]) -> Tobago:
    """The same table, with any of these clues that its deck lacks."""
    deck = game.components.clues
    if not (missing := Counter(clues) - Counter(deck)):
        return game
    return evolve(
        game, components={**(game.own_components() or {}), "clues": written([*deck, *missing.elements()])}
    )


def map_view(state: TobagoState) -> TobagoView:
    """The table without the explorers, which were filled in."""
    view = state.view(None)
    return evolve(view, players=tuple(evolve(player, explorer=None) for player in view.players))
