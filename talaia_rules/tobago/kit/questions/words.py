"""The words of a question about Tobago, in English and French, each under its meaning."""

from typing import Final

from talaia_rules.kit.asking.common_words import meanings
from talaia_rules.tobago import vocabulary

_KEPT: Final = vocabulary.SUBJECTS | {
    "not",
    "in",
    "largest",
    "next",
    "sight",
    "dig",
    "accept",
    "decline",
    "x",
}
VOCABULARY: Final = {
    **{name: word for name, word in vocabulary.WORDS.items() if word in _KEPT},
    **{f"{subject}s": subject for subject in vocabulary.SUBJECTS},
    **meanings(
        {
            "beach": "beaches plages sand",
            "forest": "woods wood forets",
            "mountain": "mountain-range montagnes",
            "ocean": "coast cote-de-mer",
            "hut": "huttes cabane",
            "palm": "palm-tree palm-trees palmiers",
            "lake": "lacs",
            "not": "no cannot can-t isn-t non doesn-t don-t didn-t outside hors",
            "largest": "larger",
            "next": """touching touches neighbouring voisin voisine one-space 1-space bordering beside
                adjacent near by-the by-a pres pres-de au-bord""",
            "sight": "view visible two-spaces 2-spaces two-hexes 2-hexes deux-cases",
            "dig": """digs dug digs-up digging discovers discovered discoverer finds raised raise recovers
                recovered excavates excavated raises deterre decouvre""",
            "accept": """accepts accepted take takes took want wants wanted keeps kept grabs grabbed picks
                pris prend veut""",
            "decline": "declines declined refuses refused refusent passent pass passes passed passe",
            "xs": "curses maledictions",
            "gold": "gold or cards cartes offered offer offert worth vaut turned drawn draw drew values",
            "rose": "rose roses compass compass-rose compass-roses",
            "lose": "lose loses perd",
            "amulet": "amulet amulets amulette amulettes",
            "has": "has have had holds hold owns possede ai",
            "none": "none nothing neither aucun aucune rien",
            ";": "nor ni",
            "": """contributed contributes straight-away right-away black brown grey gray white want-to
                wants-to wanted-to no-clue no-clues no-rose no-roses treasure treasures tresor clue clues
                indice indices plus n' ne lies trouve area more now oldest order ordre placed places site
                sites know savons sait somewhere hidden buried cache space spaces hex hexes spot spots
                location locations cells cell case map island ile carte-de region terrain deck pile comes-up
                came-up tiree""",
        }
    ),
}
PIECE: Final = "|".join(sorted({*vocabulary.SUBJECTS, "dig", "accept", "decline", "xs?", "rose", "amulet"}))
"""The meanings that make a fact."""
