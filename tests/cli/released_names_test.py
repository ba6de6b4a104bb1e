"""The bundled campaigns keep every name of each release, and take none from a club's own rules."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

from support import FIXTURES, ROOT, MusterTest

LIBRARY = ROOT / "campaigns"
KEYWORDS = ("value|procedure|table|dice|order|question|event|effect|phase|setting|state|kind|side|enum|record|"
            "relation|bot|deck|resource|report|measure|scenario")
DECLARATION = re.compile(rf'^({KEYWORDS}) (\w+|"[^"]*")(\((?:[^{{()]|\((?:[^()]|\([^()]*\))*\))*\))?', re.M)
LABEL = re.compile(r'^(?:modify|on) [\w .]+?(?:\([^)]*\))? "([^"]*)"', re.M)
KIND = re.compile(r"^(?:extend )?(?:kind|side) (\w+)[^\n]* \{((?: [^\n]*(?=\}$))|\n.*?^)\}", re.M | re.S)
FIELD = re.compile(r"(?:^|;)\s*(\w+)(?::| =)", re.M)
STUBS = {"question": 'question {} to umpire {{ asks "?"; answer a: bool; default true }}',
         "event": "event {}",
         "order": "order {} by umpire {{}}",
         "scenario": 'scenario "{}" {{ expect true }}',
         "report": 'report "{}" for i in [1] {{ "A": i }}',
         "measure": 'measure "{}" 1'}

Names = dict[tuple[str, str], list[str]]


def declared_in(package: Path) -> Names:
    """The parameters of each declaration and field, by its keyword or kind and its name, title or label."""
    found: Names = {}
    for file in sorted(set(package.rglob("*.rules")) - set(package.rglob("variants/*"))):
        text = re.sub(r"(?m)^ *#.*\n", "", file.read_text(encoding="utf-8"))
        for keyword, name, parameters in DECLARATION.findall(text):
            found[keyword, name.strip('"')] = re.findall(r"(\w+):", parameters)
        found.update({("label", label): [] for label in LABEL.findall(text)})
        for kind, body in KIND.findall(text):
            found.update({(kind, name): [] for name in FIELD.findall(body)})
    return found


def stub(keyword: str, name: str) -> str:
    """A club's own declaration of that name."""
    if keyword[0].isupper():
        return f"extend kind {keyword} {{ {name} = 1 }}"
    return STUBS.get(keyword, "value {} = 1").format(name)


class ReleasedNames(MusterTest):
    def setUp(self) -> None:
        super().setUp()
        self.releases = {archive.name: self.names_in(archive) for archive in (FIXTURES / "released").glob("*.tar.xz")}
        self.first = self.releases["0.1.0.tar.xz"]

    def names_in(self, archive: Path) -> dict[str, Names]:
        release = self.folder / archive.name
        release.mkdir()
        subprocess.run(["tar", "-xf", archive, "-C", release], check=True)
        return {old.name: declared_in(old) for old in (release / "campaigns").iterdir() if old.name != "templates"}

    def test_every_name_is_still_there_with_its_parameters(self) -> None:
        for release, packages in self.releases.items():
            for package, then in packages.items():
                with self.subTest(release=release, package=package):
                    now = declared_in(LIBRARY / package)
                    # An order may gain optional parameters at the end.
                    now.update({key: now[key][:len(then[key])] for key in now.keys() & then if key[0] == "order"})
                    self.assertEqual([key for key in then if key[0] != "scenario" and now.get(key) != then[key]], [])

    def test_each_campaign_lists_its_first_names(self) -> None:
        for package, then in self.first.items():
            with self.subTest(package):
                listed = (LIBRARY / package / "first-names.txt").read_text(encoding="utf-8").splitlines()[1:]
                self.assertEqual(listed, sorted({name for _, name in then}))

    def test_a_house_rule_may_have_taken_any_name_that_the_library_has_gained(self) -> None:
        gained = {package: declared_in(LIBRARY / package).keys() - then.keys() for package, then in self.first.items()}
        shared = {key for key in gained.pop("common") if key[0].islower()}
        for campaign, own in gained.items():
            with self.subTest(campaign):
                # Nobody can have extended a kind that was not there.
                skipped = {"label"} | {name for keyword, name in own if keyword == "kind"}
                stubs = {stub(*key) for key in own | shared if key[0] not in skipped}
                self.write("house.rules", "\n".join(sorted(stubs)))
                house = (campaign, "--with", "house.rules")
                self.assertIn("the bundled rules have a", self.refused("check", *house, "--strict"))
                plain = self.json("simulate", campaign, "--games", "3")
                crowded = self.json("simulate", *house, "--games", "3")
                self.assertEqual((crowded["wins"], crowded["turns"]), (plain["wins"], plain["turns"]))
                self.assertNotIn("cannot quote", self.attempt("check", *house).stderr)

    def test_the_standard_library_has_its_first_names(self) -> None:
        shutil.copytree(LIBRARY / "library", self.folder / "parts", ignore=shutil.ignore_patterns("tests"))
        listed = (LIBRARY / "library/first-names.txt").read_text(encoding="utf-8").splitlines()[1:]
        self.assertIn("points_for_win", listed)
        self.assertEqual(set(listed) - {name for _, name in declared_in(self.folder / "parts")}, set())

    def test_each_keeps_its_own_meaning_in_a_stored_game(self) -> None:
        self.write("house.rules", "value unrest_price = 7\nextend kind Force { general_fled = 3 }")
        self.muster("new", "g", "mediterranean", "--with", "house.rules", "--seed", "1")
        self.muster("new", "h", "mediterranean", "--seed", "1")
        self.muster("amend", "h", "--with", "house.rules", "--now")
        for game in "gh":
            self.muster("decree", game, "lift Revolt from Capua; lift Fire from Capua; apply Unrest to Capua",
                        "--why", "A test")
            self.assertEqual((self.show("unrest_price", game), self.show("remedy(Capua)", game)), ("7", "20"))
            self.muster("amend", game, "--set", "years=3")

    def test_a_name_of_the_first_release_cannot_be_declared_again(self) -> None:
        self.write("house.rules", "value ship_price = 1")
        self.assertIn("put `replace` before this", self.refused("check", "mediterranean", "--with", "house.rules"))


if __name__ == "__main__":
    unittest.main()
