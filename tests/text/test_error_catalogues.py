"""Every input error can be shown in French. This reads the source, to find those that no test raises."""

import ast
import re
import tomllib
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

from talaia_rules.core import errors

ROOT = Path(__file__).parents[2]
SOURCE, CATALOGUES = ROOT / "talaia_rules", ROOT / "spec" / "errors"
WHOLLY_TRANSLATED = ["core", "text", "records", "registry", "talaia", "plan_de_secours", "tobago"]
PACKAGES = sorted(path.stem for path in SOURCE.iterdir() if not path.name.startswith(("_", ".", "py.")))

INPUT_ERRORS = {
    name
    for name, kind in vars(errors).items()
    if isinstance(kind, type) and issubclass(kind, errors.InputError)
}
# The functions that take text for an error, with the place and the name of that argument.
TEXT_ARGUMENTS = {
    **dict.fromkeys(INPUT_ERRORS, (0, "")),
    "at": (1, "cause"),
    "require": (2, "cause"),
    "one_of": (2, "what"),
    "table": (2, "what"),
}


@cache
def nodes(package):
    paths = [*(SOURCE / package).rglob("*.py"), *SOURCE.glob(f"{package}.py")]
    return [(path, node) for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


@cache
def catalogue(package):
    path = CATALOGUES / f"{package}.fr.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def branches(node):
    return [*branches(node.body), *branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def has_words(node):
    parts = node.values if isinstance(node, ast.JoinedStr) else []
    return any(isinstance(part, ast.Constant) and re.search("[a-z]{2}", part.value) for part in parts)


def texts_in(call, every_error):
    """The expressions in a call that must have a translation."""
    name = called(call)
    if name == "Phrase":
        return [call.args[0], *(keyword.value for keyword in call.keywords if has_words(keyword.value))]
    if name == "require" and call.keywords and len(call.args) == 3:
        return [call.args[2], *(keyword.value for keyword in call.keywords if has_words(keyword.value))]
    if every_error and name == "located":
        return [place for place in call.args[:1] if has_words(place)]
    if every_error and name in TEXT_ARGUMENTS:
        place, keyword = TEXT_ARGUMENTS[name]
        return [*call.args[place : place + 1], *(each.value for each in call.keywords if each.arg == keyword)]
    return []


def faults(found, french, every_error=True):
    for path, call in found:
        for text in (branch for each in texts_in(call, every_error) for branch in branches(each)):
            if isinstance(text, ast.JoinedStr | ast.BinOp) or called(text) in ("str", "format"):
                yield f"{path.name}:{text.lineno}: use Phrase or message_of for {ast.unparse(text)}"
            elif isinstance(text, ast.Constant) and text.value not in french:
                yield f"{path.name}:{text.lineno}: no French for {text.value!r}"


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@pytest.mark.parametrize("package", PACKAGES)
def test_every_error_has_its_french(package):
    french = catalogue("core") | catalogue(package)
    found = list(faults(nodes(package), french, package in WHOLLY_TRANSLATED))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("package", PACKAGES)
def test_the_french_has_the_same_placeholders(package):
    entries = catalogue(package).items()
    assert [english for english, french in entries if placeholders(english) != placeholders(french)] == []


@pytest.mark.parametrize("package", PACKAGES)
def test_no_entry_is_stale(package):
    constants = {node.value for _, node in nodes(package) if isinstance(node, ast.Constant)}
    assert [english for english in catalogue(package) if english not in constants] == []


def test_a_text_has_one_translation():
    """The catalogues are merged when an error is shown."""
    merged = {english: french for package in PACKAGES for english, french in catalogue(package).items()}
    entries = [(package, *entry) for package in PACKAGES for entry in catalogue(package).items()]
    assert [(package, english) for package, english, french in entries if merged[english] != french] == []


@pytest.mark.parametrize(
    "source",
    [
        'InputError(f"no {card}")',
        'NotationError("known" if short else "unheard of")',
        "ComponentsError(str(error))",
        'Phrase("unheard of {card}", card=card)',
        'Phrase("known", place=f"row {row}")',
        'located(f"row {row}")',
        'require(fits, KEY, "no " + card)',
        'require(fits, KEY, "known", place=f"row {row}")',
        'reading.one_of(word, words, what="colour")',
    ],
)
def test_the_check_finds_a_fault(source):
    found = [(Path("sample.py"), node) for node in ast.walk(ast.parse(source))]
    assert len(list(faults(found, {"known": "connu"}))) == 1
