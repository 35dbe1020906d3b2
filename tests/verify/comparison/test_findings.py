"""What `simulate` and `compare` tell a designer, in the cases where a table of seats would mislead."""

import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from talaia_rules import Match, game_names, new_game
from talaia_rules.house import HouseRules, forbid, replace
from talaia_rules.kit import kit_of
from talaia_rules.play import Bot, Interrupted, balance_report, make_bot, play_match, simulate
from talaia_rules.play.bots.line_up import bot_kinds
from talaia_rules.play.simulation.measures import measured
from talaia_rules.talaia import PlayCard, Talaia, decisions
from talaia_rules.tobago import Tobago
from talaia_rules.tobago.events import ExplorerEliminated
from talaia_rules.tobago.moves import Escape, GiveAmulet
from talaia_rules.verify import Watcher, compare
from talaia_rules.verify.comparison.differences import Search, Searcher
from talaia_rules.verify.comparison.report_data import as_data
from tests.support import run_cli
from tests.verify.toy import Decide, toy

TALAIA = Talaia(3)
QUICK = ("--players", 3, "--moves", 1)


@pytest.fixture(scope="module", autouse=True)
def no_search():
    """The search for an example and the audit of a house are slow, and have tests of their own."""
    with pytest.MonkeyPatch.context() as patch:
        for method in ("run", "learn_from"):
            patch.setattr(Searcher, method, lambda *arguments: Search(None, None, 0, 0, 0))
        patch.setattr("talaia_rules.verify.comparison.compare.audit", lambda game, seed: ())
        yield


def findings(text):
    return text.partition("\nFindings\n")[2].partition("\n\n")[0]


def course(match):
    steps = match.transitions()
    return measured(steps, kit_of(match.game).statistics().measure(steps))


def test_simulate_and_compare_default_to_the_same_bot_and_python_keeps_its_own():
    code, out, _ = run_cli("simulate", "talaia", "--games", 3)
    assert code == 0 and "Bots: heuristic." in out
    # The game is designed so that sales earn most, and the sources are told from the largest down.
    assert "for one seat: sales" in findings(out)
    assert (
        "Bots: heuristic."
        in run_cli("compare", "talaia", *QUICK, "--option", "repel_bonus=1", "--games", 1, "--no-skill")[1]
    )
    assert simulate(TALAIA, 1).bots == ("random",) * 3


@pytest.fixture(scope="module")
def big_fire():
    variant = TALAIA.with_options({"fire_bonus": 20, "false_alarm": 0})
    return compare(TALAIA, variant, games=30, moves=1, bots="random")


def test_compare_shows_that_fire_has_become_a_large_part_of_the_points(big_fire):
    points = as_data(big_fire)["measures"]["variant"]["topics"]
    share = points["points.fire"] / sum(mean for key, mean in points.items() if key.startswith("points."))
    assert share > 0.2
    text = big_fire.text()
    assert re.search(rf"points from fire: up from .* {share:.0%} of all points", findings(text))
    assert "This run could have seen" in findings(text) and "No second bot checked this" in findings(text)
    assert text.index("\nFindings\n") < text.index("95% interval")


def test_the_report_of_a_comparison_has_the_findings_then_a_chart_and_a_table_for_each_group(big_fire):
    html = big_fire.html()
    assert html.index("points from fire: up") < html.index("<svg")
    assert not re.search("<script|<img|<link|src=|href=", html)
    *sections, example = map(ElementTree.fromstring, re.findall("<section>.*?</section>", html, re.DOTALL))
    titles = ["What each seat", "How the games go", "Where points", "Prices", "How often each choice"]
    for title, section in zip(
        [*titles, "How often each rule", "How often it is felt"], sections, strict=True
    ):
        assert section.find("h2").text.startswith(title)
        assert section.find(".//{*}svg[@role='img']/{*}title").text.strip()
        assert section.findall(".//table/tbody/tr/th[@scope='row']")
    assert example.find("h2").text == "Where the readings part"
    # Below the key's two swatches come the bars: sales under each reading, and so on, all to one scale.
    widths = [float(bar.get("width")) for bar in sections[2].iterfind(".//{*}g/{*}rect")][2:]
    means = as_data(big_fire)["measures"]
    assert widths[7] / widths[0] == pytest.approx(
        means["variant"]["topics"]["points.fire"] / means["baseline"]["topics"]["points.sales"], rel=0.01
    )


class Taker(Bot):
    takes = True

    def __init__(self, game, rng):
        pass

    def choose(self, view):
        return Decide(self.takes) if Decide(self.takes) in view.legal_moves else Decide(True)


class Leaver(Taker):
    takes = False


def test_a_second_bot_disputes_a_finding_or_bears_it_out():
    # Three points decide every game between bots that leave each roll, and only close ones between takers.
    data = as_data(compare(toy(), toy(last_bonus=3), games=120, moves=1, bots=Leaver, second_bot=Taker))
    assert data["second_bot"]["effect"]["played"] == 40
    assert data["second_bot"]["disputed_shares"] == ["winners"]
    found = {(each["group"], each["id"]): each["second_bot"] for each in data["findings"]["differences"]}
    assert (found["game", "score"], found["game", "shared"], found["game", "moves"]) == (
        "agree",
        "disagree",
        None,
    )


def test_the_command_says_where_two_bots_disagree():
    # Only a bot that plays for the bonus repels more corsairs when it is large.
    flags = ("--option", "repel_bonus=0", "--against", "repel_bonus=3", "--games", 30, "--no-skill")
    told = findings(run_cli("compare", "talaia", *QUICK, *flags)[1])
    assert "A second bot, random, played 30 pairs and disagrees" in told
    assert re.search(r"- .*: \S+ with heuristic, \S+ with random", told)


@pytest.mark.deep
def test_a_smaller_bonus_for_repelling_changes_more_winners_with_one_bot_than_with_the_other():
    told = findings(run_cli("compare", "talaia", "--option", "repel_bonus=1", "--no-skill")[1])
    assert re.search(r"winner changes: [\d.]+% with heuristic, [\d.]+% with random", told)


@pytest.mark.parametrize(
    ("flags", "second"),
    [((), "random"), (("--bot", "random"), "heuristic"), (("--second-bot", "none"), None)],
)
def test_the_second_bot_is_one_that_did_not_play(flags, second):
    flags = ("--option", "repel_bonus=1", "--games", 1, "--no-skill", "--json", *flags)
    found = json.loads(run_cli("compare", "talaia", *QUICK, *flags)[1])["second_bot"]
    assert (found and found["effect"]["bots"][0]) == second


def test_mixed_bots_that_keep_their_seats_give_no_verdict_on_the_seats():
    kept, moved = (
        simulate(TALAIA, 30, bots=["heuristic", "random"], rotate=rotate) for rotate in (False, True)
    )
    assert kept.by_seat[0].wins.value > 0.7
    assert "cannot tell a seat's advantage from a bot's strength" in kept.findings()
    assert "P1" not in kept.findings()
    html = balance_report(kept)
    first, second = re.findall("<section>.*?</section>", html, re.DOTALL)[:2]
    assert "By bot" in first and "P1 (heuristic)" in second and "stroke-dasharray" not in first + second
    assert "No seat wins or scores more" in moved.findings() and "heuristic is stronger" in moved.findings()


def never_escapes(game, rng):
    """The game's bot, but for a tribe, to which it gives each amulet that could have bought an escape."""
    bot = make_bot(game, "purposeful", rng)

    class Meek(Bot):
        def choose(self, view):
            others = tuple(move for move in view.legal_moves if move != Escape())
            return (
                GiveAmulet()
                if GiveAmulet() in others
                else bot.choose(view)
                if others == view.legal_moves
                else others[0]
            )

    return Meek()


def test_a_rule_that_the_bots_never_met_or_used_is_said_to_be_so_and_gets_no_figure():
    game = Tobago()
    answer = compare(game, game.with_options({"amulet_escape": True}), games=2, moves=1, bots=never_escapes)
    for text in (answer.text(), answer.html()):
        assert re.search("The bots never (met|used) this rule", text) and "0.0%" not in text
        assert "a choice that the bots never made: amulets spent to escape" in text


@pytest.mark.parametrize(
    ("bot", "options", "use"),
    [
        (Taker, {"chatty": True}, "never-met"),
        (Taker, {"must_take_six": True}, "never-used"),
        (Leaver, {"must_take_six": True}, "used"),
    ],
)
def test_meeting_a_rule_is_told_from_using_it(bot, options, use):
    assert as_data(compare(toy(), toy(**options), games=20, moves=1, bots=bot))["findings"]["use"] == use


def test_eliminations_are_reported_with_the_volcano():
    game, outcomes = Tobago(2).with_options({"volcano": True}), []
    result = simulate(game, 2, bots="random", seed=1, records=True, each=outcomes.append)
    matches = [Match.loads(outcome.record) for outcome in outcomes if outcome.finished]
    hit = [any(step.events_of(ExplorerEliminated) for step in match.transitions()) for match in matches]
    assert any(hit)
    assert f"Games with an explorer eliminated: {sum(hit) / len(hit):.1%}." in result.findings()


def test_no_interval_and_no_verdict_over_a_handful_of_games(tmp_path):
    for command in (("simulate",), ("compare", "--option", "start_price=4", "--moves", 1, "--no-skill")):
        flags = ("--players", 3, "--games", 3, "--bot", "random", "--html", tmp_path / "r.html")
        out = run_cli(command[0], "talaia", *command[1:], *flags)[1]
        for text in (out, (tmp_path / "r.html").read_text("utf-8")):
            assert "too few to tell" in text and "95%" not in text.replace("95% of", "")


def test_the_measures_of_a_game_are_those_of_its_record():
    match = play_match(TALAIA, "random", seed=3)
    found, moves = course(match), [step.move for step in match.transitions()]
    second, best = sorted(match.state.scores)[-2:]
    assert found["game", "margin"] == best - second > 0
    assert found["game", "moves"] == len(moves) - 4
    assert (
        found["choices", "smoke"]
        == found["rules", "smoke.call"]
        == sum("smoke" in str(move) for move in moves)
        > 0
    )
    assert found["rules", "deal.size"] == 4
    half_time = kit_of(TALAIA).statistics().half_time(match.transitions())
    assert half_time == [step.after for step in match.transitions() if step.cites("sale.supply")][1]
    (leader,) = (seat for seat, score in enumerate(half_time.scores) if score == max(half_time.scores))
    assert found["game", "leader"] == (match.state.winners == (leader,))


@pytest.mark.parametrize("name", game_names())
def test_the_sources_of_points_add_up_to_the_mean_score(name):
    game = new_game(name)
    (topic,) = (topic for topic in kit_of(game).statistics().topics(game) if topic.adds_up_to_score)
    found = course(play_match(game))
    assert sum(found["topics", f"{topic.id}.{row}"] for row in topic.rows) == pytest.approx(
        found["game", "score"]
    )


def test_skill_is_the_good_bot_in_each_seat_in_turn_against_random_ones():
    game = new_game("plan-de-secours", 3)
    alone = simulate(game, 6, bots=["forgetful", "random"], rotate=True).by_bot
    skill = json.loads(run_cli("simulate", game.name, "--players", 3, "--games", 6, "--skill", "--json")[1])[
        "measures"
    ]["skill"]
    assert skill == pytest.approx(
        {"wins": alone[0].wins.value, "lead": alone[0].score.value - alone[1].score.value}
    )
    # If the last seat always wins, the good bot wins when it sits there.
    rule = replace(game.types.decisions[-1].usual, en="P3 wins at once.")(lambda game, table: (2,))
    fixed = game.with_house(HouseRules(type(game), "fixed", rules=[rule]))
    measures = as_data(compare(game, fixed, games=6, moves=1, bots="random", skill=True))["measures"]
    assert measures["variant"]["skill"]["wins"] == pytest.approx(1 / 3)


def test_the_checks_give_the_same_answer_on_any_executor_and_ctrl_c_marks_them_partial():
    game = new_game("plan-de-secours", 3)

    def answer(**more):
        variant = game.with_options({"hand_size": 4})
        return compare(
            game, variant, games=3, moves=1, bots="random", second_bot="random", skill=True, **more
        )

    class Impatient(Watcher):
        def checking(self, pairs, of):
            signal.raise_signal(signal.SIGINT)

    with ThreadPoolExecutor(2) as pool:
        assert answer(executor=pool) == answer()
    with pytest.raises(Interrupted) as stopped:
        answer(watcher=Impatient())
    assert stopped.value.partial.effect == answer().effect
    assert "PARTIAL RESULT" in stopped.value.partial.text() and "PARTIAL" not in answer().text()


def test_the_house_rules_that_a_bot_does_not_weigh_are_named():
    no_smoke = forbid("no-smoke", en="No smoke.")(
        lambda view, move: isinstance(move, PlayCard) and move.smoke
    )
    flat = replace(decisions.payment, en="Each card fetches 3.")(lambda sales, seat, card: 3)
    game = TALAIA.with_house(HouseRules(Talaia, "club", rules=[no_smoke, flat]))
    told = simulate(game, 1, bots="heuristic").findings()
    assert "[house.no-smoke] and “Payment” [sale.pay], but does not weigh them" in told
    assert "no use of these choices, so the run says nothing of them: calls of smoke" in told
    assert "does not weigh" in compare(TALAIA, game, games=1, moves=1).text()
    assert "does not weigh" not in simulate(game, 1, bots="search:effort=0").findings()


@pytest.mark.parametrize(
    ("name", "bot"), [("talaia", "heuristic"), ("plan-de-secours", "forgetful"), ("tobago", "purposeful")]
)
def test_a_bot_weighs_the_decisions_that_it_says_it_does(name, bot):
    usual, asked, choosing = new_game(name), set(), []

    def watched(decision):
        def answer(*facts):
            asked.update([decision.clause] * bool(choosing))
            return decision.usual(*facts)

        return replace(decision.usual, en="As usual.")(answer)

    def spied_on(game, rng):
        real = make_bot(game, bot, rng)

        class Spy(Bot):
            observes, begin, observe = real.observes, real.begin, real.observe

            def choose(self, view):
                choosing.append(view)
                move = real.choose(view)
                choosing.clear()
                return move

        return Spy()

    rules = list(map(watched, usual.types.decisions))
    play_match(usual.with_house(HouseRules(type(usual), "watched", rules=rules)), spied_on)
    weighs = bot_kinds(usual)[bot].weighs
    # Tobago works out what each clue means once for a board, before any bot asks.
    asked |= {"clue.meaning"} if name == "tobago" else set()
    assert asked == {decision.clause for decision in usual.types.decisions if weighs(decision.clause)}


def test_every_measure_has_its_words_in_each_language():
    extras = ("volcano", "marker_action", "amulet_roses", "amulet_double", "amulet_escape")
    secours = new_game("plan-de-secours")
    for game, options in ((Tobago(2), dict.fromkeys(extras, True)), (secours, {"danger": True})):
        answer = compare(game, game.with_options(options), games=1, moves=1)
        assert all(answer.html(lang).count("<svg") >= 6 for lang in ("en", "fr"))
