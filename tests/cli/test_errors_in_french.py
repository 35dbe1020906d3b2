"""Every command that takes `--lang` shows its errors in that language."""

import pytest

from tests.support import run_cli


@pytest.mark.parametrize("command", ["rulings", "rulebook", "play"])
def test_an_unknown_game(command):
    code, _, err = run_cli(command, "tobgo", "--lang", "fr-FR")
    assert (code, err) == (2, 'erreur : "tobgo" ne désigne pas un jeu ; vouliez-vous dire "tobago" ?\n')


@pytest.mark.parametrize("command", ["check", "explain"])
def test_a_record_that_cannot_be_read(command, tmp_path):
    (path := tmp_path / "cut.toml").write_text('game = "talaia"\nplayers = 3')
    code, out, err = run_cli(command, path, "--lang", "fr")
    assert code == 2 and 'il manque la clé "moves"' in err
    assert out.startswith("illisible") == (command == "check")
