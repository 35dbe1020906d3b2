"""Every clause has text, code and an example, and the code cites no clause that `spec/` lacks."""

import ast
import inspect
import re
from functools import cache
from pathlib import Path

import pytest

from talaia_rules import clauses, describe, new_game
from talaia_rules.core.claims import broken
from talaia_rules.core.events import seen_by
from talaia_rules.explain import option_notes
from talaia_rules.records import check_record
from talaia_rules.registry import game_type
from talaia_rules.text.spec import languages, outline
from talaia_rules.text.wording import Wording
from tests.conformance.samples import every_game, example_records, transitions, viewers

every_language = pytest.mark.parametrize("lang", ["en", "fr"])
CLAUSE_ID = r"[a-z]+\.[a-z]+(?:-[a-z]+)*"


def ids(name):
    return {clause.id for clause in outline(new_game(name)).clauses}


@cache
def sources(name):
    """The game's rules code: its kit and its invariants may cite a clause, but do not implement it."""
    folder = Path(inspect.getfile(game_type(name))).parent
    return {path: path.read_text(encoding="utf-8") for path in sorted(folder.rglob("*.py"))}


def nodes(name, kind):
    return [
        node
        for code in sources(name).values()
        for node in ast.walk(ast.parse(code))
        if isinstance(node, kind)
    ]


def refusals_in_code(name):
    """Each (clause, reason) that the code can refuse with, where it spells them out."""
    for call in nodes(name, ast.Call):
        if getattr(call.func, "id", "") in ("refuse", "out_of_turn"):
            clause, reason = (getattr(argument, "value", None) for argument in call.args[:2])
            yield (clause if isinstance(clause, str) else None), (reason if isinstance(reason, str) else None)


@every_game
@every_language
def test_every_clause_has_text_under_every_reading(name, lang):
    game = new_game(name)
    assert lang in languages(game)
    assert Wording.of(game, lang).find("clauses").keys() == ids(name)
    readings = [
        game.with_options({spec.name: value}) for spec in game.options.specs() for value in spec.allowed[-2:]
    ]
    for table in (*readings, *(new_game(name, players) for players in game.player_counts)):
        for clause in clauses(table, lang=lang):
            assert clause.title
            assert all(len(passage.text) > 10 and "{" not in passage.text for passage in clause.passages), (
                clause
            )


@every_game
@every_language
def test_every_option_is_worded_and_changes_the_text_of_a_clause(name, lang):
    game = new_game(name)
    texts = [clause.text for clause in clauses(game, lang=lang)]
    for note in option_notes(game, lang=lang):
        assert note.question
        assert note.clauses, f"no clause lists the option {note.name}"
        other = next(value for value in reversed(note.allowed) if value != note.default)
        changed = clauses(game.with_options({note.name: other}), lang=lang)
        assert [clause.text for clause in changed] != texts, note.name
        assert [clause.id for clause in changed if clause.changed_by] == list(note.clauses)


@every_game
def test_the_code_cites_no_clause_that_the_spec_lacks(name):
    strings = [node.value for node in nodes(name, ast.Constant) if isinstance(node.value, str)]
    cited = {text for text in strings if re.fullmatch(CLAUSE_ID, text) and not text.endswith(".toml")}
    headings = (re.match(rf"((?:{CLAUSE_ID}(?:, )?)+): ", text) for text in strings)
    cited |= {clause for found in headings if found for clause in found[1].split(", ")}
    cited |= {event.clause for step in transitions(name) for event in step.events}
    assert cited - ids(name) == set()


@every_game
def test_every_example_passes_and_expects_something(name):
    for stem, record in example_records(name).items():
        assert record.game.name == name
        assert record.title, stem
        assert record.expect, stem
        assert check_record(record).problems == (), stem


@every_game
def test_every_clause_shows_in_an_example_or_in_an_invariant_that_an_example_meets(name):
    shown = set()
    for stem, record in example_records(name).items():
        match, illegal = record.replay()
        shown |= {event.clause for step in match.transitions() for event in step.events}
        shown |= {illegal.clause} if illegal else set()
        for case in (match.start, *match.transitions()):
            assert not broken(record.game.invariants(), case), stem
            shown |= {
                clause
                for claim in record.game.invariants()
                if claim.verdict(case)
                for clause in claim.clauses
            }
    assert shown == ids(name)


@every_game
def test_every_clause_that_can_refuse_has_a_refused_example(name):
    can_refuse = {clause for clause, _ in refusals_in_code(name) if clause}
    assert can_refuse
    assert can_refuse - {record.expect.get("refused") for record in example_records(name).values()} == set()


@every_game
def test_every_illustration_is_an_example(name):
    illustrations = {clause.illustration for clause in outline(new_game(name)).clauses} - {""}
    assert illustrations
    assert illustrations <= example_records(name).keys()


@every_game
@every_language
def test_every_event_and_refusal_has_words(name, lang):
    game = new_game(name)
    own = Wording.of(game, lang)
    assert own.find("events").keys() == {kind.__name__ for kind in game.types.events}
    assert {reason for _, reason in refusals_in_code(name) if reason} <= own.find("refusals").keys()
    for step in transitions(name)[::2]:
        shown = {seen.event for seat in viewers(step.after) for seen in seen_by(seat, 0, step.events)}
        for event in {*step.events, *shown}:
            text = describe(step.after.game, event, lang=lang)
            assert text
            assert not re.search(r"[{}]|\bNone\b|\w\(\w+=", text), text
