import json

import pytest
from attrs import evolve

from talaia_rules import new_game
from talaia_rules.explain import explain, rulings
from talaia_rules.explain.unread_options import watched_replay
from talaia_rules.play import play_match
from talaia_rules.records import Record
from talaia_rules.tobago.events import LegMoved, StepsBarred
from tests.conformance.samples import every_game, example_records
from tests.rulebook.reading import played
from tests.support import ROOT, run_cli

EXAMPLES = ROOT / "spec" / "talaia" / "examples"


def question(moves, hands, extra=""):
    return Record.loads(f'game = "talaia"\nplayers = 3\nmoves = {moves}\nposition.hands = {hands}\n{extra}')


def changes(record):
    return {
        (other.option, other.value): other.changes for other in explain(record).alternatives if other.changes
    }


def test_each_step_has_its_clause_and_only_a_ruling_is_flagged():
    last = explain(Record.load(EXAMPLES / "smoke-and-pillage.toml").match()).steps[-1]
    assert [(finding.clause, finding.rests_on) for finding in last.findings] == [
        ("corsair.declare", ()),
        ("trick.smoke", ()),
        ("market.smoke", ("ruling",)),
        ("market.pillage", ()),
        ("market.pillage", ()),
    ]
    assert last.findings[1].text.startswith("P2 wins with Ibiza 2: in a smoked trick")


def test_the_ruled_edge_of_a_published_clause_is_flagged_only_where_it_bears():
    steps = explain(Record.load(EXAMPLES / "llotja.toml")).steps
    sales = [finding for finding in steps[-1].findings if finding.clause == "sale.pay"]
    assert [(finding.text[:22], finding.rests_on) for finding in sales] == [
        ("P1 sells Mallorca 1 fo", ()),
        ("P3 sells Ibiza 6 for 0", ("ruling",)),
    ]


def test_only_the_reading_that_matters_is_said_to_change_the_outcome():
    found = changes(Record.load(EXAMPLES / "smoke-and-pillage.toml"))
    assert found.keys() == {("smoke_market", "ignored")}
    assert found["smoke_market", "ignored"][-1] == "prices: { MA = 2, IB = 5 } instead of { MA = 1, IB = 1 }"


def test_a_reading_that_only_words_a_trick_otherwise_changes_nothing():
    assert (
        changes(
            question(["P1: MA5 smoke", "P2: MA6", "P3: MA7"], ["MA5 ME1 ME2", "MA6 IB2 IB3", "MA7 ME4 IB4"])
        )
        == {}
    )


HANDS = ["X ME1 ME2", "MA6 IB2 IB3", "MA7 ME4 X"]


def test_a_reading_may_allow_a_refused_move_or_refuse_a_legal_one():
    moves = ["P1: X pillage", "P2: MA6", "P3: ME4"]
    assert changes(question(moves, HANDS))["corsair_lead", "free"] == ("Move 3 (P3: ME4) would be legal.",)
    (refused,) = changes(question(moves, HANDS, 'options.corsair_lead = "free"'))[
        "corsair_lead", "next_island"
    ]
    assert refused.startswith("Move 3 (P3: ME4) would be refused")
    assert refused.endswith("[play.follow]")


def test_a_reading_may_change_only_what_can_be_played_next():
    (change,) = changes(question(["P1: X pillage", "P2: MA6"], HANDS))["corsair_lead", "free"]
    assert change.startswith("Next, P3 could also play")
    assert '"ME4"' in change


def test_a_house_rule_is_marked_and_compared_with_the_published_number():
    record = question([], HANDS, "options.start_price = 5")
    assert changes(record)["start_price", 2] == (
        "prices: { MA = 2, ME = 2, IB = 2 } instead of { MA = 5, ME = 5, IB = 5 }",
    )


def test_the_command_answers_in_french():
    code, out, _ = run_cli("explain", EXAMPLES / "smoke-and-pillage.toml", "--lang", "fr")
    assert code == 0
    assert "[market.smoke, arbitrage]" in out
    assert "Majorque" in out


def test_a_refusal_is_explained_and_exits_with_1_unless_expected(tmp_path):
    assert run_cli("explain", EXAMPLES / "must-follow.toml")[0] == 0
    question(["P1: MA1"], HANDS).save(tmp_path / "q.toml")
    code, out, err = run_cli("explain", tmp_path / "q.toml", "--json")
    assert code == 1
    assert json.loads(out)["steps"][0]["refused"]
    assert "[play.own-card]" in err


def test_control_characters_in_a_name_or_title_do_not_reach_the_terminal():
    labels = 'title = "\\u001b[2Ja"\nnames = ["\\u001b]0;x\\u0007", "b\\rc", "\\u202ed"]'
    text = str(explain(question(["P1: ME1", "P2: MA6", "P3: MA7"], HANDS, labels)))
    assert "\\x1b[2Ja" in text
    assert text.replace("\n", "").isprintable()


@every_game
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_example_is_explained_move_by_move(name, lang):
    for record in list(example_records(name).values())[lang == "fr" :: 2]:
        explanation = explain(record, lang=lang)
        assert len(explanation.steps) == len(record.moves)
        assert all(
            f"[{finding.clause}" in explanation.text
            for step in explanation.steps
            for finding in step.findings
        )


def test_talaias_rulings_are_those_of_its_rules():
    ours = rulings(new_game("talaia"))
    assert {ruling.clause for ruling in ours if ruling.whole} == {
        *("deal.cards", "deal.opener", "turn.order", "play.corsair-lead"),
        *("fire.starts", "trick.void", "market.smoke", "letter.spent"),
    }
    assert {ruling.clause for ruling in ours if not ruling.whole} == {
        *("play.follow", "fire.light", "smoke.call", "market.bounds", "score.fire"),
        *("letter.place", "sale.choose", "sale.pay", "game.winner", "table.secrets"),
    }


@every_game
def test_the_rulings_command_lists_every_option(name):
    code, out, _ = run_cli("rulings", name)
    options = list(new_game(name).options.values())
    assert code == 0
    assert all(f"  {option}=" in out for option in options)
    assert [
        option["name"] for option in json.loads(run_cli("rulings", name, "--json")[1])["options"]
    ] == options


def test_a_reading_that_changes_only_what_comes_next_is_not_said_to_change_the_moves():
    text = explain(question(["P1: X pillage", "P2: MA6"], HANDS)).text
    assert "corsair_lead=free changes nothing that these moves did" in text
    assert "would change this" not in text


@pytest.mark.parametrize(("example", "counts"), [("three-legs", False), ("small-reserve", True)])
def test_the_size_of_the_reserve_counts_only_where_it_is_the_question(example, counts):
    found = changes(example_records("tobago")[example])
    assert any(option == "amulet_reserve" for option, _ in found) == counts


def test_filling_the_reserve_at_set_up_is_not_a_change():
    match = played("tobago", 40)
    kinds = {type(event).__name__ for step in match.transitions() for event in step.events}
    assert "ReserveFilled" in kinds and "NoAmuletRose" not in kinds
    assert ("amulet_reserve", "twice_players") not in changes(match)


@pytest.mark.parametrize(
    ("example", "opening", "ending"),
    [
        ("smoke-and-pillage", "All 3 moves are legal. P2 wins with Ibiza 2", "wins."),
        ("must-follow", "Move 3 is illegal.", "[play.follow]"),
        ("llotja", "All 7 moves are legal. Scores: P1 20, P2 10, P3 4.", "P3 4."),
    ],
)
def test_the_verdict_is_the_first_line(example, opening, ending):
    verdict = run_cli("explain", EXAMPLES / f"{example}.toml")[1].splitlines()[0]
    assert verdict.startswith(opening) and verdict.endswith(ending)


@every_game
def test_a_whole_game_is_summed_up_by_round_unless_the_full_account_is_asked_for(name, tmp_path):
    match = play_match(new_game(name, 3))
    Record.of(match).save(path := tmp_path / "game.toml")
    summary, full = (
        run_cli("explain", path)[1].splitlines(),
        run_cli("explain", path, "--full")[1].splitlines(),
    )
    scores = ", ".join(f"P{seat} {score}" for seat, score in enumerate(match.state.scores, 1))
    assert summary[0] == full[0] and summary[0].endswith(f"Scores: {scores}.")
    assert "Round by round" in summary and len(summary) < 100
    assert any(line.startswith(f"  {match.move_count}. ") for line in full)
    events = [event for step in match.transitions() for event in step.events]
    milestones = [event for event in events if event.importance == "milestone"]
    assert sum(line.startswith("    Move ") for line in summary) == len(milestones) > 0


def test_a_step_that_the_terrain_bars_is_minor_and_a_leg_is_major():
    assert (StepsBarred.importance, LegMoved.importance) == ("minor", "major")


def test_a_reserve_that_would_run_out_changes_what_the_moves_did():
    record = example_records("tobago")["amulets-rise"]
    held = [2] * record.game.players
    record = evolve(record, position={**record.position, "amulets": held, "risen": ""}, expect={})
    assert "the reserve is empty" in changes(record)["amulet_reserve", "twice_players"][0]


@every_game
def test_skipping_the_options_that_are_never_read_changes_no_answer(name, monkeypatch):
    match = played(name, 90)
    record = evolve(Record.of(match), moves=(*match.moves, match.moves[0]))
    replayed_in_full = explain(record)
    monkeypatch.setattr("talaia_rules.explain.unread_options._OPENING_MOVES", min(40, match.move_count // 3))
    assert explain(record) == replayed_in_full
    watched = watched_replay(record)
    assert watched.opening_moves and watched.match.transitions()[: match.move_count] == match.transitions()


def test_an_option_is_unread_until_a_move_depends_on_it(monkeypatch):
    monkeypatch.setattr("talaia_rules.explain.unread_options._OPENING_MOVES", 0)
    record = example_records("tobago")["amulet-swaps-the-hand"]
    unread = watched_replay(record).unread_later
    assert "amulet_roses" in unread and "amulet_swap" not in unread
