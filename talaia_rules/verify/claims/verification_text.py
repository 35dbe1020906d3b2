"""A verification in words, and as plain data."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from talaia_rules.core.values.strings import printable
from talaia_rules.records.contents import house_entry
from talaia_rules.text.wording import Wording
from talaia_rules.verify.claims.result import ClaimResult
from talaia_rules.verify.report_text import (
    cited,
    indented,
    lead_up,
    scope_count,
    scope_data,
    scope_words,
    table_line,
)

if TYPE_CHECKING:
    from talaia_rules.verify.claims.verification import Verification


def whole(verification: "Verification", lang: str) -> str:
    """Each claim's verdict and evidence, between what was tried and a count."""
    wording, results = Wording.of(verification.game, lang), verification.results
    lines = [table_line(verification.game, wording), *basis(verification, wording)]
    for result in results:
        lines += ["", headline(verification, result, wording)]
        lines += indented([*statement(result), *details(verification, result, wording)])
    aside = sum(result.status == "set-aside" for result in results)
    passed = sum(result.passed for result in results) - aside
    lines += ["", wording.say("verify", "passed", passed=passed, claims=len(results) - aside)]
    return "\n".join([*lines, *[wording.say("verify", "set-aside", count=aside)] * bool(aside)])


def basis(verification: "Verification", wording: Wording) -> Iterator[str]:
    """The scope and its size; or what was sampled, and for a claim that found nothing, what was not."""
    if (scope := verification.scope) is not None:
        yield scope_words(verification.game, scope, wording)
        yield wording.say(
            "verify", "exhausted" if scope.complete else "stopped", count=scope_count(scope, wording)
        )
        if scope.complete and wording.find("scopes", scope.name, "stops"):
            yield wording.fill(("scopes", scope.name, "stops"), scope.facts)
        return
    yield wording.fill(("verify", "sampled"), verification)
    if any(result.status in ("held", "not-witnessed", "unexercised") for result in verification.results):
        unreached = verification.unreached
        yield wording.say("verify", "unreached" if unreached else "all-reached", clauses=unreached)


def rests_on_a_set_up(verification: "Verification", result: ClaimResult) -> bool:
    """Whether a claim is false only in a position that the tool set up, and so perhaps of no real game."""
    is_users = verification.scope is not None and "after" in verification.scope.facts
    return result.status == "false" and result.real_game is None and not is_users


def headline(verification: "Verification", result: ClaimResult, wording: Wording) -> str:
    """The verdict and the claim's name."""
    label = wording.say("verify", "label", result.status)
    key = "set-up-claim" if rests_on_a_set_up(verification, result) else "claim"
    return wording.say("verify", key, label=label, claim=result.claim)


def statement(result: ClaimResult) -> list[str]:
    """The claim in its author's words, if it has any."""
    return [printable(result.claim.statement)] if result.claim.test.__doc__ else []


def details(verification: "Verification", result: ClaimResult, wording: Wording) -> Iterator[str]:
    """What the verdict rests on: the cases, or the evidence."""
    game, scope = verification.game, verification.scope
    count = scope_count(scope, wording) if scope else ""
    values = {"cases": result.cases, "exercised": result.exercised, "fault": result.fault, "count": count}
    values["replaced"] = tuple(id for id in result.claim.clauses if id in wording.house)
    key = f"{result.status}-in-scope" if scope and result.smallest else result.status
    yield wording.say("verify", "status", key, table=table_line(game, wording), **values)
    if result.smallest is None:
        return
    yield from indented(lead_up(result.smallest, wording, scope.facts.get("after", 0) if scope else None))
    for step in result.smallest.match().transitions()[-1:]:
        yield from indented(indented(cited(event, wording) for event in step.events))
    if scope is None and result.real_game is None:
        yield wording.say("verify", "no-real-game")
    elif result.real_game is not None and result.real_game != result.smallest:
        yield wording.say("verify", "real-game", moves=len(result.real_game.moves))


def as_data(verification: "Verification") -> dict[str, object]:
    """The answer as JSON-ready data, the same in every language. Records are given as their text."""
    game = verification.game
    return {
        "game": game.name,
        "players": game.players,
        "options": game.options.values(),
        **house_entry(game),
        "seed": verification.seed,
        "basis": "sampled" if verification.scope is None else "exhaustive",
        "scope": verification.scope and scope_data(game, verification.scope),
        "unreached": list(verification.unreached),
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
