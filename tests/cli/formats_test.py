"""A game of each file format opens whole and plays on as it would have: see docs/compatibility.md.

`formats_test.py --freeze` adds the present format. Each archive holds a game, and what the Muster that made it
said of its past and its future.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
import unittest
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from support import FIXTURES, MUSTER, MusterTest

FORMATS = FIXTURES / "formats"
READERS: tuple[list[str], ...] = ([], ["--as", "Red"], ["--as", "Blue"], ["--public"])


def output_of(folder: Path, command: str, *words: str, stdin: str = "") -> str:
    done = subprocess.run([MUSTER, command, "g", *words], cwd=folder, input=stdin, capture_output=True,
                          encoding="utf-8", check=False)
    if done.returncode != 0 or "warning" in done.stderr:
        raise AssertionError(f"muster {command} {' '.join(words)}\n{done.stdout}{done.stderr}")
    return done.stdout


def format_of(game: Path) -> int:
    with closing(sqlite3.connect(game)) as file:
        return int(file.execute("PRAGMA user_version").fetchone()[0])


def play_turn(folder: Path, red: str = "pass", blue: str = "pass") -> None:
    output_of(folder, "orders", "Red", "-", stdin=red)
    output_of(folder, "orders", "Blue", "-", stdin=blue)
    output_of(folder, "advance")


def store_game(folder: Path) -> None:
    """It ends in mid-turn with a sheet and a letter held.

    It has been amended and corrected, and has a turn to redo.
    """
    shutil.copytree(FIXTURES / "agents", folder / "agents")
    output_of(folder, "new", "agents", "--players", "Ann,Bob", "--seed", "4")
    play_turn(folder, blue="hire Shadow in Roma\ndig in Capua\ndig in Capua")
    (folder / "house.rules").write_text("language 1\nextend kind Town { gates = 2 }\n", encoding="utf-8")
    output_of(folder, "amend", "--with", "house.rules")
    play_turn(folder, red="dig in Roma\ndig in Roma\nfeast in Roma")
    output_of(folder, "correct", "3", "feast in Capua")
    output_of(folder, "decree", 'rename Port to "Casilinum"', "--why", "A new name")
    mine = json.loads(output_of(folder, "show", "Mine", "--as", "Red", "--json"))["value"][0]
    output_of(folder, "orders", "Red", "-", stdin=f"fill {mine}\nletter to Blue: Keep out\nof Roma\nend of letter")
    output_of(folder, "deadline", "2999-01-08 18:00Z")
    output_of(folder, "advance", "--defaults")
    output_of(folder, "undo")


def past_of(folder: Path) -> dict[str, Any]:
    return {"inputs": json.loads(output_of(folder, "history", "--json"))["inputs"],
            "events": [json.loads(output_of(folder, "transcript", "--json", *who))["events"] for who in READERS],
            "ledgers": [json.loads(output_of(folder, "ledger", "--json", *who))["payments"] for who in READERS],
            "walls": json.loads(output_of(folder, "why", "Capital.walls", "--json"))["steps"],
            "gold": json.loads(output_of(folder, "why", "Blue.gold", "--json"))["steps"]}


def future_of(folder: Path) -> list[str]:
    """The result of each roll and draw, in a game that goes on making things."""
    output_of(folder, "advance", "--defaults")
    play_turn(folder, red="dig in Roma", blue="dig in Roma\nhire Ghost in Roma")
    play_turn(folder)
    events = json.loads(output_of(folder, "transcript", "--json"))["events"]
    return [re.sub(".*: ", "", event["text"]) for event in events if event["type"] in ("roll", "card")]


def freeze() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "game"
        store_game(folder)
        shutil.rmtree(folder / "g.backups", ignore_errors=True)
        played_on = Path(shutil.copytree(folder, Path(name) / "played-on"))
        told = {"past": past_of(folder), "future": future_of(played_on)}
        (folder / "told.json").write_text(json.dumps(told), encoding="utf-8")
        with tarfile.open(FORMATS / f"{format_of(folder / 'g')}.tar.xz", "x:xz") as archive:
            archive.add(folder, ".")


class Formats(MusterTest):
    def stored(self) -> Iterator[tuple[Path, Any]]:
        for archive in sorted(FORMATS.glob("*.tar.xz")):
            folder = self.folder / archive.name
            folder.mkdir()
            subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
            yield folder, json.loads((folder / "told.json").read_text(encoding="utf-8"))

    def present_format(self) -> int:
        self.muster("new", "fresh", str(FIXTURES / "agents"))
        return format_of(self.folder / "fresh")

    def test_there_is_a_game_of_each_format(self) -> None:
        self.assertEqual([format_of(folder / "g") for folder, _ in self.stored()],
                         list(range(1, self.present_format() + 1)))

    def test_the_past_reads_as_it_was_told_and_looking_changes_nothing(self) -> None:
        for folder, told in self.stored():
            with self.subTest(folder.name):
                before = (folder / "g").read_bytes()
                self.assertEqual(past_of(folder), told["past"])
                output_of(folder, "advance", "--defaults", "--dry-run")
                self.assertEqual((folder / "g").read_bytes(), before)

    def test_a_change_migrates_it_with_all_that_was_undone_or_corrected(self) -> None:
        present = self.present_format()
        for folder, told in self.stored():
            with self.subTest(folder.name):
                output_of(folder, "redo")
                self.assertEqual(format_of(folder / "g"), present)
                for _ in range(4):  # the turn, the sheet, the decree and the correction
                    output_of(folder, "undo")
                self.assertNotIn("feast in Capua", output_of(folder, "history"))
                for _ in range(3):
                    output_of(folder, "redo")
                self.assertEqual(past_of(folder), told["past"])

    def test_it_plays_on_with_the_same_dice_and_its_transcript_rebuilds_it(self) -> None:
        for folder, told in self.stored():
            with self.subTest(folder.name):
                self.assertEqual(future_of(folder), told["future"])
                self.assertNotIn("Refused", output_of(folder, "transcript"))
                transcript = folder / "game.transcript"
                transcript.write_text(output_of(folder, "transcript"), encoding="utf-8")
                self.muster("replay", str(transcript))

    def test_an_altered_step_is_still_found_after_migration(self) -> None:
        for folder, _ in self.stored():
            with self.subTest(folder.name):
                with closing(sqlite3.connect(folder / "g")) as file, file:
                    file.execute("UPDATE events SET audience = -1 WHERE turn = 1")
                self.assertIn("damaged", self.refused("transcript", str(folder / "g")))


if __name__ == "__main__":
    if sys.argv[1:] == ["--freeze"]:
        freeze()
    else:
        unittest.main()
