"""This build against 0.1.0, side by side, on the rules that 0.1.0 came with."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from measure import MUSTER, ROOT, run, side_by_side

SIMULATIONS: list[tuple[str, int, list[str], str]] = [
    ("border-war", 10_000, [], ""),
    ("border-war", 10_000, ["--no-jit"], "1.3 ×"),
    ("mediterranean", 200, [], "1.7 ×"),
    ("dbr-weekly", 400, [], "1.5 ×"),
]


def against_first_release(released: Path, rounds: int, folder: Path) -> Iterator[tuple[str, str, str]]:
    """What was measured, the figure and the aim."""
    run("tar", "-xf", ROOT / "tests/cli/fixtures/released/0.1.0.tar.xz", "-C", folder)
    library = folder / "campaigns"
    then: list[object] = ["env", f"MUSTER_LIBRARY={library}", released]
    now: list[object] = ["env", f"MUSTER_LIBRARY={library}", MUSTER]

    for campaign, games, options, aim in SIMULATIONS:
        simulate = ["simulate", library / campaign, "--games", games, "--jobs", 1]
        best = side_by_side(rounds, {"then": then + simulate, "now": [*now, *simulate, *options]})
        yield (" ".join(["Games a CPU second against 0.1.0:", campaign, *options]),
               f"{best['then'].cpu / best['now'].cpu:.2f} ×", aim)

    for name, program in (("then", then), ("now", now)):
        run(*program, "new", folder / name, library / "mediterranean", "--seed", 1)
    rules = library / "mediterranean"
    for command, subjects in (("check", [rules, rules]), ("status", [folder / "then", folder / "now"])):
        commands = {"then": [*then, command, subjects[0]], "now": [*now, command, subjects[1]]}
        # For so short a run, the best time is a matter of luck, and the median is steady.
        old, new = side_by_side(50 * rounds, commands, median).values()
        yield (f"`{command}` on the Mediterranean against 0.1.0",
               f"{new.wall:.3f} s against {old.wall:.3f} s: {new.wall / old.wall:.2f} of the time,"
               f" and {new.cpu / old.cpu:.2f} of the CPU time", "0.67 of the time")
