"""The generated constructors and copiers do what attrs' own do."""

import inspect
import pickle

import attrs
import pytest
from attrs import Factory, field, frozen

from talaia_rules.core.values.evolve import (
    evolve,
    has_field,
    interned,
    part_copier,
    quick_init,
    quick_maker,
    with_fields,
)
from talaia_rules.core.values.frozen_map import freeze, thaw
from talaia_rules.core.values.last_answer import LastAnswer


@quick_init
@frozen
class Plain:
    a: int
    _b: int = 2


@quick_init
@frozen
class Summed:
    a: int
    b: int
    total: int = field(init=False, default=Factory(lambda self: self.a + self.b, takes_self=True))


@quick_init
@frozen
class Checked:
    a: int = field(converter=abs)
    b: int = field(default=2, kw_only=True, validator=attrs.validators.lt(9))


@quick_init
@frozen
class Hooked:
    a: int
    b: int = 2

    def __attrs_post_init__(self):
        if self.a == self.b:
            raise ValueError("equal")


@quick_init
@frozen(cache_hash=True)
class Hashed:
    a: int
    b: int


@quick_init
@frozen(slots=False)
class Unslotted:
    a: int
    b: int = field(factory=int)


class Derived(Plain):
    pass


@pytest.mark.parametrize("kind", [Plain, Summed, Checked, Hooked, Hashed, Unslotted, Derived])
def test_a_value_and_its_copy_are_ordinary_frozen_values(kind):
    old = kind(1, b=2)
    hash(old)
    new, made = evolve(old, a=5), quick_maker(kind)(5, b=2)
    assert (type(made), made) == (kind, new)
    assert (type(old), type(new), old.a, new.a) == (kind, kind, 1, 5)
    assert new == kind(5, b=2) == pickle.loads(pickle.dumps(new))
    assert hash(new) == hash(kind(5, b=2))
    for value in (old, new, made):
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            value.a = 0
    with pytest.raises(TypeError, match="unexpected keyword argument 'c'"):
        evolve(old, c=1)


def test_defaults_and_the_signature_are_kept():
    assert attrs.astuple(Plain(1)) == attrs.astuple(quick_maker(Plain)(1)) == (1, 2)
    assert attrs.astuple(Unslotted(1)) == (1, 0)
    assert str(inspect.signature(Plain)) == "(a: int, b: int = 2) -> None"


def test_a_copy_works_out_converts_and_checks_its_fields_again():
    assert evolve(Summed(1, 2), b=5).total == quick_maker(Summed)(1, 5).total == 6
    assert evolve(Checked(1), a=-4).a == 4
    with pytest.raises(ValueError, match="must be < 9"):
        evolve(Checked(1), b=9)
    with pytest.raises(ValueError, match="equal"):
        evolve(Hooked(1), a=2)


def test_a_changed_map_keeps_its_order_and_leaves_the_old_one_alone():
    old = freeze({"b": 1, "a": 2})
    items = thaw(old)
    items["b"] = 3
    new = freeze(items)
    items.clear()
    assert (list(new.items()), list(old.values())) == ([("b", 3), ("a", 2)], [1, 2])


def test_the_last_answer_is_kept_only_for_the_very_same_facts():
    last, fact, answers = LastAnswer(), [], iter("abc")
    asked = [(fact, 1), (fact, 1), ([], 1), (fact, 1)]
    assert [last.get(facts, lambda: next(answers)) for facts in asked] == ["a", "a", "b", "c"]


def with_field(**settings):
    return quick_init(
        attrs.make_class("Value", {"a": field(), "b": field(**settings)}, frozen=True, slots=True)
    )


@pytest.mark.parametrize(
    ("settings", "is_quick"),
    [
        ({}, True),
        ({"default": 2}, True),
        ({"init": False, "default": Factory(id, takes_self=True)}, True),
        ({"converter": abs}, False),
        ({"validator": attrs.validators.lt(9)}, False),
        ({"kw_only": True}, False),
        ({"factory": int}, False),
        ({"init": False, "default": 2}, False),
    ],
)
def test_only_a_class_that_stores_its_fields_as_they_come_gets_the_quick_constructor(settings, is_quick):
    kind = with_field(**settings)
    assert hasattr(kind.__init__, "__wrapped__") is (quick_maker(kind) is not kind) is is_quick


@pytest.mark.parametrize("alias", ["aa", "c"])
def test_a_copy_takes_a_field_by_its_alias(alias):
    assert evolve(with_field(alias=alias)(1, 2), **{alias: 3}).b == 3


def test_a_copy_of_a_plain_value_does_not_call_its_constructor(monkeypatch):
    kind = with_field()
    old = kind(1, 2)
    monkeypatch.setattr(kind, "__init__", None)
    assert attrs.astuple(evolve(old, b=3)) == (1, 3)


@pytest.mark.parametrize("again", [quick_init, lambda kind: kind], ids=["decorated twice", "once"])
def test_a_constructor_is_the_same_at_its_first_call_and_later(again):
    kind = again(with_field(default=2))
    assert [attrs.astuple(kind(*given)) for given in ([1], [3], [4, 5])] == [(1, 2), (3, 2), (4, 5)]
    assert kind.__init__.__code__.co_name == "function"
    assert attrs.astuple(quick_maker(kind)(1)) == (1, 2)


def test_an_interned_value_is_made_once_and_keeps_the_types_that_it_was_given():
    make = interned(Plain)
    assert make(1, 3) is make(1, 3) == Plain(1, 3)
    assert make(True, 3).a is True


def test_a_part_has_only_the_fields_of_the_base():
    @frozen
    class Whole(Plain):
        secret: int = 7

    part = part_copier(Plain)(Whole(1, 3))
    assert (type(part), part) == (Plain, Plain(1, 3))
    assert not hasattr(part, "secret")


def test_a_field_of_any_value_can_be_asked_for_and_changed():
    kind = with_field()
    assert [has_field(kind(1, 2), name) for name in ("a", "c", "count")] == [True, False, False]
    assert not has_field(object(), "a")
    assert with_fields(kind(1, 2), a=3) == with_fields(kind(4, 2), a=3) == kind(3, 2)
