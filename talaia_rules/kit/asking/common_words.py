"""The words of a question that mean the same in every game. A game's own vocabulary comes before them."""

from collections.abc import Mapping
from typing import Final

ASKER: Final = "I"
"""The `who` of a remark in the first person."""
MAY: Final = "MAY"
"""The word, in every game, for asking whether a move is allowed."""
MUST: Final = "MUST"
"""The word for asking whether a move is forced."""
NOBODY: Final = "NOBODY"
EVERYONE: Final = "EVERYONE"
EARLIER: Final = "EARLIER"
"""The word that tells a fact out of its order."""

# No word here may bear on an answer. Leave out any that could: it is then refused, or said to be unread.
_SMALL_TALK: Final = """
    a an the and with of to by on in at is are was were be been being it its this that these those there
    here so now also too just only still already first second third fourth fifth finally last next after if
    when as while suppose say says said saying calls call called calling plays play played playing puts put
    lays lay laid down adds add added uses use used using declares declare declared announces announced
    answers answered responds responded goes went go going comes came come gets got get we our us you your
    he she they his her their him them someone somebody another other else player players opponent card
    cards tile tiles table game turn question please hi hello thanks ok okay yesterday want wants wanted
    tries try tried like would do does did has have had from for up out over anyway again some any all both
    each which who well actually meanwhile respond chooses chose choose decides decided himself herself
    myself themselves own yet even immediately straightaway promptly quickly suddenly obviously clearly
    really simply basically exactly apparently unfortunately sadly luckily however currently later
    afterwards eventually once since because although though whereas during about into onto off around
    very quite moment point time today tonight night evening morning weekend week ago recently happened
    happens happen situation case example scenario position quick rules rule newbie beginner sorry help
    thank hey argument argued dispute debate disagreement disagree disagreed confused friends group
    opponents person people guy imagine assume assuming let lets having doing making makes made drops
    dropped flips flipped shows showed shown showing reveals revealed turns turning continues continued
    replies replied ends ended finishes finished begins began remaining remain remains total altogether
    respectively way thing things sure course fact indeed yes good new current single will should need needs
    able possible whole seems seem looks knew know knows noticed notice realised realized forgot
    remember remembered found afterward end start beginning middle mid probably maybe perhaps kind sort
    pretty guess btw so-far more tied m am than

    le la les l' un une du de d' des et avec au aux en sur dans est sont etait etaient ete ce c' cet cette
    ces ca cela il elle ils elles nous vous y se s' qu' que qui son sa ses leur leurs lui eux notre nos
    alors donc aussi deja encore enfin d'-abord apres si quand lorsque lorsqu joue jouer jouee jouent joues
    jouait jouons pose poser posee posees posent met mis mise mettre ajoute ajouter annonce annoncer
    annoncent dit disent dire appelle utilise fait faire repond joueur joueurs joueuse adversaire autre
    carte cartes tuile tuiles partie tour bonjour bonsoir salut merci veux veut par pour ai ont avait avais
    avons avions t est-ce hier soir aujourd hui maintenant toujours seulement juste egalement pourtant
    cependant finalement aussitot immediatement tout-de-suite meme bien tres vraiment premier premiere
    deuxieme seconde troisieme quatrieme dernier derniere suivant suivante debut moment voila voici cas
    exemple regle regles souci probleme desaccord litige amis famille decide choisit essaie tente vient va
    sort sortent sortie retourne retournee montre revele devoile car parce puisque comme pendant chez
    supposons imaginons disons actuellement plus-tard suis etre avoir quelqu m' chaque seul seule oui
    non-plus voudrait voulait fin milieu apparemment evidemment bref coup dis pose posons ajoutee ajoutent
    a-son-tour
"""


def meanings(table: Mapping[str, str]) -> dict[str, str]:
    """A vocabulary, from each meaning's spellings. A hyphen joins the words of a phrase."""
    return {name.replace("-", " "): word for word, names in table.items() for name in names.split()}


def _set(names: str) -> frozenset[str]:
    return frozenset(names.split())


_NUMBERS: Final = (
    *("one", "two deux", "three trois", "four quatre", "five cinq", "six", "seven sept", "eight huit"),
    *("nine neuf", "ten dix", "eleven onze", "twelve douze"),
)
COMMON: Final = meanings(
    {
        **{str(number): names for number, names in enumerate(_NUMBERS, 1)},
        MAY: "may can could allowed legal puis-je peut peux peuvent droit-de le-droit permis",
        MUST: "must have-to has-to had-to need-to forced obliged dois doit oblige obligee",
        NOBODY: "nobody no-one noone personne",
        EVERYONE: "everyone everybody others tout-le-monde tous chacun autres",
        EARLIER: "before earlier previously beforehand avant auparavant plus-tot",
        ",": "then next-comes followed-by puis ensuite suivi-de suivie-de but mais",
        "": _SMALL_TALK,
    }
)
FIRST_PERSON: Final = _set("i me my je j' moi mon mes")
RELATIVES: Final = _set(
    """friend wife husband partner daughter brother sister mum mom dad father mother girlfriend boyfriend
    ami amie femme mari fils fille frere soeur pere copain copine"""
)
VERBS: Final = _set(
    "plays leads says calls sells holds follows digs takes accepts declines joue dit vend suit"
)
"""A word in lower case is a name only in front of one of these."""
ALSO_NAMES: Final = _set("will may")
OF_THE_OUTCOME: Final = _set(
    """who whom what which where how many much is are was were do does did can may i we he she they it s so
    that this the a and to now then here both anyone anything happens win wins won winning take takes
    get gets trick score scores point points legal allowed right correct ok play lost path left site
    sites be with still places spots spaces possible treasure next offered picks chooses first each my
    options dig yet up price of round qui que qu quoi ou combien est ce se passe t il elle on je le la
    l de et gagne remporte emporte prend pli marque marquent perdu perdus permis puis peut etre jouer
    reste tresor raison cases choisit en premier loses leads perd"""
)
"""A question in these words alone asks for no more than the verdict."""
IN_EVERY_RULE: Final = _set(
    "play plays played playing card cards tile tiles no not one joue jouer carte cartes tuile tuiles"
)
"""These do not help to find a clause."""
