"""The same claims at every number of players and under each other reading, and where they fail."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from talaia_rules.core.errors import ComponentsError
from talaia_rules.core.game import Game, State
from talaia_rules.core.options import written
from talaia_rules.text.wording import Wording
from talaia_rules.verify.claims import verification_text
from talaia_rules.verify.claims.result import ClaimResult
from talaia_rules.verify.claims.verification import Verification
from talaia_rules.verify.report_text import indented, table_line

Outcomes = list[tuple[Verification, ClaimResult]]


def all_tables(game: Game[State]) -> list[Game[State]]:
    """This table, then those that differ from it in the number of players, or in one reading or switch."""
    tables, values = [game], game.options.values()
    for players in game.player_counts:
        # A user's own box may be too small for a large table.
        with suppress(ComponentsError):
            seated = game.create(players, values, game.own_components())
            tables.append(seated.with_house(game.house).with_options(values))
    for spec in game.options.specs():
        if not spec.is_number:
            tables += [game.with_options({spec.name: value}) for value in spec.allowed]
    return list(dict.fromkeys(tables))


def folder_name(game: Game[State]) -> str:
    """A name for the folder of one table's records."""
    settings = [f"{key}={written(value)}" for key, value in game.options.departures().items()]
    return "-".join([f"{game.players}-players", *settings])


def passed(answers: Sequence[Verification]) -> bool:
    """Whether no claim fails at any table."""
    return not any(map(_failures, _by_claim(answers)))


def whole(answers: Sequence[Verification], lang: str) -> str:
    """For each claim, its verdict at each table, and its evidence at the first where it fails."""
    wording, claims = Wording.of(answers[0].game, lang), _by_claim(answers)
    lines = []
    for answer in answers:
        lines += [table_line(answer.game, wording), *indented(verification_text.basis(answer, wording))]
    for outcomes in claims:
        failures = _failures(outcomes)
        answer, result = next(
            (one for one in failures if one[1].real_game), (failures or _exercised(outcomes))[0]
        )
        lines += ["", verification_text.headline(answer, result, wording)]
        lines += indented(verification_text.statement(result))
        key = "fails-at" if failures else "passes-at"
        lines += indented([wording.say("verify", key, failing=len(failures), tables=len(outcomes))])
        lines += indented(indented(_at_each_table(outcomes, wording)))
        if failures:
            details = verification_text.details(answer, result, wording)
            lines += indented([table_line(answer.game, wording), *details])
    count = sum(not _failures(outcomes) for outcomes in claims)
    return "\n".join([*lines, "", wording.say("verify", "passed", passed=count, claims=len(claims))])


def as_data(answers: Sequence[Verification]) -> dict[str, object]:
    """The answer as JSON-ready data. `tables` holds each table's own answer."""
    return {
        "game": answers[0].game.name,
        "passed": passed(answers),
        "claims": [
            {
                "name": outcomes[0][1].claim.name,
                "passed": not _failures(outcomes),
                "fails_at": [
                    {"players": at.game.players, "options": at.game.options.values(), "status": result.status}
                    for at, result in _failures(outcomes)
                ],
            }
            for outcomes in _by_claim(answers)
        ],
        "tables": [verification_text.as_data(answer) for answer in answers],
    }


def _by_claim(answers: Sequence[Verification]) -> list[Outcomes]:
    """Invariants may differ from table to table, so claims go by name, and by rank among namesakes."""
    claims: dict[tuple[str, int], Outcomes] = {}
    for answer in answers:
        names = [result.claim.name for result in answer.results]
        for place, result in enumerate(answer.results):
            claims.setdefault((names[place], names[:place].count(names[place])), []).append((answer, result))
    return list(claims.values())


def _exercised(outcomes: Outcomes) -> Outcomes:
    """A table that switches off the subject of a claim does not count against it, unless they all do."""
    return [one for one in outcomes if one[1].status != "unexercised"] or outcomes


def _failures(outcomes: Outcomes) -> Outcomes:
    return [one for one in _exercised(outcomes) if not one[1].passed]


def _at_each_table(outcomes: Outcomes, wording: Wording) -> Iterator[str]:
    for answer, result in outcomes:
        label = wording.say("verify", "label", result.status)
        table = table_line(answer.game, wording)
        set_up = verification_text.rests_on_a_set_up(answer, result)
        yield wording.say("verify", "at-table", table=table, label=label, result=result, set_up=set_up)
