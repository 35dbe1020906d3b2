"""`talaia-rules compare`."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from pathlib import Path

import click

from talaia_rules.cli import flags
from talaia_rules.cli.main import INTERRUPTED
from talaia_rules.cli.output import (
    STANDARD_OUTPUT,
    OutputFile,
    check_outputs,
    opened,
    print_json,
    print_prose,
    progress,
)
from talaia_rules.core.errors import OptionError
from talaia_rules.core.game import Game, House, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.house import load_house
from talaia_rules.kit import kit_of
from talaia_rules.kit.scopes import Scope
from talaia_rules.play import Interrupted, WorkersLost
from talaia_rules.play.bots.line_up import line_up, read_bot
from talaia_rules.play.simulation.spreadsheet import csv_line
from talaia_rules.play.simulation.workers import workers
from talaia_rules.text.wording import Wording
from talaia_rules.verify import Comparison, Pair, Watcher, compare
from talaia_rules.verify.comparison import throughout_text
from talaia_rules.verify.comparison.differences import Search
from talaia_rules.verify.comparison.effect_text import effect_part
from talaia_rules.verify.comparison.lockstep import Readings
from talaia_rules.verify.comparison.report_data import as_data, as_row
from talaia_rules.verify.comparison.report_text import example_part
from talaia_rules.verify.comparison.throughout import compare_throughout
from talaia_rules.verify.exhaustion.sizing import chosen_scope


@click.command("compare")
@flags.game_flags
@click.option("--against", multiple=True, metavar="KEY=VALUE", help="Set an option of the baseline.")
@click.option("--against-house", metavar="FILE", help="The baseline's house. It is Python, and is run.")
@click.option(
    "--against-components", type=click.Path(path_type=Path), metavar="FILE", help="The baseline's components."
)
@click.option("--games", type=int, metavar="N", help="How many pairs of games; 0 for the example alone.")
@flags.bots_flag
@click.option(
    "--second-bot",
    metavar="NAME[:KEY=VALUE,…]",
    help="The bot that checks the findings, or none. By default, the game's own choice.",
)
@click.option("--no-skill", is_flag=True, help="Do not measure how much skill pays.")
@click.option("--cap", type=int, metavar="N", help="Count a game as unfinished after N moves.")
@flags.moves_flag
@flags.exhaust_flag
@flags.depth_flag
@flags.records_out_flag
@click.option(
    "--csv",
    type=OutputFile(),
    metavar="FILE",
    help="Write a row for each game, under both readings; - is standard output.",
)
@click.option("--html", type=OutputFile(), metavar="FILE", help="Write a balance report with charts.")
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
    against: tuple[str, ...],
    against_house: str | None,
    against_components: Path | None,
    games: int | None,
    bots: tuple[str, ...],
    second_bot: str | None,
    no_skill: bool,
    cap: int | None,
    moves: int | None,
    scope: str | None,
    depth: int | None,
    out: Path | None,
    csv: Path | None,
    html: Path | None,
    seed: int,
    jobs: int,
    scheduler: str | None,
    lang: str,
    as_json: bool,
) -> int:
    """Show the smallest example found in which two readings of GAME part, and how much it matters.

    The variant is the defaults with each --option and any --house; the baseline is the defaults with each
    --against. Both use --components, unless the baseline has its own or nothing else sets them apart.

    Bots then play pairs of games. The findings say which changes are beyond chance, and whether a second bot
    agrees. A seed gives the same answer for any number of workers. Ctrl-C reports the games finished so far.
    With --exhaust, every case of a scope is played under both readings instead.
    """
    variant = flags.game_from(name, players, options, components, house)
    readings = bool(options or against or house or against_house)
    if not (readings or components or against_components):
        raise OptionError(
            Phrase(
                "name a reading with --option KEY=VALUE, or give --house or --components; "
                "`rulings {game}` lists the options",
                game=variant.name,
            )
        )
    baseline = flags.game_from(
        name,
        players,
        against,
        against_components or (components if readings else None),
        None if against_house is None else load_house(against_house),
    )
    if scope is not None:
        given: dict[str, object] = {"--games": games, "--bot": bots or None, "--cap": cap, "--moves": moves}
        given |= {"--csv": csv, "--html": html, "--second-bot": second_bot, "--no-skill": no_skill or None}
        flags.refuse_beside("--exhaust", {flag: value is not None for flag, value in given.items()})
        whole_scope = chosen_scope(baseline, scope, depth)
        with workers(jobs, scheduler) as executor:
            return _compare_throughout((baseline, variant), whole_scope, executor, out, lang, as_json)
    if depth is not None:
        raise OptionError("--depth needs --exhaust")
    check_outputs(as_json, csv, html)
    wording, lost = Wording.of(baseline, lang), None

    def show(text: str) -> None:
        if STANDARD_OUTPUT in (csv, html):
            click.echo(text, err=True)
        elif not as_json:
            print_prose(text)

    def show_example(answer: Comparison) -> None:
        show(example_part(answer, lang))
        for path in () if out is None else answer.save(out):
            click.echo(wording.say("verify", "saved", path=path), err=True)

    with workers(jobs, scheduler) as executor:
        with ExitStack() as files, ExitStack() as bars:
            write_html = opened(html, files)
            watcher = _Follower(bars, show_example, opened(csv, files), seed)
            try:
                answer = compare(
                    baseline,
                    variant,
                    seed=seed,
                    games=games,
                    bots=bots,
                    moves=moves,
                    cap=cap,
                    second_bot=_second_bot(baseline, bots, second_bot),
                    skill=not no_skill,
                    executor=executor,
                    watcher=watcher,
                )
            except (Interrupted, WorkersLost) as stopped:
                if not isinstance(stopped.partial, Comparison):
                    raise
                answer, lost = stopped.partial, stopped if isinstance(stopped, WorkersLost) else None
            bars.close()
            if write_html is not None:
                write_html(answer.html(lang))
        if watcher.shown is None:
            show_example(answer)
        elif answer.search != watcher.shown:
            show(f"\n{wording.say('compare', 'found-later')}")
            if answer.example == watcher.shown.example and (real := answer.search.real_game) is not None:
                show(f"  {wording.say('compare', 'real-game', moves=len(real.baseline.moves))}")
            else:
                show_example(answer)
        if as_json:
            print_json(as_data(answer))
        elif figures := effect_part(answer, lang):
            show(f"\n{figures}")
    if lost is not None:
        raise lost
    return INTERRUPTED if answer._stopped else 0


def _second_bot(game: Game[State], bots: Sequence[str], named: str | None) -> str | None:
    """The bot named; else the game's competent bot or its second opinion, whichever is not playing alone."""
    if named is not None:
        return None if named.strip().lower() == "none" else named
    own = kit_of(game).bots()
    playing = set(line_up(game, bots or own.for_comparing))
    others = (
        bot for bot in (own.for_comparing, own.second_opinion) if bot and {read_bot(game, bot)} != playing
    )
    return next(others, None)


def _compare_throughout(
    games: Readings, scope: Scope, executor: Executor | None, out: Path | None, lang: str, as_json: bool
) -> int:
    wording = Wording.of(games[0], lang)
    try:
        with progress(scope.name, scope.parts) as advance:
            answer = compare_throughout(games, scope, executor, advance)
    except KeyboardInterrupt:
        click.echo(wording.say("verify", "interrupted"), err=True)
        return INTERRUPTED
    if as_json:
        print_json(throughout_text.as_data(answer))
    else:
        print_prose(throughout_text.whole(answer, lang))
    if out is not None and (example := answer.example) is not None:
        for side, record in (("baseline", example.baseline), ("variant", example.variant)):
            record.save(out / f"{side}.toml")
            click.echo(wording.say("verify", "saved", path=out / f"{side}.toml"), err=True)
    return 0


class _Follower(Watcher):
    """Keeps a progress bar up, and shows the example without waiting for the figures."""

    def __init__(
        self,
        bars: ExitStack,
        show: Callable[[Comparison], None],
        write: Callable[[str], object] | None,
        seed: int,
    ) -> None:
        self._bars, self._show, self._write, self._seed = bars, show, write, seed
        self._advance: Callable[[int], None] | None = None
        self._check: Callable[[int], None] | None = None
        self.shown: Search | None = None

    def searching(self, moves: int, of: int) -> None:
        self._advance = self._advance or self._bars.enter_context(progress("search", of))
        self._advance(moves)

    def searched(self, comparison: Comparison) -> None:
        self._bars.close()
        if comparison.example is not None:
            self._show(comparison)
            self.shown = comparison.search
        self._advance = self._bars.enter_context(progress("pairs", comparison.effect.requested))

    def paired(self, pair: Pair) -> None:
        if self._write is not None:
            row = as_row(pair, self._seed)
            self._write((csv_line(row) if pair.index == 0 else "") + csv_line(row.values()))
        if self._advance is not None:
            self._advance(1)

    def checking(self, pairs: int, of: int) -> None:
        if self._check is None:
            self._bars.close()
            self._check = self._bars.enter_context(progress("checks", of))
        self._check(pairs)
