"""Replaying a record and testing its expectations."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, cast

from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, RecordError, located
from talaia_rules.core.game import House, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.strings import quoted
from talaia_rules.records.contents import IllegalRecordedMove, move_line, undealt_hint
from talaia_rules.records.expectations import REFUSED, is_met, outcome, read_expected
from talaia_rules.records.record import Record
from talaia_rules.records.writer import inline
from talaia_rules.text.errors import error_text, in_language
from talaia_rules.text.files import read_text, read_toml
from talaia_rules.text.wording import Wording


@frozen
class Verdict:
    """Whether a record is `ok`, `failed` by the rules or `unreadable`, and each thing wrong with it."""

    status: Literal["ok", "failed", "unreadable"]
    problems: tuple[str, ...] = ()


def check_record(record: Record, *, lang: str = "en") -> Verdict:
    """Replay a record and compare what happens with what it expects."""
    if not isinstance(record, Record):
        raise InputError(
            Phrase(
                "expected a Record, such as Record.load(path) or Record.of(match), found {value}",
                value=quoted(record),
            )
        )
    wording = Wording.of(record.game, lang, record.names)
    match, illegal = record.replay()
    expected = (
        read_expected(record.game, REFUSED, record.expect[REFUSED]) if REFUSED in record.expect else None
    )
    last = len(record.moves)
    if illegal is not None and (illegal.number, illegal.clause) != (last, expected):
        problem = wording.say(
            "check",
            "illegal" if expected is None or illegal.number < last else "other-clause",
            number=illegal.number,
            move=quoted(illegal.text),
            why=why_refused(illegal, wording),
            clause=illegal.clause,
            expected=expected,
        )
        return Verdict("failed", (problem,))
    if illegal is None and expected is not None:
        move = quoted(move_line(*record.moves[-1]))
        return Verdict(
            "failed", (wording.say("check", "not-refused", number=last, move=move, expected=expected),)
        )
    problems = tuple(_unmet(record, match.state, wording))
    return Verdict("failed" if problems else "ok", problems)


def why_refused(illegal: IllegalRecordedMove, wording: Wording) -> str:
    """Why a record's move is refused, in words."""
    return in_language(undealt_hint(illegal), wording.lang) or wording.describe(illegal.refusal)


def _unmet(record: Record, state: State, wording: Wording) -> Iterator[str]:
    found = outcome(state)
    with located("expect", RecordError):
        expect = reading.table(record.expect, (*found, REFUSED))
    for key, expected in cast("dict[str, Plain]", expect).items():
        if key != REFUSED and not is_met(record.game, key, expected, found[key]):
            yield wording.say("check", "unmet", key=key, expected=inline(expected), found=inline(found[key]))


def check_file(path: str | os.PathLike[str], *, lang: str = "en", house: House | None = None) -> Verdict:
    """Check a record file. One that cannot be read gives a verdict too, not an error."""
    try:
        return check_record(Record.loads(read_text(path), house=house), lang=lang)
    except InputError as error:
        return Verdict("unreadable", (error_text(error, lang),))


def record_files(folder: Path) -> list[Path]:
    """The `*.toml` files under a folder, less those that plainly hold something else."""
    paths = (
        path for path in sorted(folder.rglob("*")) if path.suffix.lower() == ".toml" and not path.is_dir()
    )
    return [path for path in paths if not path.name.startswith("._") and _may_be_record(path)]


def _may_be_record(path: Path) -> bool:
    """A components or language file beside the records is passed over; a damaged record is not."""
    try:
        data = {key.lower(): value for key, value in read_toml(path).items()}
    except InputError:
        return True
    if any("{" in key for key in data):
        return False  # Its keys are templates, so it translates errors.
    if data.keys() >= {"chapters", "clauses"}:
        return False  # A language file, whose `moves` are labels.
    telling = data.keys() & {"format", "players", "moves", "position", "expect"}
    return not data or bool(telling) or isinstance(data.get("game"), str)
