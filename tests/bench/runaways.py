"""Rules that never stop, and how long each takes to be stopped."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from measure import MUSTER, run

WORLD = """language 1
campaign "Runaway"
side Clan { }
kind Town { size = 1; guard: Guard?; stock: list of int }
kind Guard named "Guard" { }
kind Stone { }
kind Pebble unreported { }
data "map.yaml"
calendar { year: 1.. }
turn { Rest; Work }
order idle() by Clan { reads "idle" }
order name(title: new Stone) by Clan { reads "name {title}"; do { %s } }
question again_() to Red { asks "Again?"; answer yes_: bool; default true }
phase Rest { orders idle, name from Clan }
phase Work { %s }
"""
BOTS = ("--bot", "Red", "--bot", "Blue")

# What the order does, and what the phase does.
RUNAWAYS = {
    "an empty loop": ("", "while true {}"),
    "a field set to the same value": ("", "while true { Roma.size = 6 }"),
    "a field set back and forth": ("", "while true { Roma.size = 7 - Roma.size }"),
    "a field passed between namesakes":
        ("", "let a = create Guard {}; let b = create Guard {}; while true { Roma.guard = a; Roma.guard = b }"),
    "a field passed between equal lists":
        ("", "let a = [i in 1..9999]; let b = [i in 1..9999]; while true { Roma.stock = a; Roma.stock = b }"),
    "things made and removed": ("", "while true { remove create Pebble {} }"),
    "turns without end": ("", ""),
    "turns without end, in a growing world": ("create Stone {} named title", ""),
}


def seconds_to_stop(*words: object) -> float:
    began = time.perf_counter()
    done = subprocess.run([str(MUSTER), *map(str, words)], capture_output=True, text=True, check=False)
    if done.returncode != 1 or "campaign.rules:" not in done.stderr:
        raise SystemExit(f"this did not end in a located error: {words}\n{done.stderr}")
    return time.perf_counter() - began


def runaway_times(rounds: int, folder: Path) -> Iterator[tuple[str, float, float]]:
    """With bots in every seat: the seconds under `run`, and under `new`, which stores the game."""
    (folder / "map.yaml").write_text("Clan: {Red: {}, Blue: {}}\nTown: {Roma: {}}\n", encoding="utf-8")
    for name, bodies in RUNAWAYS.items():
        (folder / "campaign.rules").write_text(WORLD % bodies, encoding="utf-8")
        yield (name, min(seconds_to_stop("run", folder, "--seed", 1) for _ in range(rounds)),
               min(seconds_to_stop("new", folder / "game", folder, "--seed", 1, *BOTS) for _ in range(rounds)))


def endless_question_time(rounds: int, folder: Path) -> float:
    """Bots would run out of steps. A late player's defaults are inputs, and so have a limit of their own."""
    (folder / "campaign.rules").write_text(WORLD % ("", "while true { ask again_() }"), encoding="utf-8")
    run(MUSTER, "new", folder / "asked", folder, "--seed", 1)
    return min(seconds_to_stop("advance", folder / "asked", "--defaults", "--turns", 1) for _ in range(rounds))
