"""The three kinds of house rule, and the error for one that goes wrong."""

import re
import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import ParamSpec, TypeAlias, TypeVar

from attrs import astuple, frozen

from talaia_rules.core.errors import RulesError, at
from talaia_rules.core.game import View
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.core.values.strings import printable, quoted
from talaia_rules.text.python_files import cause_of, place_of

Facts = ParamSpec("Facts")
Answer = TypeVar("Answer")
V = TypeVar("V", bound=View)


class HouseRuleError(RulesError):
    """A house rule is ill-formed, raised, or gave an impossible answer. Nothing has changed.

    `cause` may tell of a hand, so it is for the host. `rule` names the rule and its line, and is no secret.
    """

    def __init__(self, rule: str, cause: str) -> None:
        super().__init__(rule, cause)
        self.rule = rule
        self.cause = cause

    def __str__(self) -> str:
        return at(self.rule, self.cause)


@frozen
class TextRule:
    """A clause in words alone, which the engine does not enforce."""

    clause: str
    texts: FrozenMap[str, str]


@frozen
class CodedRule:
    """A user's function, and the rule's text by language."""

    function: Callable[..., object]
    texts: FrozenMap[str, str]

    def ask(self, *facts: object) -> object:
        """The function's answer. Whatever it raises becomes a `HouseRuleError`."""
        try:
            return self.function(*facts)
        except HouseRuleError:
            raise
        except (Exception, SystemExit) as error:
            raise self.fault(cause_of(error), error) from None

    def fault(self, cause: str, raised: BaseException | None = None) -> HouseRuleError:
        """An error at the line of the user's file that raised, or else at the rule's first line."""
        name = printable(getattr(self.function, "__name__", type(self.function).__name__))
        code = getattr(self.function, "__code__", None)
        if code is None:
            return HouseRuleError(Phrase("house rule {name}", name=name), cause)
        place = place_of(raised, [code.co_filename]) if raised else None
        line = file_line(*place or (code.co_filename, code.co_firstlineno))
        return HouseRuleError(Phrase("house rule {name} ({place})", name=name, place=line), cause)

    def __reduce__(self) -> tuple[object, ...]:
        # A decorator binds the function's name to the rule, so pickle could not find the function by it.
        module, name = getattr(self.function, "__module__", ""), getattr(self.function, "__name__", "")
        if getattr(sys.modules.get(module), name, None) is self:
            return _rule_named, (module, name)
        return type(self), astuple(self, recurse=False)


@frozen
class Ban(CodedRule):
    """A rule that forbids some moves."""

    clause: str


@frozen
class Replacement(CodedRule):
    """A rule that answers a decision in place of the function `usual`."""

    usual: Callable[..., object]


HouseRule: TypeAlias = Ban | Replacement | TextRule


def forbid(id: str, /, **texts: str) -> Callable[[Callable[[V, Move], bool]], Ban]:
    """Decorate a function of the mover's view and a move, which is true if the house forbids that move.

    The clause is `house.<id>`. `texts` gives the rule in words, by language: `en="..."`, `fr="..."`.
    """
    return partial(Ban, clause=_clause_id(id), texts=_checked_texts(id, texts))


def replace(
    decision: Callable[Facts, Answer], /, **texts: str
) -> Callable[[Callable[Facts, Answer]], Replacement]:
    """Decorate a function that takes what `decision` takes, and answers in its place.

    `texts` takes the place of the clause's text, and the function's name that of its title.
    """
    name = getattr(decision, "__name__", None) or quoted(decision)
    return partial(Replacement, usual=decision, texts=_checked_texts(name, texts))


def text_rule(id: str, /, **texts: str) -> TextRule:
    """A clause `house.<id>` that rulebooks print, labelled as not enforced."""
    return TextRule(_clause_id(id), _checked_texts(id, texts))


def file_line(file: str, line: int) -> Phrase:
    """A place in a user's file, for an error."""
    return Phrase("{file}, line {line}", file=printable(file), line=line)


def _clause_id(name: object) -> str:
    if not isinstance(name, str) or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        cause = Phrase('its id must be lower-case words joined by hyphens, such as "late-smoke"')
        raise HouseRuleError(Phrase("house rule {name}", name=quoted(name)), cause)
    return f"house.{name}"


def _checked_texts(name: str, texts: Mapping[str, object]) -> FrozenMap[str, str]:
    worded = {
        lang: printable(" ".join(text.split())) for lang, text in texts.items() if isinstance(text, str)
    }
    if not texts or len(worded) < len(texts) or not all(worded.values()):
        cause = Phrase('give its text in a language, such as en="Nobody may ..."')
        raise HouseRuleError(Phrase("house rule {name}", name=name), cause)
    return freeze(worded)


def _rule_named(module: str, name: str) -> object:
    return getattr(import_module(module), name)
