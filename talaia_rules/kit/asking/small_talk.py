"""Words that say nothing about the table in any game. A game's own vocabulary comes before them."""

from typing import Final

_ENGLISH: Final = """
    a an the and with of to by on in at is are was were be been being it its this that these those there
    here so now also too just only still already first second third fourth fifth finally last next after
    before if when as while suppose say says said saying calls call called calling plays play played playing
    puts put lays lay laid down adds add added uses use used using declares declare declared announces
    announced answers answered responds responded goes went go going comes came come gets got get we our us
    you your he she they his her their him them someone somebody another other else player players opponent
    card cards tile tiles table game turn question please hi hello thanks ok okay yesterday want wants
    wanted tries try tried like would do does did has have had from for up out over instead anyway again
    some any all both each which who well actually meanwhile respond chooses chose choose decides decided
    himself herself myself themselves own yet even immediately straightaway promptly quickly suddenly
    obviously clearly really simply basically exactly apparently unfortunately sadly luckily however
    currently previously earlier later afterwards eventually once since because although though whereas
    until during about into onto off back around very quite far moment point time today tonight night
    evening morning weekend week ago recently happened happens happen situation case example scenario
    position quick rules rule newbie beginner sorry help thank cheers hey guys folks argument argued dispute
    debate disagreement disagree disagreed confused friends kids family group club neighbour neighbor
    opponents person people guy imagine assume assuming let lets having doing making makes made drops
    dropped slaps tosses flips flipped shows showed shown showing reveals revealed turns turning continues
    continued replies replied ends ended finishes finished begins began remaining remain remains total
    altogether respectively way thing things sure course fact indeed yes oh um oops mistake accident
    accidentally big small little good nice poor lucky new current single will should need needs able
    possible whole either seems seem looks knew know knows noticed notice realised realized forgot remember
    remembered found turned-out turns-out afterward end start beginning middle mid wants-to wanted-to
    tries-to going-to about-to gonna probably maybe perhaps kind sort pretty guess hmm btw
"""
_FRENCH: Final = """
    le la les l' un une du de d' des et avec au aux en sur dans est sont etait etaient ete ce c' cet cette
    ces ca cela il elle ils elles nous vous y se s' qu' que qui son sa ses leur leurs lui eux notre nos
    alors donc aussi deja encore enfin d'-abord apres avant si quand lorsque lorsqu joue jouer jouee jouent
    joues jouait jouons pose poser posee posees posent met mis mise mettre ajoute ajouter annonce annoncer
    annoncent dit disent dire appelle utilise fait faire repond joueur joueurs joueuse adversaire autre
    carte cartes tuile tuiles partie tour bonjour bonsoir salut merci veux veut par pour ai ont avait avais
    avons avions t est-ce hier soir aujourd hui maintenant toujours seulement juste egalement pourtant
    cependant finalement aussitot immediatement tout-de-suite meme bien tres vraiment premier premiere
    deuxieme seconde troisieme quatrieme dernier derniere suivant suivante debut moment voila voici cas
    exemple regle regles petite petit souci probleme desaccord litige amis famille decide choisit essaie
    tente vient va sort sortent sortie retourne retournee montre revele devoile car parce puisque comme
    pendant chez supposons imaginons disons actuellement plus-tard suis etre avoir quelqu m' chaque seul
    seule oui non-plus veut-jouer voudrait voulait fin milieu apparemment evidemment bref coup
"""

SMALL_TALK: Final = _ENGLISH + _FRENCH
