"""An installed copy finds its own campaigns, wherever it is moved."""

import os
import shutil
import subprocess
import unittest

from support import ROOT, MusterTest


class Install(MusterTest):
    def test_an_installed_copy_uses_its_own_library(self) -> None:
        build = os.environ.get("MUSTER_BUILD", str(ROOT / "build"))
        subprocess.run(["cmake", "--install", build, "--prefix", str(self.folder / "first")], check=True,
                       stdout=subprocess.DEVNULL)
        shutil.move(self.folder / "first", self.folder / "usr")
        self.edit("usr/share/muster/campaigns/border-war/campaign.rules", '"Border War"', '"Installed War"')
        listed = subprocess.run([self.folder / "usr/bin/muster", "list"], cwd="/", capture_output=True,
                                text=True, check=True).stdout
        self.assertIn("Installed War", listed)
        self.assertIn("dba-battle", listed)
        self.assertIn(".TH MUSTER", self.read("usr/share/man/man6/muster.6"))
        self.assertIn("complete ", self.read("usr/share/bash-completion/completions/muster"))


if __name__ == "__main__":
    unittest.main()
