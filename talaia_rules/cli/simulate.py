"""`talaia-rules simulate`."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from talaia_rules.cli import flags
from talaia_rules.cli.main import INTERRUPTED
from talaia_rules.cli.output import (
    OutputFile,
    check_outputs,
    opened,
    print_json,
    print_prose,
    print_table,
    progress,
)
from talaia_rules.core.claims import BrokenInvariant
from talaia_rules.core.errors import InputError
from talaia_rules.core.game import Game, House, State
from talaia_rules.core.values.strings import printable
from talaia_rules.kit import kit_of
from talaia_rules.play import (
    BrokenGame,
    Interrupted,
    Outcome,
    Simulation,
    WorkersLost,
    balance_report,
    simulate,
)
from talaia_rules.play.bots.line_up import bot_kinds
from talaia_rules.play.simulation import summary
from talaia_rules.play.simulation.findings import findings
from talaia_rules.play.simulation.measures import skill_games
from talaia_rules.play.simulation.spreadsheet import csv_line
from talaia_rules.play.simulation.workers import workers
from talaia_rules.records.writer import unedited_record
from talaia_rules.text.files import write_in_folder
from talaia_rules.text.wording import Wording

_FILE = OutputFile()
_FOLDER = click.Path(path_type=Path, file_okay=False, readable=False)


@click.command("simulate")
@flags.game_flags
@click.option("--games", type=int, default=1000, show_default=True, metavar="N", help="How many games.")
@flags.bots_flag
@click.option("--list-bots", is_flag=True, help="List this game's bots and their settings, and stop.")
@click.option("--rotate", is_flag=True, help="Move the bots on by one seat each game.")
@click.option("--skill", is_flag=True, help="Also measure how much skill pays, on a fifth as many games.")
@click.option("--names", metavar="A,B,…", help="Labels for the seats.")
@click.option("--cap", type=int, metavar="N", help="Count a game as unfinished after N moves.")
@click.option("--check", is_flag=True, help="Test the game's invariants on every move.")
@click.option("--save", type=_FOLDER, metavar="DIR", help="Keep each game as a record, DIR/game-N.toml.")
@click.option("--csv", type=_FILE, metavar="FILE", help="Write a row for each game; - is standard output.")
@click.option("--html", type=_FILE, metavar="FILE", help="Write a balance report with charts.")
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
    house: House | None,
    games: int,
    bots: tuple[str, ...],
    list_bots: bool,
    rotate: bool,
    skill: bool,
    names: str | None,
    cap: int | None,
    check: bool,
    save: Path | None,
    csv: Path | None,
    html: Path | None,
    seed: int,
    jobs: int,
    scheduler: str | None,
    lang: str,
    as_json: bool,
) -> int:
    """Let bots play GAME, and report whether any seat gains beyond chance, and how the games go.

    With no --bot, the game's competent bot plays, as in `compare`.
    A seed gives the same result for any number of workers. Ctrl-C reports the games finished so far.
    """
    game = flags.game_from(name, players, options, components, house)
    if list_bots:
        _print_bots(game, as_json)
        return 0
    printed = check_outputs(as_json, csv, html)
    if save is not None and any(save.glob("game-[0-9]*.toml")):
        raise InputError(f"--save: {printable(str(save))} holds the games of another run; name a new folder")
    labels = [] if names is None else [label.strip() for label in names.split(",")]
    wording = Wording.of(game, lang, labels)
    stopped: Interrupted[object] | WorkersLost | None = None
    total = games + skill * skill_games(games, game.players)

    # The files are opened first, so that a path that cannot be written does not waste a long run.
    with workers(jobs, scheduler) as executor, ExitStack() as files:
        write_html, write_csv = opened(html, files), opened(csv, files)
        try:
            with progress(game.name, total) as advance:
                result = simulate(
                    game,
                    games,
                    bots=bots or kit_of(game).bots().for_comparing,
                    seed=seed,
                    rotate=rotate,
                    cap=cap,
                    check=check,
                    names=labels,
                    records=save is not None,
                    skill=skill,
                    executor=executor,
                    each=partial(_keep, write_csv, save, games, seed, labels),
                    progress=advance,
                )
        except (Interrupted, WorkersLost) as stop:
            if not isinstance(stop.partial, Simulation) or not stop.partial.played:
                raise
            result, stopped = stop.partial, stop
        except BrokenGame as error:
            path = (save or Path()) / f"broken-{game.name}-seed-{seed}-game-{error.index + 1}.toml"
            raise BrokenInvariant(f"{error}\n{_kept(error.record, path)}") from None
        if write_html is not None:
            write_html(balance_report(result, lang=lang))
        files.close()
        if as_json:
            print_json(summary.as_data(result))
        else:
            _print_result(result, wording, brief=printed)
    if isinstance(stopped, WorkersLost):
        raise stopped
    return 0 if stopped is None else INTERRUPTED


def _keep(
    write_csv: Callable[[str], object] | None,
    folder: Path | None,
    games: int,
    seed: int,
    names: Sequence[str],
    outcome: Outcome,
) -> None:
    """Each game is written out as it comes in, so that none is held in memory."""
    if write_csv is not None:
        row = summary.as_row(outcome, seed, names)
        write_csv((csv_line(row) if outcome.index == 0 else "") + csv_line(row.values()))
    if folder is not None and outcome.record is not None:
        _save(outcome.record, folder / f"game-{outcome.index + 1:0{len(str(games))}}.toml")


def _save(record: str, path: Path) -> None:
    write_in_folder({path: record}, lambda old: bool(unedited_record(old.decode(errors="replace"))))


def _kept(record: str, path: Path) -> str:
    try:
        _save(record, path)
    except InputError as error:
        return f"{error}; the record that reproduces it follows\n{record}"
    return f"the record {path} reproduces it"


def _print_result(result: Simulation, wording: Wording, brief: bool) -> None:
    for line in summary.headline(result, wording).values():
        click.echo(printable(line), err=brief)
    if not result.finished:
        return
    lines = [f"  {printable(line)}" for finding in findings(result, wording) for line in finding.lines()]
    text = "\n".join(["", wording.say("balance", "findings"), *lines])
    if brief:
        click.echo(text, err=True)
        return
    print_prose(text)
    for table in summary.tables(result, wording):
        click.echo()
        print_table(table.headings, table.rows, table.title)
    click.echo(f"\n{wording.say('balance', 'all-rules')}")


def _print_bots(game: Game[State], as_json: bool) -> None:
    kinds = bot_kinds(game)
    if as_json:
        print_json(summary.bots_as_data(kinds))
        return
    for name, kind in kinds.items():
        click.echo(f"{name}: {kind.summary}")
        for key, (default, low, high) in kind.settings.items():
            click.echo(f"  {key}={default:g} (from {low:g} to {high:g})")
