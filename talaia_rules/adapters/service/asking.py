"""The methods that answer questions about the rules. They need no match."""

from talaia_rules.adapters import results
from talaia_rules.adapters.methods import Methods
from talaia_rules.adapters.service.languages import built_in
from talaia_rules.adapters.service.open_matches import OpenMatches
from talaia_rules.adapters.service.opening import at_this_table
from talaia_rules.ask import ask
from talaia_rules.ask.plain import AnswerData, QuestionForm, answer_data, question_form
from talaia_rules.registry import new_game
from talaia_rules.text.lookup import lookup

METHODS = Methods()


@METHODS.offered_to("anyone")
def _question_form(
    matches: OpenMatches,
    *,
    game: str,
    players: int | None = None,
    options: dict[str, object] | None = None,
    components: dict[str, object] | None = None,
    lang: str = "en",
) -> QuestionForm:
    """What a question about this game can be built from: examples, pieces to tap and facts to set."""
    rules = at_this_table(new_game(game, players, options, components), matches.house, options or {})
    return question_form(rules, built_in(rules, lang))


@METHODS.offered_to("anyone")
def _ask(
    matches: OpenMatches,
    *,
    game: str,
    text: str,
    facts: dict[str, object] | None = None,
    players: int | None = None,
    options: dict[str, object] | None = None,
    components: dict[str, object] | None = None,
    lang: str = "en",
) -> AnswerData:
    """Answer a question about what was seen on a real table. Without `players`, the question tells."""
    rules = at_this_table(new_game(game, players, options, components), matches.house, options or {})
    return answer_data(ask(rules, text, facts, count_players=players is None, lang=built_in(rules, lang)))


@METHODS.offered_to("anyone")
def _lookup(
    matches: OpenMatches,
    *,
    game: str,
    words: str,
    players: int | None = None,
    options: dict[str, object] | None = None,
    components: dict[str, object] | None = None,
    lang: str = "en",
) -> list[results.ClauseText]:
    """The clauses on a subject, best first. The words may be in any of the game's languages."""
    rules = at_this_table(new_game(game, players, options, components), matches.house, options or {})
    found = lookup(rules, words, lang=built_in(rules, lang))
    return [{"id": c.id, "title": c.title, "basis": c.basis, "text": c.text} for c in found]
