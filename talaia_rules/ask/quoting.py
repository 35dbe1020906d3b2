"""The clauses to quote for a question about a rule."""

import re
from collections.abc import Collection

from talaia_rules.core.game import Game, State
from talaia_rules.core.values.strings import fold
from talaia_rules.explain.answer import Finding
from talaia_rules.text.clauses import Clause
from talaia_rules.text.lookup import lookup
from talaia_rules.text.wording import Wording

_MOST_QUOTED, _NEAREST = 2, 6
_EVERYWHERE = re.compile("play(?:s|ed|ing)?|cards?|tiles?|no|not|one|jouer?|cartes?|tuiles?")
# A question in these words alone asks for the outcome, which the verdict gives.
_OF_THE_OUTCOME = re.compile(
    r"""(?:who|whom|what|which|where|how|many|much|is|are|was|were|do|does|did|can|may|i|we|he|she|they|it|s|so
    |that|this|the|a|and|to|now|then|here|both|anyone|happens|wins?|won|winning|takes?|gets?|trick|scores?|points?
    |legal|allowed|right|correct|ok|play|lost|path|left|sites?|be|with|if|still|places|treasure|qui|que|qu|quoi|ou|combien|est|ce|se
    |passe|t|il|on|je|le|la|de|et|gagne|remporte|prend|pli|marquen?t?|perdus?|permis|puis|jouer|reste|tresor)""",
    re.VERBOSE,
)


def is_about_a_rule(words: str, wording: Wording) -> bool:
    """Whether these words ask for more than the outcome."""
    return not all(map(_OF_THE_OUTCOME.fullmatch, _subject(words, wording)))


def clauses_on(game: Game[State], words: str, wording: Wording, cited: Collection[str] = ()) -> list[Clause]:
    """The one or two clauses on what these words ask. Among the nearest, those `cited` by a verdict lead."""
    subject = [word for word in _subject(words, wording) if not _EVERYWHERE.fullmatch(word)]
    found = list(lookup(game, " ".join(subject), lang=wording.lang)[:_NEAREST])
    # Once play is under way, the setup is seldom what is meant, though its clauses name every piece.
    found = [
        clause for clause in found if not cited or clause.id in cited or not clause.id.startswith("setup.")
    ]
    return sorted(found, key=lambda clause: clause.id not in cited and clause is not found[0])[:_MOST_QUOTED]


def _subject(words: str, wording: Wording) -> list[str]:
    names = {fold(name) for name in wording.names}
    return [word for word in re.findall(r"\b[^\W\d]+\b", fold(words)) if word not in names]


def quotation(clause: Clause, wording: Wording) -> Finding:
    """A clause in full, under its title."""
    text = wording.say("basis", "edge", clause.passages[0].basis, text=clause.text)
    return Finding(
        wording.say("ask", "quote", title=clause.title, text=text), clause.id, (), clause.changed_by, ""
    )
