"""`ask`: a question is completed by its game's kit, then tried under the other cases and readings."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from attrs import evolve

from talaia_rules.ask.answer import Answer, OtherCase, OtherReading
from talaia_rules.ask.examples import examples
from talaia_rules.ask.facts import read_facts, seats_listed
from talaia_rules.ask.layout import lines
from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, NotationError, located, message_of
from talaia_rules.core.game import Game, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.strings import printable
from talaia_rules.explain.alternatives import other_values
from talaia_rules.explain.answer import Finding
from talaia_rules.explain.rulings import Ruling, rulings_in
from talaia_rules.explain.unread_options import options_unread_by
from talaia_rules.kit import kit_of
from talaia_rules.kit.question_words import stated_players
from talaia_rules.kit.questions import Question, Questions, Reason, Solution
from talaia_rules.records.expectations import REFUSED, outcome
from talaia_rules.records.labels import LONGEST_TITLE
from talaia_rules.records.record import Record
from talaia_rules.registry import new_game
from talaia_rules.text.clauses import Clause, clauses
from talaia_rules.text.wording import Wording

LONGEST_QUESTION = 5000


def ask(
    game: Game[State] | str,
    text: str,
    facts: Mapping[str, object] | None = None,
    *,
    count_players: bool = False,
    lang: str = "en",
) -> Answer:
    """Answer a question about what was seen on a table. Raises `InputError` if it cannot be read.

    `facts` are position keys, with values as in a record or as text. With `count_players`, or a game given by
    its name, the number of players comes from the question. An illegal play is an answer, not an error.
    """
    if isinstance(game, str):
        game, count_players = new_game(game), True
    wording = Wording.of(game, lang)
    part = kit_of(game).questions()
    offered = part.facts(game, wording)
    question = Question(text, read_facts(game, {} if facts is None else facts, offered, part.worked_out))
    guesses = []
    with _suggesting_an_example(wording):
        _check_text(text)
        stated = stated_players(text)
        if count_players:
            stated = stated or seats_listed(question.facts, offered)
            game = _for_players(game, stated or part.players(game, question))
            guesses = [] if stated else [wording.say("ask", "players", players=game.players)]
        elif stated not in (None, game.players):
            raise InputError(
                Phrase("the text says {stated} players, not {players}", stated=stated, players=game.players)
            )
        solution = part.solve(game, question, wording)

    readings = tuple(_readings(part, game, question, solution, wording))
    cases = (OtherCase(condition, other.verdict) for condition, other in part.cases(game, question, wording))
    by_id = {clause.id: clause for clause in clauses(game, lang=lang)}
    reasons, rulings = _grounds(solution.reasons, by_id, {other.option for other in readings})
    answer = Answer(
        verdict=solution.verdict,
        legal=solution.replay.refusal is None,
        reasons=reasons,
        drawing=solution.drawing,
        inferences=tuple(solution.inferences),
        assumptions=(*guesses * solution.needs_players, *solution.assumptions),
        cases=tuple(case for case in cases if case.verdict != solution.verdict),
        rulings=rulings,
        readings=readings,
        record=_record(text, solution),
        text="",
        draw=lambda: part.pictures(solution, kit_of(game).pictures()),
    )
    return evolve(answer, text="\n".join(lines(answer, solution.wording)))


def _check_text(text: str) -> None:
    if len(reading.text(text)) > LONGEST_QUESTION:
        raise NotationError(
            Phrase("it is longer than the limit of {limit} characters", limit=LONGEST_QUESTION)
        )
    if not text.strip():
        raise NotationError("the question is empty")


@contextmanager
def _suggesting_an_example(wording: Wording) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        for example in examples(wording)[:1]:
            hint = Phrase(
                '{cause} (a question looks like "{text}")', cause=message_of(error), text=example.text
            )
            raise NotationError(hint) from None
        raise


def _for_players(game: Game[State], players: int) -> Game[State]:
    with located(Phrase("players of {game}", game=game.name)):
        players = reading.integer(players, game.player_counts[0], game.player_counts[-1])
    if players == game.players:
        return game
    resized = game.create(players, {}, game.own_components())
    return resized.with_house(game.house).with_options(game.options.values())


def _readings(
    part: Questions, game: Game[State], question: Question, solution: Solution, wording: Wording
) -> Iterator[OtherReading]:
    """The other readings that change the verdict. One under which the question cannot arise is left out."""
    unread = options_unread_by(lambda watched: part.solve(watched, question, wording), game)
    for spec, value in other_values(game):
        if spec.name in unread:
            continue
        with suppress(InputError):
            verdict = part.solve(game.with_options({spec.name: value}), question, wording).verdict
            if verdict != solution.verdict:
                yield OtherReading(spec.name, value, verdict)


def _grounds(
    reasons: Sequence[Reason], by_id: Mapping[str, Clause], deciding: set[str]
) -> tuple[tuple[Finding, ...], tuple[Ruling, ...]]:
    """The reasons worth telling, and the rulings that matter. `deciding` options change the verdict."""
    findings, rulings = [], []
    for reason in reasons:
        clause = by_id[reason.clause]
        decides = not deciding.isdisjoint(clause.options)
        if reason.minor and clause.options and not decides:
            continue
        ours = [ruling for ruling in rulings_in(clause) if reason.on_edge or decides or ruling.whole]
        bases = tuple(ruling.basis for ruling in ours)
        findings.append(Finding(reason.text, clause.id, bases, clause.changed_by, ""))
        rulings += ours
    return tuple(findings), tuple(dict.fromkeys(rulings))


def _record(text: str, solution: Solution) -> Record:
    replay = solution.replay
    found = outcome(replay.state)
    expect = {REFUSED: replay.refusal.clause} if replay.refusal else {k: found[k] for k in solution.expected}
    title = printable(" ".join(" / ".join(text.strip().splitlines()).split()))
    title = title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1]}…"
    return Record(replay.game, replay.moves, replay.position or None, solution.wording.names, title, expect)
