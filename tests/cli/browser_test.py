"""Opens each campaign's report and rulebook in Chromium, at phone and desk widths, and measures them."""

import html
import json
import os
import re
import shutil
import subprocess
import unittest
from typing import Any

from support import FIXTURES, ROOT, MusterTest

BROWSER = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
AWKWARD = '<b>&"=1+1'
WIDTHS = (360, 1200)
# Has each fault that is looked for, to show that the measuring finds them.
FAULTY = ('<!DOCTYPE html><svg width="900" height="50"><text x="9" y="20">one</text><text x="15" y="24">two</text>'
          '<text x="890" y="20">off</text></svg>')


@unittest.skipUnless(BROWSER, "Chromium is not on the PATH, and $CHROMIUM does not name it")
class BrowserTest(MusterTest):
    def browse(self, page: str, *jobs: str) -> "subprocess.CompletedProcess[str]":
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
                 "--disable-background-networking", "--disable-component-update",
                 f"--user-data-dir={self.folder / 'profile'}", *jobs]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")
        return subprocess.run([str(BROWSER), *flags, (self.folder / page).as_uri()],
                              capture_output=True, encoding="utf-8", timeout=240, check=False)

    def measure(self, pages: dict[str, str]) -> list[dict[str, Any]]:
        frames = "".join(f'<iframe title="{name}" width="{width}" height="800" srcdoc="{html.escape(page)}">'
                         "</iframe>" for name, page in pages.items() for width in WIDTHS)
        script = (FIXTURES / "measure.js").read_text(encoding="utf-8")
        self.write("all.html", f'<!DOCTYPE html><meta charset="utf-8">{frames}<script>{script}</script>')
        done = self.browse("all.html", "--dump-dom")
        found = re.search(r"<output>(.*)</output>", done.stdout, re.S)
        assert found, done.stderr
        return list(json.loads(html.unescape(found[1])))

    def report_of(self, campaign: str) -> str:
        self.muster("new", campaign, campaign, "--seed", "1")
        self.muster("advance", campaign, "--defaults", "--turns", "1")
        return self.muster("report", campaign, "--format", "html")

    def test_pages_fit_and_labels_do_not_collide(self) -> None:
        pages = {}
        for rules in sorted((ROOT / "campaigns").glob("*/campaign.rules")):
            name = rules.parent.name
            pages[f"{name} report"] = self.report_of(name)
            pages[f"{name} rulebook"] = self.muster("rulebook", name, "--format", "html")
        players = f"North={AWKWARD},South={'W' * 40}"
        self.muster("new", "g", str(FIXTURES / "isles"), "--players", players, "--seed", "1")
        pages["awkward report"] = self.muster("report", "g", "--as", AWKWARD, "--format", "html")
        self.muster("advance", "g", "--defaults", "--turns", "2")
        pages["awkward chronicle"] = self.muster("chronicle", "g", "--public", "--format", "html")

        results = self.measure({"control": FAULTY, **pages})
        self.assertEqual(len(results), len(WIDTHS) * (1 + len(pages)))
        self.assertGreater(results[0]["overflow"], 0)
        self.assertEqual((results[0]["collisions"], results[0]["clipped"]), ([["two", "one"]], ["off"]))
        for page in results[len(WIDTHS):]:
            with self.subTest(page=page["name"], width=page["width"]):
                self.assertLessEqual(page["overflow"], 0)
                self.assertEqual(page["collisions"], [])
                self.assertEqual(page["clipped"], [])
                self.assertEqual(page["foreign"], 0)
                if "rulebook" not in page["name"]:
                    self.assertGreater(len(page["labels"]), 2)
                if "awkward" in page["name"]:
                    self.assertIn(AWKWARD, page["labels"])

    def test_each_quick_reference_prints_on_two_pages(self) -> None:
        for rules in sorted((ROOT / "campaigns").glob("*/campaign.rules")):
            with self.subTest(rules.parent.name):
                self.muster("rulebook", rules.parent.name, "--quick", "--out", "quick.html")
                printed = self.folder / f"{rules.parent.name}.pdf"
                self.browse("quick.html", "--no-pdf-header-footer", f"--print-to-pdf={printed}")
                self.assertIn(len(re.findall(rb"/Type /Page\b", printed.read_bytes())), (1, 2))


if __name__ == "__main__":
    unittest.main()
