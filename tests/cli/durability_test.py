"""No game is ever lost: kills, a full disk, commands at once, and damaged files."""

import os
import random
import resource
import shutil
import sqlite3
import subprocess
import sys
import time
import unittest
from typing import Callable, Optional

from support import MUSTER, MusterTest

GIFT = ["decree", "g", "Red gains 1 coins", "--why", "a gift"]


class Durability(MusterTest):
    def setUp(self) -> None:
        super().setUp()
        self.new_auction()
        self.game = self.folder / "g"

    def start(self, words: list[str], limit: Optional[Callable[[], None]] = None) -> "subprocess.Popen[bytes]":
        return subprocess.Popen([MUSTER, *words], cwd=self.folder, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, preexec_fn=limit)

    def duration_of(self, words: list[str]) -> float:
        began = time.monotonic()
        self.muster(*words)
        return time.monotonic() - began

    def killed_after(self, seconds: float, words: list[str]) -> bytes:
        """What the command had said when it died."""
        process = self.start(words)
        time.sleep(seconds)
        process.kill()
        return process.communicate()[0]

    def test_a_command_killed_at_any_point_is_whole_or_absent(self) -> None:
        chance = random.Random(1)
        duration = self.duration_of(GIFT)
        coins = int(self.show("Red.coins"))
        for _ in range(200):
            acknowledged = self.killed_after(chance.uniform(0, 1.2 * duration), GIFT)
            before, coins = coins, int(self.show("Red.coins"))
            self.assertIn(coins - before, [1] if acknowledged else [0, 1])
        self.write("g.transcript", self.muster("transcript", "g"))
        self.muster("replay", "g.transcript")

    def test_a_killed_advance_undo_or_new_is_whole_or_absent(self) -> None:
        chance = random.Random(2)
        advance = ["advance", "g", "--defaults", "Red", "Blue", "Green", "umpire", "--turns", "2"]
        before = self.muster("transcript", "g")
        duration = self.duration_of(advance)
        after = self.muster("transcript", "g")
        now = after
        for attempt in range(30):
            self.killed_after(chance.uniform(0, 1.2 * duration), ["undo", "g"] if now == after else advance)
            now = self.muster("transcript", "g")
            self.assertIn(now, [before, after])
            self.killed_after(chance.uniform(0, 1.2 * duration), ["new", f"new{attempt}", "border-war"])
            if (self.folder / f"new{attempt}").exists():
                self.assertEqual(len(self.waiting(f"new{attempt}")), 4)

    def test_a_full_disk_fails_the_command_and_keeps_the_game(self) -> None:
        before = self.muster("transcript", "g")
        long_decree = ["decree", "g", "Red gains 1 coins", "--why", "x" * 100_000]
        for room in (0, 1000, 10_000, self.game.stat().st_size, self.game.stat().st_size + 8192):
            with self.subTest(room):
                process = self.start(long_decree, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
                self.assertIn(b"error", process.communicate()[0])
                self.assertEqual(process.returncode, 1)
                self.assertEqual(self.muster("transcript", "g"), before)
        self.muster(*long_decree)

    def test_commands_at_once_take_turns(self) -> None:
        # A race may be lost in only one round of several.
        for _ in range(8):
            coins = int(self.show("Red.coins"))
            processes = [self.start(words) for words in [GIFT, ["status", "g"]] * 8]
            said = [process.communicate()[0] for process in processes]
            self.assertEqual([process.returncode for process in processes], [0] * 16, said)
            self.assertEqual(int(self.show("Red.coins")), coins + 8)

    def test_a_damaged_file_is_reported_and_left_untouched(self) -> None:
        whole = self.game.read_bytes()
        for name, content in {
            "empty": b"",
            "text": b"Dear umpire,\n" * 100,
            "cut short": whole[:len(whole) // 2],
            "overwritten": whole[:4096] + b"\xff" * (len(whole) - 4096),
            "altered": whole.replace(b"Shopping", b"Shoqqing", 1),
        }.items():
            for words in (["status", "g"], GIFT):
                with self.subTest(name, command=words[0]):
                    self.game.write_bytes(content)
                    self.assertRegex(self.refused(*words), "damaged|not a .*game")
                    self.assertEqual(self.game.read_bytes(), content)

    def test_a_newer_format_is_refused_with_both_versions(self) -> None:
        database = sqlite3.connect(self.game)
        version = database.execute("PRAGMA user_version").fetchone()[0]
        database.execute("PRAGMA user_version = 977")
        database.close()
        content = self.game.read_bytes()
        said = self.refused(*GIFT)
        self.assertRegex(said, r"\b977\b")
        self.assertRegex(said, rf"\b{version}\b")
        self.assertEqual(self.game.read_bytes(), content)


class Backups(MusterTest):
    def setUp(self) -> None:
        super().setUp()
        self.muster("new", "g", "border-war", "--seed", "1")
        self.game = self.folder / "g"

    def play(self, turns: int) -> None:
        for _ in range(turns):
            self.muster("advance", "g", "--defaults", "--turns", "1")

    def backups(self) -> list[tuple[str, Optional[int]]]:
        return [(backup["type"], backup["turn"]) for backup in self.json("restore", "g", "--list")["backups"]]

    def leave_journal(self) -> None:
        """Dies in a transaction that has already written to the game's file."""
        script = ("import os, sqlite3; file = sqlite3.connect('g'); file.execute('PRAGMA cache_size = 1');"
                  "file.execute('UPDATE files SET text = zeroblob(100000)'); os._exit(0)")
        subprocess.run([sys.executable, "-c", script], cwd=self.folder, check=True)
        self.assertTrue((self.folder / "g-journal").exists())

    def test_the_last_five_turns_are_kept_and_any_that_was_asked_for(self) -> None:
        self.assertEqual(self.json("backup", "g")["turn"], 1)
        self.play(6)
        self.assertEqual(self.backups(), [("automatic", turn) for turn in (7, 6, 5, 4, 3)] + [("manual", 1)])

    def test_the_message_about_a_damaged_game_says_what_to_type(self) -> None:
        self.play(1)
        told = self.muster("transcript", "g")
        self.game.write_bytes(self.game.read_bytes()[:10_000])
        said = self.refused("status", "g")
        self.assertIn("g.backups/0002-turn-2.muster", said)
        self.assertEqual(self.json("restore", "g", "--dry-run")["turn"], 2)
        self.assertEqual(self.game.stat().st_size, 10_000)
        self.assertIn("is now at turn 2", self.muster(*said.split("type: muster ")[1].split()))
        self.assertEqual(self.muster("transcript", "g"), told)
        self.assertEqual(self.backups()[0], ("replaced", None))

    def test_a_journal_mends_its_own_file_and_no_other(self) -> None:
        self.muster("backup", "g", "--out", "copy")
        self.play(2)
        self.leave_journal()
        self.assertEqual(self.json("status", "g")["turn"], 3)
        self.leave_journal()
        shutil.copy(self.folder / "copy", self.game)
        self.assertEqual(self.json("status", "g")["turn"], 1)
        self.leave_journal()
        self.game.unlink()
        self.new_auction()
        self.assertEqual(len(self.waiting()), 3)

    def test_a_reader_that_is_kept_waiting_holds_up_no_writer(self) -> None:
        self.muster("decree", "g", "Red gains 1 gold", "--why", "x" * 100_000)
        with subprocess.Popen([MUSTER, "transcript", "g"], cwd=self.folder, stdout=subprocess.PIPE) as reader:
            assert reader.stdout
            reader.stdout.read(1)
            self.play(1)
            self.assertIsNone(reader.poll())
            reader.stdout.read()

    def test_a_dry_run_needs_no_leave_to_write(self) -> None:
        program = shutil.copy(MUSTER, self.folder)
        self.game.chmod(0o444)
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o700)
        nobody = 65534 if os.geteuid() == 0 else None  # permissions do not bind root
        for option, status in (("--dry-run", 0), ("--verbose", 1)):
            done = subprocess.run([program, "advance", "g", "--defaults", option], cwd=self.folder, user=nobody,
                                  capture_output=True, check=False)
            self.assertEqual(done.returncode, status, done.stderr)


class Reopening(MusterTest):
    RULES = """language 1
campaign "Namesakes"
side Nation { fame = 0 }
kind Town { size = 1 }
data "map.yaml"
calendar { year: 1..5 }
turn { Growth }
order idle() by Nation {}
phase Growth { orders idle from Nation; for n in Nation { n.fame += 5 }; for t in Town { t.size += 1 } }
"""

    def begin(self, towns: str) -> None:
        self.write("c/campaign.rules", self.RULES)
        self.write("c/map.yaml", f"Nation: [Rome, Gaul]\nTown: [{towns}]\n")
        self.muster("new", "g", "c")
        self.muster("advance", "g", "--defaults", "--turns", "1")

    def test_a_side_and_a_town_may_share_a_name(self) -> None:
        self.begin("Rome, '#1'")
        self.assertEqual(self.show("[Nation.Rome.fame, Town.Rome.size]"), "5 and 2")

    def test_a_side_whose_key_is_umpire_replays(self) -> None:
        self.write("c/map.yaml", "Nation: {umpire: {name: Referees}, Blue: {}}\n")
        self.write("c/campaign.rules", """language 1
campaign "C"
side Nation { rests = 0 }
data "map.yaml"
calendar { year: 1..9 }
turn { Orders }
order rest() by Nation { reads "rest"; do { self.rests += 1 } }
phase Orders { orders rest from Nation }
""")
        self.muster("new", "g", "c")
        self.send("Referees", "rest")
        self.muster("advance", "g", "--defaults")
        self.write("g.transcript", self.muster("transcript", "g"))
        self.muster("replay", "g.transcript", "--into", "h")
        self.assertEqual(self.show("[n.rests for n in Nation]", "h"), "1 and 0")

    def test_an_amendment_may_bring_a_namesake_and_rename_it(self) -> None:
        self.begin("Ostia")
        self.edit("c/map.yaml", "Ostia", "Ostia, Rome")
        self.muster("amend", "g", "--now")
        self.muster("advance", "g", "--defaults", "--turns", "1")
        self.edit("c/map.yaml", "Ostia, Rome", "Ostia, Roma")
        self.muster("amend", "g", "--now", "--rename", "Town.Rome=Roma")
        self.assertEqual(self.show("[Rome.fame, Roma.size, Ostia.size]"), "10, 2 and 3")

    def test_a_file_that_grows_too_large_when_decoded_is_refused_at_once(self) -> None:
        (self.folder / "house.rules").write_bytes(b"# " + "\u20ac".encode("cp1252") * 1_000_000)
        self.assertIn("2 MB", self.refused("new", "g", "border-war", "--with", "house.rules"))

    def test_a_position_that_would_not_open_is_not_stored(self) -> None:
        self.begin("Ostia")
        records = "".join(f"record R{i} {{ inner: {'list of ' * 20}R{i + 1} }}\n" for i in range(30))
        values = "".join(f"value r{i}: R{i} = R{i}({'[' * 20}r{i + 1}{']' * 20})\n" for i in range(30))
        self.write("deep.rules", f"{records}{values}record R30 {{ n = 1 }}\nvalue r30 = R30()\nstate deep: R0?\n"
                                 "on end Growth { deep = r0 }")
        self.muster("amend", "g", "--now", "--with", "deep.rules")
        self.assertIn("would not open", self.refused("advance", "g", "--defaults", "--turns", "1"))
        self.assertEqual(self.show("year"), "2")


if __name__ == "__main__":
    unittest.main()
