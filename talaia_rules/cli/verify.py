"""`talaia-rules verify`."""

import sys
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import redirect_stdout
from pathlib import Path

import click
from attrs import evolve

from talaia_rules.cli import flags
from talaia_rules.cli.main import INTERRUPTED, RULES_SAY_NO, UNREADABLE
from talaia_rules.cli.output import print_json, print_prose, progress
from talaia_rules.core.claims import Claim
from talaia_rules.core.errors import OptionError
from talaia_rules.core.game import Game, House, State, moved_under
from talaia_rules.core.phrases import Phrase
from talaia_rules.kit import kit_of
from talaia_rules.kit.scopes import Scope
from talaia_rules.play.simulation.workers import workers
from talaia_rules.records.record import Record
from talaia_rules.text.wording import Wording
from talaia_rules.verify import Verification, exhaust_from, load_claims, verify
from talaia_rules.verify.claims import all_tables, verification_text
from talaia_rules.verify.claims.claims_file import chosen_claims
from talaia_rules.verify.exhaustion.whole_scope import exhaust_scope, scope_for


@click.command("verify")
@flags.game_flags
@click.argument(
    "file", metavar="[CLAIMS.py]", required=False, type=click.Path(path_type=Path, readable=False)
)
@flags.moves_flag
@click.option(
    "--real-only", is_flag=True, help="Play only from the real start, never from a set-up position."
)
@click.option(
    "--all-tables", "everywhere", is_flag=True, help="Try every number of players, and each other reading."
)
@flags.exhaust_flag
@click.option(
    "--from",
    "record",
    type=click.Path(path_type=Path, readable=False),
    metavar="RECORD",
    help="Prove: try every continuation of this record.",
)
@flags.depth_flag
@flags.records_out_flag
@flags.seed_flag
@flags.jobs_flag
@flags.lang_flag
@flags.json_flag
def command(
    name: str,
    players: int | None,
    options: tuple[str, ...],
    components: Path | None,
    house: House | None,
    file: Path | None,
    moves: int | None,
    real_only: bool,
    everywhere: bool,
    scope: str | None,
    record: Path | None,
    depth: int | None,
    out: Path | None,
    seed: int,
    jobs: int,
    lang: str,
    as_json: bool,
) -> int:
    """Put the claims in CLAIMS.py, or else GAME's invariants, to many sampled cases, or to all of a scope.

    CLAIMS.py is Python and is run: use only a file that you trust. A claim that holds is sampled, not proved.
    With --exhaust or --from it is proved, for the scope that the answer states.

    Exit codes: 0, every claim passes; 1, one does not; 2, the file or a claim is at fault.
    """
    sampling = {"--moves": moves is not None, "--real-only": real_only}
    if record is not None:
        others = {
            "--exhaust": scope is not None,
            "--all-tables": everywhere,
            "--components": bool(components),
        }
        flags.refuse_beside("--from", sampling | others)
    elif scope is not None:
        flags.refuse_beside("--exhaust", sampling)
    elif depth is not None:
        raise OptionError("--depth needs --exhaust or --from")
    game = flags.game_from(name, players, options, components, house)
    wording = Wording.of(game, lang)
    tables = all_tables.all_tables(game) if everywhere else [game]
    try:
        # What a claim prints must not get into the result.
        with redirect_stdout(sys.stderr):
            claims = None if file is None else load_claims(file)
            if record is not None:
                answers = [
                    _continued(
                        _at_table(Record.load(record, house=house), game, players, options), claims, depth
                    )
                ]
            elif scope is not None:
                scopes = {table: scope_for(table, scope, depth, is_ours=claims is None) for table in tables}
                with workers(jobs) as executor:
                    answers = [_exhausted(table, scopes[table], claims, executor) for table in tables]
            else:
                with workers(jobs) as executor:
                    answers = [_sampled(table, claims, seed, moves, real_only, executor) for table in tables]
    except KeyboardInterrupt:
        click.echo(wording.say("verify", "interrupted"), err=True)
        return INTERRUPTED

    if as_json:
        print_json(all_tables.as_data(answers) if everywhere else verification_text.as_data(answers[0]))
    else:
        print_prose(all_tables.whole(answers, lang) if everywhere else answers[0].text(lang))
    results = [result for answer in answers for result in answer.results]
    if out is not None:
        for answer in answers:
            for path in answer.save(out / all_tables.folder_name(answer.game) if everywhere else out):
                click.echo(wording.say("verify", "saved", path=path), err=True)
    elif not as_json and any(result.smallest for result in results):
        click.echo(wording.say("verify", "not-saved"), err=True)
    faults = dict.fromkeys(result.fault for result in results if result.fault)
    for fault in faults:
        click.echo(f"error: {fault}", err=True)
    return UNREADABLE if faults else 0 if all_tables.passed(answers) else RULES_SAY_NO


def _sampled(
    game: Game[State],
    claims: Sequence[Claim] | None,
    seed: int,
    moves: int | None,
    real_only: bool,
    executor: Executor | None,
) -> Verification:
    with progress(game.name, moves or kit_of(game).trials().claim_moves) as advance:
        return verify(
            game,
            claims,
            seed=seed,
            moves=moves,
            situations=not real_only,
            progress=advance,
            executor=executor,
        )


def _exhausted(
    game: Game[State], scope: Scope, claims: Sequence[Claim] | None, executor: Executor | None
) -> Verification:
    with progress(scope.name, scope.parts) as advance:
        return exhaust_scope(game, scope, chosen_claims(game, claims), executor, advance)


def _continued(record: Record, claims: Sequence[Claim] | None, depth: int | None) -> Verification:
    with progress(record.game.name, None) as advance:
        return exhaust_from(record.match(), claims, depth=depth, progress=advance)


def _at_table(record: Record, named: Game[State], players: int | None, options: Sequence[str]) -> Record:
    """The record sets the table, and `--option` changes its reading."""
    game = record.game
    if game.name != named.name or players not in (None, game.players):
        raise OptionError(
            Phrase(
                "--from: this is a record of {game} for {players} players",
                game=game.name,
                players=game.players,
            )
        )
    return evolve(record, game=moved_under(game, named.house).with_options(flags.assignments(options)))
