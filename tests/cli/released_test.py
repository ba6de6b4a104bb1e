"""What each release stored and shipped, which every later one must open and run: see docs/compatibility.md.

`released_test.py --freeze` adds the present version. Nothing that a release has frozen is ever replaced.
"""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from support import FIXTURES, MUSTER, ROOT, MusterTest

RELEASED = FIXTURES / "released"


def campaigns_in(library: Path) -> list[Path]:
    return sorted(main.parent for main in library.glob("*/campaign.rules"))


def output_of(*words: object) -> str:
    return subprocess.run([MUSTER, *map(str, words)], check=True, capture_output=True, encoding="utf-8").stdout


def store_game(campaign: str, game: Path) -> None:
    """Bots play the first turns; then the game waits for a person, in the middle of a turn."""
    output_of("new", game, campaign, "--seed", 1)
    sides = [line.split()[1] for line in output_of("transcript", game).splitlines() if line.startswith("seat ")]
    for side in sides:
        output_of("seat", game, side, "--bot")
    output_of("advance", game, "--defaults", "umpire", "--turns", 2)
    output_of("seat", game, sides[0], "--player", "Ann")
    output_of("advance", game)
    game.with_suffix(".json").write_text(output_of("status", game, "--json"), encoding="utf-8")


def next_dice(game: Path) -> list[str]:
    """Plays four more turns, and gives the result of each roll and draw in them."""
    played = json.loads(output_of("advance", game, "--defaults", "Ann", "umpire", "--turns", 4, "--json"))
    return [event["text"].rsplit(": ", 1)[1] for event in played["events"] if event["type"] in ("roll", "card")]


def freeze_dice(games: Path, version: str) -> None:
    with (RELEASED / f"{version}-dice.json").open("x", encoding="utf-8") as file:
        lines = [f"{json.dumps(game.stem)}: {json.dumps(next_dice(game))}" for game in sorted(games.glob("*.muster"))]
        file.write("{\n" + ",\n".join(lines) + "\n}\n")


def without_goldens(entry: tarfile.TarInfo) -> "tarfile.TarInfo | None":
    """A later release may word its news differently, so only the rules and their scenarios are kept."""
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return None if entry.name.endswith(("/transcripts", ".md", ".backups")) else entry


def freeze() -> None:
    version = output_of("--version").split()[-1]
    RELEASED.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as games, tarfile.open(RELEASED / f"{version}.tar.xz", "x:xz") as archive:
        for campaign in campaigns_in(ROOT / "campaigns"):
            store_game(campaign.name, Path(games) / f"{campaign.name}.muster")
        archive.add(games, "games", filter=without_goldens)
        archive.add(ROOT / "campaigns", "campaigns", filter=without_goldens)
        freeze_dice(Path(games), version)


class Released(MusterTest):
    def frozen(self) -> Iterator[tuple[Path, Path]]:
        """Each campaign of each release, with its stored game."""
        archives = sorted(RELEASED.glob("*.tar.xz"))
        self.assertTrue(archives)
        for archive in archives:
            release = self.folder / archive.name
            release.mkdir()
            subprocess.run(["tar", "-xf", archive, "-C", release], check=True)
            for campaign in campaigns_in(release / "campaigns"):
                yield campaign, release / "games" / f"{campaign.name}.muster"

    def test_each_game_opens_as_it_was_goes_on_and_can_go_back(self) -> None:
        for _, path in self.frozen():
            with self.subTest(path):
                game, then = str(path), json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
                self.assertTrue(then["waiting"])
                self.assertIn("nothing to accept", self.refused("accept", game))
                now = self.json("status", game)
                self.assertLessEqual(then.keys(), now.keys())
                self.assertEqual((now["turn"], now["phase"]), (then["turn"], then["phase"]))
                self.assertEqual([each["side"] for each in now["waiting"]], [each["side"] for each in then["waiting"]])
                self.muster("report", game, "--as", "Ann")
                self.muster("advance", game, "--defaults", "Ann", "umpire", "--turns", "1")
                self.assertEqual(self.json("status", game)["turn"], then["turn"] + 1)
                self.muster("undo", game, "--to-turn", "1")
                self.muster("advance", game, "--defaults", "--turns", "1")

    def test_each_game_plays_on_with_the_dice_that_its_release_would_have_rolled(self) -> None:
        for _, game in self.frozen():
            with self.subTest(game):
                record = RELEASED / game.parents[1].name.replace(".tar.xz", "-dice.json")
                expected = json.loads(record.read_text(encoding="utf-8"))[game.stem]
                self.assertTrue(expected)
                self.assertEqual(next_dice(game), expected)

    def test_each_campaign_passes_its_scenarios_and_plays(self) -> None:
        for campaign, _ in self.frozen():
            with self.subTest(campaign), mock.patch.dict(os.environ, MUSTER_LIBRARY=str(campaign.parent)):
                self.assertRegex(self.muster("test", campaign.name), r"[1-9]\d* scenarios.*all passed")
                self.assertEqual(self.json("simulate", campaign.name, "--games", "2", "--check")["errors"], 0)

    def test_rules_built_on_the_old_library_fit_the_new_one(self) -> None:
        for campaign, _ in self.frozen():
            with self.subTest(campaign):
                self.muster("check", str(campaign))
                for house_rule in campaign.glob("variants/*.rules"):
                    self.muster("check", campaign.name, "--with", str(house_rule))


if __name__ == "__main__":
    if sys.argv[1:] == ["--freeze"]:
        freeze()
    else:
        unittest.main()
