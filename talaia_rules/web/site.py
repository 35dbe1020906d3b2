"""The page as static files for any host. The library runs in the visitor's browser, in Pyodide."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import printable
from talaia_rules.text.files import write_in_folder
from talaia_rules.web.archive import library_archive
from talaia_rules.web.page import Offer, page_files

PYODIDE_VERSION: Final = "314.0.8"
PYODIDE_CDN: Final = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
_PYODIDE_FILES: Final = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_DIGESTS: Final = "talaia-rules.sha256"


def write_site(out: Path, offer: Offer, house_source: str | None, pyodide: Path | None) -> None:
    """Write the site. An earlier export is replaced, and any other file of the same name stops it."""
    files = {} if pyodide is None else _pyodide_files(pyodide)
    files |= page_files(offer, PYODIDE_CDN if pyodide is None else "pyodide/")
    games = offer.listed()
    files["library.tar.gz"] = library_archive([game["name"] for game in games], house_source)
    # These can be read while Pyodide starts.
    for game in games:
        for lang, book in offer.in_each_language("rulebook", game).items():
            files[f"rules/{game['name']}.{lang}.json"] = json.dumps(book).encode()

    earlier = b""
    with suppress(OSError):
        earlier = (out / _DIGESTS).read_bytes()
    digests = b"".join(_digest(content) + f"  {name}\n".encode() for name, content in sorted(files.items()))
    write_in_folder(
        {out / name: content for name, content in (files | {_DIGESTS: digests}).items()},
        lambda content: content == earlier or _digest(content) in earlier,
    )


def _digest(content: bytes) -> bytes:
    return sha256(content).hexdigest().encode()


def _pyodide_files(folder: Path) -> dict[str, bytes]:
    for name in _PYODIDE_FILES:
        if not (folder / name).is_file():
            raise InputError(
                Phrase(
                    "{folder} has no {name}; name a folder that holds Pyodide {version}",
                    folder=printable(str(folder)),
                    name=name,
                    version=PYODIDE_VERSION,
                )
            )
    return {f"pyodide/{name}": (folder / name).read_bytes() for name in _PYODIDE_FILES}
