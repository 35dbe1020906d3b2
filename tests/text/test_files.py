import pytest

from talaia_rules import InputError
from talaia_rules.core import spec_root
from talaia_rules.text import toml_input
from talaia_rules.text.files import read_text, read_toml, replacing, write_atomically
from talaia_rules.text.toml_input import parse_toml

LIMIT = 8 * 1024 * 1024


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_common_encodings_are_read(tmp_path, encoding):
    (tmp_path / "a").write_bytes("a = 'é’'".encode(encoding))
    assert read_text(tmp_path / "a") == "a = 'é’'"
    assert read_toml(tmp_path / "a") == {"a": "é’"}


@pytest.mark.parametrize("data", [b"\x81\x8d", b"\xef\xbb\xbf\xe9", b"\xff\xfea"])
def test_what_is_not_text_is_refused(tmp_path, data):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(InputError, match="a: this is not text in UTF-8"):
        read_toml(tmp_path / "a")


def test_a_file_that_cannot_be_opened_gives_the_reason(tmp_path):
    with pytest.raises(InputError, match=r"^cannot be read: No such file or directory$"):
        read_text(tmp_path / "absent")
    with pytest.raises(InputError, match="null byte"):
        read_text("a\0")


def test_the_size_limit(tmp_path):
    (tmp_path / "a").write_bytes(b"#" * LIMIT)
    assert read_toml(tmp_path / "a") == {}
    (tmp_path / "a").write_bytes(b"#" * (LIMIT + 1))
    with pytest.raises(InputError, match="the file is larger than the limit of 8 MiB"):
        read_text(tmp_path / "a")
    with pytest.raises(InputError, match="the text is larger than the limit of 8 MiB"):
        parse_toml("#" * (LIMIT + 1))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a = “ x ”", " x "),
        ("a = ‘ l’île ’", " l’île "),
        ("a = « x »", "x"),
        ('a = “say "x" \\" \\n”', 'say "x" " \n'),
        ("a = “””\nx “y”\n”””", "x “y”\n"),
        ("\ufeffa\u00a0=\u2003True\r\n", True),
        ("\n```toml\na = '```'\n```\n", "```"),
        ("[code]a = 1[/code]", 1),
        ("a = [–1, FALSE]", [-1, False]),
        ("a = { étage = 1, true = 2 }", {"étage": 1, "true": 2}),
        ("a = '“[[[[[[[[[[[[[[[[[[”' # “", "“[[[[[[[[[[[[[[[[[[”"),
        ('a = """x\\\n  “y” ""True"""""', 'x“y” ""True""'),
        ("a = [" + "[1.5], " * 20 + "]", [[1.5]] * 20),
    ],
)
def test_toml_as_typed(text, value):
    assert parse_toml(text) == {"a": value}


def test_a_number_or_bare_key_has_a_limit_and_a_string_does_not():
    assert parse_toml(f"{'k' * 1000} = '{'9' * 2000}'") == {"k" * 1000: "9" * 2000}
    for line in (f"b = 0x{'9' * 999}", f"b = 1.{'9' * 1001}", f"{'k' * 1001} = 1"):
        with pytest.raises(InputError, match=r"^line 2: a key or number is longer than the limit of 1000 "):
            parse_toml(f"a = 1\n{line}")


def test_the_nesting_limit():
    assert parse_toml(f"a = {'[' * 16}{']' * 16}\nb{'.b' * 16} = 1").keys() == {"a", "b"}
    for lines_before in range(4):
        for deep in (f"a = {'{a=' * 17}1{'}' * 17}", f"b{'.b' * 17} = 1"):
            with pytest.raises(InputError, match=f"^line {lines_before + 3}: values are nested deeper"):
                parse_toml("\n" * lines_before + f"z = '''\n'''\n{deep}")


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("a = [1,", "or the file is cut off"),
        *[("\n" * blank + "b = “x\nc = 1\nd = 1", "retype them as straight quotes") for blank in range(4)],
        ("a = 1 2\nb = 3", "(at line 1, column 7)"),
        ("a = “x”\nb = ?\nc = “x”", "(at line 2, column 5)"),
        ("\n```\nb = ?\n```", "(at line 3, column 5)"),
    ],
    ids=lambda text: text[:20],
)
def test_invalid_toml_is_explained(text, ending):
    with pytest.raises(InputError, match=r"^this is not valid TOML: ") as raised:
        parse_toml(text)
    assert str(raised.value).endswith(ending)


def test_writing_makes_folders_and_keeps_the_mode_and_links(tmp_path):
    path = tmp_path / "new" / "deep" / "a"
    write_atomically(path, "é")
    assert path.read_bytes() == b"\xc3\xa9"
    path.chmod(0o600)
    (link := tmp_path / "link").symlink_to(path)
    write_atomically(link, b"b")
    assert (path.read_text(), path.stat().st_mode & 0o777, link.is_symlink()) == ("b", 0o600, True)
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "a").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(InputError, match=r": cannot be written: it is not a regular file$"):
        write_atomically(tmp_path, "")
    (tmp_path / "a").write_text("")
    with pytest.raises(InputError, match=r"a/b: cannot be written: File exists$"):
        write_atomically(tmp_path / "a" / "b", "")


def test_only_a_null_in_the_first_character_means_utf_16(tmp_path):
    (tmp_path / "a").write_bytes(b"ab\0c")
    assert read_text(tmp_path / "a") == "ab\0c"


def test_an_unclosed_curly_quote_is_never_dropped():
    with pytest.raises(InputError, match="curly quotes that do not pair up"):
        parse_toml("a = 1 “x\nb = 2")


def test_a_long_faulty_key_is_shortened_and_keeps_its_line():
    with pytest.raises(InputError, match=r"k…k+',\) twice \(at line 2, column \d+\)$") as raised:
        parse_toml(f"[{'k' * 999}]\n" * 2)
    assert len(str(raised.value)) < 250


def test_spec_is_beside_the_package_in_a_checkout_and_inside_it_once_installed(tmp_path, monkeypatch):
    root = tmp_path.resolve()
    monkeypatch.setattr(spec_root, "__file__", str(root / "talaia_rules" / "core" / "spec_root.py"))
    (root / "spec").mkdir()  # Another package's folder.
    assert spec_root.spec_root() == root / "talaia_rules" / "spec"
    (root / "spec" / "common").mkdir()
    assert spec_root.spec_root() == root / "spec"


def test_a_users_file_is_held_to_the_limits(tmp_path):
    (tmp_path / "a").write_text(f"a = {'[' * 17}{']' * 17}")
    with pytest.raises(InputError, match="nested deeper than the limit of 16"):
        read_toml(tmp_path / "a")


@pytest.mark.parametrize(
    ("name", "limit", "each", "line"),
    [("MOST_KEYS", 50_000, "=\n\n", 21), ("MOST_PARTS", 1_500_000, "\n", 11)],
    ids=["keys", "parts"],
)
def test_the_first_line_past_the_limit_of_keys_or_of_parts_is_named(name, limit, each, line, monkeypatch):
    assert getattr(toml_input, name) == limit
    monkeypatch.setattr(toml_input, name, 10)  # Reaching the real one takes seconds.
    with pytest.raises(InputError, match=f"^line {line}: the text has more than the limit of 10 "):
        parse_toml(each * 12)
