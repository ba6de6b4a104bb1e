"""Runs the program as its users do, each test in an empty folder of its own."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional

ROOT = Path(__file__).resolve().parents[2]
MUSTER = str(Path(os.environ.get("MUSTER", ROOT / "build" / "muster")).resolve())
FIXTURES = ROOT / "tests" / "cli" / "fixtures"
DEALERS = ("Red", "Blue", "Green")


class MusterTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="muster-test-"))
        self.addCleanup(shutil.rmtree, self.folder)

    def attempt(self, *words: str, stdin: str = "") -> "subprocess.CompletedProcess[str]":
        return subprocess.run([MUSTER, *words], cwd=self.folder, input=stdin, capture_output=True,
                              encoding="utf-8", timeout=300, check=False)

    def muster(self, *words: str, stdin: str = "") -> str:
        """The standard output of a command that must succeed."""
        done = self.attempt(*words, stdin=stdin)
        self.assertEqual(done.returncode, 0, f"muster {' '.join(words)}\n{done.stdout}{done.stderr}")
        return done.stdout

    def refused(self, *words: str, stdin: str = "", status: int = 1) -> str:
        """All that is printed by a command that must fail."""
        done = self.attempt(*words, stdin=stdin)
        self.assertEqual(done.returncode, status, f"muster {' '.join(words)}\n{done.stdout}{done.stderr}")
        return done.stdout + done.stderr

    def json(self, *words: str, stdin: str = "") -> Any:
        return json.loads(self.muster(*words, "--json", stdin=stdin))

    def show(self, expression: str, game: str = "g") -> str:
        return self.muster("show", game, expression).strip()

    def send(self, side: str, sheet: str, game: str = "g") -> str:
        return self.muster("orders", game, side, "-", stdin=sheet)

    def waiting(self, game: str = "g") -> list[dict[str, Any]]:
        return list(self.json("status", game)["waiting"])

    def write(self, name: str, text: str) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def edit(self, name: str, old: str, new: str) -> None:
        text = self.read(name)
        self.assertIn(old, text)
        self.write(name, text.replace(old, new, 1))

    def copy_campaign(self, name: str, to: Optional[str] = None) -> None:
        shutil.copytree(ROOT / "campaigns" / name, self.folder / (to or name))

    def new_auction(self, *options: str, game: str = "g") -> str:
        """Starts the small campaign in fixtures/, which waits for each dealer's first orders."""
        return self.muster("new", game, str(FIXTURES / "auction"), "--players", "Ann,Bob,Cat", "--seed", "7",
                           "--salt", "5a17", *options)

    def shop(self, *sheets: str, game: str = "g") -> None:
        """Takes the auction from its orders to its bids."""
        for side, sheet in zip(DEALERS, [*sheets, "pass", "pass", "pass"]):
            self.send(side, sheet, game)
        self.muster("advance", game)

    def bid(self, *bids: int, game: str = "g") -> None:
        """Takes the auction from its bids to the next turn's orders."""
        for side, amount in zip(DEALERS, bids):
            self.muster("answer", game, side, str(amount))
        self.muster("advance", game)
        self.muster("answer", game, "umpire", "yes")
        self.muster("advance", game)
