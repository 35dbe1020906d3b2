"""How many of thirty false claims `verify` refutes by default. Run: python benchmarks/corner_claims.py

The claims were written apart from the search. To change one, or tune the search to them, spoils the measure.
This uses only the interface of release 1.0, so it measures that release too.
"""

import time
from pathlib import Path

from talaia_rules import new_game
from talaia_rules.verify import load_claims, verify

CORNERS = Path(__file__).parent / "data" / "corners"


def main() -> None:
    for path in sorted(CORNERS.glob("*.py")):
        began = time.process_time()
        answer = verify(new_game(path.stem), load_claims(path))
        seconds = time.process_time() - began
        refuted = [result for result in answer.results if result.status == "false"]
        real = sum(result.real_game is not None for result in refuted)
        print(
            f"{path.stem}: {len(refuted)} of {len(answer.results)} refuted, {real} from the real start,"
            f" in {answer.moves} moves and {seconds:.1f} CPU seconds"
        )
        for result in answer.results:
            if result.status != "false":
                print(f"  {result.status}: {result.claim.name}")
            elif result.real_game is None:
                print(f"  false only from a set-up position: {result.claim.name}")


if __name__ == "__main__":
    main()
