"""`ask`: a question is completed by its game's kit, then tried under the other cases and readings."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from attrs import evolve

from talaia_rules.ask.answer import Answer, OtherCase, OtherReading
from talaia_rules.ask.examples import nearest_example
from talaia_rules.ask.facts import read_facts, seats_listed
from talaia_rules.ask.layout import lines
from talaia_rules.ask.quoting import clauses_on, is_about_a_rule, quotation
from talaia_rules.ask.sentences import (
    Split,
    asks_if_legal,
    split,
    supposed,
    with_a_condition,
    with_a_move,
    without,
)
from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, NotationError, located, message_of
from talaia_rules.core.game import Game, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import printable
from talaia_rules.explain.alternatives import other_values
from talaia_rules.explain.answer import Finding
from talaia_rules.explain.rulings import Ruling, rulings_in
from talaia_rules.explain.unread_options import options_unread_by
from talaia_rules.kit import kit_of
from talaia_rules.kit.asking.questions import Question, Questions, Reason, Replay, Solution
from talaia_rules.kit.asking.words import TooFewFacts, Unclear, stated_players
from talaia_rules.records.expectations import REFUSED, outcome
from talaia_rules.records.labels import LONGEST_TITLE
from talaia_rules.records.record import Record
from talaia_rules.registry import new_game
from talaia_rules.text.clauses import Clause, clauses
from talaia_rules.text.lookup import lookup
from talaia_rules.text.wording import Wording

LONGEST_QUESTION = 5000
_MOST_LINES = 14
_MOST_SET_ASIDE = 8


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
    The text states the facts, then asks in free words. With no facts, the answer quotes the nearest clauses.
    """
    if isinstance(game, str):
        game, count_players = new_game(game), True
    return _answer(game, text, facts, count_players, Wording.of(game, lang))


def _answer(
    game: Game[State], text: str, facts: Mapping[str, object] | None, count_players: bool, wording: Wording
) -> Answer:
    part = kit_of(game).questions()
    given = read_facts(game, {} if facts is None else facts, part.facts(game, wording), part.worked_out)
    with _suggesting_an_example(reading.text(text), wording):
        _check_text(text)
        stated, asked = split(text)

        def answer(words: Split) -> Answer:
            """Words that are unclear and state no move are set aside, and shown as unread."""
            read, unclear = words.read, list[Unclear]()
            while True:
                unread = " … ".join(filter(None, [*(error.aside for error in unclear), words.unread]))
                question = Question(read, given, " ".join(asked))
                try:
                    return _played_out(game, question, text, unread, count_players, wording)
                except Unclear as error:
                    if len(unclear) == _MOST_SET_ASIDE or (rest := without(read, error.aside)) == read:
                        raise
                    read, unclear = rest, [*unclear, error]
                except TooFewFacts as error:
                    raise (unclear[0] if unclear and not asked else error) from None

        # Words that put forward no move of the game are left to the free part of the question.
        for words in (*with_a_move(stated, asked), *with_a_condition(stated, asked)):
            with suppress(InputError):
                return answer(words)
        try:
            return answer(Split(stated, " ".join(asked)))
        except (TooFewFacts, Unclear) as error:
            for words in supposed(asked if isinstance(error, TooFewFacts) else []):
                with suppress(TooFewFacts, Unclear):
                    return answer(words)
            if count_players and (players := stated_players(text)) and players in game.player_counts:
                game = _for_players(game, players)
            if not (_may_be_looked_up(game, error, asked, wording) and clauses_on(game, text, wording)):
                raise
            return _quoted(game, text, error if stated.strip(" .") else None, wording)


def _may_be_looked_up(game: Game[State], error: NotationError, asked: list[str], wording: Wording) -> bool:
    """Whether clauses may stand in for a verdict. A word that the rulebook lacks may be a slip."""
    if not isinstance(error, Unclear):
        return bool(asked)
    is_known = not error.word or (
        error.word.isalpha() and len(error.word) > 3 and bool(lookup(game, error.word))
    )
    return is_known and is_about_a_rule(" ".join(asked), wording)


def _played_out(
    game: Game[State], question: Question, text: str, unread: str, count_players: bool, wording: Wording
) -> Answer:
    """The answer that the rules give for the facts. `text` is all that was typed."""
    part, stated = kit_of(game).questions(), stated_players(question.text)
    if count_players:
        stated = stated or seats_listed(question.facts, part.facts(game, wording))
        question = evolve(question, guesses_players=not stated)
        game = _for_players(game, stated or part.players(game, question))
    elif stated not in (None, game.players):
        raise InputError(
            Phrase("the text says {stated} players, not {players}", stated=stated, players=game.players)
        )
    solution = part.solve(game, question, wording)
    guesses = [wording.say("ask", "players", players=game.players)] * question.guesses_players

    readings = tuple(_readings(part, game, question, solution, wording))
    cases = (OtherCase(condition, other.verdict) for condition, other in part.cases(game, question, wording))
    by_id = {clause.id: clause for clause in clauses(game, lang=wording.lang)}
    reasons, rulings = _grounds(solution.reasons, by_id, {other.option for other in readings})
    is_allowed = solution.replay.refusal is None and asks_if_legal(unread)
    answer = Answer(
        verdict=f"{wording.say('ask', 'allowed')} {solution.verdict}" if is_allowed else solution.verdict,
        legal=solution.replay.refusal is None,
        understood=tuple(solution.understood),
        unread=_one_line(unread),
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
    is_wanted = is_about_a_rule(unread, solution.wording)
    found = clauses_on(game, unread, solution.wording, {r.clause for r in reasons}) if is_wanted else []
    # A short answer stays short: a clause is left out if there is no room for it.
    room = _MOST_LINES - len(list(lines(answer, solution.wording)))
    quotations = [
        quotation(clause, wording) for clause in (found if answer.drawing or room < 0 else found[:room])
    ]
    answer = evolve(answer, reasons=(*reasons, *quotations))
    return evolve(answer, text="\n".join(lines(answer, solution.wording)))


def _quoted(game: Game[State], text: str, cause: Exception | None, wording: Wording) -> Answer:
    """The answer to a question with no facts to play out. Its record has no moves."""
    from talaia_rules.text.errors import error_text

    found = clauses_on(game, text, wording)
    verdict = wording.say("ask", "rule", titles=[wording.say("ask", "title", title=c.title) for c in found])
    answer = Answer(
        verdict=verdict,
        legal=True,
        understood=(),
        unread=_one_line(text),
        reasons=tuple(quotation(clause, wording) for clause in found),
        drawing="",
        inferences=(),
        assumptions=(),
        cases=(),
        rulings=(),
        readings=(),
        record=_record(text, Solution(Replay(game, {}), wording, verdict, ())),
        text="",
        draw=list,
    )
    example = nearest_example(text, wording)
    hints = [wording.say("ask", "no-verdict", cause=error_text(cause, wording.lang))] if cause else []
    hints += [wording.say("ask", "for-a-verdict", text=example)] * bool(example)
    return evolve(answer, text="\n  ".join(["\n".join(lines(answer, wording)), *hints]))


def _one_line(text: str) -> str:
    return printable(" ".join(" / ".join(text.strip().splitlines()).split()))


def _check_text(text: str) -> None:
    if len(reading.text(text)) > LONGEST_QUESTION:
        raise NotationError(
            Phrase("it is longer than the limit of {limit} characters", limit=LONGEST_QUESTION)
        )
    if not text.strip():
        raise NotationError("the question is empty")


@contextmanager
def _suggesting_an_example(text: str, wording: Wording) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        if example := nearest_example(text[:LONGEST_QUESTION], wording):
            hint = Phrase('{cause} (a question looks like "{text}")', cause=message_of(error), text=example)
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
    title = _one_line(text)
    title = title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1]}…"
    return Record(replay.game, replay.moves, replay.position or None, solution.wording.names, title, expect)
