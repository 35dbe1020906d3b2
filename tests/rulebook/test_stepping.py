"""`explain --html`: a frame for each move, and a seat's page holds only what that seat saw."""

from collections import Counter
from random import Random

import pytest

from talaia_rules import InputError, Match, new_game
from talaia_rules.records import Record
from talaia_rules.rulebook import stepping_page
from tests.conformance.samples import example_records, matches
from tests.rulebook.reading import GAMES, LANGUAGES, PLAN, Page, frames, played, sweep
from tests.secrecy.twins import Twins, chooser
from tests.support import run_cli

RECORD = """
game = "talaia"
players = 3
title = "Anna keeps Menorca 12"
names = ["Anna", "Biel", "Cati"]
moves = ["P1: MA5", "P2: IB2 smoke", "P3: X pillage"]
position.hands = ["MA5 ME1 ME12", "ME3 IB2 IB3", "MA9 ME4 X"]
"""


@pytest.fixture
def record(tmp_path):
    (path := tmp_path / "trick.toml").write_text(RECORD)
    return path


def page_for(record, *flags, code=0):
    out = record.with_suffix(".html")
    assert run_cli("explain", record, "--html", out, *flags)[:2] == (code, f"{out}\n")
    return out.read_text("utf-8")


def test_each_move_has_its_heading_its_clauses_and_the_table(record):
    start, *moves = frames(page_for(record))
    assert [move["heading"] for move in moves] == [
        "1. Anna: Play Mallorca 5",
        "2. Biel: Play Ibiza 2 and call smoke",
        "3. Cati: Play a corsair to pillage",
    ]
    assert {"trick.smoke", "market.pillage"} <= {clause for _, clause in moves[-1]["told"]}
    assert "Anna holds Mallorca 5, Menorca 1 and Menorca 12." in start["panels"]
    assert "Biel plays Ibiza 2 (smoke, wins)." in moves[-1]["panels"]
    assert "Ibiza goes from 2 to 1." in moves[-1]["panels"]


@pytest.mark.parametrize(
    ("flags", "shown"),
    [
        ([], {"Menorca 12", "Ibiza 3", "Mallorca 9"}),
        (["--seat", "P2"], {"Ibiza 3"}),
        (["--seat", "cati"], {"Mallorca 9"}),
        (["--seat", "spectator"], set()),
    ],
)
def test_the_source_names_only_the_unplayed_cards_of_its_viewer(record, flags, shown):
    source = page_for(record, *flags)
    assert {card for card in ("Menorca 12", "Ibiza 3", "Mallorca 9") if card in source} == shown


@pytest.mark.deep
@pytest.mark.parametrize("name", GAMES)
def test_matches_that_a_seat_cannot_tell_apart_give_it_the_same_bytes(name):
    """The twins of the secrecy tests, from the start and from the middle of many matches."""
    rng, compared = Random(name), Counter()
    long_ones = [match for match in matches(name) if match.move_count > 15]
    starts = [match.at(rng.randrange(match.move_count)).state for match in rng.sample(long_ones, 12)]
    for state in (new_game(name).start(), *starts):
        seat = rng.choice([*range(state.game.players), None])
        twins, choose, alike = Twins(state, seat, rng, Counter()), chooser(state.game, rng), 0
        while alike < 30 and twins.one.match.state.to_act and twins.advance(choose):
            alike += 1
        one, other = twins.one.match.at(alike), twins.other.match.at(alike)
        assert stepping_page(one, seat=seat) == stepping_page(other, seat=seat)
        if stepping_page(one) != stepping_page(other):
            compared.update(matches=1, moves=alike)
    assert compared["matches"] >= 5 and compared["moves"] >= 30, compared


def test_a_secret_choice_of_sale_is_not_in_anothers_page():
    game = new_game("talaia", 3)
    position = {"phase": "sale", "stored": ["MA1", "ME2", "IB3"], "tricks": [4, 4, 4]}
    sold, kept = (Match(game, position).play(0, game.parse_move(move)) for move in ("sell MA1", "sell none"))
    assert stepping_page(sold, seat=1) == stepping_page(kept, seat=1)
    assert stepping_page(sold, seat=0) != stepping_page(kept, seat=0)


def test_a_refused_move_ends_the_page_of_the_host_and_of_its_player_only(record):
    record.write_text(RECORD.replace("X pillage", "ME4"))
    for flags in ([], ["--seat", "P3"]):
        last = frames(page_for(record, *flags, code=1))[-1]
        assert (last["heading"], last["told"][0][1]) == ("3. Cati: Play Menorca 4 (refused)", "play.follow")
    source = page_for(record, "--seat", "P1", code=1)
    assert len(frames(source)) == 3 and "Menorca 4" not in source and "ME4" not in source


@sweep([(name, 12) for name in GAMES], name=GAMES, one_in=[12, 1])
def test_every_worked_example_gets_a_page(name, one_in):
    for key, record in list(example_records(name).items())[::one_in]:
        assert len(frames(stepping_page(record, lang="fr"))) == len(record.moves) + 1, key


@sweep([("talaia", "fr"), (PLAN, "en"), ("tobago", "en")], name=GAMES, lang=LANGUAGES)
def test_the_page_holds_every_clause_that_it_cites_and_needs_no_other_file(name, lang):
    html = stepping_page(played(name, 40), seat=0, lang=lang)
    page = Page(html)
    assert {clause for frame in frames(html) for _, clause in frame["told"]} < set(page.values("id"))
    assert not page.values("src") and ("modèle de langage" in page.text) == (lang == "fr")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--seat", "P2"], "--seat needs --html"),
        (["--html", "out.html", "--json"], "not both"),
        (["--html", "out.html", "--seat", "P4"], "--seat: "),
        (["--html", "out.html", "--seat", "Bel"], 'did you mean "Biel"'),
        (["--html", "out.html", "--lang", "de"], 'no language "de"'),
        (["--html", "trick.toml"], "made from trick.toml"),
    ],
)
def test_a_bad_request_names_its_cause_and_changes_nothing(record, flags, cause, monkeypatch):
    monkeypatch.chdir(record.parent)
    (earlier := record.with_name("out.html")).write_text("earlier")
    code, _, err = run_cli("explain", record, *flags)
    assert code == 2 and cause in err
    assert (earlier.read_text(), record.read_text()) == ("earlier", RECORD)


@pytest.mark.parametrize("seat", [3, -1, "P2", True])
def test_a_seat_that_is_not_at_the_table_gets_no_page(seat):
    with pytest.raises(InputError):
        stepping_page(Record.loads(RECORD), seat=seat)


def test_a_deal_is_headed_in_the_language_of_the_page_with_no_list_of_cards():
    deal = frames(stepping_page(played("talaia", 1), lang="fr-FR"))[1]
    assert deal["heading"] == "1. le hasard\xa0: Distribuer les cartes"
