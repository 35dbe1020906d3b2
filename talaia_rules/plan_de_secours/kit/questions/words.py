"""The words of a question about Plan de Secours, in English and French, each under its meaning."""

from typing import Final

from talaia_rules.kit.asking.common_words import meanings
from talaia_rules.plan_de_secours.notation import WORDS

VOCABULARY: Final = {
    **{name: word for name, word in WORDS.items() if word != "DEAL"},
    **meanings(
        {
            "S": "straights straight-on straight-ahead ahead forward tout-droit ligne-droite lignes-droites",
            "L": "lefts gauches",
            "R": "rights droites",
            "X": "repeats repeated repetitions repete same",
            "LOST": "perdus perdues",
            "FOLLOW": """follow-me follows-me followed-me me-suit me-suivre agrees joined follow follows
                followed following joins suit suivre suivent suivi""",
            "PASS": """passed keeps-playing keeps-going kept-playing kept-going plays-on carries-on declines
                stays-in not-follow doesn-t-follow don-t-follow suit-pas didn-t-follow didn-t doesn-t did-not
                does-not did-not-follow does-not-follow pas-suivi continue""",
            "ALONE": "last-one last-one-in last-one-left last-player last-player-left only-one only-one-left",
            "NO": "no not never pas plus jamais aucun aucune",
            "LEAVES": "left-the-round left-the-game",
            "TOP": "top haut dessus",
            "AGAIN": "again encore",
            "POINTS": "point points pts",
            "AFTER": "after-tile",
            "2 TIMES": "twice",
            "3 TIMES": "thrice",
            "TIMES": "times fois",
            "": """start depart pile stack path chemin floor floors etage etages force vigueur turns virage
                virages in-a-row de-suite unseen blind aveugle degrees degres thinks think shouts until claims
                pense crie sommes ne n' reveal revealed bottom on-top on-top-of bottom-to-top to-the-top order
                ordre round manche direction directions arrow arrows fleche fleches row right-away right-after
                straight-away straight-after right-now shouted yells cries deck runs ran empty hand main
                pioche vide sequence route way par-dessus commence starts started opens""",
        }
    ),
}
PIECE: Final = "[SLRX]|LOST|FOLLOW|floor|pictogram"
"""The meanings that make a fact."""
