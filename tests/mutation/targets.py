"""What is mutated, which tests judge it, and how much of it they must kill."""

from pathlib import Path

from attrs import frozen

PACKAGE = "talaia_rules"
GAMES = {"talaia": "talaia", "plan_de_secours": "plan-de-secours", "tobago": "tobago"}

LEFT_OUT = {
    "They only gather names, start the command line or find a game.": ("__init__", "__main__", "registry"),
    "A kit serves the tools, and holds no rule.": ("kit", *(f"{game}/kit" for game in GAMES)),
    "Invariants check the rules, and so are tests themselves.": tuple(f"{game}/invariants" for game in GAMES),
    "They are tools, which ask the rules and decide nothing.": (
        *("adapters", "ask", "cli", "explain", "frontend", "play", "records", "rulebook", "verify", "web"),
    ),
}
"""The modules and folders of the package that are not mutated, under the reason."""


def module_name(file: str) -> str:
    """A module's place in the package: `talaia/rules/market` for `talaia_rules/talaia/rules/market.py`."""
    return file.removeprefix(f"{PACKAGE}/").removesuffix(".py")


def is_left_out(file: str) -> bool:
    return any(
        f"{module_name(file)}/".startswith(f"{name}/") for names in LEFT_OUT.values() for name in names
    )


def is_named(file: str, name: str) -> bool:
    """Whether `name` is the module or a folder around it, as in `market`, `rules` or `rules.market`."""
    path = name.removesuffix(".py").replace(".", "/").strip("/")
    return f"/{path}/" in f"/{PACKAGE}/{module_name(file)}/"


@frozen
class Target:
    """A folder of the package, and the folders of tests that run against its mutants."""

    name: str
    threshold: float
    tests: tuple[str, ...]

    def sources(self, root: Path) -> list[str]:
        """Its modules at any depth, as paths from `root`."""
        files = (path.relative_to(root).as_posix() for path in (root / PACKAGE / self.name).rglob("*.py"))
        return sorted(file for file in files if not is_left_out(file))

    def is_judged_by(self, test_id: str) -> bool:
        """Of the suite that all games share, a game needs only its own cases."""
        if self.name not in GAMES or not test_id.startswith("tests/conformance/"):
            return True
        case = test_id.partition("[")[2].replace("_", "-")
        return not any(game in case for folder, game in GAMES.items() if folder != self.name)


_SHARED = ("tests/core", "tests/text", "tests/records", "tests/conformance")
TARGETS = {
    target.name: target
    for target in (
        Target("talaia", 98, ("tests/talaia", "tests/conformance")),
        Target("plan_de_secours", 95, ("tests/plan_de_secours", "tests/conformance")),
        Target("tobago", 95, ("tests/tobago", "tests/conformance")),
        Target("core", 95, (*_SHARED, "tests/house")),
        Target("text", 95, (*_SHARED, "tests/house")),
        Target("house", 95, ("tests/house",)),
    )
}
