import pytest

from talaia_rules import ComponentsError, new_game


@pytest.mark.parametrize("name", ["plan-de-secours", "tobago"])
@pytest.mark.parametrize("text", ["", "\ufeff\r\n", "# my own cards\n"])
def test_a_file_that_names_nothing_is_not_taken_for_the_stand_ins(tmp_path, name, text):
    path = tmp_path / "box.toml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(ComponentsError, match=r"box\.toml: the file names no component"):
        new_game(name, components=path)
