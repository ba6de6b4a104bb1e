#!/usr/bin/env python3
"""The benchmark. It prints a Markdown table, and judges nothing: see docs/performance.md.

Build first with scripts/muster. It needs GNU time, lua5.4 and luajit.
"""

import argparse
import json
import os
import platform
import re
import shutil
import tempfile
from pathlib import Path
from typing import Callable

from measure import BASELINE, HERE, MUSTER, peak_megabytes, quickest, run, side_by_side
from released import against_first_release
from runaways import endless_question_time, runaway_times
from scale import scaled_costs
from serving import serving_figures

ATTACK = ("let column = create Column { owner: Red, target: C3, troops: 10 }; C3.troops = 10; "
          "attack(column, C3); C3.owner == Red")


def row(what: str, figure: str, aim: str = "") -> None:
    print(f"| {what} | {figure} | {aim} |", flush=True)


def simulate(campaign: object, games: int, *more: object, jobs: int = 1) -> list[object]:
    return [MUSTER, "simulate", campaign, "--games", games, "--jobs", jobs, *more]


def border_war(rounds: int, _: Path) -> None:
    games = 20_000
    players: dict[str, list[object]] = {
        "Lua 5.4": ["lua5.4", HERE / "baseline.lua", games],
        "LuaJIT": ["luajit", HERE / "baseline.lua", games],
        "C++": [BASELINE, games],
        "Muster": simulate("border-war", games),
        "Muster with --no-jit": simulate("border-war", games, "--no-jit"),
        "Muster, two threads": simulate("border-war", games, jobs=2),
    }
    best = side_by_side(rounds, players)
    for name in list(players)[:-1]:
        ratios = ", ".join(f"{best[other].cpu / best[name].cpu:.2f} × {other}" for other in ("LuaJIT", "C++"))
        row(f"Border War in {name}, games a CPU second", f"{games / best[name].cpu:,.0f} ({ratios})",
            "1.5 × LuaJIT" if name == "Muster" else "")
    row("Two threads against one", f"{best['Muster'].wall / best['Muster, two threads'].wall:.2f} ×", "1.8 ×")


def first_release(rounds: int, folder: Path) -> None:
    if "MUSTER_0_1_0" not in os.environ:
        row("Against 0.1.0", "not measured: set MUSTER_0_1_0 to its program")
        return
    for figure in against_first_release(Path(os.environ["MUSTER_0_1_0"]), rounds, folder):
        row(*figure)


def growth(rounds: int, _: Path) -> None:
    for campaign, counts in (("border-war", (1000, 100_000)), ("mediterranean", (100, 2000))):
        few, many = (peak_megabytes(*simulate(campaign, games, jobs=2)) for games in counts)
        row(f"Peak memory for {counts[0]:,} and {counts[1]:,} games of {campaign}", f"{few:.1f} and {many:.1f} MB",
            "the same, under 60 MB")
    short, long = (quickest(rounds, *simulate("border-war", 2000, "--set", f"years={years}"))
                   for years in (10, 100))
    row("Border War for ten times the years", f"{long / short:.1f} × the time", "at most 12 ×")


def odds(rounds: int, _: Path) -> None:
    row("Exact odds of Border War's attack, 10 against 10",
        f"{quickest(rounds, MUSTER, 'odds', 'border-war', ATTACK):.3f} s", "1 s")


def mediterranean(rounds: int, _: Path) -> None:
    row("Checking the Mediterranean", f"{quickest(rounds, MUSTER, 'check', 'mediterranean'):.3f} s", "0.1 s")
    games = 600
    seconds = quickest(rounds, *simulate("mediterranean", games, jobs=2))
    row("Mediterranean games a minute, two threads", f"{60 * games / seconds:,.0f}", "1,000")


def late_game(rounds: int, folder: Path) -> None:
    game, copy = folder / "game", folder / "copy"
    bots = [word for side in ("Macedon", "Carthage", "Egypt", "Persia") for word in ("--bot", side)]
    run(MUSTER, "new", game, "mediterranean", "--seed", 1, *bots)

    def figures() -> list[float]:
        return [quickest(3 * rounds, MUSTER, *words, before=lambda: shutil.copy(game, copy))
                for words in (["status", copy], ["advance", copy, "--defaults", "Rome", "umpire", "--turns", 1])]

    first = figures()
    run(MUSTER, "advance", game, "--defaults", "Rome", "umpire", "--turns", 79)
    if json.loads(run(MUSTER, "status", game, "--json"))["turn"] != 80:
        raise SystemExit("this game does not reach its 80th season: give it another seed")
    for command, early, late in zip(("status", "advance"), first, figures()):
        row(f"`{command}` in the Mediterranean's 1st and 80th season", f"{early:.3f} and {late:.3f} s",
            "0.2 s, and at most 2 ×")


def server(_: int, folder: Path) -> None:
    for figure in serving_figures(folder):
        row(*figure)


def scale(rounds: int, folder: Path) -> None:
    for what, job, cost in scaled_costs(rounds, folder):
        row(f"The Mediterranean at ten times its {what}: {job}", cost, "at most 10 ×")


def runaways(rounds: int, folder: Path) -> None:
    for name, watched, stored in runaway_times(rounds, folder):
        row(f"Stopping {name}, under `run` and `new`", f"{watched:.1f} and {stored:.1f} s", "3 s")
    row("Stopping a question that is asked for ever", f"{endless_question_time(rounds, folder):.1f} s", "3 s")


PARTS: dict[str, Callable[[int, Path], None]] = {
    part.__name__: part
    for part in (border_war, first_release, growth, odds, mediterranean, late_game, server, scale, runaways)}


def processor() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text() if info.exists() else "")
    return named[1] if named else platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="run just this part")
    parser.add_argument("--rounds", type=int, default=3, help="take the best of this many (3)")
    arguments = parser.parse_args()
    tools = ("/usr/bin/time", "lua5.4", "luajit", str(MUSTER), str(BASELINE))
    missing = [tool for tool in tools if not shutil.which(tool)]
    if missing:
        parser.error(f"build or install {', '.join(missing)}")
    print(f"{processor()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, best of {arguments.rounds}\n")
    print("| Figure | Measured | Aim |\n|---|---|---|")
    for name in arguments.only or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](arguments.rounds, Path(folder))


if __name__ == "__main__":
    main()
