"""The words of a question about Talaia, in English and French, each under its meaning."""

from typing import Final

from talaia_rules.core.values.strings import fold
from talaia_rules.kit.asking.common_words import meanings
from talaia_rules.talaia.notation import WORDS
from talaia_rules.talaia.pieces import CATALAN_NAMES

VOCABULARY: Final = {
    **{name: word for name, word in WORDS.items() if word != "deal"},
    **{fold(name): f"{card.island} {card.rank}" for card, name in CATALAN_NAMES.items()},
    **meanings(
        {
            "MA": "oil oils olive-oil huile huiles huile-d'-olive",
            "ME": "cheese cheeses fromage fromages",
            "IB": "salt salts sel sels",
            "FO": "fish dried-fish poisson poissons poisson-seche",
            "X": "pirate pirate-ship",
            "XS": "corsairs corsaires pirates",
            "board": "boarder boarders abordent boarded aborder abordant",
            "pillage": "pillaged piller pillant pillent plunders plunder",
            "fire": "lighter allumeur light lights lit lighting allume allumer allumant",
            "smoke": "smokes smoked fumees enfume",
            "letter": "letter-of-marque lettre-de-course lettre-de-marque",
            "sell": "sold selling vendu vendent",
            ";": "if when after though although while because si quand apres alors-que bien-que",
            "OF": "of de d' du",
            "PLAY": """play plays played playing has-played have-played discard discards discarded follows
                followed throws throw threw covers covered ducks ducked mets dumps dumped sloughs ruffs ruffed
                overtrumps overtrumped overruffs surcoupe joue jouer ai-joue defausse defausser fournit
                coupe""",
            "LEAD": """lead leader menee mene leads led leading opens opened starts started entame entamer
                ouvre demande demandee""",
            "HOLD": """hold holds holding held hand hands has have had me-reste ai main ma-main tiens tient
                possede""",
            "KEEP": "keep keeps kept store stores stored garde garder stocke",
            "TRUMP": "trump trumps trumped atout",
            "TRICK": "trick tricks pli plis levee levees",
            "LAST": "last-trick final-trick dernier-pli derniere-levee",
            "ROUND": "round manche",
            "ROUND 4": "last-round final-round derniere-manche",
            "REPEL": "repel repels repelled repousse repousses",
            "POINTS": "points point pts",
            "PRICE": "price prices prix",
            "AT": "at worth costs vaut valent est-a for",
            "NO": """no not without cannot can-t don-t doesn-t couldn-t didn-t hasn-t haven-t hadn-t unable
                out-of void sans pas plus-de aucun aucune""",
            "SAME": "the-same likewise pareil de-meme",
            "none": "nothing rien",
            "": """follow suit fournir suivre won wins win took takes gagne remporte left reste n' ne signal
                tower tour making makes becomes devient island ile score scores sheet llotja market marche
                places place lowers baisse ship high low highest lowest good goods warehouse entrepot
                declaring couleur colour color winning winner beats rest stands sits restent""",
        }
    ),
}
PIECE: Final = "MA|ME|IB|FO|XS?|board|pillage|fire|smoke|letter|sell|REPEL"
"""The meanings that make a fact."""
