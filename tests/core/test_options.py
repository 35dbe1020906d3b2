import attrs
import pytest

from talaia_rules import ComponentsError, OptionError, game_names, new_game
from talaia_rules.core.options import GameOptions, OptionSpec, choice, number, switch, written
from talaia_rules.talaia import Options, Talaia


@attrs.frozen(kw_only=True)
class Sample(GameOptions):
    reading: str = choice("first", "second")
    lamp: bool = switch(False)
    bonus: int = number(3)
    price: int = number(2, 1, 4)


def test_options_describe_themselves():
    assert Sample.specs() == (
        OptionSpec("reading", "first", ("first", "second")),
        OptionSpec("lamp", False, (False, True)),
        OptionSpec("bonus", 3, tuple(range(21))),
        OptionSpec("price", 2, (1, 2, 3, 4)),
    )
    assert [spec.is_number for spec in Sample.specs()] == [False, False, True, True]
    assert [spec.allowed_text for spec in Sample.specs()] == [
        "first, second",
        "false, true",
        "0 to 20",
        "1 to 4",
    ]
    assert [written(value) for value in (True, 3, "first")] == ["true", "3", "first"]


def test_options_are_read_as_typed():
    options = Sample.read({"Reading": "SECOND", "lamp": "on", "bonus": "0", "price": 4})
    assert (
        options.values()
        == options.departures()
        == {"reading": "second", "lamp": True, "bonus": 0, "price": 4}
    )
    assert Sample.read({"bonus": "3", "price": "1"}).departures() == {"price": 1}
    assert Sample(reading="".join(["fir", "st"])).departures() == {}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (
            {"reading": "secnd"},
            'option reading: unknown value "secnd"; did you mean "second"? (allowed: first, second)',
        ),
        ({"reading": "z"}, 'option reading: unknown value "z"; expected one of: first, second'),
        ({"lamp": 1}, "option lamp: 1 is neither true nor false"),
        ({"price": 0}, "option price: 0 is not a whole number from 1 to 4"),
        ({"price": 5}, "option price: 5 is not a whole number from 1 to 4"),
        ({"zzz": 1}, 'unknown option "zzz"; expected one of: reading, lamp, bonus, price'),
    ],
)
def test_a_wrong_option_is_refused_with_the_allowed_values(given, message):
    with pytest.raises(OptionError) as raised:
        Sample.read(given)
    assert str(raised.value) == message


@pytest.mark.parametrize(
    "given", [{"bonus": 21}, {"bonus": True}, {"bonus": "3"}, {"lamp": 1}, {"reading": "third"}]
)
def test_the_constructor_takes_exact_values_only(given):
    with pytest.raises(OptionError, match="is not allowed; use "):
        Sample(**given)


def test_a_game_by_name_is_the_typed_game():
    assert game_names()[:3] == ("talaia", "plan-de-secours", "tobago")
    assert new_game("Talaia") == Talaia(players=4)
    game = new_game("talaia", players=3, options={"smoke_market": "ignored"})
    assert game == Talaia(3, Options(smoke_market="ignored"))
    assert game.with_options({"Fire bonus": "4"}) == Talaia(3, Options(smoke_market="ignored", fire_bonus=4))
    assert (game.revision, game.own_components()) == (1, None)


@pytest.mark.parametrize("players", [2, 6, 4.5, "4", None])
def test_a_table_has_an_allowed_number_of_players(players):
    with pytest.raises(OptionError, match="talaia is for 3 to 5 players, not "):
        Talaia(players)


def test_a_game_refuses_foreign_options_and_components():
    with pytest.raises(OptionError, match=r"options must be a talaia_rules\.talaia\.options\.Options"):
        Talaia(options=Sample())
    with pytest.raises(OptionError, match="unknown option"):
        Talaia().with_options({"volcano": True})
    with pytest.raises(ComponentsError, match="talaia has no components"):
        new_game("talaia", components={})


@pytest.mark.parametrize("high", [4, 5])
def test_a_number_allows_both_of_its_bounds(high):
    @attrs.frozen(kw_only=True)
    class Bounded(GameOptions):
        size: int = number(2, 1, high)

    assert Bounded.specs()[0].allowed_text == f"1 to {high}"


def test_a_game_may_have_no_options():
    assert (GameOptions.specs(), GameOptions.read({}).values()) == ((), {})
