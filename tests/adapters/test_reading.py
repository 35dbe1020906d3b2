"""The methods that give something to read: an introduction, a rulebook and a record's frames."""

from talaia_rules.house import load_house
from tests.adapters.host import Host
from tests.support import ROOT

TRICK = """
game = "talaia"
players = 3
title = "A secret title"
position.hands = ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]
moves = ["P1: MA5", "P2: IB2", "P3: ME4"]
"""


def test_an_introduction_words_each_allowed_value_and_numbers_each_clause():
    host = Host(house=load_house(ROOT / "docs" / "houses" / "club-night.py"))
    found, offer = host.call("introduction", game="talaia"), host.call("about")["games"][0]
    answers = dict(
        zip(offer["options"]["opener"]["allowed"], found["options"]["opener"]["answers"], strict=True)
    )
    assert answers["rotates"] == "The next player round the table."
    assert found["clauses"]["trick.smoke"] == {"number": "5.1", "title": "Smoke wins"}
    assert "club-night" in found["house"] and "house.late-smoke" in found["clauses"]
    assert found["opponent"] in offer["bots"]


def test_a_rulebook_is_for_the_table_and_the_language():
    book = Host().call("rulebook", game="plan-de-secours", players=2, options={"danger": True}, lang="fr")
    assert "2" in book["subtitle"] and "joueurs" in book["subtitle"]
    assert 'id="this-table"' in book["html"] and "danger=true" in book["html"]


def test_a_frame_shows_a_refused_move_only_to_the_host_and_to_the_seat_that_tried_it():
    host = Host()
    viewers = [{"secrets": True}, {"seat": 2}, {"seat": 0}, {}]
    assert [host.call("frame", record=TRICK, **viewer)["last"] for viewer in viewers] == [3, 3, 2, 2]
    frame = host.call("frame", record=TRICK, number=3, secrets=True)
    assert frame["refused"] and [each["clause"] for each in frame["sentences"]] == ["play.follow"]
    assert host.error("frame", record=TRICK, number=3)["message"].startswith("number: ")


def test_a_seats_frame_holds_no_other_hand_and_no_title():
    host = Host()
    whole, own = (str(host.call("frame", record=TRICK, **each)) for each in ({"secrets": True}, {"seat": 0}))
    for secret in ("Ibiza 3", "Mallorca 9", "A secret title"):
        assert secret in whole and secret not in own
    assert "Menorca 2" in own


def test_a_bad_record_gives_its_cause_only_when_asked():
    host, spoilt = Host(), TRICK.replace("IB3", "IB33")
    assert "IB33" not in host.error("frame", record=spoilt)["message"]
    assert "IB33" in host.error("frame", record=spoilt, reveal=True)["message"]
