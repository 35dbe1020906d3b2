"""`talaia-rules simulate`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from talaia_rules.cli import flags
from talaia_rules.cli.main import INTERRUPTED
from talaia_rules.cli.output import print_json, print_table, progress
from talaia_rules.core.claims import BrokenInvariant
from talaia_rules.core.errors import InputError, OptionError
from talaia_rules.core.files import replacing, write_atomically
from talaia_rules.core.game import Game, State
from talaia_rules.core.text import printable
from talaia_rules.core.wording import Wording
from talaia_rules.play import BrokenGame, Interrupted, Outcome, Simulation, simulate, summary
from talaia_rules.play.bots import bot_kinds
from talaia_rules.play.spreadsheet import csv_line
from talaia_rules.play.workers import workers

STANDARD_OUTPUT = Path("-")
_FILE = click.Path(path_type=Path, dir_okay=False, readable=False)
_FOLDER = click.Path(path_type=Path, file_okay=False, readable=False)


@click.command("simulate")
@flags.game_flags
@click.option("--games", type=int, default=1000, show_default=True, metavar="N", help="How many games.")
@flags.bots_flag
@click.option("--list-bots", is_flag=True, help="List this game's bots and their settings, and stop.")
@click.option("--rotate", is_flag=True, help="Move the bots on by one seat each game.")
@click.option("--names", metavar="A,B,…", help="Labels for the seats.")
@click.option("--cap", type=int, metavar="N", help="Count a game as unfinished after N moves.")
@click.option("--check", is_flag=True, help="Test the game's invariants on every move.")
@click.option("--save", type=_FOLDER, metavar="DIR", help="Keep each game as a record, DIR/game-N.toml.")
@click.option("--csv", type=_FILE, metavar="FILE", help="Write a row for each game; - is standard output.")
@flags.seed_flag
@flags.jobs_flag
@flags.scheduler_flag
@flags.lang_flag
@flags.json_flag
def command(
    name: str,
    players: int | None,
    options: tuple[str, ...],
    components: Path | None,
    games: int,
    bots: tuple[str, ...],
    list_bots: bool,
    rotate: bool,
    names: str | None,
    cap: int | None,
    check: bool,
    save: Path | None,
    csv: Path | None,
    seed: int,
    jobs: int,
    scheduler: str | None,
    lang: str,
    as_json: bool,
) -> int:
    """Let bots play GAME, and report who wins, with 95% confidence intervals.

    A seed gives the same result for any number of workers. Ctrl-C reports the games finished so far.
    """
    game = flags.game_from(name, players, options, components)
    if list_bots:
        _print_bots(game)
        return 0
    if as_json and csv == STANDARD_OUTPUT:
        raise OptionError("--json and --csv - would both go to standard output; give --csv a file")
    labels = [] if names is None else [label.strip() for label in names.split(",")]
    wording = Wording.of(game, lang, labels)

    with workers(jobs, scheduler) as executor:
        with _rows(csv, seed, labels) as write_row, progress(game.name, games) as advance:

            def keep(outcome: Outcome) -> None:
                write_row(outcome)
                if save is not None and outcome.record is not None:
                    number = str(outcome.index + 1).zfill(len(str(games)))
                    write_atomically(save / f"game-{number}.toml", outcome.record)

            try:
                result = simulate(
                    game,
                    games,
                    bots=bots,
                    seed=seed,
                    rotate=rotate,
                    cap=cap,
                    check=check,
                    names=labels,
                    records=save is not None,
                    executor=executor,
                    each=keep,
                    progress=advance,
                )
            except Interrupted as stopped:
                result = stopped.partial
            except BrokenGame as error:
                path = (save or Path()) / f"broken-{game.name}-seed-{seed}-game-{error.index + 1}.toml"
                raise BrokenInvariant(f"{error}\n{_kept(error.record, path)}") from None
        if as_json:
            print_json(summary.as_data(result))
        else:
            _print_result(result, wording, brief=csv == STANDARD_OUTPUT)
    return INTERRUPTED if result.partial else 0


@contextmanager
def _rows(path: Path | None, seed: int, names: Sequence[str]) -> Iterator[Callable[[Outcome], None]]:
    """Rows are written as the games come in, so that none is held in memory."""

    def write_row(write: Callable[[str], object], outcome: Outcome) -> None:
        row = summary.as_row(outcome, seed, names)
        write((csv_line(row) if outcome.index == 0 else "") + csv_line(row.values()))

    if path is None:
        yield lambda outcome: None
    elif path == STANDARD_OUTPUT:
        yield partial(write_row, partial(click.echo, nl=False))
    else:
        with replacing(path) as file:
            yield partial(write_row, lambda text: file.write(text.encode()))


def _kept(record: str, path: Path) -> str:
    try:
        write_atomically(path, record)
    except InputError as error:
        return f"{error}; the record that reproduces it follows\n{record}"
    return f"the record {path} reproduces it"


def _print_result(result: Simulation, wording: Wording, brief: bool) -> None:
    for line in summary.headline(result, wording):
        click.echo(printable(line), err=brief)
    for table in [] if brief else summary.tables(result, wording):
        click.echo()
        print_table(table.headings, table.rows, table.title)


def _print_bots(game: Game[State]) -> None:
    for name, kind in bot_kinds(game).items():
        click.echo(f"{name}: {kind.summary}")
        for key, (default, low, high) in kind.settings.items():
            click.echo(f"  {key}={default:g} (from {low:g} to {high:g})")
