"""Games stored by an earlier Muster, each with the rules of its day, which every later one must open and run.

`stored_games_test.py --freeze` stores a game for each campaign that has none. Never replace one after a release.
"""

import lzma
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support import FIXTURES, MUSTER, ROOT, MusterTest

STORED = FIXTURES / "stored"
CAMPAIGNS = sorted(main.parent.name for main in (ROOT / "campaigns").glob("*/campaign.rules"))


def freeze(campaign: str) -> None:
    """Bots play the first turns; then the game waits for a person, in the middle of a turn."""
    with tempfile.TemporaryDirectory() as folder:
        def muster(*words: str) -> str:
            return subprocess.run([MUSTER, *words], cwd=folder, check=True, capture_output=True, text=True).stdout

        muster("new", "g", campaign, "--seed", "1")
        sides = [line.split()[1] for line in muster("transcript", "g").splitlines() if line.startswith("seat ")]
        for side in sides:
            muster("seat", "g", side, "--bot")
        muster("advance", "g", "--defaults", "umpire", "--turns", "2")
        muster("seat", "g", sides[0], "--player", "Ann")
        muster("advance", "g")
        STORED.mkdir(exist_ok=True)
        (STORED / f"{campaign}.muster.xz").write_bytes(lzma.compress((Path(folder) / "g").read_bytes()))


class StoredGames(MusterTest):
    def test_each_opens_goes_on_and_can_go_back(self) -> None:
        for game in CAMPAIGNS:
            with self.subTest(game):
                (self.folder / game).write_bytes(lzma.decompress((STORED / f"{game}.muster.xz").read_bytes()))
                status = self.json("status", game)
                self.assertGreater(status["turn"], 1)
                self.assertTrue(status["waiting"])
                self.attempt("accept", game)  # needed only if this Muster words the current turn differently
                self.muster("report", game, "--as", "Ann")
                self.muster("advance", game, "--defaults", "Ann", "umpire", "--turns", "1")
                self.assertEqual(self.json("status", game)["turn"], status["turn"] + 1)
                self.muster("undo", game, "--to-turn", "1")
                self.muster("advance", game, "--defaults", "--turns", "1")


if __name__ == "__main__":
    if sys.argv[1:] == ["--freeze"]:
        for name in CAMPAIGNS:
            if not (STORED / f"{name}.muster.xz").exists():
                freeze(name)
    else:
        unittest.main()
