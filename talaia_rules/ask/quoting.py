"""The clauses to quote for a question about a rule."""

import re
from collections.abc import Collection

from talaia_rules.core.game import Game, State
from talaia_rules.core.values.strings import fold
from talaia_rules.explain.answer import Finding
from talaia_rules.kit.asking.common_words import IN_EVERY_RULE, OF_THE_OUTCOME
from talaia_rules.text.clauses import Clause
from talaia_rules.text.lookup import lookup
from talaia_rules.text.wording import Wording

_MOST_QUOTED, _MOST_BESIDE_A_VERDICT, _NEAREST = 3, 2, 6


def is_about_a_rule(words: str, wording: Wording) -> bool:
    """Whether these words ask for more than the outcome."""
    return not OF_THE_OUTCOME.issuperset(_subject(words, wording))


def clauses_on(game: Game[State], words: str, wording: Wording, cited: Collection[str] = ()) -> list[Clause]:
    """The few clauses on what these words ask. `cited` has those that a verdict rests on."""
    subject = [word for word in _subject(words, wording) if word not in IN_EVERY_RULE]
    found = list(lookup(game, " ".join(subject), lang=wording.lang)[:_NEAREST])
    if cited:
        # Beside a verdict, a clause that it does not rest on must have a word of the question in its title.
        stems = {word[:5] for word in subject if len(word) > 3}
        titled = [c for c in found[:1] if stems & {word[:5] for word in _subject(c.title, wording)}]
        titled = [clause for clause in titled if not clause.id.startswith("setup.")]
        return [clause for clause in found if clause.id in cited or clause in titled][:_MOST_BESIDE_A_VERDICT]
    return found[:_MOST_QUOTED]


def _subject(words: str, wording: Wording) -> list[str]:
    names = {fold(name) for name in wording.names}
    return [word for word in re.findall(r"\b[^\W\d]+\b", fold(words)) if word not in names]


def quotation(clause: Clause, wording: Wording) -> Finding:
    """A clause in full, under its title."""
    text = wording.say("basis", "edge", clause.passages[0].basis, text=clause.text)
    return Finding(
        wording.say("ask", "quote", title=clause.title, text=text), clause.id, (), clause.changed_by, ""
    )
