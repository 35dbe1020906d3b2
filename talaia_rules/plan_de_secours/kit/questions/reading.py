"""Reading a question about Plan de Secours into the pile, from the bottom up."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from attrs import Factory, define

from talaia_rules.core.errors import message_of
from talaia_rules.core.values.strings import fold
from talaia_rules.kit.asking.words import (
    EVERYONE,
    MAY,
    MUST,
    NOBODY,
    Remark,
    TooFewFacts,
    meanings,
    remarks,
    unclear,
)
from talaia_rules.plan_de_secours.components import Components
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.notation import WORDS
from talaia_rules.text.files import read_toml
from talaia_rules.text.spec import languages

_VOCABULARY: Final = {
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
            "PASS": """passed declines stays-in not-follow doesn-t-follow don-t-follow suit-pas didn-t-follow
                didn-t doesn-t did-not does-not did-not-follow does-not-follow pas-suivi continue""",
            "ALONE": "last-one last-one-left last-player last-player-left only-one only-one-left",
            "NO": "no not pas plus aucun aucune",
            "2 TIMES": "twice",
            "3 TIMES": "thrice",
            "TIMES": "times fois",
            "": """start depart pile stack path chemin floor floors etage etages force vigueur turns virage
                virages in-a-row de-suite unseen blind aveugle degrees degres thinks think shouts claims pense
                crie sommes ne n' reveal revealed bottom top order ordre round manche direction directions
                arrow arrows fleche fleches row right-away right-after straight-away straight-after right-now
                shouted yells cries deck runs ran empty hand main pioche vide sequence route way dessus
                dessous commence starts started opens""",
        }
    ),
}
_MOST_IN_A_ROW: Final = 20


@define
class SeenTile:
    """A Direction, with its pictogram if that was given."""

    direction: str
    pictogram: str = ""
    mirrored: bool = False


@define
class SeenLost:
    """A Lost tile. `follows` is `None` if the question does not say whether it joins the Lost before it."""

    who: str
    follows: bool | None


@define
class Seen:
    """All that a question's text says."""

    pile: list[SeenTile | SeenLost] = Factory(list)
    floors: list[str] = Factory(list)
    names_everyone: bool = False
    is_proposal: bool = False
    """Whether the question is whether the last tile may be played."""
    everyone: list[str] = Factory(list)
    """The players who are named, in order."""


def read(game: PlanDeSecours, text: str) -> Seen:
    """What a question says. Raises `NotationError`."""
    text = re.sub(r"\b[SLRX]{2,}\b", lambda arrows: " ".join(arrows[0]), text)
    text = re.sub(r"(?i)(?<!\d )(?<!: )\b(lost|perdu)( P\d)+(?= [slrx]\b| lost P)", r"\g<0>,", text)
    # "Left" and "right" are no tiles in "no tiles left" or "the player on my right".
    text = re.sub(
        r"(?i)(?<=tiles )left\b|(?<=cards )left\b|\b(on|to) (my|his|her|their) (left|right)\b", "", text
    )
    seen, passed, waiting = Seen(), set[str](), list[str]()
    for remark in remarks(text, _vocabulary(game.components)):
        if remark.asks:
            moves = set(remark.words) - {MAY}
            if not (seen.pile and remark.who and moves) or seen.is_proposal or moves & {MUST, "PASS"}:
                raise unclear(remark)
            seen.is_proposal = True
        seen.everyone += [remark.who] * bool(remark.who)
        seen.floors += [word[6:] for word in remark.words if word.startswith("floor:")]
        words = [word for word in remark.words if not word.startswith("floor:") and word != MAY]
        last = seen.pile[-1] if seen.pile else None
        if words == ["ALONE"] and remark.who:
            seen.names_everyone = True
        elif NOBODY in words:
            passed.add(EVERYONE)
        elif remark.who and isinstance(last, SeenLost) and not last.who and not last.follows and not words:
            last.who = remark.who
        elif remark.who and not words:
            waiting.append(remark.who)
        else:
            _note(words, [*waiting, remark.who], passed, seen.pile, remark)
            waiting = []
        if waiting and remark.stop and isinstance(last, SeenLost):
            # As in "lost P2 P3", a name alone after a Lost is that of a follower.
            seen.pile += [SeenLost(who, follows=True) for who in waiting]
            waiting = []
    seen.pile += [SeenLost(who, True) for who in waiting if seen.pile and isinstance(seen.pile[-1], SeenLost)]
    if not seen.pile:
        raise TooFewFacts("the question names no tile")
    return seen


def _note(
    words: list[str], players: list[str], passed: set[str], pile: list[SeenTile | SeenLost], remark: Remark
) -> None:
    """Add one remark's tiles to the pile. `passed` has those who let the latest Lost go by."""
    text = re.sub(r"TURNED|\b(90|180|270)\b|EVERYONE (?=PASS)", "", " ".join(words))
    text = re.sub(r"FOLLOW LOST|LOST FOLLOW", "FOLLOW", text)

    if text in (f"{EVERYONE} LOST", f"{EVERYONE} FOLLOW"):
        raise TooFewFacts(message_of(unclear(remark)))
    pattern = r"(?:(\d+) (?:TIMES )?)?([SLRX])\b(?: pictogram:(\S+))?( MIRRORED)?(?: (\d+) TIMES)?|(\S+)"
    text = re.sub(r"^(pictogram:\S+) ([SLRX])$", r"\2 \1", text.strip())
    for before, direction, pictogram, mirrored, after, other in re.findall(pattern, text):
        last = pile[-1] if pile else None
        if direction and (count := int(before or after or 1)) <= _MOST_IN_A_ROW:
            pile += [SeenTile(direction, pictogram, bool(mirrored)) for _ in range(count)]
        elif other in ("LOST", "FOLLOW"):
            for place, who in enumerate(players):
                may_follow = isinstance(last, SeenLost) and passed.isdisjoint((who, EVERYONE))
                pile.append(SeenLost(who, other == "FOLLOW" or place > 0 or (None if may_follow else False)))
            if not isinstance(last, SeenLost) or pile[-1] == SeenLost(players[-1], follows=False):
                passed.clear()
        elif other == "PASS":
            passed.update(who or EVERYONE for who in players)
        elif other.startswith("pictogram:") and isinstance(last, SeenTile) and not last.pictogram:
            last.pictogram = other.removeprefix("pictogram:")
        else:
            raise unclear(remark)


@lru_cache(maxsize=16)
def _vocabulary(box: Components) -> Mapping[str, str]:
    """The game's words, with the box's pictograms and Floors under their names in every language."""
    game = PlanDeSecours()
    terms = [read_toml(game.spec_folder() / f"{code}.toml")["terms"] for code in languages(game)]

    def spellings(style: str, name: str) -> list[str]:
        translations = (each[style].get(name, name) for each in terms if isinstance(each, dict))
        return [
            " ".join(re.findall(r"\w+'?", fold(each).replace("’", "'"))) for each in (name, *translations)
        ]

    floors = {each: f"floor:{card.name}" for card in box.floors for each in spellings("card", card.name)}
    pictograms = {
        each: f"pictogram:{name}" for name in box.pictograms for each in spellings("pictogram", name)
    }
    labelled = {
        phrase: word
        for name, word in floors.items()
        for phrase in (f"{name} floor", f"floor {name}", f"etage {name}")
    }
    return {**floors, **_VOCABULARY, **pictograms, **labelled}
