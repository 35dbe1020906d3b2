"""Matches, and the TOML records that save them, ask rules questions and serve as worked examples."""

from typing import TYPE_CHECKING

from talaia_rules.core.first_use import on_first_use

# Other packages import these modules directly. If this file imported them too, two threads could deadlock.
_ON_FIRST_USE = {
    "IllegalRecordedMove": "records.contents",
    "Match": "records.match",
    "Record": "records.record",
    "Verdict": "records.checking",
    "check_file": "records.checking",
    "check_record": "records.checking",
}

if TYPE_CHECKING:
    from talaia_rules.records.checking import Verdict, check_file, check_record
    from talaia_rules.records.contents import IllegalRecordedMove
    from talaia_rules.records.match import Match
    from talaia_rules.records.record import Record
else:
    __getattr__, __dir__ = on_first_use(globals(), _ON_FIRST_USE)

__all__ = ["IllegalRecordedMove", "Match", "Record", "Verdict", "check_file", "check_record"]
