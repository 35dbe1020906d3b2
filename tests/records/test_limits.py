"""Files under the size limit that would take too much memory or time, and `#` in a name."""

import subprocess
import sys

import pytest

from talaia_rules import Match, RecordError
from tests.support import ROOT

HEAD = 'game = "talaia"\nplayers = 3\nnames = ["Ann", "Bo", "Cy"]\n'
LIGATURE = "\ufdfa"  # One letter of three bytes, which unfolds into eighteen.
TRICK = """game = "talaia"
players = 3
names = ["Ann: #2", "Bot #1", "#3"]
position.hands = ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]
moves = '''
{}
'''"""


def record(moves="[]", rest=""):
    return f"{HEAD}moves = {moves}\n{rest}"


HUGE = {
    "speaker": lambda: record(f'["{LIGATURE * 2_700_000}: MA5"]'),
    "dotted keys": lambda: "".join(f"k{n}{'.a' * 15}=1\n" for n in range(204_000)),
}
RELATIVES = {
    "move": lambda: record(f'["P1: {LIGATURE * 2_700_000}"]'),
    "line": lambda: record(f'"{LIGATURE * 2_700_000}"'),
    "lines": lambda: record('"""' + f"{LIGATURE * 13}\n" * 199_000 + '"""'),
    "escaped lines": lambda: record('"' + "ab\\n" * 2_000_000 + '"'),
    "game": lambda: f'game = "{LIGATURE * 2_700_000}"\nplayers = 3\nmoves = []',
    "players": lambda: f'game = "talaia"\nplayers = "{LIGATURE * 2_700_000}"\nmoves = []',
    "key": lambda: f'"{LIGATURE * 2_700_000}" = 1',
    "keys": lambda: "".join(f'"{n}{LIGATURE * 90_000}" = 1\n' for n in range(30)),
    "option": lambda: record(rest=f'options.opener = "{LIGATURE * 2_700_000}"'),
    "seat": lambda: record(rest=f'expect.to_act = "{LIGATURE * 2_700_000}"'),
    "hand": lambda: record(rest=f'position.hands = ["{LIGATURE * 2_700_000}", "", ""]'),
    "accents": lambda: record('["a' + "\u0301\u0323" * 49_000 + ': MA5"]'),
    "headers": lambda: "".join(f"[k{n}{'.a' * 15}]\n" for n in range(204_000)),
    "keys under a deep header": lambda: (
        f"[h{'.a' * 16}]\n" + "".join(f"k{n}{'.a' * 16}=[]\n" for n in range(2700))
    ),
    "tables": lambda: "a = [" + "{}," * 2_700_000 + "]",
    "numbers": lambda: "a = [" + "1," * 4_000_000 + "]",
    "spaces": lambda: "a" + "\u00a0" * 4_000_000,
    "blank lines": lambda: "\r" * 8_000_000,
    "brackets": lambda: "]" * 8_000_000,
}
CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20,) * 2)
from talaia_rules.cli.main import main
main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("name", [*HUGE, *(pytest.param(name, marks=pytest.mark.deep) for name in RELATIVES)])
def test_a_huge_record_is_refused_within_512_mb(name, tmp_path):
    (path := tmp_path / "huge.toml").write_text((HUGE | RELATIVES)[name](), "utf-8")
    assert path.stat().st_size <= 8 * 2**20
    done = subprocess.run([sys.executable, "-c", CAPPED, "check", path], cwd=ROOT, capture_output=True)
    assert done.returncode == 2 and len(done.stderr) < 1000


@pytest.mark.parametrize(
    "moves",
    [
        "Ann: #2: MA5\nBot #1: IB2\n#3: X pillage",
        "# The trick: #3 pillages\nP1: MA5 #3: no\n  BOT  #1 : IB2 # low: why?\n#4: MA9\n#3：X pillage #",
    ],
)
def test_a_hash_in_a_declared_name_begins_no_comment(moves):
    match = Match.loads(TRICK.format(moves))
    assert [(seat, str(move)) for seat, move in match.moves] == [(0, "MA5"), (1, "IB2"), (2, "X pillage")]


def test_a_line_that_begins_with_such_a_name_is_never_dropped():
    with pytest.raises(RecordError, match="move 1"):
        Match.loads(TRICK.format("#3: thinks for a while"))
