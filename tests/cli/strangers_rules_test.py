"""Rules from a stranger cannot control the terminal, nor read or write outside their folder."""

import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from unittest import mock

from support import MUSTER, MusterTest
from terminal import Desk

CONTROLS = re.compile(rb"[\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f]|\xe2\x80\xae")
# Each ¤ below becomes these. In a file a CR would only end the line, so YAML's escapes supply that.
CODES = "\x1b[2J\x9b2J\x07\u202e"
YAML_CODES = r"\e[2J\x9b2J\a\u202e\r"
SECRET = "swordfish"

RULES = """language 1
## Summary¤
campaign "Title¤"
use "more¤"
## Setting¤
setting rounds: 1..9 = 2
enum Mood { Calm "calm¤", Wild "wild¤" }
resource coins
side Realm { coins = 5; mood: Mood = Calm; motto = "motto¤" }
## Kind¤
kind Town { owner: Realm? }
kind Band named "band¤" { at: Town }
relation road: Town <-> Town
data "world.yaml"
data "towns¤.csv" as Town
calendar { round: 1..rounds }
turn { Income; Orders; Review }
setup { create Band { at: Ford }; create Band { at: Ford } named "named¤" }

@rule "Rule¤"
@ruling "Ruling¤"
phase Income {
  for r in Realm { r gains worth(r) coins for "Reason¤"; roll Luck(r) }
  announce "Message¤"
}
## Value¤
@supplied "Supplied¤"
value worth(r: Realm) = 2
modify worth(r) "Modifier¤" plus 1
## Prose¤ {Calm}
chapter "Chapter¤"
@quick "Quick¤"
chart "Chart¤" for t in Town { "Column¤": t }
## Table¤
table Luck(r: Realm) roll d2 {
  1 "Row¤" { r.mood = Wild }
  2 "{r.motto}"
}
## Order¤
order seize(t: Town) by Realm {
  reads "seize {t}"
  require t.owner != self else "Refusal¤"
  do { t.owner = self }
}
phase Orders { orders seize from Realm }
question verdict() to umpire {
  asks "Prompt¤"
  answer mood: Mood
  default Calm
}
phase Review { let mood = ask verdict(); announce "{mood}" }
score Realm { "Score¤" self.coins }
measure "Measure¤" count(Town)
report "Report¤" for t in Town { "Column¤": t }
map places for t in Town { owner: t.owner; label: "{t}¤"; detail: "detail¤" }
map lines for r in road { from: r.from; to: r.to; label: "line¤" }
map counters for b in Band { at: b.at; label: "{b}" }
"""
WORLD = """Realm:
  North: {name: "../../north¤"}
  South: {name: "/south¤/.."}
  East: {name: "..", motto: "¤"}
Town:
  Ford: {name: "../ford¤", owner: North, road: [Mill]}
  Mill: {name: "mill¤", aliases: ["alias¤"]}
"""
FAULTS = """scenario "Scenario¤" { run Income; expect North.motto == "other¤" }
always "Invariant¤" round < 2
report "Broken¤" for t in Town { "Ratio¤": 1 / (North.coins * 0) rounded up }
state unused = "Warning¤"
"""
FORMATS = (["--format", "text"], ["--format", "markdown"], ["--format", "html"], ["--json"])


class StrangersTest(MusterTest):
    """Works in work/, so that whatever climbs out of that is still seen."""

    def setUp(self) -> None:
        super().setUp()
        self.top = self.folder
        self.folder = self.top / "home" / "work"
        for name, text in [("campaign.rules", RULES), ("more¤.rules", "# Comment¤\nvalue  spare = 1\n"),
                           ("towns¤.csv", "Town,name\nAbbey,abbey¤\n"), ("faults¤.rules", FAULTS)]:
            self.write("gift/" + name.replace("¤", CODES), text.replace("¤", CODES))
        self.write("gift/world.yaml", WORLD.replace("¤", YAML_CODES))
        self.faults = f"gift/faults{CODES}.rules"

    def shown(self, *words: str, stdin: str = "", status: int = 0) -> str:
        """All that a command prints, which must hold no control character."""
        done = subprocess.run([MUSTER, *words], cwd=self.folder, input=stdin.encode(), capture_output=True,
                              timeout=300, check=False)
        output = done.stdout + done.stderr
        self.assertEqual(done.returncode, status, f"{words}\n{output!r}")
        self.assertNotRegex(output, CONTROLS, words)
        return output.decode()

    def both(self, *words: str, stdin: str = "", status: int = 0) -> str:
        self.shown(*words, "--json", stdin=stdin, status=status)
        return self.shown(*words, stdin=stdin, status=status)

    def start(self, *options: str) -> None:
        self.shown("new", "g", "gift", "--players", "Ann,Bob,Cat", "--seed", "1", "--salt", "5a17", "--verbose",
                   *options)

    def files(self) -> set[Path]:
        return {path.relative_to(self.folder) if path.is_relative_to(self.folder) else path
                for path in self.top.rglob("*") if path.is_file()}


class EscapeCodes(StrangersTest):
    def assert_marked(self, text: str, *words: str) -> None:
        """The author's text did come this way, with its codes made harmless."""
        for word in words:
            self.assertIn(word + "\ufffd[2J\ufffd", text)

    def test_the_authors_commands(self) -> None:
        self.assert_marked(self.both("list", "gift"), "Title", "Summary", "Setting", "north")
        self.assert_marked(self.both("run", "gift"), "Message", "Reason", "north")
        self.assert_marked(self.both("odds", "gift", "roll Luck(North); North.mood"), "calm", "wild")
        self.assert_marked(self.both("simulate", "gift", "--games", "3"), "Title", "Measure", "south")
        self.assert_marked(self.both("test", "gift", "--coverage"), "Modifier", "Refusal")
        self.assert_marked(self.shown("fmt", "gift"), "more")
        self.assert_marked(self.shown("fmt", "-", stdin=f"# Comment{CODES}\n"), "Comment")
        self.assert_marked(self.shown("init", "new" + CODES), "new")
        for option in FORMATS:
            book = self.shown("rulebook", "gift", *option) + self.shown("rulings", "gift", *option)
            for word in ("Table", "Row", "Order", "Chapter", "Chart", "calm", "Ruling", "Supplied"):
                self.assertIn(word, book)
            self.assertIn("Quick", self.shown("rulebook", "gift", "--quick", *option))

    def test_the_umpires_commands(self) -> None:
        self.start()
        self.assert_marked(self.both("status", "g", "--guide"), "Title", "north")
        self.assert_marked(self.both("orders", "g", "Ann", "-", stdin="seize Ford\nseize Mill"), "Refusal", "mill")
        self.assert_marked(self.shown("advance", "g", "--defaults", "--verbose"), "Prompt", "Refusal")
        for option in FORMATS:
            for words in (["report"], ["report", "--as", "Ann", "--catch-up"], ["briefing"], ["chronicle"]):
                self.assertIn("Title", self.shown(*words, "g", *option))
        self.assert_marked(self.shown("answer", "g", "umpire", "Tame", status=1), "wild")
        self.shown("answer", "g", "umpire", "Wild")
        self.assert_marked(self.both("why", "g", "worth(North)"), "Modifier")
        self.assert_marked(self.both("why", "g", "North.coins"), "Reason", "Rule")
        self.assert_marked(self.both("show", "g"), "named", "band", "abbey", "motto", "Score")
        self.assert_marked(self.both("map", "g"), "ford", "detail")
        self.assert_marked(self.both("ledger", "g") + self.shown("ledger", "g", "--csv"), "Reason")
        self.assert_marked(self.both("transcript", "g"), "Message")
        self.assert_marked(self.both("decree", "g", "announce North.motto", "--why", "a test"), "motto")
        self.assert_marked(self.both("undo", "g", "--verbose"), "motto")
        self.assert_marked(self.both("redo", "g", "--verbose"), "motto")
        self.assert_marked(self.shown("seat", "g", "Bob", "--bot"), "south")
        self.assert_marked(self.shown("amend", "g", "--with", self.faults), "faults")
        sheet = [one for one in self.json("history", "g")["inputs"] if "seize" in one["input"]][-1]
        self.assert_marked(self.both("correct", "g", str(sheet["number"]), "pass", "--dry-run"), "north")
        self.assertIn("seize", self.both("history", "g"))

    def test_errors(self) -> None:
        self.assert_marked(self.both("check", "gift", "--with", self.faults), "faults", "Warning")
        self.assert_marked(self.both("test", "gift", "--with", self.faults, "--events", status=1), "Scenario")
        self.assert_marked(self.both("run", "gift", "--with", self.faults, status=1), "Invariant")
        # The tenth game has its reports worded, and fails in one before the invariant is broken.
        two_games = ["--from", "10", "--games", "2"]
        self.assert_marked(self.both("simulate", "gift", "--with", self.faults, *two_games, "--check", status=1),
                           "Broken", "Invariant")
        self.write(f"gift/transcripts/old{CODES}.transcript", self.muster("run", "gift") + "extra" + CODES)
        self.assert_marked(self.both("test", "gift", status=1), "old", "extra")
        self.assert_marked(self.both("replay", f"gift/transcripts/old{CODES}.transcript", status=1), "old", "extra")
        self.start("--with", self.faults)
        self.assert_marked(self.shown("report", "g", status=1), "Ratio")
        self.assert_marked(self.shown("status", "g", "--as", "Nobody", status=1), "north")
        self.assert_marked(self.both("orders", "g", "Ann", "-", stdin="seize Mil" + CODES, status=1), "mill")
        self.assert_marked(self.shown("advance", "g", "--defaults", "umpire", "Ann", "Bob", "Cat", "--turns", "2",
                                      status=1), "Invariant")

    def test_mistakes_in_each_sort_of_file(self) -> None:
        self.write("gift/bad.yaml", f'Town: {{Ford: {{"field{YAML_CODES}": 1, owner: "side{YAML_CODES}"}}}}\n')
        self.write("gift/bad.csv", f"Town,owner\nFord,cell{CODES}\n")
        for word, text in [("field", 'data "bad.yaml"'), ("cell", 'data "bad.csv" as Town'),
                           ("missing", f'use "missing{CODES}"'), ("stray", f"value v = stray{CODES}")]:
            self.write("gift/bad.rules", text + "\n")
            self.assert_marked(self.both("check", "gift", "--with", "gift/bad.rules", status=1), word)
        self.assert_marked(self.shown("fmt", "gift/bad.rules", status=1), "stray")

    def test_the_desk(self) -> None:
        self.start()
        desk = Desk(self.folder, "--verbose", colour=False)
        self.addCleanup(desk.close)
        self.assert_marked(desk.prompt, "north")
        self.assert_marked(desk.press("Ann seize \t", r"mill[^\n]*\n[^\n]*> Ann seize \Z"), "mill")
        for line in ("Mill", "?", "status", "Bob pass, Cat pass", "no such mood"):
            desk.type(line)
        self.assert_marked(desk.raw.decode(), "Title", "Prompt", "wild")
        # The line editor has escape codes of its own.
        self.assertNotRegex(desk.raw, rb"\x1b\[2J|\xc2\x9b|\xe2\x80\xae|2J\x07")
        self.assert_marked(self.shown("play", "g", stdin="?\nCalm\n"), "Prompt", "north")

    def test_the_language_server(self) -> None:
        document = {"uri": (self.folder / "gift" / "campaign.rules").as_uri(), "text": self.read("gift/campaign.rules")}
        bodies = [json.dumps(message) for message in (
            {"id": 1, "method": "initialize"},
            {"method": "textDocument/didOpen", "params": {"textDocument": document}},
            {"id": 2, "method": "textDocument/documentSymbol", "params": {"textDocument": document}},
            {"id": 3, "method": "shutdown"})]
        replies = self.muster("lsp", stdin="".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies))
        self.assertIn(r"Modifier\u001b[2J\u009b", replies)
        self.assertNotRegex(replies.encode(), CONTROLS)


class Files(StrangersTest):
    def setUp(self) -> None:
        super().setUp()
        self.private = self.top / "home" / "private.rules"
        self.private.write_text(f"value  {SECRET}  =  nonsense\n")

    def tearDown(self) -> None:
        self.assertEqual(self.private.read_text(), f"value  {SECRET}  =  nonsense\n")

    def link(self, name: str, target: Path) -> None:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).symlink_to(target)

    def test_names_do_not_steer_what_is_written(self) -> None:
        self.start()
        self.shown("advance", "g", "--defaults")
        before = self.files()
        self.shown("report", "g", "--all", "--maps", "--out", "post")
        for words in (["map", "g"], ["briefing", "g"], ["chronicle", "g"], ["rulebook", "gift"], ["rulings", "gift"]):
            self.shown(*words, "--out", "out/map.svg" if words[0] == "map" else f"out/{words[0]}.html")
        self.shown("simulate", "gift", "--games", "2", "--csv", "rows/games.csv", "--html", "out/games.html")
        reports = {f"post/{stem}.{ending}" for stem in ("north-2J-2J", "south-2J-2J", "side", "public")
                   for ending in ("txt", "svg")}
        pages = {f"out/{stem}.html" for stem in ("briefing", "chronicle", "rulebook", "rulings", "games")}
        self.assertEqual({str(path) for path in self.files() - before},
                         reports | pages | {"out/map.svg", "rows/games.csv"})
        for path in self.files() - before:
            self.assertNotRegex((self.folder / path).read_bytes(), CONTROLS, path)

    def test_nothing_is_written_through_a_link(self) -> None:
        self.start()
        self.link("gift/page.html", self.private)
        self.link("gift/dangling.html", self.top / "made")
        self.link("gift/public.txt", self.private)
        before = self.files()
        for words in (["rulebook", "gift", "--out"], ["map", "g", "--out"], ["simulate", "gift", "--csv"],
                      ["simulate", "gift", "--games", "1", "--html"]):
            for name in ("gift/page.html", "gift/dangling.html"):
                self.assertIn(name + " is a symbolic link", self.shown(*words, name, status=1))
        self.assertIn("public.txt is a symbolic link", self.shown("report", "g", "--all", "--out", "gift", status=1))
        self.assertEqual(self.files(), before)

    def test_standard_output_may_be_named(self) -> None:
        self.assertEqual(self.muster("rulings", "gift", "--out", "/dev/stdout"), self.muster("rulings", "gift"))

    def test_a_replaced_file_stays_as_private_as_it_was(self) -> None:
        self.write("book.md", "")
        (self.folder / "book.md").chmod(0o600)
        self.shown("rulebook", "gift", "--out", "book.md")
        self.assertEqual((self.folder / "book.md").stat().st_mode & 0o777, 0o600)

    def test_fmt_follows_no_link(self) -> None:
        self.link("gift/linked.rules", self.private)
        self.link("gift/above", self.private.parent)
        self.assertNotIn("linked", self.shown("fmt", "gift"))
        self.assertIn("symbolic link", self.shown("fmt", "gift/linked.rules", status=1))

    def test_init_writes_through_no_link(self) -> None:
        self.link("fresh/map.yaml", self.top / "made")
        before = self.files()
        self.assertIn("map.yaml is there already", self.shown("init", "fresh", status=1))
        self.assertEqual(self.files(), before)

    def test_no_transcript_is_read_through_a_link(self) -> None:
        self.write("elsewhere/one.transcript", self.muster("run", "gift"))
        self.link("gift/transcripts", self.folder / "elsewhere")
        self.assertIn("transcripts is a symbolic link", self.shown("test", "gift", status=1))
        (self.folder / "gift/transcripts").unlink()
        self.link("gift/transcripts/one.transcript", self.folder / "elsewhere/one.transcript")
        self.assertIn("one.transcript is a symbolic link", self.shown("test", "gift", status=1))

    def test_rules_read_nothing_outside_their_folder(self) -> None:
        self.link("gift/linked.rules", self.private)
        self.link("gift/linked.yaml", self.private)
        self.link("gift/above", self.private.parent)
        for line in ('use "../../private"', f'use "{self.private}"', 'use "linked"', 'use "above/private"',
                     'data "linked.yaml"'):
            self.write("gift/house.rules", line + "\n")
            output = self.both("check", "gift", "--with", "gift/house.rules", status=1)
            self.assertIn("house.rules:1:", output)
            self.assertNotIn(SECRET, output)

    def test_rules_that_are_a_link_are_not_read(self) -> None:
        self.link("linked/campaign.rules", self.private)
        self.link("gift/house.rules", self.private)
        for words in (["linked"], ["gift", "--with", "gift/house.rules"]):
            output = self.both("check", *words, status=1)
            self.assertIn("link", output)
            self.assertNotIn(SECRET, output)

    def test_no_hint_names_a_file_outside_the_folder(self) -> None:
        self.link("gift/above", self.private.parent)
        self.write("gift/house.rules", 'use "above/privat"\n')
        self.assertNotIn("private", self.both("check", "gift", "--with", "gift/house.rules", status=1))

    def test_amend_reads_rules_far_from_the_game_only_when_they_are_named(self) -> None:
        self.write("house.rules", "state extra = 1\n")
        (self.folder / "games").mkdir()
        self.shown("new", "games/g", "gift", "--with", "house.rules")
        self.edit("gift/campaign.rules", "Message", "Letter")
        self.assertIn("Name the CAMPAIGN", self.shown("amend", "games/g", status=1))
        self.assertRegex(self.shown("amend", "games/g", "gift"), r"(?s)Amended.*house.rules is not read again")

    def test_a_command_to_paste_quotes_a_strangers_file_name(self) -> None:
        self.write("gift/transcripts/$(x).transcript", self.muster("run", "gift") + "extra")
        self.assertIn("muster replay 'gift/transcripts/$(x).transcript' --update", self.shown("test", "gift", status=1))


@unittest.skipUnless(shutil.which("localedef") and Path("/usr/share/i18n/locales/tr_TR").exists(), "no locale sources")
class Locales(StrangersTest):
    def test_output_is_the_same_in_every_locale(self) -> None:
        """German has a decimal comma, and Turkish a capital of i that is not I."""
        self.edit("gift/campaign.rules", "{ round: 1..rounds }", "{ inning: 1..rounds }")
        # Under LOCPATH glibc's newlocale leaks a copy of it, and a library beneath libcurl calls that as it loads.
        self.write("leaks", "leak:argz_add_sep\n")
        settings = f'LOCPATH="{self.top}" LSAN_OPTIONS=suppressions=leaks:print_suppressions=0'
        results = []
        for locale in ("C", "de_DE.UTF-8", "tr_TR.UTF-8"):
            if locale != "C":
                subprocess.run(["localedef", "-i", locale[:5], "-f", "UTF-8", self.top / locale], check=True)
            self.write("local", f'#!/bin/sh\n{settings} LC_ALL={locale} exec "{MUSTER}" "$@"\n')
            (self.folder / "local").chmod(0o700)
            (self.folder / "g").unlink(missing_ok=True)
            self.start()
            with mock.patch("terminal.MUSTER", "./local"):
                desk = Desk(self.folder)
            self.addCleanup(desk.close)
            lines = ["Ann SEIZE MILL", 'decree announce "İı Größe" --why x', "amend --set rounds=3 --now", "status",
                     "odds gift 2d6", "simulate gift --games 9", "map", "ledger --json", "fmt missing.rules"]
            results.append([re.sub(r"\[[# ]+\] \d of 9 games, \d+ s left", "", desk.type(line)) for line in lines])
            for words in (["run", "gift"], ["odds", "gift", "3d6"], ["report", "g", "--format", "html"]):
                results[-1].append(subprocess.check_output(["./local", *words], cwd=self.folder, encoding="utf-8"))
        self.assertIn("İı Größe", results[0][1].split("\n", 1)[1])
        self.assertIn("16.67%", results[0][4])
        self.assertEqual(results[1], results[0])
        self.assertEqual(results[2], results[0])


if __name__ == "__main__":
    unittest.main()
