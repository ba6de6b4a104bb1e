"""`run` and `replay`, and rules that change play with no rebuild."""

import subprocess
import unittest

from support import MUSTER, ROOT, MusterTest


class Run(MusterTest):
    def test_dba_battle_finishes_for_every_number_of_players(self) -> None:
        for players in map(str, range(2, 13)):
            with self.subTest(players=players):
                self.write("t", self.muster("run", "dba-battle", "--players", players, "--seed", players))
                self.assertIn("Standings", self.read("t"))
                self.muster("replay", "t")
                many = self.json("simulate", "dba-battle", "--players", players, "--games", "200", "--check")
                self.assertEqual((many["games"], many["errors"]), (200, 0))

    def test_each_golden_whole_game_is_played_to_its_end(self) -> None:
        # `replay --update` keeps the inputs, so a change of rules can leave such a game unfinished.
        goldens = sorted(ROOT.glob("campaigns/*/transcripts/whole-game.transcript"))
        self.assertEqual(len(goldens), 5)
        for golden in goldens:
            with self.subTest(golden.parent.parent.name):
                self.assertIn("\n== Standings\n", golden.read_text(encoding="utf-8"))

    def test_too_few_or_too_many_players_are_refused(self) -> None:
        for players in ("1", "13"):
            self.assertIn("12", self.refused("run", "dba-battle", "--players", players))

    def test_a_seed_gives_the_same_bytes_anywhere(self) -> None:
        def played(seed: str, folder: str, locale: str) -> bytes:
            return subprocess.run([MUSTER, "run", "dba-battle", "--seed", seed], cwd=folder, check=True,
                                  env={"LC_ALL": locale}, capture_output=True).stdout

        game = played("5", "/", "C")
        self.assertEqual(played("5", str(self.folder), "C.UTF-8"), game)
        self.assertNotEqual(played("6", "/", "C").splitlines()[20:], game.splitlines()[20:])

    def test_replay_points_to_an_altered_line_and_can_mend_it(self) -> None:
        original = self.muster("run", "dba-battle", "--players", "4")
        lines = original.splitlines(keepends=True)
        altered = next(number for number, line in enumerate(lines) if " attacks " in line)
        lines[altered] = lines[altered].replace(" attacks ", " embraces ")
        self.write("t", "".join(lines))
        said = self.refused("replay", "t")
        self.assertIn(f"t:{altered + 1}:", said)
        self.assertRegex(said, "(?s) embraces .* attacks ")
        self.muster("replay", "t", "--update")
        self.assertEqual(self.read("t"), original)

    def test_replay_reports_each_file_that_is_not_a_transcript(self) -> None:
        self.write("letter", "Dear umpire,\n")
        said = self.refused("replay", "letter", "missing")
        self.assertIn("letter", said)
        self.assertIn("missing", said)

    def test_a_changed_cost_in_a_copy_changes_play(self) -> None:
        self.copy_campaign("border-war", "copy")
        self.edit("copy/campaign.rules", "cost (3 * number) gold", "cost (5 * number) gold")
        for game, campaign, price in [("old", "border-war", 6), ("new", "copy", 10)]:
            self.muster("new", game, campaign, "--seed", "1")
            gold = int(self.show("Red.gold", game))
            self.send("Red", "recruit 2 in A1", game)
            self.muster("advance", game, "--defaults", "--step")
            self.assertEqual(int(self.show("Red.gold", game)), gold - price)

    def test_a_new_table_row_in_a_copy_changes_play(self) -> None:
        self.copy_campaign("border-war", "copy")
        self.edit("copy/campaign.rules", "6..8   ", '7 "A comet over {p}"\n  6, 8 ')
        self.assertIn("A comet over", self.muster("run", "copy"))
        self.assertNotIn("A comet over", self.muster("run", "border-war"))


if __name__ == "__main__":
    unittest.main()
