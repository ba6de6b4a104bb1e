"""The files that commands read and write: games are left alone, and no text is spoilt."""

import os
import pty
import subprocess
import unittest

from support import FIXTURES, MUSTER, MusterTest

AUCTION = str(FIXTURES / "auction")


class GamesAreLeftAlone(MusterTest):
    def setUp(self) -> None:
        super().setUp()
        self.new_auction()
        self.new_auction(game="other")
        self.other = (self.folder / "other").read_bytes()

    def test_no_output_replaces_a_game(self) -> None:
        os.link(self.folder / "other", self.folder / "hard.html")
        simulate = ["simulate", "border-war", "--games", "1"]
        for words in (["chronicle", "g", "--out"], ["report", "g", "--out"], ["rulebook", AUCTION, "--out"],
                      [*simulate, "--csv"], [*simulate, "--html"]):
            for name in ("other", "hard.html", "other-journal"):
                with self.subTest(words[0], name=name):
                    self.assertIn("is a Muster game", self.refused(*words, name))
        self.assertEqual((self.folder / "other").read_bytes(), self.other)
        self.assertEqual((self.folder / "hard.html").read_bytes(), self.other)
        self.assertFalse((self.folder / "other-journal").exists())

    def test_a_game_is_not_read_as_anything_else(self) -> None:
        os.link(self.folder / "other", self.folder / "a.rules")
        for words in (["orders", "g", "Red", "g"], ["orders", "g", "Red", "other"], ["fmt", "a.rules"],
                      ["check", "a.rules"], ["replay", "other", "--update"]):
            with self.subTest(words[0]):
                self.assertIn("is a Muster game", self.refused(*words))
        self.assertEqual((self.folder / "a.rules").read_bytes(), self.other)

    def test_an_inbox_may_hold_the_game(self) -> None:
        self.write("Ann.txt", "buy 2 vases")
        os.link(self.folder / "g", self.folder / "Bob.txt")
        sheets = self.json("orders", "g", "--inbox", ".")["sheets"]
        self.assertEqual([(sheet["side"], sheet["taken"]) for sheet in sheets], [("Red", True)])


class Encodings(MusterTest):
    def test_fmt_keeps_the_bytes_of_another_code_page(self) -> None:
        path = self.folder / "a.rules"
        path.write_bytes('state  city="Москва"  # Ѓ и Рим\n'.encode("cp1251"))
        self.muster("fmt", "a.rules")
        self.assertEqual(path.read_bytes().decode("cp1251"), 'state city = "Москва"  # Ѓ и Рим\n')
        self.muster("fmt", "a.rules", "--check")

    def test_update_does_not_rewrite_another_code_page(self) -> None:
        written = "muster transcript 1\ncampaign border-war\nname Москва\nseed 1\n> advance\n".encode("cp1251")
        (self.folder / "t").write_bytes(written)
        self.assertIn("save it as UTF-8", self.refused("replay", "t", "--update"))
        self.assertEqual((self.folder / "t").read_bytes(), written)

    def test_windows_1252_is_read_with_a_warning(self) -> None:
        self.new_auction()
        for encoding, warned in (("cp1252", True), ("utf-8", False), ("utf-16", False)):
            (self.folder / "a.rules").write_bytes("# café\n".encode(encoding))
            (self.folder / "sheet").write_bytes("pass  # café\n".encode(encoding))
            for words in (["check", "border-war", "--with", "a.rules"], ["orders", "g", "Red", "sheet"]):
                with self.subTest(encoding, command=words[0]):
                    done = self.attempt(*words)
                    self.assertEqual(done.returncode, 0, done.stderr)
                    self.assertEqual("read as Windows-1252" in done.stderr, warned, done.stderr)


class Terminal(MusterTest):
    def test_one_ctrl_d_ends_a_sheet(self) -> None:
        self.new_auction()
        keyboard, screen = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, screen)
        os.write(keyboard, b"buy 2 vases\n\x04")
        done = subprocess.run([MUSTER, "orders", "g", "Red", "-"], cwd=self.folder, stdin=screen,
                              capture_output=True, timeout=30, check=True)
        self.assertIn(b"Red: sheet taken\n  buy 2 vase", done.stdout)


if __name__ == "__main__":
    unittest.main()
