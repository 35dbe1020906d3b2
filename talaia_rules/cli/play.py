"""`talaia-rules play`."""

import io
import secrets
import shlex
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from talaia_rules.cli.flags import bots_flag, game_flags, game_from, house_arguments, lang_flag
from talaia_rules.cli.main import INTERRUPTED
from talaia_rules.core.actors import label
from talaia_rules.core.errors import OptionError, RecordError
from talaia_rules.core.game import Game, House, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import printable
from talaia_rules.frontend import Host
from talaia_rules.frontend.seats import Seats
from talaia_rules.house import HouseRuleError
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.play.terminal.game_loop import Sitting
from talaia_rules.play.terminal.messages import Voice
from talaia_rules.play.terminal.save_file import Saved, SaveFile
from talaia_rules.play.terminal.screen import Screen
from talaia_rules.records.match import Match
from talaia_rules.registry import game_type
from talaia_rules.text.errors import error_text
from talaia_rules.text.wording import Wording, house_label

LARGEST_SEED = 2**63


@click.command("play")
@game_flags
@click.option(
    "--humans", type=int, metavar="N", help="How many people share the terminal, from P1.  [default: 1]"
)
@bots_flag
@click.option("--name", "names", multiple=True, metavar="NAME", help="The next seat's name, from P1.")
@click.option(
    "--save", type=click.Path(path_type=Path, readable=False), metavar="FILE", help="A new file to save in."
)
@click.option(
    "--resume", type=click.Path(path_type=Path, readable=False), metavar="FILE", help="Go on from any record."
)
@click.option("--seed", type=int, metavar="N", help="Seed for chance and bots.  [default: a fresh one]")
@lang_flag
def command(
    name: str,
    players: int | None,
    options: tuple[str, ...],
    components: Path | None,
    house: House | None,
    humans: int | None,
    bots: tuple[str, ...],
    names: tuple[str, ...],
    save: Path | None,
    resume: Path | None,
    seed: int | None,
    lang: str,
) -> int:
    """Play in the terminal, against bots or hot-seat. Type help at any turn.

    Every move is saved, by default in GAME.toml or the next free name, so Ctrl-C loses nothing.
    The built-in components of plan-de-secours and tobago are stand-ins of ours, not the published ones.
    """
    saved = None
    if resume is None:
        game = game_from(name, players, options, components, house)
        match = Match(game, names=[*names, *map(label, range(len(names), game.players))] if names else None)
    elif players is not None or options or components or names:
        raise OptionError("--resume takes the players, names, options and components from the file")
    else:
        saved = _resumed(name, resume, house)
        match = saved.match
    seats = _seats(match.game, humans, bots, seed, saved.seats if saved else None)
    wording = Wording.of(match.game, lang, match.names)

    if save is not None and save != resume:
        file = SaveFile.at(save, seats, resume)
    elif resume is not None and saved is not None and saved.seats is not None:
        file = SaveFile(resume, seats, saved.text)
    else:  # A record that someone typed is left as it is.
        file = SaveFile.near(resume or Path(f"{match.game.name}.toml"), seats)
    return _play(match, seats, file, wording)


def _resumed(name: str, path: Path, house: House | None) -> Saved:
    kind, saved = game_type(name), Saved.read(path, house)
    if not isinstance(saved.match.game, kind):
        raise RecordError(
            f"{printable(str(path))}: this is a game of {saved.match.game.name}, not {kind.name}"
        )
    if house is not None and saved.match.game.house is None:
        raise OptionError(
            Phrase("{path} was begun with no house, and cannot go on under one", path=printable(str(path)))
        )
    return saved


def _seats(
    game: Game[State], humans: int | None, bots: Sequence[str], seed: int | None, saved: Seats | None
) -> Seats:
    """What the flags say, else the saved game, else one person against the game's purposeful bot."""
    if humans is None:
        humans = saved.bots.count(None) if saved else 1
    if not 1 <= humans <= game.players:
        raise OptionError(f"--humans: expected 1 to {game.players}, the number of players, found {humans}")
    if len(bots) > game.players - humans:
        raise OptionError(f"--bot: more bots are named than the {game.players - humans} seats left for them")
    if seed is None:
        seed = saved.seed if saved and saved.seed is not None else secrets.randbelow(LARGEST_SEED)
    elif abs(seed) > LARGEST_SEED:
        raise OptionError(f"--seed: expected a number from -{LARGEST_SEED} to {LARGEST_SEED}")
    named = bots or [bot for bot in (saved.bots if saved else ()) if bot is not None]
    return Seats(
        (*[None] * humans, *map(str, line_up(game, named or kit_of(game).bots().for_comparing)))[
            : game.players
        ],
        seed,
    )


def _play(match: Match[State], seats: Seats, file: SaveFile, wording: Wording) -> int:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    file.save(match)
    why = partial(error_text, lang=wording.lang)
    voice = Voice(match.game, wording.lang, match.names, partial(wording.say, "play"), why, Screen())
    host = Host(match, seats.bots, seed=seats.seed)
    who = [
        voice.phrase("bot" if bot else "person", seat=seat, bot=bot) for seat, bot in enumerate(seats.bots)
    ]
    greeting = voice.phrase("greeting", title=wording.say("game", "title"), who=who, file=str(file.path))
    greeting = f"{greeting} {house_label(match.game, wording)}".rstrip()
    code = 0
    try:
        Sitting(host, voice, file.save).run(greeting)
    except EOFError:
        pass
    except KeyboardInterrupt:
        code = INTERRUPTED
    except HouseRuleError as error:
        if len(host.people) == 1:
            raise
        cause = Phrase(
            "it went wrong, in a way that may tell of a hand; to see how, resume {path} with --humans 1",
            path=printable(str(file.path)),
        )
        raise HouseRuleError(error.rule, cause) from None
    file.save(host.match)  # An interrupt may have come between a move and its saving.

    path, language = str(file.path), [] if wording.lang == "en" else ["--lang", wording.lang]
    again = ["play", match.game.name, "--resume", path] if host.match.state.to_act else ["explain", path]
    voice.say("stopped" if host.match.state.to_act else "finished", file=path)
    click.echo("  " + printable(shlex.join(["talaia-rules", *again, *house_arguments(), *language])))
    return code
