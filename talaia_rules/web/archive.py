"""The library as one archive for Pyodide, with only the modules that the page uses."""

import gzip
import io
import tarfile
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatch
from importlib import import_module, metadata
from pathlib import Path
from typing import Final

from talaia_rules.core.spec_root import spec_root
from talaia_rules.registry import BUILT_IN, ENTRY_POINT_GROUP, game_type

# Each dependency with what is needed of it. All are pure Python.
_DEPENDENCIES: Final = {
    "attrs": ("attr/*.py", "attrs/*.py"),
    "cattrs": ("cattrs/**/*.py",),
    "rich": ("rich/__init__.py", "rich/_extension.py", "rich/*cell*.py", "rich/_unicode_data/*.py"),
    "tomli-w": ("tomli_w/*.py",),
    "typing-extensions": ("typing_extensions.py",),
}
_UNUSED: Final = (
    "*/__pycache__/*",
    "cattrs/preconf/*",
    *(f"talaia_rules/{folder}/*" for folder in ("cli", "verify", "web", "rulebook/templates")),
    *(f"talaia_rules/play/{folder}/*" for folder in ("simulation", "terminal")),
    *(f"talaia_rules/adapters/{name}.py" for name in ("openspiel", "pettingzoo", "*schema", "vector*")),
    *(f"talaia_rules/*/kit/{part}.py" for part in ("encoding", "scopes", "statistics", "trials")),
    *(f"talaia_rules/spec/common/{tool}.*.toml" for tool in ("simulate", "verify", "web")),
    *(f"talaia_rules/spec/errors/{package}.*.toml" for package in ("cli", "verify", "web")),
)


def library_archive(games: Sequence[str], house_source: str | None) -> bytes:
    """A .tar.gz file to unpack among Python's packages. The same input gives the same bytes."""
    paths = dict(_folder("talaia_rules", Path(__file__).parent.parent))
    paths |= dict(_folder("talaia_rules/spec", spec_root()))
    paths |= dict(_dependencies())
    added = {name: game_type(name) for name in games if name not in BUILT_IN}
    for kind in added.values():
        paths |= dict(_package(kind.__module__.partition(".")[0]))
    files = {name: path.read_bytes() for name, path in paths.items() if not _is_unused(name, games)}
    entries = "".join(f"{name} = {kind.__module__}:{kind.__qualname__}\n" for name, kind in added.items())
    files["page-0.dist-info/METADATA"] = b"Name: page\nVersion: 0\n"
    files["page-0.dist-info/entry_points.txt"] = f"[{ENTRY_POINT_GROUP}]\n{entries}".encode()
    if house_source is not None:
        files["house-rules.py"] = house_source.encode()
    return _packed(files)


def _is_unused(name: str, games: Sequence[str]) -> bool:
    others = (
        folder
        for game in BUILT_IN
        if game not in games
        for folder in (game.replace("-", "_"), f"spec/{game}")
    )
    return any(
        fnmatch(name, pattern) for pattern in (*_UNUSED, *(f"talaia_rules/{each}/*" for each in others))
    )


def _folder(name: str, folder: Path) -> Iterator[tuple[str, Path]]:
    for path in folder.rglob("*"):
        inside = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") for part in inside.parts):
            yield f"{name}/{inside.as_posix()}", path


def _package(name: str) -> Iterator[tuple[str, Path]]:
    path = Path(str(import_module(name).__file__))
    yield from _folder(name, path.parent) if path.stem == "__init__" else [(path.name, path)]


def _dependencies() -> Iterator[tuple[str, Path]]:
    """Their licences go with them."""
    for name, patterns in _DEPENDENCIES.items():
        distribution = metadata.distribution(name)
        root = Path(str(distribution.locate_file("")))
        yield from (
            (path.relative_to(root).as_posix(), path) for each in patterns for path in root.glob(each)
        )
        for file in distribution.files or ():
            if file.name.startswith("LICENSE"):
                yield f"licences/{name}.txt", Path(file.locate())


def _packed(files: Mapping[str, bytes]) -> bytes:
    """Compressed as a whole, which is much smaller than a zip of these many small files."""
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w") as archive:
        for name in sorted(files):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return gzip.compress(data.getvalue(), mtime=0)
