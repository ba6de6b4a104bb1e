#!/usr/bin/env python3
"""Trains a bot for each campaign, plays the file that it wrote, and prints a Markdown table: see docs/training.md.

Build first with `scripts/test -N`. Three seeds of every campaign take about 15 minutes on two cores.
"""

import argparse
import json
import tempfile
from pathlib import Path
from typing import NamedTuple, Optional

from measure import BUILD, MUSTER, ROOT, run, timed

TEST_GAMES = 400


class Subject(NamedTuple):
    campaign: object
    games: int  # they take under two CPU minutes
    own_bot: Optional[str]


SUBJECTS = {
    "mediterranean": Subject("mediterranean", 450, "Conqueror"),
    "fall-of-rome": Subject("fall-of-rome", 20_000, "Warlord"),
    "dbr-weekly": Subject("dbr-weekly", 2_400, "Colonel"),
    "dba-battle": Subject("dba-battle", 30_000, "Warlord"),
    "border-war": Subject("border-war", 6_000, "Cautious"),
    "grid": Subject(ROOT / "docs" / "examples" / "grid", 4_000, None),
    "ave-imperator": Subject("ave-imperator", 4_000, "Pretender"),
}


def share_of_wins(campaign: object, bot_file: Path, seed: int, opponent: str) -> float:
    """Trained takes each seat for an equal part of the games, and a game that fails counts as lost."""
    simulate = [MUSTER, "simulate", campaign, "--with", bot_file, "--seed", seed, "--bot", opponent, "--json"]
    sides = list(json.loads(run(*simulate, "--games", 1))["wins"])
    wins = 0.0
    for seat, side in enumerate(sides):
        first, end = (TEST_GAMES * place // len(sides) for place in (seat, seat + 1))
        result = json.loads(run(*simulate, "--bot", f"{side}=Trained", "--from", first + 1, "--games", end - first))
        wins += result["wins"][side] * (result["games"] - result["errors"])
    return wins / TEST_GAMES


def row(name: str, seeds: list[int], folder: Path) -> str:
    campaign, games, own_bot = SUBJECTS[name]
    files = {seed: folder / f"{name}-{seed}.rules" for seed in seeds}
    train = [MUSTER, "train", campaign, "--games", games, "--test-games", 0]
    seconds = max(timed(*train, "--seed", seed, "--out", file).cpu for seed, file in files.items())
    shares = [", ".join(f"{100 * share_of_wins(campaign, file, seed, opponent):.1f}" for seed, file in files.items())
              if opponent else "" for opponent in ("Random", own_bot)]
    times = run(BUILD / "tests" / "bench" / "muster_decisions", campaign, files[seeds[0]], ROOT / "campaigns").split()
    decisions = ", ".join(f"{float(time):.2f}" for time in times[1:])
    return f"| {name} | {games:,} | {seconds:.0f} | {shares[0]} | {shares[1]} | {decisions} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=SUBJECTS, help="just this campaign")
    parser.add_argument("--seed", action="append", type=int, help="in place of 1, 2 and 3")
    parser.add_argument("--keep", type=Path, help="a folder for the bots' files")
    arguments = parser.parse_args()
    print("| Campaign | Games | Most CPU seconds | % against Random | % against its own bot "
          "| ms a decision: mean, 99th percentile, most |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.only or SUBJECTS:
            print(row(name, arguments.seed or [1, 2, 3], arguments.keep or Path(folder)), flush=True)


if __name__ == "__main__":
    main()
