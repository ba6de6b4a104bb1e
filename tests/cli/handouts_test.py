"""What opens a report, and what is made for the table, the chat and the spreadsheet."""

import csv
import io
import re
import unittest

from report_test import IslesTest

BATTLE = """enum Arm { Spears, Bows }
question fight(a: Clan, b: Clan) to umpire {
  briefs "{a} attacks {b}." to [a, b]
  briefs "An ambush is laid." to b
  asks "The ground is a bog."
  roster "The host of {a}" of 2 x Spears + 1 x Bows to [a, b]
  roster "Hidden men" of 3 x Bows to b
  ## Who held the field.
  answer winner: Clan in [a, b]
  default a
}
on start Feast { Skye.holder = ask fight(North, South) }
"""


class Handouts(IslesTest):
    def begin_with(self, rules: str, players: str = "Ann,Bob") -> None:
        self.write("house.rules", rules)
        self.begin("g", players, "--with", "house.rules")

    def opening(self, side: str) -> list[str]:
        return [item for block in self.section("What matters to you", "report", "g", "--as", side)
                for item in block["items"]]

    def test_a_report_opens_with_its_readers_own_headlines_losses_and_decisions(self) -> None:
        self.begin_with('on start Feast { announce "War is declared" as headline\n'
                        'announce "Raiders land" as headline for South; Mull.holder = North }\n')
        self.play("spy on Skye")
        self.assertEqual(self.opening("Bob"),
                         ["Summer 1: War is declared.", "Raiders land.", "You have lost Mull to Ann."])
        self.assertEqual(self.opening("Ann"),
                         ["Summer 1: War is declared.", "You have gained Mull.", "You have fresh sightings of Skye."])
        headings = [block["text"] for block in self.json("report", "g", "--as", "Bob")["blocks"] if "level" in block]
        self.assertEqual(headings[:2], ["What matters to you", "What you must decide"])

    def test_an_open_roll_says_whose_it_is_and_what_modified_it_unless_that_is_secret(self) -> None:
        self.begin_with('dice storm(c: Clan) named "the storm" = 1d1\n'
                        'modify storm(c) "Good ships" plus 2 when c.silver > 5\n'
                        "on start Feast { roll storm(North) openly }\n")
        self.play()
        self.assertRegex(self.muster("report", "g", "--as", "Ann"), r"Your roll for the storm is 1 on d1, .*Good ships")
        self.assertIn("Ann's roll for the storm is 1 on d1.", self.muster("report", "g", "--as", "Bob"))

    def test_one_of_a_thing_is_singular(self) -> None:
        self.write("arms.yaml", "Arm: {Elephants: {singular: Elephant}, Cavalry: {}, Bows: {singular: Bow}}")
        self.begin_with('kind Arm { singular = "" }\ndata "arms.yaml"\n'
                        'on start Feast { announce "Lost: {1 x Elephants + 1 x Cavalry + 2 x Bows}" }\n')
        self.play()
        self.assertIn("Lost: 1 Elephant, 1 Cavalry and 2 Bows.", self.muster("report", "g", "--public"))

    def test_an_order_is_echoed_as_a_player_would_write_it(self) -> None:
        self.begin_with('order send(men: 0.. = 0, ships: 0.. = 0) by Clan {\n'
                        'reads "send {men} men [and {ships} (ships|ship)]"\n'
                        'reads "send {ships} (ships|ship)"\ndo {} }\n'
                        "on start Feast { orders send from Clan }\n")
        receipt = self.send("Ann", "send 0 men and 1 ships\nsend 2 men and 2 ship")
        self.assertEqual(re.findall(r"send .*", receipt), ["send 1 ship", "send 2 men and 2 ships"])

    def test_the_chronicles_chart_has_the_true_scores_once_the_game_is_over(self) -> None:
        def chart(*reader: str) -> str:
            blocks = self.json("chronicle", "g", *reader)["blocks"]
            return str(next(block["svg"] for block in blocks if block["type"] == "picture"))

        self.begin()
        for _ in range(4):
            self.assertNotEqual(chart("--public"), chart())
            self.play()
        self.assertEqual(chart("--public"), chart())

    def test_each_side_has_its_own_briefing_and_the_shared_one_has_no_secrets(self) -> None:
        self.begin_with(BATTLE)
        self.play()
        self.muster("briefing", "g", "--all", "--out", "table")
        pages = {name: self.read(f"table/{name}.txt") for name in ("Ann", "Bob", "shared")}
        for name, page in pages.items():
            self.assertIn("Ann attacks Bob.", page)
            self.assertRegex(page, r"2 Spears +☐ ☐\n1 Bows +☐\n")
            self.assertRegex(page, r"Winner +☐\sAnn\s+☐\sBob +Who held the field\.")
            self.assertEqual(["ambush" in page, "Hidden men" in page, "bog" in page], [name == "Bob"] * 2 + [False])
        self.assertEqual(self.muster("briefing", "g", "--shared"), pages["shared"])
        self.assertIn("bog", self.muster("briefing", "g"))

    def test_an_umpire_who_plays_is_told_how_to_brief_a_battle_unseen(self) -> None:
        self.begin_with(BATTLE)
        self.play()
        self.muster("umpire", "g", "--plays", "Ann")
        self.assertIn("`briefing --all --out DIR`", self.muster("status", "g"))
        self.assertNotIn("ambush", self.muster("briefing", "g", "--all", "--out", "table"))
        self.assertIn("ambush", self.read("table/Bob.txt"))

    def test_a_digest_fits_one_message_and_is_public_unless_a_side_is_named(self) -> None:
        self.begin_with('on start Feast { tell North "A secret" as headline\n'
                        'for n in 1..90 { announce "Storm {n} wrecks 😀😀😀 a great many of the boats" } }\n')
        self.play()
        digest = self.muster("report", "g", "--format", "chat")
        self.assertTrue(1800 < len(digest.encode("utf-16-le")) // 2 <= 2000)
        self.assertIn(f"The full report has {91 - digest.count('Storm') - digest.count('feast')} more items.", digest)
        self.assertNotIn("A secret", digest)
        self.assertIn("A secret", self.muster("report", "g", "--format", "chat", "--as", "Ann"))

    def test_a_name_in_a_digest_is_no_markup_mention_or_link(self) -> None:
        self.begin("g", "North=@everyone **x**,South=[a](http://b) <@1>")
        digest = self.muster("report", "g", "--format", "chat")
        self.assertIn("everyone", digest)
        self.assertNotRegex(digest, r"@\w|://|(?<!\\)[*<\[]")

    def test_a_spreadsheet_is_given_text_as_text(self) -> None:
        names = ["0104", "3-1", "=1+1", "May 1861", "Zürich", "a, \\\"b\\\""]
        self.begin_with(f'report "Names" for n in [{", ".join(f"{chr(34)}{n}{chr(34)}" for n in names)}] '
                        '{ "Name": n; "Debt": -2 }\n')
        self.muster("export", "g", "names", "--out", "n.csv")
        self.assertEqual((self.folder / "n.csv").read_bytes().decode().split("\r\n"),
                         ["\ufeffName,Debt", '="0104",-2', '="3-1",-2', '="=1+1",-2', '="May 1861",-2', "Zürich,-2",
                          '"a, ""b""",-2', ""])

    def test_an_export_holds_only_what_its_reader_knows(self) -> None:
        self.begin()
        self.assertIn("Isle", self.muster("export", "g").split("\n"))
        rows = list(csv.reader(io.StringIO(self.muster("export", "g", "Isle", "--as", "North"))))
        self.assertEqual([row[:3] for row in rows[1:]],
                         [["Lewis", "Ann", "4711"], ["Skye", "", ""], ["Mull", "Bob", ""]])
        self.assertIn("Isle", self.refused("export", "g", "Isel"))


if __name__ == "__main__":
    unittest.main()
