"""An include against the layering fails the build. Usage: includes_test.py CMAKE LAYERING"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CMAKE, LAYERING = sys.argv[1:3]
SCRIPTS = Path(__file__).resolve().parents[2] / "cmake"

ALLOWED = [
    ("game/play", '"program/program.hpp"'),
    ("publish/report", '"publish/view/lens.hpp"'),
    ("game/store", "<sqlite3.h>"),
    ("mail/internal", "<gmime/gmime.h>"),
    ("engine", "<fmt/core.h>"),
    ("support/platform/posix", "<unistd.h>"),
    ("front/cli", '"support/text.hpp"'),
]

FORBIDDEN = [
    ("engine", '"compile/compiler.hpp"', "engine does not stand on compile"),
    ("engine", "<compile/compiler.hpp>", "engine does not stand on compile"),
    ("engine", '"engine/../compile/compiler.hpp"', "by its path"),
    ("engine", '"state.hpp"', "by its path"),
    ("support/platform", '"support/text.hpp"', "does not stand on support"),
    ("game/play", '"game/store/game.hpp"', "does not stand on game/store"),
    ("game/play", "<sqlite3.h>", "for game/store alone"),
    ("game/play", '"support/platform/files.hpp"', "alone"),
    ("service", "<curl/curl.h>", "for mail alone"),
    ("mail", "<sodium.h>", "for support alone"),
    ("publish/view", '"publish/map/map.hpp"', "only those before it"),
    ("publish/rulebook", '"publish/report/report.hpp"', "only those before it"),
    ("game/store", "<fstream>", "only support/platform"),
    ("front/cli", "<sys/stat.h>", "only support/platform"),
    ("front/cli", '"game/store/game.hpp"', "may include only"),
    ("front/cli", '"service/internal/transaction.hpp"', "for service, site alone"),
]


def run(*words: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", check=False)


class Includes(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="muster-test-")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)

    def write(self, name: str, text: str) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def check(self, folder: str, header: str) -> "subprocess.CompletedProcess[str]":
        path = self.write(f"{folder}/a.cpp", f"// One; [two\n#include <vector>\n#include {header}\n")
        return run(CMAKE, f"-DRULES={LAYERING}", f"-DROOT={self.root}", f"-DFILES={path}",
                   "-P", str(SCRIPTS / "check_includes.cmake"))

    def test_what_is_allowed(self) -> None:
        for folder, header in ALLOWED:
            with self.subTest(folder, header=header):
                done = self.check(folder, header)
                self.assertEqual((done.returncode, done.stdout), (0, ""))

    def test_what_is_forbidden_is_located_and_explained(self) -> None:
        for folder, header, why in FORBIDDEN:
            with self.subTest(folder, header=header):
                done = self.check(folder, header)
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(f"{folder}/a.cpp:3: error: cannot include {header}", done.stdout)
                self.assertIn(why, done.stdout)

    def test_an_ordinary_build_fails_even_for_a_header_that_nothing_includes(self) -> None:
        self.write("CMakeLists.txt", f"""
            cmake_minimum_required(VERSION 3.22)
            project(layered LANGUAGES CXX)
            add_library(muster_options INTERFACE)
            include("{SCRIPTS}/headers.cmake")
            include("{SCRIPTS}/layers.cmake")
            muster_layer(low)
            muster_layer(high ON low)
            """)
        for name in ("low/a.cpp", "low/a.hpp", "high/b.cpp", "high/b.hpp"):
            self.write(name, "\n")
        build = str(self.root / "build")
        for words in (["-G", "Ninja", "-S", str(self.root), "-B", build], ["--build", build]):
            done = run(CMAKE, *words)
            self.assertEqual(done.returncode, 0, done.stdout)
        self.write("low/new.hpp", '#include "high/b.hpp"\n')
        done = run(CMAKE, "--build", build)
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("low/new.hpp:1: error", done.stdout)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
