"""A game file or a transcript may come from anyone. Whatever is in it, Muster reads only its folder and the library,
writes nothing else, prints no escape code, and ends with a status."""

import json
import shutil
import sqlite3
import unittest
from contextlib import closing
from typing import Any, Callable

from support import FIXTURES, MusterTest

PRIVATE = "PrivateWords"
ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b2J"
LOOKS = (["status"], ["show"], ["history"], ["ledger"], ["transcript"], ["chronicle"], ["report", "--as", "Red"])
MASK = (1 << 64) - 1


def mix(z: int) -> int:
    z &= MASK
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9 & MASK
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb & MASK
    return z ^ (z >> 31)


def mix_text(seed: int, text: str) -> int:
    for byte in text.encode():
        seed = mix(seed + byte + 1)
    return seed & MASK


def mix_column(seed: int, text: str) -> int:
    data = text.encode()
    seed = mix(seed + len(data))
    for start in range(0, len(data), 8):
        seed = mix(seed + int.from_bytes(data[start:start + 8], "little"))
    return seed


def signed(number: int) -> int:
    return number - (1 << 64) if number >> 63 else number


def reseal(file: sqlite3.Connection) -> None:
    """Gives the opening, the positions and the steps the checksums of what they now hold."""
    opening = file.execute("SELECT opening FROM game").fetchone()[0]
    file.execute("UPDATE game SET checksum = ?", [signed(mix_text(0, opening))])
    for step, turn, rules, state in file.execute("SELECT step, turn, rules, state FROM positions").fetchall():
        file.execute("UPDATE positions SET checksum = ? WHERE step = ?",
                     [signed(mix_text(mix(turn) + rules, state)), step])
    for step, *heading in file.execute("SELECT id, turn, side, input, date FROM steps").fetchall():
        total = 0
        events = file.execute("SELECT turn, audience, type, phase, about FROM events WHERE step = ? ORDER BY place",
                              [step])
        for value in heading + [value for event in events for value in event]:
            total = mix(total + value) if isinstance(value, int) else mix_column(total, value)
        file.execute("UPDATE steps SET checksum = ? WHERE id = ?", [signed(total), step])


class Places(MusterTest):
    """What was received is in inbox/; the user's own campaign is in private/."""

    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(FIXTURES / "auction", self.folder / "private")
        self.edit("private/campaign.rules", "takes the lot", PRIVATE)
        self.write("private/house.rules", f"language 1\n{PRIVATE} is a mistake\n")
        shutil.copytree(FIXTURES / "auction", self.folder / "inbox" / "sent")
        (self.folder / "inbox" / "link").symlink_to(self.folder / "private")
        self.ways_out = [str(self.folder / "private"), "../private", "private", "link", "sent/../../private",
                         "../" * 20 + str(self.folder / "private")]

    def test_a_transcript_reads_no_rules_from_elsewhere(self) -> None:
        for way in self.ways_out:
            for heading in (f"campaign {way}", f"campaign sent\nwith {way}/house.rules",
                            f"campaign {way}\nrules as played:\n| with campaign/house.rules"):
                with self.subTest(heading):
                    self.write("inbox/t", f"muster transcript 1\n{heading}\n> advance\n")
                    said = self.refused("replay", "inbox/t", "--update", "--into", "inbox/g")
                    self.assertIn("neither bundled nor in its own folder", said)
                    self.assertNotIn(PRIVATE, said)
                    self.assertFalse((self.folder / "inbox" / "g").exists())

    def test_a_game_reads_no_rules_from_elsewhere_unless_they_are_named(self) -> None:
        self.muster("new", "inbox/g", "inbox/sent", "--seed", "1")
        self.edit("private/campaign.rules", 'data "dealers.yaml"', f'data "dealers.yaml"\nuse "{PRIVATE}"')
        self.write(f"private/{PRIVATE}.rules", "language 1\nvalue hidden = 41\n")
        for way in self.ways_out:
            with self.subTest(way):
                with closing(sqlite3.connect(self.folder / "inbox" / "g")) as file, file:
                    file.execute("UPDATE game SET opening = ?", [f"campaign {way}\nwith {way}/house.rules\nseed 1\n"])
                    reseal(file)
                self.assertNotIn(PRIVATE, self.refused("amend", "inbox/g") + self.muster("transcript", "inbox/g"))
        self.muster("amend", "inbox/g", "private", "--now")
        self.assertEqual(self.show("hidden", "inbox/g"), "41")

    def test_rules_beside_the_file_are_found_from_any_working_folder(self) -> None:
        self.write("inbox/t", self.muster("run", "inbox/sent"))
        self.assertIn("the same", self.muster("replay", "inbox/t"))
        self.muster("new", "inbox/g", "inbox/sent")
        self.assertNotIn("rules as played:", self.muster("transcript", "inbox/g"))
        self.edit("inbox/sent/campaign.rules", "price(d: Dealer) = 3", "price(d: Dealer) = 5")
        self.muster("amend", "inbox/g", "--now")
        self.assertEqual(self.show("price(Red)", "inbox/g"), "5")

    def test_a_game_far_from_its_rules_puts_them_in_its_transcript(self) -> None:
        self.muster("new", "inbox/g", "private")
        self.write("inbox/t", self.muster("transcript", "inbox/g"))
        self.assertIn("rules as played:", self.read("inbox/t"))
        self.assertIn("the same", self.muster("replay", "inbox/t"))

    def test_the_rules_in_a_transcript_reach_nothing_on_disk(self) -> None:
        for line in ('use "../../private/house"', f'data "{self.folder}/private/house.rules"', 'use "../link/house"'):
            with self.subTest(line):
                self.write("inbox/t", "muster transcript 1\ncampaign sent\nrules as played:\n"
                                      f"| edit campaign/campaign.rules 3\n| + {line}\n> advance\n")
                said = self.refused("replay", "inbox/t")
                self.assertIn("campaign.rules:3", said)
                self.assertNotIn(PRIVATE, said)

    def test_the_files_in_a_transcript_are_never_written_out(self) -> None:
        self.write("inbox/t", "muster transcript 1\ncampaign sent\nname ../out\nrules as played:\n"
                              f"| file {self.folder}/out\n| + x\n| file campaign/../../out\n| + x\n> advance\n")
        before = set(self.folder.rglob("*"))
        self.muster("replay", "inbox/t", "--update", "--into", "inbox/g")
        made = {self.folder / "inbox" / name for name in ("g", "g.backups", "g.backups/0001-turn-1.muster")}
        self.assertEqual(set(self.folder.rglob("*")) - before, made)

    def test_a_transcript_prints_no_escape_code(self) -> None:
        for lines in (f"campaign {ESCAPES}", f"campaign sent\nset {ESCAPES}=1", f"campaign sent\n> {ESCAPES} defaults",
                      f"campaign sent\n> advance\n{ESCAPES}"):
            with self.subTest(lines):
                self.write("inbox/t", f"muster transcript 1\n{lines}\n")
                self.assertNotRegex(self.refused("replay", "inbox/t"), "[\x1b\x07\x9b]")

    def test_a_transcript_too_long_to_hold_is_refused(self) -> None:
        self.write("inbox/t", "muster transcript 1\ncampaign sent" + "\n" * 2_000_000)
        self.assertIn("more than 2000000 lines", self.refused("replay", "inbox/t"))


class EditedGames(MusterTest):
    def setUp(self) -> None:
        super().setUp()
        self.new_auction(game="sound")
        self.shop("buy 2 vases", game="sound")
        self.bid(0, 1, 0, game="sound")

    def alter(self, script: str, *values: str) -> None:
        shutil.copy(self.folder / "sound", self.folder / "g")
        with closing(sqlite3.connect(self.folder / "g")) as file, file:
            if values:
                file.execute(script, values)
            else:
                file.executescript(script)
            reseal(file)

    def alter_position(self, change: Callable[[Any], object]) -> None:
        with closing(sqlite3.connect(self.folder / "sound")) as file:
            position = json.loads(file.execute("SELECT state FROM positions WHERE turn = 2").fetchone()[0])
        change(position)
        text = json.dumps(position).replace('"DEEP"', "[" * 200_000 + "]" * 200_000)
        self.alter("UPDATE positions SET state = ? WHERE turn = 2", text)

    def assert_damaged(self, how: str) -> None:
        before = (self.folder / "g").read_bytes()
        said = self.refused("advance", "g", "--defaults")
        self.assertRegex(said, f"is damaged.*{how}")
        self.assertNotIn("--rename", said)
        self.assertEqual((self.folder / "g").read_bytes(), before)

    def test_a_resealed_edit_that_fits_the_rules_is_believed(self) -> None:
        self.alter_position(lambda position: position["world"]["things"][0]["fields"].update(vases=77))
        self.assertEqual(self.show("Red.vases"), "77")

    def test_nothing_in_the_schema_is_run(self) -> None:
        for script in ("ALTER TABLE trail RENAME TO t; CREATE VIEW trail AS SELECT * FROM t",
                       "CREATE TRIGGER t AFTER INSERT ON trail BEGIN DELETE FROM files; END",
                       "ALTER TABLE trail ADD COLUMN more CHECK (length(hex(place)) > 0)",
                       "CREATE INDEX more ON events (hex(about))", "DROP INDEX live_steps"):
            with self.subTest(script):
                self.alter(script)
                self.assert_damaged("tables are not a game's")

    def test_a_journal_that_muster_did_not_make_is_refused(self) -> None:
        journal = self.folder / "sound-journal"
        journal.write_bytes(bytes(512) + bytes.fromhex("d9d505f920a163d7"))
        self.assertIn("was not made by Muster", self.refused("status", "sound"))
        journal.unlink()
        journal.symlink_to("elsewhere")
        self.assertIn("was not made by Muster", self.refused("advance", "sound", "--defaults"))
        self.assertFalse((self.folder / "elsewhere").exists())

    def test_a_position_that_does_not_fit_its_rules_is_damaged(self) -> None:
        def red(position: Any) -> Any:
            return position["world"]["things"][0]

        changes: list[tuple[str, Callable[[Any], object]]] = [
            ("not of the type", lambda p: red(p)["fields"].update(vases="Blue")),
            ("not of the type", lambda p: red(p)["fields"].update(vases=-2**63)),
            ("not of the type", lambda p: red(p)["fields"].update(vases=1e300)),
            ("not of the type", lambda p: p["world"]["states"].update(rounds=51)),
            ("nested too deeply", lambda p: red(p)["fields"].update(vases="DEEP")),
            ("vases of Red is missing", lambda p: red(p)["fields"].pop("vases")),
            ("Red is missing", lambda p: p["world"]["things"].pop(0)),
            ("no thing #1", lambda p: p["world"]["things"].append({"id": "#1", "kind": "Dealer", "fields": {}})),
            ("no bot", lambda p: p["seats"]["Red"].update(bot="Nobody")),
            ("turn", lambda p: p.update(turn=2**40)),
            ("turn", lambda p: p.update(turn=-1)),
            ("seats", lambda p: p.pop("seats")),
        ]
        for place, (how, change) in enumerate(changes):
            with self.subTest(place=place):
                self.alter_position(change)
                self.assert_damaged(how)

    def test_steps_and_events_out_of_range_are_damaged(self) -> None:
        for script, how in [("UPDATE steps SET side = 64", "history"), ("UPDATE steps SET turn = -5", "history"),
                            ("UPDATE steps SET number = number + (1 << 32) WHERE number = 2", "history"),
                            ("DELETE FROM steps WHERE number = 2", "history"),
                            ("UPDATE events SET turn = 1 << 40", "no turn"),
                            ("UPDATE events SET type = 'other'", "no known type"),
                            ("UPDATE events SET about = '{}'", "cannot be read"),
                            ("UPDATE events SET about = replace(about, '\"amount\":', "
                             "'\"amount\":-9223372036854775808,\"was\":')", "cannot be read")]:
            with self.subTest(script):
                self.alter(script)
                self.assert_damaged(how)

    def test_a_history_in_a_circle_is_damaged(self) -> None:
        self.muster("undo", "sound")
        self.alter("UPDATE steps SET parent = id WHERE NOT live")
        self.assertIn("history is broken", self.refused("redo", "g"))

    def test_stored_text_is_shown_without_its_escape_codes(self) -> None:
        self.alter(f"UPDATE events SET phase = phase || '{ESCAPES}', audience = -1, "
                   f"""about = replace(about, ':"', ':"{json.dumps(ESCAPES)[1:-1]}');"""
                   f"UPDATE steps SET date = '{ESCAPES}', input = replace(input, 'vases', '{ESCAPES}');"
                   f"UPDATE game SET opening = opening || 'name {ESCAPES}';"
                   f"UPDATE positions SET state = replace(state, 'Ann', '{json.dumps(ESCAPES)[1:-1]}')")
        for command, *options in LOOKS:
            for form in (options, [*options, "--json"]):
                with self.subTest(command=command, form=form):
                    done = self.attempt(command, "g", *form)
                    self.assertEqual(done.returncode, 0, done.stderr)
                    self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x07\x9b]")

    def test_stored_names_do_not_choose_where_reports_go(self) -> None:
        self.alter("UPDATE game SET opening = opening || 'name ../../out';"
                   """UPDATE positions SET state = replace(replace(state, 'Ann', '../out'),
                                                           '"id":"Red"', '"id":"Red","name":"../out"')""")
        self.assertEqual(self.show("Red"), "../out")
        self.muster("report", "g", "--all", "--out", "post/turn")
        self.assertEqual({path.parent for path in (self.folder / "post").rglob("*") if path.is_file()},
                         {self.folder / "post" / "turn"})


if __name__ == "__main__":
    unittest.main()
