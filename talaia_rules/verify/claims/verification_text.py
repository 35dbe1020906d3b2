"""A verification in words, and as plain data."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from talaia_rules.core.strings import printable
from talaia_rules.text.wording import Wording
from talaia_rules.verify.claims.trial import ClaimResult
from talaia_rules.verify.report_text import cited, indented, lead_up, table_line

if TYPE_CHECKING:
    from talaia_rules.verify.claims.verification import Verification


def whole(verification: "Verification", lang: str) -> str:
    """Each claim's verdict and evidence, between what was sampled and a count."""
    wording, results = Wording.of(verification.game, lang), verification.results
    lines = [table_line(verification.game, wording), wording.fill(("verify", "sampled"), verification)]
    for result in results:
        label = wording.say("verify", "label", result.status)
        lines += ["", wording.say("verify", "claim", label=label, claim=result.claim)]
        lines += indented(_details(result, wording))
    passed = sum(result.passed for result in results)
    return "\n".join([*lines, "", wording.say("verify", "passed", passed=passed, claims=len(results))])


def _details(result: ClaimResult, wording: Wording) -> Iterator[str]:
    if result.claim.test.__doc__:
        yield printable(result.claim.statement)
    yield wording.fill(("verify", "status", result.status), result)
    if result.smallest is None:
        return
    yield from indented(lead_up(result.smallest, wording))
    for step in result.smallest.match().transitions()[-1:]:
        yield from indented(indented(cited(event, wording) for event in step.events))
    if result.real_game is None:
        yield wording.say("verify", "no-real-game")
    elif result.real_game != result.smallest:
        yield wording.say("verify", "real-game", moves=len(result.real_game.moves))


def as_data(verification: "Verification") -> dict[str, object]:
    """The answer as JSON-ready data, the same in every language. Records are given as their text."""
    game = verification.game
    return {
        "game": game.name,
        "players": game.players,
        "options": game.options.values(),
        "seed": verification.seed,
        "basis": "sampled",
        "searched": {key: getattr(verification, key) for key in ("games", "situations", "moves")},
        "passed": verification.passed,
        "claims": [
            {
                "name": result.claim.name,
                "kind": result.claim.kind,
                "statement": result.claim.statement,
                "status": result.status,
                "passed": result.passed,
                "cases": result.cases,
                "exercised": result.exercised,
                "smallest": result.smallest and result.smallest.dumps(),
                "real_game": result.real_game and result.real_game.dumps(),
                "fault": result.fault or None,
            }
            for result in verification.results
        ],
    }
