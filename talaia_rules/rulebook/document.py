"""`rulebook`, and the value that it returns."""

import os
import re
from contextlib import suppress
from pathlib import Path

from attrs import evolve, field, frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.game import Game, State, check_game
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.core.values.strings import quoted
from talaia_rules.kit.printables import CELL_SIZES
from talaia_rules.rulebook.editions import EDITIONS, FORMATS
from talaia_rules.rulebook.formats.html import html_body
from talaia_rules.rulebook.formats.markdown import markdown, slug
from talaia_rules.rulebook.formats.markup import TOP, render
from talaia_rules.rulebook.formats.pdf import PAPERS, typeset
from talaia_rules.rulebook.language_check import require_sound
from talaia_rules.rulebook.source import Source
from talaia_rules.text.files import check_ours, check_replaceable, is_read_only, path_text, write_atomically
from talaia_rules.text.streams import is_stream

# Text cannot forge one of these, because its brackets are escaped.
_IMAGE = re.compile(r"!\[(?P<alt>(?:\\.|[^\\\]])*)\]\((?P<folder>[\w-]+)/(?P<file>[\w.-]+\.svg)\)")


@frozen(repr=False)
class Rulebook:
    """A finished document. `bytes` gives its content and, unless it is a PDF, `str` its text."""

    format: str
    """`html`, `md` or `pdf`."""
    content: bytes
    pictures: FrozenMap[str, str] = field(factory=FrozenMap)
    """The SVG files that a Markdown book links to, by relative path. Other formats embed theirs."""

    @property
    def text(self) -> str:
        """The HTML or the Markdown."""
        if self.format == "pdf":
            raise InputError("a PDF has no text form; use .content or .save(path)")
        return self.content.decode()

    def files(self, name: str) -> dict[str, bytes]:
        """What `save` writes for a file of this name, by relative path, with the document last."""
        if not self.pictures:
            return {name: self.content}
        folder = _picture_folder(name)
        text = _IMAGE.sub(lambda link: f"![{link['alt']}]({folder}/{link['file']})", self.text)
        pictures = {f"{folder}/{Path(path).name}": svg.encode() for path, svg in self.pictures.items()}
        return {**pictures, name: text.encode()}

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the document, with the pictures of `NAME.md` in `NAME-pictures/`. A failure loses nothing."""
        target = Path(path)
        check_replaceable(target)
        if is_stream(target):
            write_atomically(target, self.content if self.format == "pdf" else without_pictures(self))
            return
        files = {target.parent / name: content for name, content in self.files(target.name).items()}
        left_over = _linked_pictures(target) - files.keys() if self.format == "md" else set()
        for picture in files.keys() - {target}:
            check_ours(picture, files[picture], _is_a_picture)
        _write_all_or_none(files)
        for picture in left_over:
            with suppress(OSError):
                if _is_a_picture(_content(picture) or b"") and not is_read_only(picture):
                    picture.unlink()

    def __bytes__(self) -> bytes:
        return self.content

    def __str__(self) -> str:
        return repr(self) if self.format == "pdf" else self.text

    def __repr__(self) -> str:
        return f"<Rulebook in {self.format}, {len(self.content)} bytes>"


def rulebook(
    game: Game[State],
    *,
    lang: str = "en",
    format: str = "html",
    edition: str = "reference",
    paper: str = "a4",
    all_players: bool = False,
    clarifications: str | os.PathLike[str] | None = None,
    cell_size: float | None = None,
) -> Rulebook:
    """A rules document for exactly this game's players, options, components and house rules.

    `lang` is a code, or the path of a language file; a faulty one raises `SpecError` with every fault by id.
    `format` is `html`, `md` or `pdf`, and `paper` is `a4` or `letter`. With `all_players` the book covers
    every number of players, and only its examples are for this game's. The same input gives the same bytes.

    The `faq` edition adds the records in the folder `clarifications`, and raises `RecordError` if one fails.
    The `print` edition sizes its pieces for a board whose cells are `cell_size` millimetres wide.
    """
    check_game(game)
    with located("edition"):
        edition = reading.one_of(edition, tuple(EDITIONS), "edition")
    with located("format"):
        format = reading.one_of(format, FORMATS, "format")
        if format not in (formats := EDITIONS[edition].formats):
            raise InputError(
                Phrase(
                    "the {edition} edition comes only as {formats}",
                    edition=edition,
                    formats=", ".join(formats),
                )
            )
    with located("paper"):
        paper = reading.one_of(paper, tuple(PAPERS), "paper")
    require_sound(game, lang)
    source = Source.of(game, lang, all_players=all_players, paper=paper)
    if clarifications is not None:
        with located("clarifications"):
            _require_edition(edition, "faq")
            source = evolve(source, clarifications=Path(path_text(clarifications)))
    if cell_size is not None:
        with located("cell size"):
            _require_edition(edition, "print")
            source = evolve(source, cell_size=_checked_cell_size(cell_size))
    book = EDITIONS[edition].compose(source)
    if format == "pdf":
        return Rulebook(format, typeset(book, paper))
    if format == "html":
        page = render("rulebook.html.jinja", book=book, body=html_body(book), paper=paper, top=TOP)
        return Rulebook(format, page.encode())
    text, pictures = markdown(book)
    return Rulebook(format, text.encode(), freeze(pictures))


def _require_edition(edition: str, needed: str) -> None:
    if edition != needed:
        raise InputError(Phrase("only the {edition} edition takes this", edition=needed))


def _checked_cell_size(size: object) -> float:
    least, most = CELL_SIZES
    if not isinstance(size, int | float) or not least <= size <= most:
        raise InputError(
            Phrase(
                "expected {least} to {most} millimetres, found {size}",
                least=least,
                most=most,
                size=quoted(size),
            )
        )
    return size


def without_pictures(book: Rulebook) -> str:
    """The text with each linked picture put into words, for where no other file can go with it."""
    return _IMAGE.sub(r"*\g<alt>*", book.text) if book.pictures else book.text


def is_a_book(content: bytes) -> bool:
    """Whether a file is a rulebook as this release or an earlier one writes it, in any format."""
    if content.startswith(b"%PDF"):
        return b"Typst" in content
    return any(f' id="{id}">'.encode() in content for id in (TOP, "overview"))


def _is_a_picture(content: bytes) -> bool:
    return bool(
        re.match(rb'<svg xmlns="http://www.w3.org/2000/svg" (class="picture[^"]*" )?role="img" ', content)
    )


def _picture_folder(name: str) -> str:
    return f"{slug(Path(name).stem)}-pictures"


def _linked_pictures(document: Path) -> set[Path]:
    """The pictures that an earlier build put beside this document. No other file is ever removed."""
    folder, text = _picture_folder(document.name), (_content(document) or b"").decode(errors="replace")
    return {
        document.parent / folder / link["file"] for link in _IMAGE.finditer(text) if link["folder"] == folder
    }


def _content(path: Path) -> bytes | None:
    with suppress(OSError):
        if path.is_file():
            return path.read_bytes()
    return None


def _write_all_or_none(files: dict[Path, bytes]) -> None:
    earlier: dict[Path, bytes | None] = {}
    new_folders = {path.parent for path in files if not os.path.lexists(path.parent)}
    try:
        for path, content in files.items():
            if (old := _content(path)) != content:
                write_atomically(path, content)
                earlier[path] = old
    except BaseException:
        for path, old in earlier.items():
            with suppress(OSError, InputError):
                path.unlink() if old is None else write_atomically(path, old)
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        raise
