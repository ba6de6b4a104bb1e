"""`muster fmt` and `muster init`."""

import random
import re
import unittest

from support import ROOT, MusterTest

UNTIDY = """

kind Town{ size:int=1 ,owner : Side? }   # Towns



phase  Growth {

\tfor t in Town where t.size>1 {
        # It grows.
    t.size+=max( 1,t.size-2 )*-1
      if t.size > 9 and
      t.size < 20 { announce "a  {t.size+1}" }
   }

}
    table Luck roll 2d6 {
       2..9 "Nothing"   -> 0
         10 "Good"      -> 1
       11.. "Very good" -> 2
    }
value a    = 1/2
value long = 2   # why"""

TIDY = """\
kind Town { size: int = 1, owner: Side? }  # Towns

phase Growth {
  for t in Town where t.size > 1 {
    # It grows.
    t.size += max(1, t.size - 2) * -1
    if t.size > 9 and
      t.size < 20 { announce "a  {t.size+1}" }
  }
}
table Luck roll 2d6 {
  2..9 "Nothing"   -> 0
    10 "Good"      -> 1
  11.. "Very good" -> 2
}
value a    = 1/2
value long = 2  # why
"""


class FormatTest(MusterTest):
    def test_tidies_and_keeps_comments_and_columns(self) -> None:
        self.assertEqual(self.muster("fmt", "-", stdin=UNTIDY), TIDY)

    def test_check_changes_nothing(self) -> None:
        self.write("mine/a.rules", UNTIDY)
        self.assertIn("a.rules is not formatted", self.refused("fmt", "mine", "--check"))
        self.assertEqual(self.read("mine/a.rules"), UNTIDY)
        self.muster("fmt", "mine")
        self.assertEqual(self.read("mine/a.rules"), TIDY)
        self.assertEqual(self.muster("fmt", "mine", "--check"), "")

    def test_a_broken_file_is_left_alone(self) -> None:
        self.write("a.rules", "phase  P {\n")
        self.assertIn("a.rules:1:10", self.refused("fmt", "a.rules"))
        self.assertEqual(self.read("a.rules"), "phase  P {\n")

    def test_windows_line_ends_stay(self) -> None:
        path = self.folder / "a.rules"
        path.write_bytes(b"state  caf\xe9=1\r\n")
        self.muster("fmt", "a.rules")
        self.assertEqual(path.read_bytes(), b"state caf\xe9 = 1\r\n")

    def test_bundled_campaigns_are_formatted(self) -> None:
        self.muster("fmt", "--check", str(ROOT / "campaigns"))

    def test_it_is_idempotent_and_play_is_unchanged(self) -> None:
        self.copy_campaign("border-war", "mine")
        before = self.muster("run", "mine", "--seed", "1")
        self.write("mine/campaign.rules", re.sub(r"(?m)^ +", "", self.read("mine/campaign.rules")))
        self.assertIn("Formatted", self.muster("fmt", "mine"))
        self.muster("fmt", "mine", "--check")
        self.assertEqual(self.muster("run", "mine", "--seed", "1"), before)

    def test_any_spacing_settles_in_one_run(self) -> None:
        chance = random.Random(1)
        for number, path in enumerate(sorted((ROOT / "campaigns").glob("*/campaign.rules"))):
            text = path.read_text(encoding="utf-8")
            text = re.sub(" +", lambda _: chance.choice([" ", " ", "   ", "\t"]), text)
            self.write(f"mine/{number}.rules", text)
        self.muster("fmt", "mine")
        self.muster("fmt", "mine", "--check")


class InitTest(MusterTest):
    def test_a_new_campaign_checks_passes_and_plays(self) -> None:
        self.muster("init", "river-war")
        self.muster("check", "river-war", "--strict")
        self.muster("test", "river-war")
        self.assertIn('campaign "River War"', self.read("river-war/campaign.rules"))
        self.assertIn("falls", self.muster("run", "river-war", "--seed", "1"))

    def test_a_variant_of_each_bundled_campaign_passes(self) -> None:
        for main in sorted((ROOT / "campaigns").glob("*/campaign.rules")):
            name = main.parent.name
            with self.subTest(name):
                self.muster("init", f"our-{name}", "--extends", name)
                self.muster("test", f"our-{name}")

    def test_any_folder_name_makes_a_title(self) -> None:
        self.muster("init", 'a "b" {c')
        self.muster("check", 'a "b" {c')

    def test_nothing_is_overwritten(self) -> None:
        self.write("mine/map.yaml", "precious")
        self.assertIn("is there already", self.refused("init", "mine"))
        self.assertEqual([path.name for path in (self.folder / "mine").iterdir()], ["map.yaml"])

    def test_a_misspelt_base_is_refused(self) -> None:
        self.assertIn("Did you mean border-war?", self.refused("init", "mine", "--extends", "boarder-war"))


if __name__ == "__main__":
    unittest.main()
