"""Write the generated pages: docs/rulebooks/ and docs/api.md. Run: make docs"""

from pathlib import Path

from talaia_rules import new_game
from talaia_rules.registry import BUILT_IN
from talaia_rules.rulebook import rulebook
from talaia_rules.text.files import write_atomically
from talaia_rules.text.spec import languages
from tools import api_reference, event_lists

DOCS = Path(__file__).resolve().parent.parent / "docs"
RULEBOOKS = DOCS / "rulebooks"


def rulebook_files(name: str) -> dict[Path, bytes]:
    """A game's Markdown rulebooks that the README links to, in each of its languages, with their pictures."""
    game, files = new_game(name), dict[Path, bytes]()
    for edition, stem in (("learn", f"{name}-learn"), ("reference", name)):
        for lang in languages(game):
            book = rulebook(game, lang=lang, format="md", edition=edition, all_players=True)
            files |= {RULEBOOKS / path: content for path, content in book.files(f"{stem}.{lang}.md").items()}
    return files


def committed_files(name: str = "") -> set[Path]:
    """The files that are in docs/rulebooks/ now, for one game or for all."""
    return {
        path
        for path in RULEBOOKS.rglob("*")
        if path.is_file() and path.relative_to(RULEBOOKS).parts[0].startswith(name)
    }


def main() -> None:
    files = {path: content for name in BUILT_IN for path, content in rulebook_files(name).items()}
    files |= event_lists.files()
    files[DOCS / "api.md"] = api_reference.page().encode()
    changed = [path for path, content in files.items() if not path.exists() or path.read_bytes() != content]
    for path in changed:
        write_atomically(path, files[path])
    left_over = committed_files() - files.keys()
    for path in left_over:
        path.unlink()
    print(f"{len(changed)} written, {len(left_over)} removed, {len(files) - len(changed)} up to date")


if __name__ == "__main__":
    main()
