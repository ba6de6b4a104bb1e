#!/usr/bin/env python3
"""Runs one fuzzer, seeded from the project's own files: fuzz.py BUILD NAME SECONDS [LIBFUZZER-OPTION...]

What it learns stays in BUILD/fuzz/NAME/corpus for the next run, and a finding is saved beside that folder.
"""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OUTPOSTS = ROOT / "tests/unit/outposts"
LONGEST = 4096


def files(*patterns: str) -> Iterator[str]:
    for folder in ("campaigns", "docs", "tests"):
        for pattern in patterns:
            for path in sorted((ROOT / folder).rglob(pattern)):
                # These run until a limit stops them, which takes too long to be worth mutating.
                if path.parent.name != "limits":
                    yield path.read_text(errors="replace")


def sheets() -> Iterator[str]:
    whole = (OUTPOSTS / "sheets/red.txt").read_text()
    yield whole
    yield from whole.splitlines()
    for test in sorted((ROOT / "tests/unit/sheets").glob("*.cpp")):
        for literal in re.findall(r'"((?:[^"\\\n]|\\.)+)"', test.read_text()):
            yield literal.replace("\\n", "\n").replace('\\"', '"')


def transcripts() -> Iterator[str]:
    for path in sorted(OUTPOSTS.glob("transcripts/*")):
        lines = [line for line in path.read_text().splitlines() if line[:1] not in ("", " ", "=", "-")]
        for end in range(2, len(lines) + 1):
            yield "\n".join(lines[:end]) + "\n"


def mail() -> Iterator[str]:
    messages = [path.read_text() for path in sorted((ROOT / "tests/unit/mail/samples").iterdir())]
    yield from messages
    yield "".join(f"From red@example.org Mon Jan  5 09:30:00 2026\n{text}\n" for text in sorted(messages, key=len)[:2])
    for text in messages:
        yield "From: blue@example.org\nContent-Type: message/rfc822\n\n" + text


def requests() -> Iterator[str]:
    lines = (ROOT / "tests/fuzz/requests.txt").read_text().splitlines()
    yield from lines
    changes = [line for line in lines if not re.search(r" GET |choices|preview", line)]
    for end, line in enumerate(lines):
        yield "\n".join([earlier for earlier in lines[:end] if earlier in changes] + [line])


def maps() -> Iterator[str]:
    yield from files("terrain.csv")
    yield ('<svg viewBox="0 0 99 99"><g id="Roma" transform="rotate(9) scale(2)"><circle cx="9" cy="9" r="8"/></g>'
           '<path id="Ostia" d="m30 5h20q9 9 0 20t-9 5a5 5 0 0 1-9 0c-1-1-2-5-3-9z"/>'
           '<polygon id="Capua" points="0,40 60,40 9,90"/><rect id="Sea" width="99" height="99"/></svg>')
    for pad in ("", " "):
        yield ('{"type":"Feature","bbox":[0,38,8,46],"properties":{"name":"Roma"},"geometry":'
               '{"type":"MultiPolygon","coordinates":[[[[0,40],[6,39],[5,45],[0,44]]]]}}' + pad)


def seeds(name: str) -> list[str]:
    sources = {
        "rules": files("*.rules"),
        "data": files("*.yaml", "*.csv"),
        "map": maps(),
        "sheet": sheets(),
        "transcript": transcripts(),
        "mail": mail(),
        "request": requests(),
    }
    return sorted({seed for seed in sources[name] if len(seed) <= LONGEST})


def main(build: str, name: str, seconds: str, *options: str) -> None:
    home = Path(build) / "fuzz" / name
    shutil.rmtree(home / "seeds", ignore_errors=True)
    for folder in ("seeds", "corpus"):
        (home / folder).mkdir(parents=True, exist_ok=True)
    texts = seeds(name)
    for number, text in enumerate(texts):
        (home / "seeds" / str(number)).write_text(text)
    known = "".join(texts + (seeds("sheet") if name == "transcript" else []))
    words = re.findall(r"\b[A-Za-z_]{2,20}\b", known, re.ASCII)
    (home / "words").write_text("".join(f'"{word}"\n' for word in sorted(set(words))))

    program = f"{build}/tests/fuzz/muster_fuzz_{name}"
    os.execv(program, [
        program, f"-max_total_time={seconds}", f"-max_len={LONGEST}", "-timeout=60", f"-dict={home}/words",
        "-entropic_scale_per_exec_time=1", "-print_final_stats=1", f"-artifact_prefix={home}/",
        "-error_exitcode=1",  # CTest would take the usual 77 for a skipped test
        *options,
        f"{home}/corpus", f"{home}/seeds",
    ])


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
