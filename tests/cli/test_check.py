import json
import shutil
import tomllib

import pytest
import tomli_w

from tests.support import ROOT, run_cli

EXAMPLES = ROOT / "spec" / "talaia" / "examples"
SMOKE = EXAMPLES / "smoke-and-pillage.toml"
REFUSED = EXAMPLES / "must-follow.toml"


def edited(folder, source, old, new):
    text = source.read_text(encoding="utf-8")
    assert old in text
    path = folder / source.name
    path.write_text(text.replace(old, new), encoding="utf-8")
    return path


def test_every_worked_example_passes_and_other_files_are_passed_over():
    code, out, err = run_cli("check", ROOT / "spec")
    assert (code, err) == (0, "")
    assert out.endswith(f"\n{len(list((ROOT / 'spec').glob('*/examples/*.toml')))} ok\n")


def changes(value):
    """The value with each of its parts changed in turn."""
    if isinstance(value, dict):
        return [{**value, key: other} for key in value for other in changes(value[key])]
    if isinstance(value, list):
        return [
            [*value[:n], other, *value[n + 1 :]] for n in range(len(value)) for other in changes(value[n])
        ]
    if isinstance(value, int):
        return [value - 1 if value else 1]
    return [{"P2": "P1", "chance": "P1", "IB": "MA", "play.follow": "smoke.once"}.get(value, f"{value} MA12")]


@pytest.mark.parametrize(
    "stem", ["llotja", "fire-promotes-earlier-discard", "smoke-and-pillage", "must-follow"]
)
def test_changing_any_expected_value_fails(tmp_path, stem):
    record = tomllib.loads((EXAMPLES / f"{stem}.toml").read_text(encoding="utf-8"))
    for number, expect in enumerate(wrong := changes(record["expect"])):
        (tmp_path / f"{number}.toml").write_text(tomli_w.dumps({**record, "expect": expect}))
    code, out, _ = run_cli("check", tmp_path)
    assert code == 1
    assert out.endswith(f"\n{len(wrong)} failed\n")


@pytest.mark.parametrize(
    ("source", "old", "new", "problem"),
    [
        (SMOKE, "MA = 1", "MA = 3", "prices: expected { MA = 3, IB = 1 }, found { MA = 1, ME = 2, IB = 1 }"),
        (SMOKE, "P3: X pillage", "P3: ME4", 'move 3 "P3: ME4" is illegal: P3 holds a card of Mallorca'),
        (
            REFUSED,
            "P3: ME4",
            "P3: MA9",
            'move 3 "P3: MA9" is legal, but was expected to be refused under play.follow',
        ),
        (REFUSED, "P3: ME4", "P3: IB9", "is refused under play.own-card, not under play.follow"),
        (REFUSED, '"P3: ME4"', '"P3: ME4", "P3: ME4"', 'move 3 "P3: ME4" is illegal'),
        (REFUSED, "[expect]", '[expect]\nto_act = ["P1"]', 'to_act: expected ["P1"], found ["P3"]'),
    ],
)
def test_a_failure_names_the_file_and_the_cause(tmp_path, source, old, new, problem):
    code, _, err = run_cli("check", path := edited(tmp_path, source, old, new))
    assert code == 1
    assert err.startswith(f"{path}: ")
    assert problem in err


def test_cards_are_expected_in_any_order(tmp_path):
    path = edited(tmp_path, SMOKE, "[expect]", '[expect]\nhands = ["ME2 ME1", "IB3 ME3", "ME4 MA9"]')
    assert run_cli("check", path)[0] == 0


def test_a_folder_reports_every_bad_file_and_the_highest_code_wins(tmp_path):
    (tmp_path / "a.toml").write_text("game = ")
    (tmp_path / "deep").mkdir()
    edited(tmp_path / "deep", SMOKE, "MA = 1", "MA = 3")
    (tmp_path / "empty.toml").write_text("")
    shutil.copy(SMOKE, tmp_path / "z.TOML")
    code, out, _ = run_cli("check", tmp_path, "--json")
    assert code == 2
    assert [result["status"] for result in json.loads(out)] == ["unreadable", "failed", "unreadable", "ok"]


def test_a_folder_without_records_is_an_error(tmp_path):
    code, _, err = run_cli("check", tmp_path)
    assert (code, err) == (2, f"{tmp_path}: this folder holds no *.toml record\n")
