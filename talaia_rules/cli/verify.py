"""`talaia-rules verify`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from talaia_rules.cli import flags
from talaia_rules.cli.main import RULES_SAY_NO, UNREADABLE
from talaia_rules.cli.output import print_json, print_prose, progress
from talaia_rules.kit import kit_of
from talaia_rules.text.wording import Wording
from talaia_rules.verify import load_claims, verify
from talaia_rules.verify.claims import verification_text


@click.command("verify")
@flags.game_flags
@click.argument(
    "file", metavar="[CLAIMS.py]", required=False, type=click.Path(path_type=Path, readable=False)
)
@flags.moves_flag
@click.option(
    "--real-only", is_flag=True, help="Play only from the real start, never from a set-up position."
)
@flags.records_out_flag
@flags.seed_flag
@flags.lang_flag
@flags.json_flag
def command(
    name: str,
    players: int | None,
    options: tuple[str, ...],
    components: Path | None,
    file: Path | None,
    moves: int | None,
    real_only: bool,
    out: Path | None,
    seed: int,
    lang: str,
    as_json: bool,
) -> int:
    """Put the claims in CLAIMS.py, or else GAME's invariants, to many sampled cases.

    CLAIMS.py is Python and is run: use only a file that you trust. A claim that holds is sampled, not proved.

    Exit codes: 0, every claim passes; 1, one does not; 2, the file or a claim is at fault.
    """
    game = flags.game_from(name, players, options, components)
    wording = Wording.of(game, lang)
    # What a claim prints must not get into the result.
    with redirect_stdout(sys.stderr):
        claims = None if file is None else load_claims(file)
        with progress(game.name, moves or kit_of(game).trials().search_moves) as advance:
            answer = verify(game, claims, seed=seed, moves=moves, situations=not real_only, progress=advance)
    if as_json:
        print_json(verification_text.as_data(answer))
    else:
        print_prose(answer.text(lang))
    for path in () if out is None else answer.save(out):
        click.echo(wording.say("verify", "saved", path=path), err=True)
    if out is None and not as_json and any(result.smallest for result in answer.results):
        click.echo(wording.say("verify", "not-saved"), err=True)
    faults = [result.fault for result in answer.results if result.fault]
    for fault in faults:
        click.echo(f"error: {fault}", err=True)
    return UNREADABLE if faults else 0 if answer.passed else RULES_SAY_NO
