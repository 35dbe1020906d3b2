"""Print pip constraints that hold each dependency, extras included, at the oldest version that we declare."""

import tomllib
from pathlib import Path

PYPROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"


def main() -> None:
    project = tomllib.loads(PYPROJECT.read_text("utf-8"))["project"]
    for requirements in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in requirements:
            if ">=" not in requirement:
                raise SystemExit(f"pyproject.toml: {requirement} needs a lower bound")
            print(requirement.replace(">=", "=="))


if __name__ == "__main__":
    main()
