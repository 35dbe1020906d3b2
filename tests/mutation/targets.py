"""What is mutated, which tests judge it, and how much of it they must kill."""

from pathlib import Path

from attrs import frozen

PACKAGE = "talaia_rules"
GAMES = {"talaia": "talaia", "plan_de_secours": "plan-de-secours", "tobago": "tobago"}


@frozen
class Target:
    """A folder of the package, and the folders of tests that run against its mutants."""

    name: str
    threshold: float
    tests: tuple[str, ...]

    def sources(self, root: Path) -> list[Path]:
        """Its own modules. `kit/` serves tools, `svg` draws and `invariants` checks: none is a rule."""
        paths = sorted((root / PACKAGE / self.name).glob("*.py"))
        return [path for path in paths if path.stem not in ("invariants", "svg")]

    def is_judged_by(self, test_id: str) -> bool:
        """Of the suite that all games share, a game needs only its own cases."""
        if self.name not in GAMES or not test_id.startswith("tests/conformance/"):
            return True
        case = test_id.partition("[")[2].replace("_", "-")
        return not any(game in case for folder, game in GAMES.items() if folder != self.name)


TARGETS = {
    target.name: target
    for target in (
        Target("talaia", 98, ("tests/talaia", "tests/conformance")),
        Target("plan_de_secours", 95, ("tests/plan_de_secours", "tests/conformance")),
        Target("tobago", 95, ("tests/tobago", "tests/conformance")),
        Target("core", 95, ("tests/core", "tests/records", "tests/conformance")),
    )
}
