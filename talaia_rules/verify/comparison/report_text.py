"""A comparison in words: the example side by side, then the figures."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING

from talaia_rules.core.game import Game, State
from talaia_rules.core.options import written
from talaia_rules.core.reading import Plain
from talaia_rules.explain import option_notes
from talaia_rules.records.record import Record
from talaia_rules.records.writer import inline
from talaia_rules.text.wording import Wording, house_label, house_text, told_by_house
from talaia_rules.verify.comparison.differences import Difference, differ_in_words_alone, settings_apart
from talaia_rules.verify.comparison.effect_text import effect_part
from talaia_rules.verify.report_text import cited, indented, lead_up, table_line

if TYPE_CHECKING:
    from talaia_rules.verify.comparison.compare import Comparison

_COLUMN = 37
"""Two of these fit a terminal of 80 columns."""
_LONGEST_VALUE = 60


def whole(comparison: "Comparison", lang: str) -> str:
    """The whole answer."""
    return "\n\n".join(filter(None, (example_part(comparison, lang), effect_part(comparison, lang))))


def example_part(comparison: "Comparison", lang: str) -> str:
    """The two readings, and where they part or else what was searched."""
    wording = Wording.of(comparison.baseline, lang)
    lines = readings(comparison.baseline, comparison.variant, wording, lang)
    return "\n".join([*lines, "", *example_lines(comparison, wording)])


def example_lines(comparison: "Comparison", wording: Wording) -> list[str]:
    """Where the readings part, or else what was searched."""
    search, lines = comparison.search, list[str]()
    if differ_in_words_alone(comparison.baseline, comparison.variant):
        return [wording.say("compare", "words-alone")]
    if uses := [
        wording.say("compare", "use" if use.asked else "unused", use=use) for use in comparison._uses
    ]:
        lines += [wording.say("compare", "heading", "uses"), *indented(uses), ""]
    if search.example is None:
        lines.append(wording.say("compare", "heading", "none"))
        ending = [wording.say("compare", "searched", search=search, seed=comparison.seed)]
        ending.append(
            wording.say("compare", "same" if comparison.baseline == comparison.variant else "no-proof")
        )
        return [*lines, *indented(ending)]
    lines.append(wording.say("compare", "heading", search.example.kind))
    body = [*shared_lead_up(search.example, wording), "", *side_by_side(search.example, wording)]
    if search.example.kind != "start":
        moves = search.real_game and len(search.real_game.baseline.moves)
        body += ["", wording.say("compare", "real-game" if moves else "no-real-game", moves=moves)]
        body.append(wording.say("compare", "searched", search=search, seed=comparison.seed))
    return [*lines, *indented(body)]


def readings(baseline: Game[State], variant: Game[State], wording: Wording, lang: str) -> Iterator[str]:
    """The table, and what each side reads differently."""
    games = {"baseline": baseline, "variant": variant}
    yield table_line(baseline, wording, settings_apart(*games.values()))
    for note in option_notes(baseline, lang=lang):
        values = {side: written(game.options.values()[note.name]) for side, game in games.items()}
        if len(set(values.values())) > 1:
            yield f"  {note.question}"
            for side, value in values.items():
                setting, meaning = f"{note.name}={value}", note.meanings.get(value, "")
                name = wording.say("compare", side)
                yield f"    {wording.say('compare', 'reading', side=name, setting=setting, meaning=meaning)}"
    for question, answers in (
        (
            "house",
            [_house(game, wording.lang) for game in games.values()] * (baseline.house != variant.house),
        ),
        ("components", _components(baseline, variant, wording)),
    ):
        if answers:
            yield f"  {wording.say('compare', question)}"
        for side, answer in zip(games, answers, strict=False):
            name = wording.say("compare", side)
            yield f"    {wording.say('compare', 'reading', side=name, setting=answer, meaning='')}"


def _house(game: Game[State], lang: str) -> str:
    wording = Wording.of(game, lang)
    texts = [
        wording.say("house", "not-enforced", text=house_text(rule, lang))
        if rule.kind == "not-enforced"
        else house_text(rule, lang)
        for id, rule in wording.house.items()
        if rule.id == id
    ]
    return " ".join([house_label(game, wording) or wording.say("compare", "no-house"), *texts])


def _components(baseline: Game[State], variant: Game[State], wording: Wording) -> list[str]:
    """What each side plays with, if they differ."""
    ours, theirs = baseline.own_components() or {}, variant.own_components() or {}
    parts = tuple(key for key in {**ours, **theirs} if ours.get(key) != theirs.get(key))
    sides = (ours, theirs) if parts else ()
    return [wording.say("compare", "own" if own else "built-in", parts=parts) for own in sides]


def shared_lead_up(example: Difference, wording: Wording) -> Iterator[str]:
    """The position and the moves. A line that the readings word differently is given for each."""
    sides = {"baseline": example.baseline, "variant": example.variant}
    ours, theirs = (list(lead_up(record, wording)) for record in sides.values())
    for lines in zip(ours, theirs if len(theirs) == len(ours) else ours, strict=True):
        if lines[0] == lines[1]:
            yield lines[0]
        else:
            yield from (
                f"{line}  ({wording.say('compare', side)})" for side, line in zip(sides, lines, strict=True)
            )


def side_by_side(example: Difference, wording: Wording) -> Iterator[str]:
    """What both readings agree on is told once, across the page; the rest goes in two columns."""
    left, right = (_last_move(record, wording.lang) for record in (example.baseline, example.variant))
    if example.kind == "moves":
        (right if "refused" in example.baseline.expect else left).insert(0, wording.say("compare", "legal"))
    shared = [line for line in left if line in right]
    if shared:
        yield wording.say("compare", "both")
        yield from (*indented(shared), "")
    told = [[line for line in side if line not in shared] for side in (left, right)]
    rows = [
        ([wording.say("compare", "baseline")], [wording.say("compare", "variant")]),
        (["-" * _COLUMN], ["-" * _COLUMN]),
        (told[0], told[1]),
        *(([ours], [theirs]) for ours, theirs in values_apart(example)),
    ]
    for row in rows:
        for ours, theirs in zip_longest(*map(_wrapped, row), fillvalue=""):
            yield f"{ours:<{_COLUMN}} | {theirs}"


def _last_move(record: Record, lang: str) -> list[str]:
    wording = Wording.of(record.game, lang)  # Each side has its own house's words.
    match, illegal = record.replay()
    if illegal is not None:
        return [wording.say("compare", "refused", why=cited(illegal.refusal, wording))]
    lines = []
    events = [event for step in match.transitions()[-1:] for event in step.events]
    for clause, run in groupby(events, lambda event: event.clause):
        if clause in wording.house:
            lines.append(f"{told_by_house(wording, clause, list(run))} [{clause}]")
        else:
            lines += [cited(event, wording) for event in run]
    return lines


def values_apart(example: Difference) -> Iterator[tuple[str, str]]:
    """Each key that differs, as `key = value` under each reading. Of a long value, the part that differs."""
    for key in example.keys:
        ours, theirs = example.baseline.expect[key], example.variant.expect[key]
        left, right = inline(_apart(ours, theirs)), inline(_apart(theirs, ours))
        yield f"{key} = {_from_parting(left, right)}", f"{key} = {_from_parting(right, left)}"


def _apart(value: Plain, other: Plain) -> Plain:
    if isinstance(value, Mapping) and isinstance(other, Mapping):
        changed = [name for name in value if other.get(name) != value[name]]
        return {name: _apart(value[name], other.get(name, "")) for name in changed}
    return value


def _from_parting(text: str, other: str) -> str:
    """`text`, or if either is long, a stretch of it that begins just before they first differ."""
    if max(len(text), len(other)) <= _LONGEST_VALUE:
        return text
    words, others = text.split(" "), other.split(" ")
    same = next(n for n, (ours, theirs) in enumerate(zip_longest([*words, ""], others)) if ours != theirs)
    skipped = max(0, same - 2)
    stretch = " ".join(["…"] * bool(skipped) + words[skipped:])
    return stretch if len(stretch) <= _LONGEST_VALUE else f"{stretch[:_LONGEST_VALUE].rsplit(' ', 1)[0]} …"


def _wrapped(texts: Sequence[str]) -> list[str]:
    return [
        line
        for text in texts
        for line in textwrap.wrap(text, _COLUMN, subsequent_indent="  ", break_on_hyphens=False)
    ]
