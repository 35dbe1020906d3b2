"""`verify`, `compare`, the service and the other tools under a house."""

import json
from random import Random

import pytest
from attrs import evolve, field, frozen

from talaia_rules import OptionError, State
from talaia_rules.core.claims import Transition, always
from talaia_rules.house import HouseRuleError, HouseRules, forbid, load_house
from talaia_rules.plan_de_secours import PlanDeSecours
from talaia_rules.play import PossibleWorlds, play_match, simulate
from talaia_rules.talaia import PlayCard, Sell, Talaia
from talaia_rules.verify import GameMachine, verify
from tests.adapters.host import Host
from tests.house.houses import CLUB, CLUB_NIGHT, FOLDER, TELLTALE, written
from tests.support import ROOT, run_cli

GLUT = Talaia(3).with_house(load_house(FOLDER / "glutted-market.py"))
RESTING_ON_GLUT = {"the_supply_move_changes_no_score", "the_game_ends_sold_out_with_a_winner"}


def banning(forbidden):
    return Talaia(3).with_house(HouseRules(Talaia, "h", rules=[forbid("ban", en="No.")(forbidden)]))


def statuses(game, claims=None):
    return {result.claim.name: result.status for result in verify(game, claims, moves=300).results}


def test_invariants_that_rest_on_a_replaced_clause_are_set_aside():
    answer = verify(GLUT, moves=300)
    assert answer.passed
    assert {result.claim.name for result in answer.results if result.status != "held"} == RESTING_ON_GLUT
    assert "2 more are set aside" in answer.text()
    checked = simulate(GLUT, 1, check=True).invariants
    assert {claim.name for claim in GLUT.invariants()} - set(checked) == RESTING_ON_GLUT
    assert tuple(claim.name for claim in GameMachine().claims(GLUT)) == checked


def test_a_user_s_claim_is_never_set_aside():
    @always(clauses=["sale.supply"])
    def every_price_moves_at_a_sale(step: Transition) -> bool:
        return all(event.change != 0 for event in step.events if event.clause == "sale.supply")

    assert statuses(GLUT, every_price_moves_at_a_sale) == {"every_price_moves_at_a_sale": "held"}


def test_an_invariant_that_tries_a_forbidden_move_is_set_aside(monkeypatch):
    @always()
    def the_leader_may_call_smoke(state: State) -> bool:
        view = state.view(0)
        if view.to_act == (0,) and view.phase == "tricks" and not view.trick and view.smoke[0]:
            for move in view.legal_moves:
                if isinstance(move, PlayCard):
                    state.step(0, evolve(move, smoke=True))
        return True

    monkeypatch.setattr(Talaia, "invariants", lambda _: (the_leader_may_call_smoke,))
    game = banning(lambda view, move: isinstance(move, PlayCard) and move.smoke)
    assert statuses(game)["the_leader_may_call_smoke"] == "set-aside"
    assert simulate(game, 1, check=True).finished == 1


def test_verify_reports_a_ban_that_depends_on_who_has_chosen():
    def late_seller(view, move):
        return isinstance(move, Sell) and bool(move.cards) and any(view.has_chosen) and view.round < 4

    assert statuses(banning(late_seller))["house.ban ignores who has chosen"] == "false"
    assert statuses(Talaia(3).with_house(CLUB))["house.late-smoke ignores who has chosen"] == "held"


def test_a_rule_that_fails_under_verify_is_no_fault_of_a_claim():
    with pytest.raises(HouseRuleError, match="no legal move"):
        verify(banning(lambda view, move: True), moves=10)


def test_compare_takes_the_house_as_its_variant(tmp_path):
    house = FOLDER / "glutted-market.py"
    code, out, _ = run_cli(
        "compare", "talaia", "--house", house, "--games", 0, "--moves", 400, "--out", tmp_path
    )
    assert code == 0
    columns = [line.split(" | ") for line in out.splitlines() if " | " in line]
    assert ["House rule" in " ".join(" ".join(side).split()) for side in zip(*columns, strict=True)] == [
        False,
        True,
    ]
    assert run_cli("check", tmp_path, "--house", house)[0] == 0


@pytest.mark.deep
def test_compare_finds_where_two_boxes_part(tmp_path):
    floor = 'floors = [{{ name = "hall", kind = "run", direction = "S", count = {} }}]'
    short, long = (written(tmp_path, floor.format(count), f"{count}.toml") for count in (2, 3))
    flags = ("--components", short, "--against-components", long, "--games", 0, "--moves", 600, "--json")
    example = json.loads(run_cli("compare", PlanDeSecours.name, *flags)[1])["example"]
    assert (example["kind"], "scores" in example["keys"]) == ("outcome", True)
    assert "count = 3" in example["baseline"]
    assert "count = 2" in example["variant"]


def test_possible_worlds_keep_to_a_ban():
    def leads_above_the_lowest(view, move):
        lowest = min((card.rank for card in view.hand if str(card) != "X"), default=0)
        return isinstance(move, PlayCard) and not view.trick and move.card.rank > lowest

    game = banning(leads_above_the_lowest)
    match = play_match(game).at(5)
    worlds, rng = PossibleWorlds(game, match.state.view(2), match.seen_by(2)), Random(0)
    assert all(worlds.sample(rng).seen_by(2) == match.seen_by(2) for _ in range(20))


def test_the_service_plays_one_game_by_its_house():
    host = Host(house=CLUB)
    named = {"name": "club-night", "revision": 1}
    offers = {offer["name"]: offer.get("house") for offer in host.call("about")["games"]}
    assert (offers["talaia"], offers["tobago"]) == (named, None)
    made = host.call("create", game="talaia")
    assert (made["house"], made["options"]["repel_bonus"]) == (named, 1)
    assert host.call("create", game="talaia", options={"repel_bonus": 2})["options"]["repel_bonus"] == 2
    assert "house" not in host.call("create", game="plan-de-secours")
    record = host.call("save", match=1)["record"]
    assert host.call("load", record=record)["house"] == named
    assert 'needs the house "club-night"' in Host().error("load", record=record)["message"]
    assert "unknown parameter" in host.error("create", game="talaia", house=str(CLUB_NIGHT))["message"]


@pytest.mark.parametrize("method", ["view", "legal_moves", "bot", "prompt"])
def test_the_service_gives_a_cause_only_under_reveal(tmp_path, method):
    host = Host(house=load_house(written(tmp_path, TELLTALE)))
    host.call("create", game="talaia")
    host.call("chance", match=1)
    error = host.error(method, match=1, seat=0)
    assert error["code"] == 6
    assert "house rule telltale" in error["message"]
    assert "I hold" not in json.dumps(error)
    assert "I hold" in host.error(method, match=1, seat=0, reveal=True)["message"]


def test_an_exported_schema_has_the_house_s_clauses(tmp_path):
    assert run_cli("export", "schema", "--house", CLUB_NIGHT, "--out", tmp_path)[0] == 0
    schema = json.loads((tmp_path / "talaia.schema.json").read_text("utf-8"))
    assert "house.late-smoke" in schema["$defs"]["clause"]["enum"]


@pytest.mark.deep
def test_exported_vectors_follow_the_house(tmp_path):
    assert run_cli("export", "vectors", "--house", FOLDER / "false-alarm.py", "--out", tmp_path)[0] == 0
    suite = json.loads((tmp_path / "plan-de-secours.vectors.json").read_text("utf-8"))
    assert suite["house"] == {"name": "false-alarm", "revision": 1}
    events = [
        e
        for v in suite["vectors"]
        for step in v["steps"]
        for e in step.get("events", {}).get("spectator", [])
    ]
    assert any(event.get("points") == -1 for event in events)


def test_a_game_that_writes_its_own_step_refuses_a_house(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs" / "odds-and-evens")
    from odds_and_evens import OddsAndEvens

    @frozen
    class WithField(OddsAndEvens):
        house: object = field(default=None, kw_only=True)

    for kind in (OddsAndEvens, WithField):
        with pytest.raises(OptionError, match="writes its own transition"):
            kind().with_house(HouseRules(kind, "h"))
