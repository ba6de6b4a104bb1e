"""Drives the desk through a pseudo-terminal, as an umpire's keyboard would."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

from support import MUSTER

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r|\x07")
PROMPT = re.compile(r"\n[^\n]*> \Z")


class Desk:
    def __init__(self, folder: Path, *options: str, colour: bool = True) -> None:
        self.keyboard, screen = pty.openpty()
        fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("HHHH", 50, 500, 0, 0))
        self.process = subprocess.Popen([MUSTER, "play", "g", *options], cwd=folder, stdin=screen, stdout=screen,
                                        stderr=screen, env={"TERM": "xterm", "NO_COLOR": "" if colour else "1"})
        os.close(screen)
        self.raw = b""
        self.screen = self.until(PROMPT)

    @property
    def prompt(self) -> str:
        return self.screen.rsplit("\n", 1)[-1]

    def until(self, ending: "re.Pattern[str]") -> str:
        """All that is shown until `ending` is, without colours."""
        begin = len(self.raw)
        deadline = time.monotonic() + 120
        while not ending.search(shown := ESCAPES.sub("", self.raw[begin:].decode(errors="replace"))):
            if not select.select([self.keyboard], [], [], max(0, deadline - time.monotonic()))[0]:
                raise TimeoutError(f"the desk stopped at:\n{shown}")
            self.raw += os.read(self.keyboard, 65536)
        # Keys that come before the editor has taken the terminal over would be read as a cooked line.
        while termios.tcgetattr(self.keyboard)[3] & termios.ICANON and time.monotonic() < deadline:
            time.sleep(0.001)
        return shown

    def press(self, keys: str, ending: str) -> str:
        os.write(self.keyboard, keys.encode())
        return self.until(re.compile(ending))

    def type(self, line: str) -> str:
        """Enters a line, and gives what was shown up to the next prompt."""
        self.screen = self.press(line + "\n", PROMPT.pattern)
        return self.screen

    def leave(self, keys: str = "quit\n") -> int:
        os.write(self.keyboard, keys.encode())
        return self.process.wait(120)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)
