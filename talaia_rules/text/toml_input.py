"""TOML as people type and paste it: curly quotes, odd spaces and capitals, within limits."""

import re
import tomllib

from talaia_rules.core.errors import InputError, at
from talaia_rules.core.phrases import Phrase, as_phrase
from talaia_rules.core.values.strings import printable

LARGEST_FILE = 8 * 2**20
DEEPEST_NESTING = 16
LONGEST_WORD = 1000
MOST_KEYS = 50_000
"""Of keys, parts of dotted keys, lists and tables. tomllib takes up to two kilobytes for each."""
MOST_PARTS = 1_500_000
"""Of values, comments, punctuation and line ends. A record takes three or four for each move."""

# Every closing quote is optional, so that an unclosed string is scanned once and left for tomllib to report.
_TOKEN = re.compile(
    r"""
      (?P<as_is> \#[^\n]*+
               | \"\"\" (?:[^"\\]++|\\.|"(?!""))*+ "{0,5} | ''' (?:[^']++|'(?!''))*+ '{0,5}
               | " (?:[^"\\\n]++|\\.)*+ "? | '[^'\n]*+'? )
    | [“”]{3} (?P<block> (?:[^“”]++|[“”](?![“”]{2}))*+ ) (?P<block_end> [“”]{3})?
    | [“”„] (?P<double> [^“”\n]*+ ) (?P<double_end> [“”])?
    | [‘’] (?P<single> (?:[^‘’\n]++|’(?=\w))*+ ) (?P<single_end> [‘’])?
    | « (?P<angled> [^»\n]*+ ) (?P<angled_end> »)?
    | (?P<space> [^\S \t\n] | [\u200b\u2060\ufeff] )
    | (?P<truth> (?<![\w-]) (?i:true|false) (?![\w-]) )
    | (?P<accented_key> (?<![\w-]) (?=[A-Za-z0-9_-]*+[^\W\x00-\x7f]) [\w-]++ (?=\s*+=) )
    | (?P<minus> [−–] (?=[0-9]) )
    """,
    re.VERBOSE | re.DOTALL,
)
_PART = re.compile(_TOKEN.pattern + r"| (?P<mark> [][{}.,=\n] ) [ \t]*+ | (?P<word> \w++ )", _TOKEN.flags)


def parse_toml(text: str) -> dict[str, object]:
    """The data in TOML text. Valid TOML is never altered."""
    if len(text) > LARGEST_FILE:
        raise InputError(
            Phrase("the text is larger than the limit of {limit} MiB", limit=LARGEST_FILE // 2**20)
        )
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _unfenced(text)
    _check_limits(text)
    try:
        return tomllib.loads(_TOKEN.sub(_mended, text))
    except ValueError as error:
        raise InputError(
            Phrase("this is not valid TOML: {cause}", cause=_explained(str(error), text))
        ) from None


def _unfenced(text: str) -> str:
    """The text without the code fence of a forum post. Its lines keep their numbers."""
    fenced = re.fullmatch(r"(\s*+)(?:```\w*+|\[code\])(.*)(?:```|\[/code\])\s*+", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def _mended(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "block_end":
            return f'"""{found["block"]}"""'
        case "double_end" | "single_end" | "angled_end" as group:
            content = found[group.removesuffix("_end")]
            content = content.strip() if group == "angled_end" else content
            return '"' + re.sub(r'\\.|"', lambda mark: '\\"' if mark[0] == '"' else mark[0], content) + '"'
        case "space":
            return " "
        case "truth":
            return found[0].lower()
        case "accented_key":
            return f'"{found[0]}"'
        case "minus":
            return "-"
    return found[0]


def _check_limits(text: str) -> None:
    """tomllib recurses on brackets, is quadratic in dotted keys, and takes 100 bytes for each digit."""
    depth = dots = keys = 0
    for count, part in enumerate(_PART.finditer(text), 1):
        mark = part["mark"]
        if mark is not None:
            depth += (mark in "[{") - (mark in "]}")
            dots = dots + 1 if mark == "." else 0
            keys += mark in ".=[{"
        if part["word"] is not None and len(part["word"]) > LONGEST_WORD:
            cause = Phrase(
                "a key or number is longer than the limit of {limit} characters", limit=LONGEST_WORD
            )
        elif depth > DEEPEST_NESTING or dots > DEEPEST_NESTING:
            cause = Phrase("values are nested deeper than the limit of {limit}", limit=DEEPEST_NESTING)
        elif keys > MOST_KEYS:
            cause = Phrase(
                "the text has more than the limit of {limit} keys, lists and tables", limit=MOST_KEYS
            )
        elif count > MOST_PARTS:
            cause = Phrase(
                "the text has more than the limit of {limit} values, marks and comments", limit=MOST_PARTS
            )
        else:
            continue
        raise InputError(at(Phrase("line {number}", number=text.count("\n", 0, part.start()) + 1), cause))


def _explained(message: str, text: str) -> str:
    # tomllib quotes a faulty key in full, and gives the place last.
    message = printable(re.sub(r"(?s)^(.{150}).+(.{50})$", r"\1…\2", message))
    if message.endswith(end := " (at end of document)"):
        return Phrase(
            "{cause} (at end of document); a quote or bracket is left open, or the file is cut off",
            cause=as_phrase(message.removesuffix(end)),
        )
    place = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", message)
    if not place:
        return message
    cause = Phrase(
        "{cause} (at line {line}, column {column})", cause=as_phrase(place[1]), line=place[2], column=place[3]
    )
    if re.search("[“”„‘’«»]", text.split("\n")[int(place[2]) - 1]):
        return Phrase(
            "{cause}; that line has curly quotes that do not pair up, so retype them as straight quotes",
            cause=cause,
        )
    return cause
