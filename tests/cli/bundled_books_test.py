"""Each bundled campaign's rulebook.md is a golden. After reading the difference, remake one with `muster rulebook`."""

import re
import unittest
from collections.abc import Iterator
from pathlib import Path

from support import ROOT, MusterTest

LIBRARY = ROOT / "campaigns"
CODE = re.compile(r"\w_\w|[{}|]|\b[A-Z][a-z]+[A-Z][a-z]|\w\(|\[[a-z ]+\]| [=!<>]= ")


def books() -> Iterator[tuple[str, Path]]:
    for main in sorted([*LIBRARY.glob("*/campaign.rules"), LIBRARY / "common/standard-campaign/campaign.rules"]):
        yield main.parent.relative_to(LIBRARY).as_posix(), main.with_name("rulebook.md")


class BundledBooksTest(MusterTest):
    def test_each_is_up_to_date_and_explains_every_rule(self) -> None:
        for campaign, golden in books():
            with self.subTest(campaign):
                self.assertEqual(self.muster("rulebook", campaign), golden.read_text(encoding="utf-8"))
                self.muster("check", campaign, "--prose", "--strict")

    def test_each_has_every_ruling_and_no_code(self) -> None:
        for campaign, _ in books():
            with self.subTest(campaign):
                book = self.muster("rulebook", campaign, "--format", "text")
                for ruling in self.json("rulings", campaign)["rulings"]:
                    self.assertIn(ruling["text"], book)
                self.assertEqual([line for line in book.splitlines() if CODE.search(line)], [])


if __name__ == "__main__":
    unittest.main()
