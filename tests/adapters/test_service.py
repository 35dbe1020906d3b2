"""Each method, as a front-end would use it."""

import json
import re
import tomllib
from random import Random

import pytest

from talaia_rules import Match, clauses, describe, new_game, to_json
from talaia_rules.adapters.jsonrpc import Code
from talaia_rules.adapters.service import METHODS
from talaia_rules.kit.bots import Bot
from talaia_rules.play.bots.line_up import BotSpec
from talaia_rules.talaia.moves import PlaceLetter
from talaia_rules.talaia.pieces import Island
from tests.adapters.host import Host, every_game
from tests.support import ROOT

HANDS = ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]
DEAL = "deal " + " / ".join(
    " ".join([*(f"{island}{n}" for n in range(1, 13)), "X"]) for island in ("MA", "ME", "IB")
)


@pytest.fixture
def host():
    """Match 1 is Talaia, in which P1 has led MA5 and P2 has discarded ME3."""
    host = Host()
    host.call("create", game="talaia", players=3, position={"hands": HANDS}, names=["North", "East", "South"])
    host.call("play", match=1, seat=0, move="MA5")
    host.call("play", match=1, seat=1, move="Minorque 3")
    return host


def saved(host, match=1):
    return host.call("save", match=match)["record"]


def test_about_gives_what_a_lobby_needs():
    games = {game["name"]: game for game in Host().call("about")["games"]}
    assert list(games)[:3] == ["talaia", "plan-de-secours", "tobago"]
    assert [name for name, game in games.items() if game["memory_game"]] == ["plan-de-secours"]
    assert games["talaia"]["players"] == [3, 4, 5]
    assert games["talaia"]["options"]["opener"] == {
        "default": "rotates",
        "allowed": ["rotates", "last_trick"],
    }
    assert all(game["languages"] == ["en", "fr"] and "random" in game["bots"] for game in games.values())


def test_a_seat_gets_its_view_and_its_legal_moves(host):
    assert host.call("view", match=1, seat=2)["hand"] == ["MA9", "ME4", "X"]
    assert host.call("view", match=1, seat=None)["hand"] == []
    assert {move["text"] for move in host.call("legal_moves", match=1, seat=2)} == {
        "MA9",
        "MA9 smoke",
        "X pillage",
    }
    assert host.call("legal_moves", match=1, seat=0) == []


def test_an_illegal_move_is_an_error_with_its_clause_and_changes_nothing(host):
    before = saved(host)
    error = host.error("play", match=1, seat=2, move="ME4")
    assert (error["code"], error["data"]["clause"]) == (1, "play.follow")
    assert error["message"].startswith("South holds a card of Mallorca")
    assert host.call("refusal", match=1, seat=2, move="ME4") == error["data"]
    assert "Majorque" in host.error("play", match=1, seat=2, move="ME4", lang="fr")["message"]
    assert host.call("refusal", match=1, seat=2, move="MA9") is None
    assert saved(host) == before


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("play", {"seat": 0, "move": "ME1"}),
        ("play", {"seat": -1, "move": "MA9"}),
        ("play", {"seat": 2, "move": DEAL}),
        ("bot", {"seat": 0}),
        ("bot", {"seat": 3}),
        ("chance", {}),
        ("chance", {"move": DEAL}),
    ],
)
def test_nobody_moves_out_of_turn(host, method, params):
    error = host.error(method, match=1, **params)
    assert (error["code"], error["data"]["clause"]) == (1, "turn.order")


@pytest.mark.parametrize(
    ("method", "params", "code", "cause"),
    [
        ("play", {"seat": 2, "move": "M9"}, 2, "Mallorca (MA) or Menorca (ME)"),
        ("play", {"seat": "chance", "move": DEAL}, -32602, "seat: expected a whole number"),
        ("view", {"seat": 3}, -32602, "there is no seat 3"),
        ("view", {"seat": -1}, -32602, "there is no seat -1"),
        ("events", {"seat": 0, "since": 3}, -32602, "3 is not from 0 to 2"),
        ("events", {"seat": 0, "lang": "de"}, -32602, 'no language "de"'),
        ("rewind", {"move_count": -1}, -32602, "-1 is not from 0 to 2"),
        ("bot", {"seat": 2, "bot": "randon"}, -32602, 'did you mean "random"?'),
    ],
)
def test_bad_input_is_named_and_changes_nothing(host, method, params, code, cause):
    before = saved(host)
    error = host.error(method, match=1, **params)
    assert error["code"] == code
    assert cause in error["message"]
    assert saved(host) == before


@pytest.mark.parametrize("lang", ["fr", "fr-FR"])
@pytest.mark.parametrize(
    ("method", "params", "french"),
    [
        ("veiw", {}, "méthode inconnue"),
        ("view", {"match": 1}, "il manque le paramètre"),
        ("view", {"match": 1, "seat": "0"}, "un nombre entier ou null"),
        ("close", {"match": 9}, "n’est pas ouverte"),
        ("create", {"game": "talaia", "players": 9}, "joueurs"),
        ("create", {"game": "talaia", "bots": ["search:effort=x"]}, "n’est pas un nombre"),
        ("load", {"record": "oops"}, "illisible"),
        (
            "load",
            {"record": 'game = "talaia"\nplayers = 3\nmoves = ["P1: MA1"]', "reveal": True},
            "distribué",
        ),
        ("play", {"match": 1, "seat": 2, "move": "ME4"}, "Majorque"),
        ("play", {"match": 1, "seat": 2, "move": "MA9", "seen": 9}, "périmé"),
    ],
)
def test_errors_follow_the_requests_language(host, lang, method, params, french):
    error, english = host.error(method, **params, lang=lang), host.error(method, **params)
    assert french in error["message"] and french not in english["message"]
    assert error["code"] == english["code"]


def test_a_language_file_is_not_opened_for_an_error(tmp_path):
    record = 'game = "talaia"\nplayers = 3\nmoves = ["P1: MA1"]'
    asked = {"record": record, "reveal": True}
    french = tmp_path / "fr.toml"
    french.write_bytes((ROOT / "spec/talaia/fr.toml").read_bytes())
    assert Host().error("load", **asked, lang=str(french)) == Host().error("load", **asked)


def test_events_come_from_a_move_on_with_their_wording(host):
    assert host.call("events", match=1, seat=2, since=1) == {
        "move_count": 2,
        "events": [
            {
                "event": {
                    "type": "CardPlayed",
                    "clause": "play.own-card",
                    "seat": 1,
                    "card": "ME3",
                    "move": 1,
                },
                "text": "East plays Menorca 3.",
            }
        ],
    }
    assert host.call("events", match=1, seat=2, since=2)["events"] == []


def test_clauses_are_worded_for_the_match():
    host = Host()
    host.call("create", game="talaia", options={"fire_bonus": 17})
    found = {clause["id"]: clause["text"] for clause in host.call("clauses", match=1, lang="fr")}
    assert found == {c.id: c.text for c in clauses(new_game("talaia", options={"fire_bonus": 17}), lang="fr")}
    assert "17" in found["score.fire"]


def test_the_host_may_supply_chance():
    host = Host()
    host.call("create", game="talaia", players=3)
    progress = host.call("chance", match=1, move=DEAL)
    assert progress == {"match": 1, "move_count": 1, "to_act": [0], "scores": [0, 0, 0], "winners": []}
    assert host.call("view", match=1, seat=1)["hand"] == [*(f"ME{n}" for n in range(1, 13)), "X"]


@every_game
def test_a_whole_game_is_the_one_that_the_library_plays(name):
    host = Host()
    end = host.play_on(host.call("create", game=name, seed=1), 10_000)
    match = Match.loads(saved(host))
    assert end["to_act"] == []
    assert end["winners"] == list(match.state.winners) != []
    assert host.call("view", match=1, seat=1) == to_json(match.state.view(1))
    assert host.call("events", match=1, seat=1, lang="fr")["events"] == [
        {"event": to_json(seen), "text": describe(match.game, seen, lang="fr")} for seen in match.seen_by(1)
    ]


@every_game
def test_a_seed_repeats_a_match_and_without_one_matches_differ(name):
    def record(**seed):
        host = Host()
        host.play_on(host.call("create", game=name, **seed), 30, bot="random")
        return saved(host)

    assert record(seed=0) == record(seed=0) != record(seed=1)
    assert record() != record()


@every_game
def test_a_match_is_the_same_once_loaded_and_as_it_was_once_rewound(name):
    host = Host()
    progress = host.play_on(host.call("create", game=name, seed=2, title="Été"), 20, bot="random")
    early = saved(host)
    host.play_on(progress, 20, bot="random")
    assert host.call("load", record=saved(host)) == host.call("summary", match=1) | {"match": 2}
    assert saved(host, 2) == saved(host) != early
    assert host.call("rewind", match=1, move_count=20) == progress
    assert saved(host) == early


def test_with_a_seed_a_rewind_does_not_deal_anew():
    host = Host()
    host.play_on(host.call("create", game="talaia", seed=5), 1)
    dealt = saved(host)
    host.play_on(host.call("rewind", match=1, move_count=0), 1)
    assert saved(host) == dealt


def test_a_stale_move_has_its_own_code_and_is_refused_before_it_is_judged(host):
    before = saved(host)
    assert host.error("play", match=1, seat=1, move="IB2", seen=1)["code"] == 5
    assert host.error("play", match=1, seat=1, move="IB2", seen=2)["code"] == 1
    assert host.error("play", match=1, seat=2, move="MA9", seen=3)["code"] == 5
    assert host.error("play", match=1, seat=2, move="MA9", seen=-1)["code"] == -32602
    assert saved(host) == before
    assert host.call("play", match=1, seat=2, move="MA9", seen=0)["move_count"] == 3


def test_advance_makes_one_automatic_move_and_undo_takes_back_a_persons():
    host = Host()
    host.call("create", game="talaia", players=3, bots=["heuristic", None, "random"], seed=1)
    assert [host.call("advance", match=1)["move_count"] for _ in range(4)] == [1, 2, 2, 2]
    assert host.call("undo", match=1)["move_count"] == 2
    host.call("play", match=1, seat=1, move=host.call("legal_moves", match=1, seat=1)[0]["text"])
    assert host.call("advance", match=1)["move_count"] == 4
    assert host.call("undo", match=1)["move_count"] == 2
    assert 'did you mean "search"' in host.error("create", game="talaia", bots=["serch"])["message"]


def test_with_the_same_seed_bots_go_on_alike_after_a_load():
    host, table = Host(), {"bots": ["forgetful"], "seed": 8}
    host.play_on(host.call("create", game="plan-de-secours", **table), 25)
    host.call("load", record=saved(host), **table)
    for match in [1, 2] * 40:
        host.call("advance", match=match)
    assert saved(host, 1) == saved(host, 2)


def test_a_number_with_a_zero_fraction_is_a_whole_number():
    def replies(number):
        host = Host()
        table = {"players": number(3), "options": {"fire_bonus": number(4)}, "seed": number(7)}
        host.call("create", game="talaia", position={"round": number(2)}, **table)
        host.play_on(host.call("chance", match=number(1)), 3)
        host.call("events", match=number(1), seat=number(2), since=number(1))
        host.call("rewind", match=number(1), move_count=number(2))
        saved(host)
        return json.dumps([reply for _, _, reply in host.transcript])

    assert replies(float) == replies(int)
    assert "players: expected a whole number" in Host().error("create", game="talaia", players=3.5)["message"]


def test_open_matches_are_bounded_and_numbers_are_not_used_again():
    host = Host(max_matches=2)
    assert [host.call("create", game="talaia")["match"] for _ in range(2)] == [1, 2]
    assert host.error("create", game="talaia")["code"] == 4
    assert host.error("load", record=saved(host))["code"] == 4
    assert host.call("close", match=1) is None
    assert host.error("view", match=1, seat=0) == {"code": 3, "message": "match 1 is not open"}
    assert host.error("create", game="talia")["code"] == -32602
    assert host.call("create", game="talaia")["match"] == 3


def test_a_match_cannot_outgrow_a_record(host, monkeypatch):
    monkeypatch.setattr("talaia_rules.frontend.host.MOST_MOVES", 2)
    assert host.error("play", match=1, seat=2, move="MA9")["code"] == 4


def test_a_request_cannot_name_a_file(host):
    french, components = ROOT / "spec/talaia/fr.toml", ROOT / "spec/plan-de-secours/components.toml"
    for method, params in {
        "clauses": {},
        "events": {"seat": 0},
        "refusal": {"seat": 2, "move": "MA9"},
        "play": {"seat": 2, "move": "MA9"},
        "bot": {"seat": 2},
        "chance": {},
    }.items():
        assert "has no language" in host.error(method, match=1, lang=str(french), **params)["message"]
    error = host.error("create", game="plan-de-secours", components=str(components))
    assert error["message"] == "components: expected an object or null"
    record = f'game = "plan-de-secours"\nplayers = 3\ncomponents = {json.dumps(str(components))}\nmoves = []'
    assert "components: expected a table" in host.error("load", record=record, reveal=True)["message"]
    assert host.call(
        "create", game="plan-de-secours", components=tomllib.loads(components.read_text("utf-8"))
    )


RECORD = f'game = "talaia"\nplayers = 3\nmoves = ["chance: {DEAL}"]'


@pytest.mark.parametrize(
    ("method", "params", "code"),
    [
        (
            "create",
            {"game": "talaia", "players": 3, "position": {"hands": ["MA1 MA2", "MA1 X", "X X"]}},
            -32602,
        ),
        ("chance", {"match": 1, "move": DEAL.replace("ME7", "MA1")}, 1),
        ("chance", {"match": 1, "move": DEAL + " oops"}, 2),
        ("load", {"record": RECORD.replace("ME7", "MA1")}, 1),
        ("load", {"record": RECORD.replace("ME7", "oops")}, -32602),
    ],
)
def test_an_error_quotes_the_hosts_secrets_only_on_request(method, params, code):
    def tells_of_a_card(error):
        assert error["code"] == code
        return "MA1" in json.dumps(error)

    host = Host()
    host.call("create", game="talaia", players=3)
    discreet = host.error(method, **params)
    assert not tells_of_a_card(discreet)
    assert '"reveal": true' in discreet["message"]
    assert tells_of_a_card(host.error(method, **params, reveal=True))


class Spy(Bot):
    observes = True

    def __init__(self):
        self.began, self.seen = [], []

    def begin(self, view):
        self.began.append(view)

    def observe(self, events):
        self.seen += events

    def choose(self, view):
        return Random(0).choice(view.legal_moves)


def test_a_bot_is_told_each_event_once_and_is_made_anew_after_a_rewind(monkeypatch):
    spies = []
    monkeypatch.setattr(BotSpec, "make", lambda *_: spies.append(Spy()) or spies[-1])
    host = Host()
    host.play_on(host.call("create", game="talaia", players=3, seed=0), 60)
    match = Match.loads(saved(host))
    assert len(spies) == 3
    for seat, spy in enumerate(spies):
        last_turn = max(number for number, (actor, _) in enumerate(match.moves) if actor == seat)
        assert spy.began == [match.start.view(seat)]
        assert tuple(spy.seen) == match.at(last_turn).seen_by(seat)

    progress = host.call("rewind", match=1, move_count=10)
    host.play_on(progress, 1)
    assert len(spies) == 4
    assert tuple(spies[3].seen) == match.at(10).seen_by(progress["to_act"][0])


def test_a_bot_that_breaks_the_rules_is_our_fault_and_its_move_is_not_told(host, monkeypatch):
    monkeypatch.setattr(BotSpec, "make", lambda *_: Spy())
    monkeypatch.setattr(Spy, "choose", lambda *_: PlaceLetter(Island.MA))
    error = host.error("bot", match=1, seat=2)
    assert error.keys() == {"code", "message"}
    assert error["code"] == -32603


def test_the_docs_give_every_method_with_its_audience_and_parameters_and_every_code():
    page = (ROOT / "docs" / "service.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (anyone|seat|host) \|([^|]*)\|", page, re.MULTILINE)
    common = {"anyone": {"lang"}, "seat": {"lang", "reveal"}, "host": {"lang", "reveal"}}
    assert {name: (who, {*common[who], *re.findall(r"\w+", listed)}) for name, who, listed in rows} == {
        name: (method.audience, set(method.parameters)) for name, method in METHODS.items()
    }
    assert sorted(map(int, re.findall(r"^\| `(-?\d+)` \|", page, re.MULTILINE))) == sorted(Code)
