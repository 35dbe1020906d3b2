from types import SimpleNamespace

import pytest

from talaia_rules import CHANCE, InputError, SeenEvent, SpecError, clauses, describe, new_game
from talaia_rules.core.decisions import HouseClause
from talaia_rules.core.refusals import out_of_turn, refuse
from talaia_rules.talaia import CORSAIR, Island, IslandCard, Talaia
from talaia_rules.talaia.events import CardPlayed, TrickWon
from talaia_rules.text import spec
from talaia_rules.text.wording import Wording, _with_captions, has_value, house_text
from tests.support import ROOT

GAME = Talaia(3)


def test_a_games_name_or_one_string_of_names_is_refused():
    with pytest.raises(InputError, match="expected a game"):
        clauses("talaia")
    with pytest.raises(InputError, match="names: expected a list"):
        Wording.of(GAME, names="Ann")


def filled(template, lang="en", names=None, **values):
    wording = Wording.of(GAME, lang, names)
    return Wording(lang, {**wording.texts, "t": template}, wording.names).say("t", **values)


@pytest.mark.parametrize(
    ("template", "value", "words"),
    [
        ("{v}", IslandCard.IB2, "Ibiza 2"),
        ("{v}", CORSAIR, "a corsair"),
        ("{v}", CHANCE, "chance"),
        ("{v}", True, "True"),
        ("{v}", "a\n{v}", "a\\n{v}"),
        ("{v}", (), "nothing"),
        ("{v}", (1,), "1"),
        ("{v}", [1, 2], "1 and 2"),
        ("{v}", (1, 2, 3, 4), "1, 2, 3 and 4"),
        ("{v:good}", (Island.IB, Island.ME), "salt and cheese"),
        ("{v:seat}", (0, 2, CHANCE), "P1, P3 and chance"),
        ("{v:+} {v}", 2, "+2 2"),
        ("{v:+} {v}", -2, "−2 −2"),
        ("{v:# card|# cards}", (-1), "−1 card"),
        ("{v:# card|# cards}", 1, "1 card"),
        ("{v:# card|# cards}", 0, "0 cards"),
        ("{v:# card|# cards}", 2, "2 cards"),
        ("{v:?some|none}", 2, "some"),
        ("{v:?some|none}", 0, "none"),
        ("{v:yes|no}", False, "no"),
        ("{v:holds #|is out}", (Island.MA,), "holds Mallorca"),
        ("{v.island} {v.rank}", IslandCard.ME3, "Menorca 3"),
        ("{v.a}", {"a": 1}, "1"),
    ],
)
def test_templates(template, value, words):
    assert filled(template, v=value) == words


def test_zero_is_singular_in_french():
    assert [filled("{v:pli|plis}", "fr", v=count) for count in (-2, 0, 1, 2)] == [
        "plis",
        "pli",
        "pli",
        "plis",
    ]


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{w}", 'unknown placeholder "{w}"'),
        ("{v.__doc__}", 'unknown placeholder "{v.__doc__}"'),
        ("{v.bit_length}", 'unknown placeholder "{v.bit_length}"'),
        ("{v:sea}", 'unknown style "sea" in a placeholder'),
        ("{v:zzz}", 'unknown style "zzz" in a placeholder'),
        ({"a": "table"}, "the text is missing"),
    ],
)
def test_a_faulty_template_is_named(template, cause):
    with pytest.raises(SpecError) as raised:
        filled(template, v=1)
    assert str(raised.value) == f'language "en": t: {cause}'


def test_names_replace_seats():
    assert filled("{v:seat}", names=["N\x07", "E", "S"], v=(-1, 0, 2, 3, 4)) == "P0, N\\x07, S, P4 and P5"
    for names in (["N"], list("NESW")):
        with pytest.raises(InputError, match="names: expected 3"):
            Wording.of(GAME, "en", names)


def test_events_and_refusals_are_described():
    played = CardPlayed("play.own-card", 1, IslandCard.MA5)
    assert describe(GAME, played) == "P2 plays Mallorca 5."
    assert describe(GAME, SeenEvent(0, played), names=list("NES")) == "E plays Mallorca 5."
    assert "Majorque 5" in describe(GAME, played, lang="fr")
    assert describe(GAME, TrickWon("trick.trump", 0, IslandCard.MA5)).endswith("it is the highest trump.")
    assert describe(GAME, refuse("smoke.supply", "no-smoke-left", seat=2)) == "P3 has no smoke card left."
    with pytest.raises(InputError, match="not a str"):
        describe(GAME, "play.follow")


@pytest.mark.parametrize(
    ("actor", "to_act", "reason"),
    [
        (1, (0, 1), None),
        (CHANCE, (CHANCE,), None),
        (True, (1,), "no-such-seat"),
        (3, (), "no-such-seat"),
        (0, (), "game-over"),
        (CHANCE, (), "game-over"),
        (CHANCE, (0,), "not-your-turn"),
        (0, (CHANCE,), "not-your-turn"),
    ],
)
def test_who_is_out_of_turn(actor, to_act, reason):
    refusal = out_of_turn("turn.order", actor, to_act, 3)
    assert (refusal and (refusal.clause, refusal.reason)) == (reason and ("turn.order", reason))


def test_a_clause_keeps_its_stated_and_its_ruled_part_apart():
    by_id = {clause.id: clause for clause in clauses(new_game("talaia", options={"fire_bonus": 4}))}
    fire = by_id["score.fire"]
    assert (fire.basis, fire.options, fire.changed_by) == (
        "published+ruling",
        ("fire_bonus", "false_alarm"),
        ("fire_bonus",),
    )
    assert [passage.basis for passage in fire.passages] == ["published", "ruling"]
    assert "gains 4 points" in fire.passages[0].text
    assert fire.text == f"{fire.passages[0].text} Ruling: A false alarm may take a score below zero."
    assert (by_id["trick.void"].basis, by_id["trick.smoke"].basis) == ("ruling", "published")
    assert by_id["market.smoke"].text.startswith("Smoke decides the winning card and no more.")


def test_a_language_file_lies_over_the_common_words(tmp_path):
    (path := tmp_path / "ca.toml").write_text('language.and = "i"\nbasis = "flat"\ncheck.unmet.a = "b"')
    wording = Wording.of(GAME, str(path))
    assert wording.join(["a", "b"]) == "a i b"
    assert (wording.find("language", "chance"), wording.find("basis"), wording.find("basis", "name")) == (
        "chance",
        "flat",
        None,
    )
    assert wording.find("check", "unmet") == {"a": "b"}
    (path := tmp_path / "de.toml").write_text("")
    assert Wording.of(GAME, str(path)).join(["a", "b"]) == "a and b"
    assert Wording.of(GAME, "fr").join(["a", "b"]) == "a et b"


@pytest.mark.parametrize("lang", ["de", "game", "../tobago/en", None, "absent.toml"])
def test_an_unknown_language_is_refused(lang):
    with pytest.raises(SpecError, match=r"has no language|cannot be read"):
        clauses(GAME, lang=lang)


def test_the_spec_folder_is_listed():
    assert spec.languages(GAME) == ("en", "fr")
    assert ROOT / "spec/talaia/examples/llotja.toml" in spec.examples(GAME)
    assert [clause.id for clause in spec.outline(GAME).clauses][:2] == ["setup.deck", "setup.prices"]


def test_a_mistake_in_an_outline_is_named(tmp_path):
    (tmp_path / "game.toml").write_text('[[chapters]]\nid = "a"\nclauses = []\ntitel = 1')

    class Elsewhere:
        spec_folder = staticmethod(lambda: tmp_path)

    with pytest.raises(SpecError, match=r"game\.toml: extra fields found \(titel\)"):
        spec.outline(Elsewhere)


def test_a_table_of_terms_may_word_what_it_does_not_list():
    wording = Wording("en", {"terms": {"card": {"far": "the far one", "*": "card #"}}, "list": ["a", "b"]})
    assert [wording.word(name, "card") for name in ("far", "odd\n")] == ["the far one", "card odd\\n"]
    assert (wording.entries("list"), wording.say("list", "2")) == (["1", "2"], "b")
    assert [has_value({"a": None}, name) for name in "ab"] == [True, False]


def test_the_common_words_need_no_game():
    assert Wording("en", spec.common_texts()).join(["a", "b"]) == "a and b"


def test_a_wording_can_be_a_key_although_its_texts_cannot():
    wording = Wording.of(GAME)
    assert {wording: "found"}[wording] == "found"


def test_a_users_own_name_for_a_component_comes_before_the_terms():
    texts = {"terms": {"card": {"far": "Too far"}}}
    assert Wording("en", texts, typed_names={("card", "far"): "Far Away"}).word("far", "card") == "Far Away"
    with pytest.raises(TypeError, match="positional"):
        Wording("en", texts, (), {})


def test_each_name_must_be_text():
    with pytest.raises(InputError, match="names: expected a list"):
        Wording.of(Talaia(3), names=["Anne", "Bea", 3])
    with pytest.raises(InputError, match="names: expected a list"):
        Wording.of(Talaia(3), names="abc")


def test_a_house_speaks_the_language_that_a_file_is_named_for():
    rule = HouseClause("house.ours", "added", "Ours", {"en": "No", "fr": "Non"})
    assert house_text(rule, "mine/talaia.fr.toml") == "Non"


def test_the_captions_of_a_replaced_clause_give_way():
    texts = {"caption": "Usual", "facts": {"captions": {"a.b": {"caption": "Bare"}}}}
    assert [_with_captions(texts, [clause])["caption"] for clause in ("a.b", "c.d")] == ["Bare", "Usual"]


def test_what_a_wording_has_looked_up_does_not_show():
    wording = Wording("en", {"t": "{n}"})
    before = repr(wording)
    assert (wording.say("t", n=1), repr(wording)) == ("1", before)


def test_a_value_with_a_field_called_keys_is_not_taken_for_a_table():
    assert Wording("en", {"t": "{keys}"}).fill(["t"], SimpleNamespace(keys=3)) == "3"
