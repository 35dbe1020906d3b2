"""Saving the records that `verify` and `compare` find, without replacing a file of the user's."""

import re
from collections.abc import Mapping
from pathlib import Path

from talaia_rules.records import Record
from talaia_rules.records.writer import unedited_record
from talaia_rules.text.files import write_in_folder

# The titles that `verify` and `compare` give their records. Those of every release must stay here.
_TITLE = re.compile(r"(?:Counterexample|Witness): .*|[\w-]+=[\w-]+(?:, [\w-]+=[\w-]+)*", re.DOTALL)


def save_found(records: Mapping[Path, Record]) -> tuple[Path, ...]:
    """Write all of the records, or none if one would replace a file that is not an earlier finding."""
    titles = [record.title for record in records.values() if record.title]

    def is_earlier_finding(content: bytes) -> bool:
        title = unedited_record(content.decode(errors="replace")).get("title")
        return isinstance(title, str) and (title in titles or _TITLE.fullmatch(title) is not None)

    write_in_folder({path: record.dumps() for path, record in records.items()}, is_earlier_finding)
    return tuple(records)
