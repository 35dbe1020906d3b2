"""Matches, and the TOML records that save them, ask rules questions and serve as worked examples."""

from talaia_rules.records.checking import Verdict, check_file, check_record
from talaia_rules.records.contents import IllegalRecordedMove
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record

__all__ = ["IllegalRecordedMove", "Match", "Record", "Verdict", "check_file", "check_record"]
