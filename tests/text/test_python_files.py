"""Running a user's file, and placing its faults."""

import sys

import pytest

from talaia_rules.text.python_files import fault, run_python


def raised_by(source, folder):
    with pytest.raises(Exception) as raised:
        run_python(source, "mine.py", folder, "mine")
    return raised.value


def test_a_files_neighbours_come_first_while_it_runs_and_its_prints_go_to_standard_error(tmp_path, capsys):
    before = list(sys.path)
    names = run_python("import sys\nfirst = sys.path[0]\nprint('hello')", "mine.py", tmp_path, "mine")
    assert (names["first"], sys.path, "mine" in sys.modules) == (str(tmp_path), before, False)
    assert tuple(capsys.readouterr()) == ("", "hello\n")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "import json\ndef f():\n    json.loads('')\nf()",
            "mine.py, line 3: JSONDecodeError: Expecting value",
        ),
        ("\nif", "mine.py, line 2: SyntaxError: invalid syntax"),
        ("raise SyntaxError('mine')", "mine.py, line 1: SyntaxError: mine"),
        ("raise SyntaxError('mine', ('other', None, 0, ''))", "mine.py, line 1: SyntaxError: mine (other)"),
        ("raise SyntaxError('mine', (None, 7, 0, ''))", "mine.py, line 1: SyntaxError: mine"),
    ],
)
def test_a_fault_is_placed_at_the_innermost_line_of_the_users(tmp_path, source, message):
    assert (
        fault(raised_by(source, tmp_path), ["mine.py"], "elsewhere").partition(": line 1 col")[0] == message
    )


def test_a_fault_outside_the_users_files_has_the_given_place_and_its_text_is_cut_at_300():
    assert fault(ValueError("a" * 999), ["mine.py"], "elsewhere") == f"elsewhere: ValueError: {'a' * 300}"
