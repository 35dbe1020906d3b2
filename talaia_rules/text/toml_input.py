"""TOML as people type and paste it: curly quotes, odd spaces and capitals, within limits."""

import re
import tomllib

from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase, as_phrase
from talaia_rules.core.strings import printable

LARGEST_FILE = 8 * 2**20
DEEPEST_NESTING = 16
LONGEST_WORD = 1000
MOST_KEYS = 50_000
"""Of keys, parts of dotted keys, lists and tables. tomllib takes up to two kilobytes for each."""
MOST_LINES = 1_000_000
MOST_ITEMS = 1_000_000
"""Of strings, comments, commas and marks to mend. The longest record has under half as many."""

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


def parse_toml(text: str) -> dict[str, object]:
    """The data in TOML text. Valid TOML is never altered."""
    if len(text) > LARGEST_FILE:
        raise InputError(
            Phrase("the text is larger than the limit of {limit} MiB", limit=LARGEST_FILE // 2**20)
        )
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    check_line_count(text.count("\n"))
    text = _unfenced(text)
    skeleton, tokens = _TOKEN.subn(lambda found: "\n" * found[0].count("\n"), text, MOST_ITEMS + 1)
    _check_items(tokens + skeleton.count(","))
    _check_words(skeleton)
    _check_nesting(skeleton)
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


def check_line_count(lines: int) -> None:
    """Refuse a text of more lines than can be read quickly."""
    if lines > MOST_LINES:
        raise InputError(Phrase("the text has more than the limit of {limit} lines", limit=MOST_LINES))


def _check_items(items: int) -> None:
    if items > MOST_ITEMS:
        raise InputError(
            Phrase("the text has more than the limit of {limit} values and comments", limit=MOST_ITEMS)
        )


def _check_words(skeleton: str) -> None:
    """tomllib takes over a hundred bytes of memory for each digit of a number."""
    if word := re.search(rf"(?<!\w)\w{{{LONGEST_WORD + 1}}}", skeleton):
        raise InputError(
            Phrase(
                "{line}: a key or number is longer than the limit of {limit} characters",
                line=_line(skeleton, word),
                limit=LONGEST_WORD,
            )
        )


def _line(skeleton: str, found: re.Match[str]) -> str:
    number = skeleton.count("\n", 0, found.start()) + 1
    return Phrase("line {number}", number=number)


def _check_nesting(skeleton: str) -> None:
    """tomllib recurses on brackets and is quadratic in dotted keys, so both are bounded first."""
    depth = dots = keys = 0
    for mark in re.finditer(r"[][{}.,=]|\n+", skeleton):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        dots = dots + 1 if mark[0] == "." else 0
        keys += mark[0] in ".=[{"
        if depth < 0:
            return  # tomllib stops at a bracket that closes nothing.
        if keys > MOST_KEYS:
            raise InputError(
                Phrase("the text has more than the limit of {limit} keys, lists and tables", limit=MOST_KEYS)
            )
        if max(depth, dots) > DEEPEST_NESTING:
            raise InputError(
                Phrase(
                    "{line}: values are nested deeper than the limit of {limit}",
                    line=_line(skeleton, mark),
                    limit=DEEPEST_NESTING,
                )
            )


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
