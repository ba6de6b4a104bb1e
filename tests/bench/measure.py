"""Times whole commands, start-up included."""

import os
import resource
import subprocess
import time
from pathlib import Path
from typing import Callable, NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("MUSTER_BUILD", ROOT / "build")).resolve()
MUSTER = Path(os.environ.get("MUSTER", BUILD / "muster")).resolve()
BASELINE = BUILD / "tests" / "bench" / "muster_baseline"


def run(*words: object) -> str:
    return subprocess.run([str(word) for word in words], stdout=subprocess.PIPE, text=True, check=True).stdout


class Timing(NamedTuple):
    wall: float
    cpu: float


def timed(*words: object) -> Timing:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    began = time.perf_counter()
    run(*words)
    wall = time.perf_counter() - began
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Timing(wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def side_by_side(rounds: int, commands: dict[str, list[object]],
                 pick: Callable[[list[float]], float] = min) -> dict[str, Timing]:
    """One time for each. They run in turn, so that a slow spell of the machine falls on all alike."""
    laps = [{name: timed(*words) for name, words in commands.items()} for _ in range(rounds)]
    return {name: Timing(pick([lap[name].wall for lap in laps]), pick([lap[name].cpu for lap in laps]))
            for name in commands}


def quickest(rounds: int, *words: object, before: Callable[[], object] = lambda: None) -> float:
    """Wall seconds. Whatever else the machine does can only add to them, so the least is the truest."""
    times = []
    for _ in range(rounds):
        before()
        times.append(timed(*words).wall)
    return min(times)


def peak_megabytes(*words: object) -> float:
    """By GNU time, because a child of Python is charged with Python's own memory."""
    done = subprocess.run(["/usr/bin/time", "--format=%M", *map(str, words)], capture_output=True, text=True,
                          check=True)
    return int(done.stderr.split()[-1]) / 1024
