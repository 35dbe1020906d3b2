"""A simulation in words and tables, the same for the terminal and the HTML report, and as plain data."""

from collections.abc import Mapping, Sequence

from attrs import asdict

from talaia_rules.core.actors import label
from talaia_rules.core.claims import rests_on_house
from talaia_rules.core.game import Game, State
from talaia_rules.core.options import written
from talaia_rules.kit import kit_of
from talaia_rules.kit.bots import BotKind
from talaia_rules.play.simulation.chance import FEW_GAMES, RISK, Measure, Profile, Sample, Verdict
from talaia_rules.play.simulation.figures import (
    NO_VALUE,
    Glossary,
    Group,
    Table,
    decimal,
    percent,
    worth_showing,
)
from talaia_rules.play.simulation.findings import glossary, seats_are_confounded, unweighed_clauses, verdicts
from talaia_rules.play.simulation.intervals import Estimate
from talaia_rules.play.simulation.outcomes import Outcome
from talaia_rules.play.simulation.spreadsheet import Cell
from talaia_rules.play.simulation.totals import Measured, Simulation, Standing
from talaia_rules.records.contents import house_entry
from talaia_rules.text.spec import outline
from talaia_rules.text.wording import Wording, house_label


def headline(result: Simulation, wording: Wording) -> dict[str, str]:
    """What was played, and whatever qualifies the figures: sentences, by their key in the language file."""
    game = result.game
    options = [f"{key}={written(value)}" for key, value in game.options.departures().items()]
    bots = result.bots[:1] if len(result.by_bot) == 1 else result.bots
    lines = {
        "partial": result.partial,
        "played": True,
        "options": options,
        "house": game.house is not None,
        "own-components": game.own_components() is not None,
        "stand-ins": game.own_components() is None and _has_stand_ins(game),
        "bots-rotated" if result.rotated and len(bots) > 1 else "bots": True,
        "unfinished": result.unfinished,
        "length": result.moves,
        "checked": result.invariants and result.played,
        "set-aside": _set_aside(result),
    }
    values = {
        "game": wording.find("game", "title") or game.name,
        "result": result,
        "options": ", ".join(options),
        "bots": ", ".join(bots),
        "moves": decimal(result.moves.value, wording) if result.moves else NO_VALUE,
        "invariants": len(result.invariants),
        "house": house_label(game, wording),
        "aside": _set_aside(result),
    }
    return {key: wording.say("simulate", key, **values) for key, applies in lines.items() if applies}


def _set_aside(result: Simulation) -> tuple[str, ...]:
    """The invariants that a checked run left out, since they rest on a clause that its house replaces."""
    claims = result.game.invariants() if result.invariants else ()
    return tuple(claim.name for claim in claims if rests_on_house(claim, result.game))


def _has_stand_ins(game: Game[State]) -> bool:
    return any("stand-in" in clause.basis for clause in outline(game).clauses)


def standings(result: Simulation, wording: Wording) -> list[tuple[tuple[Standing, ...], Table]]:
    """Wins and scores by seat, and by bot if they differ. Bots that kept their seats come first."""
    confounded = seats_are_confounded(result)
    seats = tuple(
        (
            wording.say("balance", "seat-and-bot", seat=seat.name, bot=bot) if confounded else seat.name,
            *_figures(seat, result.finished, wording),
        )
        for seat, bot in zip(result.by_seat, result.bots, strict=True)
    )
    bots = tuple(
        (bot.name, str(bot.seats), *_figures(bot, result.finished, wording)) for bot in result.by_bot
    )
    title = wording.say("simulate", "by-seat-and-bot" if confounded else "by-seat")
    by_seat = Table(title, _headings(wording, "seat"), seats)
    by_bot = Table(wording.say("simulate", "by-bot"), _headings(wording, "bot", "seats"), bots)
    both = [
        (result.by_seat, by_seat.without_empty_columns()),
        (result.by_bot, by_bot.without_empty_columns()),
    ]
    return both[::-1] if confounded else both[: 1 + (len(result.by_bot) > 1)]


def sample_of(result: Simulation, measure: Measure) -> Sample:
    """A measure's sums, over the games that tell of it."""
    return (result._skill if measure[0] == "skill" else result._profile)[measure]


def group_table(result: Simulation, group: Group, words: Glossary, wording: Wording) -> Table:
    """How the games went, or how often each choice or rule came into play."""
    rows = []
    for measure in group.measures:
        sample = sample_of(result, measure)
        games = (
            NO_VALUE
            if group.id == "game" or not sample.nonzero
            else percent(sample.nonzero / sample.games, wording)
        )
        rows.append((words.row_name(measure), words.value(measure, sample.mean), games))
    keys = ("mean" if group.id == "game" else "times", "games")
    headings = ("", *(wording.say("simulate", "headings", key) for key in keys))
    return Table(group.title, headings, tuple(rows)).without_empty_columns()


def topic_table(result: Simulation, measured: Measured, wording: Wording) -> Table:
    """One of the game's own topics."""
    topic, part = measured.topic, kit_of(result.game).statistics()
    columns = [seat.name for seat in result.by_seat]
    if topic.columns is not None:
        columns = [part.label(topic, key, wording) for key in topic.columns]
    rows = tuple(
        (part.label(topic, key, wording), *(decimal(mean, wording, 2) for mean in means))
        for key, means in zip(topic.rows, measured.means, strict=True)
    )
    title, corner = (wording.say("statistics", topic.id, key) for key in ("title", "heading"))
    return Table(title, (corner, *columns), rows)


def tables(result: Simulation, wording: Wording) -> list[Table]:
    """The tables for a terminal: all that have something to show, but for the long one of the rules."""
    if not result.finished:
        return []
    words, topics = glossary(result, wording), {measured.topic: measured for measured in result.topics}
    groups = [
        topic_table(result, topics[group.topic], wording)
        if group.topic
        else group_table(result, group, words, wording)
        for group in words.groups
        if group.id != "rules"
    ]
    return [*(table for _, table in standings(result, wording)), *groups]


def _headings(wording: Wording, *first: str) -> tuple[str, ...]:
    keys = (*first, "wins", "interval", "score", "interval")
    return tuple(wording.say("simulate", "headings", key) for key in keys)


def _figures(standing: Standing, games: int, wording: Wording) -> list[str]:
    cells = []
    for measured, write in ((standing.wins, percent), (standing.score, decimal)):
        estimate = worth_showing(measured, games)
        cells.append(write(estimate.value, wording) if estimate else NO_VALUE)
        if estimate is None or estimate.low is None or estimate.high is None:
            cells.append(NO_VALUE)
        else:
            low, high = write(estimate.low, wording), write(estimate.high, wording)
            cells.append(wording.say("simulate", "range", low=low, high=high))
    return cells


def as_data(result: Simulation) -> dict[str, object]:
    """The result as JSON-ready data, the same in every language."""
    game = result.game
    seats = [label(seat) for seat in range(game.players)]
    found = verdicts(result)
    return {
        "game": game.name,
        "players": game.players,
        "options": game.options.values(),
        **house_entry(game),
        "seed": result.seed,
        "bots": list(result.bots),
        "rotated": result.rotated,
        "cap": result.cap,
        "requested": result.requested,
        "games": result.played,
        "partial": result.partial,
        "finished": result.finished,
        "unfinished": result.unfinished,
        "shared": result.shared,
        "invariants": list(result.invariants),
        **({} if game.house is None else {"set_aside": list(_set_aside(result))}),
        "moves": _estimate(result.moves),
        "by_seat": [asdict(standing) for standing in result.by_seat],
        "by_bot": [asdict(standing) for standing in result.by_bot],
        "scores": [{"score": score, "count": count} for score, count in result.scores.pairs],
        "findings": {
            **allowance_data(len(found), result.finished),
            "seats_confounded": seats_are_confounded(result),
            "differences": [verdict_data(*pair) for pair in found.items()],
            "unweighed": unweighed_clauses(game, result.bots),
        },
        "measures": means_data(result._profile, result._skill),
        "topics": {
            measured.topic.id: {
                row: dict(zip(measured.topic.columns or seats, means, strict=True))
                for row, means in zip(measured.topic.rows, measured.means, strict=True)
            }
            for measured in result.topics
        },
    }


def allowance_data(comparisons: int, games: int) -> dict[str, object]:
    """What a run's verdicts allow for."""
    return {"enough_games": games >= FEW_GAMES, "comparisons": comparisons, "risk": RISK}


def verdict_data(measure: Measure, verdict: Verdict) -> dict[str, object]:
    """A verdict as data. A seat is named by its label."""
    group, id = measure
    return {"group": group, "id": label(int(id)) if group in ("wins", "score") else id, **asdict(verdict)}


def means_data(*profiles: Profile) -> dict[str, dict[str, float]]:
    """The mean of each measure, by group and id."""
    means: dict[str, dict[str, float]] = {}
    for (group, id), sample in (pair for profile in profiles for pair in profile.samples.items()):
        means.setdefault(group, {})[label(int(id)) if group in ("wins", "score") else id] = sample.mean
    return means


def _estimate(estimate: Estimate | None) -> object:
    return None if estimate is None else asdict(estimate)


def as_row(outcome: Outcome, seed: int, names: Sequence[str]) -> dict[str, Cell]:
    """One game as a CSV row, by heading."""
    row: dict[str, Cell] = {
        "game": outcome.index + 1,
        "seed": seed,
        "finished": outcome.finished,
        "moves": outcome.moves,
    }
    for seat, win in enumerate(outcome.wins):
        cells: dict[str, Cell] = {"name": names[seat]} if names else {}
        cells |= {"bot": outcome.bots[seat], "score": outcome.scores[seat], "win": win}
        row |= {f"{label(seat)}_{key}": cell for key, cell in cells.items()}
    return row


def bots_as_data(kinds: Mapping[str, BotKind]) -> dict[str, object]:
    """A game's bots and their settings, as JSON-ready data."""
    return {
        name: {
            "summary": kind.summary,
            "settings": {
                key: dict(zip(("default", "low", "high"), values, strict=True))
                for key, values in kind.settings.items()
            },
        }
        for name, kind in kinds.items()
    }
