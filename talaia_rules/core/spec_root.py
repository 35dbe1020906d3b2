"""Where the built-in games keep their clauses, language files and components."""

from pathlib import Path


def spec_root() -> Path:
    """The `spec` folder: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package.parent / "spec" if (package.parent / "spec" / "common").is_dir() else package / "spec"
