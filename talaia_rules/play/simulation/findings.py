"""What a simulation shows, in words: which differences are beyond chance, and what it could not have seen."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from talaia_rules.core.game import Game, State, house_clauses
from talaia_rules.play.bots.line_up import bot_kinds
from talaia_rules.play.simulation.chance import FEW_GAMES, Judge, Measure, Verdict
from talaia_rules.play.simulation.figures import Finding, Glossary, capitalised, decimal, percent
from talaia_rules.play.simulation.measures import SKILL
from talaia_rules.text.wording import Wording

if TYPE_CHECKING:
    from talaia_rules.play.simulation.totals import Simulation


def seats_are_confounded(result: "Simulation") -> bool:
    """Whether unlike bots kept their seats, so that a seat's figures are also its bot's."""
    return len(result.by_bot) > 1 and not result.rotated


def verdicts(result: "Simulation") -> dict[Measure, Verdict]:
    """For each seat's `wins` and `score`, and each of several bots' `bot-wins`, how far it is from even."""
    if seats_are_confounded(result):
        return {}
    found, players = result._advantages, result.game.players
    # In a fair game any seat could have had any other's results, so all seats tell of the spread.
    usual: dict[Measure, float] = {}
    for group in ("wins", "score"):
        seats = [(group, str(seat)) for seat in range(players)]
        usual |= dict.fromkeys(seats, sum(found[seat].squares for seat in seats) / players)
    for bot in result.by_bot if len(result.by_bot) > 1 else ():
        usual["bot-wins", bot.name] = usual["wins", "0"] * bot.seats * (players - bot.seats) / (players - 1)
    judge = Judge(len(usual))
    return {measure: judge.verdict(found[measure], squares) for measure, squares in usual.items()}


def glossary(result: "Simulation", wording: Wording) -> Glossary:
    """The words for a simulation's measures."""
    return Glossary([result.game], [result._profile, result._skill], wording)


def findings(result: "Simulation", wording: Wording) -> list[Finding]:
    """The findings, the verdict on the seats first."""
    if not result.finished:
        return []
    found = verdicts(result)
    if seats_are_confounded(result):
        fairness = [Finding(wording.say("balance", "confounded"), stands_out=True)]
    elif result.finished < FEW_GAMES:
        fairness = [Finding(wording.say("balance", "few-games", few=FEW_GAMES), stands_out=True)]
    else:
        fairness = [*_seats(result, found, wording), *_bots(result, found, wording)]
        fairness.append(Finding(f"{reach(found, wording)} {allowance(len(found), wording)}"))
    return [*fairness, *_course(result, wording), *unweighed(result.game, result.bots, wording)]


def _seats(result: "Simulation", found: Mapping[Measure, Verdict], wording: Wording) -> Iterator[Finding]:
    items = []
    for number, seat in enumerate(result.by_seat):
        for group, estimate, write in (("wins", seat.wins, percent), ("score", seat.score, _two_places)):
            if estimate is not None and (verdict := found[group, str(number)]).beyond_chance:
                values = {"name": wording.actor(number), "more": verdict.difference > 0}
                values["value"] = write(estimate.value, wording)
                values["even"] = write(estimate.value - verdict.difference, wording)
                items.append(wording.fill(("balance", f"seat-{group}"), values))
    if not items:
        yield Finding(wording.say("balance", "fair"), stands_out=True)
        return
    yield Finding(wording.say("balance", "unfair"), tuple(items), stands_out=True)
    if within := seats_within_chance(found, result.game.players, wording):
        yield Finding(wording.say("balance", "within", things=within))


def _two_places(value: float, wording: Wording) -> str:
    return decimal(value, wording, 2)


def seats_within_chance(found: Mapping[Measure, Verdict], players: int, wording: Wording) -> str:
    """The wins and the scores that chance explains, or `""`."""
    parts = []
    for group in ("wins", "score"):
        if seats := [seat for seat in range(players) if not found[group, str(seat)].beyond_chance]:
            parts.append(wording.say("balance", f"{group}-of", seats=seats))
    return wording.say("balance", "separator").join(parts)


def _bots(result: "Simulation", found: Mapping[Measure, Verdict], wording: Wording) -> Iterator[Finding]:
    for bot in result.by_bot:
        if bot.wins is not None and (verdict := found.get(("bot-wins", bot.name))):
            key = "bot-wins" if verdict.beyond_chance else "bot-even"
            wins, even = (percent(bot.wins.value - less, wording) for less in (0, verdict.difference))
            yield Finding(
                wording.say("balance", key, bot=bot, more=verdict.difference > 0, wins=wins, even=even)
            )


def reach(found: Mapping[Measure, Verdict], wording: Wording) -> str:
    """How small a difference in any seat's wins or score the run could have seen."""
    wins, score = (
        max(verdict.smallest_visible or 0 for (kind, _), verdict in found.items() if kind == group)
        for group in ("wins", "score")
    )
    written = {"wins": decimal(100 * min(1, wins), wording), "score": decimal(score, wording, 2)}
    return wording.say("balance", "reach", **written)


def allowance(comparisons: int, wording: Wording) -> str:
    """What "beyond chance" means in a run that compared so many things."""
    return wording.say("balance", "allowance", comparisons=comparisons)


def _course(result: "Simulation", wording: Wording) -> Iterator[Finding]:
    """What a game is like. These are descriptions, and no comparisons."""
    words, profile, say = glossary(result, wording), result._profile, partial(wording.say, "balance")
    sources = sorted((key for key in words.sources if profile[key].mean), key=lambda key: -profile[key].mean)
    if sources:
        (title,) = (group.title for group in words.groups if group.measures == words.sources)
        parts = [f"{words.row_name(key)} {words.value_and_share(key, profile)}" for key in sources]
        yield Finding(say("sources", title=title, sources=say("separator").join(parts)))
    margin, leader = (words.value(key, profile[key].mean) for key in (("game", "margin"), ("game", "leader")))
    yield Finding(say("course", margin=margin, leader=leader))
    for key in words.measures:
        if key[0] == "incidents" and profile[key].nonzero:
            yield Finding(
                say("incident", name=capitalised(words.name(key)), share=words.value(key, profile[key].mean))
            )
    if result._skill.games:
        wins, lead = (words.value(key, result._skill[key].mean) for key in SKILL)
        yield Finding(say("skill-pays", games=result._skill.games, wins=wins, lead=lead))
    choices = [key for key in words.measures if key[0] == "choices"]
    if unused := [words.name(key) for key in choices if not profile[key].nonzero]:
        yield Finding(say("unused", choices=unused))


def unweighed_clauses(game: Game[State], bots: Iterable[str]) -> dict[str, list[str]]:
    """For each built-in bot, the house's rules that it keeps to but does not weigh when it chooses."""
    rules = [
        rule for id, rule in house_clauses(game).items() if id == rule.id and rule.kind != "not-enforced"
    ]
    kinds = bot_kinds(game)
    names = [name for name in dict.fromkeys(bot.partition(":")[0] for bot in bots) if name in kinds]
    found = {name: [rule.id for rule in rules if not kinds[name].weighs(rule.id)] for name in names}
    return {name: ids for name, ids in found.items() if ids}


def unweighed(game: Game[State], bots: Collection[str], wording: Wording) -> Iterator[Finding]:
    """The same in words. A random bot weighs nothing, which goes without saying beside another."""
    rules = house_clauses(game)
    for bot, ids in unweighed_clauses(game, bots).items():
        if bot != "random" or set(bots) == {"random"}:
            names = [wording.say("balance", "house-rule", title=rules[id].title, id=id) for id in ids]
            yield Finding(wording.say("balance", "unweighed", bot=bot, rules=names, count=len(names)))
