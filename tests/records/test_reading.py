"""A record gives the same result however it was typed, or an error that names the cause."""

import codecs
import pickle
from random import Random

import pytest

from talaia_rules import Match, RecordError, RulesError, new_game
from talaia_rules.records import IllegalRecordedMove, Record, check_record
from talaia_rules.records.contents import MOST_MOVES
from tests.conformance.samples import every_game, played_on

MOVES = 'moves = ["P1: MA5", "P2: IB2 smoke", "P3: X pillage"]'
CLEAN = f"""game = "talaia"
players = 3
title = "Fumée à Eivissa"
names = ["Nord", "Est", "Côte Sud"]
{MOVES}

[options]
smoke_market = "ignored"

[position]
leader = "P1"
hands = ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]
scores = [-1, 0, 0]

[expect]
to_act = ["P2"]
prices = {{ MA = 2, IB = 5 }}
"""


def retyped(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


def assert_same(record):
    assert record.match() == Match.loads(CLEAN)
    assert record.expect.keys() == {"to_act", "prices"}
    assert check_record(record).status == "ok"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.rstrip().encode(),
    ],
    ids=lambda _: "",
)
def test_however_it_was_saved(tmp_path, data):
    (tmp_path / "a.toml").write_bytes(data)
    assert_same(Record.load(tmp_path / "a.toml"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("game", "GAME"),
        ('"talaia"', '" Talaia "'),
        ("players = 3", 'players = "3"'),
        ("players = 3", "players\u00a0=\u202f3\u200b"),
        ("[position]", "[Position]"),
        ("hands", "Hands"),
        ('smoke_market = "ignored"', 'Smoke-Market = "IGNORED"'),
        ("P2: IB2 smoke", "p2 :  ib2\u00a0SMOKE "),
        ("P2: IB2 smoke", "P2\u202f: Ibiza 2 fumée"),
        ("P2: IB2 smoke", "est: Eivissa 2, fum"),
        ("P1: MA5", "Nord : Majorque 5"),
        ("P3: X pillage", "cote sud: corsaire pillage"),
        ('"MA5 ME1 ME2"', '"me2, Mallorca 5,ME1"'),
        ('"MA5 ME1 ME2"', '["MA5", "ME1", "ME2"]'),
        ('leader = "P1"', 'leader = "Nord"'),
        ('to_act = ["P2"]', 'to_act = "Est"'),
        ("MA = 2, IB = 5", 'majorque = "2", ib = 5'),
        ("-1", "−1"),
        ('"talaia"', "“talaia”"),
        ('"talaia"', "‘talaia’"),
        ('"talaia"', "„talaia“"),
        ('"talaia"', "«\u00a0talaia\u00a0»"),
        (MOVES, "moves = [“P1: MA5”, ”P2: IB2 smoke”, “P3: X pillage”]"),
        (MOVES, 'moves = """\n# the trick\nP1: MA5\n\n  P2: IB2 smoke  # why not\nP3: X pillage\n"""'),
        (MOVES, "moves = “””\nP1: MA5\nP2: IB2 smoke\nP3: X pillage\n“””"),
    ],
)
def test_however_it_was_typed(old, new):
    assert_same(Record.loads(retyped(old, new)))


def test_curly_quotes_inside_a_string_or_comment_stay():
    record = Record.loads(retyped('"Fumée à Eivissa"', '"the “True” one’s\u00a0−1" # it’s “odd'))
    assert record.title == "the “True” one’s\u00a0−1"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("players", "player", 'unknown key "player"; did you mean "players"'),
        ("players = 3", "", 'the key "players" is missing'),
        ("players = 3", "players = 6", "6 is not a whole number from 3 to 5"),
        ("players = 3", "players = 3.5", "players: 3.5 is not a whole number"),
        ("players = 3", "players = 3\nPlayers = 4", '"players" is given twice'),
        ('"talaia"', '"talaya"', 'did you mean "talaia"'),
        ("smoke_market", "smoke_marker", 'did you mean "smoke_market"'),
        ('"ignored"', '"ignore"', 'did you mean "ignored".*ordinary, ignored'),
        ("hands", "hand", 'position: unknown key "hand"; did you mean "hands"'),
        ("prices", "price", 'expect: unknown key "price"; did you mean "prices"'),
        ('["P2"]', '["P4"]', "expect: to_act: .*P1 to P3"),
        ('to_act = ["P2"]', 'refused = "play.folow"', 'did you mean "play.follow"'),
        ("P1: MA5", "P1: M5", r'move 1 "P1: M5": .*Mallorca \(MA\) or Menorca \(ME\)'),
        ("P2: IB2 smoke", "IB2 smoke", 'move 2 "IB2 smoke": a move starts with who'),
        ("P1: MA5", "Nort: MA5", 'move 1 .*did you mean "Nord"'),
        ('"Est", "Côte Sud"]\nmoves = ["P1', '"nord", "Sud"]\nmoves = ["NORD', "could be P1 or P2"),
        ('"P1: MA5"', "5", "moves: item 1: expected text"),
        ('"talaia"', "“talaia", "line 1.*curly quotes"),
        ("players = 3", "players = 3\nformat = 2\nnovelty = 1", "format 2, newer than format 1"),
        ("players = 3", "players = 3\nformat = 0", "the first format is 1"),
        ("players = 3", "players = 3\nrules = 2", "revision 2 of talaia"),
        ("players = 3", "players = 3\ncomponents.x = 1", "talaia has no components"),
        ("players = 3", "players = 3\ncomponents = '/etc/hosts'", "components: expected a table"),
        (f"{MOVES}\n\n[options]", f"[options]\n{MOVES}", r"it stands under \[options\]"),
        ("players = 3", f"players = {'[' * 17}{']' * 17}", "line 2: .* deeper than the limit of 16"),
        ("players = 3", "a" + ".a" * 100_000 + " = 1", "deeper than the limit of 16"),
        ("players = 3", f"players = {'9' * 5000}", "number is longer than the limit"),
        (MOVES, "moves = '''" + "P1: MA5\n" * (MOST_MOVES + 1) + "'''", "the limit is 200000"),
        ("Fumée", "x" * 9_000_000, "limit of 8 MiB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_named(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        Record.loads(retyped(old, new))


def test_an_error_names_the_file(tmp_path):
    with pytest.raises(RecordError, match=r"absent\.toml: cannot be read: No such file"):
        Record.load(tmp_path / "absent.toml")


def test_an_illegal_move_is_named_with_its_number_text_and_clause():
    with pytest.raises(IllegalRecordedMove) as raised:
        Match.loads(retyped("P3: X pillage", "P3: ME4"))
    assert str(raised.value).startswith('move 3 "P3: ME4" is illegal: P3 holds a card of Mallorca')
    assert str(raised.value).endswith("[play.follow]")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@every_game
def test_a_saved_record_cut_off_anywhere_does_not_load(name):
    text = played_on(Match(new_game(name), title="]"), Random(0), 6).dumps()
    assert not any(line.startswith("[") for line in text.splitlines())
    for length in range(len(text.rstrip())):
        with pytest.raises(RulesError):
            Match.loads(text[:length])


def test_the_writer_has_one_form():
    assert Match.loads(retyped("P2: IB2 smoke", "Est : Ibiza 2 fumée")).dumps().splitlines()[-5:] == [
        "moves = [",
        '  "P1: MA5",',
        '  "P2: IB2 smoke",',
        '  "P3: X pillage",',
        "]",
    ]
    head = Match.loads(CLEAN).dumps().splitlines()
    assert head[:4] == ["format = 1", 'game = "talaia"', "rules = 1", "players = 3"]
    assert {'options.smoke_market = "ignored"', "options.fire_bonus = 3"} <= set(head)
